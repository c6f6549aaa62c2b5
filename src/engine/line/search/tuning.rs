//! The numbers that shape the search. Depths are in sixteenths of a ply, and surprises of a bit.

/// The depth that a move takes when it answers an open three.
pub const DEFENCE_STEP: i32 = 8;
/// The first window at the root reaches this far to either side of the last score.
pub const ASPIRATION: i32 = 40;

/// A node this far above beta, for each ply of depth, is not searched.
pub const FUTILITY_MARGIN: i32 = 70;
/// A node this far below alpha, for each ply of depth, is searched only for fours.
pub const RAZOR_MARGIN: i32 = 160;

/// Moves that are tried at any depth, and how many more for every ply, in sixteenths.
pub const MOVES_BASE: i32 = 32;
pub const MOVES_PER_PLY: i32 = 28;
/// The surprise that is allowed at any depth, and how much more for every ply.
pub const SURPRISE_BASE: i32 = 72;
pub const SURPRISE_PER_PLY: i32 = 12;
/// How many more moves are tried while all so far lose.
pub const DESPERATE_MOVES: i32 = 6;

/// A late move is reduced by this much for each bit of surprise beyond the free amount.
pub const REDUCTION_PER_BIT: i32 = 8;
pub const FREE_SURPRISE: i32 = 24;
/// And by this much for each unit of log2(depth) times log2(its number).
pub const REDUCTION_LATENESS: i32 = 3;
/// And by this much less on the principal variation.
pub const PRINCIPAL_RELIEF: i32 = 12;

/// What is taken off the surprise of a move that has just refuted a sibling of this node.
pub const KILLER_BONUS: i32 = 32;
/// The most that a move's record in this search adds to its surprise, or takes off.
pub const HISTORY_WEIGHT: i32 = 24;
