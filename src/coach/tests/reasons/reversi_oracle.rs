//! Checks an idea of 8x8 Reversi by playing the moves and looking at every square.

use super::helpers::{end_of_line, passed, play};
use crate::coach::{CornerWay, Counts, ExplainedMove, Idea, Measure, Tactic};
use crate::rules::{Move, Point, Position, Side, Size};

fn squares() -> impl Iterator<Item = Point> {
    Size::square(8).points()
}

/// How many edges the square lies on: 0 inside the board, 1 on an edge, and 2 in a corner.
fn edge_count(square: Point) -> usize {
    [square.col, square.row]
        .into_iter()
        .filter(|&coordinate| coordinate == 0 || coordinate == 7)
        .count()
}

pub(super) fn is_corner(square: Point) -> bool {
    edge_count(square) == 2
}

fn touch(one: Point, other: Point) -> bool {
    one.distance(other) == 1
}

fn are_in_line(one: Point, other: Point) -> bool {
    one.col == other.col || one.row == other.row
}

fn is_legal(position: &Position, square: Point) -> bool {
    position.legal_points().contains(&square)
}

fn replies(position: &Position, square: Point) -> Vec<Point> {
    play(position, square).legal_points()
}

pub(super) fn opens_corner(position: &Position, square: Point) -> bool {
    replies(position, square).into_iter().any(is_corner)
}

/// Whether the side owns every square of the rectangle that has these two squares as its corners.
fn owns_all_between(position: &Position, side: Side, one: Point, other: Point) -> bool {
    let cols = one.col.min(other.col)..=one.col.max(other.col);
    let rows = one.row.min(other.row)..=one.row.max(other.row);
    squares()
        .filter(|square| cols.contains(&square.col) && rows.contains(&square.row))
        .all(|square| position.board().get(square) == Some(side))
}

/// Whether the side's discs run unbroken along an edge from a corner to this square.
fn is_stable(position: &Position, side: Side, square: Point) -> bool {
    squares()
        .filter(|&corner| is_corner(corner) && are_in_line(square, corner))
        .any(|corner| owns_all_between(position, side, square, corner))
}

fn stable_count(position: &Position, side: Side) -> usize {
    squares()
        .filter(|&square| is_stable(position, side, square))
        .count()
}

fn stable_gain(position: &Position, square: Point) -> usize {
    let mover = position.turn();
    stable_count(&play(position, square), mover) - stable_count(position, mover)
}

fn is_frontier(position: &Position, disc: Point) -> bool {
    position
        .board()
        .empty_points()
        .any(|empty| touch(empty, disc))
}

fn flipped(position: &Position, square: Point) -> Vec<Point> {
    let after = play(position, square);
    let discs = position.board().pieces();
    discs
        .filter(|&(disc, owner)| after.board().get(disc) != Some(owner))
        .map(|(disc, _)| disc)
        .collect()
}

fn frontier_flips(position: &Position, square: Point) -> usize {
    let after = play(position, square);
    let flips = flipped(position, square).into_iter();
    flips.filter(|&disc| is_frontier(&after, disc)).count()
}

pub(super) fn is_x_square(position: &Position, square: Point) -> bool {
    edge_count(square) == 0
        && squares().any(|corner| touches_empty_corner(position, square, corner))
}

/// The moves that are no X-square, and open no corner that the opponent could not take already.
fn safe_moves(position: &Position) -> Vec<Point> {
    let was_closed = |&reply: &Point| is_corner(reply) && !is_legal(&passed(position), reply);
    let mut moves = position.legal_points();
    moves.retain(|&square| {
        !is_x_square(position, square) && !replies(position, square).iter().any(was_closed)
    });
    moves
}

fn new_safe_replies(position: &Position, square: Point) -> usize {
    let safe = safe_moves(&play(position, square)).into_iter();
    safe.filter(|&reply| !is_legal(&passed(position), reply))
        .count()
}

/// The discs on the long diagonal from this corner, up to the first empty square.
fn diagonal_discs(position: &Position, corner: Point) -> Vec<Side> {
    let along =
        |distance: u8| Point::new(corner.col.abs_diff(distance), corner.row.abs_diff(distance));
    (1..8)
        .map_while(|distance| position.board().get(along(distance)))
        .collect()
}

fn is_wedge(position: &Position, square: Point) -> bool {
    let opponent = position.turn().opponent();
    let flanking_discs = squares()
        .filter(|&other| touch(other, square) && are_in_line(other, square))
        .filter(|&other| edge_count(other) > 0)
        .filter(|&other| position.board().get(other) == Some(opponent))
        .count();
    is_legal(position, square) && edge_count(square) == 1 && flanking_discs == 2
}

