//! The claims about access: the move opens squares for the opponent, or closes some to the mover.

use super::CauseSearch;
use crate::coach::ideas::{Idea, Marks, Reason, Squares};
use crate::coach::reversi::contrast::SOON;
use crate::coach::reversi::features;
use crate::coach::reversi::line::Step;
use crate::rules::{Move, Point, Position};

impl CauseSearch<'_> {
    pub(super) fn reply(&self) -> Option<Step> {
        Some(self.played.answer()?.steps.swap_remove(0))
    }

    pub(super) fn is_open_after_best(&self, reply: Point) -> bool {
        self.best.first().after.check(Move::Place(reply)).is_ok()
    }

    /// The replies that the move opens and the best one does not, if they are worth playing. The
    /// best of them comes first.
    pub(super) fn good_replies_opened(&self) -> Vec<Point> {
        let mut opened: Vec<Point> = self
            .replies
            .within(self.loss / 2.0)
            .map(|reply| reply.point)
            .collect();
        opened.retain(|&reply| {
            let is_new = !features::opponent_has_access(self.position, reply);
            is_new && reply != self.best.first().point && !self.is_open_after_best(reply)
        });
        opened
    }

    /// The idea that names those replies, if there are any.
    pub(super) fn opening_of_good_replies(&self) -> Option<Idea> {
        Squares::new(&self.good_replies_opened()).map(Idea::OpensSquares)
    }

    /// The move opens several replies that the best one does not. Forbid them, and half the loss
    /// comes back.
    pub(super) fn opens_strong_replies(&mut self) -> Option<Reason> {
        let opened = self.good_replies_opened();
        if opened.len() < 2 || self.replies.loss_without(&opened) < self.loss / 2.0 {
            return None;
        }
        Some(Reason::new(
            self.opening_of_good_replies()?,
            Marks::points(opened),
        ))
    }

    /// One reply carries half the loss, and the best move prevents it.
    pub(super) fn gives_one_strong_reply(&mut self) -> Option<Reason> {
        self.gives_reply_worth(self.loss / 2.0)
    }

    /// The same for a quarter of the loss.
    pub(super) fn gives_useful_reply(&mut self) -> Option<Reason> {
        self.gives_reply_worth(self.loss / 4.0)
    }

    /// The same, however little the best reply beats the others by.
    pub(super) fn gives_best_reply(&mut self) -> Option<Reason> {
        self.gives_reply_worth(0.0)
    }

    /// The opponent's best reply beats the others by so many discs, and is not to be had after the
    /// best move.
    fn gives_reply_worth(&self, discs: f64) -> Option<Reason> {
        let reply = self.reply()?.point;
        let best = self.best.first().point;
        if self.replies.loss_without(&[reply]) < discs || self.is_open_after_best(reply) {
            return None;
        }

        if reply == best {
            return Some(Reason::at(Idea::ConcedesSquare(reply), reply));
        }
        if features::opponent_has_access(self.position, reply) {
            return Some(Reason::at(Idea::LeavesReply { reply, best }, reply));
        }

        let flip = self.flip_that_opens(reply);
        let marks = Marks {
            pieces: Vec::from_iter(flip),
            ..Marks::points(vec![reply])
        };
        Some(Reason::new(Idea::OpensReply { reply, flip }, marks))
    }

    /// The flipped disc without which the opponent would have no access to this square.
    fn flip_that_opens(&self, reply: Point) -> Option<Point> {
        let opponent = self.side.opponent();
        for flip in self.position.flips(self.point()) {
            let mut board = self.played.first().after.board().clone();
            board.set(flip, Some(opponent));

            let without = Position::from_board(self.position.variant(), board, opponent).ok()?;
            if without.check(Move::Place(reply)).is_err() {
                return Some(flip);
            }
        }
        None
    }

    /// The best move is a corner, to which the mover has no access after the reply.
    pub(super) fn lets_best_slip(&self) -> Option<Reason> {
        let corner = self.best.first().point;
        let reply = self.reply()?;
        if reply.point == corner || reply.after.check(Move::Place(corner)).is_ok() {
            return None;
        }

        let idea = Idea::PassesUpCorner {
            corner,
            reply: reply.point,
        };
        Some(Reason::new(idea, Marks::points(vec![corner, reply.point])))
    }

    /// The move flips discs that the mover's own safe moves rest on. The best move keeps those
    /// moves, and its line goes on to play one.
    pub(super) fn spoils_own_moves(&mut self) -> Option<Reason> {
        let played = self.played.first();
        let best = self.best.first();
        let spoilt = self.moves_spoilt_by(played, best);

        let is_needed = |&square: &Point| self.best.plays_within(2 * SOON, self.side, square);
        if !spoilt.iter().any(is_needed) || spoilt.len() <= self.moves_spoilt_by(best, played).len()
        {
            return None;
        }
        let idea = Idea::SpoilsMoves(Squares::new(&spoilt)?);
        Some(Reason::new(idea, Marks::points(spoilt)))
    }

    /// The move spoils several more of the mover's safe moves than the best move does.
    pub(super) fn spoils_several_moves(&mut self) -> Option<Reason> {
        let played = self.played.first();
        let best = self.best.first();
        let spoilt = self.moves_spoilt_by(played, best);
        if spoilt.len() < self.moves_spoilt_by(best, played).len() + 2 {
            return None;
        }
        let idea = Idea::SpoilsMoves(Squares::new(&spoilt)?);
        Some(Reason::new(idea, Marks::points(spoilt)))
    }

    /// The mover's safe moves that are gone after one step, and still there after the other.
    fn moves_spoilt_by(&self, step: &Step, other: &Step) -> Vec<Point> {
        let mut moves = features::safe_moves(self.position);
        moves.retain(|&square| {
            square != step.point
                && !features::opponent_has_access(&step.after, square)
                && features::opponent_has_access(&other.after, square)
        });
        moves
    }
}
