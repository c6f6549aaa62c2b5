//! The grade, the reason, the hint and the analysis agree with the solver, and a review repeats.

use crate::coach::testing::{answers, answers_of, game, reviewed, reviewed_by};
use crate::coach::{
    Attack, CoachCache, CoachEngine, ExplainedMove, Grade, Hint, Idea, Review, Tactic, Turn,
    is_proved_as,
};
use crate::coach_task::{AnalysisBound, CoachAnswer, CoachTask};
use crate::engine::{
    Candidate, Engine, Limits, Resources, Searcher, SolveGoal, SolveRequest, Stop,
};
use crate::game::Game;
use crate::game::score::{Proof, Score, Value};
use crate::rules::{GameKind, Pair, Position};

/// Black wins with h5, by threats that take the solver 80,000 nodes to find.
const LONG_WIN: &str = "h8 i9 g6 g9 f7 i7";

/// Black wins with i6, though a search sees an even game.
const UNSEEN_WIN: &str = "h8 h9 h6 g9 g7 f8 e7 f7 f9 f6 f5 e6 g8 h7 i5 g5 j4 k3 j6 h4";

fn renju(moves: &str) -> Position {
    game(GameKind::Renju, moves).position().clone()
}

/// The game that begins `count` moves before the end of these.
fn last_moves(kind: GameKind, moves: &str, count: usize) -> Game {
    let names: Vec<&str> = moves.split(' ').collect();
    let (earlier, later) = names.split_at(names.len() - count);

    let start = game(kind, &earlier.join(" ")).position().clone();
    let mut game = Game::new(start, Pair::default());
    for name in later {
        game.play(game.variant().parse_move(name).unwrap()).unwrap();
    }
    game
}

fn last_turn(kind: GameKind, moves: &str) -> Turn {
    reviewed(&last_moves(kind, moves, 1)).turns()[0].clone()
}

fn engine_with(cache: &CoachCache, threads: usize) -> CoachEngine {
    CoachEngine::new(cache.clone(), Stop::default(), threads)
}

#[test]
fn no_position_that_the_solver_proves_in_200_000_nodes_is_left_to_an_estimate() {
    let request = SolveRequest {
        goal: SolveGoal::Winner,
        every_move: false,
    };

    let mut proved_positions = 0;
    for moves in [LONG_WIN, UNSEEN_WIN] {
        let turn = last_turn(GameKind::Renju, moves);
        let mut solver = Engine::new(Resources::ONE_THREAD);
        let solved = solver.solve_for(&renju(moves), request, &Limits::nodes(200_000), &mut |_| {});

        if is_proved_as(solved.best.score, Value::Win) {
            proved_positions += 1;
            let assessment = turn.assessment.unwrap();
            assert!(
                is_proved_as(assessment.played_score, Value::Loss),
                "{moves}"
            );
            let tactic = turn.explained.unwrap().tactic();
            assert!(!matches!(tactic, Some(Tactic::Blocks(_))), "{moves}");
        }
    }
    assert_eq!(proved_positions, 2);
}

#[test]
fn the_hint_attacks_where_the_review_finds_a_win() {
    let position = renju(LONG_WIN);
    let hint = Hint::find(&mut CoachEngine::default(), &position, &[]).unwrap();

    assert!(is_proved_as(hint.explained.worth.score, Value::Win));
    assert!(matches!(hint.explained.tactic(), Some(Tactic::Wins(_))));
}

#[test]
fn an_analysis_shows_the_win_that_its_own_search_does_not_see() {
    let task = CoachTask::Analyse(renju(UNSEEN_WIN), None, AnalysisBound::Depth(2));
    let Some(CoachAnswer::Analysis(analysis)) = answers(task).pop() else {
        panic!("there is no analysis");
    };
    assert!(is_proved_as(analysis.candidates[0].score, Value::Win));
}

#[test]
fn a_four_that_keeps_the_win_for_later_is_no_slip() {
    // After j6 and the forced i7, g8 wins as it did before.
    let turn = last_turn(GameKind::Gomoku, "h8 j10 f10 h10 g9 e11 j6");
    assert!(!turn.is_slip());
    assert_eq!(turn.fault(), None);
}

