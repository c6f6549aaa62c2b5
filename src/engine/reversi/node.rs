//! What the search needs of a board, whatever its size.

use super::endgame::Endgame;
use crate::rules::{Move, Point};

/// A square's number. Each kind of board has its own numbering.
pub(super) type Square = u8;

/// Scores are in hundredths of a disc, for the side to move.
pub(super) const DISC: i32 = 100;

/// The final lead in discs of a side with `own` discs, the empty squares going to the winner.
#[inline(always)]
pub(super) fn final_margin(own: u32, other: u32, area: u32) -> i32 {
    let lead = own as i32 - other as i32;
    lead + (area - own - other) as i32 * lead.signum()
}

/// A position, seen from the side to move.
pub(super) trait Node: Copy + Send + Sync {
    type Moves: ExactSizeIterator<Item = Square>;

    /// With this many empty squares or fewer, [`Node::solve`] takes over from the search.
    const SOLVER_EMPTIES: u8;

    /// See [`Cpu::run`](super::cpu::Cpu::run).
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Starts to bring a value into the cache.
    fn prefetch<T>(self, _value: &T) {}

    /// The number of squares along a side.
    fn side(self) -> u8;

    /// How far apart the numbers of two squares are when one is right below the other.
    fn stride(self) -> u8;

    /// The move onto a square.
    fn name(self, square: Square) -> Move {
        Move::Place(Point::new(square % self.stride(), square / self.stride()))
    }

    fn empties(self) -> u8;

    fn moves(self) -> Self::Moves;

    /// The number of moves, with those on corners counted twice.
    fn mobility(self) -> i32;

    /// The position after a legal move.
    fn play(self, square: Square) -> Self;

    fn pass(self) -> Self;

    /// The final lead in discs, if the game ended now.
    fn margin(self) -> i32;

    /// A hash of the position.
    fn key(self) -> u64;

    /// The expected final score, which is exact once the game is over.
    fn evaluate(self) -> i32;

    /// A bound of at most `alpha` on the final lead in discs, if one is cheap to prove.
    fn ceiling(self, _alpha: i32) -> Option<i32> {
        None
    }

    /// A bound on the final lead in discs: a lower one if above `alpha`, else an upper one.
    fn solve(self, alpha: i32, endgame: &mut Endgame) -> i32;
}

/// Stirs a word, so that each bit of the result depends on all of it.
#[inline(always)]
pub(super) fn stir(word: u64) -> u64 {
    let product = u128::from(word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
