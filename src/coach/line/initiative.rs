//! What lasts of a move in the play that follows: who makes the threats, and who has the open twos
//! to make more of them.

use super::stones::Stones;
use super::threats::Placement;
use super::twos::open_twos;
use crate::coach::following_play::FollowingPlay;
use crate::coach::ideas::{Comparison, Measure, Tally};
use crate::coach::search::CoachEngine;
use crate::rules::{Move, Position, Side};

/// The leads in threats and in open twos have to differ by this much together.
const LEAST_GAP: f64 = 1.0;

/// Each side's threats and open twos in the play after one move.
struct Standing {
    own_threats: f64,
    other_threats: f64,
    own_twos: f64,
    other_twos: f64,
}

impl Standing {
    fn after(engine: &mut CoachEngine, position: &Position, mv: Move) -> Option<Standing> {
        let play = FollowingPlay::after(engine, position, mv)?;
        let side = position.turn();

        let threats =
            |side| play.mean_of_moves(|before, mv| before.turn() == side && is_threat(before, mv));
        let twos = |side| play.mean_of_positions(|position| count_twos(position, side));
        Some(Standing {
            own_threats: threats(side),
            other_threats: threats(side.opponent()),
            own_twos: twos(side),
            other_twos: twos(side.opponent()),
        })
    }

    fn lead(&self) -> f64 {
        self.own_threats - self.other_threats + self.own_twos - self.other_twos
    }

    fn threats(&self) -> Tally {
        rounded(self.own_threats, self.other_threats)
    }

    fn twos(&self) -> Tally {
        rounded(self.own_twos, self.other_twos)
    }
}

/// The larger part of what the played move loses, if it loses enough to matter.
pub(super) fn lost_initiative(
    engine: &mut CoachEngine,
    position: &Position,
    played: Move,
    best: Move,
) -> Option<Comparison> {
    let played = Standing::after(engine, position, played)?;
    let best = Standing::after(engine, position, best)?;
    if best.lead() - played.lead() < LEAST_GAP {
        return None;
    }

    let threats = Comparison {
        measure: Measure::Threats,
        played: played.threats(),
        best: best.threats(),
    };
    let twos = Comparison {
        measure: Measure::OpenTwos,
        played: played.twos(),
        best: best.twos(),
    };

    // The figures are told as whole numbers, and those have to show the difference too.
    let shown_gap = |comparison: &Comparison| comparison.best.lead() - comparison.played.lead();
    let larger = [twos, threats].into_iter().max_by_key(shown_gap)?;
    if shown_gap(&larger) <= 0 {
        return None;
    }
    Some(larger)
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

fn rounded(own: f64, other: f64) -> Tally {
    Tally {
        own: own.round() as usize,
        other: other.round() as usize,
    }
}
