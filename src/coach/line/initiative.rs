//! What lasts of a move in the play that follows: who makes the threats, and who has the open twos
//! to make more of them.

use super::stones::Stones;
use super::threats::Placement;
use super::twos::open_twos;
use crate::coach::following_play::{Counter, lasting_loss};
use crate::coach::ideas::{Comparison, Measure};
use crate::coach::search::CoachEngine;
use crate::rules::{Move, Position, Side};

/// The leads in threats and in open twos have to differ by this much together.
const LEAST_GAP: f64 = 1.0;

/// The larger part of what the played move loses, if it loses enough to matter.
pub(super) fn lost_initiative(
    engine: &mut CoachEngine,
    position: &Position,
    played: Move,
    best: Move,
) -> Option<Comparison> {
    let twos = Counter {
        measure: Measure::OpenTwos,
        mean: |play, side| play.mean_of_positions(|position| count_twos(position, side)),
    };
    let threats = Counter {
        measure: Measure::Threats,
        mean: |play, side| {
            play.mean_of_moves(|before, mv| before.turn() == side && is_threat(before, mv))
        },
    };
    lasting_loss(engine, position, played, best, [twos, threats], LEAST_GAP)
}

fn is_threat(before: &Position, mv: Move) -> bool {
    let (Some(stones), Some(point)) = (Stones::of(before), mv.point()) else {
        return false;
    };
    Placement::new(&stones, point, before.turn())
        .threat()
        .is_some()
}

fn count_twos(position: &Position, side: Side) -> usize {
    Stones::of(position).map_or(0, |stones| open_twos(&stones, side).len())
}
