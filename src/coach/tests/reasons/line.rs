//! The reasons and warnings in k-in-a-row games.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::helpers::{
    assert_is_explained, explain_slip, kind_of, merit, passed, play, random_positions,
};
use super::line_oracle::{can_force_win, idea_holds, winning_points};
use crate::coach::{Attack, CaughtFoul, Danger, ExplainedMove, Idea, Marks, Tactic, Warning};
use crate::engine::Rng;
use crate::learn::Term;
use crate::rules::testing::{after, drawn, point, with_stones};
use crate::rules::{Foul, GameKind, LineRule, Point, Position, Side, Size, Variant};

/// The oracle is slow, so it checks only this many ideas of each kind in each variant.
const SAMPLES_PER_KIND: usize = 3;
/// For the same reason it checks no forced sequence of more plies than this.
const MAX_SEQUENCE_PLIES: usize = 5;

/// Every rule, on boards that are small enough for the oracle.
fn small_variants() -> [Variant; 5] {
    let gomoku = |rule| Variant::custom(GameKind::Gomoku, Size::square(7), None, Some(rule));
    [
        Variant::standard(GameKind::TicTacToe),
        gomoku(LineRule::Freestyle).unwrap(),
        gomoku(LineRule::Standard).unwrap(),
        gomoku(LineRule::Caro).unwrap(),
        Variant::new(GameKind::Renju, Size::square(8)).unwrap(),
    ]
}

/// Positions in which White can trap Black on d6. Random play hardly ever brings one about.
fn trap_positions() -> [Position; 2] {
    let renju = Variant::new(GameKind::Renju, Size::square(9)).unwrap();
    Side::BOTH.map(|turn| with_stones(renju, "b6 c6 d7 d8 i1", "f4 g3 h2", turn))
}

/// Checks a sample of the ideas that the coach finds in these positions, and returns their kinds.
/// It takes the merit of every move, and the cause of one random slip.
fn check_positions(positions: &[Position], rng: &mut Rng) -> Vec<String> {
    let mut samples_by_kind = BTreeMap::new();

    for position in positions {
        if !winning_points(position).is_empty() {
            continue;
        }
        let points = position.legal_points();
        for &point in &points {
            check_reason(position, &merit(position, point), &mut samples_by_kind);
        }

        let tried = *points.choose(rng).unwrap();
        if let Some(explained) = explain_slip(position, tried) {
            check_reason(position, &explained, &mut samples_by_kind);
            check_reason(position, &explained.better.unwrap(), &mut samples_by_kind);
        }
    }
    samples_by_kind.into_keys().collect()
}

fn check_reason(
    position: &Position,
    reason: &ExplainedMove,
    samples_by_kind: &mut BTreeMap<String, usize>,
) {
    let Some(idea) = reason.idea() else {
        return;
    };
    let kind = kind_of(idea);
    let is_by_threats = kind.ends_with("Threats") || kind.ends_with("Forced");
    if reason.marks().sequence.len() > MAX_SEQUENCE_PLIES && !is_by_threats {
        return;
    }
    let samples = samples_by_kind.entry(kind).or_default();
    if *samples == SAMPLES_PER_KIND {
        return;
    }
    *samples += 1;

    let rows = position.board().rows();
    let holds = idea_holds(position, reason, idea);
    assert!(holds, "{idea:?} at {:?} on {rows:#?}", reason.mv);
    assert_is_explained(idea, position.variant());
}

/// The kinds of idea that the test's positions are known to bring about.
fn expected_kinds() -> Vec<String> {
    let mut kinds = Vec::new();
    let mut add = |verb: &str, objects: &[&str]| {
        kinds.extend(objects.iter().map(|object| format!("{verb}{object}")));
    };

    for verb in ["DoesWins", "DoesBlocks"] {
        add(
            verb,
            &["OpenFour", "Fork", "FourThree", "Fours", "TrapDoubleThree"],
        );
    }
    add("DoesBlocks", &["Line", "One"]);
    add("DoesMakes", &["Four", "OpenThree", "DoubleThree", "Fours"]);
    add("Does", &["CountersFour", "Twos", "Centre"]);
    add("Ignores", &["Line", "OpenFour"]);
    add("MissesWins", &["OpenFour", "Fork", "Threats"]);
    kinds
}

#[test]
fn every_reason_holds_when_played_out() {
    let mut rng = Rng::seed_from_u64(1);
    let mut kinds = BTreeSet::new();
    for variant in small_variants() {
        let positions: Vec<Position> = random_positions(variant, 12)
            .into_iter()
            .step_by(3)
            .collect();
        kinds.extend(check_positions(&positions, &mut rng));
    }
    kinds.extend(check_positions(&trap_positions(), &mut rng));

    for kind in expected_kinds() {
        assert!(kinds.contains(&kind), "{kind} is not among {kinds:?}");
    }
}

#[test]
fn a_warning_comes_exactly_when_the_opponent_would_win_within_two_moves() {
    for variant in small_variants() {
        for position in random_positions(variant, 2) {
            check_warning(&position);
        }
    }
}

fn check_warning(position: &Position) {
    let opponent_to_move = passed(position);
    let danger = Warning::of(position).map(|warning| warning.danger);
    assert_eq!(
        danger.is_some(),
        can_force_win(&opponent_to_move, 2),
        "{:#?}",
        position.board().rows()
    );

    let is_imminent = matches!(
        danger,
        Some(Danger::Attack(Attack::Line) | Danger::Unstoppable(_))
    );
    assert_eq!(is_imminent, can_force_win(&opponent_to_move, 1));

    if let Some(Danger::Unstoppable(_)) = danger {
        for point in position.legal_points() {
            let after = play(position, point);
            assert!(after.outcome().is_some() || can_force_win(&after, 1));
        }
    }

    if let Some(danger) = danger {
        assert!(Term::of(danger.idea_id(position.variant())).is_some());
    }
}

#[test]
fn the_winning_move_marks_its_line() {
    let position = drawn(GameKind::TicTacToe, "xx./oo./...", Side::First);
    let reason = merit(&position, Point::new(2, 0));
    assert_eq!(reason.idea(), Some(Idea::Does(Tactic::Wins(Attack::Line))));
    assert_eq!(reason.marks().pieces, [Point::new(0, 0), Point::new(1, 0)]);
}

#[test]
fn white_forces_black_onto_a_double_three() {
    let renju = Variant::standard(GameKind::Renju);
    let position = with_stones(renju, "f8 g8 h9 h10 m3", "j6 k5 l4", Side::Second);
    let reason = merit(&position, point(renju, "i7"));
    let caught = CaughtFoul {
        point: point(renju, "h8"),
        foul: Foul::DoubleThree,
    };
    assert_eq!(
        reason.idea(),
        Some(Idea::Does(Tactic::Wins(Attack::Trap(caught))))
    );
    assert_eq!(reason.marks().points, [point(renju, "h8")]);
}

#[test]
fn where_no_idea_holds_none_is_invented() {
    let gomoku = Variant::standard(GameKind::Gomoku);
    let reason = merit(&after(gomoku, "h8"), point(gomoku, "a1"));
    assert_eq!(reason.idea(), None);
    assert_eq!(*reason.marks(), Marks::default());
}
