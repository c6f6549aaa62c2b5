//! A finished review as the cache keeps it, so that a second look takes no search.

use serde::{Deserialize, Serialize};

use super::{Review, ReviewUpdate};
use crate::coach::chances::Evaluation;
use crate::coach::explained_move::ExplainedMove;
use crate::coach::opening_hint::{OpeningHint, WeighedChoice};
use crate::coach::search::CoachEngine;
use crate::game::{Assessment, OpeningRule, Step};
use crate::rules::{Move, Position};

/// All that a review depends on, besides the coach itself.
#[derive(Hash)]
struct ReviewedGame<'a> {
    moves: Vec<ReviewedMove<'a>>,
    rule: Option<OpeningRule>,
    choices: Vec<&'a [Step]>,
}

#[derive(Hash)]
struct ReviewedMove<'a> {
    position: &'a Position,
    mv: Move,
    is_given: bool,
}

#[derive(Serialize, Deserialize)]
struct CachedReview {
    turns: Vec<CachedTurn>,
    choices: Vec<CachedChoice>,
    /// For each position of the game, whether the store had a proof of it when the review was made.
    stored_proofs: Vec<bool>,
}

#[derive(Serialize, Deserialize)]
struct CachedTurn {
    assessment: Assessment,
    explained: ExplainedMove,
}

#[derive(Serialize, Deserialize)]
struct CachedChoice {
    best_steps: Vec<Step>,
    best_worth: Evaluation,
    taken_worth: Evaluation,
}

impl Review {
    /// Sends the whole review from the cache, and returns whether it was there. It is not used once
    /// another of the game's positions has been proved, as by an analysis.
    pub(super) fn send_from_cache(
        &self,
        engine: &CoachEngine,
        send: &mut dyn FnMut(ReviewUpdate),
    ) -> bool {
        let files = engine.cache.reviews.as_ref();
        let Some(cached) = files.and_then(|files| files.get::<CachedReview>(&self.game())) else {
            return false;
        };
        for (now, then) in self
            .stored_proofs(engine)
            .into_iter()
            .zip(cached.stored_proofs)
        {
            if now && !then {
                return false;
            }
        }

        for (decision, choice) in self.decisions.iter().zip(cached.choices) {
            let best = OpeningHint {
                situation: decision.situation.clone(),
                steps: choice.best_steps,
                worth: choice.best_worth,
            };
            let taken = choice.taken_worth;
            send(ReviewUpdate::Weighed(WeighedChoice { best, taken }));
        }
        for (turn, found) in self.turns.iter().zip(&cached.turns) {
            send(ReviewUpdate::Assessed(turn.node, found.assessment.clone()));
        }
        for (turn, found) in self.turns.iter().zip(cached.turns) {
            send(ReviewUpdate::Explained(
                turn.node,
                Box::new(found.explained),
            ));
        }
        true
    }

    pub(super) fn save_to_cache(&self, engine: &CoachEngine) {
        if let Some(files) = &engine.cache.reviews
            && let Some(cached) = self.as_cached(engine)
        {
            files.put(&self.game(), &cached);
        }
    }

    /// Returns `None` unless the review is complete.
    fn as_cached(&self, engine: &CoachEngine) -> Option<CachedReview> {
        let mut turns = Vec::new();
        for turn in &self.turns {
            turns.push(CachedTurn {
                assessment: turn.engine_assessment.clone()?,
                explained: turn.explained.clone()?,
            });
        }

        let mut choices = Vec::new();
        for decision in &self.decisions {
            let weighed = decision.weighed.as_ref()?;
            choices.push(CachedChoice {
                best_steps: weighed.best.steps.clone(),
                best_worth: weighed.best.worth,
                taken_worth: weighed.taken,
            });
        }

        Some(CachedReview {
            turns,
            choices,
            stored_proofs: self.stored_proofs(engine),
        })
    }

    fn game(&self) -> ReviewedGame<'_> {
        let mut moves = Vec::new();
        for turn in &self.turns {
            moves.push(ReviewedMove {
                position: &turn.position,
                mv: turn.mv,
                is_given: turn.is_given,
            });
        }

        let first_decision = self.decisions.first();
        ReviewedGame {
            moves,
            rule: first_decision.and_then(|decision| decision.situation.state.rule),
            choices: self
                .decisions
                .iter()
                .map(|decision| &decision.taken[..])
                .collect(),
        }
    }

    /// Whether the store has a proof of the position before each move, and then of the last one.
    fn stored_proofs(&self, engine: &CoachEngine) -> Vec<bool> {
        let mut are_stored = Vec::new();
        for turn in &self.turns {
            are_stored.push(engine.stored_proof(&turn.position).is_some());
        }
        if let Some(last) = self.turns.last() {
            let proof = engine.stored_proof_of_move(&last.position, last.mv);
            are_stored.push(proof.is_some());
        }
        are_stored
    }
}
