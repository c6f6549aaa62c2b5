//! Pairs a score with the winning chance that it stands for.

use serde::{Deserialize, Serialize};

use super::curve::CurveInputs;
use super::games::GameProfile;
use super::scores::points;
use crate::game::score::{Proof, Score};
use crate::rules::{Position, Side};

/// The chance for an estimate stays this far from 0 and from 1, since only a proof is certain.
const MIN_UNCERTAINTY: f64 = 0.01;

/// A score with the chance that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Evaluation {
    pub score: Score,
    /// The winning chance from 0 to 1, with a draw counting as half a win.
    pub chance: f64,
}

impl Evaluation {
    /// What a score in this position is worth to the side to move.
    pub fn of(position: &Position, score: Score) -> Evaluation {
        let chance = match score {
            Score::Proved(proof) => points(proof.value),
            Score::Estimate(estimate) => {
                let curve = GameProfile::of(position.variant().kind()).curve;
                let chance = curve.chance(curve_inputs(position, estimate));
                chance.clamp(MIN_UNCERTAINTY, 1.0 - MIN_UNCERTAINTY)
            }
        };
        Evaluation { score, chance }
    }

    /// Converts this evaluation from the point of view of `side` to that of the first side.
    pub fn for_first_side(self, side: Side) -> Evaluation {
        match side {
            Side::First => self,
            Side::Second => Evaluation {
                score: self.score.flipped(),
                chance: 1.0 - self.chance,
            },
        }
    }

    /// The lead in discs. It has a meaning only in a game that counts pieces.
    pub fn discs(self) -> Option<f64> {
        match self.score {
            Score::Estimate(hundredths) => Some(f64::from(hundredths) / 100.0),
            Score::Proved(proof) => proof.discs.map(f64::from),
        }
    }

    /// By how many discs this is better than `other`, or 0 if it is not better.
    pub fn discs_more_than(self, other: Evaluation) -> Option<f64> {
        let lead = self.discs()? - other.discs()?;
        Some(lead.max(0.0))
    }

    pub fn percent(self) -> u8 {
        (self.chance * 100.0).round() as u8
    }

    pub fn proof(self) -> Option<Proof> {
        self.score.proof()
    }
}

/// Divides an estimate between a curve's two slopes, by how full the board is.
pub(crate) fn curve_inputs(position: &Position, estimate: i32) -> CurveInputs {
    let board = position.board();
    let profile = GameProfile::of(position.variant().kind());
    let late_game_pieces = profile.late_game_pieces.min(board.size().area());
    let lateness = board.pieces().count() as f64 / late_game_pieces as f64;
    CurveInputs::new(estimate, lateness.min(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{GameKind, Variant};

    #[test]
    fn chances_rise_with_the_score_and_stop_short_of_certainty() {
        for kind in GameKind::ALL {
            let position = Position::new(Variant::standard(kind));
            let percent = |estimate| Evaluation::of(&position, Score::Estimate(estimate)).percent();

            let percents = [-i32::MAX, -200, 0, 200, i32::MAX].map(percent);
            assert!(percents.is_sorted_by(|a, b| a < b), "{percents:?}");

            assert_eq!(percent(-i32::MAX), 1);
            assert_eq!(percent(0), 50);
            assert_eq!(percent(i32::MAX), 99);
        }
    }
}
