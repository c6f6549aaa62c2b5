//! The keys at the top of config.toml, and how a file is laid over the defaults.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Deserializer};
use toml::Table;

use super::coordinates::Coordinates;
use super::document::Document;
use super::engines;
use super::games::{GameConfig, GameConfigs};
use super::keys::Keymap;
use super::problem::{Fault, Problems};
use super::terminal::{AmbiguousWidth, ColourDepth, Graphics, Stones};
use super::theme::Themes;
use super::values::{Expected, RawValue, read_names, read_switch};
use crate::coach::Audience;
use crate::engine::Resources;
use crate::game::{Conduct, GameSettings, Player, Seat};
use crate::net::Servers;
use crate::protocol::EngineSpec;
use crate::rules::{GameKind, Pair, Side, Variant};
use crate::text::{Lang, Narrator};

/// The commented defaults, as `qipan config default` prints them.
pub(crate) const DEFAULT: &str = include_str!("../../config.toml");

const MOST_VOLUME: u64 = 100;
const MOST_THREADS: u64 = 256;
const MOST_HASH_MIB: u64 = 16_384;

/// A quarter of the address space, in MiB. A 32-bit system has room for no larger a table.
const ADDRESSABLE_HASH_MIB: usize = (usize::MAX / 4) >> 20;

/// Everything that config.toml sets. Where a setting may be `"auto"`, that is `None`.
///
/// Serde fills the fields from the keys of the same names, and a message about an unknown key lists
/// them in this order. The skipped fields are worked out afterwards.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Config {
    #[serde(deserialize_with = "read_language")]
    pub language: Option<Lang>,
    /// The theme's name as it is written, until it has been checked and moved to `theme`.
    #[serde(rename = "theme")]
    written_theme: Option<RawValue>,
    #[serde(deserialize_with = "read_coordinates")]
    pub coordinates: Coordinates,
    /// The players' names in every game that has none of its own.
    #[serde(deserialize_with = "read_names")]
    pub names: Pair<Option<String>>,
    #[serde(deserialize_with = "read_switch")]
    pub sound: bool,
    #[serde(deserialize_with = "read_volume")]
    pub volume: u8,
    #[serde(deserialize_with = "read_switch")]
    pub mouse: bool,
    /// Whether a first click only aims, and a second one places the piece.
    #[serde(deserialize_with = "read_switch")]
    pub confirm_click: bool,
    #[serde(deserialize_with = "read_switch")]
    pub animations: bool,
    #[serde(deserialize_with = "read_switch")]
    pub move_numbers: bool,
    /// Whether the opponent's threats are pointed out.
    #[serde(deserialize_with = "read_switch")]
    pub warnings: bool,
    /// Whom the coach speaks to.
    #[serde(deserialize_with = "read_coach")]
    pub coach: Option<Audience>,
    #[serde(deserialize_with = "read_switch")]
    pub remarks: bool,
    #[serde(deserialize_with = "read_switch")]
    pub marks: bool,
    /// The games whose players the user has set.
    #[serde(skip)]
    games_with_own_players: Vec<GameKind>,
    #[serde(deserialize_with = "read_graphics")]
    pub graphics: Option<Graphics>,
    #[serde(deserialize_with = "read_stones")]
    pub stones: Option<Stones>,
    #[serde(deserialize_with = "read_colors")]
    pub colors: Option<ColourDepth>,
    #[serde(deserialize_with = "read_ambiguous_width")]
    pub ambiguous_width: Option<AmbiguousWidth>,
    /// How many threads the engine may use, where 0 means one for every core.
    #[serde(deserialize_with = "read_threads")]
    threads: usize,
    #[serde(rename = "hash", deserialize_with = "read_hash_mib")]
    hash_mib: usize,
    /// The `[keys]` table as it is written, which `keys` is made from.
    #[serde(rename = "keys")]
    bindings: BTreeMap<String, RawValue>,
    pub engines: BTreeMap<String, EngineSpec>,
    /// Files and folders of games for the explorer to count.
    #[serde(deserialize_with = "read_paths")]
    pub collections: Vec<PathBuf>,
    pub network: Servers,
    #[serde(skip)]
    games: GameConfigs,
    /// The name of a theme that exists.
    #[serde(skip)]
    pub theme: Option<String>,
    #[serde(skip)]
    pub keys: Keymap,
    /// The merged table that this was read from, for the next file or edit to be laid over.
    #[serde(skip)]
    pub(super) source: Table,
}

