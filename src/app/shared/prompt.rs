//! The dialog that asks for a line of text.

use super::command::{Command, Pick, Purpose};
use super::{Context, Input, TextField};
use crate::config::Action;
use crate::layout::{DialogLayout, row};

#[derive(Clone)]
pub(crate) struct Prompt {
    pub title: String,
    pub text: String,
    pub field: TextField,
    purpose: Purpose,
}

impl Prompt {
    pub fn new(title: &str, text: &str, initial: &str, purpose: Purpose) -> Self {
        Prompt {
            title: title.to_owned(),
            text: text.to_owned(),
            field: TextField::new(initial),
            purpose,
        }
    }

    /// The rows for choices hold the field, a gap, and the two buttons.
    pub fn layout(&self, cx: &Context) -> DialogLayout {
        DialogLayout::new(cx.body(), 54, &self.text, 4)
    }

    pub fn update(&mut self, input: &Input, cx: &Context) -> Option<Pick> {
        let DialogLayout { frame, choices, .. } = self.layout(cx);
        let done = || Command::Entered(self.purpose.clone(), self.field.text().trim().to_owned());
        match *input {
            Input::Action(Action::Select) => Some(done().into()),
            Input::Click(at) if row(choices, 2).contains(at) => Some(done().into()),
            Input::Click(at) if row(choices, 3).contains(at) || !frame.contains(at) => {
                Some(Pick::Close)
            }
            _ => {
                self.field.update(input);
                None
            }
        }
    }
}
