//! Flips and the final count in Reversi.

use std::cmp::Ordering;

use super::{AXES, Board, Outcome, Point, Side, Size, Step};

/// The four discs in the centre, with `falling` on the diagonal that runs down to the right.
pub(super) fn start(size: Size, falling: Side) -> Board {
    let mut board = Board::new(size);
    let Point { col, row } = size.centre();
    for (left, up) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let side = if left == up { falling } else { falling.opponent() };
        board.set(Point::new(col - left, row - up), Some(side));
    }
    board
}

fn directions() -> impl Iterator<Item = Step> {
    AXES.into_iter().flat_map(|(right, down)| [(right, down), (-right, -down)])
}

/// How many discs a disc on `point` encloses in one direction.
fn enclosed(board: &Board, point: Point, step: Step, side: Side) -> i64 {
    let run = board.run(point, step, side.opponent());
    if run > 0 && board.look(point, step, run + 1) == Some(Some(side)) { run } else { 0 }
}

/// The discs that the side would flip by playing on this free point.
pub(super) fn flips(board: &Board, point: Point, side: Side) -> Vec<Point> {
    let along = |step| {
        (1..=enclosed(board, point, step, side))
            .filter_map(move |count| board.size().walk(point, step, count))
    };
    directions().flat_map(along).collect()
}

pub(super) fn flips_any(board: &Board, point: Point, side: Side) -> bool {
    directions().any(|step| enclosed(board, point, step, side) > 0)
}

pub(super) fn can_move(board: &Board, side: Side) -> bool {
    board.empty_points().any(|point| flips_any(board, point, side))
}

pub(super) fn outcome(board: &Board) -> Option<Outcome> {
    if Side::BOTH.into_iter().any(|side| can_move(board, side)) {
        return None;
    }
    Some(match board.count(Side::First).cmp(&board.count(Side::Second)) {
        Ordering::Greater => Outcome::MoreDiscs(Side::First),
        Ordering::Less => Outcome::MoreDiscs(Side::Second),
        Ordering::Equal => Outcome::Draw,
    })
}

/// The side's lead in discs, with the empty squares given to whoever leads.
pub(super) fn margin(board: &Board, side: Side) -> i32 {
    let [own, other] = [side, side.opponent()].map(|side| board.count(side) as i32);
    let empty = board.size().area() as i32 - own - other;
    own - other + empty * (own - other).signum()
}
