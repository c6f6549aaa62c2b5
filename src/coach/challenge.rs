//! Judges a move tried in a puzzle or in place of a mistake.

use super::assess::{Effort, Examiner};
use super::chances::proof;
use super::{Reason, Verdict, Worth};
use crate::engine::{Candidate, Scope, Value};
use crate::game::Assessment;
use crate::rules::{Move, Position};

/// A move without a proof, but with at least this chance, may well win too.
pub(crate) const PROMISING: f64 = 0.85;

/// What a move has to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// To keep this proved result in hand, by however long a road.
    Result(Value),
    /// To be as good as the best move, which the game's move was not.
    Improve { played: Move, assessment: Assessment },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub position: Position,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Right,
    Wrong,
    /// It looks strong, but the solver can neither prove nor refute it.
    Unproved,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ruling {
    pub mark: Mark,
    pub reason: Reason,
    /// The opponent's best answer and the play after it: the defence, or the refutation.
    pub sequel: Vec<Move>,
}

impl Challenge {
    /// Rules on a legal move.
    pub(crate) fn judge(&self, examiner: &mut Examiner, mv: Move) -> Option<Ruling> {
        let position = &self.position;
        let (mark, tried, best) = match self.aim {
            Aim::Result(value) => {
                let (mark, tried) = self.keeps(examiner, mv, value);
                // In Reversi a fault is told by comparison with the best move.
                let compares = mark == Mark::Wrong && position.discs().is_some();
                (mark, tried, compares.then(|| examiner.solve(position, Effort::ANSWER).mv))
            }
            Aim::Improve { played, assessment } => {
                let (mark, tried) = self.improves(examiner, mv, played, assessment)?;
                (mark, tried, Some(assessment.best))
            }
        };
        let reason = match mark {
            Mark::Wrong => Reason::fault(position, mv, tried.score, best),
            Mark::Right | Mark::Unproved => Reason::merit(position, mv, tried.score),
        };
        Some(Ruling { mark, reason, sequel: tried.line.into_iter().skip(1).collect() })
    }

    fn keeps(&self, examiner: &mut Examiner, mv: Move, aim: Value) -> (Mark, Candidate) {
        let is_promising = |tried: &Candidate| {
            let worth = Worth::of(&self.position, tried.score);
            worth.proof().is_none() && (aim == Value::Draw || worth.chance >= PROMISING)
        };
        let mut tried = examiner.solve_move(&self.position, mv, Effort::ANSWER);
        if is_promising(&tried) {
            tried = examiner.solve_move(&self.position, mv, Effort::PROOF);
        }
        let mark = match proof(tried.score) {
            Some(proof) if proof.value >= aim => Mark::Right,
            _ if is_promising(&tried) => Mark::Unproved,
            _ => Mark::Wrong,
        };
        (mark, tried)
    }

    fn improves(
        &self,
        examiner: &mut Examiner,
        mv: Move,
        played: Move,
        known: Assessment,
    ) -> Option<(Mark, Candidate)> {
        let mut moves = vec![known.best, mv];
        moves.dedup();
        let found = examiner.analyse(&self.position, &Scope::Only(moves), Effort::ANSWER);
        let [best, mut tried] =
            [known.best, mv].map(|mv| found.iter().find(|candidate| candidate.mv == mv).cloned());
        let mut assessment = Assessment { best_score: best?.score, ..known };
        // Against a proof, only another proof is a fair comparison.
        if proof(known.best_score).is_some() {
            assessment.best_score = known.best_score;
            tried = tried
                .filter(|tried| proof(tried.score).is_some())
                .or_else(|| Some(examiner.solve_move(&self.position, mv, Effort::ANSWER)));
        }
        let tried = tried?;
        assessment.played_score = tried.score;
        let is_right = mv != played && Verdict::of(&self.position, mv, &assessment).is_sound();
        Some((if is_right { Mark::Right } else { Mark::Wrong }, tried))
    }
}
