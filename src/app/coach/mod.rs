//! The coach on screen: hints, analysis, review, exercises, the editor and progress.

mod advice;
mod analysis;
mod buttons;
mod decks;
mod editor;
mod exercise;
mod job;
mod note;
mod review;
mod standing;

pub(crate) use advice::Advice;
pub(crate) use analysis::Analysing;
pub(crate) use buttons::Buttons;
pub(crate) use decks::Decks;
pub(crate) use editor::Editor;
pub(crate) use exercise::{Exercise, Lesson, Mistake};
pub(crate) use job::Order;
pub(crate) use note::Note;
pub(crate) use review::Reviewing;
pub(crate) use standing::Standing;
