//! A seeded monkey at the keyboard: whatever it does, the app draws, has a way out, and keeps the game.

use crossterm::event::MouseEventKind;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Rig;
use crate::app::Exit;
use crate::app::board::BoardScreen;
use crate::app::event::Event;
use crate::app::screens::Menu;
use crate::config::Action;
use crate::engine::Rng;
use crate::game::{Conduct, Game, Start};
use crate::rules::{Move, Position};
use crate::session::Phase;

/// With so little effort, the coach is quick enough for a monkey on any board.
const COACHS_NODES: u64 = 200;

/// A screen takes one Esc each for typing, an overlay, three activities, the result and itself.
const MOST_ESCAPES: usize = 7;

const CONFIGS: [&str; 4] = [
    "",
    "language = 'zh'\nambiguous_width = 'wide'\n[gomoku]\nsize = 26\nstart = 'swap2'\nclock = '1'",
    "theme = 'ascii'\ncoordinates = 'index'\nwarnings = true\n[reversi]\nsize = 4\nplayers = ['human', 'human']",
    "move_numbers = true\nconfirm_click = true\n[renju]\nsize = 6\nsymbols = ['🐱', '白']\n[reversi]\nstart = 'balanced'",
];
const PASTES: [&str; 6] = [
    "h8i9j10",
    "f5d6c3d3c4",
    "(;GM[4]SZ[9];B[ee]C[\x1b[2J黑](;W[aa])(;W[bb]))",
    "q\rq\x03",
    "",
    "b2",
];
const TYPED: [&str; 10] = [
    "a",
    "b",
    "3",
    "8",
    "2",
    "黑",
    "space",
    "backspace",
    "ctrl-u",
    "/",
];

/// Does one thing at random. The numbers are each kind's share of a hundred.
fn act(rig: &mut Rig, rng: &mut Rng) {
    let window = rig.app.cx.env.window;
    let x = rng.random_range(0..=window.width);
    let y = rng.random_range(0..=window.height);

    match rng.random_range(0..100) {
        0..25 => {
            rig.keys(["up", "down", "left", "right"].choose(rng).unwrap());
        }
        25..42 => {
            rig.keys("enter");
        }
        42..62 => {
            let action = *Action::ALL.choose(rng).unwrap();
            let key = rig.app.cx.env.config.keys.keys(action).next().unwrap();
            rig.send(Event::Key(key));
        }
        62..67 => {
            rig.keys(TYPED.choose(rng).unwrap());
        }
        67..79 => {
            rig.click((x, y));
        }
        79..84 => {
            let kinds = [
                MouseEventKind::Moved,
                MouseEventKind::ScrollUp,
                MouseEventKind::ScrollDown,
            ];
            rig.mouse(*kinds.choose(rng).unwrap(), x, y);
        }
        84 => rig.send(Event::Paste((*PASTES.choose(rng).unwrap()).to_owned())),
        85 => {
            rig.resize(rng.random_range(0..130), rng.random_range(0..45));
        }
        86..88 => {
            rig.resize(80, 24);
        }
        88..94 if !rig.requests.is_empty() => {
            rig.answer();
        }
        94..96 => {
            rig.coach();
        }
        _ => {
            rig.wait(rng.random_range(0.0..1.5));
        }
    }

    // The monkey may not leave.
    rig.app.exit = Exit::Staying;
}

fn replayed(game: &Game) -> Position {
    let mut position = game.start().clone();
    for mv in game.tree().moves_to(game.cursor()) {
        position.play(mv).unwrap();
    }
    position
}

fn main_line(game: &Game) -> Vec<Move> {
    game.tree().moves_to(game.main_end())
}

fn assert_no_control_character(rig: &Rig) {
    for cell in &rig.buffer().content {
        assert!(
            !cell.symbol().contains(char::is_control),
            "a control character reached the screen"
        );
    }
}

