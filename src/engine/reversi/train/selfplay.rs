//! Games of the network against itself, turned into positions with scores to learn.
//!
//! They use a plain search of their own, so that tuning the engine's does not change the weights.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::super::bitboard::{Bitboard, Squares};
use super::super::cpu::Cpu;
use super::super::network::Network;
use super::super::node::{DISC, Node};
use super::super::patterns::Patterns;
use crate::engine::Rng;

/// A game opens with up to this many random moves.
const RANDOM_OPENING: u8 = 14;

/// The share of later moves that are random. A search meets mostly positions after bad moves.
const SLIP_CHANCE: f64 = 0.06;

const BEYOND_ANY_SCORE: i32 = 65 * DISC;

/// A position where the side to move has a move, and its score.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    discs: [u64; 2],
    pub score: f32,
}

impl Lesson {
    /// The patterns of the position in one of its eight orientations.
    #[inline(always)]
    pub fn patterns(self, cpu: impl Cpu, orientation: u8) -> Patterns {
        let [own, other] = [orient(self.discs[0], orientation), orient(self.discs[1], orientation)];
        Patterns::new([own, other], [cpu.moves(own, other), cpu.moves(other, own)])
    }
}

#[inline(always)]
fn orient(squares: u64, orientation: u8) -> u64 {
    let choose =
        |bit, with, without| std::hint::select_unpredictable(orientation & bit != 0, with, without);
    let squares = choose(1, squares.swap_bytes(), squares);
    let squares = choose(2, squares.reverse_bits(), squares);
    let mut transposed = squares;
    for (by, mask) in [(28, 0xf0f0_f0f0), (14, 0xcccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)] {
        let differing = (transposed ^ transposed >> by) & mask;
        transposed ^= differing | differing << by;
    }
    choose(4, transposed, squares)
}

/// What a side did on its turn.
enum Turn {
    Passed,
    Played(Lesson),
    /// A random move, so what followed says nothing about the position.
    Slipped(Lesson),
}

pub(super) struct Player<'a> {
    pub network: Network<'a>,
    pub depth: u8,
    pub hindsight: f32,
}

impl Player<'_> {
    /// Plays one game, and hands over its lessons from the last to the first.
    pub fn play(&self, cpu: impl Cpu, rng: &mut Rng, mut keep: impl FnMut(Lesson)) {
        let mut board = Bitboard { own: 0x0008_1000_0000, other: 0x0010_0800_0000, cpu };
        let opening_ends = board.empties() - rng.random_range(1..=RANDOM_OPENING);
        let mut turns = Vec::with_capacity(70);
        while board.legal() | board.pass().legal() != 0 {
            if board.legal() == 0 {
                turns.push(Turn::Passed);
                board = board.pass();
            }
            let (score, best) = self.search(board, self.depth, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE);
            let lesson = Lesson { discs: [board.own, board.other], score: score as f32 };
            let slips = board.empties() > opening_ends || rng.random_bool(SLIP_CHANCE);
            let slip = slips.then(|| board.moves().choose(rng)).flatten();
            let next = slip.map_or(best, |square| board.play(square));
            let turn = if next.own == best.own && next.other == best.other {
                Turn::Played
            } else {
                Turn::Slipped
            };
            turns.push(turn(lesson));
            board = next;
        }
        let mut score = (board.margin() * DISC) as f32;
        for turn in turns.into_iter().rev() {
            score = match turn {
                Turn::Passed => -score,
                Turn::Played(lesson) => lesson.score + self.hindsight * (-score - lesson.score),
                Turn::Slipped(lesson) => lesson.score,
            };
            if let Turn::Played(lesson) | Turn::Slipped(lesson) = turn {
                keep(Lesson { score, ..lesson });
            }
        }
    }

    fn evaluate<C: Cpu>(&self, board: Bitboard<C>) -> i32 {
        board.run(
            #[inline(always)]
            move || board.evaluate_with(&self.network),
        )
    }

    /// The score at this depth, and the position after the best move.
    fn search<C: Cpu>(
        &self,
        board: Bitboard<C>,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> (i32, Bitboard<C>) {
        board.run(
            #[inline(always)]
            move || self.alpha_beta(board, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn alpha_beta<C: Cpu>(
        &self,
        board: Bitboard<C>,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> (i32, Bitboard<C>) {
        let moves = Squares(board.legal());
        if moves.len() == 0 {
            let passed = board.pass();
            return match passed.legal() {
                0 => (board.margin() * DISC, board),
                _ => (-self.search(passed, depth, -beta, -alpha).0, passed),
            };
        }
        let mut order = [(0, 0); 64];
        let order = &mut order[..moves.len()];
        for (entry, square) in order.iter_mut().zip(moves) {
            let child = board.play(square);
            let rank = if depth > 1 { self.evaluate(child) } else { child.mobility() };
            *entry = (rank as i16, square);
        }
        order.sort_unstable();
        let mut best = (-BEYOND_ANY_SCORE, board);
        for &(_, square) in &*order {
            let child = board.play(square);
            let score = match depth {
                1 => -self.evaluate(child),
                _ => -self.search(child, depth - 1, -beta, -alpha.max(best.0)).0,
            };
            if score > best.0 {
                best = (score, child);
            }
            if score >= beta {
                break;
            }
        }
        best
    }
}
