//! Each game's table in the config.

use std::collections::BTreeMap;

use super::problem::{Expected, Fault};
use super::reader::{Field, Reader};
use super::symbol::Symbol;
use crate::game::{Start, TimeControl, Who};
use crate::protocol::EngineSpec;
use crate::rules::{GameKind, LineRule, Pair, Size, Variant, VariantError};
use crate::text::clean;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameConfig {
    pub variant: Variant,
    /// The line length, if one was asked for rather than left to follow the size.
    pub win: Option<u8>,
    pub start: Start,
    pub clock: Option<TimeControl>,
    pub players: Pair<Who>,
    pub names: Option<Pair<Option<String>>>,
    pub symbols: Pair<Symbol>,
}

impl GameConfig {
    /// The configured game with some of it changed. A configured line that the new size has no
    /// room for gives way to the usual one.
    pub fn variant_with(
        &self,
        size: Option<Size>,
        win: Option<u8>,
        rule: Option<LineRule>,
    ) -> Result<Variant, VariantError> {
        let size = size.unwrap_or(self.variant.size());
        let win = win.or(self.win.filter(|&win| win <= size.longer_side()));
        Variant::custom(self.variant.kind(), size, win, rule.or(self.variant.line_rule()))
    }

    fn read(&mut self, field: &Field, engines: &BTreeMap<String, EngineSpec>) -> Result<(), Fault> {
        let kind = self.variant.kind();
        match field.key.as_str() {
            "start" => self.start = field.word(Start::named(kind))?,
            "clock" => {
                let none = |text: &str| text.eq_ignore_ascii_case("none").then_some(None);
                let parse = |text: &str| none(text).or(TimeControl::parse(text).map(Some));
                self.clock = field.parsed(Expected::Clock, parse)?;
            }
            "players" => {
                self.players = pair(field, Who::parse).ok_or(Expected::Players)?;
                for who in &self.players.0 {
                    if let Who::Engine(name) = who
                        && !engines.contains_key(name)
                    {
                        return Err(Fault::UnknownEngine(name.clone()));
                    }
                }
            }
            "names" => self.names = Some(names(field)?),
            "symbols" => {
                let symbols = pair(field, Symbol::parse).filter(|Pair([a, b])| a != b);
                self.symbols = symbols.ok_or(Expected::Symbols)?;
            }
            _ => {
                let keys = ["size", "win", "rule", "start", "clock", "players", "names", "symbols"];
                return Err(Fault::UnknownKey(keys.to_vec()));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Games([GameConfig; GameKind::ALL.len()]);

impl Default for Games {
    fn default() -> Self {
        Games(GameKind::ALL.map(|kind| GameConfig {
            variant: Variant::standard(kind),
            win: None,
            start: Start::Standard,
            clock: None,
            players: Pair::default(),
            names: None,
            symbols: Symbol::usual(kind),
        }))
    }
}

impl Games {
    pub fn get(&self, kind: GameKind) -> &GameConfig {
        &self.0[kind as usize]
    }

    pub fn read(
        &mut self,
        kind: GameKind,
        reader: &mut Reader,
        fields: &[Field],
        engines: &BTreeMap<String, EngineSpec>,
    ) {
        let game = &mut self.0[kind as usize];
        let (mut size, mut win, mut rule) = (None, None, None);
        for field in fields {
            let rules = LineRule::CHOICES.map(|rule| (rule.id(), rule));
            let read = match field.key.as_str() {
                "size" => field.parsed(Expected::Size, Size::parse).map(|new| size = Some(new)),
                "win" if field.word(&[("auto", ())]).is_ok() => {
                    game.win = None;
                    Ok(())
                }
                "win" => field.number(3..=26).map(|new| win = Some(new)),
                "rule" => field.word(&rules).map(|new| rule = Some(new)),
                _ => game.read(field, engines),
            };
            reader.note(field, read);
        }
        // The three are judged together, whatever their order in the file.
        match game.variant_with(size, win, rule) {
            Ok(variant) => (game.variant, game.win) = (variant, win.or(game.win)),
            Err(error) => {
                let suspects: &[&str] = match error {
                    VariantError::Size(..) => &["size"],
                    VariantError::Length(..) => &["win", "size"],
                    VariantError::Fixed(_) => &["rule", "win"],
                };
                let find = |key: &&str| fields.iter().find(|field| field.key == *key);
                if let Some(field) = suspects.iter().find_map(find) {
                    reader.note(field, Err(Fault::Variant(error)));
                }
            }
        }
    }
}

/// Two names, where an empty one is none.
pub(super) fn names(field: &Field) -> Result<Pair<Option<String>>, Fault> {
    let name =
        |text: &str| Some(Some(clean(text).trim().to_owned()).filter(|name| !name.is_empty()));
    Ok(pair(field, name).ok_or(Expected::Names)?)
}

fn pair<T>(field: &Field, parse: impl Fn(&str) -> Option<T>) -> Option<Pair<T>> {
    match &field.list()?[..] {
        [first, second] => Some(Pair([parse(first)?, parse(second)?])),
        _ => None,
    }
}
