//! SGF, which holds everything of a game and is the form in which games are saved.

mod header;
mod read;
mod values;
mod version_1;
mod write;

pub(super) use read::parse;
pub(super) use write::write;

/// The version of the private properties, which all begin with `Q`. See `docs/records.md`.
const VERSION: u32 = 2;
