//! Where things go in a window of a given size. Drawing and the mouse both ask here.

mod board;
mod coach;
mod dialog;
mod play;
mod rows;
mod split;

use ratatui::layout::Rect;

pub(crate) use board::{BoardLayout, BoardSpec, Grid};
pub(crate) use coach::{GraphLayout, StandingLayout};
pub(crate) use dialog::DialogLayout;
pub(crate) use play::{HistoryLayout, PlayLayout};
pub(crate) use rows::Rows;
pub(crate) use split::{FormRow, Split};

/// The three bands of every screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Page {
    pub header: Rect,
    pub body: Rect,
    pub footer: Rect,
}

impl Page {
    pub fn of(window: Rect) -> Page {
        let (header, rest) = cut_top(window, 1);
        let (body, footer) = cut_bottom(rest, 1);
        Page { header: inset(header, 1, 0), body, footer: inset(footer, 1, 0) }
    }

    /// Whether the window has no room for any screen.
    pub fn is_cramped(&self) -> bool {
        self.body.width < 24 || self.body.height < 6
    }

    /// The place of each hint of these widths. When room is short the last two stay, since they
    /// lead to help and away, and the others go from the right.
    pub fn hints(&self, widths: &[u16]) -> Vec<(usize, Rect)> {
        let total = |kept: &[usize], gap: u16| {
            kept.iter().map(|&index| widths[index] + gap).sum::<u16>().saturating_sub(gap)
        };
        let mut kept: Vec<usize> = (0..widths.len()).collect();
        while total(&kept, 2) > self.footer.width {
            kept.remove(kept.len().saturating_sub(3));
        }
        let gap = if total(&kept, 3) > self.footer.width { 2 } else { 3 };
        let mut rest = centred(self.footer, total(&kept, gap), 1);
        let place = |index: usize| {
            let slot = cut_left(rest, widths[index]).0;
            rest = cut_left(rest, widths[index] + gap).1;
            (index, slot)
        };
        kept.into_iter().map(place).collect()
    }
}

/// A rectangle of at most this size in the middle of `area`.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The area less a margin on every side.
pub(crate) fn inset(area: Rect, across: u16, down: u16) -> Rect {
    centred(area, area.width.saturating_sub(2 * across), area.height.saturating_sub(2 * down))
}

/// The first rows of an area, and the rest.
pub(crate) fn cut_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let height = rows.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// The rest of an area, and its last rows.
pub(crate) fn cut_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    cut_top(area, area.height.saturating_sub(rows))
}

/// The first columns of an area, and the rest.
pub(crate) fn cut_left(area: Rect, columns: u16) -> (Rect, Rect) {
    let width = columns.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

/// The rest of an area, and its last columns.
pub(crate) fn cut_right(area: Rect, columns: u16) -> (Rect, Rect) {
    cut_left(area, area.width.saturating_sub(columns))
}

/// One row of an area; empty if it has no such row.
pub(crate) fn row(area: Rect, index: u16) -> Rect {
    cut_top(cut_top(area, index).1, 1).0
}
