//! Judging a move that is tried in place of a mistake, or in a problem from a file.

use crate::coach::{CoachEngine, Hint};
use crate::learn::{Aim, Challenge, OffTask, TryOutcome};
use crate::rules::testing::{after, with_stones};
use crate::rules::{GameKind, Move, Position, Side, Variant};

fn gomoku() -> Variant {
    Variant::standard(GameKind::Gomoku)
}

fn named(name: &str) -> Move {
    gomoku().parse_move(name).unwrap()
}

#[test]
fn a_retry_does_not_call_a_block_that_holds_wrong() {
    let mut engine = CoachEngine::default();

    // White's open three is g7, h7 and i7.
    let position = after(gomoku(), "h8 h7 h9 i7 j10 g7");
    let played = named("a1");
    let assessment = engine.assess(&position, played);
    let aim = Aim::Improve {
        played,
        assessment: assessment.unwrap(),
    };
    let challenge = Challenge { position, aim };
    let mut outcome = |name| challenge.outcome(&mut engine, named(name)).unwrap();

    assert_eq!(outcome("j7"), TryOutcome::Right);
    let block = outcome("f7");
    let is_fair = matches!(
        block,
        TryOutcome::Right | TryOutcome::OffTask(OffTask::Playable)
    );
    assert!(is_fair, "{block:?}");
    for no_block in ["a1", "b1", "e7"] {
        assert_eq!(outcome(no_block), TryOutcome::Wrong, "{no_block}");
    }
}

/// The outcome of a move that a file gives as its solution.
fn outcome_of_solution(position: Position, name: &str) -> TryOutcome {
    let aim = Aim::Best(Some(named(name)));
    let mut engine = CoachEngine::default();
    let outcome = Challenge { position, aim }.outcome(&mut engine, named(name));
    outcome.unwrap()
}

#[test]
fn a_files_solution_is_wrong_only_if_it_loses_a_game_that_was_not_lost() {
    let won = with_stones(gomoku(), "g8 h8 i8", "c13 d13 e13", Side::First);
    assert_eq!(outcome_of_solution(won, "o1"), TryOutcome::Wrong);

    let open = after(gomoku(), "h8 h7 h9 i7 j10 g7");
    assert_eq!(outcome_of_solution(open.clone(), "o1"), TryOutcome::Wrong);
    assert_eq!(outcome_of_solution(open, "f7"), TryOutcome::Right);

    let lost = with_stones(gomoku(), "a1 a15 o15", "g8 h8 i8 h9 h10", Side::First);
    assert_eq!(outcome_of_solution(lost, "o1"), TryOutcome::Right);
}

#[test]
fn a_hint_does_not_point_at_a_solution_that_would_be_refused() {
    let won = with_stones(gomoku(), "g8 h8 i8", "c13 d13 e13", Side::First);
    let hint = Hint::find(&mut CoachEngine::default(), &won, &[named("o1")]).unwrap();
    assert!([named("f8"), named("j8")].contains(&hint.explained.mv));
}

#[test]
fn a_puzzle_takes_a_move_as_good_as_its_answer_and_gives_a_worse_one_its_reason() {
    let variant = Variant::standard(GameKind::Gomoku);
    let named = |name| variant.parse_move(name).unwrap();
    let challenge = Challenge {
        position: with_stones(variant, "g8 h8 i8", "h10 h6", Side::Second),
        aim: Aim::AsGoodAs(named("f8")),
    };
    let judge = |name| {
        challenge
            .judge(&mut CoachEngine::default(), named(name))
            .unwrap()
    };

    // The position is symmetrical, so the other end of the three is as good.
    assert_eq!(judge("j8").outcome, TryOutcome::Right);

    let far_off = judge("a1");
    assert_eq!(far_off.outcome, TryOutcome::Wrong);
    assert!(far_off.explained.idea().is_some());
}
