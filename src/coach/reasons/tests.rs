//! Checks every kind of reason against a slow computation that only plays moves by the rules.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::engine::Rng;
use crate::rules::testing::{after, drawn, point, random_moves, with_stones};
use crate::rules::{GameKind, Illegal, LineRule, Outcome, Side, Size, Variant};

const EVEN: Score = Score::Estimate(0);

fn play(position: &Position, point: Point) -> Position {
    position.after(Move::Place(point)).unwrap()
}

/// The same board with the other side to move.
fn passed(position: &Position) -> Position {
    let (variant, board) = (position.variant(), position.board().clone());
    Position::from_board(variant, board, position.turn().opponent()).unwrap()
}

fn has_won(position: &Position) -> bool {
    matches!(position.outcome(), Some(Outcome::Line(_)))
}

fn wins(position: &Position) -> Vec<Point> {
    position.legal_points().into_iter().filter(|&p| has_won(&play(position, p))).collect()
}

/// Whether the move wins within so many moves, each but the last threatening a line.
fn forces(position: &Position, point: Point, moves: usize) -> bool {
    let next = play(position, point);
    if next.outcome().is_some() || moves == 1 {
        return has_won(&next);
    }
    let threats = wins(&passed(&next));
    let fails = |reply| {
        let next = play(&next, reply);
        let wins_at = |&p: &Point| next.after(Move::Place(p)).is_ok_and(|end| has_won(&end));
        threats.iter().any(wins_at) || can_force(&next, moves - 1)
    };
    !threats.is_empty() && next.legal_points().into_iter().all(fails)
}

fn can_force(position: &Position, moves: usize) -> bool {
    position.legal_points().into_iter().any(|point| forces(position, point, moves))
}

/// The direction of the straight, unstoppable four that `point` makes through `through`.
fn open_four(position: &Position, point: Point, through: Point) -> Option<(i32, i32)> {
    let next = play(position, point);
    let &[a, b] = &wins(&passed(&next))[..] else { return None };
    let (right, down) = (i32::from(b.col) - i32::from(a.col), i32::from(b.row) - i32::from(a.row));
    let at = |n| (i32::from(a.col) + right / 5 * n, i32::from(a.row) + down / 5 * n);
    let four: Vec<_> = (1..5).map(at).map(|(col, row)| Point::new(col as u8, row as u8)).collect();
    let straight = right % 5 == 0 && down % 5 == 0 && right.abs().max(down.abs()) == 5;
    let whole = || four.iter().all(|&p| next.board().get(p) == Some(position.turn()));
    (straight && whole() && four.contains(&through) && forces(position, point, 2))
        .then_some((right, down))
}

fn open_threes(position: &Position, through: Point) -> usize {
    let fours = position.legal_points().into_iter().filter_map(|p| open_four(position, p, through));
    fours.collect::<BTreeSet<_>>().len()
}

fn attack_holds(position: &Position, point: Point, attack: Attack, marks: &Marks) -> bool {
    let takes = |moves| forces(position, point, moves) && !forces(position, point, moves - 1);
    match attack {
        Attack::Line => has_won(&play(position, point)),
        Attack::OpenFour => open_four(position, point, point).is_some(),
        Attack::Fork => takes(2) && wins(&passed(&play(position, point))).len() > 1,
        Attack::FourThree => {
            let blocked = play(&play(position, point), marks.sequence[1]);
            takes(3) && open_threes(&blocked, point) > 0
        }
        Attack::Fours(moves) => takes(moves),
        Attack::Trap => {
            let forced = if marks.sequence.is_empty() { &[point] } else { &marks.sequence[..] };
            let end = forced.iter().fold(position.clone(), |now, &point| play(&now, point));
            let block = end.check(Move::Place(wins(&passed(&end))[0]));
            takes(forced.len() / 2 + 2) && matches!(block, Err(Illegal::Forbidden(_)))
        }
    }
}

fn row_fact_holds(position: &Position, point: Point, fact: Fact, marks: &Marks) -> bool {
    if let Fact::Foul(foul) = fact {
        return position.check(Move::Place(point)) == Err(Illegal::Forbidden(foul));
    }
    let next = play(position, point);
    let blocks = |moves| can_force(&passed(position), moves) && !can_force(&next, moves);
    match fact {
        Fact::Wins(attack) => attack_holds(position, point, attack, marks),
        Fact::Allows(reply, attack) => attack_holds(&next, reply, attack, marks),
        Fact::Blocks(Attack::Line) => blocks(1),
        Fact::Blocks(Attack::OpenFour) => {
            let theirs = passed(position);
            blocks(2) && theirs.legal_points().iter().any(|&p| open_four(&theirs, p, p).is_some())
        }
        Fact::Blocks(Attack::Fork) => blocks(2),
        Fact::Blocks(Attack::FourThree) => blocks(3),
        Fact::Blocks(Attack::Fours(moves)) => blocks(moves),
        Fact::Blocks(Attack::Trap) => (2..8).any(blocks),
        Fact::Four => marks.points.iter().all(|p| wins(&passed(&next)).contains(p)),
        Fact::OpenThree => open_threes(&passed(&next), point) == 1,
        Fact::DoubleThree => open_threes(&passed(&next), point) > 1,
        Fact::ThreatensFours => {
            let moves = marks.sequence.len() / 2 + 2;
            can_force(&passed(&next), moves) && !can_force(position, moves)
        }
        other => panic!("{other:?} in a k-in-a-row game"),
    }
}

