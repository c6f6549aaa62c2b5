//! Judges a move against what a lesson or a built-in puzzle teaches.

use super::{Attempt, Challenge, Motif, OffTask, TryOutcome};
use crate::coach::{
    CoachEngine, Effort, Evaluation, ExplainedMove, Grade, Idea, Opening, OpeningHint, Spoilers,
};
use crate::game::score::Score;
use crate::game::{OpeningPosition, Step};
use crate::rules::{Move, Position};

/// An opening in k in a row is about even if its score is no further from 0 than this. The winning
/// chances are no guide, since they are fitted to players who throw such leads away.
const EVEN_SCORE: i32 = 130;
/// A turn under an opening rule is about even if it leaves the player this winning chance, once the
/// opponent has chosen the better colour.
const EVEN_TURN_CHANCE: f64 = 0.45;

/// A move that loses this many discs is clearly worse than the best.
const CLEARLY_WORSE_DISCS: f64 = 3.0;

impl Challenge {
    /// Accepts a move that fits the motif, which is the kind of move that a lesson asks for. Any
    /// other is compared with `example`, a move that does fit.
    pub(super) fn try_motif(
        &self,
        engine: &mut CoachEngine,
        mv: Move,
        motif: Motif,
        example: Move,
    ) -> Option<Attempt> {
        let position = &self.position;
        let moves = engine.analyse_pair(position, example, mv, Effort::QUICK)?;
        if mv.point().is_some_and(|point| motif.fits(position, point)) {
            return Some(Attempt::compared(TryOutcome::Right, moves));
        }

        // Only a serious fault makes the move wrong. Naming a lesser one would lead the learner
        // away from what the lesson is about.
        let assessment = moves.assessment(position);
        let is_sound = Grade::of(position, mv, &assessment).is_sound();
        let fault = ExplainedMove::criticise(engine, position, mv, &assessment, Spoilers::Withheld);
        let outcome = if !is_sound && fault.idea().is_some_and(Idea::is_serious) {
            TryOutcome::Wrong
        } else {
            TryOutcome::OffTask(OffTask::of_motif(motif, position, mv.point()?))
        };
        Some(Attempt::compared(outcome, moves))
    }

    /// Accepts only the moves that are taught. Any other is compared with the first of them.
    pub(super) fn try_for_taught(
        &self,
        engine: &mut CoachEngine,
        mv: Move,
        taught: &[Move],
    ) -> Option<Attempt> {
        let position = &self.position;
        if taught.contains(&mv) {
            let moves = engine.analyse_pair(position, mv, mv, Effort::GLANCE)?;
            return Some(Attempt::compared(TryOutcome::Right, moves));
        }

        let mut moves = engine.analyse_pair(position, *taught.first()?, mv, Effort::CAREFUL)?;
        if !position.variant().counts_pieces()
            && let Some(proof) = engine.known_proof_of_move(position, mv)
        {
            moves.played = proof;
        }
        let outcome = if is_clearly_worse(position, moves.played.score, moves.best.score) {
            TryOutcome::Wrong
        } else {
            TryOutcome::OffTask(OffTask::Playable)
        };
        Some(Attempt::compared(outcome, moves))
    }

    /// Accepts the answer of a puzzle, and any move that is about as good.
    pub(super) fn try_to_match(
        &self,
        engine: &mut CoachEngine,
        mv: Move,
        answer: Move,
    ) -> Option<Attempt> {
        let mut attempt = self.try_for_taught(engine, mv, &[answer])?;
        if attempt.outcome == TryOutcome::OffTask(OffTask::Playable) {
            attempt.outcome = TryOutcome::Right;
        }
        Some(attempt)
    }

    pub(super) fn try_for_opening(&self, mv: Move, name: &str) -> Attempt {
        let after = self.position.after(mv).ok();
        let opening = after.as_ref().and_then(Opening::at);
        if opening.is_some_and(|opening| opening.english == name) {
            return Attempt::without_search(mv, TryOutcome::Right);
        }
        Attempt::without_search(mv, TryOutcome::OffTask(OffTask::OtherOpening(opening)))
    }

    pub(super) fn try_to_even(
        &self,
        engine: &mut CoachEngine,
        mv: Move,
        examples: &[Move],
    ) -> Option<Attempt> {
        let position = &self.position;
        let tried = engine.analyse_pair(position, mv, mv, Effort::HINT)?.played;
        let chance = Evaluation::of(position, tried.score).chance;

        let outcome = if examples.contains(&mv) || is_even(tried.score) {
            TryOutcome::Right
        } else if chance > 0.5 {
            TryOutcome::OffTask(OffTask::Favours(position.turn()))
        } else {
            TryOutcome::OffTask(OffTask::Favours(position.turn().opponent()))
        };
        Some(Attempt::new(outcome, tried))
    }

    /// Judges a stone by the whole turn that it begins. Under Soosõrv the same player goes on to
    /// name the number of offers, which can even out a stone that would be too weak for one offer.
    pub(super) fn try_even_turn(
        &self,
        engine: &mut CoachEngine,
        mv: Move,
        situation: &OpeningPosition,
    ) -> Option<Attempt> {
        let after = situation.after(&[Step::Move(mv)]).ok()?;
        let rest_of_turn = OpeningHint::find(&after, &engine.stop);
        let tried = engine
            .analyse_pair(&self.position, mv, mv, Effort::HINT)?
            .played;

        let mover = self.position.turn();
        let outcome = if rest_of_turn.worth.chance >= EVEN_TURN_CHANCE {
            TryOutcome::Right
        } else if Evaluation::of(&self.position, tried.score).chance > 0.5 {
            TryOutcome::OffTask(OffTask::Favours(mover))
        } else {
            TryOutcome::OffTask(OffTask::Favours(mover.opponent()))
        };
        Some(Attempt::new(outcome, tried))
    }
}

pub(in crate::learn) fn is_even(score: Score) -> bool {
    matches!(score, Score::Estimate(estimate) if estimate.abs() <= EVEN_SCORE)
}

/// Whether a move with this score is so much worse than the best that a teacher would correct it.
pub(in crate::learn) fn is_clearly_worse(position: &Position, score: Score, best: Score) -> bool {
    let worth = Evaluation::of(position, score);
    let best = Evaluation::of(position, best);
    if let (Some(proof), Some(best_proof)) = (worth.proof(), best.proof())
        && proof.value < best_proof.value
    {
        return true;
    }

    match best.discs_more_than(worth) {
        Some(discs) if position.variant().counts_pieces() => discs >= CLEARLY_WORSE_DISCS,
        _ => !Grade::of_loss(best.chance - worth.chance).is_sound(),
    }
}
