//! Open twos: the pairs of stones that one more stone would make an open three.

use std::collections::BTreeSet;

use super::stones::Stones;
use crate::coach::ideas::{Row, Rows};
use crate::rules::{AXES, Board, Point, Side};

/// An open four takes up this many points: its four stones, and an empty point at each end.
const OPEN_FOUR_SPAN: usize = 6;

/// The two stones of an open two.
type OpenTwo = [Point; 2];

/// The open twos that a move makes, and those of the opponent that it cuts.
pub(super) struct TwosChange {
    pub made: BTreeSet<OpenTwo>,
    pub cut: BTreeSet<OpenTwo>,
    /// The point of the move.
    point: Point,
}

impl TwosChange {
    pub fn of(before: &Stones, point: Point, side: Side) -> TwosChange {
        let after = before.with(point, side);
        let opponent = side.opponent();
        TwosChange {
            made: &open_twos(&after, side) - &open_twos(before, side),
            cut: &open_twos(before, opponent) - &open_twos(&after, opponent),
            point,
        }
    }

    /// How many open twos are made or cut.
    pub fn count(&self) -> usize {
        self.made.len() + self.cut.len()
    }

    /// The stones of those twos that were on the board before the move, in reading order.
    pub fn earlier_stones(&self) -> Vec<Point> {
        let mut stones: BTreeSet<Point> = self.made.union(&self.cut).flatten().copied().collect();
        stones.remove(&self.point);
        stones.into_iter().collect()
    }
}

/// The rows that the twos lie on, from one stone to the other.
pub(super) fn rows_of(twos: &BTreeSet<OpenTwo>) -> Rows {
    let rows: Vec<Row> = twos.iter().filter_map(|two| Row::through(two)).collect();
    Rows::new(&rows)
}

pub(super) fn open_twos(stones: &Stones, side: Side) -> BTreeSet<OpenTwo> {
    let mut twos = BTreeSet::new();
    if !stones.is_five_in_a_row() {
        return twos;
    }

    let board = stones.board();
    for stone in stones.pieces(side) {
        for axis in AXES {
            // The stone may be any of the four inner points of the window.
            for start in -4..0 {
                let window: Vec<Point> = (start..)
                    .take(OPEN_FOUR_SPAN)
                    .map_while(|offset| board.size().walk(stone, axis, offset))
                    .collect();
                twos.extend(open_two_in(board, &window, side));
            }
        }
    }
    twos
}

/// The side's open two in a window that could hold an open four: two of the inner points have the
/// side's stones, and all the other points are empty.
fn open_two_in(board: &Board, window: &[Point], side: Side) -> Option<OpenTwo> {
    if window.len() < OPEN_FOUR_SPAN {
        return None;
    }
    let is_taken = |point: Point| board.get(point).is_some();
    if is_taken(window[0]) || is_taken(window[OPEN_FOUR_SPAN - 1]) {
        return None;
    }

    let taken: Vec<Point> = window
        .iter()
        .copied()
        .filter(|&point| is_taken(point))
        .collect();
    if taken.iter().any(|&stone| board.get(stone) != Some(side)) {
        return None;
    }
    OpenTwo::try_from(taken).ok()
}
