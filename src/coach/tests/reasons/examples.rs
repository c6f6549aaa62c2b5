//! Moves for which a plain list of ideas once gave a reason that was true but not the cause.

use crate::coach::testing::{answers, game, parse_moves, reviewed};
use crate::coach::{Attack, Danger, Grade, Idea, IdeaId, ReviewLabel, Tactic, Threat, Turn};
use crate::coach_task::{CoachAnswer, CoachTask};
use crate::game::Game;
use crate::rules::testing::{point, with_stones};
use crate::rules::{GameKind, Move, Pair, Point, Side, Variant};

const GAME_F: &str =
    "f5d6c4d3c5f6e6f4c6e7e3f3f7c3d7d8g6b4c8f8b3a3b5a6a4a5g4h4f2f1e2d1g5g3d2h6h3c2c1c7e8b8h5b6h7b1";
const GAME_B: &str =
    "f5d6c4d3c5f4e3f3d2f6e7c6e6d7f7c7e2b5b4f8d8c8a6e8b6a3a4f2g5g3g4e1d1c1c2b3c3a5f1g1h3h6";
const GAME_N: &str = "d3e3f5e6f2c5d6c2e7d7c3g6c4g1f4e8f6b4f3g5a4g3c1e2f1e1c6d2h6f7d1b1f8g4d8h5h3h4g2h1h2b6a6a3a2b3a5c7b5g7h8b7";

/// The review of the last of these moves alone.
fn last_turn(kind: GameKind, moves: &str) -> Turn {
    let whole = game(kind, moves);
    let mv = *parse_moves(whole.variant(), moves).last().unwrap();
    let tree = whole.tree();
    let node = tree
        .ancestors(whole.cursor())
        .find(|&node| tree.move_at(node) == Some(mv))
        .unwrap();

    let mut last = Game::new(
        whole.tree().position_at(tree.parent(node).unwrap()),
        Pair::default(),
    );
    last.play(mv).unwrap();
    reviewed(&last).turns()[0].clone()
}

/// The review of the move with this number in a game of Reversi that has no pass before it.
fn reversi_turn(moves: &str, number: usize) -> Turn {
    last_turn(GameKind::Reversi, &moves[..2 * number])
}

fn cause(turn: &Turn) -> Option<Idea> {
    turn.explained.as_ref().unwrap().idea()
}

fn square(name: &str) -> Point {
    point(Variant::standard(GameKind::Reversi), name)
}

fn crossing(name: &str) -> Point {
    point(Variant::standard(GameKind::Gomoku), name)
}

#[test]
fn a_slip_that_one_reply_refutes_names_that_reply_and_what_it_does() {
    let wedge = cause(&reversi_turn(GAME_F, 46)).unwrap();
    assert_eq!(wedge.reply(), Some(square("e1")));
    assert_eq!(wedge.json_kind(), "gives-wedge");

    let access = cause(&reversi_turn(GAME_B, 36));
    assert_eq!(access, Some(Idea::Opens(square("c3"), Tactic::Quiet)));

    let only_win = reversi_turn(GAME_B, 42);
    assert_eq!(cause(&only_win).unwrap().reply(), Some(square("a2")));
    assert_eq!(only_win.best_move(), Some(Move::Place(square("a7"))));
}

#[test]
fn nobody_who_has_many_moves_is_said_to_be_short_of_them() {
    let cause = cause(&reversi_turn(GAME_F, 28));
    let id = cause.and_then(|cause| cause.id(Variant::standard(GameKind::Reversi)));
    assert!(
        matches!(id, Some(IdeaId::Quiet | IdeaId::Frontier)),
        "{cause:?}"
    );
}

#[test]
fn a_corner_that_falls_anyway_is_not_blamed() {
    for (moves, number, best) in [(GAME_N, 50, "b7"), (GAME_N, 43, "b5"), (GAME_F, 44, "h2")] {
        let turn = reversi_turn(moves, number);
        assert_eq!(turn.best_move(), Some(Move::Place(square(best))));

        let kind = cause(&turn).map(Idea::json_kind).unwrap_or_default();
        let is_about_edge = ["corner", "square", "wedge"]
            .iter()
            .any(|word| kind.contains(word));
        assert!(!is_about_edge, "{kind} at move {number}");
    }

    let missed_wedge = reversi_turn(GAME_N, 52);
    let Some(Idea::LosesRow(lost)) = cause(&missed_wedge) else {
        panic!("{:?}", cause(&missed_wedge));
    };
    assert_eq!(lost.way.unwrap().square(), square("g8"));
    let better = missed_wedge.explained.unwrap().better.unwrap();
    assert_eq!(better.idea(), Some(Idea::Does(Tactic::Wedge)));
}

