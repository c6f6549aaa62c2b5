//! Reviews of whole games: turning points, accuracy, proofs and retries.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::coach::scores::is_proved;
use crate::coach::search::CoachEngine;
use crate::coach::testing::{answers, answers_of, game, parse_moves, reviewed, reviewed_by};
use crate::coach::{Attack, Grade, Idea, Review, ReviewLabel, ReviewUpdate, Tactic, Turn};
use crate::coach_task::{CoachAnswer, CoachTask};
use crate::engine::Rng;
use crate::game::score::{Score, Value};
use crate::game::{Assessment, Game};
use crate::learn::{Aim, Challenge, Puzzle, PuzzleGoal, TryOutcome};
use crate::rules::testing::with_stones;
use crate::rules::{GameKind, Move, Pair, Side, Variant};

/// The finished review of a game with these moves.
fn review_of(kind: GameKind, moves: &str) -> Review {
    reviewed(&game(kind, moves))
}

/// A review whose searches are cut short, for a test that needs no fine judgement.
fn hasty_review(game: &Game, most_nodes: u64) -> Review {
    let mut engine = CoachEngine::default();
    engine.most_nodes = most_nodes;
    reviewed_by(&engine, game)
}

/// What the review says that the move of this index does.
fn idea_at(review: &Review, index: usize) -> Option<Idea> {
    review.turns()[index].explained.as_ref().unwrap().idea()
}

fn puzzle_goals(review: &Review, side: Side) -> Vec<PuzzleGoal> {
    Puzzle::all_in_review(review, &[side])
        .iter()
        .map(|puzzle| puzzle.goal)
        .collect()
}

#[test]
fn the_turning_point_is_the_blunder_that_was_never_made_good() {
    // O blunders with b1, X lets the win go with b3, and O blunders again with a2.
    let review = review_of(GameKind::TicTacToe, "b2 b1 b3 a2 a3 c1 c3");

    let signs: Vec<&str> = review
        .turns()
        .iter()
        .map(|turn| turn.grade().unwrap().sign())
        .collect();
    assert_eq!(signs, ["", "??", "??", "??", "", "", ""]);
    assert_eq!(review.turning_point(), Some(3));
    assert!(review.accuracy(Side::First) > review.accuracy(Side::Second));

    assert_eq!(
        puzzle_goals(&review, Side::First),
        [PuzzleGoal::Result(Value::Win)]
    );
    assert_eq!(
        puzzle_goals(&review, Side::Second),
        [PuzzleGoal::Result(Value::Draw); 2]
    );
}

#[test]
fn a_game_lost_step_by_step_does_not_turn_on_the_winners_slip() {
    let mut review = Review::of(&game(GameKind::Gomoku, "a1 h8 a3 i8 a5 j9"));

    // These are the best and the played score for each mover. White slips once, and Black fades.
    let scores = [
        (0, 0),
        (435, 0),
        (0, -90),
        (90, 90),
        (-1300, -1520),
        (1520, 1520),
    ];
    for (index, (best, played)) in scores.into_iter().enumerate() {
        let node = review.turns()[index].node;
        let assessment =
            Assessment::new(Move::Pass, Score::Estimate(best), Score::Estimate(played));
        review.enter(&ReviewUpdate::Assessed(node, assessment));
    }

    let slips: Vec<bool> = review.turns().iter().map(Turn::is_slip).collect();
    assert_eq!(slips, [false, true, false, false, false, false]);
    assert_eq!(review.turning_point(), Some(4));

    // Of Black's sound moves, only the turning point is compared with the best move.
    let better = |index: usize| {
        let is_turning_point = review.turning_point() == Some(index);
        let explained =
            review.turns()[index].explain(&mut CoachEngine::default(), is_turning_point);
        explained.unwrap().better
    };
    assert!(better(2).is_none());
    assert!(better(4).is_some());
}

