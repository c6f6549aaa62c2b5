//! The coach through the real binary: `qipan review`, the line mode's hint, and a whole assignment.

use serde_json::json;

use crate::support::Home;

#[test]
fn review_prints_a_verdict_and_a_reason_for_every_move() {
    let home = Home::new();
    let args = ["review", "tictactoe", "--moves", "a1 b2 b1 a3 c1"];
    let review = &home.json(&args)[0];
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 5);

    let blunder = json!({
        "move": "a3", "side": "second", "best": "c1", "verdict": "blunder", "chance": 100,
        "reason": "a3 leaves a line unblocked, and X can win at c1. Better: c1 blocks a line.",
        "facts": [{"kind": "leaves-four", "points": ["a1", "b1", "c1"]},
                  {"kind": "prevents-win", "points": ["a1", "b1"]}],
        "line": ["c1"], "judged": true, "loss": null, "reply": "c1", "book": false,
        "better": ["c1"],
    });
    assert_eq!(moves[3], blunder);
    assert_eq!(review["accuracy"][0], 100.0);
    assert!(review["accuracy"][1].as_f64().unwrap() < 50.0);

    assert!(home.stdout(&args).contains("Turning point: move 4, a3"));
    assert!(
        home.stdout(&[&args[..], &["--lang", "zh"]].concat())
            .contains("败着")
    );
}

#[test]
fn the_words_follow_the_flag_or_else_the_rating_and_never_change_a_verdict() {
    let home = Home::new();
    let args = ["review", "tictactoe", "--moves", "b2 b1 b3 a2 a1 c3 c1"];
    let for_club = [&args[..], &["--for", "club"]].concat();

    let newcomers = home.stdout(&args);
    assert!(newcomers.contains("One habit") && !newcomers.contains('%'));
    assert!(home.stdout(&for_club).contains("accuracy"));

    let verdicts = |args: &[&str]| -> Vec<String> {
        let moves = home.json(args)[0]["moves"].as_array().unwrap().clone();
        moves.iter().map(|mv| mv["verdict"].to_string()).collect()
    };
    assert_eq!(verdicts(&args), verdicts(&for_club));

    let progress = "qipan progress 1\n".to_owned() + &"game tictactoe 9 win rated\n".repeat(5);
    home.write("data/qipan/progress.txt", progress);
    assert_eq!(home.stdout(&args), home.stdout(&for_club));
}

#[test]
fn solve_tells_no_such_win_from_no_time() {
    let home = Home::new();
    let complete = |moves: &str, seconds: &str| {
        let args = [
            "solve", "renju", "--by", "threats", "--moves", moves, "--time", seconds,
        ];
        home.json(&args)[0]["complete"].clone()
    };

    assert_eq!(complete("h8 i9", "60"), true);
    let long_win = "h8 i9 i7 g9 j8 h9 j9 f9 e9 g8 j7 j6 g7 h7 i6 j11 i10 h6";
    assert_eq!(complete(long_win, "0.001"), false);
}

#[test]
fn review_leaves_out_passes_and_has_no_accuracy_for_a_side_that_never_moved() {
    let args = ["review", "renju", "--size", "5", "--moves", "c3 pass"];
    let review = &Home::new().json(&args)[0];
    assert_eq!(review["moves"].as_array().unwrap().len(), 1);
    assert!(review["accuracy"][1].is_null());
}

#[test]
fn swap2s_stones_are_not_judged() {
    let args = [
        "review",
        "gomoku",
        "--start",
        "swap2",
        "--moves",
        "a1 o15 a15 h8",
    ];
    let review = &Home::new().json(&args)[0];
    let field = |name| Vec::from_iter((0..4).map(|index| review["moves"][index][name].clone()));
    assert_eq!(field("judged"), [false, false, false, true]);
    assert_eq!(field("verdict")[..3], ["good"; 3]);
    assert!(review["accuracy"][0].is_null());
}

#[test]
fn a_reversi_review_counts_the_discs_that_a_move_loses() {
    let board = "xxxxxxxx/.xoooooo/xoxxxxoo/xoxxxxoo/xoxxxxoo/xoxoxxxo/oooooxxo/x.xooooo";
    let args = [
        "review", "reversi", "--board", board, "--turn", "first", "--moves", "b8",
    ];
    let played = &Home::new().json(&args)[0]["moves"][0];
    assert_eq!(
        (&played["best"], &played["loss"]),
        (&json!("a2"), &json!(6.0))
    );
}

