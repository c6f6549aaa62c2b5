//! The evaluator against itself: fresh or caught up, vector or portable, turned or not.

use super::*;
use crate::engine::line::testing::{RULES, grid, scattered, variant};
use crate::rules::testing::{after, random_moves};
use crate::rules::{Position, Symmetry};

fn evaluator(grid: &Grid) -> Evaluator {
    Evaluator::new(Network::of(grid.goal()), grid)
}

#[test]
fn vector_code_that_catches_up_agrees_with_portable_code_that_starts_afresh() {
    for (rule, length) in RULES.into_iter().zip([5, 4, 6, 5]) {
        let variant = variant(11, 9, length, rule);
        let mut grid = grid(&Position::new(variant));
        let mut running = evaluator(&grid);
        for mv in random_moves(variant, 1) {
            let (mut fresh, mut ranks) = (evaluator(&grid), [Vec::new(), Vec::new()]);
            assert_eq!(running.value(&grid), fresh.value_inline(&grid));
            running.rank(&grid, grid.free(), &mut ranks[0]);
            fresh.rank_inline(&grid, grid.free(), &mut ranks[1]);
            assert_eq!(ranks[0], ranks[1]);
            grid.play(grid.cell(mv.point().unwrap()));
        }
    }
}

#[test]
fn a_turned_board_has_the_same_value() {
    let position = scattered(variant(15, 15, 5, LineRule::Renju), 20, 1);
    let values = Symmetry::all(position.board().size()).map(|symmetry| {
        let board = symmetry.board(position.board());
        let grid = grid(&Position::from_board(position.variant(), board, position.turn()).unwrap());
        evaluator(&grid).value(&grid)
    });
    assert_eq!(values.collect::<std::collections::HashSet<_>>().len(), 1);
}

#[test]
fn stones_in_the_middle_are_worth_more_than_stones_in_the_corners() {
    for (rule, length) in RULES.into_iter().zip([5, 4, 6, 5]) {
        let grid = grid(&after(variant(15, 15, length, rule), "h8 a1 i9 a15 j8"));
        assert!(evaluator(&grid).value(&grid) < -100, "{rule:?}");
    }
}

#[test]
fn the_chances_of_all_moves_add_up_to_about_one() {
    let grid = grid(&after(variant(15, 15, 5, LineRule::Freestyle), "h8 i9 j8 i7"));
    let mut choices = Vec::new();
    evaluator(&grid).rank(&grid, grid.free(), &mut choices);
    let total: f32 = choices.iter().map(|choice| exp2(-choice.surprise())).sum();
    assert!((0.9..1.15).contains(&total), "{total}");
}
