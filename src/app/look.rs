//! What the terminal can show, and the theme as it comes out there.

use ratatui::style::Color;

use crate::config::{AmbiguousWidth, Config, Depth, Role, Symbol, Theme, Themes};
use crate::rules::{GameKind, Pair};

/// What is known about the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terminal {
    pub depth: Depth,
    pub width: AmbiguousWidth,
    pub light: bool,
    /// Whether its font has the eighth and quarter blocks. Text consoles' fonts do not.
    pub fine_blocks: bool,
}

impl Default for Terminal {
    fn default() -> Self {
        Terminal {
            depth: Depth::True,
            width: AmbiguousWidth::Narrow,
            light: false,
            fine_blocks: true,
        }
    }
}

/// The terminal, with the config's word over what was detected.
#[derive(Clone, Copy)]
pub(crate) struct Look<'a> {
    config: &'a Config,
    theme: &'a Theme,
    depth: Depth,
    pub width: AmbiguousWidth,
    fine_blocks: bool,
}

impl<'a> Look<'a> {
    pub fn new(config: &'a Config, themes: &'a Themes, terminal: Terminal) -> Self {
        let auto = if terminal.light { "light" } else { "dark" };
        Look {
            config,
            theme: themes.get(config.theme.as_deref().unwrap_or(auto)),
            depth: config.colors.unwrap_or(terminal.depth),
            width: config.ambiguous_width.unwrap_or(terminal.width),
            fine_blocks: terminal.fine_blocks,
        }
    }

    pub fn colour(&self, role: Role) -> Color {
        self.theme.colour(role, self.depth)
    }

    /// Whether there are no colours to tell anything by.
    pub fn is_mono(&self) -> bool {
        self.colour(Role::Black) == self.colour(Role::White)
    }

    /// Whether lines and marks must be ASCII. Where they are two columns wide they would not fit.
    pub fn is_ascii(&self) -> bool {
        self.theme.ascii || self.width == AmbiguousWidth::Wide
    }

    /// Whether shapes can be drawn finer than a cell.
    pub fn has_blocks(&self) -> bool {
        self.fine_blocks && !self.is_ascii() && !self.is_mono()
    }

    /// The columns that the text takes on this terminal.
    pub fn columns(&self, text: &str) -> u16 {
        self.width.columns(text)
    }

    /// Whether the user chose the game's symbols, which must then be seen at every scale.
    pub fn has_own_symbols(&self, kind: GameKind) -> bool {
        self.config.game(kind).symbols != Symbol::usual(kind)
    }

    pub fn symbols(&self, kind: GameKind) -> Pair<Symbol> {
        if self.theme.ascii && !self.has_own_symbols(kind) {
            return Symbol::ascii();
        }
        self.config.game(kind).symbols.clone()
    }
}
