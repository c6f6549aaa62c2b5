//! The coach through the real binary: `qipan review`, the line mode's hint, and a whole assignment.

use serde_json::json;

use crate::support::Home;

#[test]
fn review_prints_a_verdict_and_a_reason_for_every_move() {
    let (home, args) = (Home::new(), ["review", "tictactoe", "--moves", "a1 b2 b1 a3 c1"]);
    let review = &home.json(&args)[0];
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 5);
    let blunder = json!({
        "move": "a3", "side": "second", "best": "c1", "verdict": "blunder", "chance": 100,
        "reason": "a3 allows c1, which wins the game. \
                   Better: c1 blocks a line, and draws with best play.",
    });
    assert_eq!(moves[3], blunder);
    assert_eq!(review["accuracy"][0], 100.0);
    assert!(review["accuracy"][1].as_f64().unwrap() < 50.0);
    assert!(home.stdout(&args).contains("Turning point: move 4, a3"));
    assert!(home.stdout(&[&args[..], &["--lang", "zh"]].concat()).contains("败着"));
}

#[test]
fn review_leaves_out_passes_and_has_no_accuracy_for_a_side_that_never_moved() {
    let args = ["review", "renju", "--size", "5", "--moves", "c3 pass"];
    let review = &Home::new().json(&args)[0];
    assert_eq!(review["moves"].as_array().unwrap().len(), 1);
    assert!(review["accuracy"][1].is_null());
}

#[test]
fn the_line_mode_gives_the_idea_and_then_the_move() {
    let home = Home::new();
    let mut play = home.qipan(&["play", "tictactoe", "--plain", "--moves", "a1 a2 b1 b2"]);
    let output = play.write_stdin("hint\nhint\n").assert().success().get_output().stdout.clone();
    let output = String::from_utf8(output).unwrap();
    let [idea, answer] = ["You can win right now", "c1 wins the game"].map(|s| output.find(s));
    assert!(idea.is_some() && idea < answer, "{output}");
}

#[test]
#[cfg(unix)]
fn lose_a_game_review_it_retry_the_mistake_and_meet_it_again_as_a_puzzle() {
    use crate::support::term::{ENTER, ESC};

    let home = Home::new();
    let players = ["--first", "computer:10", "--second", "human"];
    let mut term =
        home.term(&[&["play", "tictactoe", "--moves", "a1 b2 b1"], &players[..]].concat());
    term.shows("Your move").moves("a3").shows("Level 10 wins");

    term.click_on("Review the game").shows("Summary").send("g").shows("a3?? Blunder");
    term.send(ENTER).shows("a3 was played here").moves("c3").shows("Not that one");
    term.send(ENTER).moves("c1").shows("Solved!").send("q");
    assert!(term.ended());

    let mut term = home.term(&[]);
    term.click_on("Puzzles").shows("Your mistakes");
    term.send("h").shows("0 / 1 ").send(ENTER).shows("O to draw");
    term.moves("c1").shows("blocks a line").send(ESC).shows("Your mistakes");
}
