//! A line of text being typed, and the dialog that asks for one.

use unicode_segmentation::UnicodeSegmentation;

use super::{Command, Context, Input};
use crate::config::Action;
use crate::layout::{DialogLayout, row};
use crate::rules::{GameKind, Side};
use crate::text::clean;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TextField(String);

impl TextField {
    /// In characters: more than any name or path needs, and a bound on what a paste brings.
    const LONGEST: usize = 1024;

    pub fn new(text: &str) -> Self {
        let mut field = TextField::default();
        field.append(text);
        field
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Edits the text. False if the input is not for a text field.
    pub fn update(&mut self, input: &Input) -> bool {
        match input {
            Input::Char(c) => self.append(c.encode_utf8(&mut [0; 4])),
            Input::Paste(text) => self.append(text.trim()),
            Input::ClearText => self.0.clear(),
            Input::Backspace => {
                self.0.truncate(self.0.grapheme_indices(true).next_back().map_or(0, |last| last.0));
            }
            _ => return false,
        }
        true
    }

    fn append(&mut self, text: &str) {
        let room = Self::LONGEST.saturating_sub(self.0.chars().count());
        self.0.extend(clean(text).chars().take(room));
    }
}

/// What the text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A player's name on the set-up screen.
    Seat(Side),
    /// A default name in the settings.
    Name(GameKind, Side),
    Symbol(GameKind, Side),
    Export,
}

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

    pub fn update(&mut self, input: &Input, cx: &Context) -> Option<Command> {
        let layout = self.layout(cx);
        let done = Command::Entered(self.purpose, self.field.text().trim().to_owned());
        match *input {
            Input::Action(Action::Select) => Some(done),
            Input::Click(at) if row(layout.choices, 2).contains(at) => Some(done),
            Input::Click(at)
                if row(layout.choices, 3).contains(at) || !layout.frame.contains(at) =>
            {
                Some(Command::Nothing)
            }
            _ => {
                self.field.update(input);
                None
            }
        }
    }
}
