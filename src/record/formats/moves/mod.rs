//! Move strings and transcripts: `h8i9j10`, `f5d6c3`. They state no game, size or rule.

mod line;
mod read;
mod split;
mod write;

pub(crate) use read::{GameGuess, parse, recognises};
pub(crate) use split::split;
pub(crate) use write::{move_string, write};
