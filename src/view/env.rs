//! What the screens only read: the settings, the language, the terminal and the time.

use std::time::Instant;

use ratatui::layout::Rect;
use unicode_segmentation::UnicodeSegmentation;

use super::appearance::{Appearance, CellSize, TerminalInfo};
use super::diagram::Diagrams;
use super::layout::{BoardSpec, WindowLayout};
use crate::coach::Audience;
use crate::config::{Action, Config, Themes};
use crate::game::level::Level;
use crate::game::{Game, GameSettings, Seat, Start};
use crate::learn::UnixSeconds;
use crate::rules::{GameKind, Pair, Side, Variant};
use crate::session::Lobby;
use crate::text::{Lang, Narrator};

/// How the player meets the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FrontEnd {
    Screen,
    /// The line mode, which has no keys and no mouse. Its window only says how long a list's page is.
    Lines,
}

/// When an event happened.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Time {
    /// For clocks and animations, since it never jumps.
    pub instant: Instant,
    /// The date and the time of day, for puzzles that come back and for the library.
    pub moment: UnixSeconds,
}

pub(crate) struct Env {
    pub config: Config,
    pub themes: Themes,
    pub lang: Lang,
    /// The language that `"auto"` stands for.
    locale: Lang,
    /// The games in which the player's rating is that of a club player.
    pub club_games: Vec<GameKind>,
    pub front_end: FrontEnd,
    pub terminal: TerminalInfo,
    /// The size of a cell in pixels as the system has it, which follows a change of font.
    pub measured_cell: Option<CellSize>,
    pub window: Rect,
    /// The time of the latest event.
    pub now: Time,
}

impl Env {
    pub fn new(
        config: Config,
        themes: Themes,
        locale: Lang,
        front_end: FrontEnd,
        now: Time,
    ) -> Env {
        Env {
            lang: config.language.unwrap_or(locale),
            config,
            themes,
            locale,
            club_games: Vec::new(),
            front_end,
            terminal: TerminalInfo::default(),
            measured_cell: None,
            window: Rect::default(),
            now,
        }
    }

    pub fn set_config(&mut self, config: Config) {
        self.lang = config.language.unwrap_or(self.locale);
        self.config = config;
    }

    pub fn appearance(&self) -> Appearance<'_> {
        let cell = self.measured_cell.or(self.terminal.cell);
        Appearance::new(
            &self.config,
            &self.themes,
            TerminalInfo {
                cell,
                ..self.terminal
            },
        )
    }

    /// The window, less the header and the footer.
    pub fn body(&self) -> Rect {
        WindowLayout::of(self.window).body
    }

    /// Whether the window is too small for anything to be drawn in it.
    pub fn is_cramped(&self) -> bool {
        self.front_end == FrontEnd::Screen && WindowLayout::of(self.window).is_cramped()
    }

    pub fn board_spec(&self, variant: Variant) -> BoardSpec {
        let cell = self.appearance().pixel_cell_size();
        BoardSpec {
            variant,
            coordinates: self.config.coordinates,
            cell,
        }
    }

    pub fn narrator(&self, variant: Variant) -> Narrator {
        let narrator = self.config.narrator(variant, self.lang);
        narrator.speaking_to(self.audience(variant.kind()))
    }

    /// Whom the coach speaks to: the config says, or else the player's rating.
    pub fn audience(&self, kind: GameKind) -> Audience {
        match self.config.coach {
            Some(audience) => audience,
            None if self.club_games.contains(&kind) => Audience::Club,
            None => Audience::Beginner,
        }
    }

    /// The name of the key for an action, as in "a hint (t)". In the line mode it is the command.
    pub fn key_name(&self, action: Action) -> String {
        match self.front_end {
            FrontEnd::Screen => self.config.keys.label(action),
            FrontEnd::Lines => action.command().to_owned(),
        }
    }

    pub fn diagrams(&self) -> Diagrams<'_> {
        Diagrams::with(&self.config)
    }

    /// How the player asks for an action, as part of a sentence: "press p", or "type pause".
    pub fn how_to(&self, action: Action) -> String {
        match self.front_end {
            FrontEnd::Screen => self.lang.press_key(self.key_name(action)),
            FrontEnd::Lines => self.lang.type_command(self.key_name(action)),
        }
    }

    /// The same at the start of a sentence: "Press p", or "Type pause".
    pub fn order_for(&self, action: Action) -> String {
        let mut words = self.how_to(action);
        if let Some(first_letter) = words.get_mut(..1) {
            first_letter.make_ascii_uppercase();
        }
        words
    }

    /// What a side is called. In a game without black and white stones, it goes by its symbol.
    pub fn side_name(&self, kind: GameKind, side: Side) -> &str {
        self.config.side_name(kind, side, self.lang)
    }

    /// A lesson's text, with the user's own symbols wherever it calls the sides X and O.
    pub fn in_own_symbols(&self, kind: GameKind, text: &str) -> String {
        if kind.has_stones() {
            return text.to_owned();
        }

        let mut result = String::new();
        for word in text.split_word_bounds() {
            result += match word {
                "X" => self.side_name(kind, Side::First),
                "O" => self.side_name(kind, Side::Second),
                other => other,
            };
        }
        result
    }

    /// How the meeting with a friend stands.
    pub fn lobby_line(&self, lobby: &Lobby) -> String {
        self.lang
            .lobby_line(lobby, &|kind, side| self.side_name(kind, side).to_owned())
    }

    /// The terms of a game that is proposed to a friend.
    pub fn terms(&self, game: &Game) -> String {
        self.lang
            .terms(game, &|kind, side| self.side_name(kind, side).to_owned())
    }

    /// A game against a level on the board that the levels were measured on.
    pub fn rated_game(&self, kind: GameKind, level: Level) -> GameSettings {
        GameSettings {
            variant: Variant::standard(kind),
            start: Start::Standard,
            players: self
                .config
                .players_in_seats(kind, Pair([Seat::Human, Seat::Computer(level)])),
            ..self.config.game_settings(kind)
        }
    }
}
