//! Judges a move that is tried in a puzzle, in a lesson or in place of a mistake.

mod judged_try;
mod motif;
mod taught;

pub(crate) use judged_try::{JudgedTry, OffTask, TryOutcome};
pub(crate) use motif::Motif;
#[cfg(any(test, feature = "internals"))]
pub(super) use taught::{is_clearly_worse, is_even};

use crate::coach::{
    BestAndPlayed, CoachEngine, Effort, Evaluation, ExplainedMove, Grade, Spoilers, is_proved,
    is_proved_as, likely_result, move_that_avoids_loss,
};
use crate::engine::Candidate;
use crate::game::score::{Score, Value};
use crate::game::{Assessment, OpeningPosition};
use crate::rules::{Move, Position};

/// A move without a proof, but with at least this chance, may well win too.
const PROMISING_CHANCE: f64 = 0.85;

/// What a move has to achieve.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Aim {
    /// The move must keep this proved result, however long it then takes.
    Result(Value),
    /// The move must be as good as the best one, which the move `played` in the game was not.
    Improve {
        played: Move,
        assessment: Assessment,
    },
    /// The move must leave the opponent no win that can be proved.
    Survive,
    /// The move must be as good as the best one. If a record names a solution, that is right too,
    /// unless it is proved to lose a game that was not lost.
    Best(Option<Move>),
    /// The move must be of this kind. The given move is an example.
    Motif(Motif, Move),
    /// The move must be one of these, which are known to be clearly the best.
    Taught(Vec<Move>),
    /// The move must be about as good as this one, which is known to be the best.
    AsGoodAs(Move),
    /// The point must be one that Renju forbids, so every move that can be played is wrong.
    Foul,
    /// The move must lead to the opening of this English name.
    Opening(String),
    /// The move must leave the game about even, as these do.
    Even(Vec<Move>),
    /// The stone must let the rest of the player's turn, under this opening rule, leave the game
    /// about even.
    EvenTurn(Box<OpeningPosition>),
}

/// A position in which the player has to find a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub position: Position,
    pub aim: Aim,
}

/// What the engine found out about a move that was tried.
struct Attempt {
    outcome: TryOutcome,
    tried: Candidate,
    /// The move that a wrong one is compared with, to explain what is wrong.
    best: Option<Candidate>,
}

impl Attempt {
    fn new(outcome: TryOutcome, tried: Candidate) -> Attempt {
        Attempt {
            outcome,
            tried,
            best: None,
        }
    }

    /// An attempt whose outcome does not depend on what the move is worth.
    fn without_search(mv: Move, outcome: TryOutcome) -> Attempt {
        let tried = Candidate {
            mv,
            score: Score::Estimate(0),
            line: vec![mv],
        };
        Attempt::new(outcome, tried)
    }

    fn compared(outcome: TryOutcome, moves: BestAndPlayed) -> Attempt {
        Attempt {
            outcome,
            tried: moves.played,
            best: Some(moves.best),
        }
    }
}

impl Challenge {
    /// Judges a legal move. Returns `None` if the engine was stopped first.
    pub fn judge(&self, engine: &mut CoachEngine, mv: Move) -> Option<JudgedTry> {
        let attempt = self.attempt(engine, mv)?;
        Some(self.explain(engine, mv, attempt))
    }

    /// The try's outcome, without the search for its reason.
    #[cfg(any(test, feature = "internals"))]
    pub(super) fn outcome(&self, engine: &mut CoachEngine, mv: Move) -> Option<TryOutcome> {
        Some(self.attempt(engine, mv)?.outcome)
    }

    fn attempt(&self, engine: &mut CoachEngine, mv: Move) -> Option<Attempt> {
        Some(match &self.aim {
            Aim::Result(result) => self.try_for_result(engine, mv, *result)?,
            Aim::Improve { played, assessment } => {
                self.try_to_improve(engine, mv, *played, assessment)?
            }
            Aim::Survive => self.try_to_survive(engine, mv),
            Aim::Best(solution) => self.try_for_best(engine, mv, *solution)?,
            Aim::Motif(motif, example) => self.try_motif(engine, mv, *motif, *example)?,
            Aim::Taught(moves) => self.try_for_taught(engine, mv, moves)?,
            Aim::AsGoodAs(answer) => self.try_to_match(engine, mv, *answer)?,
            Aim::EvenTurn(situation) => self.try_even_turn(engine, mv, situation)?,
            Aim::Foul => Attempt::without_search(mv, TryOutcome::OffTask(OffTask::NoFoul)),
            Aim::Opening(name) => self.try_for_opening(mv, name),
            Aim::Even(examples) => self.try_to_even(engine, mv, examples)?,
        })
    }

    /// Gives the fault of a wrong move without giving the answer away, and the merit of any other.
    fn explain(&self, engine: &mut CoachEngine, mv: Move, attempt: Attempt) -> JudgedTry {
        let Attempt {
            outcome,
            tried,
            best,
        } = attempt;

        let explained = if outcome == TryOutcome::Wrong {
            let best = best.unwrap_or_else(|| tried.clone());
            let assessment = BestAndPlayed {
                best,
                played: tried,
            }
            .assessment(&self.position);
            ExplainedMove::criticise(engine, &self.position, mv, &assessment, Spoilers::Withheld)
        } else {
            ExplainedMove::of_sound_move(engine, &self.position, &tried)
        };
        JudgedTry { outcome, explained }
    }

