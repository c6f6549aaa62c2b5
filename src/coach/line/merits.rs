//! What speaks for a move in a k-in-a-row game.

use super::attack::{self, ForcedWin};
use super::stones::Stones;
use super::threats::{MarkedThreat, Placement};
use super::twos::{TwosChange, rows_of};
use crate::coach::ideas::{Marks, Reason, Tactic};
use crate::rules::{Point, Side};

/// The most important thing that the side achieves by playing on this point.
pub(super) fn merit(stones: &Stones, point: Point, side: Side) -> Option<Reason<Tactic>> {
    if let Some(win) = attack::win_at(stones, point, side) {
        return Some(win.into_merit());
    }

    // While the opponent can still complete a line, only an attempt to block is worth mentioning.
    let opponent = side.opponent();
    let placement = Placement::new(stones, point, side);
    let remaining_wins = placement.after.winning_points(opponent);
    if !remaining_wins.is_empty() {
        if !stones.wins_at(point, opponent) {
            return None;
        }
        return Some(Reason::new(
            Tactic::BlocksOne,
            Marks::points(remaining_wins),
        ));
    }

    let is_first_stone = stones.board().pieces().next().is_none();
    if is_first_stone {
        return takes_centre(stones, point);
    }

    let blocks_or_counters = |stopped| match placement.four().or_else(|| placement.open_threes()) {
        Some(made) if stones.is_five_in_a_row() => {
            Reason::new(Tactic::Counters(made.threat), made.marks)
        }
        _ => blocks(stopped),
    };

    // Blocks and threats take turns, from the most urgent down. Matters of shape come last.
    let blocked_four = attack::win_in_one(stones, opponent);
    blocked_four
        .map(blocks_or_counters)
        .or_else(|| placement.four().map(makes))
        .or_else(|| placement.stopped_win_in_two().map(blocks_or_counters))
        .or_else(|| placement.open_threes().map(makes))
        .or_else(|| placement.stopped_win_by_fours().map(blocks))
        .or_else(|| placement.threatened_fours().map(makes))
        .or_else(|| changes_twos(stones, point, side))
        .or_else(|| takes_centre(stones, point))
        .or_else(|| makes_contact(stones, point))
}

/// Whether a move that does `other` has about as much to show as one that does `tactic`.
pub(super) fn is_matched_by(tactic: Tactic, other: Tactic) -> bool {
    match (tactic, other) {
        (
            Tactic::Twos { made, cut },
            Tactic::Twos {
                made: other_made,
                cut: other_cut,
            },
        ) => other_made.count + other_cut.count >= made.count + cut.count,
        (Tactic::Twos { .. }, Tactic::Makes(_) | Tactic::Counters(_)) => true,
        (Tactic::Blocks(_), Tactic::Blocks(_) | Tactic::Counters(_)) => true,
        _ => tactic == other,
    }
}

pub(super) fn blocks(win: ForcedWin) -> Reason<Tactic> {
    let mut marks = Marks::pieces(win.marks.pieces);

    // A long attack has no one shape to point at, so the point where it would begin is marked.
    if marks.pieces.is_empty() {
        marks.points.push(win.first_move);
    }
    Reason::new(Tactic::Blocks(win.attack), marks)
}

fn makes(made: MarkedThreat) -> Reason<Tactic> {
    Reason::new(Tactic::Makes(made.threat), made.marks)
}

pub(super) fn changes_twos(stones: &Stones, point: Point, side: Side) -> Option<Reason<Tactic>> {
    let twos = TwosChange::of(stones, point, side);
    if twos.count() == 0 {
        return None;
    }
    let tactic = Tactic::Twos {
        made: rows_of(&twos.made),
        cut: rows_of(&twos.cut),
    };
    Some(Reason::new(tactic, Marks::pieces(twos.earlier_stones())))
}

/// Checks whether the move takes the centre. The centre is a merit only for each side's first move.
fn takes_centre(stones: &Stones, point: Point) -> Option<Reason<Tactic>> {
    let board = stones.board();
    if point != board.size().centre() || board.pieces().count() >= 2 {
        return None;
    }
    Some(Reason::unmarked(Tactic::Centre))
}

/// Checks whether the move touches the first stone. Later, nearly every move touches a stone.
fn makes_contact(stones: &Stones, point: Point) -> Option<Reason<Tactic>> {
    let [(first, _)] = stones.board().pieces().collect::<Vec<_>>()[..] else {
        return None;
    };
    if first.distance(point) != 1 || !stones.is_five_in_a_row() {
        return None;
    }
    Some(Reason::new(Tactic::Contact, Marks::pieces(vec![first])))
}
