//! What a move or a position is worth: an estimate, or a result that has been proved.

use serde::{Deserialize, Serialize};

/// The result of a game with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// The same result, seen from the other side.
    pub fn flipped(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }
}

/// A result that holds against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Proof {
    pub value: Value,
    /// In a won or lost k-in-a-row game, the most plies that are left, counting the next move.
    /// A ply is one move by one side.
    pub plies: Option<u16>,
    /// In Reversi, the exact final disc difference, with the empty squares going to the winner.
    /// A proof of the winner alone has none.
    pub discs: Option<i16>,
}

impl Proof {
    /// The same proof, seen from the other side.
    fn flipped(self) -> Proof {
        Proof {
            value: self.value.flipped(),
            plies: self.plies,
            discs: self.discs.map(|discs| -discs),
        }
    }
}

/// What a move or a position is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Score {
    /// The engine's opinion. It is in hundredths of a disc in Reversi, and in the evaluation's own
    /// units in the k-in-a-row games.
    Estimate(i32),
    Proved(Proof),
}

impl Score {
    /// A k-in-a-row estimate beyond this means that the search saw a win or a loss, but skipped
    /// moves on the way and so has not proved it.
    pub const DECISIVE: i32 = 20_000;

    /// The proof, or `None` if the score is only an estimate.
    pub fn proof(self) -> Option<Proof> {
        match self {
            Score::Estimate(_) => None,
            Score::Proved(proof) => Some(proof),
        }
    }

    /// The same score, seen from the other side.
    pub fn flipped(self) -> Score {
        match self {
            Score::Estimate(estimate) => Score::Estimate(-estimate),
            Score::Proved(proof) => Score::Proved(proof.flipped()),
        }
    }
}
