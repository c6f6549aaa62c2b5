//! Hints, warnings, analysis, the editor and review, as a player meets them.

use super::Rig;
use crate::app::context::OpenFor;
use crate::app::controls::{Command, GameToOpen};
use crate::coach::testing;
use crate::game::score::Score;
use crate::game::{Assessment, Game, Tree};
use crate::learn::Deck;
use crate::rules::GameKind::{Gomoku, Renju, Reversi, TicTacToe};
use crate::rules::Side;

/// O's b1 loses, and X wins with a fork.
pub(super) const LOST_BY_O: &str = "b2 b1 a1 c3 a3 a2 c1";

/// The app with this game opened as somebody else's record.
fn opened_record(game: Game) -> Rig {
    let mut rig = Rig::new("");
    let record = GameToOpen::Record(Box::new(game), OpenFor::Play);
    rig.app.run(Command::Open(record));
    rig.wait(0.0);
    rig
}

#[test]
fn plain_play_never_wakes_the_coach() {
    let mut rig = Rig::friends("", Gomoku, "h8 a1 i8 a2 j8");
    rig.hides("Watch out");
    assert!(rig.orders.is_empty());
}

#[test]
fn the_first_press_gives_the_idea_and_the_second_the_move() {
    let mut rig = Rig::friends("", Gomoku, "h8 a1 i8 a3 j8 a5 k8 g8");
    rig.keys("t")
        .shows("Thinking")
        .coach()
        .shows("You can win right now")
        .hides("l8");
    rig.keys("t").shows("l8 wins the game");
    rig.keys("enter").shows("Black wins").hides("wins the game");
    assert!(rig.game().assisted);
}

#[test]
fn a_hint_with_no_tactic_names_a_principle() {
    Rig::friends("", Gomoku, "")
        .keys("t")
        .coach()
        .shows("Take the centre")
        .keys("t")
        .shows("h8");
    Rig::friends("", Gomoku, "h8")
        .keys("t")
        .coach()
        .shows("Stay in touch");
}

#[test]
fn a_hint_names_points_as_the_board_labels_them() {
    let mut rig = Rig::friends("coordinates = 'numbers'", TicTacToe, "a1 a2 b1 b2");
    rig.keys("t t").coach().shows("1,3 wins the game");
}

#[test]
fn undo_stops_a_hint_and_its_late_answer_is_dropped() {
    let mut rig = Rig::friends("", TicTacToe, "a1 a2 b1 b2");
    rig.keys("t t u");
    assert!(rig.orders[0].stop.is_raised());
    rig.consult().hides("wins the game");
}

#[test]
fn a_warning_stands_for_as_long_as_the_threat() {
    let mut rig = Rig::friends("warnings = true", Gomoku, "h8 a1 i8 a3 j8");
    rig.shows("The opponent has an open")
        .moves("k8")
        .hides("Watch out");
    assert!(rig.orders.is_empty() && !rig.game().assisted);
}

#[test]
fn the_title_names_the_opening() {
    Rig::friends("", Reversi, "f5 d6 c3 d3 c4").shows("Tiger opening");
    Rig::friends("language = 'zh'", Renju, "h8 i9 i7").shows("浦月开局");
}

#[test]
fn analysis_tells_proofs_from_estimates() {
    Rig::friends("", TicTacToe, "b2 b1")
        .keys("V")
        .coach()
        .shows("proved")
        .shows("W3");
    Rig::friends("", Reversi, "f5")
        .keys("V")
        .coach()
        .shows("depth")
        .shows("Best line");
}

#[test]
fn analysis_holds_the_computer_and_the_game_goes_on_where_it_was() {
    let mut rig = Rig::playing("", TicTacToe, ["human", "computer:10"]);
    rig.moves("b2").keys("V V");
    assert!(rig.requests.pop_front().unwrap().limits.stop.is_raised());
    rig.moves("b1 a1");
    assert!(rig.requests.is_empty());
    assert_eq!(rig.played(), "b2 b1 a1");

    rig.keys("esc");
    assert!(rig.orders.iter().all(|order| order.stop.is_raised()));
    assert_eq!(rig.played(), "b2");
    assert_eq!(rig.think().game().ply(), 2);
    assert!(rig.game().assisted);
}

#[test]
fn variations_are_kept_beside_the_main_line_and_a_click_goes_to_one() {
    let mut rig = Rig::friends("", Gomoku, "h8 i9");
    rig.keys("V ,")
        .moves("g7")
        .keys(",")
        .moves("j10")
        .click_on("g7");
    assert_eq!(rig.played(), "h8 g7");
    assert_eq!(rig.keys(";").played(), "h8 j10");
    assert_eq!(rig.keys("esc").played(), "h8 i9");

    let (_, saved) = rig.saved.as_ref().unwrap();
    assert_eq!(saved.tree().nodes().count(), 5);
}

#[test]
fn a_click_on_a_candidate_plays_it() {
    let mut rig = Rig::friends("", TicTacToe, "a1 a2 b1 b2");
    rig.keys("V").coach().click_on("c1    W1");
    assert_eq!(rig.played(), "a1 a2 b1 b2 c1");
}

