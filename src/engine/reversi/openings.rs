//! Random openings that leave the game even.

use rand::seq::IndexedRandom;

use super::node::DISC;
use super::{analyse_afresh, hundredths};
use crate::engine::{Limits, Rng, Scope};
use crate::rules::{Move, Position};

/// An opening has this many moves, or fewer on a board with under `SQUARES_A_MOVE` for each.
const MOVES: usize = 8;
const SQUARES_A_MOVE: usize = 6;

const EVEN_ENOUGH: i32 = 3 * DISC / 2;
const ATTEMPTS: usize = 40;

/// The nodes for a first look at an opening, and for a second at one that seems even.
const LOOKS: [u64; 2] = [1000, 20_000];

/// The moves of a random opening from `start`: the most even one that a few attempts find.
pub(in crate::engine) fn balanced_start(start: &Position, rng: &mut Rng) -> Vec<Move> {
    let mut best = (i32::MAX, Vec::new());
    for _ in 0..ATTEMPTS {
        if let Some((position, moves)) = random_opening(start, rng) {
            best = std::cmp::min_by_key(best, (imbalance(&position), moves), |opening| opening.0);
        }
        if best.0 <= EVEN_ENOUGH {
            break;
        }
    }
    best.1
}

/// Nothing, if a side is left without a move on the way or at the end.
fn random_opening(start: &Position, rng: &mut Rng) -> Option<(Position, Vec<Move>)> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    for _ in 0..MOVES.min(start.board().empty_points().count() / SQUARES_A_MOVE) {
        let mv = Move::Place(*position.legal_points().choose(rng)?);
        position.play(mv).ok()?;
        moves.push(mv);
    }
    (!position.legal_points().is_empty()).then_some((position, moves))
}

fn imbalance(position: &Position) -> i32 {
    let [glance, look] = LOOKS.map(|nodes| {
        move || {
            let analysis = analyse_afresh(position, &Scope::Top(1), &Limits::nodes(nodes));
            hundredths(analysis.candidates[0].score).abs()
        }
    });
    match glance() {
        ..=EVEN_ENOUGH => look(),
        uneven => uneven,
    }
}
