//! The reasons and warnings in Reversi.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::helpers::{assert_is_explained, explain_slip, kind_of, merit, passed, random_positions};
use super::reversi_oracle::{idea_holds, is_corner, is_x_square, opens_corner};
use crate::coach::{Danger, ExplainedMove, Warning};
use crate::engine::Rng;
use crate::rules::{GameKind, Position, Variant};

/// The kinds of idea that the test's games are known to bring about.
const EXPECTED_KINDS: [&str; 20] = [
    "DoesOnlyMove",
    "DoesTakesCorner",
    "DoesGuardsCorner",
    "DoesForcesPass",
    "DoesSwindles",
    "DoesSweepsEdge",
    "DoesWedge",
    "DoesGainsStable",
    "DoesHoldsDiagonal",
    "DoesCutsDiagonal",
    "DoesLeavesFew",
    "DoesQuiet",
    "DoesTempo",
    "AllowsTakesCorner",
    "GivesMobility",
    "MissesQuiet",
    "MissesLastInRegion",
    "XSquare",
    "ConcedesSquare",
    "BuildsWall",
];

/// Checks a reason against the oracle, and returns the kind of its idea.
fn check_reason(
    position: &Position,
    reason: &ExplainedMove,
    better: &ExplainedMove,
) -> Option<String> {
    let idea = reason.idea()?;
    let rows = position.board().rows();
    for &told in [idea].iter().chain(reason.further_ideas()) {
        let holds = idea_holds(position, reason, better, told);
        assert!(holds, "{told:?} at {:?} on {rows:#?}", reason.mv);
    }

    assert_is_explained(idea, position.variant());
    Some(kind_of(idea))
}

#[test]
fn every_reason_holds_when_played_out() {
    let variant = Variant::standard(GameKind::Reversi);
    let mut kinds = BTreeSet::new();

    for position in random_positions(variant, 30) {
        for square in position.legal_points() {
            let reason = merit(&position, square);
            kinds.extend(check_reason(&position, &reason, &reason));
        }
    }

    let mut rng = Rng::seed_from_u64(1);
    let mut tries = Vec::new();
    for position in random_positions(variant, 3) {
        let tried = *position.legal_points().choose(&mut rng).unwrap();
        tries.push((position, tried));
    }

    // An X-square is a slip for its own sake only early on, and a random try is seldom one.
    for position in random_positions(variant, 12) {
        if position.board().empty_points().count() == 44 {
            let mut squares = position.legal_points();
            squares.retain(|&square| is_x_square(&position, square));
            tries.extend(squares.into_iter().map(|square| (position.clone(), square)));
        }
    }
    // Regions decide only near the end, where a search costs little.
    for position in random_positions(variant, 30) {
        if position.board().empty_points().count() == 9 {
            for square in position.legal_points() {
                tries.push((position.clone(), square));
            }
        }
    }

    for (position, tried) in tries {
        if let Some(explained) = explain_slip(&position, tried) {
            let better = explained.better.clone().unwrap();
            if position.board().empty_points().count() <= 12 {
                let last_idea = explained
                    .further_ideas()
                    .last()
                    .copied()
                    .or(explained.idea());
                assert_eq!(last_idea.unwrap().json_kind(), "final-count");
            }
            kinds.extend(check_reason(&position, &explained, &better));
            kinds.extend(check_reason(&position, &better, &better));
        }
    }

    for kind in EXPECTED_KINDS {
        assert!(kinds.contains(kind), "{kind} is not among {kinds:?}");
    }
}

#[test]
fn a_reversi_warning_names_a_corner_in_reach_or_the_moves_that_open_one() {
    for position in random_positions(Variant::standard(GameKind::Reversi), 4) {
        let opponents_moves = passed(&position).legal_points();
        let corner_in_reach = opponents_moves
            .into_iter()
            .find(|&square| is_corner(square));
        let mut risky_moves = position.legal_points();
        risky_moves.retain(|&square| opens_corner(&position, square));

        let warning = Warning::of(&position);
        if let Some(corner) = corner_in_reach {
            let warning = warning.unwrap();
            assert_eq!(warning.danger, Danger::Corner(corner));
            assert_eq!(warning.marks.points, [corner]);
        } else if !risky_moves.is_empty() {
            let warning = warning.unwrap();
            assert_eq!(warning.danger, Danger::RiskyMoves);
            assert_eq!(warning.marks.points, risky_moves);
        } else {
            assert_eq!(warning, None);
        }
    }
}
