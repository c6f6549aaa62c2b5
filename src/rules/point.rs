//! Points, board sizes and moves.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A step across the board, as columns to the right and rows down.
pub(crate) type Step = (i8, i8);

/// One step along each of the four lines through a point.
pub(crate) const AXES: [Step; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A place on a board, counted from 0 at the top left. Points sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
}

impl Point {
    /// The point in this column and row.
    #[inline]
    pub const fn new(col: u8, row: u8) -> Self {
        Point { row, col }
    }

    /// How many steps apart the points are, where a diagonal step counts as one.
    pub(crate) fn distance(self, other: Point) -> u8 {
        let across = self.col.abs_diff(other.col);
        let down = self.row.abs_diff(other.row);
        across.max(down)
    }
}

/// The width and height of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

impl Size {
    /// A board of this width and height.
    pub const fn new(width: u8, height: u8) -> Self {
        Size { width, height }
    }

    /// A board as high as it is wide.
    pub const fn square(side: u8) -> Self {
        Size::new(side, side)
    }

    /// Whether the point lies on the board.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.col < self.width && point.row < self.height
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Point::new(col, row)))
    }

    pub(crate) const fn is_square(self) -> bool {
        self.width == self.height
    }

    /// The number of points.
    pub(crate) const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(crate) fn longer_side(self) -> u8 {
        self.width.max(self.height)
    }

    pub(crate) fn shorter_side(self) -> u8 {
        self.width.min(self.height)
    }

    /// The middle point. Along a side of even length it is the later of the two in the middle.
    pub(crate) const fn centre(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    /// The point's index in reading order, from 0.
    #[inline]
    pub(crate) const fn index(self, point: Point) -> usize {
        point.row as usize * self.width as usize + point.col as usize
    }

    /// The point at these coordinates, if it is on the board.
    #[inline]
    pub(crate) fn point(self, col: i64, row: i64) -> Option<Point> {
        let point = Point::new(col.try_into().ok()?, row.try_into().ok()?);
        if self.contains(point) {
            Some(point)
        } else {
            None
        }
    }

    /// The point `count` steps from `from`, if it is on the board. A negative count goes backwards.
    #[inline]
    pub(crate) fn walk(self, from: Point, step: Step, count: i64) -> Option<Point> {
        let (right, down) = step;
        let col = i64::from(from.col) + i64::from(right) * count;
        let row = i64::from(from.row) + i64::from(down) * count;
        self.point(col, row)
    }

    /// The points that touch this one, straight or diagonally.
    pub(crate) fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        AXES.into_iter()
            .flat_map(move |axis| [self.walk(point, axis, -1), self.walk(point, axis, 1)])
            .flatten()
    }

    /// Reads the side of a square, such as `15`, or a width and a height, such as `4x3`.
    pub(crate) fn parse(text: &str) -> Option<Size> {
        let (width, height) = text
            .split_once(['x', 'X', '×', '*'])
            .unwrap_or((text, text));
        let width = width.trim().parse().ok()?;
        let height = height.trim().parse().ok()?;
        Some(Size::new(width, height))
    }

    /// Whether the point is one of the board's four corners.
    pub(crate) fn is_corner(self, point: Point) -> bool {
        let is_outer_column = point.col == 0 || point.col == self.width - 1;
        let is_outer_row = point.row == 0 || point.row == self.height - 1;
        is_outer_column && is_outer_row
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Move {
    /// Put a piece on this point.
    Place(Point),
    /// Leave the board as it is.
    Pass,
}

impl Move {
    /// Where the piece goes, unless this is a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        }
    }
}
