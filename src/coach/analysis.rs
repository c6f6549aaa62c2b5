//! Makes an analysis agree with the coach's proofs, and keeps the proofs that an analysis finds.

use super::games::SearchProfile;
use super::scores::{in_estimate_units, is_proved, is_proved_as};
use super::search::CoachEngine;
use crate::engine::{Analysis, Candidate, Solution};
use crate::game::score::Value;
use crate::rules::Position;

impl CoachEngine {
    /// The proof that an analysis starts from. In Reversi the analysis itself soon solves all that
    /// the coach can, so only the store is asked.
    pub fn proof_for_analysis(&self, position: &Position) -> Option<Candidate> {
        if SearchProfile::of(position).proves_wins_at_any_stage {
            self.known_proof(position)
        } else {
            self.stored_proof(position)
        }
    }

    /// Stores what the solver has proved, of the position and of its moves.
    pub fn store_solution(&self, position: &Position, solution: &Solution) {
        self.store_proof(position, &solution.best);
        for proved in &solution.moves {
            self.store_proof_of_move(position, proved);
        }
    }

    /// Stores what an analysis has proved. Then puts stored proofs in place of its estimates, and
    /// so too `proved_best`, which is the proof of the position.
    pub fn exchange_proofs(
        &self,
        position: &Position,
        proved_best: Option<&Candidate>,
        analysis: &mut Analysis,
    ) {
        let candidates = &mut analysis.candidates;
        if let Some(best) = candidates.first() {
            self.store_proof(position, best);
        }
        for candidate in candidates.iter() {
            self.store_proof_of_move(position, candidate);
        }

        let before = candidates.clone();
        for candidate in candidates.iter_mut() {
            if !is_proved(candidate.score)
                && let Some(proof) = self.stored_proof_of_move(position, candidate.mv)
                && is_fit_to_show(position, &proof)
            {
                *candidate = proof;
            }
        }
        if let Some(best) = proved_best
            && is_fit_to_show(position, best)
        {
            apply_proof_of_position(position, best, candidates);
        }

        if *candidates != before {
            candidates.sort_by_key(|candidate| -in_estimate_units(candidate.score));
            candidates.truncate(before.len());
        }
    }
}

/// An analysis of Reversi shows discs, so a proof of the winner alone would tell less than it does.
fn is_fit_to_show(position: &Position, proved: &Candidate) -> bool {
    let has_discs = proved
        .score
        .proof()
        .is_some_and(|proof| proof.discs.is_some());
    has_discs || !position.variant().counts_pieces()
}

fn apply_proof_of_position(position: &Position, best: &Candidate, candidates: &mut Vec<Candidate>) {
    let has_own_proof =
        |candidate: &Candidate| candidate.mv == best.mv && is_proved(candidate.score);
    if !candidates.iter().any(has_own_proof) {
        candidates.retain(|candidate| candidate.mv != best.mv);
        candidates.insert(0, best.clone());
    }

    // In a lost position every move loses, and none holds out longer than the best one.
    if is_proved_as(best.score, Value::Loss) && !position.variant().counts_pieces() {
        for candidate in candidates {
            if !is_proved(candidate.score) {
                candidate.score = best.score;
            }
        }
    }
}