/// How many empty squares are joined to this one, itself included.
fn region_size(position: &Position, square: Point) -> usize {
    let mut region = vec![square];
    loop {
        let grown: Vec<Point> = position
            .board()
            .empty_points()
            .filter(|&empty| region.iter().any(|&member| member.distance(empty) <= 1))
            .collect();
        if grown.len() == region.len() {
            return region.len();
        }
        region = grown;
    }
}

fn touches_empty_corner(position: &Position, square: Point, corner: Point) -> bool {
    is_corner(corner) && position.board().get(corner).is_none() && touch(corner, square)
}

/// Whether a move on this square does the tactic. `end` is the position at the end of the line that
/// is to show it.
fn tactic_holds(position: &Position, square: Point, tactic: Tactic, end: &Position) -> bool {
    let mover = position.turn();
    let after = play(position, square);
    let was_open = |point| is_legal(&passed(position), point);

    match tactic {
        Tactic::OnlyMove => position.legal_points() == [square],
        Tactic::WipesOut => end.board().pieces().all(|(_, owner)| owner == mover),
        Tactic::TakesCorner => is_corner(square),
        Tactic::WinsCorner(corner, way) => is_won(position, corner, way, mover, end),
        Tactic::GuardsCorner(corner) => {
            is_corner(corner) && was_open(corner) && !is_legal(&after, corner)
        }
        Tactic::KeepsOut(wanted) => was_open(wanted) && !is_legal(&after, wanted),
        Tactic::ForcesPass => after.must_pass(),
        Tactic::LeavesFew(count) => safe_moves(&after).len() == count,
        Tactic::GainsStable(count) => stable_gain(position, square) == count,
        Tactic::SweepsEdge(count) => {
            let flips = flipped(position, square).into_iter();
            flips.filter(|&disc| edge_count(disc) == 1).count() == count
        }
        Tactic::Wedge => is_wedge(position, square),
        Tactic::LastInRegion(size) => region_size(position, square) == size && size % 2 == 1,
        Tactic::Swindles(other) => {
            region_size(position, square) == 2
                && !is_legal(&after, other)
                && is_legal(&passed(&after), other)
        }
        Tactic::HoldsDiagonal => squares()
            .filter(|&corner| touches_empty_corner(position, square, corner))
            .any(|corner| {
                diagonal_discs(&after, corner)
                    .iter()
                    .all(|&owner| owner == mover)
            }),
        Tactic::CutsDiagonal(corner) => {
            !diagonal_discs(position, corner).contains(&mover)
                && diagonal_discs(&after, corner).contains(&mover)
        }
        Tactic::Flips(count) => flipped(position, square).len() == count,
        Tactic::Quiet => frontier_flips(position, square) == 0,
        Tactic::Tempo => new_safe_replies(position, square) == 0,
        other => panic!("{other:?} in Reversi"),
    }
}

/// Whether the corner is empty at first and the winner's in the end, and its key move was played.
fn is_won(start: &Position, corner: Point, way: CornerWay, winner: Side, end: &Position) -> bool {
    let is_played = |point| start.board().get(point).is_none() && end.board().get(point).is_some();
    is_corner(corner)
        && is_played(corner)
        && end.board().get(corner) == Some(winner)
        && way.first_move().is_none_or(is_played)
}

