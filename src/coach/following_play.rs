//! The likely play after a move, as a few lines. One line can go anywhere, so what a move leads
//! to is measured over several.

use super::games::SearchProfile;
use super::scores::in_estimate_units;
use super::search::{CoachEngine, Effort};
use crate::engine::Scope;
use crate::rules::{Move, Position};

/// A line is followed for each of this many of the best replies, if they are about as good.
const MOST_REPLIES: usize = 3;
const LINE_PLIES: usize = 9;

/// A search is trusted for this many moves of its line. Then another search carries the line on.
const MOVES_PER_SEARCH: usize = 3;
const SEARCH_DEPTH: u8 = 8;

pub(super) struct FollowingPlay {
    /// Each line is its positions in order, from the one after the move on.
    lines: Vec<Vec<Position>>,
}

impl FollowingPlay {
    /// Returns `None` if the move is illegal, or ends the game.
    pub fn after(engine: &mut CoachEngine, position: &Position, mv: Move) -> Option<FollowingPlay> {
        let after = position.after(mv).ok()?;
        if after.outcome().is_some() {
            return None;
        }

        let replies = engine.analyse(&after, &Scope::Top(MOST_REPLIES), Effort::QUICK);
        let margin = SearchProfile::of(position).near_reply_margin;
        let least_score = in_estimate_units(replies.first()?.score) - margin;

        let mut lines = Vec::new();
        for reply in replies {
            if in_estimate_units(reply.score) >= least_score {
                lines.push(line_from(engine, after.clone(), reply.line));
            }
        }
        Some(FollowingPlay { lines })
    }

    /// The mean of a count over all the positions.
    pub fn mean_of_positions(&self, count: impl Fn(&Position) -> usize) -> f64 {
        let counts: Vec<usize> = self.lines.iter().flatten().map(count).collect();
        counts.iter().sum::<usize>() as f64 / counts.len() as f64
    }

    /// How many moves of a line pass the test, on average. The test gets the position before a
    /// move, and the move.
    pub fn mean_of_moves(&self, test: impl Fn(&Position, Move) -> bool) -> f64 {
        let mut passed = 0;
        for pair in self.lines.iter().flat_map(|line| line.windows(2)) {
            if pair[1].last_move().is_some_and(|mv| test(&pair[0], mv)) {
                passed += 1;
            }
        }
        f64::from(passed) / self.lines.len() as f64
    }
}

/// The positions of a line that begins with the first few of these moves.
fn line_from(engine: &mut CoachEngine, start: Position, mut moves: Vec<Move>) -> Vec<Position> {
    let mut position = start.clone();
    let mut line = vec![start];

    while !moves.is_empty() {
        for &mv in moves.iter().take(MOVES_PER_SEARCH) {
            if position.play(mv).is_err() {
                return line;
            }
            line.push(position.clone());
            if line.len() > LINE_PLIES || position.outcome().is_some() {
                return line;
            }
        }
        moves = engine.plausible_line(&position, SEARCH_DEPTH);
    }
    line
}
