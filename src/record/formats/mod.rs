//! The formats, one a file or folder. Each parses into a draft, and some write a game.

pub(super) mod ggf;
pub(super) mod moves;
pub(super) mod obf;
pub(super) mod offsets;
pub(super) mod pgn;
pub(super) mod psq;
pub(super) mod sgf;
pub(super) mod wthor;
