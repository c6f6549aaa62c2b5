//! The room that a move leaves each side in the play that follows: safe moves, and a small frontier.
//!
//! Most slips in Reversi have no one refutation. The player has a little less room for the next ten
//! moves.

use super::features;
use crate::coach::following_play::FollowingPlay;
use crate::coach::ideas::{Comparison, Measure, Tally};
use crate::coach::search::{CoachEngine, after_a_pass};
use crate::rules::{Move, Position, Side};

/// The leads in safe moves and in fewer frontier discs have to differ by this much together.
const LEAST_GAP: f64 = 2.0;

/// A count for the mover and one for the opponent, each a mean over the play that follows a move.
#[derive(Clone, Copy)]
struct Means {
    own: f64,
    other: f64,
}

impl Means {
    fn of(play: &FollowingPlay, side: Side, count: fn(&Position, Side) -> usize) -> Means {
        Means {
            own: play.mean_of_positions(|position| count(position, side)),
            other: play.mean_of_positions(|position| count(position, side.opponent())),
        }
    }

    fn lead(self) -> f64 {
        self.own - self.other
    }

    fn rounded(self) -> Tally {
        Tally {
            own: self.own.round() as usize,
            other: self.other.round() as usize,
        }
    }
}

/// The larger part of the room that the played move loses, if it loses enough to matter.
pub(super) fn lost_room(
    engine: &mut CoachEngine,
    position: &Position,
    played: Move,
    best: Move,
) -> Option<Comparison> {
    let side = position.turn();
    let after_played = FollowingPlay::after(engine, position, played)?;
    let after_best = FollowingPlay::after(engine, position, best)?;

    let played_moves = Means::of(&after_played, side, safe_moves);
    let best_moves = Means::of(&after_best, side, safe_moves);
    let played_frontier = Means::of(&after_played, side, frontier_discs);
    let best_frontier = Means::of(&after_best, side, frontier_discs);

    let lost_moves = best_moves.lead() - played_moves.lead();
    let added_frontier = played_frontier.lead() - best_frontier.lead();
    if lost_moves + added_frontier < LEAST_GAP {
        return None;
    }

    let moves = Comparison {
        measure: Measure::SafeMoves,
        played: played_moves.rounded(),
        best: best_moves.rounded(),
    };
    let frontier = Comparison {
        measure: Measure::FrontierDiscs,
        played: played_frontier.rounded(),
        best: best_frontier.rounded(),
    };

    // The figures are told as whole numbers, and those have to show the difference too.
    let shown_moves = moves.best.lead() - moves.played.lead();
    let shown_frontier = frontier.played.lead() - frontier.best.lead();
    if shown_moves.max(shown_frontier) <= 0 {
        return None;
    }
    Some(if shown_moves >= shown_frontier {
        moves
    } else {
        frontier
    })
}

/// How many safe moves the side has, whoever is to move.
fn safe_moves(position: &Position, side: Side) -> usize {
    if position.turn() == side {
        return features::safe_moves(position).len();
    }
    after_a_pass(position).map_or(0, |passed| features::safe_moves(&passed).len())
}

fn frontier_discs(position: &Position, side: Side) -> usize {
    let board = position.board();
    board
        .pieces()
        .filter(|&(disc, owner)| owner == side && board.is_on_frontier(disc))
        .count()
}
