//! Finds the point on which an attack turns: the first of its stones that serves two rows.

use super::stones::Stones;
use super::threats::Placement;
use crate::coach::ideas::{Crossing, Row};
use crate::rules::{Point, Side};

/// The key point of an attack. `sequence` holds the attacker's moves and the replies by turns.
pub(super) fn key_point(start: &Stones, sequence: &[Point], attacker: Side) -> Option<Crossing> {
    let rows = threat_rows(start, sequence, attacker);

    for &point in sequence.iter().step_by(2) {
        let mut through_point = rows
            .iter()
            .filter_map(|&row| visible_part(row, point, start, attacker));
        let Some(first) = through_point.next() else {
            continue;
        };

        let crosses_first =
            |row: &Row| !first.is_in_line_with(row.from) || !first.is_in_line_with(row.to);
        if let Some(second) = through_point.find(crosses_first) {
            let rows = [first, second];
            return Some(Crossing { point, rows });
        }
    }
    None
}

/// The part of a row that a player can see before the attack: the point, and the attacker's stones
/// that are on the board already. Returns `None` if the row lacks the point, or has no such stone.
fn visible_part(row: Row, point: Point, start: &Stones, attacker: Side) -> Option<Row> {
    let mut points = row.points();
    if !points.contains(&point) {
        return None;
    }

    points.retain(|&other| other == point || start.board().get(other) == Some(attacker));
    if points.len() < 2 {
        return None;
    }
    Row::through(&points)
}

/// The rows of the fours and the open threes that the attack makes, in its order.
fn threat_rows(start: &Stones, sequence: &[Point], attacker: Side) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut stones = start.clone();

    for pair in sequence.chunks(2) {
        let point = pair[0];
        let placement = Placement::new(&stones, point, attacker);
        for made in [placement.four(), placement.open_threes()]
            .into_iter()
            .flatten()
        {
            rows.extend(rows_through(point, made.marks.pieces));
        }

        stones = placement.after;
        if let Some(&reply) = pair.get(1) {
            stones = stones.with(reply, attacker.opponent());
        }
    }
    rows
}

/// Sorts the other stones of a move's threats into the rows through that move.
fn rows_through(point: Point, mut others: Vec<Point>) -> Vec<Row> {
    let mut rows = Vec::new();
    while let Some(&other) = others.first() {
        let line = Row {
            from: point,
            to: other,
        };
        let mut stones: Vec<Point> = others
            .extract_if(.., |stone| line.is_in_line_with(*stone))
            .collect();
        stones.push(point);
        rows.extend(Row::through(&stones));
    }
    rows
}
