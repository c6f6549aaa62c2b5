//! The things on the board that an idea may name: rows of points, and counts.

use serde::{Deserialize, Serialize};

use crate::rules::{Move, Point};

/// A straight row of points, in any of the four directions. Both ends belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub from: Point,
    pub to: Point,
}

impl Row {
    /// The shortest row that holds these points, which must lie on one line. It runs from left to
    /// right, or else from the top down.
    pub fn through(points: &[Point]) -> Option<Row> {
        let order = |point: &Point| (point.col, point.row);
        Some(Row {
            from: points.iter().copied().min_by_key(order)?,
            to: points.iter().copied().max_by_key(order)?,
        })
    }

    /// Whether the point lies on the row, or on the same line beyond its ends.
    pub fn is_in_line_with(self, point: Point) -> bool {
        let right = |other: Point| i32::from(other.col) - i32::from(self.from.col);
        let down = |other: Point| i32::from(other.row) - i32::from(self.from.row);
        right(point) * down(self.to) == down(point) * right(self.to)
    }

    pub fn points(self) -> Vec<Point> {
        let step_towards = |from: u8, to: u8| i16::from(to).cmp(&i16::from(from)) as i8;
        let right = step_towards(self.from.col, self.to.col);
        let down = step_towards(self.from.row, self.to.row);

        let mut point = self.from;
        let mut points = vec![point];
        for _ in 0..self.from.distance(self.to) {
            point.col = point.col.saturating_add_signed(right);
            point.row = point.row.saturating_add_signed(down);
            points.push(point);
        }
        points
    }
}

/// Some rows, of which the first few are kept to be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rows {
    pub count: usize,
    named: [Option<Row>; 4],
}

impl Rows {
    pub fn new(rows: &[Row]) -> Rows {
        Rows {
            count: rows.len(),
            named: std::array::from_fn(|index| rows.get(index).copied()),
        }
    }

    pub fn named(self) -> impl Iterator<Item = Row> {
        self.named.into_iter().flatten()
    }

    /// Only their count.
    pub fn without_names(self) -> Rows {
        Rows {
            named: [None; 4],
            ..self
        }
    }

    pub fn is_empty(self) -> bool {
        self.count == 0
    }
}

/// The first few of some squares, to be named. There is at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Squares([Option<Point>; 4]);

impl Squares {
    pub fn new(squares: &[Point]) -> Option<Squares> {
        squares.first()?;
        Some(Squares(std::array::from_fn(|index| {
            squares.get(index).copied()
        })))
    }

    pub fn points(self) -> Vec<Point> {
        self.0.into_iter().flatten().collect()
    }
}

/// A point where two rows of an attack meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Crossing {
    pub point: Point,
    pub rows: [Row; 2],
}

/// A count after the played move, and the same count after the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub played: usize,
    pub best: usize,
}

/// What is counted for both sides, in the play that follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Measure {
    /// The fours, the open threes and the moves that set up a win by fours.
    Threats,
    OpenTwos,
    SafeMoves,
    FrontierDiscs,
    /// The moves that each side gets until the end of the game.
    MovesLeft,
    /// The final score.
    FinalDiscs,
}

impl Measure {
    /// It is 1 if more is better, and -1 if fewer is.
    pub fn sign(self) -> i64 {
        if self == Measure::FrontierDiscs {
            -1
        } else {
            1
        }
    }
}

/// A count for the side that made the move, and the same count for its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub own: usize,
    pub other: usize,
}

impl Tally {
    pub fn lead(self) -> i64 {
        self.own as i64 - self.other as i64
    }
}

/// A lasting difference between the play after the played move and that after the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Comparison {
    pub measure: Measure,
    pub played: Tally,
    pub best: Tally,
}

impl Comparison {
    /// By how much the mover's lead is worse after the played move.
    pub fn loss(self) -> i64 {
        self.measure.sign() * (self.best.lead() - self.played.lead())
    }
}

/// An edge or an inner line of a Reversi board, on which the game ends worse than it could.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LostRow {
    pub row: Row,
    /// The mover's discs on it at the end of the game.
    pub discs: Counts,
    pub way: Option<EndingWay>,
    /// An edge on which the played move does better.
    pub traded_for: Option<Row>,
}

/// How a row is lost in an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum EndingWay {
    /// The opponent gets this square, which the mover gets after the best move.
    Square(Point),
    /// The same, where that square is the last of its region to be filled.
    LastMove(Point),
    /// The same, because the mover has to pass.
    Pass(Point),
    /// The best line has the played move too, but only after the opponent's move on this square.
    TooEarly(Point),
    /// The opponent takes the row with a move on this square.
    TakenAt(Point),
    /// After the best move, the mover wins the row with a move on this square.
    WonAt(Point),
}

impl EndingWay {
    pub fn square(self) -> Point {
        match self {
            EndingWay::Square(square)
            | EndingWay::LastMove(square)
            | EndingWay::Pass(square)
            | EndingWay::TooEarly(square)
            | EndingWay::TakenAt(square)
            | EndingWay::WonAt(square) => square,
        }
    }
}

/// A move of an ending, as a player counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CountedMove {
    pub mv: Move,
    /// The discs that it gains for the side whose slip is explained, or loses for that side.
    pub change: i32,
}
