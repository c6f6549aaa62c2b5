//! What a move does in a k-in-a-row game.

use std::collections::BTreeSet;

use super::attack::{self, Four, Plan, Search};
use super::{Danger, Fact, Finding, Marks, Stones};
use crate::rules::{Point, Side};

/// The most telling thing in the move's favour.
pub(super) fn merit(stones: &Stones, point: Point, side: Side) -> Option<Finding> {
    let wins = |plan: Plan| (Fact::Wins(plan.attack), plan.marks);
    let (opponent, after) = (side.opponent(), stones.with(point, side));
    if let Some(plan) = attack::line_at(stones, point, side) {
        return Some(wins(plan));
    }
    // Nothing else counts while the opponent can complete a line.
    if !after.wins(opponent).is_empty() {
        return None;
    }
    (attack::fours(stones, side, Some(point)).plan().map(wins))
        .or_else(|| attack::line(stones, opponent).map(blocks))
        .or_else(|| four(&after, point, side))
        .or_else(|| blocked_shape(stones, &after, opponent))
        .or_else(|| threes(&after, point, side))
        .or_else(|| blocked_fours(stones, &after, opponent))
        .or_else(|| threatened_fours(stones, &after, side))
}

/// The opponent's forced win after the move.
pub(super) fn fault(stones: &Stones, point: Point, side: Side) -> Option<Finding> {
    if let Some(foul) = stones.foul(point, side) {
        return Some((Fact::Foul(foul), Marks::default()));
    }
    let (opponent, after) = (side.opponent(), stones.with(point, side));
    let mut plan = attack::line(&after, opponent)
        .or_else(|| attack::unstoppable(&after, opponent).into_iter().next())
        .or_else(|| attack::fours(&after, opponent, None).plan())?;
    plan.marks.points = vec![plan.first];
    Some((Fact::Allows(plan.first, plan.attack), plan.marks))
}

/// What the opponent of `side` threatens within two moves.
pub(super) fn danger(stones: &Stones, side: Side) -> Option<(Danger, Marks)> {
    let opponent = side.opponent();
    let plan = attack::line(stones, opponent)
        .or_else(|| attack::unstoppable(stones, opponent).into_iter().next())?;
    Some((Danger::Attack(plan.attack), Marks { pieces: plan.marks.pieces, ..Marks::default() }))
}

fn blocks(plan: Plan) -> Finding {
    (Fact::Blocks(plan.attack), Marks { pieces: plan.marks.pieces, ..Marks::default() })
}

fn four(after: &Stones, point: Point, side: Side) -> Option<Finding> {
    let wins = after.wins_through([point], side);
    let mut pieces = after.lines_to(&wins, side);
    pieces.retain(|&piece| piece != point);
    (!wins.is_empty()).then(|| (Fact::Four, Marks { pieces, ..Marks::points(wins) }))
}

fn blocked_shape(before: &Stones, after: &Stones, opponent: Side) -> Option<Finding> {
    let plan = attack::unstoppable(before, opponent).into_iter().next()?;
    attack::unstoppable(after, opponent).is_empty().then(|| blocks(plan))
}

fn blocked_fours(before: &Stones, after: &Stones, opponent: Side) -> Option<Finding> {
    let plan = attack::fours(before, opponent, None).plan()?;
    matches!(attack::fours(after, opponent, None), Search::Refuted).then(|| blocks(plan))
}

/// The open threes through the new stone: rows that one more stone makes an open four.
fn threes(after: &Stones, point: Point, side: Side) -> Option<Finding> {
    let (mut axes, mut marks) = (BTreeSet::new(), Marks::default());
    for next in after.four_points(side) {
        let four = Four::at(after, next, side, &[]).filter(Four::is_unstoppable);
        let row = four.and_then(|four| four.after.open_four(&four.wins, side));
        if let Some((axis, row)) = row.filter(|(_, row)| row.contains(&point)) {
            axes.insert(axis);
            marks.pieces.extend(row.into_iter().filter(|&stone| stone != point && stone != next));
            marks.points.push(next);
        }
    }
    match axes.len() {
        0 => None,
        1 => Some((Fact::OpenThree, marks)),
        _ => Some((Fact::DoubleThree, marks)),
    }
}

fn threatened_fours(before: &Stones, after: &Stones, side: Side) -> Option<Finding> {
    let mut marks = attack::fours(after, side, None).plan()?.marks;
    marks.pieces.retain(|&piece| before.pieces(side).any(|old| old == piece));
    let is_new = matches!(attack::fours(before, side, None), Search::Refuted);
    is_new.then_some((Fact::ThreatensFours, marks))
}
