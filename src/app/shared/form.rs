//! Rows of labels and values, as the set-up and the settings show them.

use super::selection::{Pointer, Selection};
use super::{Context, Input};
use crate::config::Action;
use crate::layout::{FormColumns, Rows, Split};

pub(crate) enum Value {
    /// One of several, stepped through with left and right.
    Choice(String),
    /// Text that is typed in a prompt. The placeholder shows while it is empty.
    Text { text: String, placeholder: String },
    /// The label is the button.
    Button,
}

/// A form as it stands this frame.
pub(crate) struct Form {
    pub fields: Vec<(String, Value)>,
    pub split: Split,
    pub rows: Rows,
    pub selected: usize,
}

/// What the user does to a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    Step(isize),
    /// Enter, or a click on text or a button.
    Press,
}

impl Form {
    /// `gaps` are the rows that begin a group.
    pub fn new(
        fields: Vec<(String, Value)>,
        gaps: Vec<usize>,
        selection: Selection,
        cx: &Context,
    ) -> Form {
        let split =
            Split::new(cx.body(), FormColumns::WIDTH, 0, (fields.len() + gaps.len()) as u16);
        let rows = selection.rows(split.list, fields.len()).with_gaps(gaps);
        Form { selected: selection.index.min(fields.len() - 1), fields, split, rows }
    }

    pub fn update(&self, selection: &mut Selection, input: &Input) -> Option<(usize, Touch)> {
        let chosen = selection.update(input, &self.rows, Pointer::Leads);
        let is_choice = matches!(self.fields.get(selection.index)?.1, Value::Choice(_));
        let touch = match *input {
            Input::Action(Action::Left) if is_choice => Touch::Step(-1),
            Input::Action(Action::Right) if is_choice => Touch::Step(1),
            Input::Click(at) if is_choice => {
                let row = self.rows.at(at)?.1;
                let FormColumns { label, less, .. } = FormColumns::of(row);
                let past_label = (at.x + 1).checked_sub(row.x + Rows::POINTER + label)?;
                Touch::Step(if past_label <= less + 1 { -1 } else { 1 })
            }
            _ => chosen.map(|_| Touch::Press)?,
        };
        Some((selection.index, touch))
    }
}

/// The choice `step` places after the current one, going round. From a value that is not among
/// the choices, the first step lands on one end.
pub(crate) fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, step: isize) -> T {
    let place = choices.iter().position(|choice| choice == current);
    let next = place.map_or(step.min(0), |place| place as isize + step);
    let next =
        next.checked_rem_euclid(choices.len() as isize).and_then(|next| choices.get(next as usize));
    next.unwrap_or(current).clone()
}
