//! The reflections and rotations that map a board onto itself.

use super::{Board, Move, Point, Size};

/// Swaps left and right.
const FLIP_COLUMNS: u8 = 0b001;
/// Swaps top and bottom.
const FLIP_ROWS: u8 = 0b010;
/// Swaps rows and columns, which only a square board allows.
const TRANSPOSE: u8 = 0b100;

/// A set of the three reflections above, which are applied in that order. Every rotation is a
/// combination of two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    /// The symmetry that leaves every point where it is.
    pub const IDENTITY: Symmetry = Symmetry(0);

    /// The reflection that swaps left and right.
    pub const MIRROR: Symmetry = Symmetry(FLIP_COLUMNS);

    /// A quarter turn clockwise, or a half turn if the board is not square.
    pub fn turn(size: Size) -> Symmetry {
        if size.is_square() {
            Symmetry(FLIP_ROWS | TRANSPOSE)
        } else {
            Symmetry(FLIP_COLUMNS | FLIP_ROWS)
        }
    }

    /// The eight symmetries of a square board or the four of an oblong one, the identity first.
    pub fn all(size: Size) -> impl Iterator<Item = Symmetry> {
        // Each number is a set of reflections, one a bit. Those below 4 lack `TRANSPOSE`.
        let count = if size.is_square() { 8 } else { 4 };
        (0..count).map(Symmetry)
    }

    /// The symmetries that map one board onto the other. The identity is first if it is among them.
    pub fn between(from: &Board, to: &Board) -> Vec<Symmetry> {
        Symmetry::all(from.size())
            .filter(|symmetry| symmetry.board(from) == *to)
            .collect()
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Symmetry {
        // Only the quarter turns are not their own inverses. Each is undone by the other.
        let flips_once = self.includes(FLIP_COLUMNS) != self.includes(FLIP_ROWS);
        if flips_once && self.includes(TRANSPOSE) {
            return Symmetry(self.0 ^ FLIP_COLUMNS ^ FLIP_ROWS);
        }
        self
    }

    fn includes(self, reflection: u8) -> bool {
        self.0 & reflection != 0
    }

    /// Where the symmetry takes a point on a board of this size.
    pub fn point(self, size: Size, point: Point) -> Point {
        let Point { mut col, mut row } = point;
        if self.includes(FLIP_COLUMNS) {
            col = size.width - 1 - col;
        }
        if self.includes(FLIP_ROWS) {
            row = size.height - 1 - row;
        }
        if self.includes(TRANSPOSE) {
            std::mem::swap(&mut col, &mut row);
        }
        Point::new(col, row)
    }

    /// Where the symmetry takes a move on a board of this size.
    pub fn image_of_move(self, size: Size, mv: Move) -> Move {
        match mv {
            Move::Place(point) => Move::Place(self.point(size, point)),
            Move::Pass => Move::Pass,
        }
    }

    /// The board with every piece moved by the symmetry.
    pub fn board(self, board: &Board) -> Board {
        let mut image = Board::new(board.size());
        for (point, side) in board.pieces() {
            image.set(self.point(board.size(), point), Some(side));
        }
        image
    }
}