#[test]
fn a_wipe_out_is_called_one() {
    let turn = reversi_turn("f5f6f7f4f3g4d3e3h4g3f2g5", 12);
    assert_eq!(
        cause(&turn),
        Some(Idea::Allows(square("h5"), Tactic::WipesOut))
    );
}

#[test]
fn a_large_loss_in_a_decided_game_is_a_slip() {
    let moves = "d3e3f3e2f1c5c6g3c4b5h3f2d6d7b6c7e1c3b3b4a5d2d1f4e6c2c1f6g7";
    let turn = last_turn(GameKind::Reversi, moves);
    assert!(turn.is_slip());
    assert_ne!(turn.best_move(), Some(turn.mv));
}

#[test]
fn a_named_opening_is_book_and_each_side_leaves_it_somewhere() {
    let review = reviewed(&game(GameKind::Reversi, "f5d6c4d3c5b6d7"));
    for turn in &review.turns()[..5] {
        assert_eq!(turn.label(), Some(ReviewLabel::Book));
    }
    assert!(!review.turns()[6].is_book);
    assert_eq!(
        review.first_move_out_of_book(review.turns()[6].side()),
        Some(6)
    );
}

#[test]
fn no_win_is_said_to_be_lost_where_there_was_none() {
    let turn = last_turn(GameKind::Renju, "h8 i9 i7 g9 j8 h9 j9 f9");
    let cause = cause(&turn).unwrap();
    assert!(
        matches!(
            cause,
            Idea::Does(Tactic::Makes(Threat::Four)) | Idea::Wastes(_, Threat::Four)
        ),
        "{cause:?}"
    );
}

#[test]
fn a_missed_win_by_threats_is_named_with_the_counter_that_spoils_it() {
    let turn = last_turn(GameKind::Gomoku, "h8 h9 i9 j10 i10 j7 i7");
    let reason = turn.explained.unwrap();
    let i8 = crossing("i8");

    assert!(
        matches!(reason.idea(), Some(Idea::Misses(best, Tactic::Wins(Attack::Threats(_)))) if best == i8)
    );
    let counter = Idea::InvitesCounter(i8, Threat::OpenThree);
    assert!(reason.further_ideas().contains(&counter));
}

#[test]
fn ignoring_an_open_three_is_not_good_even_in_a_lost_game() {
    let turn = last_turn(
        GameKind::Renju,
        "h8 i9 i7 g9 h9 h10 j8 f8 i11 e7 d6 h6 i8 k8 j7 g7",
    );
    assert!(turn.grade() >= Some(Grade::Inaccuracy));
    assert!(matches!(
        cause(&turn),
        Some(Idea::Ignores(_, Attack::OpenFour))
    ));
}

#[test]
fn a_hint_leads_with_the_opponents_forced_win() {
    let moves = "h8 i9 i7 g9 j8 h9 j9 f9 e9 g8 j7 j6 g7 h7 i6 j11 i10";
    let position = game(GameKind::Renju, moves).position().clone();
    let answers = answers(CoachTask::Hint(position, Vec::new()));
    let [CoachAnswer::Hint(hint)] = &answers[..] else {
        panic!("{answers:?}");
    };

    let danger = hint.warning.as_ref().unwrap().danger;
    assert_eq!(danger, Danger::Attack(Attack::Threats(5)));
    // Another win by threats is left, which takes a million nodes to find. So the move must not be
    // said to stop one.
    let tactic = hint.explained.tactic();
    assert!(matches!(tactic, Some(Tactic::CutsRow(_))), "{tactic:?}");
}

#[test]
fn a_three_that_is_blocked_at_the_wrong_end_says_what_gets_through() {
    let gomoku = Variant::standard(GameKind::Gomoku);
    let start = with_stones(
        gomoku,
        "f11 j8 k8 l8 k7 i6 j6 k6",
        "i9 k9 h8 m8 i7 j7 i5",
        Side::Second,
    );
    let mut game = Game::new(start, Pair::default());
    game.play(Move::Place(crossing("h6"))).unwrap();

    let cause = cause(&reviewed(&game).turns()[0]);
    let Some(Idea::WrongBlock(reply, Tactic::Wins(Attack::Threats(_)))) = cause else {
        panic!("{cause:?}");
    };
    assert_eq!(reply, crossing("l6"));
}
