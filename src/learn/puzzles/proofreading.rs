//! Checks a built-in puzzle as a player would meet it. The generator runs this on each new puzzle,
//! and the tests on a sample.

use super::{Puzzle, PuzzleGoal};
use crate::coach::{CoachEngine, Effort, result_for};
use crate::learn::{Challenge, TryOutcome};

impl Puzzle {
    /// Checks that the coach refuses the tempting move and accepts the answer. A puzzle that is
    /// played out is then played to its end, with the solver's moves against the computer's
    /// defence.
    pub fn proofread(&self, engine: &mut CoachEngine) -> Result<(), &'static str> {
        let key = self.key.ok_or("it has no answer")?;
        let mut challenge = Challenge {
            position: self.position.clone(),
            aim: self.aim(),
        };
        if let Some(tempting_move) = key.tempting_move
            && challenge.outcome(engine, tempting_move) != Some(TryOutcome::Wrong)
        {
            return Err("the tempting move is not refused");
        }

        if !self.is_played_out() {
            if engine.is_proved_to_lose(&self.position, key.answer) {
                return Err("the answer loses too");
            }
            return Ok(());
        }

        let mut mv = key.answer;
        loop {
            let judged = challenge
                .judge(engine, mv)
                .ok_or("the engine was stopped")?;
            if judged.outcome != TryOutcome::Right {
                return Err("a move of the solution is refused");
            }

            let position = &mut challenge.position;
            position.play(mv).map_err(|_| "a move is illegal")?;
            if position.outcome().is_none() {
                let known = judged.explained.sequel().first().copied();
                let defence = known.unwrap_or_else(|| engine.solve(position, Effort::QUICK).mv);
                position.play(defence).map_err(|_| "a defence is illegal")?;
            }

            if let Some(outcome) = position.outcome() {
                let result = result_for(self.position.turn(), outcome.winner());
                return match self.goal {
                    PuzzleGoal::Result(goal) if goal != result => Err("the goal is not reached"),
                    _ => Ok(()),
                };
            }
            mv = engine.solve(position, Effort::DEEP).mv;
        }
    }
}
