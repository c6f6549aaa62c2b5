//! Changes one setting in a config file, and leaves its comments and layout as they are.

use toml_edit::{DocumentMut, Item, TableLike, TomlError, Value};

use super::reader::normal;
use super::{Config, Problems, Themes};
use crate::game::{TimeControl, Who};
use crate::rules::{GameKind, Pair, Size};

/// A new value for a key at the top of the file, or in a game's table.
#[derive(Clone, Debug)]
pub(crate) struct Edit {
    pub game: Option<GameKind>,
    pub key: &'static str,
    pub value: Value,
}

impl Edit {
    pub fn top(key: &'static str, value: impl Into<Value>) -> Self {
        Edit { game: None, key, value: value.into() }
    }

    pub fn size_value(size: Size) -> Value {
        if size.width == size.height {
            i64::from(size.width).into()
        } else {
            size.to_string().into()
        }
    }

    pub fn clock_value(clock: Option<TimeControl>) -> Value {
        clock.map_or("none".to_owned(), |clock| clock.to_string()).into()
    }

    pub fn players_value(players: &Pair<Who>) -> Value {
        players.0.iter().map(Who::to_string).collect()
    }

    pub fn names_value(names: &Pair<Option<String>>) -> Value {
        names.0.iter().map(|name| name.as_deref().unwrap_or_default()).collect()
    }

    /// The config with this change, checked as a file would be.
    pub fn applied(&self, config: &Config, themes: &Themes) -> Result<Config, Problems> {
        let table = self.game.map(|kind| format!("{}.", kind.id())).unwrap_or_default();
        config.overlaid(&format!("{table}{} = {}", self.key, self.value), "", themes)
    }

    /// The text of a config file with this change.
    pub fn written_into(&self, text: &str) -> Result<String, TomlError> {
        let body = text.trim_start_matches('\u{feff}');
        let mut document: DocumentMut = body.parse()?;
        // A file of nothing but comments keeps them at its top.
        let head = if document.is_empty() {
            std::mem::take(&mut document).to_string()
        } else {
            String::new()
        };
        let root = document.as_table_mut();
        let table: Option<&mut dyn TableLike> = match self.game {
            None => Some(root),
            Some(kind) => {
                let name = spelling(root, kind.id(), |key| GameKind::parse(key) == Some(kind));
                root.entry(&name).or_insert(toml_edit::table()).as_table_like_mut()
            }
        };
        if let Some(table) = table {
            self.set(table);
        }
        let gap = if head.is_empty() || head.ends_with('\n') { "" } else { "\n" };
        let mut new = format!("{}{head}{gap}{document}", &text[..text.len() - body.len()]);
        if text.contains("\r\n") {
            new = new.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        Ok(new)
    }

    fn set(&self, table: &mut dyn TableLike) {
        let key = spelling(table, self.key, |key| normal(key) == self.key);
        let mut value = self.value.clone();
        match table.get_mut(&key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(table.insert(&key, Item::Value(value))),
        }
    }
}

/// How the user has spelt a key, or else its usual spelling.
fn spelling(table: &dyn TableLike, usual: &str, matches: impl Fn(&str) -> bool) -> String {
    table.iter().map(|(key, _)| key).find(|key| matches(key)).unwrap_or(usual).to_owned()
}
