//! The coach says why a move is good or bad: in a hint, in a coached game and in a review.
//!
//! It has three nouns. An [`Idea`] is what happens, such as a fork that is allowed. A
//! [`ideas::Reason`] is an idea with its evidence on the board. A [`Grade`] is how good a move is,
//! and a slip is a move whose grade is an inaccuracy or worse.
//!
//! Each game's numbers and files are in [`games`]. Each family of games implements
//! [`family::Family`] in a folder of its own: `line` for k in a row, and `reversi`.

mod analysis;
mod assess;
mod audience;
mod cache;
mod chances;
mod curve;
mod defence;
mod explain;
mod explained_move;
mod families;
mod family;
mod following_play;
mod games;
mod grade;
mod hint;
mod ideas;
mod line;
mod opening_hint;
mod opening_lines;
mod openings;
mod proving;
mod reversi;
mod review;
mod scores;
mod search;
#[cfg(any(test, feature = "internals"))]
mod swap_check;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use assess::{BestAndPlayed, move_that_avoids_loss};
pub(crate) use audience::Audience;
pub(crate) use cache::CoachCache;
pub(crate) use chances::Evaluation;
pub(crate) use explained_move::ExplainedMove;
pub(crate) use games::PerGameCache;
pub(crate) use grade::Grade;
pub(crate) use hint::Hint;
pub(crate) use ideas::{
    Attack, CaughtFoul, Comparison, CornerWay, CountedMove, Counts, Crossing, Danger, EndingWay,
    Idea, IdeaId, LostRow, Marks, Measure, Row, Rows, Spoilers, Squares, Tactic, Tally, Threat,
    Warning,
};
pub(crate) use opening_hint::OpeningHint;
pub(crate) use opening_lines::Prospects;
pub(crate) use openings::{Opening, PassedOpenings};
pub(crate) use review::{
    GamePhase, Mistake, OpeningDecision, Review, ReviewLabel, ReviewUpdate, Turn,
};
pub(crate) use scores::{is_proved, is_proved_as, likely_result, points, result_for};
pub(crate) use search::{CoachEngine, Effort, usual_analysis_breadth};
#[cfg(any(test, feature = "internals"))]
pub(crate) use swap_check::SwapCount;

// `coach-tools` also needs these, to make the puzzles and fit the curves.
#[cfg(feature = "internals")]
pub(crate) use {
    chances::curve_inputs,
    curve::{Curve, CurveInputs},
    games::GameProfile,
    search::is_solvable,
};
