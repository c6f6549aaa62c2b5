//! Small questions about scores and results that the whole coach asks.

use crate::game::score::{Proof, Score, Value};
use crate::rules::Side;

pub(crate) fn is_proved(score: Score) -> bool {
    score.proof().is_some()
}

/// Whether the score is a proof of exactly this result.
pub(crate) fn is_proved_as(score: Score, result: Value) -> bool {
    score.proof().is_some_and(|proof| proof.value == result)
}

/// The win or the loss that a k-in-a-row score stands for, whether it is proved or only seen.
pub(crate) fn likely_result(score: Score) -> Option<Value> {
    match score {
        Score::Proved(proof) => Some(proof.value),
        Score::Estimate(estimate) if estimate > Score::DECISIVE => Some(Value::Win),
        Score::Estimate(estimate) if estimate < -Score::DECISIVE => Some(Value::Loss),
        Score::Estimate(_) => None,
    }
}

/// A score as a number on the scale of its game's estimates, so that proofs sort among those.
pub(super) fn in_estimate_units(score: Score) -> i32 {
    const PROVED_WIN: i32 = 2 * Score::DECISIVE;

    let proof = match score {
        Score::Estimate(estimate) => return estimate,
        Score::Proved(proof) => proof,
    };
    let plies = i32::from(proof.plies.unwrap_or(u8::MAX.into()));
    match (proof.discs, proof.value) {
        (Some(discs), _) => 100 * i32::from(discs),
        (None, Value::Win) => PROVED_WIN - plies,
        (None, Value::Draw) => 0,
        (None, Value::Loss) => plies - PROVED_WIN,
    }
}

/// The most plies that are left of the game, if the score is a proof that tells.
pub(super) fn plies_to_end(score: Score) -> Option<u16> {
    score.proof()?.plies
}

/// Whether both scores are proved wins of a known length, and the first is the shorter.
pub(super) fn is_quicker_win(one: Score, other: Score) -> bool {
    match (plies_to_win(one), plies_to_win(other)) {
        (Some(one), Some(other)) => one < other,
        _ => false,
    }
}

fn plies_to_win(score: Score) -> Option<u16> {
    let win = score.proof().filter(|proof| proof.value == Value::Win)?;
    win.plies
}

/// The score of a move, given the opponent's score in the position after it.
pub(super) fn a_move_earlier(score: Score) -> Score {
    match score.flipped() {
        Score::Proved(proof) => Score::Proved(Proof {
            plies: proof.plies.map(|plies| plies.saturating_add(1)),
            ..proof
        }),
        estimate => estimate,
    }
}

/// The opponent's score in the position after a move, given the score of that move.
pub(super) fn a_move_later(score: Score) -> Score {
    match score.flipped() {
        Score::Proved(proof) => Score::Proved(Proof {
            plies: proof.plies.map(|plies| plies.saturating_sub(1)),
            ..proof
        }),
        estimate => estimate,
    }
}

/// The result of a game for one side, given who won.
pub(crate) fn result_for(side: Side, winner: Option<Side>) -> Value {
    match winner {
        None => Value::Draw,
        Some(winner) if winner == side => Value::Win,
        Some(_) => Value::Loss,
    }
}

/// The points that a result earns in a match.
pub(crate) const fn points(result: Value) -> f64 {
    match result {
        Value::Loss => 0.0,
        Value::Draw => 0.5,
        Value::Win => 1.0,
    }
}
