//! The numbers that shape the search, fitted by matches: see docs/internals/line-engine.md.
//! Depths are in sixteenths of a ply, and policy costs in sixteenths of a bit.

/// The depth that a move takes when it answers an open three, makes one, or makes a four.
pub const DEFENCE_STEP: i32 = 6;
pub const THREE_STEP: i32 = 9;
pub const FOUR_STEP: i32 = 19;
/// The first window at the root reaches this far to either side of the last score.
pub const ASPIRATION: i32 = 46;
/// Below this value, no win by fours is looked for.
pub const FOURS_FROM: i32 = -278;

/// How far a shallower search's bound replaces the network's value, in sixteenths.
pub const TABLE_TRUST: i32 = 10;
/// How much the margins have grown at a score of 1,024, in sixteenths.
pub const LOPSIDED_DOUBT: i32 = 9;
/// A node this far above beta is not searched: when free, or facing a three, and for each ply.
pub const FUTILITY_BASE: i32 = -23;
pub const FUTILITY_DEFENDING: i32 = 41;
pub const FUTILITY_PER_PLY: i32 = 78;
/// The same below alpha, where it is searched only for fours.
pub const RAZOR_BASE: i32 = 128;
pub const RAZOR_DEFENDING: i32 = 183;
pub const RAZOR_PER_PLY: i32 = 128;
/// The depth that a node loses for each 256 that it lies above the window, or below it.
pub const AHEAD_REDUCTION: i32 = 12;
pub const BEHIND_REDUCTION: i32 = 7;
/// This far above beta a pass is tried, at three quarters of the depth less the reduction.
pub const NULL_MOVE_LEAD: i32 = 151;
pub const NULL_MOVE_REDUCTION: i32 = 48;
/// From this depth up, a node without a move from the table is reduced.
pub const UNGUIDED_FROM: i32 = 64;
pub const UNGUIDED_REDUCTION: i32 = 12;

/// Moves that are tried at any depth, and how many more for every ply, in sixteenths.
pub const MOVES_BASE: i32 = 40;
pub const MOVES_PER_PLY: i32 = 31;
/// The policy cost that is allowed at any depth, and how much more for every ply.
pub const COST_BASE: i32 = 63;
pub const COST_PER_PLY: i32 = 16;
/// How many more moves are tried while all so far lose.
pub const DESPERATE_MOVES: i32 = 7;

/// A late move is reduced by a quarter of this for each bit of cost beyond the free amount, and
/// of the next for each doubling of the depth.
pub const REDUCTION_PER_BIT: i32 = 19;
pub const REDUCTION_PER_BIT_DEEPER: i32 = 3;
pub const FREE_COST: i32 = 29;
/// And by a quarter of this for each unit of log2(depth) times log2(its number).
pub const REDUCTION_LATENESS: i32 = 17;
/// And by this much less on the principal variation.
pub const PRINCIPAL_RELIEF: i32 = 9;
/// How much of that holds at the root, in sixteenths.
pub const ROOT_REDUCTION: i32 = 12;

/// What is taken off the cost of a move that has just refuted a sibling, or the same last move.
pub const KILLER_BONUS: i32 = 24;
pub const COUNTER_BONUS: i32 = 20;
/// The most that a move's record in this search adds to its cost, or takes off.
pub const HISTORY_WEIGHT: i32 = 37;
/// How fast the record changes, and how much a failure counts beside a success, in sixteenths.
pub const HISTORY_PACE: i32 = 33;
pub const HISTORY_PENALTY: i32 = 6;