#[test]
fn the_first_proved_move_of_reversi_is_not_held_against_an_estimate() {
    let earlier_moves = "d3c5e6f5d6e3b5d2f3f4g5f6e2g3c3c4g4h6f2c2h5e7e8h4h2g6b4h3h7d1b3f1f7f8g8";
    let start = game(GameKind::Reversi, earlier_moves).position().clone();
    let mut game = Game::new(start, Pair::default());
    for mv in parse_moves(game.variant(), "a3 c1 a4 e1 b1 g2") {
        game.play(mv).unwrap();
    }

    let review = reviewed(&game);
    for turn in review.turns() {
        let assessment = turn.assessment.as_ref().unwrap();
        assert_eq!(
            is_proved(assessment.best_score),
            is_proved(assessment.played_score),
            "{assessment:?}"
        );
    }

    let last = review.turns()[5].assessment.as_ref().unwrap();
    assert!(is_proved(last.best_score), "{last:?}");
}

#[test]
fn a_forbidden_move_in_a_record_is_a_blunder_that_names_the_foul() {
    let review = review_of(GameKind::Renju, "f8 a1 g8 a15 h9 o1 h10 o15 h8");
    assert_eq!(review.turns()[8].grade(), Some(Grade::Blunder));
    assert!(matches!(idea_at(&review, 8), Some(Idea::Foul(_))));
}

#[test]
fn a_stopped_review_gives_nothing_unsound() {
    let game = game(GameKind::TicTacToe, "b2 b1 a1");
    let engine = CoachEngine::default();
    engine.stop.raise();
    assert_eq!(answers_of(engine, CoachTask::Review(Review::of(&game))), []);
}

#[test]
fn an_assessment_that_a_game_was_saved_with_is_shown_at_once_and_then_replaced() {
    let mut game = game(GameKind::TicTacToe, "b2 b1");
    let b1 = game.variant().parse_move("b1").unwrap();
    let outdated = Assessment::new(b1, Score::Estimate(0), Score::Estimate(0));
    game.notes_mut(game.cursor()).assessment = Some(Box::new(outdated));

    assert_eq!(Review::of(&game).turns()[1].grade(), Some(Grade::Best));
    assert_eq!(reviewed(&game).turns()[1].grade(), Some(Grade::Blunder));
}

#[test]
fn a_retry_accepts_every_move_that_is_as_good_and_refutes_the_others() {
    let review = reviewed(&game(GameKind::TicTacToe, "b2 b1"));
    let mistake = review.mistakes(&[Side::Second])[0].clone();
    let challenge = Challenge {
        position: mistake.position,
        aim: Aim::Improve {
            played: mistake.mv,
            assessment: mistake.assessment.unwrap(),
        },
    };

    for point in challenge.position.legal_points() {
        let answers = answers(CoachTask::Judge(challenge.clone(), Move::Place(point)));
        let [CoachAnswer::Judged(judged)] = &answers[..] else {
            panic!("{answers:?}")
        };

        // Only a corner holds the draw against a first move in the centre.
        let is_corner = point.col != 1 && point.row != 1;
        let expected = if is_corner {
            TryOutcome::Right
        } else {
            TryOutcome::Wrong
        };
        assert_eq!(judged.outcome, expected);
        assert!(!judged.explained.sequel().is_empty());
    }
}

/// A game of up to 16 random moves.
fn random_game(kind: GameKind, seed: u64) -> Game {
    let mut game = game(kind, "");
    let mut rng = Rng::seed_from_u64(seed);
    while game.tree().pieces_placed(game.cursor()) < 16 {
        let Some(&point) = game.position().legal_points().choose(&mut rng) else {
            break;
        };
        game.play(Move::Place(point)).unwrap();
    }
    game
}

#[test]
fn random_play_is_under_half_accurate() {
    for kind in [GameKind::Gomoku, GameKind::Reversi] {
        let review = hasty_review(&random_game(kind, 1), 10_000);
        let first = review.accuracy(Side::First).unwrap();
        let second = review.accuracy(Side::Second).unwrap();
        assert!(first + second < 100.0, "{kind:?}: {first} and {second}");
    }
}

#[test]
fn a_move_with_no_alternative_does_not_raise_the_accuracy() {
    let accuracy = |moves| {
        review_of(GameKind::TicTacToe, moves)
            .accuracy(Side::First)
            .unwrap()
    };

    // X lets a win go with b3, and c3 fills the last point.
    let before_last = accuracy("b2 b1 b3 a1 c1 a3 a2 c2");
    assert!(before_last < 100.0);
    assert_eq!(before_last, accuracy("b2 b1 b3 a1 c1 a3 a2 c2 c3"));
}

