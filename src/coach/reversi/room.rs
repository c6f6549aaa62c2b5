//! The room that a move leaves each side in the play that follows: safe moves, and a small frontier.
//!
//! Most slips in Reversi have no one refutation. The player has a little less room for the next ten
//! moves.

use super::features;
use crate::coach::following_play::{Counter, lasting_loss};
use crate::coach::ideas::{Comparison, Measure};
use crate::coach::search::{CoachEngine, after_a_pass};
use crate::rules::{Move, Position, Side};

/// The leads in safe moves and in fewer frontier discs have to differ by this much together.
const LEAST_GAP: f64 = 2.0;

/// The larger part of the room that the played move loses, if it loses enough to matter.
pub(super) fn lost_room(
    engine: &mut CoachEngine,
    position: &Position,
    played: Move,
    best: Move,
) -> Option<Comparison> {
    let frontier = Counter {
        measure: Measure::FrontierDiscs,
        mean: |play, side| play.mean_of_positions(|position| frontier_discs(position, side)),
    };
    let moves = Counter {
        measure: Measure::SafeMoves,
        mean: |play, side| play.mean_of_positions(|position| safe_moves(position, side)),
    };
    lasting_loss(engine, position, played, best, [frontier, moves], LEAST_GAP)
}

/// How many safe moves the side has, whoever is to move.
fn safe_moves(position: &Position, side: Side) -> usize {
    if position.turn() == side {
        return features::safe_moves(position).len();
    }
    after_a_pass(position).map_or(0, |passed| features::safe_moves(&passed).len())
}

fn frontier_discs(position: &Position, side: Side) -> usize {
    let board = position.board();
    board
        .pieces()
        .filter(|&(disc, owner)| owner == side && board.is_on_frontier(disc))
        .count()
}
