//! SGF, which holds everything of a game and is the form in which games are saved.

mod header;
mod markup;
mod read;
mod values;
mod version_1;
mod write;

pub(crate) use read::parse;
pub(crate) use write::write;