#[test]
fn a_proof_is_carried_back_to_the_move_that_lost() {
    // White has to stop the open three at move 6. Nothing that it does later matters.
    let review = review_of(GameKind::Gomoku, "h8 h9 i8 i9 j8 a1 k8 l8 g8");
    assert!(review.turning_point() <= Some(5));
    assert_eq!(review.turns()[7].label(), Some(ReviewLabel::Lost));
}

#[test]
fn a_missed_five_and_an_unblocked_four_are_told_though_the_result_stands() {
    let moves = "h8 i9 i7 j6 g7 h9 g9 k7 g8 g6 f8 e8 f10 j8 f7";
    let review = review_of(GameKind::Gomoku, moves);

    let unblocked = idea_at(&review, 13);
    assert!(
        matches!(unblocked, Some(Idea::Ignores(_, Attack::Line))),
        "{unblocked:?}"
    );

    let missed = idea_at(&review, 14);
    assert!(
        matches!(missed, Some(Idea::Misses(_, Tactic::Wins(Attack::Line)))),
        "{missed:?}"
    );
}

#[test]
fn a_first_look_finds_the_turning_point_before_any_move_is_assessed() {
    let game = game(GameKind::Gomoku, "h8 h9 i8 i9 j8 a1 k8 l8 g8");
    let mut review = Review::of(&game);
    for answer in answers(CoachTask::Review(review.clone())) {
        let CoachAnswer::Review(update @ ReviewUpdate::Glanced(..)) = answer else {
            break;
        };
        review.enter(&update);
    }

    assert_eq!(review.graded_count(), 0);
    assert_eq!(review.turning_point(), Some(5));
}

#[test]
fn a_reversi_accuracy_goes_by_the_discs_lost_whether_or_not_they_change_the_result() {
    let accuracy = |best_lead: i32, played_lead: i32| {
        let mut review = Review::of(&game(GameKind::Reversi, "f5"));
        let [best, played] = [best_lead, played_lead].map(|lead| Score::Estimate(100 * lead));
        let assessment = Assessment::new(Move::Pass, best, played);
        review.enter(&ReviewUpdate::Assessed(review.turns()[0].node, assessment));
        review.accuracy(Side::First).unwrap().round()
    };

    assert_eq!(accuracy(2, -2), 61.0);
    assert_eq!(accuracy(40, 36), 61.0);
    assert_eq!(accuracy(30, -30), accuracy(0, -20));
}

#[test]
fn a_forced_block_in_a_long_loss_does_not_shorten_the_loss() {
    // After f6, White's four at k6 is blocked at j6, and the game is far from over.
    let gomoku = Variant::standard(GameKind::Gomoku);
    let start = with_stones(gomoku, "f10 g8 h7 i7 g5", "h8 i8 g6 h6 i6", Side::First);
    let mut game = Game::new(start, Pair::default());
    for mv in parse_moves(gomoku, "f6 k6 j6 j7 a1") {
        game.play(mv).unwrap();
    }

    let review = reviewed(&game);
    let block = &review.turns()[2];
    assert_eq!(block.best_move(), Some(block.mv));
}

#[test]
fn a_clear_midgame_slip_becomes_a_puzzle_that_survives_the_progress_file() {
    let moves = "f5d6c4d3c5f4e3f3d2f6e7c6e6d7f7c7e2b5b4f8d8c8a6e8b6a3a4f2g5g3g4e1d1c1c2b3";
    let review = hasty_review(&game(GameKind::Reversi, moves), 40_000);
    let puzzles = Puzzle::all_in_review(&review, &[Side::Second]);

    let last = puzzles.last().unwrap();
    assert_eq!(last.position.board().pieces().count(), 4 + 35);
    assert_eq!(last.goal, PuzzleGoal::GoodMove);
    assert_eq!(Puzzle::parse(&last.to_string()).as_ref(), Some(last));
}
