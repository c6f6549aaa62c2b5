//! A box of actions beside the board, each with its key, for modes whose arrows move a cursor.

use ratatui::layout::Rect;

use crate::app::shared::Input;
use crate::config::Action;
use crate::layout::{Rows, inset};

pub(crate) struct Buttons(pub Vec<(&'static str, Action)>);

impl Buttons {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn rows(&self, frame: Rect) -> Rows {
        Rows::new(inset(frame, 1, 1), self.len(), 0, 0)
    }

    /// The action of a key, or of the button under a click.
    pub(super) fn action(&self, input: &Input, frame: Rect) -> Option<Action> {
        match *input {
            Input::Action(action) => Some(action),
            Input::Click(at) => self.rows(frame).at(at).map(|(index, _)| self.0[index].1),
            _ => None,
        }
    }
}
