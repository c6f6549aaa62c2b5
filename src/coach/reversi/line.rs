//! A Reversi move with the play that the engine expects after it, read far enough to see its point.

use super::features;
use crate::coach::ideas::CornerWay;
use crate::coach::search::CoachEngine;
use crate::rules::{Move, Point, Position, Side};

/// A line is read to this many moves, or to the end of the game if that is nearly as close.
const READ_MOVES: usize = 16;
const MOVES_READ_TO_THE_END: usize = 24;
/// A search is trusted for this many moves of its line. Then another search carries the line on.
const MOVES_PER_SEARCH: usize = 3;
/// Such a search looks this many plies ahead.
const READING_DEPTH: u8 = 7;

/// One move of a line. Passes are left out.
#[derive(Clone)]
pub(super) struct Step {
    pub before: Position,
    pub point: Point,
    pub after: Position,
}

impl Step {
    pub fn mover(&self) -> Side {
        self.before.turn()
    }
}

/// Some legal moves in a row. There is at least one.
#[derive(Clone)]
pub(super) struct Line {
    pub steps: Vec<Step>,
}

impl Line {
    /// The moves up to the first illegal one. Returns `None` if that leaves none.
    pub fn of(start: &Position, moves: &[Move]) -> Option<Line> {
        let mut line = Line { steps: Vec::new() };
        line.append(start.clone(), moves);
        Some(line).filter(|line| !line.steps.is_empty())
    }

    /// The same moves, carried on by quick searches until the line is long enough to read.
    pub fn read(engine: &mut CoachEngine, start: &Position, moves: &[Move]) -> Option<Line> {
        let mut line = Line::of(start, moves)?;
        let empty_squares = start.board().empty_points().count();
        let length = if empty_squares <= MOVES_READ_TO_THE_END {
            MOVES_READ_TO_THE_END
        } else {
            READ_MOVES
        };

        while line.steps.len() < length && line.end().outcome().is_none() {
            let end = line.end().clone();
            let known = line.steps.len();
            let mut moves = engine.plausible_line(&end, READING_DEPTH);
            moves.truncate(MOVES_PER_SEARCH);

            line.append(end, &moves);
            if line.steps.len() == known {
                break;
            }
        }
        Some(line)
    }

    fn append(&mut self, mut position: Position, moves: &[Move]) {
        for point in moves.iter().filter_map(|mv| mv.point()) {
            if position.must_pass() && position.play(Move::Pass).is_err() {
                return;
            }
            let before = position.clone();
            if position.play(Move::Place(point)).is_err() {
                return;
            }
            self.steps.push(Step {
                before,
                point,
                after: position.clone(),
            });
        }
    }

    pub fn first(&self) -> &Step {
        &self.steps[0]
    }

    pub fn end(&self) -> &Position {
        &self.steps[self.steps.len() - 1].after
    }

    /// The line from the opponent's reply on. There is none if the opponent has to pass.
    pub fn answer(&self) -> Option<Line> {
        if self.steps.get(1)?.mover() == self.first().mover() {
            return None;
        }
        let steps = self.steps[1..].to_vec();
        Some(Line { steps })
    }

    /// All the moves, with the passes between them.
    pub fn moves(&self) -> Vec<Move> {
        self.moves_through(self.steps.len() - 1)
    }

    /// The moves up to and including the step of this index, with the passes between them.
    pub fn moves_through(&self, last: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        for (index, step) in self.steps.iter().enumerate().take(last + 1) {
            moves.push(Move::Place(step.point));
            if index < last && step.after.must_pass() {
                moves.push(Move::Pass);
            }
        }
        moves
    }

    /// The index of the step at which this side plays on this square.
    pub fn when_played(&self, side: Side, point: Point) -> Option<usize> {
        let mut steps = self.steps.iter();
        steps.position(|step| step.mover() == side && step.point == point)
    }

    /// Whether this side plays on this square within the first so many moves.
    pub fn plays_within(&self, moves: usize, side: Side, point: Point) -> bool {
        self.when_played(side, point)
            .is_some_and(|index| index < moves)
    }