#[test]
fn a_missed_win_is_told_before_the_one_that_the_move_allows() {
    let turn = last_turn(GameKind::Renju, "h8 i9 h6 h9 g9 i7 g7 g8");
    let idea = turn.fault();
    assert!(
        matches!(idea, Some(Idea::Misses(_, Tactic::Wins(_)))),
        "{idea:?}"
    );
}

#[test]
fn a_four_three_is_told_with_the_two_lines_that_cross_at_it() {
    let moves = "h8 i9 h6 h9 g9 i7 g7 g8 f8 i5 e7 d6 f7 h7 e9 d10 f10";
    let explained = last_turn(GameKind::Renju, moves).explained.unwrap();
    let Some(&Idea::KeyPoint(crossing)) = explained.further_ideas().first() else {
        panic!("{explained:?}");
    };

    for row in crossing.rows {
        assert!(row.points().contains(&crossing.point));
    }
    assert_ne!(crossing.rows[0], crossing.rows[1]);
    assert!(explained.marks().points.contains(&crossing.point));
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads_and_from_the_cache() {
    let games = [
        last_moves(GameKind::Gomoku, "h8 h9 i8 i9 j8 a1 k8 l8 g8", 5),
        game(GameKind::Reversi, "f5f6f7f4f3"),
    ];
    for game in games {
        let folder = tempfile::tempdir().unwrap();
        let cache = CoachCache::in_folder(folder.path());
        let first = reviewed_by(&engine_with(&cache, 3), &game);
        assert!(first.is_complete());

        // An engine that may search no node can only have its answers from the cache.
        let mut idle_engine = engine_with(&cache, 1);
        idle_engine.most_nodes = 0;
        assert_eq!(reviewed_by(&idle_engine, &game), first);

        // Now the proofs are known beforehand, and the review has to be made again.
        std::fs::remove_dir_all(folder.path().join("reviews")).unwrap();
        assert_eq!(reviewed_by(&engine_with(&cache, 1), &game), first);
    }
}

#[test]
fn a_proof_from_elsewhere_has_the_game_judged_again() {
    let folder = tempfile::tempdir().unwrap();
    let cache = CoachCache::in_folder(folder.path());
    let game = last_moves(GameKind::Renju, LONG_WIN, 1);

    // With few nodes the review does not see the win that the last move allows.
    let hasty_review = || {
        let mut engine = engine_with(&cache, 1);
        engine.most_nodes = 2000;
        reviewed_by(&engine, &game)
    };
    let played_score = |review: &Review| review.turns()[0].assessment.clone().unwrap().played_score;
    assert!(played_score(&hasty_review()).proof().is_none());

    let request = SolveRequest {
        goal: SolveGoal::Winner,
        every_move: false,
    };
    let task = CoachTask::Solve(renju(LONG_WIN), request, AnalysisBound::None);
    answers_of(engine_with(&cache, 1), task);

    assert!(is_proved_as(played_score(&hasty_review()), Value::Loss));
}

#[test]
fn a_hint_takes_a_win_from_the_store() {
    let position = renju("h8 i9 i7");
    let mv = position.variant().parse_move("g9").unwrap();
    let stored = Candidate {
        mv,
        score: Score::Proved(Proof {
            value: Value::Win,
            plies: Some(41),
            discs: None,
        }),
        line: vec![mv],
    };

    let mut engine = CoachEngine::default();
    engine.most_nodes = 2000;
    engine.store_proof(&position, &stored);

    let hint = Hint::find(&mut engine, &position, &[]).unwrap();
    assert_eq!(hint.explained.mv, mv);
    assert_eq!(
        hint.explained.tactic(),
        Some(Tactic::Wins(Attack::Forced(21)))
    );
}

#[test]
fn a_coached_game_stops_for_a_large_slip_whether_or_not_it_has_a_name() {
    let moves = "d3e3f3e2f1c5c6g3h3e1d1b7a8c3c4c7b5a5";
    let position = game(GameKind::Reversi, moves).position().clone();
    let mv = position.variant().parse_move("c8").unwrap();

    let mut engine = CoachEngine::default();
    let assessment = engine.assess(&position, mv).unwrap();
    assert!(Grade::of(&position, mv, &assessment) >= Grade::Mistake);

    let slip = ExplainedMove::if_worth_interrupting(&mut engine, &position, mv).unwrap();
    assert!(slip.is_criticised());
    assert!(slip.better.is_none());
    assert!(slip.idea().is_some_and(|idea| !idea.names_best()));
}
