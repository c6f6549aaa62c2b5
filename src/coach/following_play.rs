//! The likely play after a move, as a few lines. One line can go anywhere, so what a move leads
//! to is measured over several.

use super::games::SearchProfile;
use super::ideas::{Comparison, Measure, Tally};
use super::scores::in_estimate_units;
use super::search::{CoachEngine, Effort};
use crate::engine::Scope;
use crate::rules::{Move, Position, Side};

/// A line is followed for each of this many of the best replies, if they are about as good.
const MOST_REPLIES: usize = 3;
const LINE_PLIES: usize = 9;

/// A search is trusted for this many moves of its line. Then another search carries the line on.
const MOVES_PER_SEARCH: usize = 3;
const SEARCH_DEPTH: u8 = 8;

/// A mean count for the side that made the move, and the same for its opponent.
#[derive(Clone, Copy)]
struct Means {
    own: f64,
    other: f64,
}

impl Means {
    fn of(side: Side, mean: impl Fn(Side) -> f64) -> Means {
        Means {
            own: mean(side),
            other: mean(side.opponent()),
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

/// Compares the play after a move with that after the best one, by some measures. If the move
/// loses `least_gap` over all of them, it gives the one that shows the loss most.
pub(super) fn lasting_loss(
    engine: &mut CoachEngine,
    position: &Position,
    played: Move,
    best: Move,
    measures: [Counter; 2],
    least_gap: f64,
) -> Option<Comparison> {
    let after_played = FollowingPlay::after(engine, position, played)?;
    let after_best = FollowingPlay::after(engine, position, best)?;

    let mut gap = 0.0;
    let mut comparisons = Vec::new();
    for Counter { measure, mean } in measures {
        let played = Means::of(position.turn(), |side| mean(&after_played, side));
        let best = Means::of(position.turn(), |side| mean(&after_best, side));

        gap += measure.sign() as f64 * (best.lead() - played.lead());
        comparisons.push(Comparison {
            measure,
            played: played.rounded(),
            best: best.rounded(),
        });
    }

    // The figures are told as whole numbers, and those have to show the loss too.
    let clearest = comparisons
        .into_iter()
        .max_by_key(|comparison| comparison.loss())?;
    if gap < least_gap || clearest.loss() <= 0 {
        return None;
    }
    Some(clearest)
}

/// A measure, with the way to take it for one side.
pub(super) struct Counter {
    pub measure: Measure,
    pub mean: fn(&FollowingPlay, Side) -> f64,
}

pub(super) struct FollowingPlay {
    /// Each line is its positions in order, from the one after the move on.
    lines: Vec<Vec<Position>>,
}

impl FollowingPlay {
    /// Returns `None` if the move is illegal, or ends the game.
    fn after(engine: &mut CoachEngine, position: &Position, mv: Move) -> Option<FollowingPlay> {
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
