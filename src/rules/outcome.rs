//! How a game ends on the board, and why a move is refused.

use serde::{Deserialize, Serialize};

use super::Side;

/// The end of a game, as the rules decide it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This side made a winning line.
    Line(Side),
    /// This side has more discs, and neither can move.
    MoreDiscs(Side),
    /// Black played a forbidden point, so White wins.
    Foul(Foul),
    /// Nobody won: no point is left to play, both sides passed, or the discs are even.
    Draw,
}

impl Outcome {
    /// Who won, unless it is a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Outcome::Line(side) | Outcome::MoreDiscs(side) => Some(side),
            Outcome::Foul(_) => Some(Side::Second),
            Outcome::Draw => None,
        }
    }
}

/// Why Renju forbids a point to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once.
    DoubleFour,
    /// Two open threes at once.
    DoubleThree,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The point is not on the board.
    #[error("the point is off the board")]
    OffBoard,
    /// There is a piece on the point.
    #[error("the point is taken")]
    Taken,
    /// A disc there would enclose nothing.
    #[error("the move flips nothing")]
    FlipsNothing,
    /// Renju forbids the point to Black.
    #[error("the point is forbidden to Black")]
    Forbidden(Foul),
    /// The side has to move.
    #[error("passing is not allowed here")]
    CannotPass,
}