fn assert_computer_will_move(rig: &Rig, screen: &BoardScreen) {
    let session = &screen.board.session;
    let Some(acting) = session.phase().and_then(Phase::acting) else {
        return;
    };
    let game = session.live_game();
    if game.players[acting].seat.is_human() {
        return;
    }

    // In a coached game, the computer waits for the coach's word on the last move.
    let is_coach_at_work = rig.orders.iter().any(|order| !order.stop.is_raised());
    let awaits_coach = game.conduct == Conduct::Coached && is_coach_at_work;
    let is_under_way = awaits_coach || !rig.requests.is_empty() || rig.app.next_wake().is_some();
    assert!(
        is_under_way,
        "the computer will never move in\n{}",
        rig.screen()
    );
}

/// Whether a person at the keyboard has put a piece in a game that was started here. It is worked
/// out from the game alone, so that it does not depend on what the app has decided to save.
fn has_persons_move(screen: &BoardScreen) -> bool {
    let Some(local) = screen.board.session.in_play() else {
        return false;
    };
    let game = local.game();
    // A balanced start is made of moves that nobody at the keyboard chose.
    let longest_balanced_start = 12;
    let moves = main_line(game).len();
    let is_past_start = if local.game_settings().start == Start::Balanced {
        moves > longest_balanced_start
    } else {
        moves > 3
    };
    game.human_sides().count() > 0 && is_past_start
}

/// Asserts that a game that must be saved has been, whole. Returns whether there was such a game.
fn check_save(rig: &Rig, screen: &BoardScreen) -> bool {
    let must_be_saved = screen.board.session.is_kept() || has_persons_move(screen);
    if !must_be_saved {
        return false;
    }

    let saved = rig.saved_or_loaded(screen.board.key.expect("the game has no file"));
    let saved = saved.expect("the game was not saved");
    assert_eq!(
        main_line(saved),
        main_line(screen.game()),
        "a move was not saved"
    );
    true
}

/// Lets one monkey loose. Returns how many times a save was checked.
fn rampage(seed: u64, events: usize) -> usize {
    let mut rig = Rig::new(CONFIGS[seed as usize % CONFIGS.len()]);
    let mut rng = Rng::seed_from_u64(seed);
    rig.coachs_nodes = COACHS_NODES;

    // Every monkey finds a game that has been saved, so the check of saves is certain to run.
    rig.keys("enter enter enter");
    let first_game = rig
        .app
        .layers
        .current_game
        .as_ref()
        .expect("three presses of Enter make a move");
    assert!(check_save(&rig, first_game), "the first move was not saved");

    let mut saves_checked = 0;
    for _ in 0..events {
        act(&mut rig, &mut rng);

        assert_no_control_character(&rig);
        if let Some(screen) = rig.app.layers.front_board() {
            assert_eq!(&replayed(screen.game()), screen.game().position());
            assert_computer_will_move(&rig, screen);
            if check_save(&rig, screen) {
                saves_checked += 1;
            }
        }
    }

    // The last key may be a `q` that is still waiting for a digit.
    rig.resize(80, 24).wait(1.0).app.exit = Exit::Staying;
    while !rig.is_on::<Menu>() || rig.app.layers.overlay.is_some() {
        assert!(
            leave_screen(&mut rig),
            "seed {seed} is a dead end at\n{}",
            rig.screen()
        );
    }
    saves_checked
}

/// Presses Esc until the top screen is closed, with all that is open on it. Returns whether it was.
fn leave_screen(rig: &mut Rig) -> bool {
    let screens_before = rig.app.layers.count();
    for _ in 0..MOST_ESCAPES {
        // The editor is left only once its question has been answered.
        if rig
            .keys("esc")
            .screen()
            .contains(rig.app.cx.env.lang.discard_position())
        {
            rig.keys("down enter");
        }
        let is_at_menu = rig.is_on::<Menu>() && rig.app.layers.overlay.is_none();
        if is_at_menu || rig.app.layers.count() < screens_before {
            return true;
        }
    }
    false
}

fn rampages(seeds: u64, events: usize) {
    let saves_checked: usize = (0..seeds).map(|seed| rampage(seed, events)).sum();
    let all_events = seeds as usize * events;
    assert!(
        saves_checked * 10 >= all_events,
        "saves were checked after only {saves_checked} events"
    );
}

#[test]
fn a_monkey_breaks_nothing() {
    rampages(16, 500);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_monkey_events_break_nothing() {
    rampages(1000, 1000);
}
