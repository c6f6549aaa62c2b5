//! The coach: reasons for moves, reviews of games, lessons, puzzles, and the player's progress.

pub(crate) mod assess;
pub(crate) mod challenge;
pub(crate) mod chances;
mod counsel;
mod daily;
mod drill;
mod lessons;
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
pub(crate) use counsel::Counsel;
pub(crate) use daily::Day;
pub(crate) use drill::{Drill, Next};
pub(crate) use lessons::{Lesson, LessonStep, Motif, Term, Words};
pub(crate) use openings::{Opening, Openings};
pub(crate) use progress::{Deck, Entry, LevelResult, Moment, Progress};
pub(crate) use puzzle::{Grade, Puzzle, PuzzleId};
pub(crate) use rating::{Rating, level_rating};
pub(crate) use reasons::{
    Advice, Attack, Comment, Danger, Fact, Marks, Reason, Spoilers, Threat, Warning,
};
pub(crate) use review::{Decision, Mistake, Review, Takeaway, Turn};
pub(crate) use task::{Answer, Bound, Breadth, Task};
pub(crate) use verdict::{Loss, Verdict};
