//! Writes what has changed between two frames, in few bytes, and keeps every cell in its column.
//!
//! ratatui's own backend takes `●` for one column and leaves out the cursor moves between
//! neighbours, so rows drift where it is two; and it sends the sixteen named colours in a form
//! that sixteen-colour terminals lack.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::config::AmbiguousWidth;

/// A frame larger than this is sent as one synchronized update, so that it does not tear.
const LARGE_FRAME: usize = 256;
/// So many changed cells are taken for a new screen.
const NEW_SCREEN: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pen {
    ink: Color,
    ground: Color,
    modifier: Modifier,
}

/// What the terminal shows, and the state that it was left in. The default knows nothing.
#[derive(Default)]
pub(super) struct Painter {
    shown: Buffer,
    width: AmbiguousWidth,
    pen: Option<Pen>,
}

impl Painter {
    /// The text that turns the last frame into `next`. Trades that buffer for the old one.
    pub fn paint(&mut self, next: &mut Buffer, width: AmbiguousWidth) -> String {
        // Block characters overhang their cells in some fonts, so a new screen starts clean.
        let cells = self.shown.content.iter().zip(&next.content);
        let is_new_screen = cells.filter(|(old, new)| !looks_same(old, new)).count() > NEW_SCREEN;
        let whole = self.shown.area != next.area || self.width != width || is_new_screen;
        self.width = width;
        let mut out = String::new();
        for y in 0..next.area.height {
            self.paint_row(next, y, whole, &mut out);
        }
        std::mem::swap(&mut self.shown, next);
        if out.len() > LARGE_FRAME { format!("\x1b[?2026h{out}\x1b[?2026l") } else { out }
    }

    fn paint_row(&mut self, next: &Buffer, y: u16, whole: bool, out: &mut String) {
        let (mut x, mut cursor, mut broken_until, mut on_row) = (0, None, 0, false);
        while x < next.area.width {
            let (cell, old) = (&next[(x, y)], self.shown.cell((x, y)).filter(|_| !whole));
            let columns = self.columns(cell);
            if x < broken_until || !old.is_some_and(|old| looks_same(old, cell)) {
                // Overwriting half of a wide character wipes out its other half.
                let covered = (x..x + columns)
                    .filter_map(|x| Some(x + self.columns(self.shown.cell((x, y))?)));
                broken_until = covered.max().unwrap_or(0);
                let _ = match cursor {
                    Some(at) if at == x => Ok(()),
                    _ if on_row => write!(out, "\x1b[{}G", x + 1),
                    _ => write!(out, "\x1b[{};{}H", y + 1, x + 1),
                };
                on_row = true;
                self.set_pen(cell, out);
                out.push_str(cell.symbol());
                cursor = is_dependable(cell.symbol()).then_some(x + columns);
            }
            x += columns;
        }
    }

    fn columns(&self, cell: &Cell) -> u16 {
        if cell.symbol().len() == 1 { 1 } else { self.width.columns(cell.symbol()).max(1) }
    }

    fn set_pen(&mut self, cell: &Cell, out: &mut String) {
        const ATTRIBUTES: [(Modifier, u8); 4] = [
            (Modifier::BOLD, 1),
            (Modifier::DIM, 2),
            (Modifier::UNDERLINED, 4),
            (Modifier::REVERSED, 7),
        ];
        const RESET: Pen =
            Pen { ink: Color::Reset, ground: Color::Reset, modifier: Modifier::empty() };

        let mut new = Pen { ink: cell.fg, ground: cell.bg, modifier: cell.modifier };
        // Many terminals show bold black as grey.
        if new.ink == Color::Indexed(0) {
            new.modifier.remove(Modifier::BOLD);
        }
        let mut codes = Vec::new();
        if let Some(pen) = self.pen.filter(|pen| is_blank(cell) && !shows_on_blank(pen.modifier)) {
            new = Pen { ground: cell.bg, ..pen };
        }
        let old = self.pen.filter(|pen| new.modifier.contains(pen.modifier)).unwrap_or_else(|| {
            codes.push("0".to_owned());
            RESET
        });
        let added =
            ATTRIBUTES.iter().filter(|(flag, _)| (new.modifier - old.modifier).contains(*flag));
        codes.extend(added.map(|(_, code)| code.to_string()));
        codes.extend((new.ink != old.ink).then(|| colour_code(new.ink, 30)));
        codes.extend((new.ground != old.ground).then(|| colour_code(new.ground, 40)));
        if !codes.is_empty() {
            let _ = write!(out, "\x1b[{}m", codes.join(";"));
        }
        self.pen = Some(new);
    }
}

/// Whether the cursor is known to move as far as we think. After a stone, an emoji or the like it
/// is placed anew, so a terminal that was misjudged shifts no row.
fn is_dependable(glyph: &str) -> bool {
    glyph.chars().all(|c| matches!(c, ' '..='~' | '─'..='▟' | '、'..='鿿' | '！'..='～'))
}

fn shows_on_blank(modifier: Modifier) -> bool {
    modifier.intersects(Modifier::UNDERLINED | Modifier::REVERSED)
}

/// Whether only the cell's background can be seen.
fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !shows_on_blank(cell.modifier)
}

fn looks_same(old: &Cell, new: &Cell) -> bool {
    old == new || (is_blank(old) && is_blank(new) && old.bg == new.bg)
}

/// `base` is 30 for the ink and 40 for the ground.
fn colour_code(colour: Color, base: u8) -> String {
    match colour {
        Color::Indexed(index @ 0..8) => (base + index).to_string(),
        Color::Indexed(index @ 8..16) => (base + 52 + index).to_string(),
        Color::Indexed(index) => format!("{};5;{index}", base + 8),
        Color::Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", base + 8),
        _ => (base + 9).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    fn frame(text: &str) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 8, 1));
        buffer.set_string(0, 0, text, Style::new());
        buffer
    }

    #[test]
    fn an_unchanged_frame_costs_no_bytes() {
        let mut painter = Painter::default();
        assert_ne!(painter.paint(&mut frame("a ● b"), AmbiguousWidth::Narrow), "");
        assert_eq!(painter.paint(&mut frame("a ● b"), AmbiguousWidth::Narrow), "");
    }

    #[test]
    fn both_halves_of_a_wide_stone_are_painted_over() {
        let mut painter = Painter::default();
        painter.paint(&mut frame("● x"), AmbiguousWidth::Wide);
        assert_eq!(painter.paint(&mut frame(". x"), AmbiguousWidth::Wide), "\x1b[1;1H. ");
    }

    #[test]
    fn named_colours_use_the_codes_that_every_terminal_has() {
        assert_eq!(colour_code(Color::Indexed(3), 40), "43");
        assert_eq!(colour_code(Color::Indexed(15), 30), "97");
    }
}
