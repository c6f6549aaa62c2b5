//! The claims that a slip gives a corner away, or misses one.

use super::CauseSearch;
use crate::coach::ideas::{Idea, Marks, Reason, Tactic};
use crate::coach::reversi::contrast::{self, CORNER_HORIZON, COUNTED_SQUARES, SOON, WonCorner};
use crate::coach::reversi::features;
use crate::coach::reversi::line::{Line, Step};

/// A corner is worth several discs, so it does not explain a loss of fewer than this.
const LEAST_LOSS_OF_A_CORNER: f64 = 4.0;

impl CauseSearch<'_> {
    /// Whether a corner could explain the loss. In the last few moves it is one square like
    /// another.
    fn may_corner_matter(&self) -> bool {
        let empty_squares = self.position.board().empty_points().count();
        self.loss >= LEAST_LOSS_OF_A_CORNER && empty_squares > COUNTED_SQUARES
    }

    /// The corner that the opponent takes within `horizon` moves of the refutation, and after no
    /// nearly best move.
    fn lost_corner(&mut self, horizon: usize) -> Option<WonCorner> {
        let opponent = self.side.opponent();
        if !self.may_corner_matter() {
            return None;
        }
        contrast::won_corner(opponent, &self.played, &[&self.best], horizon)?;

        let rivals = self.rival_lines();
        let others: Vec<&Line> = rivals.iter().chain([&self.best]).collect();
        contrast::won_corner(opponent, &self.played, &others, horizon)
    }

    /// The move is an X-square, and its corner goes to the opponent, however late. A side that can
    /// take the corner at any time is in no hurry to.
    pub(super) fn gives_x_square(&mut self) -> Option<Reason> {
        let opponent = self.side.opponent();
        let corner = features::corner_of_x_square(self.position.board(), self.point())?;
        if self.best.when_played(opponent, corner).is_some() || !self.may_corner_matter() {
            return None;
        }
        if self.best.offers_corner_within(2 * SOON, opponent, corner) {
            return None;
        }
        let is_x_square =
            |point| features::corner_of_x_square(self.position.board(), point) == Some(corner);
        if self.nearly_best_points().into_iter().any(is_x_square) {
            return None;
        }

        let has_access = |step: &Step| features::available_corners(&step.after).contains(&corner);
        let mut own_steps = self.played.steps.iter().enumerate();
        let (opened, _) =
            own_steps.find(|(_, step)| step.mover() == self.side && has_access(step))?;
        let taken = self.played.when_played(opponent, corner);
        if taken == Some(1) {
            return Some(self.allowing(corner, Reason::unmarked(Tactic::TakesCorner)));
        }
        // A corner that the opponent never takes has to be within reach soon.
        let is_filled = self.played.end().board().get(corner).is_some();
        if taken.is_none() && (is_filled || opened >= SOON) {
            return None;
        }

        let line = self.played.moves_through(taken.unwrap_or(opened + 1));
        Some(Reason::at(Idea::XSquare(corner), corner).shown_by(line))
    }

    /// The move opens a corner, and the best reply takes it. The best move keeps it closed for now.
    pub(super) fn hands_over_corner(&mut self) -> Option<Reason> {
        let corner = self.played.answer()?.first().point;
        if !self.position.board().size().is_corner(corner) || !self.may_corner_matter() {
            return None;
        }
        if self
            .best
            .offers_corner_within(SOON, self.side.opponent(), corner)
        {
            return None;
        }
        Some(self.allowing(corner, Reason::unmarked(Tactic::TakesCorner)))
    }

    /// The best move takes a corner that is out of reach after the reply, and stays so.
    pub(super) fn lets_corner_slip(&mut self) -> Option<Reason> {
        let corner = self.best.first().point;
        if !self.position.board().size().is_corner(corner) || !self.may_corner_matter() {
            return None;
        }
        if self.played.plays_within(2 * SOON, self.side, corner) {
            return None;
        }
        self.lets_best_slip()
    }

    /// The move loses a corner that the best one keeps, or misses one that the best one wins. If it
    /// does both, the corner that falls sooner is named.
    pub(super) fn changes_a_corner(&mut self) -> Option<Reason> {
        let lost = self.lost_corner(CORNER_HORIZON);
        let missed =
            contrast::won_corner(self.side, &self.best, &[&self.played], CORNER_HORIZON - 1);

        if let Some(missed) = missed
            && self.may_corner_matter()
            && missed.is_explained()
            && lost.as_ref().is_none_or(|lost| missed.index < lost.index)
        {
            let merit = contrast::corner_merit(&self.best, &missed);
            return Some(Reason::of_miss(self.best.first().point, merit));
        }
        self.losing(&lost?)
    }

    /// Says how the move loses this corner.
    fn losing(&self, lost: &WonCorner) -> Option<Reason> {
        let corner = lost.corner;
        let reply = self.played.steps.get(1)?.point;
        let line = self.played.moves_through(lost.index);
        let marks = Marks::points(vec![corner]);

        let is_beside = self.position.board().empty_corner_beside(self.point()) == Some(corner);
        let is_on_edge =
            features::edge_direction(self.position.board().size(), self.point()).is_some();
        let is_open_at_once =
            features::available_corners(&self.played.first().after).contains(&corner);

        if reply == corner {
            return Some(self.allowing(corner, Reason::unmarked(Tactic::TakesCorner)));
        }
        if lost.way.first_move() == Some(reply) {
            let merit = Reason::new(Tactic::WinsCorner(corner, lost.way), marks)
                .shown_by(line[1..].to_vec());
            return Some(self.allowing(reply, merit));
        }
        let idea = if is_beside && is_on_edge {
            Idea::CSquare(corner, lost.way)
        } else if is_open_at_once || lost.is_explained() {
            Idea::LosesCorner(corner, lost.way)
        } else {
            return None;
        };
        Some(Reason::new(idea, marks).shown_by(line))
    }
}