fn disc_fact_holds(position: &Position, point: Point, best: Point, fact: Fact) -> bool {
    let is_edge = |n: u8| n == 0 || n == 7;
    let is_corner = |p: Point| is_edge(p.col) && is_edge(p.row);
    let replies = |p| play(position, p).legal_points();
    let (next, side) = (play(position, point), position.turn());
    let apart = |a: Point, b: Point| (a.col.abs_diff(b.col), a.row.abs_diff(b.row));
    let anchored = |position: &Position| {
        let own = |p: Point| position.board().get(p) == Some(side);
        let joined = |p: Point, corner: Point| {
            let cols = p.col.min(corner.col)..=p.col.max(corner.col);
            let rows = p.row.min(corner.row)..=p.row.max(corner.row);
            (p.col == corner.col || p.row == corner.row)
                && cols.flat_map(|col| rows.clone().map(move |row| Point::new(col, row))).all(own)
        };
        let all = || Size::square(8).points();
        all().filter(|&p| all().any(|corner| is_corner(corner) && joined(p, corner))).count()
    };
    match fact {
        Fact::OnlyMove => position.legal_points() == [point],
        Fact::TakesCorner => is_corner(point),
        Fact::GuardsCorner(corner) => {
            is_corner(corner)
                && passed(position).legal_points().contains(&corner)
                && !replies(point).contains(&corner)
        }
        Fact::GivesCorner(corner) => {
            is_corner(corner)
                && replies(point).contains(&corner)
                && !replies(best).contains(&corner)
        }
        Fact::BesideCorner(corner) => {
            is_corner(corner)
                && apart(corner, point) == (1, 1)
                && next.board().get(corner).is_none()
        }
        Fact::Leaves(count) => {
            replies(point).len() == count
                && position.legal_points().into_iter().all(|p| replies(p).len() >= count)
        }
        Fact::Frees(count) => replies(point).len() == count && count > replies(best).len(),
        Fact::Anchors(count) => anchored(&next) - anchored(position) == count,
        Fact::Quiet => position.board().pieces().all(|(disc, owner)| {
            let touches = |free| matches!(apart(disc, free), (0..=1, 0..=1));
            next.board().get(disc) == Some(owner) || !next.board().empty_points().any(touches)
        }),
        other => panic!("{other:?} in Reversi"),
    }
}

/// The fact without its numbers and points: `Wins(Fours(3))` is `WinsFours`.
fn kind_of(fact: Fact) -> String {
    let text = format!("{fact:?}");
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| word.starts_with(char::is_uppercase) && *word != "Point").collect()
}

fn fault(position: &Position, point: Point, best: Point) -> Reason {
    Reason::fault(position, Move::Place(point), EVEN, Some(Move::Place(best)))
}

/// The positions of a random game that are still in play.
fn positions(variant: Variant, seed: u64) -> Vec<Position> {
    let mut position = Position::new(variant);
    let mut all: Vec<_> = (random_moves(variant, seed).into_iter())
        .map(|mv| {
            let next = position.after(mv).unwrap();
            std::mem::replace(&mut position, next)
        })
        .collect();
    all.retain(|position| !position.must_pass());
    all
}

fn row_variants() -> [Variant; 5] {
    let gomoku = |rule| Variant::custom(GameKind::Gomoku, Size::square(7), None, Some(rule));
    [
        Variant::standard(GameKind::TicTacToe),
        gomoku(LineRule::Freestyle).unwrap(),
        gomoku(LineRule::Standard).unwrap(),
        gomoku(LineRule::Caro).unwrap(),
        Variant::new(GameKind::Renju, Size::square(8)).unwrap(),
    ]
}

/// White can trap Black on d6. Random play all but never brings such a position about.
fn traps() -> Vec<Position> {
    let renju = Variant::new(GameKind::Renju, Size::square(9)).unwrap();
    Side::BOTH.map(|turn| with_stones(renju, "b6 c6 d7 d8 i1", "f4 g3 h2", turn)).to_vec()
}