    /// Judges whether the move keeps this result. For a wrong move it also finds the best one, to
    /// explain the fault by.
    fn try_for_result(&self, engine: &mut CoachEngine, mv: Move, result: Value) -> Option<Attempt> {
        let mut attempt = self.prove_result(engine, mv, result)?;
        if attempt.outcome == TryOutcome::Wrong {
            attempt.best = Some(engine.solve_with_known_proof(&self.position));
        }
        Some(attempt)
    }

    /// Tries to prove that the move achieves at least this result. A win also counts once all the
    /// best defences are refuted.
    fn prove_result(&self, engine: &mut CoachEngine, mv: Move, result: Value) -> Option<Attempt> {
        let position = &self.position;
        let mut tried = match engine.known_proof_of_move(position, mv) {
            Some(proof) => proof,
            None if position.variant().counts_pieces() => {
                engine.solve_move(position, mv, Effort::DEEP)
            }
            None => engine.value_against_best_defence(position, mv)?,
        };
        if self.is_promising(tried.score, result) {
            tried = engine.solve_move(position, mv, Effort::PROOF);
        }

        let outcome = if likely_result(tried.score).is_some_and(|reached| reached >= result) {
            TryOutcome::Right
        } else if self.is_promising(tried.score, result) {
            TryOutcome::Unproved
        } else {
            TryOutcome::Wrong
        };
        Some(Attempt::new(outcome, tried))
    }

    /// Whether the score is only an estimate, and a longer search might yet prove the result.
    fn is_promising(&self, score: Score, result: Value) -> bool {
        if likely_result(score).is_some() {
            return false;
        }
        result == Value::Draw || Evaluation::of(&self.position, score).chance >= PROMISING_CHANCE
    }

    /// Accepts any sound move other than `mistake`, the move that was played in the game. One that
    /// mends the mistake but falls short of the best is playable.
    fn try_to_improve(
        &self,
        engine: &mut CoachEngine,
        mv: Move,
        mistake: Move,
        reviewed: &Assessment,
    ) -> Option<Attempt> {
        let position = &self.position;
        let assessment = engine.assess(position, mv)?;
        let grade = Grade::of(position, mv, &assessment);
        let outcome = if mv == mistake {
            TryOutcome::Wrong
        } else if grade.is_sound() || mv == reviewed.best {
            TryOutcome::Right
        } else if self.mends_mistake(grade, mistake, reviewed)
            && !engine.is_proved_to_lose(position, mv)
        {
            TryOutcome::OffTask(OffTask::Playable)
        } else {
            TryOutcome::Wrong
        };
        Some(Attempt::compared(
            outcome,
            BestAndPlayed::of(mv, &assessment),
        ))
    }

    /// Whether a move with this grade avoids most of the harm that the reviewed mistake did.
    fn mends_mistake(&self, grade: Grade, mistake: Move, reviewed: &Assessment) -> bool {
        // Where the mistake lost by force, the task is to stay in the game, and an estimate of how
        // well a defence does that matters less.
        let is_about_defence =
            is_proved_as(reviewed.played_score, Value::Loss) && !is_proved(reviewed.best_score);
        let worst_allowed = if is_about_defence {
            Grade::Mistake
        } else {
            Grade::Inaccuracy
        };
        grade <= worst_allowed && grade < Grade::of(&self.position, mistake, reviewed)
    }

    /// Accepts any move that the solver cannot prove to lose.
    fn try_to_survive(&self, engine: &mut CoachEngine, mv: Move) -> Attempt {
        let tried = engine.solve_move_with_known_proof(&self.position, mv);
        if !is_proved_as(tried.score, Value::Loss) {
            return Attempt::new(TryOutcome::Right, tried);
        }
        Attempt {
            outcome: TryOutcome::Wrong,
            tried,
            best: engine.best_move(&self.position, Effort::QUICK),
        }
    }

    /// Accepts the record's `solution` unless it throws the game away, and any move that is as good
    /// as the engine's best.
    fn try_for_best(
        &self,
        engine: &mut CoachEngine,
        mv: Move,
        solution: Option<Move>,
    ) -> Option<Attempt> {
        if solution == Some(mv) {
            let played = engine.solve_move_with_known_proof(&self.position, mv);
            let attempt = match move_that_avoids_loss(engine, &self.position, &played) {
                Some(best) => Attempt::compared(TryOutcome::Wrong, BestAndPlayed { best, played }),
                None => Attempt::new(TryOutcome::Right, played),
            };
            return Some(attempt);
        }

        // If a win or a draw is proved and no discs are counted, any move that keeps it will do.
        let best = engine.solve_with_known_proof(&self.position);
        if let Some(proof) = best.score.proof()
            && proof.value > Value::Loss
            && proof.discs.is_none()
        {
            let mut attempt = self.prove_result(engine, mv, proof.value)?;
            attempt.best = Some(best);
            return Some(attempt);
        }

        self.try_to_match_best_score(engine, mv)
    }

    /// Accepts a sound move or, if the best score is proved, only one that is judged best.
    fn try_to_match_best_score(&self, engine: &mut CoachEngine, mv: Move) -> Option<Attempt> {
        let assessment = engine.assess(&self.position, mv)?;

        // A proved score has to be matched exactly: a Reversi problem asks for the last disc, and
        // not just for the result.
        let grade = Grade::of(&self.position, mv, &assessment);
        let is_right = if is_proved(assessment.best_score) {
            grade == Grade::Best
        } else {
            grade.is_sound()
        };
        let outcome = if is_right {
            TryOutcome::Right
        } else {
            TryOutcome::Wrong
        };

        Some(Attempt::compared(
            outcome,
            BestAndPlayed::of(mv, &assessment),
        ))
    }
}
