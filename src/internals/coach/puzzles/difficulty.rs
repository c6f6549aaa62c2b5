//! Rates a puzzle by which levels solve it, and finds the wrong move that tempts them.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::coach::{CoachEngine, Effort};
use crate::engine::{Limits, Rng, Searcher};
use crate::game::level::Level;
use crate::learn::{PositionId, Puzzle, PuzzleGoal, expected_points, level_rating};
use crate::rules::{Move, Position};

/// The levels that play like people. Each tries a puzzle this many times.
const LEVELS: RangeInclusive<u8> = 2..=9;
const TRIES: usize = 3;
/// A rating lies no further than this below the lowest of those levels, or above the highest.
const MARGIN: u16 = 200;
const LOWEST_RATING: u16 = 100;

pub(super) struct Difficulty {
    pub rating: u16,
    /// The wrong first move that was played most, with the stronger levels counting for more.
    pub tempting_move: Option<Move>,
}

pub(super) fn measure(
    engine: &mut CoachEngine,
    puzzle: &Puzzle,
    answer: Move,
    rng: &mut Rng,
) -> Difficulty {
    let mut exam = Exam {
        engine,
        puzzle,
        answer,
        replies: HashMap::new(),
    };
    let mut ratings = Vec::new();
    let mut solved = 0;
    let mut wrong_moves = Vec::new();

    for level in LEVELS.filter_map(Level::new) {
        for _ in 0..TRIES {
            ratings.push(level_rating(puzzle.kind(), level));
            match exam.try_at(level, rng) {
                Outcome::Solved => solved += 1,
                Outcome::FailedAtOnce(mv) => wrong_moves.extend(vec![mv; level.get().into()]),
                Outcome::FailedLater => {}
            }
        }
    }

    let votes = |mv: &Move| wrong_moves.iter().filter(|&other| other == mv).count();
    Difficulty {
        rating: rating_for(&ratings, solved),
        tempting_move: wrong_moves.iter().copied().max_by_key(votes),
    }
}

/// The rating of a puzzle against which players of these ratings, the lowest first, are expected to
/// score so many points.
fn rating_for(ratings: &[u16], solved: u32) -> u16 {
    let lowest = ratings[0].saturating_sub(MARGIN).max(LOWEST_RATING);
    let highest = ratings[ratings.len() - 1] + MARGIN;
    let expected = |puzzle: u16| -> f64 {
        let leads = ratings
            .iter()
            .map(|&own| f64::from(own) - f64::from(puzzle));
        leads.map(expected_points).sum()
    };

    let mut candidates = (lowest..highest).step_by(10);
    candidates
        .find(|&puzzle| expected(puzzle) <= f64::from(solved))
        .unwrap_or(highest)
}

enum Outcome {
    Solved,
    FailedAtOnce(Move),
    FailedLater,
}

/// What a move of a level leads to.
#[derive(Clone, Copy)]
enum Reply {
    Wrong,
    /// It is right, and the puzzle is over.
    Finished,
    Defence(Move),
}

struct Exam<'a> {
    engine: &'a mut CoachEngine,
    puzzle: &'a Puzzle,
    answer: Move,
    /// The levels often play alike, so each move is judged once.
    replies: HashMap<(Vec<String>, Move), Reply>,
}

impl Exam<'_> {
    fn try_at(&mut self, level: Level, rng: &mut Rng) -> Outcome {
        let mut position = self.puzzle.position.clone();
        loop {
            let limits = Limits::default();
            let mv = self
                .engine
                .searcher
                .choose(&position, level, &limits, rng)
                .mv;
            let defence = match self.reply_to(&position, mv) {
                Reply::Wrong if position == self.puzzle.position => {
                    return Outcome::FailedAtOnce(mv);
                }
                Reply::Wrong => return Outcome::FailedLater,
                Reply::Finished => return Outcome::Solved,
                Reply::Defence(defence) => defence,
            };

            let next = position.after(mv).and_then(|after| after.after(defence));
            match next {
                Ok(next) if next.outcome().is_none() => position = next,
                _ => return Outcome::Solved,
            }
        }
    }

    fn reply_to(&mut self, position: &Position, mv: Move) -> Reply {
        let key = (position.board().rows(), mv);
        if let Some(&reply) = self.replies.get(&key) {
            return reply;
        }
        let reply = self.judge(position, mv);
        self.replies.insert(key, reply);
        reply
    }

    fn judge(&mut self, position: &Position, mv: Move) -> Reply {
        let is_answer = mv == self.answer && PositionId::of(position) == self.puzzle.id;
        if !self.puzzle.is_played_out() {
            return if is_answer {
                Reply::Finished
            } else {
                Reply::Wrong
            };
        }

        let effort = if is_answer {
            Effort::CAREFUL
        } else {
            Effort::MINIMAL
        };
        let tried = self.engine.solve_move(position, mv, effort);
        let is_right = match self.puzzle.goal {
            PuzzleGoal::Result(goal) => {
                tried.score.proof().is_some_and(|proof| proof.value >= goal)
            }
            _ => tried.score == self.engine.solve(position, effort).score,
        };

        match tried.line.get(1) {
            _ if !is_right => Reply::Wrong,
            Some(&defence) => Reply::Defence(defence),
            None => Reply::Finished,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_that_the_upper_half_solves_is_rated_between_the_halves() {
        let ratings = [800, 1000, 1200, 1400];
        assert!((1090..=1110).contains(&rating_for(&ratings, 2)));
        assert_eq!(rating_for(&ratings, 4), 600);
        assert_eq!(rating_for(&ratings, 0), 1600);
    }
}
