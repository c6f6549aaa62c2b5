//! Settings, keys and themes: the built-in defaults, with the user's file laid over them.

mod coordinates;
mod diagram;
mod edit;
mod engines;
mod games;
mod keep;
mod keys;
mod problem;
mod reader;
mod symbol;
#[cfg(test)]
mod tests;
mod theme;

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

pub(crate) use coordinates::Coordinates;
pub(crate) use edit::Edit;
pub(crate) use games::GameConfig;
pub(crate) use keys::{Action, Key, Keymap};
pub(crate) use problem::Problems;
pub(crate) use symbol::Symbol;
pub(crate) use theme::{Depth, Role, Theme, Themes};

use crate::engine::Resources;
use crate::game::{GameSettings, Player, Who};
use crate::protocol::EngineSpec;
use crate::rules::{GameKind, Pair};
use crate::text::Lang;
use problem::Fault;
use reader::{Field, Reader};

/// The commented defaults, as `qipan config default` prints them.
pub(crate) const DEFAULT: &str = include_str!("../../config.toml");

/// How many columns the terminal gives to characters such as `●` and `┼`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum AmbiguousWidth {
    #[default]
    Narrow,
    Wide,
}

impl AmbiguousWidth {
    /// The columns that the text takes on such a terminal.
    pub fn columns(self, text: &str) -> u16 {
        let columns = if self == AmbiguousWidth::Wide { text.width_cjk() } else { text.width() };
        u16::try_from(columns).unwrap_or(u16::MAX)
    }
}

/// Everything that config.toml sets. Where a setting may be `"auto"`, that is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Config {
    pub language: Option<Lang>,
    pub theme: Option<String>,
    pub coordinates: Coordinates,
    pub names: Pair<Option<String>>,
    pub sound: bool,
    pub volume: u8,
    pub mouse: bool,
    pub confirm_click: bool,
    pub animations: bool,
    pub move_numbers: bool,
    pub warnings: bool,
    pub colors: Option<Depth>,
    pub ambiguous_width: Option<AmbiguousWidth>,
    threads: usize,
    hash_mib: usize,
    pub keys: Keymap,
    pub engines: BTreeMap<String, EngineSpec>,
    games: games::Games,
}

impl Config {
    pub const LANGUAGES: [(&str, Option<Lang>); 3] =
        [("auto", None), ("en", Some(Lang::En)), ("zh", Some(Lang::Zh))];
    pub const COLORS: [(&str, Option<Depth>); 5] = [
        ("auto", None),
        ("truecolor", Some(Depth::True)),
        ("256", Some(Depth::Indexed)),
        ("16", Some(Depth::Ansi)),
        ("none", Some(Depth::None)),
    ];
    pub const WIDTHS: [(&str, Option<AmbiguousWidth>); 3] = [
        ("auto", None),
        ("narrow", Some(AmbiguousWidth::Narrow)),
        ("wide", Some(AmbiguousWidth::Wide)),
    ];

    /// The built-in defaults. They can be wrong too: the file is there to be edited.
    pub fn built_in(themes: &Themes) -> Result<Config, Problems> {
        Config::default().overlaid(DEFAULT, "config.toml (built in)", themes)
    }

    /// This config with the settings of a file laid over it.
    pub fn overlaid(&self, text: &str, file: &str, themes: &Themes) -> Result<Config, Problems> {
        let mut config = self.clone();
        Reader::read(text, file, |reader, fields| {
            // Players name engines, so the engines come first wherever the file has them.
            let (engines, others) = fields.iter().partition::<Vec<_>, _>(|f| f.key == "engines");
            for field in engines.into_iter().chain(others) {
                let read = config.read(reader, field, themes);
                reader.note(field, read);
            }
        })?;
        Ok(config)
    }

    /// The language that a file asks for, however wrong the rest of it is.
    pub fn language_of(text: &str) -> Option<Lang> {
        let mut settings =
            text.trim_start_matches('\u{feff}').lines().filter_map(|line| line.split_once('='));
        let (_, value) = settings.find(|(key, _)| reader::normal(key) == "language")?;
        Lang::parse(value.split(['"', '\'']).nth(1)?)
    }

    fn read(&mut self, reader: &mut Reader, field: &Field, themes: &Themes) -> Result<(), Fault> {
        #[rustfmt::skip]
        const KEYS: [&str; 17] = [
            "language", "theme", "coordinates", "names", "sound", "volume", "mouse",
            "confirm_click", "animations", "move_numbers", "warnings", "colors", "ambiguous_width",
            "threads", "hash", "keys", "engines",
        ];
        match field.key.as_str() {
            "language" => {
                let locale = field.text().as_deref().and_then(Lang::parse);
                self.language =
                    locale.map_or_else(|| field.word(&Self::LANGUAGES), |l| Ok(Some(l)))?;
            }
            "theme" => {
                let names = themes.names().map(|name| (name, Some(name)));
                let words: Vec<_> = [("auto", None)].into_iter().chain(names).collect();
                self.theme = field.word(&words)?.map(str::to_owned);
            }
            "coordinates" => self.coordinates = field.word(&Coordinates::WORDS)?,
            "names" => self.names = games::names(field)?,
            "sound" => self.sound = field.switch()?,
            "volume" => self.volume = field.number(0..=100)?,
            "mouse" => self.mouse = field.switch()?,
            "confirm_click" => self.confirm_click = field.switch()?,
            "animations" => self.animations = field.switch()?,
            "move_numbers" => self.move_numbers = field.switch()?,
            "warnings" => self.warnings = field.switch()?,
            "colors" => self.colors = field.word(&Self::COLORS)?,
            "ambiguous_width" => self.ambiguous_width = field.word(&Self::WIDTHS)?,
            "threads" => self.threads = field.number(0..=256)?,
            "hash" => self.hash_mib = field.number(1..=16_384)?,
            "keys" => self.keys.read(reader, &field.table()?),
            "engines" => engines::read(&mut self.engines, reader, &field.table()?),
            other => {
                let kind = GameKind::parse(other).ok_or_else(|| {
                    Fault::UnknownKey([&KEYS[..], &GameKind::ALL.map(GameKind::id)].concat())
                })?;
                self.games.read(kind, reader, &field.table()?, &self.engines);
            }
        }
        Ok(())
    }

    pub fn game(&self, kind: GameKind) -> &GameConfig {
        self.games.get(kind)
    }

    /// The game that starts when nothing more is said.
    pub fn game_settings(&self, kind: GameKind) -> GameSettings {
        let game = self.game(kind);
        let players = self.seat(kind, game.players.clone());
        GameSettings { variant: game.variant, start: game.start, players, clock: game.clock }
    }

    /// The names of the first and the second player of a game.
    pub fn names(&self, kind: GameKind) -> &Pair<Option<String>> {
        self.game(kind).names.as_ref().unwrap_or(&self.names)
    }

    /// Gives the people among the players their names. A computer goes by its level.
    pub fn seat(&self, kind: GameKind, who: Pair<Who>) -> Pair<Player> {
        Pair::from_fn(|side| {
            let name = self.names(kind)[side].clone().filter(|_| who[side].is_human());
            Player { who: who[side].clone(), name }
        })
    }

    pub fn resources(&self) -> Resources {
        let threads = if self.threads == 0 { Resources::all_cores().threads } else { self.threads };
        Resources { threads, hash_mib: self.hash_mib.max(1) }
    }
}