impl Config {
    // The words that some keys take, with their meanings.
    pub const LANGUAGES: [(&str, Option<Lang>); 3] = [
        ("auto", None),
        ("en", Some(Lang::En)),
        ("zh", Some(Lang::Zh)),
    ];
    pub const AUDIENCES: [(&str, Option<Audience>); 3] = [
        ("auto", None),
        ("beginner", Some(Audience::Beginner)),
        ("club", Some(Audience::Club)),
    ];
    pub const COLORS: [(&str, Option<ColourDepth>); 5] = [
        ("auto", None),
        ("truecolor", Some(ColourDepth::True)),
        ("256", Some(ColourDepth::Indexed)),
        ("16", Some(ColourDepth::Ansi)),
        ("none", Some(ColourDepth::None)),
    ];
    pub const GRAPHICS: [(&str, Option<Graphics>); 5] = [
        ("auto", None),
        ("text", Some(Graphics::Text)),
        ("kitty", Some(Graphics::Kitty)),
        ("sixel", Some(Graphics::Sixel)),
        ("iterm2", Some(Graphics::Iterm2)),
    ];
    pub const STONES: [(&str, Option<Stones>); 4] = [
        ("auto", None),
        ("round", Some(Stones::Round)),
        ("emoji", Some(Stones::Emoji)),
        ("plain", Some(Stones::Plain)),
    ];
    pub const WIDTHS: [(&str, Option<AmbiguousWidth>); 3] = [
        ("auto", None),
        ("narrow", Some(AmbiguousWidth::Narrow)),
        ("wide", Some(AmbiguousWidth::Wide)),
    ];

    /// The built-in defaults. They can have mistakes too, since people may edit that file.
    pub fn built_in(themes: &Themes) -> Result<Config, Problems> {
        let mut config = Config::default().overlaid(DEFAULT, "config.toml (built in)", themes)?;
        config.games_with_own_players.clear();
        Ok(config)
    }

    /// This config with the settings in `text` laid over it. `file` names that text in messages.
    pub fn overlaid(&self, text: &str, file: &str, themes: &Themes) -> Result<Config, Problems> {
        let mut source = self.source.clone();
        let mut document = Document::parse(text, file, &mut source)?;

        // First come the keys that can each be checked alone.
        let game_ids = GameKind::ALL.map(GameKind::id);
        let mut config: Config = document.deserialize(source.clone(), &game_ids);

        // The others depend on the themes, on the game, or on other keys.
        config.resolve_theme(themes, &mut document);
        config.keys = Keymap::new(&config.bindings, &mut document);
        for name in config.engines.keys() {
            engines::check_required_keys(name, &mut document);
        }
        config.games = GameConfigs::read(&source, &mut document);
        for kind in GameKind::ALL {
            config.check_engine_players(kind, &mut document);
            if self.has_own_players(kind) || document.has(&[kind.id(), "players"]) {
                config.games_with_own_players.push(kind);
            }
        }
        document.finish()?;

        config.source = source;
        Ok(config)
    }

    /// Sets `theme` to the name of the theme that the file asks for, or reports an unknown one.
    fn resolve_theme(&mut self, themes: &Themes, document: &mut Document) {
        let Some(written) = self.written_theme.take() else {
            return;
        };
        let mut words = vec![("auto", None)];
        words.extend(themes.names().map(|name| (name, Some(name))));

        if let Some(theme) = document.accept(&["theme"], written.word(&words)) {
            self.theme = theme.map(str::to_owned);
        }
    }

    /// Reports each player of the game who is an engine that the config does not describe.
    fn check_engine_players(&self, kind: GameKind, document: &mut Document) {
        for seat in &self.game(kind).players.0 {
            let Seat::Engine(name) = seat else {
                continue;
            };
            // An engine whose own entry was refused is not in `engines`, and is reported already.
            let is_described = self.engines.contains_key(name) || document.has(&["engines", name]);
            if !is_described {
                document.refuse(&[kind.id(), "players"], Fault::UnknownEngine(name.clone()));
            }
        }
    }

    /// The settings in the game's own table.
    pub fn game(&self, kind: GameKind) -> &GameConfig {
        self.games.get(kind)
    }

    /// Whether the user has said who plays this game. If not, the form suggests an opponent.
    pub fn has_own_players(&self, kind: GameKind) -> bool {
        self.games_with_own_players.contains(&kind)
    }

