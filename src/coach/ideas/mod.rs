//! What the coach can say in a reason or a warning, and the evidence that shows it.
//!
//! Each family of games finds these ideas on its boards, and `text` puts them into words.

mod evidence;
mod id;
mod idea;
mod json;
mod reason;
mod tactic;
mod warning;

pub(crate) use evidence::{
    Comparison, CountedMove, Counts, Crossing, EndingWay, LostRow, Measure, Row, Rows, Squares,
    Tally,
};
pub(crate) use id::IdeaId;
pub(crate) use idea::Idea;
pub(crate) use reason::{Marks, Reason, Spoilers};
pub(crate) use tactic::{Attack, CaughtFoul, CornerWay, Tactic, Threat};
pub(crate) use warning::{Danger, Warning};
