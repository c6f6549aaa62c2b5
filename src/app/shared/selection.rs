//! The chosen row of a list, as keys and the mouse move it.

use ratatui::layout::Rect;

use super::Input;
use crate::config::Action;
use crate::layout::Rows;

/// How the mouse picks a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pointer {
    /// The selection follows it, and a click chooses.
    Leads,
    /// A click selects, and a second one chooses.
    Clicks,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Selection {
    pub index: usize,
    scroll: usize,
}

impl Selection {
    pub fn at(index: usize) -> Self {
        Selection { index, scroll: 0 }
    }

    pub fn scrolled_to(self, scroll: usize) -> Self {
        Selection { scroll, ..self }
    }

    /// Keeps the row above in view too.
    pub fn with_row_above(self) -> Self {
        self.scrolled_to(self.scroll.min(self.index.saturating_sub(1)))
    }

    pub fn rows(self, area: Rect, len: usize) -> Rows {
        Rows::new(area, len, self.index, self.scroll)
    }

    /// Moves the selection, and gives the row if the input chooses it.
    pub fn update(&mut self, input: &Input, rows: &Rows, pointer: Pointer) -> Option<usize> {
        let last = rows.len.checked_sub(1)?;
        let (index, page) = (self.index.min(last), usize::from(rows.area.height));
        self.scroll = rows.first;
        self.index = match *input {
            Input::Action(Action::Up) => index.checked_sub(1).unwrap_or(last),
            Input::Action(Action::Down) => (index + 1) % rows.len,
            Input::Action(Action::Previous) => index.saturating_sub(page),
            Input::Action(Action::Next) => (index + page).min(last),
            Input::Action(Action::First) => 0,
            Input::Action(Action::Last) => last,
            Input::Wheel(_, turn) => index.saturating_add_signed(turn).min(last),
            Input::Hover(at) if pointer == Pointer::Leads => rows.at(at)?.0,
            Input::Click(at) => rows.at(at)?.0,
            _ => index,
        };
        let chosen = match input {
            Input::Click(_) => pointer == Pointer::Leads || self.index == index,
            _ => *input == Input::Action(Action::Select),
        };
        chosen.then_some(self.index)
    }
}
