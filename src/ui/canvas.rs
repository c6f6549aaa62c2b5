//! Drawing on the buffer: clipped, in the theme's colours, and in what the terminal can show.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};
use unicode_segmentation::UnicodeSegmentation;

use crate::app::{Look, TextField};
use crate::config::Role;
use crate::layout::{Rows, cut_left, inset, row};
use crate::text::{clean, fit, wrap};

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub look: Look<'a>,
}

/// The ASCII that stands in for our own lines, marks and punctuation.
fn plain(glyph: &str) -> &str {
    match glyph {
        "─" | "–" | "·" => "-",
        "│" => "|",
        "┼" | "├" | "┤" | "┬" | "┴" | "┌" | "┐" | "└" | "┘" => "+",
        "•" | "╋" => "*",
        "×" => "x",
        "…" => "~",
        "“" | "”" => "\"",
        "←" | "◂" => "<",
        "→" | "▸" => ">",
        "↑" | "▴" => "^",
        "↓" | "▾" => "v",
        other => other,
    }
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look<'a>) -> Self {
        Canvas { buffer, look }
    }

    pub fn colour(&self, role: Role) -> Color {
        self.look.colour(role)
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
        if self.look.is_mono() { style.reversed() } else { style }
    }

    /// Puts one character just as it is. A wide one takes the next cell too.
    pub fn symbol(&mut self, x: u16, y: u16, glyph: &str, style: Style) {
        // Half of a wide character cannot be shown, so the other half is blanked.
        let look = self.look;
        if let Some(before) = x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)))
            && before.symbol().len() > 1
            && look.columns(before.symbol()) > 1
        {
            before.set_symbol(" ");
        }
        let wide = glyph.len() > 1 && look.columns(glyph) > 1;
        let cut_off = wide && x + 1 >= self.buffer.area.right();
        for (x, glyph) in [(x, if cut_off { " " } else { glyph }), (x + 1, " ")]
            .into_iter()
            .take(1 + usize::from(wide))
        {
            if let Some(cell) = self.buffer.cell_mut((x, y)) {
                cell.modifier = style.add_modifier;
                cell.set_symbol(glyph).set_style(style);
            }
        }
    }

    /// Puts one of our own marks, or its stand-in.
    pub fn mark(&mut self, x: u16, y: u16, glyph: &str, style: Style) {
        self.symbol(x, y, if self.look.is_ascii() { plain(glyph) } else { glyph }, style);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        for at in area.intersection(self.buffer.area).positions() {
            self.symbol(at.x, at.y, " ", style);
        }
    }

    /// Changes the colours of what is there.
    pub fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes pieces of text one after another, and gives what is left of the row.
    pub fn spans(&mut self, mut area: Rect, spans: &[(&str, Style)]) -> Rect {
        for &(text, style) in spans.iter().filter(|_| !area.is_empty()).collect::<Vec<_>>() {
            for glyph in fit(&clean(text), area.width).graphemes(true) {
                let glyph = if self.look.is_ascii() { plain(glyph) } else { glyph };
                let columns = self.look.columns(glyph);
                if (1..=area.width.min(2)).contains(&columns) {
                    self.symbol(area.x, area.y, glyph, style);
                    area = cut_left(area, columns).1;
                }
            }
        }
        area
    }

    pub fn text(&mut self, area: Rect, text: &str, style: Style, alignment: Alignment) {
        let shown =
            |glyph| self.look.columns(if self.look.is_ascii() { plain(glyph) } else { glyph });
        let spare =
            area.width.saturating_sub(text.graphemes(true).map(shown).fold(0, u16::saturating_add));
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        self.spans(cut_left(area, indent).1, &[(text, style)]);
    }

    /// Wraps text into the area. An ellipsis shows where it had to be cut.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style, alignment: Alignment) {
        let lines = wrap(text, area.width);
        for (index, line) in (0..area.height).zip(&lines) {
            let cut = index + 1 == area.height && lines.len() > area.height.into();
            self.text(
                row(area, index),
                &if cut { format!("{line}…") } else { line.clone() },
                style,
                alignment,
            );
        }
    }

    /// The end of a text field with its caret, and what is left of the row.
    pub fn field(&mut self, area: Rect, field: &TextField, focused: bool) -> Rect {
        let mut text = field.text();
        while let Some(first) =
            text.graphemes(true).next().filter(|_| self.look.columns(text) >= area.width)
        {
            text = &text[first.len()..];
        }
        let style = self.ink(Role::Text);
        self.spans(area, &[(text, style), (if focused { " " } else { "" }, style.reversed())])
    }

    /// An empty box with a title.
    pub fn frame(&mut self, area: Rect, title: &str, border: Role) {
        const ASCII: border::Set = border::Set {
            top_left: "+",
            top_right: "+",
            bottom_left: "+",
            bottom_right: "+",
            vertical_left: "|",
            vertical_right: "|",
            horizontal_top: "-",
            horizontal_bottom: "-",
        };
        self.fill(area, self.on(Role::Text, Role::Background));
        let lines = if self.look.is_ascii() { ASCII } else { border::ROUNDED };
        Block::bordered()
            .border_set(lines)
            .border_style(self.ink(border))
            .render(area, self.buffer);
        if !title.is_empty() {
            let style = if border == Role::Border {
                self.ink(Role::Muted)
            } else {
                self.ink(border).bold()
            };
            let title = format!(" {} ", fit(title, area.width.saturating_sub(4)));
            self.spans(inset(row(area, 0), 1, 0), &[(&title, style)]);
        }
    }

    /// Prepares a row of a list, with a pointer if it is the chosen one, and gives its text's style.
    pub fn list_row(&mut self, area: Rect, selected: bool) -> Style {
        if !selected {
            return self.ink(Role::Text);
        }
        let style = self.selected();
        self.fill(area, style);
        self.spans(area, &[("▸", style)]);
        style
    }

    /// Arrows just right of a list, at the ends where it goes on.
    pub fn scroll_marks(&mut self, rows: &Rows) {
        let (area, style) = (rows.area, self.ink(Role::Accent));
        if rows.hides_above() && !area.is_empty() {
            self.mark(area.right(), area.y, "▴", style);
        }
        if rows.hides_below() && !area.is_empty() {
            self.mark(area.right(), area.bottom() - 1, "▾", style);
        }
    }
}
