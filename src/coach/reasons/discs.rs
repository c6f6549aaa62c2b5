//! What a move does in Reversi.

use std::collections::BTreeSet;

use super::{Danger, Fact, Finding, Marks};
use crate::rules::{AXES, Board, Move, Point, Position, Side, Size, Step};

/// So many more replies than the best move leaves are worth a word.
const MANY_MORE_REPLIES: usize = 3;
/// So many more anchored discs are worth a word.
const MANY_ANCHORED: usize = 2;

/// The most telling thing in the move's favour.
pub(super) fn merit(position: &Position, point: Point) -> Option<Finding> {
    let after = position.after(Move::Place(point)).ok()?;
    let (board, side, replies) = (position.board(), position.turn(), after.legal_points());
    if position.legal_points().len() == 1 {
        return Some((Fact::OnlyMove, Marks::default()));
    }
    if corners(board.size()).contains(&point) {
        return Some((Fact::TakesCorner, Marks::default()));
    }
    if after.outcome().is_some() {
        return None;
    }
    let guarded = corners_in_reach(position, side.opponent()).find(|c| !replies.contains(c));
    if let Some(corner) = guarded {
        return Some((Fact::GuardsCorner(corner), Marks::points(vec![corner])));
    }
    let counts = || position.legal_points().into_iter().map(|p| replies_to(position, p).len());
    let is_tightest = counts().min() == Some(replies.len()) && counts().max() > counts().min();
    if is_tightest && replies.len() <= Fact::FEW_REPLIES {
        return Some((Fact::Leaves(replies.len()), Marks::points(replies)));
    }
    let gained = &anchored(after.board(), side) - &anchored(board, side);
    if gained.len() >= MANY_ANCHORED {
        return Some((Fact::Anchors(gained.len()), Marks::points(gained.into_iter().collect())));
    }
    let flips = position.flips(point);
    if flips.iter().all(|&disc| is_enclosed(after.board(), disc)) {
        return Some((Fact::Quiet, Marks { pieces: flips, ..Marks::default() }));
    }
    is_tightest.then(|| (Fact::Leaves(replies.len()), Marks::points(replies)))
}

/// What the move concedes and the best one does not.
pub(super) fn fault(position: &Position, point: Point, best: Move) -> Option<Finding> {
    let (board, best) = (position.board(), best.point()?);
    let (replies, to_best) = (replies_to(position, point), replies_to(position, best));
    let is_given = |corner: &Point| replies.contains(corner) && !to_best.contains(corner);
    if let Some(corner) = corners(board.size()).into_iter().find(is_given) {
        return Some((Fact::GivesCorner(corner), Marks::points(vec![corner])));
    }
    if let Some(corner) = free_corner_beside(board, point)
        && free_corner_beside(board, best).is_none()
    {
        return Some((Fact::BesideCorner(corner), Marks::points(vec![corner])));
    }
    let fact = Fact::Frees(replies.len());
    (replies.len() >= to_best.len() + MANY_MORE_REPLIES).then(|| (fact, Marks::points(replies)))
}

pub(super) fn danger(position: &Position) -> Option<(Danger, Marks)> {
    if let Some(corner) = corners_in_reach(position, position.turn().opponent()).next() {
        return Some((Danger::Corner(corner), Marks::points(vec![corner])));
    }
    let corners = corners(position.board().size());
    let mut risky = position.legal_points();
    risky.retain(|&point| replies_to(position, point).iter().any(|p| corners.contains(p)));
    (!risky.is_empty()).then(|| (Danger::RiskyMoves, Marks::points(risky)))
}

fn replies_to(position: &Position, point: Point) -> Vec<Point> {
    position.after(Move::Place(point)).map_or_else(|_| Vec::new(), |after| after.legal_points())
}

fn corners(size: Size) -> [Point; 4] {
    let (right, bottom) = (size.width - 1, size.height - 1);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(col, row)| Point::new(col, row))
}

/// The corners that the side could take if it were to move.
fn corners_in_reach(position: &Position, side: Side) -> impl Iterator<Item = Point> {
    let turned = Position::from_board(position.variant(), position.board().clone(), side).ok();
    let is_legal = move |&corner: &Point| {
        turned.as_ref().is_some_and(|turned| turned.check(Move::Place(corner)).is_ok())
    };
    corners(position.board().size()).into_iter().filter(is_legal)
}

fn free_corner_beside(board: &Board, point: Point) -> Option<Point> {
    let touches = |c: &Point| c.col.abs_diff(point.col) == 1 && c.row.abs_diff(point.row) == 1;
    corners(board.size()).into_iter().find(touches).filter(|&corner| board.get(corner).is_none())
}

fn is_enclosed(board: &Board, disc: Point) -> bool {
    let is_free = |step, count| board.look(disc, step, count) == Some(None);
    !AXES.into_iter().any(|step| is_free(step, 1) || is_free(step, -1))
}

/// The side's discs that run unbroken along an edge from a corner, and so can never be flipped.
fn anchored(board: &Board, side: Side) -> BTreeSet<Point> {
    const EDGES: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    let owned = corners(board.size()).into_iter().filter(|&corner| board.get(corner) == Some(side));
    let along = |(corner, step)| {
        (0..=board.run(corner, step, side))
            .filter_map(move |at| board.size().walk(corner, step, at))
    };
    owned.flat_map(|corner| EDGES.map(|step| (corner, step))).flat_map(along).collect()
}
