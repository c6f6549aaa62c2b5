//! What reading refuses to go beyond. Real files stay far below.

pub(crate) const FILE_MIB: u64 = 256;
pub(crate) const GAMES: usize = 1_000_000;
/// Moves, variations and comments in one game.
pub(crate) const STEPS: usize = 16_000_000;
/// Variations within variations, and XML elements within elements.
pub(crate) const NESTING: usize = 10_000;
