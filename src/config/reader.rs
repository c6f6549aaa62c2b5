//! Walks a TOML file leniently, and collects every mistake with its line.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use toml::de::{DeTable, DeValue};

use super::problem::{Expected, Fault, Problem, Problems};

/// A key as it is compared: `Move-Numbers` is `move_numbers`.
pub(super) fn normal(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

/// One key and its value.
pub(super) struct Field<'a> {
    /// The key in its [`normal`] form.
    pub key: String,
    pub written: &'a str,
    path: String,
    key_span: Range<usize>,
    value_span: Range<usize>,
    value: &'a DeValue<'a>,
}

fn fields<'a>(table: &'a DeTable<'a>, prefix: &str) -> Vec<Field<'a>> {
    let field = |(key, value): (&'a toml::Spanned<_>, &'a toml::Spanned<_>)| {
        let written: &str = AsRef::<str>::as_ref(key.get_ref());
        Field {
            key: normal(written),
            written,
            path: format!("{prefix}{written}"),
            key_span: key.span(),
            value_span: value.span(),
            value: value.get_ref(),
        }
    };
    let mut fields: Vec<_> = table.iter().map(field).collect();
    fields.sort_by_key(|field| field.key_span.start);
    fields
}

/// A plain value as text, so that `"15"` and `15` are the same.
fn scalar(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).ok().map(|n| n.to_string())
        }
        DeValue::Float(number) => Some(number.as_str().trim_end_matches(".0").to_owned()),
        DeValue::Boolean(switch) => Some(switch.to_string()),
        _ => None,
    }
}

impl<'a> Field<'a> {
    pub fn text(&self) -> Option<String> {
        scalar(self.value)
    }

    pub fn table(&self) -> Result<Vec<Field<'a>>, Fault> {
        let table = self.value.as_table().ok_or(Expected::Table)?;
        Ok(fields(table, &format!("{}.", self.path)))
    }

    /// The items of an array of plain values.
    pub fn list(&self) -> Option<Vec<String>> {
        self.value.as_array()?.iter().map(|item| scalar(item.get_ref())).collect()
    }

    /// Reads a plain value with `parse`.
    pub fn parsed<T>(
        &self,
        expected: Expected,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        Ok(self.text().and_then(|text| parse(text.trim())).ok_or(expected)?)
    }

    pub fn word<T: Copy>(&self, words: &[(&str, T)]) -> Result<T, Fault> {
        let allowed = Expected::OneOf(words.iter().map(|(word, _)| (*word).to_owned()).collect());
        self.parsed(allowed, |text| {
            words.iter().find(|(word, _)| normal(word) == normal(text)).map(|&(_, value)| value)
        })
    }

    pub fn switch(&self) -> Result<bool, Fault> {
        self.parsed(Expected::Switch, |text| match normal(text).as_str() {
            "true" | "on" | "yes" | "1" => Some(true),
            "false" | "off" | "no" | "0" => Some(false),
            _ => None,
        })
    }

    pub fn number<T>(&self, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: FromStr + PartialOrd + Display,
    {
        let expected = Expected::Between(range.start().to_string(), range.end().to_string());
        self.parsed(expected, |text| text.parse().ok().filter(|number| range.contains(number)))
    }
}

pub(super) struct Reader<'a> {
    text: &'a str,
    problems: Vec<Problem>,
}

impl Reader<'_> {
    /// Hands the file's top-level fields to `visit`, and fails with all that was noted.
    pub fn read(
        text: &str,
        file: &str,
        visit: impl FnOnce(&mut Reader, &[Field]),
    ) -> Result<(), Problems> {
        let text = text.trim_start_matches('\u{feff}');
        let mut reader = Reader { text, problems: Vec::new() };
        match DeTable::parse(text) {
            Ok(table) => visit(&mut reader, &fields(table.get_ref(), "")),
            Err(error) => {
                let line = reader.line(error.span().map_or(0, |span| span.start));
                let value = text.lines().nth(line - 1).unwrap_or_default().to_owned();
                let fault = Fault::Syntax(error.message().to_owned());
                reader.problems.push(Problem { line, key: String::new(), value, fault });
            }
        }
        reader.problems.sort_by_key(|problem| problem.line);
        match reader.problems {
            list if list.is_empty() => Ok(()),
            list => Err(Problems { file: file.to_owned(), list }),
        }
    }

    /// Remembers what was wrong with a field, if anything was.
    pub fn note(&mut self, field: &Field, result: Result<(), Fault>) {
        let Err(fault) = result else { return };
        let line = self.line(field.key_span.start);
        let value = self.text.get(field.value_span.clone()).unwrap_or_default().to_owned();
        self.problems.push(Problem { line, key: field.path.clone(), value, fault });
    }

    fn line(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}
