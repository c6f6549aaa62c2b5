//! The coach: reasons for moves, reviews of games, puzzles, and the player's progress.

pub(crate) mod assess;
pub(crate) mod challenge;
pub(crate) mod chances;
mod openings;
mod progress;
mod puzzle;
mod rating;
mod reasons;
mod review;
mod task;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use assess::result_for;
pub(crate) use challenge::{Aim, Challenge, Mark, Ruling};
pub(crate) use chances::Worth;
pub(crate) use openings::Opening;
pub(crate) use progress::{Deck, Entry, LevelResult, Moment, Progress};
pub(crate) use puzzle::{Grade, Puzzle, PuzzleId};
pub(crate) use rating::{Rating, level_rating};
pub(crate) use reasons::{Attack, Comment, Danger, Fact, Marks, Reason, Warning};
pub(crate) use review::{Mistake, Review, Turn};
pub(crate) use task::{Answer, Task};
pub(crate) use verdict::Verdict;