    /// The settings that a new game has unless others are chosen.
    pub fn game_settings(&self, kind: GameKind) -> GameSettings {
        let game = self.game(kind);
        GameSettings {
            variant: game.variant,
            start: game.start,
            players: self.players_in_seats(kind, game.players.clone()),
            clock: game.clock,
            conduct: Conduct::Casual,
        }
    }

    /// The names of the first and the second player of a game.
    pub fn names(&self, kind: GameKind) -> &Pair<Option<String>> {
        self.game(kind).names.as_ref().unwrap_or(&self.names)
    }

    /// The name that an online friend sees for the person at this computer.
    pub fn own_name(&self) -> Option<String> {
        self.names[Side::First].clone()
    }

    /// The players in these seats. People get their configured names, and computers get none.
    pub fn players_in_seats(&self, kind: GameKind, seats: Pair<Seat>) -> Pair<Player> {
        let mut players = Pair(seats.0.map(Player::from));
        for side in Side::BOTH {
            if players[side].seat.is_human() {
                players[side].name.clone_from(&self.names(kind)[side]);
            }
        }
        players
    }

    /// The threads and the memory that the engine may use.
    pub fn resources(&self) -> Resources {
        let threads = match self.threads {
            0 => Resources::all_cores().threads,
            threads => threads,
        };
        let hash_mib = self.hash_mib.clamp(1, ADDRESSABLE_HASH_MIB);
        Resources { threads, hash_mib }
    }
}

/// Reads the `language` key. Besides the listed words, it accepts a locale such as `zh_CN`.
fn read_language<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Lang>, D::Error> {
    RawValue::read_with(input, |raw| match raw.text().and_then(Lang::parse) {
        Some(lang) => Ok(Some(lang)),
        None => raw.word(&Config::LANGUAGES),
    })
}

fn read_coordinates<'de, D: Deserializer<'de>>(input: D) -> Result<Coordinates, D::Error> {
    RawValue::read_with(input, |raw| raw.word(&Coordinates::WORDS))
}

fn read_volume<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    RawValue::read_with(input, |raw| raw.number(0, MOST_VOLUME))
}

fn read_graphics<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Graphics>, D::Error> {
    RawValue::read_with(input, |raw| raw.word(&Config::GRAPHICS))
}

fn read_coach<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Audience>, D::Error> {
    RawValue::read_with(input, |raw| raw.word(&Config::AUDIENCES))
}

fn read_stones<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Stones>, D::Error> {
    RawValue::read_with(input, |raw| raw.word(&Config::STONES))
}

fn read_colors<'de, D: Deserializer<'de>>(input: D) -> Result<Option<ColourDepth>, D::Error> {
    RawValue::read_with(input, |raw| raw.word(&Config::COLORS))
}

fn read_ambiguous_width<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<Option<AmbiguousWidth>, D::Error> {
    RawValue::read_with(input, |raw| raw.word(&Config::WIDTHS))
}

fn read_threads<'de, D: Deserializer<'de>>(input: D) -> Result<usize, D::Error> {
    RawValue::read_with(input, |raw| raw.number(0, MOST_THREADS))
}

fn read_hash_mib<'de, D: Deserializer<'de>>(input: D) -> Result<usize, D::Error> {
    RawValue::read_with(input, |raw| raw.number(1, MOST_HASH_MIB))
}

fn read_paths<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<PathBuf>, D::Error> {
    RawValue::read_with(input, |raw| {
        let paths = raw.one_or_more().ok_or(Expected::Paths)?;
        Ok(paths.into_iter().map(PathBuf::from).collect())
    })
}

/// The names that the user's board gives to the sides and the points.
impl Config {
    /// What a side is called. In a game without black and white stones, it goes by its symbol.
    pub fn side_name(&self, kind: GameKind, side: Side, lang: Lang) -> &str {
        if kind.has_stones() {
            lang.side_name(kind, side)
        } else {
            self.game(kind).symbols[side].as_str()
        }
    }

    /// A narrator that names points and sides as the user's board shows them.
    pub fn narrator(&self, variant: Variant, lang: Lang) -> Narrator {
        let side_names =
            Pair::from_fn(|side| self.side_name(variant.kind(), side, lang).to_owned());
        self.coordinates
            .narrator(variant, lang)
            .with_side_names(side_names)
    }
}