/// Whether the reason's idea is true of its move. `better` is the reason for the best move.
pub(super) fn idea_holds(
    position: &Position,
    reason: &ExplainedMove,
    better: &ExplainedMove,
    idea: Idea,
) -> bool {
    let played = reason.mv.point().unwrap();
    let best = better.mv.point().unwrap();
    let opponent = position.turn().opponent();
    let after = play(position, played);
    let end = end_of_line(position, reason);
    let after_reply = |reason: &ExplainedMove| {
        let after = position.after(reason.mv).unwrap();
        after.after(reason.sequel()[0]).unwrap()
    };

    match idea {
        Idea::Does(tactic) => tactic_holds(position, played, tactic, &end),
        Idea::Misses(missed, tactic) => {
            missed == best && tactic_holds(position, best, tactic, &end_of_line(position, better))
        }
        Idea::Allows(reply, tactic) => tactic_holds(&after, reply, tactic, &end),
        Idea::Opens(reply, tactic) => {
            !is_legal(&passed(position), reply) && tactic_holds(&after, reply, tactic, &end)
        }

        Idea::XSquare(corner) => {
            let was_in_reach = reason
                .line(position)
                .iter()
                .scan(position.clone(), |now, &mv| {
                    now.play(mv).unwrap();
                    Some(now.turn() == opponent && is_legal(now, corner))
                })
                .any(|is_open| is_open);
            touches_empty_corner(position, played, corner)
                && edge_count(played) == 0
                && was_in_reach
        }
        Idea::CSquare(corner, way) => {
            touch(played, corner)
                && edge_count(played) == 1
                && is_won(position, corner, way, opponent, &end)
        }
        Idea::LosesCorner(corner, way) => is_won(position, corner, way, opponent, &end),

        Idea::ConcedesSquare(square) => square == best && is_legal(&after, best),
        Idea::LosesAccess(square) => square == best && !is_legal(&after_reply(reason), best),
        Idea::LosesParity(size) => region_size(position, played) == size && size % 2 == 0,
        Idea::SpendsTempo => {
            !is_legal(&passed(position), played) && new_safe_replies(position, played) == 0
        }

        Idea::BuildsWall(counts) => {
            let flips = |square| frontier_flips(position, square);
            are_counts(counts, flips(played), flips(best), 1)
        }
        Idea::GivesMobility(counts) => {
            let opened = |square| new_safe_replies(position, square);
            are_counts(counts, opened(played), opened(best), 2)
        }
        Idea::PassesUpCorner { corner, reply } => {
            corner == best && is_corner(corner) && !is_legal(&play(&after, reply), corner)
        }
        Idea::OpensSquares(squares) => squares.points().into_iter().all(|reply| {
            let is_new = !is_legal(&passed(position), reply) && is_legal(&after, reply);
            is_new && !is_legal(&play(position, best), reply)
        }),
        Idea::OpensReply { reply, flip } => {
            let is_new = !is_legal(&passed(position), reply) && is_legal(&after, reply);
            let needs_flip =
                flip.is_none_or(|flip| !is_legal(&without_flip(position, played, flip), reply));
            is_new && needs_flip && !is_legal(&play(position, best), reply)
        }
        Idea::LeavesReply {
            reply,
            best: square,
        } => {
            let was_open = is_legal(&passed(position), reply) && is_legal(&after, reply);
            square == best && was_open && !is_legal(&play(position, best), reply)
        }
        Idea::SpoilsMoves(squares) => squares.points().into_iter().all(|square| {
            let is_kept_by_best = is_legal(&passed(&play(position, best)), square);
            is_legal(position, square) && is_kept_by_best && !is_legal(&passed(&after), square)
        }),
        Idea::LosesEdgeFight { edge, last } => {
            edge.points().contains(&last) && reason.sequel().contains(&Move::Place(last))
        }
        Idea::LosesRow(lost) => {
            let own_discs = |end: &Position| {
                let mut squares = lost.row.points();
                squares.retain(|&square| end.board().get(square) == Some(position.turn()));
                squares.len()
            };
            let after_best = end_of_line(position, better);
            lost.discs.played == own_discs(&end)
                && lost.discs.best == own_discs(&after_best)
                && lost.discs.played < lost.discs.best
        }
        Idea::Lasting(comparison) => match comparison.measure {
            Measure::FinalDiscs => {
                let margin = |end: &Position| i64::from(end.disc_margin(position.turn()));
                end.outcome().is_some()
                    && comparison.played.lead() == margin(&end)
                    && comparison.best.lead() == margin(&end_of_line(position, better))
            }
            Measure::FrontierDiscs => comparison.played.lead() > comparison.best.lead(),
            _ => comparison.played.lead() < comparison.best.lead(),
        },
        Idea::LosesMobility(counts) => safe_moves(&after_reply(reason)).len() == counts.played,
        other => panic!("{other:?} in Reversi"),
    }
}

/// Whether the counts are these, and are at least `gap` apart.
fn are_counts(counts: Counts, played: usize, best: usize, gap: usize) -> bool {
    counts == Counts { played, best } && played >= best + gap
}

/// The position after a move, with one of the discs that it flips turned back.
fn without_flip(position: &Position, square: Point, flip: Point) -> Position {
    assert!(flipped(position, square).contains(&flip));
    let opponent = position.turn().opponent();
    let mut board = play(position, square).board().clone();
    board.set(flip, Some(opponent));
    Position::from_board(position.variant(), board, opponent).unwrap()
}
