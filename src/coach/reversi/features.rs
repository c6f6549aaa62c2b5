//! The features of a Reversi board that the coach's reasons and lessons speak of.

use std::collections::BTreeSet;

use crate::coach::ideas::Row;
use crate::coach::search::after_a_pass;
use crate::rules::{Board, Move, Point, Position, Side, Size, Step};

/// With no more empty squares than this, regions and counts of discs matter more than shape.
const ENDGAME_EMPTY_SQUARES: usize = 14;

pub(super) fn is_endgame(board: &Board) -> bool {
    board.empty_points().count() <= ENDGAME_EMPTY_SQUARES
}

/// The four corners, in reading order.
pub(super) fn corners(size: Size) -> [Point; 4] {
    let right = size.width - 1;
    let bottom = size.height - 1;
    [
        Point::new(0, 0),
        Point::new(right, 0),
        Point::new(0, bottom),
        Point::new(right, bottom),
    ]
}

/// The top, the bottom, the left and the right edge.
pub(super) fn edges(size: Size) -> Vec<Row> {
    let [top_left, top_right, bottom_left, bottom_right] = corners(size);
    let ends = [
        [top_left, top_right],
        [bottom_left, bottom_right],
        [top_left, bottom_left],
        [top_right, bottom_right],
    ];
    ends.into_iter()
        .map(|[from, to]| Row { from, to })
        .collect()
}

/// Whether the opponent can take a corner in reply to this move.
pub(super) fn opens_corner(position: &Position, point: Point) -> bool {
    let Ok(after) = position.after(Move::Place(point)) else {
        return false;
    };
    !available_corners(&after).is_empty()
}

/// The corners that the opponent could take if it were the opponent's turn.
pub(super) fn threatened_corners(position: &Position) -> Vec<Point> {
    match after_a_pass(position) {
        Some(opponent_to_move) => available_corners(&opponent_to_move),
        None => Vec::new(),
    }
}

/// The corners that the side to move can take.
pub(super) fn available_corners(position: &Position) -> Vec<Point> {
    corners(position.board().size())
        .into_iter()
        .filter(|&corner| position.check(Move::Place(corner)).is_ok())
        .collect()
}

/// The empty corner that this square is diagonally next to, which makes it an X-square.
pub(super) fn corner_of_x_square(board: &Board, point: Point) -> Option<Point> {
    if edge_direction(board.size(), point).is_some() {
        return None;
    }
    board.empty_corner_beside(point)
}

/// The legal moves that are no X-square and open no corner that was out of the opponent's reach.
pub(super) fn safe_moves(position: &Position) -> Vec<Point> {
    let threatened = threatened_corners(position);
    let is_safe = |point: Point| {
        let Ok(after) = position.after(Move::Place(point)) else {
            return false;
        };
        let opened = available_corners(&after);
        let opens_nothing = opened.iter().all(|corner| threatened.contains(corner));
        opens_nothing && corner_of_x_square(position.board(), point).is_none()
    };

    let mut moves = position.legal_points();
    moves.retain(|&point| is_safe(point));
    moves
}

/// The safe moves that this move gives the opponent, who had no access to them before it.
pub(super) fn safe_moves_opened(position: &Position, point: Point) -> Vec<Point> {
    let Ok(after) = position.after(Move::Place(point)) else {
        return Vec::new();
    };
    let mut opened = safe_moves(&after);
    opened.retain(|&reply| !opponent_has_access(position, reply));
    opened
}

/// Whether the side that is not to move could play on this square, if it were to move.
pub(super) fn opponent_has_access(position: &Position, point: Point) -> bool {
    after_a_pass(position).is_some_and(|passed| passed.check(Move::Place(point)).is_ok())
}

/// The squares from one corner to another, both included.
fn squares_between(from: Point, to: Point) -> Vec<Point> {
    Row { from, to }.points()
}

/// The two edges that meet in a corner, each as its squares from that corner on.
pub(super) fn edges_from(size: Size, corner: Point) -> Vec<Vec<Point>> {
    corners(size)
        .into_iter()
        .filter(|&other| (other.col == corner.col) != (other.row == corner.row))
        .map(|other| squares_between(corner, other))
        .collect()
}

