//! Explains a slip in an ending by its count. Both lines are solved to the end, and their final
//! boards differ by exactly the loss.

use super::features;
use super::line::{Line, Step};
use crate::coach::ideas::{Comparison, Counts, EndingWay, LostRow, Measure, Row, Tally};
use crate::coach::search::{CoachEngine, Effort};
use crate::rules::{Move, Point, Position, Side, Size};

/// With no more empty squares than this, every move is solved, to choose among the equal ones.
const COMPARED_SQUARES: usize = 14;

/// An edge is told as a trade if the played move ends with this many more discs on it.
const TRADED_DISCS: usize = 3;

/// The perfect play after the played move and after the best one.
pub(super) struct Ending {
    side: Side,
    pub played: Line,
    pub best: Line,
}

impl Ending {
    /// The position must be near enough to the end to be solved.
    pub fn solve(
        engine: &mut CoachEngine,
        position: &Position,
        played: Move,
        best: Move,
    ) -> Option<Ending> {
        let best = perfect_line(engine, position, best, None)?;
        let played = perfect_line(engine, position, played, Some(&best))?;
        Some(Ending {
            side: position.turn(),
            played,
            best,
        })
    }

    /// The two final scores, if the played move's is the worse.
    pub fn count(&self) -> Option<Comparison> {
        let score = |line: &Line| {
            let area = line.end().board().size().area() as i32;
            let own = (area + line.end().disc_margin(self.side)) / 2;
            Tally {
                own: own as usize,
                other: (area - own) as usize,
            }
        };
        self.if_worse(Measure::FinalDiscs, score)
    }

    /// How the remaining moves are shared, if passes give the mover fewer after the played move.
    pub fn moves_left(&self) -> Option<Comparison> {
        let moves = |line: &Line| {
            let own = line
                .steps
                .iter()
                .filter(|step| step.mover() == self.side)
                .count();
            Tally {
                own,
                other: line.steps.len() - own,
            }
        };
        self.if_worse(Measure::MovesLeft, moves)
    }

    fn if_worse(&self, measure: Measure, tally: impl Fn(&Line) -> Tally) -> Option<Comparison> {
        let played = tally(&self.played);
        let best = tally(&self.best);
        if played.own >= best.own {
            return None;
        }
        Some(Comparison {
            measure,
            played,
            best,
        })
    }

    /// The edge that holds half of the loss, or else the inner line that does.
    pub fn lost_row(&self) -> Option<LostRow> {
        let count = self.count()?;
        let lost_discs = count.best.own - count.played.own;
        let size = self.best.end().board().size();

        let costliest = |rows: Vec<Row>| {
            let row = rows
                .into_iter()
                .max_by_key(|&row| self.discs_lost_on(row))?;
            let holds_half = 2 * self.discs_lost_on(row) >= lost_discs as i64;
            holds_half.then_some(row)
        };
        let row = costliest(features::edges(size)).or_else(|| costliest(inner_lines(size)))?;

        let gained = |&edge: &Row| -self.discs_lost_on(edge);
        let best_trade = features::edges(size).into_iter().max_by_key(gained);
        Some(LostRow {
            row,
            discs: self.discs_on(row),
            way: self.way_of_losing(row),
            traded_for: best_trade.filter(|edge| gained(edge) >= TRADED_DISCS as i64),
        })
    }

    fn discs_on(&self, row: Row) -> Counts {
        let own_discs = |line: &Line| {
            let board = line.end().board();
            let mut squares = row.points();
            squares.retain(|&square| board.get(square) == Some(self.side));
            squares.len()
        };
        Counts {
            played: own_discs(&self.played),
            best: own_discs(&self.best),
        }
    }

    fn discs_lost_on(&self, row: Row) -> i64 {
        let discs = self.discs_on(row);
        discs.best as i64 - discs.played as i64
    }

    /// The squares of a row that are the mover's in the end after the best move only.
    pub fn squares_lost_on(&self, row: Row) -> Vec<Point> {
        let is_own = |line: &Line, square| line.end().board().get(square) == Some(self.side);
        let mut squares = row.points();
        squares.retain(|&square| is_own(&self.best, square) && !is_own(&self.played, square));
        squares
    }

