//! Games of the network against itself, turned into positions with scores to learn.
//!
//! They use a plain search of their own, so that tuning the engine's does not change the weights.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::super::endgame::Endgame;
use super::super::network::Network;
use super::super::node::{DISC, Node, Square};
use crate::engine::Rng;

/// A game opens with random moves, on up to one square in this many.
const RANDOM_OPENING: u8 = 4;

/// The share of later moves that are random. A search meets mostly positions after bad moves.
const SLIP_CHANCE: f64 = 0.06;

/// The share of games in which one side flips the most discs whenever it can. Without them the
/// network never learns that too few discs can be wiped out.
const GREEDY_GAMES: f64 = 0.15;

/// The share of a position's score that comes from the rest of its game, not its own search.
const HINDSIGHT: f32 = 0.75;

/// Beyond the first ply, only so many moves are searched, within so much of the best one.
const BREADTH: usize = 3;
const MARGIN: i32 = 7 * DISC;

/// Of the positions that the solver could take over, one in this many is kept.
const SOLVED_KEPT: u32 = 3;

const BEYOND_ANY_SCORE: i32 = 150 * DISC;

/// A position where the side to move has a move, and its score.
#[derive(Clone, Copy)]
pub(super) struct Sample<N> {
    pub node: N,
    pub score: f32,
}

/// What a side did on its turn.
enum Turn<N> {
    Passed,
    Played(Sample<N>),
    /// What followed adds nothing to the score, which is exact or came before a careless move.
    Settled(Sample<N>),
}

pub(super) struct Player<'a> {
    pub network: &'a Network<'a>,
    pub depth: u8,
    pub endgame: Endgame,
}

impl Player<'_> {
    /// Plays one game, and scores its positions from the last to the first.
    pub fn play<N: Node>(&mut self, mut node: N, rng: &mut Rng, samples: &mut Vec<Sample<N>>) {
        let opening_ends = node.empties() - rng.random_range(1..=node.empties() / RANDOM_OPENING);
        let greedy_parity = rng.random_bool(GREEDY_GAMES).then(|| rng.random_range(0..2));
        let mut turns = Vec::new();
        while node.moves().len() + node.pass().moves().len() > 0 {
            if node.moves().len() == 0 {
                turns.push(Turn::Passed);
                node = node.pass();
            }
            let is_solved = node.empties() <= N::SOLVER_EMPTIES;
            let depth = if is_solved { 1 } else { self.depth };
            let (score, best) = self.search(node, depth, [-BEYOND_ANY_SCORE, BEYOND_ANY_SCORE]);
            let slips = node.empties() > opening_ends || rng.random_bool(SLIP_CHANCE);
            let other = if slips {
                node.moves().choose(rng)
            } else if greedy_parity == Some(turns.len() % 2) {
                node.moves().min_by_key(|&square| node.play(square).margin())
            } else {
                None
            };
            let square = other.unwrap_or(best);
            if !is_solved {
                let turn = if square == best { Turn::Played } else { Turn::Settled };
                turns.push(turn(Sample { node, score: score as f32 }));
            } else if node.empties() == N::SOLVER_EMPTIES || rng.random_ratio(1, SOLVED_KEPT) {
                turns.push(Turn::Settled(Sample { node, score: self.solve(node, score) as f32 }));
            }
            node = node.play(square);
        }
        let mut score = (node.margin() * DISC) as f32;
        for turn in turns.into_iter().rev() {
            score = match turn {
                Turn::Passed => -score,
                Turn::Played(sample) => sample.score + HINDSIGHT * (-score - sample.score),
                Turn::Settled(sample) => sample.score,
            };
            if let Turn::Played(sample) | Turn::Settled(sample) = turn {
                samples.push(Sample { score, ..sample });
            }
        }
    }

    /// The exact score, sought from a guess.
    fn solve(&mut self, node: impl Node, guess: i32) -> i32 {
        let (mut lower, mut upper, mut score) = (i32::MIN, i32::MAX, guess / DISC);
        while lower < upper {
            let alpha = if score == lower { score } else { score - 1 };
            score = node.solve(alpha, &mut self.endgame);
            *if score > alpha { &mut lower } else { &mut upper } = score;
        }
        score * DISC
    }

    /// The score at this depth, and the best move if there is one.
    fn search<N: Node>(&self, node: N, depth: u8, window: [i32; 2]) -> (i32, Square) {
        node.run(
            #[inline(always)]
            move || self.alpha_beta(node, depth, window),
        )
    }

    #[inline(always)]
    fn alpha_beta<N: Node>(&self, node: N, depth: u8, [alpha, beta]: [i32; 2]) -> (i32, Square) {
        if node.moves().len() == 0 {
            return match node.pass().moves().len() {
                0 => (node.margin() * DISC, 0),
                _ => (-self.search(node.pass(), depth, [-beta, -alpha]).0, 0),
            };
        }
        let mut likeliest = [(-BEYOND_ANY_SCORE, 0); BREADTH];
        for square in node.moves() {
            let mut entry = (-node.play(square).evaluate(self.network), square);
            if entry.0 >= beta + if depth == 1 { 0 } else { MARGIN } {
                return entry;
            }
            for place in &mut likeliest {
                (*place, entry) = (entry.max(*place), entry.min(*place));
            }
        }
        let (top, _) = likeliest[0];
        if depth == 1 || top + MARGIN <= alpha {
            return likeliest[0];
        }
        let mut best = (-BEYOND_ANY_SCORE, 0);
        for (guess, square) in likeliest {
            if guess + MARGIN > top.min(best.0) && guess > -BEYOND_ANY_SCORE && best.0 < beta {
                let window = [-beta, -alpha.max(best.0)];
                let score = -self.search(node.play(square), depth - 1, window).0;
                best = if score > best.0 { (score, square) } else { best };
            }
        }
        best
    }
}
