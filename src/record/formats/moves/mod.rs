//! Move strings and transcripts: `h8i9j10`, `f5d6c3`. They state no game, size or rule.

mod guess;
mod line;
mod read;
mod split;
mod wrapping;
mod write;

pub(crate) use guess::{GameGuess, resolve_variant};
pub(crate) use read::{parse, recognises};
pub(crate) use wrapping::{Wrapping, split, unfolded};
pub(crate) use write::{move_string, write};
