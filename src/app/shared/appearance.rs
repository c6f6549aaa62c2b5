//! What the terminal can show, and the theme as it comes out there.

use ratatui::style::{Color, Style};
use unicode_segmentation::UnicodeSegmentation;

use crate::config::{AmbiguousWidth, Config, Depth, Role, Symbol, Theme, Themes};
use crate::rules::{GameKind, Pair};
use crate::text::{clean, fit, width};

/// What is known about the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TerminalInfo {
    pub depth: Depth,
    pub width: AmbiguousWidth,
    pub light: bool,
    /// Whether its font has the eighth and quarter blocks. Text consoles' fonts do not.
    pub fine_blocks: bool,
}

impl Default for TerminalInfo {
    fn default() -> Self {
        TerminalInfo {
            depth: Depth::True,
            width: AmbiguousWidth::Narrow,
            light: false,
            fine_blocks: true,
        }
    }
}

/// The terminal, with the config's word over what was detected.
#[derive(Clone, Copy)]
pub(crate) struct Appearance<'a> {
    config: &'a Config,
    theme: &'a Theme,
    depth: Depth,
    pub width: AmbiguousWidth,
    fine_blocks: bool,
}

impl<'a> Appearance<'a> {
    pub fn new(config: &'a Config, themes: &'a Themes, terminal: TerminalInfo) -> Self {
        let auto = if terminal.light { "light" } else { "dark" };
        Appearance {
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

    /// A colour for text, on whatever is behind it.
    pub fn ink(&self, role: Role) -> Style {
        Style::new().fg(self.colour(role))
    }

    pub fn on(&self, ink: Role, ground: Role) -> Style {
        self.ink(ink).bg(self.colour(ground))
    }

    /// The chosen row of a list.
    pub fn selected(&self) -> Style {
        let style = self.on(Role::SelectionText, Role::Selection).bold();
        if self.is_mono() { style.reversed() } else { style }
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

    /// Any text made safe to draw in so many columns. A character that this terminal shows wider
    /// than ratatui counts it is followed by a blank to spread over.
    pub fn fit(&self, text: &str, columns: u16) -> String {
        let text = clean(text);
        if !self.is_ascii() {
            return fit(&text, columns);
        }
        let spread = text.graphemes(true).flat_map(|glyph| {
            let glyph = stand_in(glyph).unwrap_or(glyph);
            [glyph, if self.columns(glyph) > width(glyph) { " " } else { "" }]
        });
        fit(&spread.collect::<String>(), columns)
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

/// The ASCII for our own lines, marks and punctuation.
pub(crate) fn stand_in(glyph: &str) -> Option<&'static str> {
    Some(match glyph {
        "─" | "–" | "·" => "-",
        "│" => "|",
        "┼" | "├" | "┤" | "┬" | "┴" | "┌" | "┐" | "└" | "┘" | "╭" | "╮" | "╰" | "╯" => {
            "+"
        }
        "•" | "╋" => "*",
        "×" => "x",
        "…" => "~",
        "“" | "”" => "\"",
        "←" | "◂" => "<",
        "→" | "▸" => ">",
        "↑" | "▴" => "^",
        "↓" | "▾" => "v",
        _ => return None,
    })
}
