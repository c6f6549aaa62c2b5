//! Everything that qipan says, in English and Chinese.
//!
//! The messages are in `assets/messages/`. The build makes each a method of [`Lang`]:
//! `taken.en = "{point} is taken"` becomes `lang.taken(point)`.
//!
//! The files here choose among those messages and put them together. Text that names moves comes
//! from a [`Narrator`], and an error puts itself into words through [`Describe`].

mod annotate;
mod clean;
mod columns;
mod creatures;
mod dates;
mod evidence;
mod game;
mod habits;
mod hints;
mod ideas;
mod lang;
mod learning;
mod named_openings;
mod narrator;
mod online;
mod opening;
mod opening_hints;
mod protocol;
mod reasons;
mod record;
mod record_errors;
mod review;
mod rules;
mod session;
mod solve;
mod tactics;
mod themes;

pub(crate) use clean::{PLACEHOLDER, clean};
pub(crate) use columns::{fit, pad, width, wrap};
pub(crate) use lang::{Describe, Lang};
pub(crate) use learning::RejectionText;
pub(crate) use narrator::{BoardLabels, Narrator};
