//! The formats, one a file or folder. Each parses into a draft, and some write a game.

pub(super) mod c5;
pub(super) mod ggf;
pub(super) mod link;
pub(super) mod moves;
pub(super) mod obf;
pub(super) mod offsets;
pub(super) mod pgn;
pub(super) mod psq;
pub(super) mod quest;
pub(super) mod rec;
pub(super) mod renlib;
pub(super) mod rif;
pub(super) mod sgf;
pub(super) mod wthor;
pub(super) mod yixin;
