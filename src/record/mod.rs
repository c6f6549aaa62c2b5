//! Games to and from the files that players have, one file a format.
//!
//! Reading has three stages, so that a large collection lists at once and one bad game spoils no
//! other: a file is cut into games, a game is parsed into a [`draft::Draft`], and a draft is
//! replayed into a [`Game`](crate::game::Game).

mod brackets;
#[cfg(any(test, feature = "internals"))]
pub(crate) mod checks;
mod collection;
mod draft;
mod encoding;
mod error;
mod file;
mod ggf;
mod hints;
mod lines;
mod moves;
mod obf;
mod offsets;
mod parallel;
mod pgn;
mod psq;
mod replay;
mod sgf;
mod skim;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
mod words;
mod writer;
mod wthor;

pub(crate) use collection::{Collection, read, read_file};
pub(crate) use error::{Cause, Flag, Flaw, GameError, ReadError, Unwritable, WriteError};
pub(crate) use file::{Overwrite, Staged, follow_links, read_at_most, read_bytes, write_file};
pub(crate) use hints::Hints;
pub(crate) use moves::move_string;
pub(crate) use parallel::in_parallel;
pub(crate) use replay::{Record, Unread};
pub(crate) use summary::Summary;
pub(crate) use writer::{Dropped, Format, Writer, Written, to_sgf, write};

/// What reading refuses to go beyond. Real files stay far below.
pub(crate) mod limits {
    pub const FILE_MIB: u64 = 256;
    pub const GAMES: usize = 1_000_000;
    /// Moves, variations and comments in one game.
    pub const STEPS: usize = 1_000_000;
    /// Variations within variations.
    pub const NESTING: usize = 10_000;
}
