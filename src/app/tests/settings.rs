//! Settings and keys, through the screens.

use std::fs;

use super::Rig;
use crate::rules::GameKind::{Gomoku, TicTacToe};

#[test]
fn a_setting_takes_effect_at_once_and_keeps_the_users_comments() {
    let mut rig = Rig::new("# mine\nlanguage = 'en' # for now\n");
    rig.keys("s right").shows("语言");
    let written = fs::read_to_string(rig.path("config.toml")).unwrap();
    assert_eq!(written, "# mine\nlanguage = \"zh\" # for now\n");
}

#[test]
fn an_unwritable_config_says_so_and_the_setting_holds() {
    let mut rig = Rig::new("");
    fs::remove_file(rig.path("config.toml")).unwrap();
    fs::create_dir(rig.path("config.toml")).unwrap();
    rig.keys("s down right").shows("holds for this run only").keys("down").shows("Dark");
}

#[test]
fn a_symbol_is_typed_and_shows_in_the_preview() {
    let mut rig = Rig::new("");
    rig.keys("s end up up up enter").text("黑").keys("enter");
    assert!(rig.screen().matches('黑').count() > 3);
    rig.keys("enter").text("ab").keys("enter").shows("a single");
}

#[test]
fn every_row_of_the_settings_leaves_a_config_that_reads_back_the_same() {
    let mut rig = Rig::new("");
    rig.keys("s");
    for step in ["right", "left left"].repeat(48) {
        rig.keys(step).keys("down");
    }
    let reread = Rig::new(&fs::read_to_string(rig.path("config.toml")).unwrap());
    assert_eq!(reread.app.cx.config, rig.app.cx.config);
    assert_ne!(reread.app.cx.config, Rig::new("").app.cx.config);
}

#[test]
fn rebound_keys_work_and_hints_and_help_follow() {
    let mut rig = Rig::friends("[keys]\nundo = 'z'", Gomoku, "h8 i9");
    assert_eq!(rig.shows("z undo").keys("u z").played(), "h8");
    rig.keys("?").shows("z      Undo");
}

#[test]
fn the_mute_key_silences_and_the_mouse_can_be_switched_off() {
    let mut rig = Rig::friends("mouse = false", TicTacToe, "");
    rig.keys("m enter");
    rig.click(rig.cell_of("a1"));
    assert_eq!((rig.played().as_str(), rig.sounds.len()), ("b2", 0));
}

#[test]
fn the_set_up_offers_symbols_and_remembers_the_last_game() {
    let mut rig = Rig::new("");
    rig.keys("down enter end right").shows("○  ■").click_on("15 × 15").keys("enter");
    rig.keys("esc down down enter").shows("19 × 19").shows("○  ■");
}

#[test]
fn a_set_up_can_be_kept_for_the_next_run() {
    let mut rig = Rig::new("# mine\n[gomoku]\nwin = 12\n");
    rig.keys("down enter down down down enter").text("小明").keys("enter down left");
    rig.keys("down down down left down down down").keys(&"left ".repeat(5));
    rig.keys("down right down right down right").click_on("and remember");
    let kept = rig.shows("set-up is now").game().clone();
    assert_eq!((kept.variant().size().width, kept.variant().line_length()), (10, Some(5)));

    let text = std::fs::read_to_string(rig.path("config.toml")).unwrap();
    assert!(text.starts_with("# mine"), "{text}");
    assert_eq!(Rig::new(&text).keys("down enter enter").shows("小明").game(), &kept);
}
