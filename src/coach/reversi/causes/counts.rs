//! The claims that rest on a count: of frontier discs, of safe moves, or of spare ones.

use super::{CauseSearch, FRONTIER_GAP};
use crate::coach::ideas::{Counts, Idea, Marks, Reason};
use crate::coach::reversi::contrast::CORNER_HORIZON;
use crate::coach::reversi::features;
use crate::coach::reversi::line::Line;
use crate::coach::reversi::merits::FEW_SAFE_MOVES;
use crate::rules::Point;

/// A count of moves is a cause only if it differs from the best move's by this much.
const MOBILITY_GAP: usize = 2;

impl CauseSearch<'_> {
    /// The counts of the played and the best move, if a count is the cause. It has to be higher by
    /// `gap` than the best move's, higher than any nearly best move's, and go with the scores of
    /// the safe moves.
    pub(super) fn count_as_cause(
        &self,
        count: impl Fn(Point) -> usize,
        gap: usize,
    ) -> Option<Counts> {
        let counts = Counts {
            played: count(self.point()),
            best: count(self.best.first().point),
        };
        if counts.played < counts.best + gap || features::is_endgame(self.position.board()) {
            return None;
        }

        let rivals = self.nearly_best_points();
        if rivals
            .into_iter()
            .any(|rival| count(rival) >= counts.played)
        {
            return None;
        }
        let safe = features::safe_moves(self.position);
        if !self.ranking.follows(&safe, count) {
            return None;
        }
        Some(counts)
    }

    /// The move flips frontier discs, and that gives the opponent more new moves than the best
    /// does.
    pub(super) fn builds_wall(&mut self) -> Option<Reason> {
        let opened = |point| features::safe_moves_opened(self.position, point).len();
        if opened(self.point()) <= opened(self.best.first().point) {
            return None;
        }

        let flips = |point| features::frontier_flips(self.position, point);
        let counts = self.count_as_cause(|point| flips(point).len(), FRONTIER_GAP)?;
        let marks = Marks::pieces(flips(self.point()));
        let opening = self.opening_of_good_replies()?;
        Some(Reason::new(Idea::BuildsWall(counts), marks).followed_by(Some(opening)))
    }

    /// The move gives the opponent new safe moves. Forbid them, and half the loss comes back.
    pub(super) fn gives_mobility(&mut self) -> Option<Reason> {
        let opened = |point| features::safe_moves_opened(self.position, point);
        let squares = opened(self.point());
        if self.replies.loss_without(&squares) < self.loss / 2.0 {
            return None;
        }

        let counts = self.count_as_cause(|point| opened(point).len(), MOBILITY_GAP)?;
        let reason = Reason::new(Idea::GivesMobility(counts), Marks::points(squares));
        Some(reason.followed_by(self.opening_of_good_replies()))
    }

    /// After the reply the mover is short of safe moves, and after the best move is not.
    pub(super) fn loses_mobility(&mut self) -> Option<Reason> {
        let next_turn = |line: &Line| Some(features::safe_moves(&line.answer()?.first().after));
        let left = next_turn(&self.played)?;
        let counts = Counts {
            played: left.len(),
            best: next_turn(&self.best)?.len(),
        };

        let is_short =
            counts.played <= FEW_SAFE_MOVES && counts.best >= counts.played + MOBILITY_GAP;
        if !is_short || features::is_endgame(self.position.board()) {
            return None;
        }
        Some(Reason::new(
            Idea::LosesMobility(counts),
            Marks::points(left),
        ))
    }

    /// The move is a spare one that the best line keeps for later, and for lack of it the mover
    /// runs out of safe moves sooner.
    pub(super) fn spends_tempo(&mut self) -> Option<Reason> {
        let is_spare = !features::opponent_has_access(self.position, self.point())
            && features::safe_moves_opened(self.position, self.point()).is_empty();
        let is_safe = features::safe_moves(self.position).contains(&self.point());
        if !is_safe || features::is_endgame(self.position.board()) {
            return None;
        }
        self.best.when_played(self.side, self.point())?;

        let runs_out = |line: &Line| {
            let mut steps = line.steps.iter();
            steps.position(|step| {
                step.mover() == self.side && features::safe_moves(&step.before).is_empty()
            })
        };
        let when = runs_out(&self.played)?;
        if !is_spare
            || when > CORNER_HORIZON
            || runs_out(&self.best).is_some_and(|later| later <= when)
        {
            return None;
        }
        let line = self.played.moves_through(when);
        Some(Reason::unmarked(Idea::SpendsTempo).shown_by(line))
    }
}
