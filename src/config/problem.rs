//! Mistakes in a config or theme file, and how they are told.

use super::reader::normal;
use crate::rules::VariantError;
use crate::text::{Describe, Lang, clean, fit};

/// What a value should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    OneOf(Vec<String>),
    Between(String, String),
    Switch,
    Table,
    Size,
    Clock,
    Seconds,
    Players,
    Names,
    Symbols,
    Keys,
    Command,
    Colour,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Syntax(String),
    /// With the keys that are known in that place.
    UnknownKey(Vec<&'static str>),
    Missing(&'static str),
    Value(Expected),
    Variant(VariantError),
    UnknownEngine(String),
    /// The key is also bound to this other action.
    Clash {
        key: String,
        other: &'static str,
    },
}

impl From<Expected> for Fault {
    fn from(expected: Expected) -> Self {
        Fault::Value(expected)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    pub line: usize,
    pub key: String,
    /// The value as written, or for bad syntax the whole line.
    pub value: String,
    pub fault: Fault,
}

/// Everything that is wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problems {
    pub(super) file: String,
    pub(super) list: Vec<Problem>,
}

impl Problems {
    /// The first mistake without file or line, for a value that was typed on screen.
    pub fn brief(&self, lang: Lang) -> String {
        self.list.first().map(|problem| problem.describe(lang)).unwrap_or_default()
    }
}

impl Describe for Problems {
    fn describe(&self, lang: Lang) -> String {
        let line = |problem: &Problem| {
            lang.config_problem(clean(&self.file), problem.line, problem.describe(lang))
        };
        self.list.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl Describe for Problem {
    fn describe(&self, lang: Lang) -> String {
        let (key, value) = (clean(&self.key), fit(clean(&self.value).trim(), 60));
        match &self.fault {
            Fault::Syntax(message) => lang.config_syntax(value, clean(message)),
            Fault::UnknownKey(known) => match closest(&key, known) {
                Some(suggestion) => lang.config_did_you_mean(key, suggestion),
                None => lang.config_unknown_key(key, known.join(", ")),
            },
            Fault::Missing(missing) => lang.config_missing(key, missing),
            Fault::Value(expected) => lang.config_bad_value(key, value, expected.describe(lang)),
            Fault::Variant(error) => format!("{key} = {value}: {}", error.describe(lang)),
            Fault::UnknownEngine(name) => lang.unknown_engine(clean(name)),
            Fault::Clash { key: pressed, other } => lang.config_clash(clean(pressed), key, other),
        }
    }
}

impl Describe for Expected {
    fn describe(&self, lang: Lang) -> String {
        let fixed = match self {
            Expected::OneOf(words) => return lang.expect_one_of(clean(words.join(", "))),
            Expected::Between(least, most) => return lang.expect_between(least, most),
            Expected::Switch => lang.expect_switch(),
            Expected::Table => lang.expect_table(),
            Expected::Size => lang.expect_size(),
            Expected::Clock => lang.expect_clock(),
            Expected::Seconds => lang.expect_seconds(),
            Expected::Players => lang.expect_players(),
            Expected::Names => lang.expect_names(),
            Expected::Symbols => lang.expect_symbols(),
            Expected::Keys => lang.expect_keys(),
            Expected::Command => lang.expect_command(),
            Expected::Colour => lang.expect_colour(),
        };
        fixed.to_owned()
    }
}

/// The known key that the last part of `path` is probably a slip for.
fn closest(path: &str, known: &[&'static str]) -> Option<&'static str> {
    const ALIKE: f64 = 0.72;
    let key = normal(path.rsplit('.').next()?);
    let likeness = |known: &str| if key.contains(known) { 1.0 } else { strsim::jaro(&key, known) };
    let best = known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) >= ALIKE).then_some(best)
}