#[test]
fn a_hint_names_the_most_urgent_thing() {
    let home = Home::new();
    let hint = |game, moves| home.json(&["hint", game, "--moves", moves]).remove(0);
    for (game, moves, urgent) in [
        ("gomoku", "h8 i9 h9 i10 h10 h11 g9 i8 f10 i7", "open four"),
        ("gomoku", "h8 a1 i8 a3 j8", "open three"),
        ("tictactoe", "b2 b1 a1 c3 a3", "fork"),
    ] {
        let hint = hint(game, moves);
        assert!(hint["idea"].as_str().unwrap().contains(urgent), "{hint}");
        assert!(
            hint["facts"][0]["points"].as_array().unwrap().len() >= 3,
            "{hint}"
        );
    }

    assert_eq!(hint("gomoku", "")["move"], "h8");
    assert!(
        home.stderr(&["hint", "tictactoe", "--moves", "a1 a2 b1 b2 c1"], 1)
            .contains("over")
    );
}

#[test]
fn a_lesson_in_the_line_mode_refutes_hints_and_is_remembered() {
    let home = Home::new();
    let learn = |input: &str| home.stdout_with_input(&["learn", "tictactoe", "--plain"], input);

    let output = learn("b2\nc3\nhint\nglossary\nc1\nc3\n");
    for said in [
        "Not that one",
        "You can win right now",
        "Fork: ",
        "Blocking, step 1 of 3",
    ] {
        assert!(output.contains(said), "no {said:?} in {output}");
    }

    // The next run goes on after the lesson that was finished.
    assert!(!learn("").contains("Three in a row"));
    assert!(
        home.stderr(&["learn", "reversi", "nothing"], 1)
            .contains("corners")
    );
}

#[test]
fn puzzles_are_set_in_the_line_mode_and_a_wrong_theme_is_told_the_right_ones() {
    let home = Home::new();
    let daily = ["puzzle", "reversi", "--daily", "--plain"];
    let output = home.stdout_with_input(&daily, "hint\nhint\n");
    assert!(
        output.contains("to move") && output.contains("Try "),
        "{output}"
    );

    let error = home.stderr(&["puzzle", "gomoku", "parity"], 1);
    assert!(error.contains("vcf"), "{error}");
}

#[test]
fn the_line_mode_offers_the_slip_of_a_lost_game_again() {
    let home = Home::new();
    let players = ["--first", "computer:10", "--second", "human"];
    let game = ["play", "tictactoe", "--plain", "--moves", "a1 b2 b1"];
    let output = home.stdout_with_input(&[&game[..], &players].concat(), "a3\nretry\nc1\n");
    for said in ["Type retry to try your slip, a3", "Solved!"] {
        assert!(output.contains(said), "no {said:?} in {output}");
    }
}

#[test]
fn the_line_mode_gives_the_idea_and_then_the_move() {
    let home = Home::new();
    let args = ["play", "tictactoe", "--plain", "--moves", "a1 a2 b1 b2"];
    let output = home.stdout_with_input(&args, "hint\nhint\n");

    let idea = output.find("You can win right now");
    let answer = output.find("c1 wins the game");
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
    term.shows("Your move").moves("a3").shows("Dragon wins");

    term.shows("Retry your slip, a3")
        .click_on("Review the game")
        .shows("Summary")
        .send("*")
        .shows("a3?? Blunder");
    term.send(ENTER)
        .shows("a3 was played here")
        .moves("c3")
        .shows("Not that one");
    term.send(ENTER).moves("c1").shows("Solved!").send("q");
    assert!(term.ended());

    let mut term = home.term(&[]);
    term.click_on("Learn")
        .click_on("Puzzles")
        .shows("Your mistakes");
    term.send("h")
        .shows("0 / 1 ")
        .click_on("Your mistakes")
        .shows("O to draw");
    term.moves("c1")
        .shows("blocks a line")
        .send(ESC)
        .shows("Your mistakes");
}
