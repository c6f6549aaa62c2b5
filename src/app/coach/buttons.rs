//! A box of actions beside the board, each with its key, for screens whose arrows move a cursor.

use ratatui::layout::Rect;

use crate::app::selection::Selection;
use crate::app::{Command, Dialog, Input};
use crate::config::Action;
use crate::layout::{DialogLayout, cut_bottom};

pub(crate) struct Buttons {
    pub dialog: Dialog,
    pub layout: DialogLayout,
}

impl Buttons {
    /// At the bottom of `area`.
    pub fn new(actions: Vec<(&str, Action)>, area: Rect) -> Buttons {
        let add = |dialog: Dialog, (words, action)| dialog.choice(words, Command::Act(action));
        let mut dialog = actions.into_iter().fold(Dialog::new("", ""), add);
        // No row is chosen, since no key chooses one.
        dialog.selection = Selection::at(dialog.choices.len());
        let layout = dialog.within(cut_bottom(area, dialog.choices.len() as u16 + 2).1);
        Buttons { dialog, layout }
    }

    /// A click on a button as its action; any other input as it is.
    pub(in crate::app) fn translate(&self, input: &Input) -> Input {
        let clicked = match *input {
            Input::Click(at) => self.dialog.rows(&self.layout).at(at),
            _ => None,
        };
        let action = clicked.and_then(|(index, _)| self.dialog.choices[index].1.action());
        action.map_or_else(|| input.clone(), Input::Action)
    }
}