#[test]
fn the_editor_sets_up_a_position_to_play_from_or_to_analyse() {
    let mut rig = Rig::friends("", TicTacToe, "c3 c1");
    rig.keys("S")
        .click_on("Clear the board")
        .moves("a1 b1 a2 a2 b2 b2 c3")
        .keys("u");
    rig.click_on("Other side").keys("p");
    assert_eq!(rig.game().start().board().rows(), ["xx.", "oo.", "..."]);
    assert_eq!(rig.game().start().turn(), Side::Second);
    rig.keys("S V").coach().shows("c2 wins the game");
}

#[test]
fn the_editor_neither_plays_from_a_finished_board_nor_lets_both_sides_win() {
    let mut rig = Rig::friends("", TicTacToe, "a1 a2 b1 b2 c1");
    rig.keys("esc S p")
        .shows("already over")
        .moves("c2 c2 c1 c1")
        .keys("p");
    assert_eq!(rig.game().start().board().rows(), ["xx.", "oo.", "..."]);
}

#[test]
fn a_beginners_review_has_no_percentage_and_ends_in_one_habit() {
    let mut rig = Rig::friends("", TicTacToe, LOST_BY_O);
    rig.keys("v").coach().shows("One habit").hides("%");
    rig.keys("up").shows("b1?? Blunder").hides("%");
}

#[test]
fn a_review_is_offered_at_the_end_and_saved_with_the_game() {
    let mut rig = Rig::friends("coach = 'club'", TicTacToe, LOST_BY_O);
    rig.click_on("Review the game")
        .shows("Reviewing: 0%")
        .coach()
        .shows("turned on O's")
        .shows("100%");
    assert_eq!(rig.keys("*").shows("b1?? Blunder").played(), "b2 b1");
    assert!(!rig.game().assisted);

    rig.restart().open_library();
    rig.wait(0.0).keys("v").shows("turned on O's");
    rig.coach().shows("Summary");
}

#[test]
fn another_persons_game_is_played_on_from_its_turning_point_against_the_computer() {
    let mut rig = opened_record(testing::game(TicTacToe, LOST_BY_O));
    rig.keys("v").coach().keys("p").shows("just before O's b1");
    rig.keys("esc")
        .shows("Summary")
        .keys("p enter")
        .shows("Your move");
    assert_eq!(rig.moves("a1").think().game().ply(), 3);
    assert!(rig.played().starts_with("b2 a1") && rig.game().assisted);
}

#[test]
fn playing_on_from_a_review_leaves_the_reviewed_game_as_it_was() {
    let mut rig = Rig::friends("names = ['Ann', 'Bo']", TicTacToe, LOST_BY_O);
    rig.keys("v")
        .coach()
        .keys("* right p")
        .shows("just after X's a1");
    assert_eq!(rig.keys("enter").shows("Bo to move").played(), "b2 b1 a1");
    rig.moves("c1").open_library();
    rig.wait(0.0).shows("2 games").shows("1-0");
}

#[test]
fn an_unfinished_game_goes_on_itself_from_the_end_of_its_review() {
    let mut rig = Rig::friends("", TicTacToe, "b2 b1 a1");
    let key = rig.play().board.key;
    rig.keys("v").coach().keys("p").moves("c3");
    assert_eq!((rig.play().board.key, rig.game().ply()), (key, 4));
}

#[test]
fn a_retry_begins_with_the_slip_on_the_board() {
    let mut rig = Rig::friends("coach = 'club'", TicTacToe, "b2 b1 b3 a2 a1 c3 c1");
    rig.keys("v").coach().keys("* home down down").shows("b3??");
    rig.keys("enter").shows("b3 was played here");
}

#[test]
fn escape_cancels_a_review() {
    let mut rig = Rig::friends("", TicTacToe, LOST_BY_O);
    rig.keys("v esc");
    assert!(rig.orders[0].stop.is_raised());
    rig.consult().hides("Review");
    let tree = rig.game().tree();
    assert!(
        tree.nodes()
            .all(|node| tree.notes(node).assessment.is_none())
    );
}

#[test]
fn a_click_on_the_graph_goes_to_its_move() {
    let mut rig = Rig::friends("", TicTacToe, LOST_BY_O);
    rig.keys("v").coach();
    let graph = rig.play().layout(&rig.app.cx).graph();
    assert_eq!(rig.click((graph.x, graph.y)).played(), "b2");
    assert_eq!(rig.click((graph.right() - 1, graph.y)).played(), LOST_BY_O);
    assert_eq!(rig.keys("up").played(), "b2 b1");
    assert_eq!(rig.keys("left left").game().cursor(), Tree::ROOT);
}

#[test]
fn other_peoples_games_give_no_puzzles() {
    let mut rig = opened_record(testing::game(TicTacToe, LOST_BY_O));
    rig.keys("v").coach().shows("Summary");
    assert_eq!(
        rig.app.cx.progress.deck_score(TicTacToe, Deck::Own, 0).size,
        0
    );
}

#[test]
fn the_summary_of_a_gradual_loss_names_its_key_and_its_move() {
    let mut game = testing::game(Gomoku, "a1");
    let best = game.variant().parse_move("h8").unwrap();
    let best_score = Score::Estimate(-1300);
    let played_score = Score::Estimate(-1520);
    let assessment = Assessment::new(best, best_score, played_score);
    game.notes_mut(game.cursor()).assessment = Some(Box::new(assessment));

    let mut rig = opened_record(game);
    rig.resize(120, 40)
        .keys("v")
        .shows("Press * to")
        .shows("costliest, a1.");
}
