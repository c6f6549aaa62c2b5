//! The guard against filler. It asks the coach why the *best* move is worse than the slip, and
//! counts what it answers. A kind of reason that often has an answer to that explains nothing.

use std::collections::BTreeMap;

use super::chances::Evaluation;
use super::families::family_of;
use super::family::PlayedMove;
use super::ideas::Spoilers;
use super::search::CoachEngine;
use crate::game::Assessment;
use crate::game::score::Score;
use crate::rules::{Move, Position};

/// A kind of reason may fault the best move for no more than one slip in this many.
const SLIPS_PER_FALSE_REASON: usize = 20;

/// The estimate that stands for a proved win in k in a row.
const WINNING_ESTIMATE: i32 = 1000;

#[derive(Default)]
pub(crate) struct SwapCount {
    pub slips: usize,
    /// How often each kind of idea was held against the best move.
    pub kinds: BTreeMap<String, usize>,
}

impl SwapCount {
    pub fn add(
        &mut self,
        engine: &mut CoachEngine,
        position: &Position,
        slip: Move,
        assessment: &Assessment,
    ) {
        // The moves change places and the scores stay, so the coach is told that the best move
        // loses all that the slip did. A proof cannot be moved, and becomes an estimate.
        let swapped = Assessment {
            best: slip,
            best_score: as_estimate(position, assessment.best_score),
            played_score: as_estimate(position, assessment.played_score),
            best_continuation: assessment.played_continuation.clone(),
            played_continuation: assessment.best_continuation.clone(),
        };
        let moves = PlayedMove::new(position, assessment.best, &swapped);

        self.slips += 1;
        if let Some(reason) = family_of(position).cause(engine, &moves, Spoilers::Allowed) {
            for idea in [reason.idea].iter().chain(&reason.further_ideas) {
                *self.kinds.entry(idea.json_kind()).or_default() += 1;
            }
        }
    }

    /// The kinds that fault the best move too often.
    pub fn filler(&self) -> Vec<&str> {
        let mut filler = Vec::new();
        for (kind, count) in &self.kinds {
            if count * SLIPS_PER_FALSE_REASON > self.slips {
                filler.push(kind.as_str());
            }
        }
        filler
    }
}

fn as_estimate(position: &Position, score: Score) -> Score {
    let Score::Proved(proof) = score else {
        return score;
    };
    if let Some(discs) = proof.discs {
        return Score::Estimate(100 * i32::from(discs));
    }
    let lead = 2.0 * Evaluation::of(position, score).chance - 1.0;
    Score::Estimate(lead as i32 * WINNING_ESTIMATE)
}
