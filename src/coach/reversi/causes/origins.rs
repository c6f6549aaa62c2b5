//! What began a loss of room. These claims are weaker than the others, and about half of all moves
//! pass one. So they are made only where the lost room has been measured.

use super::CauseSearch;
use crate::coach::family::NEARLY_BEST_SHARE;
use crate::coach::ideas::{Counts, Idea, Marks, Reason, Spoilers, Tactic};
use crate::coach::reversi::features;
use crate::coach::reversi::line::{Line, Step};
use crate::rules::{Point, Position};

/// A count of frontier discs or of new moves is told if it differs by this much from the best move's.
const CLEAR_GAP: usize = 2;

/// A fight on an edge begins within this many moves.
const EDGE_FIGHT_START: usize = 2;

impl CauseSearch<'_> {
    pub(super) fn origin_of_lost_room(&mut self, spoilers: Spoilers) -> Option<Reason> {
        let tests = [
            Self::flips_a_wall,
            Self::opens_more_moves,
            Self::misses_quiet_move,
            Self::gives_useful_reply,
            Self::spoils_own_moves,
            Self::loses_edge_fight,
            Self::flips_more_frontier,
            Self::spoils_several_moves,
            Self::misses_free_move,
            Self::gives_best_reply,
            Self::opens_good_replies,
        ];
        spoilers.first_allowed(tests.into_iter().filter_map(|test| test(self)))
    }

    fn flips_a_wall(&mut self) -> Option<Reason> {
        self.frontier_flips_beyond_best(CLEAR_GAP)
    }

    fn flips_more_frontier(&mut self) -> Option<Reason> {
        self.frontier_flips_beyond_best(1)
    }

    fn frontier_flips_beyond_best(&self, gap: usize) -> Option<Reason> {
        let flips = features::frontier_flips(self.position, self.point());
        let counts = Counts {
            played: flips.len(),
            best: features::frontier_flips(self.position, self.best.first().point).len(),
        };
        if counts.played < (counts.best + gap).max(2) {
            return None;
        }
        let opening = self.opening_of_good_replies()?;
        let reason = Reason::new(Idea::BuildsWall(counts), Marks::pieces(flips));
        Some(reason.followed_by(Some(opening)))
    }

    /// The move breaks through a wall, and so opens more safe moves than the best one does.
    fn opens_more_moves(&mut self) -> Option<Reason> {
        let opened = features::safe_moves_opened(self.position, self.point());
        let counts = Counts {
            played: opened.len(),
            best: features::safe_moves_opened(self.position, self.best.first().point).len(),
        };
        if counts.played < counts.best + CLEAR_GAP {
            return None;
        }
        let opening = self.opening_of_good_replies()?;
        let reason = Reason::new(Idea::GivesMobility(counts), Marks::points(opened));
        Some(reason.followed_by(Some(opening)))
    }

    /// The move opens the opponent's best reply, or another as good, and the best move does not.
    fn opens_good_replies(&mut self) -> Option<Reason> {
        let opened = self.good_replies_opened();
        let mut nearly_best = self.replies.within(self.loss * NEARLY_BEST_SHARE).take(2);
        nearly_best.find(|reply| opened.contains(&reply.point))?;
        Some(Reason::new(
            self.opening_of_good_replies()?,
            Marks::points(opened),
        ))
    }

    fn misses_quiet_move(&mut self) -> Option<Reason> {
        let best = self.best.first().point;
        let is_quiet = |point| features::is_quiet(self.position, point);
        if !is_quiet(best) || is_quiet(self.point()) || self.plays_best_move_next() {
            return None;
        }
        if !self.do_most_good_moves(is_quiet) {
            return None;
        }
        let flips = Marks::pieces(self.position.flips(best));
        Some(Reason::of_miss(best, Reason::new(Tactic::Quiet, flips)))
    }

    /// The best move opens no safe move, and the played one does.
    fn misses_free_move(&mut self) -> Option<Reason> {
        let best = self.best.first().point;
        let is_only_best_free =
            is_free(self.position, best) && !is_free(self.position, self.point());
        if !is_only_best_free || self.plays_best_move_next() {
            return None;
        }
        if !self.do_most_good_moves(|point| is_free(self.position, point)) {
            return None;
        }
        Some(Reason::of_miss(best, Reason::unmarked(Tactic::Tempo)))
    }

    /// Whether at least half of the nearly best moves pass a test. If few do, it is not what makes
    /// the best one good.
    pub(super) fn do_most_good_moves(&self, test: impl Fn(Point) -> bool) -> bool {
        let good_points = self.nearly_best_points();
        let passing = good_points.iter().filter(|&&point| test(point)).count();
        2 * passing >= good_points.len()
    }

    /// The opponent gets the last of some moves in a row on one edge, and the mover then has to open
    /// new moves elsewhere. After the best move, the opponent gets no such move there.
    fn loses_edge_fight(&mut self) -> Option<Reason> {
        let opponent = self.side.opponent();
        for edge in features::edges(self.position.board().size()) {
            let squares = edge.points();
            let Some(last) = end_of_edge_fight(&self.played, &squares) else {
                continue;
            };
            let winning_step = &self.played.steps[last];
            let Some(next) = self.played.steps.get(last + 1) else {
                continue;
            };

            let gains_tempo = winning_step.mover() == opponent
                && next.mover() == self.side
                && !is_free(&next.before, next.point);
            let is_won_anyway = end_of_edge_fight(&self.best, &squares)
                .is_some_and(|last| self.best.steps[last].mover() == opponent);
            let is_played_anyway =
                self.best
                    .plays_within(2 * super::SOON, opponent, winning_step.point);
            let is_quiet_enough =
                features::safe_moves_opened(&winning_step.before, winning_step.point).len() <= 1;

            let mut later_steps = self.played.steps[last + 1..].iter().take(super::SOON);
            let is_over = later_steps.all(|step| !squares.contains(&step.point));

            if is_over && gains_tempo && is_quiet_enough && !is_won_anyway && !is_played_anyway {
                let last = winning_step.point;
                return Some(Reason::at(Idea::LosesEdgeFight { edge, last }, last));
            }
        }
        None
    }
}

/// Whether the move is safe, and gives the opponent no new safe move.
fn is_free(position: &Position, point: Point) -> bool {
    features::safe_moves(position).contains(&point)
        && features::safe_moves_opened(position, point).is_empty()
}

/// The index of the last of some moves in a row on this edge, if they begin at once.
fn end_of_edge_fight(line: &Line, edge: &[Point]) -> Option<usize> {
    let is_on_edge = |step: &Step| edge.contains(&step.point);
    let first = line
        .steps
        .iter()
        .take(EDGE_FIGHT_START)
        .position(is_on_edge)?;
    let length = line.steps[first..]
        .iter()
        .take_while(|step| is_on_edge(step))
        .count();
    Some(first + length - 1)
}
