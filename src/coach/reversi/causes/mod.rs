//! Why a move is a slip in Reversi. Each claim is tested before it is made.

mod corners;
mod counts;
mod origins;
mod squares;

use super::contrast::{self, SMALL_REGION, SOON};
use super::ending::Ending;
use super::line::Line;
use super::ranking::Ranking;
use super::{features, merits, room};
use crate::coach::chances::Evaluation;
use crate::coach::family::{NEARLY_BEST_SHARE, PlayedMove};
use crate::coach::ideas::{CornerWay, EndingWay, Idea, Marks, Reason, Spoilers, Tactic};
use crate::coach::scores::is_proved;
use crate::coach::search::{CoachEngine, is_quickly_solvable, is_solvable};
use crate::rules::{Move, Point, Position, Side};

/// The lines of no more than this many nearly best moves are read, besides the best one's.
const RIVAL_LINES: usize = 2;
const FEW_SQUARES: usize = 8;

/// A count of frontier discs is a cause only if it differs from the best move's by this much.
const FRONTIER_GAP: usize = 2;

/// Two moves are compared by the room that they leave only if this many discs lie between them.
/// The comparison finds a fault with one in four pairs of equal moves.
const LEAST_COMPARED_LOSS: f64 = 2.5;

/// A comparison by room shows this many moves of each line.
const SHOWN_MOVES: usize = 9;

/// The cause of the slip that `spoilers` allows to be told.
pub(super) fn cause(
    engine: &mut CoachEngine,
    slip: &PlayedMove,
    spoilers: Spoilers,
) -> Option<Reason> {
    let position = slip.position;
    if slip.best.mv == slip.played.mv {
        return None;
    }
    let best_worth = Evaluation::of(position, slip.best.score);
    let loss = best_worth.discs_more_than(Evaluation::of(position, slip.played.score))?;

    let mut ending = None;
    let is_proved = is_proved(slip.best.score) && is_proved(slip.played.score);
    if is_quickly_solvable(position) || (is_proved && is_solvable(position)) {
        ending = Ending::solve(engine, position, slip.played.mv, slip.best.mv);
    }
    let (played, best) = match &ending {
        Some(ending) => (ending.played.clone(), ending.best.clone()),
        None => (
            Line::read(engine, position, &slip.played.line)?,
            Line::read(engine, position, &slip.best.line)?,
        ),
    };

    let mut search = CauseSearch {
        position,
        side: position.turn(),
        loss,
        ranking: Ranking::of(engine, position),
        replies: Ranking::of(engine, &played.first().after),
        played,
        best,
        engine,
    };
    match ending {
        Some(ending) => search.cause_in_ending(&ending, spoilers),
        None => search.cause_before_ending(spoilers),
    }
}

/// The played move beside the best one. Each method that returns a reason tests one claim.
struct CauseSearch<'a> {
    engine: &'a mut CoachEngine,
    /// The position before the move.
    position: &'a Position,
    side: Side,
    /// The discs that the move lost.
    loss: f64,
    ranking: Ranking,
    /// The opponent's replies to the played move.
    replies: Ranking,
    played: Line,
    best: Line,
}

