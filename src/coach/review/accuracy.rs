//! How well a side played, as one figure from 0 to 100.

use super::Review;
use super::turn::{GradedMove, Turn};
use crate::rules::{Position, Side};

/// A side whose moves lose this many discs on average gets 100 divided by e, which is 37.
const DISCS_SCALE: f64 = 8.0;
/// No move counts as losing more discs than this, so that one move does not outweigh a game.
const MOST_DISCS: f64 = 20.0;

/// The same two figures for the games that are measured in winning chance.
const CHANCE_SCALE: f64 = 0.075;
const MOST_CHANCE: f64 = 0.15;

/// A third of a game of Reversi, going by how full the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GamePhase {
    Opening,
    Middle,
    Ending,
}

impl GamePhase {
    pub const ALL: [GamePhase; 3] = [GamePhase::Opening, GamePhase::Middle, GamePhase::Ending];

    /// The phase of the move that is played in this position.
    fn of(position: &Position) -> GamePhase {
        const DISCS_AT_START: usize = 4;

        let board = position.board();
        let moves_in_all = board.size().area() - DISCS_AT_START;
        let moves_made = board.pieces().count().saturating_sub(DISCS_AT_START);
        match 3 * moves_made / moves_in_all.max(1) {
            0 => GamePhase::Opening,
            1 => GamePhase::Middle,
            _ => GamePhase::Ending,
        }
    }
}

impl Review {
    /// The side's accuracy from 0 to 100, once one of its own moves has been graded.
    pub fn accuracy(&self, side: Side) -> Option<f64> {
        let own_turns = self.own_turns(side);
        let mut moves: Vec<GradedMove> = own_turns.filter_map(|turn| turn.graded).collect();
        if moves.is_empty() {
            return None;
        }

        // Forced moves count only for a side that made no others.
        if moves.iter().any(|graded| graded.is_free_choice) {
            moves.retain(|graded| graded.is_free_choice);
        }
        let total_loss: f64 = moves.iter().map(scaled_loss).sum();
        Some(100.0 * (-total_loss / moves.len() as f64).exp())
    }

    /// How many discs the side's moves lost in a phase. Returns `None` in a game that counts no
    /// discs, or if the side made no move then.
    pub fn discs_lost(&self, side: Side, phase: GamePhase) -> Option<f64> {
        self.own_turns(side)
            .filter(|turn| GamePhase::of(&turn.position) == phase)
            .filter_map(|turn| turn.graded?.loss.discs)
            .reduce(|total, discs| total + discs)
    }

    fn own_turns(&self, side: Side) -> impl Iterator<Item = &Turn> {
        self.turns
            .iter()
            .filter(move |turn| turn.side() == side && !turn.is_given)
    }
}

fn scaled_loss(graded: &GradedMove) -> f64 {
    match graded.loss.discs {
        Some(discs) => discs.min(MOST_DISCS) / DISCS_SCALE,
        None => graded.loss.chance.min(MOST_CHANCE) / CHANCE_SCALE,
    }
}
