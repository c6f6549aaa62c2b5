//! Checks an idea of a k-in-a-row game by trying every move.

use std::collections::BTreeSet;

use super::helpers::{passed, play, play_all};
use crate::coach::{Attack, CaughtFoul, ExplainedMove, Idea, Marks, Row, Rows, Tactic, Threat};
use crate::rules::{AXES, Illegal, Move, Outcome, Point, Position, Side, Step};

/// The oracle looks for no forced win of more moves than this.
const LONGEST_WIN: usize = 7;

fn has_won(position: &Position) -> bool {
    matches!(position.outcome(), Some(Outcome::Line(_)))
}

fn wins_at(position: &Position, point: Point) -> bool {
    position
        .after(Move::Place(point))
        .is_ok_and(|end| has_won(&end))
}

/// The points where the side to move wins at once.
pub(super) fn winning_points(position: &Position) -> Vec<Point> {
    let mut points = position.legal_points();
    points.retain(|&point| wins_at(position, point));
    points
}

/// The points where the mover would win after this move, if the opponent passed.
fn threats_after(position: &Position, point: Point) -> Vec<Point> {
    winning_points(&passed(&play(position, point)))
}

/// Whether the move wins within so many of the mover's moves, each but the last threatening a line.
fn forces_win(position: &Position, point: Point, moves: usize) -> bool {
    let after = play(position, point);
    if after.outcome().is_some() || moves == 1 {
        return has_won(&after);
    }

    let threats = winning_points(&passed(&after));
    if threats.is_empty() {
        return false;
    }
    for reply in after.legal_points() {
        let answered = play(&after, reply);
        let is_unblocked = threats.iter().any(|&threat| wins_at(&answered, threat));
        if !is_unblocked && !can_force_win(&answered, moves - 1) {
            return false;
        }
    }
    true
}

pub(super) fn can_force_win(position: &Position, moves: usize) -> bool {
    position
        .legal_points()
        .into_iter()
        .any(|point| forces_win(position, point, moves))
}

/// Whether the move forces a win in so many moves, and in no fewer.
fn forces_win_in_exactly(position: &Position, point: Point, moves: usize) -> bool {
    forces_win(position, point, moves) && !forces_win(position, point, moves - 1)
}

/// The axis of the unstoppable open four that a move on `point` makes, if `through` is one of its
/// stones. The axis is an index into [`AXES`].
fn open_four_axis(position: &Position, point: Point, through: Point) -> Option<usize> {
    let [one_end, other_end] = threats_after(position, point)[..] else {
        return None;
    };
    let after = play(position, point);
    let size = after.board().size();

    for (index, axis) in AXES.into_iter().enumerate() {
        for (from, to) in [(one_end, other_end), (other_end, one_end)] {
            if size.walk(from, axis, 5) != Some(to) {
                continue;
            }
            let four: Vec<Point> = (1..5)
                .map(|offset| size.walk(from, axis, offset).unwrap())
                .collect();
            let is_unbroken = four
                .iter()
                .all(|&stone| after.board().get(stone) == Some(position.turn()));
            if is_unbroken && four.contains(&through) && forces_win(position, point, 2) {
                return Some(index);
            }
        }
    }
    None
}

fn makes_open_four(position: &Position, point: Point) -> bool {
    open_four_axis(position, point, point).is_some()
}

/// On how many axes the side to move has an open three through this stone.
fn open_threes(position: &Position, through: Point) -> usize {
    let points = position.legal_points().into_iter();
    let axes: BTreeSet<usize> = points
        .filter_map(|point| open_four_axis(position, point, through))
        .collect();
    axes.len()
}

fn has_open_three(position: &Position) -> bool {
    position
        .legal_points()
        .into_iter()
        .any(|point| makes_open_four(position, point))
}

/// The pairs of the side's stones that two more would make four in a row, with both ends empty.
fn open_twos(position: &Position, side: Side) -> BTreeSet<Vec<Point>> {
    let board = position.board();
    let size = board.size();
    let mut twos = BTreeSet::new();

    for from in size.points() {
        for axis in AXES {
            let six: Vec<Point> = (0..6)
                .filter_map(|offset| size.walk(from, axis, offset))
                .collect();
            if six.len() < 6 {
                continue;
            }

            let mut own = six[1..5].to_vec();
            own.retain(|&point| board.get(point) == Some(side));
            let empty = six
                .iter()
                .filter(|&&point| board.get(point).is_none())
                .count();
            if own.len() == 2 && empty == 4 {
                twos.insert(own);
            }
        }
    }
    twos
}