/// The discs on the long diagonal from an empty corner, if they begin on the X-square and are all
/// this side's. The opponent cannot reach the corner along such a diagonal.
pub(super) fn held_diagonal(board: &Board, corner: Point, side: Side) -> Option<Vec<Point>> {
    let size = board.size();
    let opposite = Point::new(size.width - 1 - corner.col, size.height - 1 - corner.row);
    let discs: Vec<Point> = squares_between(corner, opposite)
        .into_iter()
        .skip(1)
        .take_while(|&square| board.get(square).is_some())
        .collect();

    let is_all_own = discs.iter().all(|&disc| board.get(disc) == Some(side));
    if board.get(corner).is_some() || discs.is_empty() || !is_all_own {
        return None;
    }
    Some(discs)
}

/// Whether the side has an unbalanced edge here: every square between the two empty corners is its
/// own, except for the last one. `edge` runs from corner to corner.
pub(super) fn is_unbalanced(board: &Board, edge: &[Point], side: Side) -> bool {
    let [first_corner, own @ .., gap, last_corner] = edge else {
        return false;
    };
    let are_ends_empty = [first_corner, gap, last_corner]
        .into_iter()
        .all(|&square| board.get(square).is_none());
    are_ends_empty && own.iter().all(|&square| board.get(square) == Some(side))
}

/// The direction of the edge that a square lies on. Corners and inner squares have none.
pub(super) fn edge_direction(size: Size, point: Point) -> Option<Step> {
    let is_in_outer_column = point.col == 0 || point.col + 1 == size.width;
    let is_in_outer_row = point.row == 0 || point.row + 1 == size.height;
    match (is_in_outer_column, is_in_outer_row) {
        (true, false) => Some((0, 1)),
        (false, true) => Some((1, 0)),
        _ => None,
    }
}

/// The two discs of the opponent that a move would come between, if the move is a wedge.
pub(super) fn wedged_between(position: &Position, point: Point) -> Option<[Point; 2]> {
    let board = position.board();
    let edge = edge_direction(board.size(), point)?;
    let previous = board.size().walk(point, edge, -1)?;
    let next = board.size().walk(point, edge, 1)?;

    let opponent = Some(position.turn().opponent());
    if board.get(previous) != opponent || board.get(next) != opponent {
        return None;
    }
    Some([previous, next])
}

/// The discs that a move flips, and that still touch an empty square after it.
pub(super) fn frontier_flips(position: &Position, point: Point) -> Vec<Point> {
    let mut board = position.board().clone();
    board.set(point, Some(position.turn()));

    let mut flips = position.flips(point);
    flips.retain(|&disc| board.is_on_frontier(disc));
    flips
}

/// Whether the move is legal, and none of the discs that it flips touches an empty square.
pub(super) fn is_quiet(position: &Position, point: Point) -> bool {
    position.check(Move::Place(point)).is_ok() && frontier_flips(position, point).is_empty()
}

/// The discs that this move adds to the mover's stable ones.
pub(super) fn stable_discs_gained(position: &Position, point: Point) -> Vec<Point> {
    let Ok(after) = position.after(Move::Place(point)) else {
        return Vec::new();
    };
    let stable_before = stable_discs(position.board(), position.turn());
    let stable_after = stable_discs(after.board(), position.turn());
    stable_after.difference(&stable_before).copied().collect()
}

/// The side's discs that run unbroken along an edge from a corner. Other discs may be stable too,
/// but these are the ones that a player can see at a glance.
fn stable_discs(board: &Board, side: Side) -> BTreeSet<Point> {
    const DIRECTIONS: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    let size = board.size();
    let mut stable = BTreeSet::new();

    for corner in corners(size) {
        if board.get(corner) != Some(side) {
            continue;
        }
        for direction in DIRECTIONS {
            let run = board.count_in_row_from(corner, direction, side);
            stable.extend((0..=run).filter_map(|offset| size.walk(corner, direction, offset)));
        }
    }
    stable
}