    fn way_of_losing(&self, row: Row) -> Option<EndingWay> {
        let lost = self.squares_lost_on(row);
        let taking = deciding_move(&self.played, self.side.opponent(), &lost);
        let winning = deciding_move(&self.best, self.side, &lost);

        // A square that goes to the other side says the most, above all that of the best move.
        let best = self.best.first().point;
        if lost.contains(&best)
            && let Some(way) = self.way_of_losing_square(best)
        {
            return Some(way);
        }
        let mut deciding: Vec<Deciding> = taking.into_iter().chain(winning).collect();
        deciding.sort_by_key(|mv| std::cmp::Reverse(mv.discs));
        for mv in &deciding {
            if let Some(way) = self.way_of_losing_square(mv.square) {
                return Some(way);
            }
        }

        if let Some(taking) = taking
            && self.is_played_move_kept_until_after(taking.square)
        {
            return Some(EndingWay::TooEarly(taking.square));
        }
        for square in row.points() {
            if let Some(way) = self.way_of_losing_square(square) {
                return Some(way);
            }
        }

        let most = deciding.first()?;
        if Some(*most) == taking {
            Some(EndingWay::TakenAt(most.square))
        } else {
            Some(EndingWay::WonAt(most.square))
        }
    }

    /// How the opponent gets this square, if the mover gets it after the best move.
    fn way_of_losing_square(&self, square: Point) -> Option<EndingWay> {
        let opponent = self.side.opponent();
        let index = self.played.when_played(opponent, square)?;
        self.best.when_played(self.side, square)?;

        let steps = &self.played.steps;
        if steps[index - 1].mover() == opponent {
            return Some(EndingWay::Pass(square));
        }

        let region = self.played.first().before.board().region(square);
        let is_last = steps[index].before.board().region(square).len() == 1;
        if is_last && region.len() > 1 && self.best.last_mover_in(&region) == Some(self.side) {
            return Some(EndingWay::LastMove(square));
        }
        Some(EndingWay::Square(square))
    }

    /// Whether the best line has the played move too, but after the opponent's move on this square.
    fn is_played_move_kept_until_after(&self, square: Point) -> bool {
        let own = self.best.when_played(self.side, self.played.first().point);
        let theirs = self.best.when_played(self.side.opponent(), square);
        own.zip(theirs).is_some_and(|(own, theirs)| own > theirs)
    }
}

/// A move, with the number of some squares that it makes its side's for good.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Deciding {
    square: Point,
    discs: usize,
}

/// The side's move that is the last to change the most of these squares.
fn deciding_move(line: &Line, side: Side, squares: &[Point]) -> Option<Deciding> {
    let mut last_changes = Vec::new();
    for &square in squares {
        let changes =
            |step: &&Step| step.before.board().get(square) != step.after.board().get(square);
        if let Some(step) = line.steps.iter().rfind(changes)
            && step.mover() == side
        {
            last_changes.push(step.point);
        }
    }

    let with_count = |&square: &Point| Deciding {
        square,
        discs: last_changes
            .iter()
            .filter(|&&other| other == square)
            .count(),
    };
    last_changes
        .iter()
        .map(with_count)
        .max_by_key(|mv| mv.discs)
}

/// The rows and columns between the edges, and the two long diagonals.
fn inner_lines(size: Size) -> Vec<Row> {
    let [top_left, top_right, bottom_left, bottom_right] = features::corners(size);
    let mut ends = vec![[top_left, bottom_right], [bottom_left, top_right]];
    for row in 1..size.height - 1 {
        ends.push([Point::new(0, row), Point::new(size.width - 1, row)]);
    }
    for col in 1..size.width - 1 {
        ends.push([Point::new(col, 0), Point::new(col, size.height - 1)]);
    }
    ends.into_iter()
        .map(|[from, to]| Row { from, to })
        .collect()
}

/// The move, and perfect play after it to the end. Among equal moves each side keeps to those that
/// it plays in `model`, so that two lines differ only where they have to.
fn perfect_line(
    engine: &mut CoachEngine,
    start: &Position,
    first: Move,
    model: Option<&Line>,
) -> Option<Line> {
    let mut position = start.after(first).ok()?;
    let mut moves = vec![first];

    while position.outcome().is_none() {
        let is_small = position.board().empty_points().count() <= COMPARED_SQUARES;
        let mv = match model {
            Some(model) if is_small => best_move_like(engine, &position, model)?,
            _ => {
                let best = engine.solve(&position, Effort::PROOF);
                // The solver has no proof only if it was stopped.
                best.score.proof()?;
                best.mv
            }
        };
        position.play(mv).ok()?;
        moves.push(mv);
    }
    Line::of(start, &moves)
}

/// Of the best moves, the one that the same side plays soonest in `model`.
fn best_move_like(engine: &mut CoachEngine, position: &Position, model: &Line) -> Option<Move> {
    let solved = engine.solve_every_move(position);
    let best_proof = solved.first()?.score.proof()?;

    let place_in_model = |mv: &Move| {
        let place = mv
            .point()
            .and_then(|point| model.when_played(position.turn(), point));
        place.unwrap_or(usize::MAX)
    };
    solved
        .iter()
        .filter(|candidate| candidate.score.proof() == Some(best_proof))
        .map(|candidate| candidate.mv)
        .min_by_key(place_in_model)
}
