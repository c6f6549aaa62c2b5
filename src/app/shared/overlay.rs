//! What may lie over a screen, and what a screen makes of an input.

use super::command::{Command, Pick};
use super::{Context, Dialog, Help, Input, Prompt, TextArea};
use crate::config::Action;

/// It takes all input until it closes.
pub(crate) enum Overlay {
    Dialog(Dialog),
    Prompt(Prompt),
    TextArea(TextArea),
    Help(Help),
}

impl Overlay {
    /// `None` while it stays open.
    pub fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Pick> {
        let pick = match self {
            Overlay::Dialog(dialog) => dialog.update(input, &dialog.centred(cx)),
            Overlay::Prompt(prompt) => prompt.update(input, cx),
            Overlay::TextArea(area) => area.update(input, cx),
            Overlay::Help(help) => help.update(input, cx),
        };
        pick.or(match input {
            Input::Action(Action::Back) => Some(Pick::Close),
            Input::Action(Action::Quit) => Some(Pick::Press(Action::Quit)),
            _ => None,
        })
    }
}

/// What comes of an input. Where there is none, the input goes on to whatever lies below.
pub(crate) enum Response {
    Handled,
    /// It goes on as if this action's key had been pressed.
    Press(Action),
    Run(Command),
    Open(Overlay),
}

impl From<Pick> for Response {
    fn from(pick: Pick) -> Self {
        match pick {
            Pick::Close => Response::Handled,
            Pick::Press(action) => Response::Press(action),
            Pick::Run(command) => Response::Run(command),
        }
    }
}

impl From<Dialog> for Response {
    fn from(dialog: Dialog) -> Self {
        Response::Open(Overlay::Dialog(dialog))
    }
}

impl From<Prompt> for Response {
    fn from(prompt: Prompt) -> Self {
        Response::Open(Overlay::Prompt(prompt))
    }
}

impl From<Command> for Response {
    fn from(command: Command) -> Self {
        Response::Run(command)
    }
}