    /// Whether this side could take this corner at one of the first so many moves.
    pub fn offers_corner_within(&self, moves: usize, side: Side, corner: Point) -> bool {
        let mut steps = self.steps.iter().take(moves);
        steps.any(|step| step.mover() == side && step.before.check(Move::Place(corner)).is_ok())
    }

    /// Whether the loser of the corner that this step takes had a safe move, and chose to play next
    /// to that corner instead. The line's first move does not count.
    pub fn is_corner_given_freely(&self, index: usize) -> bool {
        let taking = &self.steps[index];
        let mut earlier = self.steps[..index].iter().skip(1);
        earlier.any(|step| {
            let is_beside =
                step.mover() != taking.mover() && step.point.distance(taking.point) == 1;
            is_beside && !features::safe_moves(&step.before).is_empty()
        })
    }

    /// The indices of the steps at which this side takes a corner.
    pub fn corners_taken(&self, side: Side) -> Vec<usize> {
        let size = self.end().board().size();
        let takes_corner = |step: &Step| step.mover() == side && size.is_corner(step.point);
        (0..self.steps.len())
            .filter(|&index| takes_corner(&self.steps[index]))
            .collect()
    }

    /// How many more corners this side takes than the other one.
    pub fn corner_balance(&self, side: Side) -> i32 {
        self.corners_taken(side).len() as i32 - self.corners_taken(side.opponent()).len() as i32
    }

    /// The side that fills the last of these squares, if the line fills them all.
    pub fn last_mover_in(&self, region: &[Point]) -> Option<Side> {
        let board = self.end().board();
        if region.iter().any(|&square| board.get(square).is_none()) {
            return None;
        }
        let last = self
            .steps
            .iter()
            .rfind(|step| region.contains(&step.point))?;
        Some(last.mover())
    }

    /// How the mover of this step came by the corner that the step takes.
    pub fn way_to_corner(&self, index: usize) -> CornerWay {
        let taking = &self.steps[index];
        let (winner, corner) = (taking.mover(), taking.point);

        // The corner is won by the last step before which the winner had no access to it.
        let has_access = |position: &Position| {
            if position.turn() == winner {
                return position.check(Move::Place(corner)).is_ok();
            }
            features::opponent_has_access(position, corner)
        };
        let mut earlier = self.steps[..index].iter();
        let Some(opening) = earlier.rfind(|step| !has_access(&step.before)) else {
            return CornerWay::Other;
        };

        if let Some(way) = self.wedge_before(index) {
            return way;
        }
        if opening.mover() != winner {
            let had_no_choice = features::safe_moves(&opening.before).is_empty();
            return if had_no_choice {
                CornerWay::NoSafeMove
            } else {
                CornerWay::Other
            };
        }

        let held = |position: &Position| {
            features::held_diagonal(position.board(), corner, winner.opponent())
        };
        if held(&opening.before).is_some() && held(&opening.after).is_none() {
            return CornerWay::Diagonal(opening.point);
        }
        let edges = features::edges_from(taking.before.board().size(), corner);
        if edges.iter().any(|edge| edge.contains(&opening.point)) {
            return CornerWay::EdgeAttack(opening.point);
        }
        CornerWay::Other
    }

    /// The wedge on an edge along which the step of this index takes its corner.
    fn wedge_before(&self, index: usize) -> Option<CornerWay> {
        let taking = &self.steps[index];
        let flips = taking.before.flips(taking.point);
        let edges = features::edges_from(taking.before.board().size(), taking.point);

        for edge in edges.iter().filter(|edge| flips.contains(&edge[1])) {
            let is_wedge = |step: &&Step| {
                let is_on_edge = step.mover() == taking.mover() && edge.contains(&step.point);
                is_on_edge && features::wedged_between(&step.before, step.point).is_some()
            };
            let Some(wedge) = self.steps[..index].iter().rfind(is_wedge) else {
                continue;
            };

            let loser = taking.mover().opponent();
            let mut boards = self.steps[..index].iter().map(|step| step.after.board());
            if boards.any(|board| features::is_unbalanced(board, edge, loser)) {
                return Some(CornerWay::UnbalancedEdge(wedge.point));
            }
            return Some(CornerWay::Wedge(wedge.point));
        }
        None
    }
}
