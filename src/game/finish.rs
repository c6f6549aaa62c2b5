//! How a game ends, on the board or off it.

use super::Notes;
use crate::rules::{Outcome, Position, Side};

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Resigned(Side),
    OutOfTime(Side),
    /// This side's engine failed or broke the rules in a match.
    Forfeited(Side),
    AgreedDraw,
    /// A record names this winner and gives no reason.
    Awarded(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Played(Outcome),
    Declared(Ending),
}

impl Finish {
    pub(super) fn of(position: &Position, notes: &Notes) -> Option<Finish> {
        position.outcome().map(Finish::Played).or(notes.ending.map(Finish::Declared))
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Finish::Played(outcome) => outcome.winner(),
            Finish::Declared(Ending::AgreedDraw) => None,
            Finish::Declared(Ending::Awarded(winner)) => Some(winner),
            Finish::Declared(
                Ending::Resigned(loser) | Ending::OutOfTime(loser) | Ending::Forfeited(loser),
            ) => Some(loser.opponent()),
        }
    }
}
