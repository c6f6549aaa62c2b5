//! Every legal move with the discs that it loses, to test whether a count tells good from bad.

use crate::coach::chances::Evaluation;
use crate::coach::search::{CoachEngine, Effort, is_solvable};
use crate::engine::{Candidate, Scope};
use crate::rules::{Point, Position};

/// A count explains the scores if, of two moves that differ in both, the one with the lower count
/// is the better one at least this often.
const LEAST_AGREEMENT: f64 = 0.6;
/// Moves whose scores are closer than this many discs are taken as equally good.
const EQUAL_DISCS: f64 = 1.0;
/// With no more empty squares than this, every move can be solved in a tenth of a second.
const EXACT_EMPTY_SQUARES: usize = 18;

pub(super) struct RankedMove {
    pub point: Point,
    /// How many discs it is worse than the first of the ranking.
    pub loss: f64,
    pub candidate: Candidate,
}

/// The legal moves, the best first.
pub(super) struct Ranking(pub Vec<RankedMove>);

impl Ranking {
    pub fn of(engine: &mut CoachEngine, position: &Position) -> Ranking {
        if position.outcome().is_some() {
            return Ranking(Vec::new());
        }
        let is_near_the_end = position.board().empty_points().count() <= EXACT_EMPTY_SQUARES;
        let candidates = if is_near_the_end && is_solvable(position) {
            engine.solve_every_move(position)
        } else {
            engine.analyse(position, &Scope::Top(usize::MAX), Effort::QUICK)
        };
        let Some(best) = candidates.first() else {
            return Ranking(Vec::new());
        };
        let best = Evaluation::of(position, best.score);

        let mut moves = Vec::new();
        for candidate in candidates {
            let loss = best.discs_more_than(Evaluation::of(position, candidate.score));
            if let (Some(point), Some(loss)) = (candidate.mv.point(), loss) {
                moves.push(RankedMove {
                    point,
                    loss,
                    candidate,
                });
            }
        }
        Ranking(moves)
    }

    /// How many discs the side to move would lose if these moves were forbidden for one turn. It is
    /// 0 if no move would be left, since then there is nothing to compare.
    pub fn loss_without(&self, forbidden: &[Point]) -> f64 {
        let mut others = self
            .0
            .iter()
            .filter(|ranked| !forbidden.contains(&ranked.point));
        others.next().map_or(0.0, |ranked| ranked.loss)
    }

    /// The moves that lose no more than this many discs.
    pub fn within(&self, discs: f64) -> impl Iterator<Item = &RankedMove> {
        self.0.iter().filter(move |ranked| ranked.loss <= discs)
    }

    /// Whether a lower count goes with a better score among these moves.
    pub fn follows(&self, among: &[Point], count: impl Fn(Point) -> usize) -> bool {
        let mut counted = Vec::new();
        for ranked in self.0.iter().filter(|ranked| among.contains(&ranked.point)) {
            counted.push((ranked.loss, count(ranked.point)));
        }

        let mut agreeing = 0;
        let mut pairs = 0;
        for (index, &(better_loss, better_count)) in counted.iter().enumerate() {
            for &(worse_loss, worse_count) in &counted[index + 1..] {
                if worse_loss - better_loss < EQUAL_DISCS || better_count == worse_count {
                    continue;
                }
                pairs += 1;
                if better_count < worse_count {
                    agreeing += 1;
                }
            }
        }
        pairs > 0 && f64::from(agreeing) >= LEAST_AGREEMENT * f64::from(pairs)
    }
}