impl CauseSearch<'_> {
    /// A claim that explains half the loss by itself, or else the room that the move loses.
    fn cause_before_ending(&mut self, spoilers: Spoilers) -> Option<Reason> {
        let tested = self.tested_cause(spoilers);
        if tested.as_ref().is_some_and(|reason| !is_unnamed(reason)) {
            return tested;
        }
        let Some(room) = self.lost_room() else {
            return tested;
        };

        let reason = match tested.or_else(|| self.origin_of_lost_room(spoilers)) {
            Some(origin) => origin.followed_by(Some(room)),
            None => Reason::unmarked(room),
        };
        let last = SHOWN_MOVES - 1;
        Some(Reason {
            line: self.played.moves_through(last),
            better_line: self.best.moves_through(last),
            ..reason
        })
    }

    /// What began the loss if a test tells, then where the discs go, and always the count.
    fn cause_in_ending(&mut self, ending: &Ending, spoilers: Spoilers) -> Option<Reason> {
        let mut lost_row = ending.lost_row();
        let mut origin = self.tested_cause(spoilers);

        // A corner is not the cause if the count shows that the discs are lost elsewhere.
        if let Some(lost) = lost_row {
            let is_elsewhere = |corner| !lost.row.points().contains(&corner);
            origin.take_if(|origin| origin.idea.corner_at_stake().is_some_and(is_elsewhere));
        }
        let mut room = None;
        if origin.is_none() {
            room = self.lost_room();
            if room.is_some() {
                origin = self.origin_of_lost_room(spoilers);
            }
        }

        if let Some(lost) = &mut lost_row {
            // One account of how it came about is enough.
            let best = self.best.first().point;
            let is_spoiler =
                |way: &EndingWay| spoilers == Spoilers::Withheld && way.square() == best;
            lost.way.take_if(|way| origin.is_some() || is_spoiler(way));
        }
        // Beside what began the loss, only an edge is worth naming.
        let edges = features::edges(self.position.board().size());
        lost_row.take_if(|lost| origin.is_some() && !edges.contains(&lost.row));

        let effect = match lost_row {
            Some(lost) => Some(Idea::LosesRow(lost)),
            None if origin.is_some() => room,
            None => room.or(ending.moves_left().map(Idea::Lasting)),
        };

        let count = ending.count().map(Idea::Lasting);
        let mut reason = match (origin, effect) {
            (Some(origin), _) => origin.followed_by(effect).followed_by(count),
            (None, Some(effect)) => Reason::unmarked(effect).followed_by(count),
            (None, None) => Reason::unmarked(count?),
        };
        if let Idea::LosesRow(lost) = reason.idea {
            reason.marks = Marks::points(ending.squares_lost_on(lost.row));
        }
        reason.line = ending.played.moves();
        reason.better_line = ending.best.moves();
        Some(reason)
    }

    fn lost_room(&mut self) -> Option<Idea> {
        if self.loss < LEAST_COMPARED_LOSS || features::is_endgame(self.position.board()) {
            return None;
        }
        let played = Move::Place(self.point());
        let best = Move::Place(self.best.first().point);
        room::lost_room(self.engine, self.position, played, best).map(Idea::Lasting)
    }

    /// Tests the claims one by one until one holds. Those that can explain the most come first.
    fn tested_cause(&mut self, spoilers: Spoilers) -> Option<Reason> {
        let tests = [
            Self::allows_wipe_out,
            Self::gives_x_square,
            Self::lets_corner_slip,
            Self::allows_one_reply,
            Self::changes_a_corner,
            Self::hands_over_corner,
            Self::concedes_square,
            Self::loses_mobility,
            Self::builds_wall,
            Self::misses_a_tactic,
            Self::gives_mobility,
            Self::loses_parity,
            Self::loses_access,
            Self::spends_tempo,
            Self::gives_one_strong_reply,
            Self::opens_strong_replies,
        ];
        spoilers.first_allowed(tests.into_iter().filter_map(|test| test(self)))
    }

    fn point(&self) -> Point {
        self.played.first().point
    }

    /// The best move and those that are about as good.
    fn nearly_best_points(&self) -> Vec<Point> {
        let mut points = vec![self.best.first().point];
        for ranked in self.ranking.within(self.loss * NEARLY_BEST_SHARE) {
            if ranked.point != self.point() && !points.contains(&ranked.point) {
                points.push(ranked.point);
            }
        }
        points
    }

    /// The lines of the nearly best moves other than the best one.
    fn rival_lines(&mut self) -> Vec<Line> {
        let rivals = self.nearly_best_points();
        let mut lines = Vec::new();
        for ranked in &self.ranking.0 {
            if rivals[1..].contains(&ranked.point) && lines.len() < RIVAL_LINES {
                lines.extend(Line::read(
                    self.engine,
                    self.position,
                    &ranked.candidate.line,
                ));
            }
        }
        lines
    }

    /// The idea that the move lets the opponent's reply do this. If the move is what gave the
    /// opponent access to that square, the idea says so.
    fn allowing(&self, reply: Point, merit: Reason<Tactic>) -> Reason {
        let is_plain = matches!(merit.idea, Tactic::TakesCorner | Tactic::WipesOut);
        let idea = if is_plain || features::opponent_has_access(self.position, reply) {
            Idea::Allows(reply, merit.idea)
        } else {
            Idea::Opens(reply, merit.idea)
        };
        Reason::of_reply(self.point(), idea, merit)
    }

    fn allows_wipe_out(&mut self) -> Option<Reason> {
        let answer = self.played.answer()?;
        let merit = contrast::wipe_out(&answer)?;
        Some(self.allowing(answer.first().point, merit))
    }

    /// One reply refutes the move: forbid it, and half the loss comes back. It does not follow
    /// the best move too, and it does something that can be named.
    fn allows_one_reply(&mut self) -> Option<Reason> {
        let answer = self.played.answer()?;
        let reply = answer.first().point;
        if self.replies.loss_without(&[reply]) < self.loss / 2.0 {
            return None;
        }
        if self.follows_best_too(reply) || self.follows_a_rival(reply) {
            return None;
        }

        // A spare move that is there after the best move too is no fault of this one.
        let is_open_anyway = self.is_open_after_best(reply);
        let was_open = features::opponent_has_access(self.position, reply);
        let is_a_fault = |merit: &Reason<Tactic>| match merit.idea {
            Tactic::Tempo => !is_open_anyway,
            Tactic::Quiet | Tactic::LeavesFew(_) => !is_open_anyway || !was_open,
            _ => true,
        };
        let merit = self
            .best
            .answer()
            .and_then(|other| contrast::merit_over(&answer, &other))
            .filter(is_a_fault)
            .or_else(|| contrast::plain_merit(&answer))
            .filter(is_a_fault)?;

        // Of a square that both sides want, that says more than a modest merit does.
        let is_modest = matches!(
            merit.idea,
            Tactic::Tempo | Tactic::CutsDiagonal(_) | Tactic::WinsCorner(_, CornerWay::NoSafeMove)
        );
        if is_modest && reply == self.best.first().point {
            return None;
        }
        Some(self.allowing(reply, merit))
    }

    /// Whether the reply is soon played after the best move too, and was never out of reach there,
    /// or answers the same move there as here. One that can wait there is still the cause if the
    /// whole loss turns on it here.
    fn follows_best_too(&self, reply: Point) -> bool {
        let Some(index) = self.best.when_played(self.side.opponent(), reply) else {
            return false;
        };
        if index >= SOON {
            return false;
        }

        let is_same_exchange = self.best.steps[index - 1].point == self.point();
        if index == 1 || is_same_exchange {
            return true;
        }
        let is_open_at_once = self.is_open_after_best(reply);
        is_open_at_once && self.replies.loss_without(&[reply]) < self.loss
    }

    /// Whether the reply also answers some other move that is nearly best.
    fn follows_a_rival(&self, reply: Point) -> bool {
        let rivals = &self.nearly_best_points()[1..];
        let mut moves = self
            .ranking
            .0
            .iter()
            .filter(|ranked| rivals.contains(&ranked.point));
        moves.any(|ranked| {
            let line = Line::of(self.position, &ranked.candidate.line);
            line.is_some_and(|line| line.plays_within(2, self.side.opponent(), reply))
        })
    }

    /// The reply is on the square of the best move, and half the loss turns on who gets it.
    fn concedes_square(&mut self) -> Option<Reason> {
        let best = self.best.first().point;
        let reply = self.played.answer()?.first().point;
        let worth_as_reply = self.replies.loss_without(&[best]);
        let swing = self.ranking.loss_without(&[best]) + worth_as_reply;
        if reply != best || swing < self.loss / 2.0 || worth_as_reply < self.loss / 4.0 {
            return None;
        }
        // Among the last few squares, the reply is nearly always one that both sides want.
        if self.position.board().empty_points().count() <= FEW_SQUARES {
            return None;
        }
        Some(Reason::at(Idea::ConcedesSquare(best), best))
    }

    /// The best move does something that the played one does not. Forbid it, and the mover loses
    /// half as much anyway.
    fn misses_a_tactic(&mut self) -> Option<Reason> {
        let merit = contrast::merit_over(&self.best, &self.played)?;
        if matches!(merit.idea, Tactic::WinsCorner(..)) {
            return None;
        }

        let best = self.best.first().point;
        if self.plays_best_move_next() {
            return None;
        }
        let is_the_reason = match merit.idea {
            Tactic::Quiet | Tactic::Tempo => self.is_quietness_the_reason(),
            _ => self.ranking.loss_without(&[best]) >= self.loss / 2.0,
        };
        if !is_the_reason {
            return None;
        }
        Some(Reason::of_miss(best, merit))
    }

    /// Whether the mover makes the best move on the very next turn, and so does not miss it.
    fn plays_best_move_next(&self) -> bool {
        self.played
            .plays_within(3, self.side, self.best.first().point)
    }

    /// A quiet move or a tempo is common enough to be the best by chance. It is the reason only if
    /// half the nearly best moves are such moves too, and the noisier moves here are the worse
    /// ones.
    fn is_quietness_the_reason(&self) -> bool {
        let is_quiet = |point| {
            let merits = merits::merits_at(self.position, point);
            merits
                .iter()
                .any(|merit| matches!(merit.idea, Tactic::Quiet | Tactic::Tempo))
        };
        let noise = |point| {
            features::frontier_flips(self.position, point).len()
                + features::safe_moves_opened(self.position, point).len()
        };

        self.do_most_good_moves(is_quiet) && self.count_as_cause(noise, FRONTIER_GAP).is_some()
    }

    /// The move enters a small even region, and the opponent plays last there. After the best move
    /// it is the mover who does.
    fn loses_parity(&mut self) -> Option<Reason> {
        let region = self.position.board().region(self.point());
        if region.len() > SMALL_REGION + 1 || !region.len().is_multiple_of(2) {
            return None;
        }
        let is_handed_over = self.played.last_mover_in(&region) == Some(self.side.opponent())
            && self.best.last_mover_in(&region) == Some(self.side);
        let is_in_even_region = |point| self.position.board().region(point).len().is_multiple_of(2);
        if !is_handed_over || self.nearly_best_points().into_iter().any(is_in_even_region) {
            return None;
        }

        // If the best line enters the region with its very next move, only the order was wrong.
        if region
            .iter()
            .any(|&square| self.best.plays_within(3, self.side, square))
        {
            return None;
        }

        let steps = &self.played.steps;
        let last = steps
            .iter()
            .rposition(|step| region.contains(&step.point))?;
        let line = self.played.moves_through(last);
        Some(Reason::new(Idea::LosesParity(region.len()), Marks::points(region)).shown_by(line))
    }

    /// The order is wrong. The best line plays both squares, but after the played one the mover
    /// never gets the other.
    fn loses_access(&mut self) -> Option<Reason> {
        let best = self.best.first().point;
        let later = self.best.when_played(self.side, self.point())?;
        let stands_alone = self.ranking.loss_without(&[best]) >= self.loss / 2.0;
        if later >= SOON || !stands_alone || self.played.when_played(self.side, best).is_some() {
            return None;
        }

        let reply = self.reply()?;
        if reply.point == best || reply.after.check(Move::Place(best)).is_ok() {
            return None;
        }
        Some(Reason::at(Idea::LosesAccess(best), best))
    }
}

/// Whether the reason only says that some move, which it may not name, does better.
fn is_unnamed(reason: &Reason) -> bool {
    matches!(reason.idea, Idea::Overlooks(_))
}