fn twos_made(position: &Position, point: Point) -> BTreeSet<Vec<Point>> {
    let mover = position.turn();
    &open_twos(&play(position, point), mover) - &open_twos(position, mover)
}

fn twos_cut(position: &Position, point: Point) -> BTreeSet<Vec<Point>> {
    let opponent = position.turn().opponent();
    &open_twos(position, opponent) - &open_twos(&play(position, point), opponent)
}

fn are_rows_of(rows: Rows, twos: &BTreeSet<Vec<Point>>) -> bool {
    let is_a_two = |row: Row| {
        twos.iter()
            .any(|two| two.contains(&row.from) && two.contains(&row.to))
    };
    rows.count == twos.len() && rows.named().all(is_a_two)
}

fn is_on_line_of(row: Row, point: Point) -> bool {
    let points = [row.from, row.to, point];
    let line = Row::through(&points).unwrap().points();
    points.iter().all(|point| line.contains(point))
}

/// Whether the opponent has a stone within reach of this point on two of its lines.
fn is_between_two_rows(position: &Position, point: Point) -> bool {
    let board = position.board();
    let has_stone = |&axis: &Step| {
        let mut near = (-4..=4).filter_map(|offset| board.size().walk(point, axis, offset));
        near.any(|other| board.get(other) == Some(position.turn().opponent()))
    };
    AXES.into_iter().filter(has_stone).count() >= 2
}

/// Whether a move on this point begins the attack.
fn attack_holds(position: &Position, point: Point, attack: Attack, marks: &Marks) -> bool {
    match attack {
        Attack::Line => has_won(&play(position, point)),
        Attack::OpenFour => makes_open_four(position, point),
        Attack::Fork => {
            forces_win_in_exactly(position, point, 2) && threats_after(position, point).len() > 1
        }
        Attack::FourThree => {
            let blocked = play_all(position, &[point, marks.sequence[1]]);
            forces_win_in_exactly(position, point, 3) && open_threes(&blocked, point) > 0
        }
        Attack::Fours(moves) => forces_win_in_exactly(position, point, moves),
        Attack::Trap(caught) => {
            trap_holds(position, point, marks) && is_foul_at_end(position, point, marks, caught)
        }
        Attack::Threats(_) | Attack::Forced(_) => is_legal_line_from(position, point, marks),
    }
}

/// The moves of an attack that begins on `point`.
fn sequence_from(point: Point, marks: &Marks) -> Vec<Point> {
    if marks.sequence.is_empty() {
        vec![point]
    } else {
        marks.sequence.clone()
    }
}

/// Whether the marked sequence wins by force, one move after its end.
fn trap_holds(position: &Position, point: Point, marks: &Marks) -> bool {
    let fours = sequence_from(point, marks).len().div_ceil(2);
    forces_win_in_exactly(position, point, fours + 1)
}

/// Whether the marked sequence ends in a four whose block is this foul.
fn is_foul_at_end(position: &Position, point: Point, marks: &Marks, caught: CaughtFoul) -> bool {
    let end = play_all(position, &sequence_from(point, marks));
    winning_points(&passed(&end)) == [caught.point]
        && end.check(Move::Place(caught.point)) == Err(Illegal::Forbidden(caught.foul))
}

/// A win by threats is too long for the oracle, and the prover has tests of its own. This checks
/// only that the line which shows it begins with the move, and can be played.
fn is_legal_line_from(position: &Position, point: Point, marks: &Marks) -> bool {
    let mut end = position.clone();
    let mut moves = marks.sequence.iter().copied().map(Move::Place);
    marks.sequence.first() == Some(&point) && moves.all(|mv| end.play(mv).is_ok())
}

/// Whether a move on this point makes the threat.
fn threat_holds(position: &Position, point: Point, threat: Threat) -> bool {
    let moving_again = passed(&play(position, point));
    match threat {
        Threat::Four => winning_points(&moving_again).len() > winning_points(position).len(),
        Threat::OpenThree => open_threes(&moving_again, point) == 1,
        Threat::DoubleThree => open_threes(&moving_again, point) > 1,
        Threat::Fours => {
            let is_threatened = (2..=LONGEST_WIN).any(|moves| can_force_win(&moving_again, moves));
            is_threatened && !can_force_win(position, 3)
        }
        // A win that needs more than fours is no quick one.
        Threat::Threats => !can_force_win(&moving_again, 2),
    }
}

