//! Finds the best defence in a k-in-a-row position that has no proof, so that the coach neither
//! recommends a move that loses nor blames one in a game that was lost anyway.

use super::games::SearchProfile;
use super::proving::only_block;
use super::scores::{in_estimate_units, is_proved, likely_result};
use super::search::{AfterMove, CoachEngine, Effort, answered_by};
use crate::engine::{Candidate, Scope};
use crate::game::score::{Score, Value};
use crate::rules::{Move, Position};

/// A position is as good as lost once this many of its best moves are seen to lose.
const MOST_DEFENCES: usize = 5;

/// The score of such a position. It stays an estimate, since the other moves have not been tried.
const AS_GOOD_AS_LOST: Score = Score::Estimate(-Score::DECISIVE - 1);

/// Whether a defence may begin with a four.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fours {
    Allowed,
    Barred,
}

impl CoachEngine {
    /// The best move that is not seen to lose. `known_loser` is a move whose loss has been shown in
    /// some other way. If all the best moves lose, it gives the one that holds out longest.
    pub(super) fn best_defence(
        &mut self,
        position: &Position,
        known_loser: Option<&Candidate>,
    ) -> Option<Candidate> {
        self.search_for_defence(position, known_loser, Fours::Allowed)
    }

    /// Values a move by its proof, or else by the best defence against it.
    pub fn value_against_best_defence(
        &mut self,
        position: &Position,
        mv: Move,
    ) -> Option<Candidate> {
        let after = match AfterMove::of(position, mv) {
            AfterMove::GameOver(candidate) => return Some(candidate),
            AfterMove::GoesOn(after) => after,
        };
        let reply = match self.own_proof(&after) {
            Some(proof) => proof,
            None => self.best_defence(&after, None)?,
        };
        Some(answered_by(mv, reply))
    }

    /// Values a move with all the care that a review takes before it recommends or blames one.
    pub(super) fn examine(&mut self, position: &Position, mv: Move) -> Option<Candidate> {
        if let Some(proof) = self.known_proof_of_move(position, mv) {
            return Some(proof);
        }
        let AfterMove::GoesOn(after) = AfterMove::of(position, mv) else {
            return None;
        };

        // A four may only put a loss off until it is beyond the search. It holds if a move that is
        // no four holds after it.
        if let Some(block) = only_block(&after)
            && let Ok(blocked) = after.after(block)
            && blocked.outcome().is_none()
        {
            let next = match only_block(&blocked) {
                Some(forced) => self.examine(&blocked, forced)?,
                None => self.search_for_defence(&blocked, None, Fours::Barred)?,
            };
            return Some(answered_by(mv, answered_by(block, next)));
        }

        // A search sees some wins with quiet moves that the prover does not.
        let reply = self.best_move(&after, Effort::SECOND_LOOK)?;
        Some(answered_by(mv, reply))
    }

    fn search_for_defence(
        &mut self,
        position: &Position,
        known_loser: Option<&Candidate>,
        fours: Fours,
    ) -> Option<Candidate> {
        let mut losers = Vec::from_iter(known_loser.cloned());
        let mut barred_four = None;

        for breadth in [1, MOST_DEFENCES] {
            let mut candidates = self.analyse(position, &Scope::Top(breadth), Effort::CAREFUL);
            put_idle_fours_last(position, &mut candidates);

            for candidate in candidates {
                if losers.iter().any(|loser| loser.mv == candidate.mv) {
                    continue;
                }
                if is_unproved_four(position, &candidate)
                    && (breadth == 1 || fours == Fours::Barred)
                {
                    barred_four = Some(candidate);
                    continue;
                }

                let examined = if is_proved(candidate.score) {
                    candidate
                } else {
                    self.examine(position, candidate.mv)?
                };
                if likely_result(examined.score) != Some(Value::Loss) {
                    return Some(examined);
                }
                losers.push(examined);
            }
        }

        let longest = losers
            .into_iter()
            .max_by_key(|loser| in_estimate_units(loser.score));
        let Some(mut longest) = longest else {
            return barred_four;
        };
        if only_block(position).is_none() {
            longest.score = AS_GOOD_AS_LOST;
        }
        Some(longest)
    }
}

/// Whether the move leaves the opponent only one reply, and has no proof.
pub(super) fn is_unproved_four(position: &Position, candidate: &Candidate) -> bool {
    let after = position.after(candidate.mv);
    !is_proved(candidate.score) && after.is_ok_and(|after| only_block(&after).is_some())
}

/// A four that only puts the real move off scores about the same as that move, and teaches nothing.
/// So a four comes first only if it is clearly better.
fn put_idle_fours_last(position: &Position, candidates: &mut [Candidate]) {
    let margin = SearchProfile::of(position).near_reply_margin;
    candidates.sort_by_cached_key(|candidate| {
        let penalty = if is_unproved_four(position, candidate) {
            margin
        } else {
            0
        };
        penalty - in_estimate_units(candidate.score)
    });
}
