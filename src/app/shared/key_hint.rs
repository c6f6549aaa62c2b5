//! What a screen says of its keys in the footer.

use crate::config::Action;

/// The actions whose keys are shown together, and the words for them.
pub(crate) type KeyHint = (&'static [Action], &'static str);

pub(crate) const ARROWS: &[Action] = &[Action::Left, Action::Up, Action::Down, Action::Right];
pub(crate) const UP_DOWN: &[Action] = &[Action::Up, Action::Down];
pub(crate) const LEFT_RIGHT: &[Action] = &[Action::Left, Action::Right];
pub(crate) const STEP: &[Action] = &[Action::Previous, Action::Next];
