//! The syntax that several formats share.

pub(super) mod brackets;
pub(super) mod lines;
pub(super) mod words;
