//! Proves the shipped puzzles again.

use std::collections::HashSet;

use crate::coach::CoachEngine;
use crate::coach::testing::parse_moves;
use crate::game::score::Value;
use crate::learn::game_content::GameContent;
use crate::learn::{Aim, Challenge, Listing, Puzzle, Theme, TryOutcome};
use crate::rules::testing::drawn;
use crate::rules::{GameKind, Side};

/// Proves one in every `step` puzzles of a game. `QIPAN_PUZZLE_SLICE` chooses which ones.
fn prove_every(step: usize, kind: GameKind) {
    let mut engine = CoachEngine::default();
    let slice: usize = match std::env::var("QIPAN_PUZZLE_SLICE") {
        Ok(number) => number.parse().expect("the slice is a number"),
        Err(_) => 0,
    };
    let listings = Listing::all(kind);
    let first = slice % step.min(listings.len());

    let mut failures = Vec::new();
    for listing in listings[first..].iter().step_by(step) {
        if let Err(why) = listing.puzzle().unwrap().proofread(&mut engine) {
            failures.push(format!("{} {}: {why}", kind.id(), listing.id));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_sample_of_the_puzzles_can_be_solved_against_the_best_defence() {
    for kind in GameKind::ALL {
        prove_every(199, kind);
    }
}

#[test]
#[ignore = "proves a hundred puzzles"]
fn many_puzzles_can_be_solved_against_the_best_defence() {
    for kind in GameKind::ALL {
        prove_every(Listing::all(kind).len().div_ceil(30), kind);
    }
}

#[test]
fn every_line_of_the_files_is_a_puzzle_of_its_own_with_its_true_id() {
    for kind in GameKind::ALL {
        let listings = Listing::all(kind);
        let ids: HashSet<_> = listings.iter().map(|listing| listing.id).collect();
        assert_eq!(ids.len(), GameContent::of(kind).puzzles.lines().count());

        for listing in listings {
            assert_eq!(listing.puzzle().unwrap().id, listing.id);
        }
    }
}

#[test]
fn each_large_game_has_1500_puzzles_on_all_of_its_themes() {
    use Theme::*;
    for (kind, themes) in [
        (
            GameKind::Gomoku,
            &[Block, Defence, FourThree, Fours, Threats][..],
        ),
        (GameKind::Renju, &[Block, Defence, Fours, Threats, FoulTrap]),
        (GameKind::Reversi, &[Quiet, Edge, Tempo, Parity, BestScore]),
    ] {
        let listings = Listing::all(kind);
        let with_tempting_moves = listings
            .iter()
            .filter(|one| one.has_tempting_move())
            .count();
        assert!(
            with_tempting_moves >= 1500,
            "{kind:?} has {with_tempting_moves}"
        );
        for &theme in themes {
            let count = listings.iter().filter(|one| one.theme == theme).count();
            assert!(count >= 20, "{kind:?} has {count} on {theme:?}");
        }
    }
}

#[test]
fn a_reflected_puzzle_is_the_same_puzzle_and_another_rule_is_not() {
    let id = |line| Puzzle::parse(line).unwrap().id;
    let original = id("tictactoe first win 1 xx./oo./...");

    assert_eq!(id("tictactoe first win 1 .../.oo/.xx"), original);
    assert_eq!(id("tictactoe first win 1 xo./xo./..."), original);

    assert_ne!(id("tictactoe second win 1 xx./oo./..."), original);
    assert_ne!(id("tictactoe:3:caro first win 1 xx./oo./..."), original);
}

#[test]
fn a_slower_win_counts_too() {
    // X can win at once on c1, or fork with a3 first.
    let position = drawn(GameKind::TicTacToe, "xx./..o/.o.", Side::First);
    let wins = parse_moves(position.variant(), "c1 a3");
    let challenge = Challenge {
        position,
        aim: Aim::Result(Value::Win),
    };

    let mut engine = CoachEngine::default();
    for mv in wins {
        assert_eq!(
            challenge.judge(&mut engine, mv).unwrap().outcome,
            TryOutcome::Right
        );
    }
}