/// Whether the opponent threatened to win within so many moves, and cannot after this move.
fn stops_win(position: &Position, point: Point, moves: usize) -> bool {
    can_force_win(&passed(position), moves) && !can_force_win(&play(position, point), moves)
}

/// Whether a move on this point stops the opponent's attack.
fn block_holds(position: &Position, point: Point, attack: Attack) -> bool {
    match attack {
        Attack::Line => stops_win(position, point, 1),
        Attack::OpenFour => stops_win(position, point, 2) && has_open_three(&passed(position)),
        Attack::Fork => stops_win(position, point, 2),
        Attack::FourThree => stops_win(position, point, 3),
        Attack::Fours(moves) => stops_win(position, point, moves),
        Attack::Trap(_) => (2..=LONGEST_WIN).any(|moves| stops_win(position, point, moves)),
        Attack::Threats(_) | Attack::Forced(_) => !can_force_win(&play(position, point), 3),
    }
}

/// Whether a move on this point does the tactic.
fn tactic_holds(position: &Position, point: Point, tactic: Tactic, marks: &Marks) -> bool {
    match tactic {
        Tactic::Wins(attack) => attack_holds(position, point, attack, marks),
        Tactic::Blocks(attack) => block_holds(position, point, attack),
        Tactic::BlocksOne => {
            let remaining = winning_points(&play(position, point));
            wins_at(&passed(position), point) && remaining == marks.points
        }
        Tactic::Counters(threat) => {
            can_force_win(&passed(position), 2) && threat_holds(position, point, threat)
        }
        Tactic::Makes(threat) => threat_holds(position, point, threat),
        Tactic::Twos { made, cut } => {
            are_rows_of(made, &twos_made(position, point))
                && are_rows_of(cut, &twos_cut(position, point))
        }
        // It is beyond the oracle, but must at least not be a win that could have been named.
        Tactic::Overwhelms => !forces_win(position, point, 3),
        Tactic::TakesKeyPoint => is_between_two_rows(position, point),
        Tactic::CutsRow(row) => is_on_line_of(row, point),
        Tactic::Centre => point == position.board().size().centre(),
        Tactic::Contact => position
            .board()
            .pieces()
            .all(|(stone, _)| stone.distance(point) == 1),
        other => panic!("{other:?} in a k-in-a-row game"),
    }
}

/// Whether the reason's idea is true of its move.
pub(super) fn idea_holds(position: &Position, reason: &ExplainedMove, idea: Idea) -> bool {
    let point = reason.mv.point().unwrap();
    if let Idea::Foul(foul) = idea {
        return position.check(reason.mv) == Err(Illegal::Forbidden(foul));
    }

    let after = play(position, point);
    let marks = &reason.marks();
    match idea {
        Idea::Does(tactic) => tactic_holds(position, point, tactic, marks),
        Idea::Misses(best, tactic) => best != point && tactic_holds(position, best, tactic, marks),
        Idea::Allows(reply, tactic) => tactic_holds(&after, reply, tactic, marks),
        Idea::Ignores(reply, attack) => {
            let is_short = matches!(attack, Attack::Line | Attack::OpenFour | Attack::Fork);
            attack_holds(&after, reply, attack, marks)
                && (!is_short || can_force_win(&passed(position), 2))
        }
        Idea::WrongBlock(reply, tactic) => {
            block_holds(position, point, Attack::OpenFour)
                && tactic_holds(&after, reply, tactic, marks)
        }
        Idea::ForcesReply(reply, tactic) => {
            can_force_win(&passed(&after), 2) && tactic_holds(&after, reply, tactic, marks)
        }
        Idea::InvitesCounter(reply, threat) => {
            tactic_holds(&after, reply, Tactic::Counters(threat), marks)
        }
        Idea::Wastes(reply, threat) => {
            threat_holds(position, point, threat) && !can_force_win(&play(&after, reply), 3)
        }
        Idea::Lasting(comparison) => comparison.played.lead() < comparison.best.lead(),
        Idea::Remote => {
            let mut stones = position.board().pieces();
            stones.all(|(stone, _)| stone.distance(point) > 2)
        }
        other => panic!("{other:?} in a k-in-a-row game"),
    }
}