#[test]
fn every_reason_in_a_line_game_holds_when_played_out() {
    /// The slow check is run on this many findings of each kind in each variant, of no more plies.
    const SAMPLES: usize = 4;
    const PLIES: usize = 5;
    let games =
        |variant| (0..12).flat_map(move |seed| positions(variant, seed)).step_by(3).collect();
    let mut kinds = BTreeSet::new();
    for group in row_variants().map(games).into_iter().chain([traps()]) {
        let mut checked = Vec::new();
        for position in group.iter().filter(|position| wins(position).is_empty()) {
            for point in position.board().empty_points() {
                let legal = position.check(Move::Place(point)).is_ok();
                let merit = legal.then(|| Reason::merit(position, Move::Place(point), EVEN));
                for reason in merit.into_iter().chain([fault(position, point, point)]) {
                    let Some(fact) = reason.fact else { continue };
                    let kind = kind_of(fact);
                    let samples = checked.iter().filter(|&seen| *seen == kind).count();
                    if samples < SAMPLES && reason.marks.sequence.len() <= PLIES {
                        let holds = row_fact_holds(position, point, fact, &reason.marks);
                        assert!(holds, "{fact:?} at {point:?} on {:#?}", position.board().rows());
                        checked.push(kind);
                    }
                }
            }
        }
        kinds.extend(checked);
    }
    let attacks = ["OpenFour", "Fork", "FourThree", "Fours", "Trap"];
    let with_attacks = ["Wins", "Blocks", "Allows"].map(|verb| attacks.map(|a| [verb, a].concat()));
    let others = ["BlocksLine", "AllowsLine", "Four", "OpenThree", "DoubleThree", "ThreatensFours"];
    for kind in with_attacks.concat().into_iter().chain(others.map(String::from)) {
        assert!(kinds.contains(&kind), "{kind} never came up");
    }
    assert!(kinds.iter().any(|kind| kind.starts_with("Foul")));
}

#[test]
fn a_warning_comes_exactly_when_the_opponent_would_win_within_two_moves() {
    for variant in row_variants() {
        for position in (0..2).flat_map(|seed| positions(variant, seed)) {
            let theirs = passed(&position);
            let danger = Warning::of(&position).map(|warning| warning.danger);
            assert_eq!(danger.is_some(), can_force(&theirs, 2), "{:#?}", position.board().rows());
            assert_eq!(danger == Some(Danger::Attack(Attack::Line)), can_force(&theirs, 1));
        }
    }
}

#[test]
fn every_reason_in_reversi_holds_when_played_out() {
    let mut rng = Rng::seed_from_u64(1);
    let mut kinds = BTreeSet::new();
    for position in (0..6).flat_map(|seed| positions(Variant::standard(GameKind::Reversi), seed)) {
        let legal = position.legal_points();
        for &point in &legal {
            let best = *legal.choose(&mut rng).unwrap();
            let merit = Reason::merit(&position, Move::Place(point), EVEN);
            for fact in [merit.fact, fault(&position, point, best).fact].into_iter().flatten() {
                let holds = disc_fact_holds(&position, point, best, fact);
                assert!(holds, "{fact:?} at {point:?} on {:#?}", position.board().rows());
                kinds.insert(kind_of(fact));
            }
        }
    }
    assert_eq!(kinds.len(), 9, "{kinds:?}");
}

#[test]
fn a_reversi_warning_names_a_corner_in_reach_or_the_moves_that_open_one() {
    let variant = Variant::standard(GameKind::Reversi);
    let corners = ["a1", "h1", "a8", "h8"].map(|name| point(variant, name));
    let reaches = |now: &Position| now.legal_points().into_iter().find(|p| corners.contains(p));
    for position in (0..4).flat_map(|seed| positions(variant, seed)) {
        let mut risky = position.legal_points();
        risky.retain(|&point| reaches(&play(&position, point)).is_some());
        let expected = match reaches(&passed(&position)) {
            Some(corner) => Some((Danger::Corner(corner), vec![corner])),
            None => (!risky.is_empty()).then_some((Danger::RiskyMoves, risky)),
        };
        assert_eq!(Warning::of(&position).map(|w| (w.danger, w.marks.points)), expected);
    }
}

#[test]
fn the_winning_move_marks_its_line() {
    let position = drawn(GameKind::TicTacToe, "xx./oo./...", Side::First);
    let reason = Reason::merit(&position, Move::Place(Point::new(2, 0)), EVEN);
    assert_eq!(reason.fact, Some(Fact::Wins(Attack::Line)));
    assert_eq!(reason.marks.pieces, [Point::new(0, 0), Point::new(1, 0)]);
}

#[test]
fn white_forces_black_onto_a_double_three() {
    let renju = Variant::standard(GameKind::Renju);
    let position = with_stones(renju, "f8 g8 h9 h10 m3", "j6 k5 l4", Side::Second);
    let reason = Reason::merit(&position, Move::Place(point(renju, "i7")), EVEN);
    assert_eq!(reason.fact, Some(Fact::Wins(Attack::Trap)));
    assert_eq!(reason.marks.points, [point(renju, "h8")]);
}

#[test]
fn where_no_fact_holds_none_is_invented() {
    let gomoku = Variant::standard(GameKind::Gomoku);
    let reason = Reason::merit(&after(gomoku, "h8"), Move::Place(point(gomoku, "i9")), EVEN);
    assert_eq!((reason.fact, reason.marks), (None, Marks::default()));
}
