//! The config as people write it, well and badly.

use super::{Action, Config, Coordinates, Depth, Edit, Key, Role, Themes};
use crate::rules::{GameKind, NotationError, Side, Size, Variant};
use crate::text::{Describe, Lang};

fn read(text: &str) -> Result<Config, String> {
    let themes = Themes::built_in().unwrap();
    let config = Config::built_in(&themes).unwrap().overlaid(text, "mine.toml", &themes);
    config.map_err(|problems| problems.describe(Lang::En))
}

#[test]
fn a_file_as_windows_and_people_write_it_reads_like_a_clean_one() {
    let clean = read(
        "move_numbers = true\n[gomoku]\nsize = 19\nrule = 'caro'\n[tictactoe]\nsize = '4x3'\n",
    );
    let messy = "\u{feff}Move-Numbers = 'Yes'\r\n[Gomoku]\r\nSIZE = \"19\"\r\nrule = ' Caro'\r\n[Tic-Tac-Toe]\r\nsize = '4 X 3'";
    assert_eq!(read(messy), clean);
    assert_eq!(clean.unwrap().game(GameKind::TicTacToe).variant.size(), Size::new(4, 3));
}

#[test]
fn every_mistake_is_told_with_file_line_and_what_is_allowed() {
    let told =
        read("volume = 900\n\n[gomoku]\nrule = 'renju'\nsymbls = ['a', 'b']\nwin = 16\n[gomuku]")
            .unwrap_err();
    let expected = [
        "mine.toml, line 1: volume cannot be 900; use a whole number from 0 to 100",
        "mine.toml, line 4: gomoku.rule cannot be 'renju'; use one of: freestyle, standard, caro",
        "mine.toml, line 5: unknown key `gomoku.symbls`; did you mean `symbols`?",
        "mine.toml, line 6: gomoku.win = 16: A line of 16 does not fit 15x15: the line length (win) goes from 3 to 15 there",
        "mine.toml, line 7: unknown key `gomuku`; did you mean `gomoku`?",
    ];
    assert_eq!(told.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn bad_syntax_is_told_with_its_line() {
    let told = read("sound = true\nnames = [\"Ann\", Bo]").unwrap_err();
    assert!(
        told.starts_with("mine.toml, line 2: `names = [\"Ann\", Bo]` is not valid TOML"),
        "{told}"
    );
}

#[test]
fn the_line_of_tic_tac_toe_follows_its_size_unless_it_is_set() {
    let length = |text| read(text).unwrap().game(GameKind::TicTacToe).variant.line_length();
    assert_eq!(length("[tictactoe]\nsize = 4"), Some(4));
    assert_eq!(length("[tictactoe]\nwin = 4\nsize = 9"), Some(4));
}

#[test]
fn a_symbol_is_one_character_whose_width_terminals_agree_on() {
    let symbols = |pair: &str| read(&format!("[gomoku]\nsymbols = [{pair}]"));
    for good in ["'○', '■'", "'*', 'O'", "'黑', '白'", "'🐱', '⚫'"] {
        assert!(symbols(good).is_ok(), "{good}");
    }
    for bad in [
        "'X', 'X'",
        "'ab', 'c'",
        "' ', 'c'",
        "'❤\u{fe0f}', 'c'",
        "'🇨🇳', 'c'",
        "\"\\u001b\", 'c'",
        "'X'",
    ] {
        assert!(symbols(bad).unwrap_err().contains("two different symbols"), "{bad}");
    }
}

#[test]
fn names_go_to_people_and_lose_their_escapes() {
    let settings = read("names = [\"A\\u001bnn\", 'Bo']").unwrap().game_settings(GameKind::Reversi);
    assert_eq!(settings.players[Side::First].name.as_deref(), Some("Ann"));
    assert_eq!(settings.players[Side::Second].name, None);
}

#[test]
fn an_engine_needs_an_entry_and_its_command_is_a_list() {
    assert!(
        read("[reversi]\nplayers = ['human', 'engine:x']").unwrap_err().contains("[engines.x]")
    );
    assert!(
        read("[engines.x]\nprotocol = 'gtp'\ncommand = 'rhino -l 3'")
            .unwrap_err()
            .contains("no shell")
    );
    assert!(read("[engines.x]\ncommand = ['rhino']").unwrap_err().contains("needs a `protocol`"));
}

#[test]
fn every_action_has_a_default_key_of_its_own() {
    let keys = read("").unwrap().keys;
    for &action in Action::ALL {
        let bound: Vec<_> = keys.keys(action).map(|key| keys.action(key)).collect();
        assert!(
            !bound.is_empty() && bound.iter().all(|&found| found == Some(action)),
            "{action:?}"
        );
    }
}

#[test]
fn keys_can_be_traded_and_a_clash_is_reported() {
    let keys = read("[keys]\nundo = ['r', 'Ctrl+U']\nredo = 'u'").unwrap().keys;
    assert_eq!(keys.action(Key::parse("ctrl-u").unwrap()), Some(Action::Undo));
    let told = read("[keys]\nundo = 'n'").unwrap_err();
    assert!(told.contains("line 2") && told.contains("`keys.undo` and `new_game`"), "{told}");
}

#[test]
fn an_edit_keeps_comments_spelling_and_line_ends() {
    let size = Edit { game: Some(GameKind::Gomoku), key: "size", value: 19.into() };
    let old = "\u{feff}# mine\r\n[Gomoku]\r\nSize  = '15'   # small\r\n";
    assert_eq!(size.written_into(old).unwrap(), old.replace("'15'", "19"));
    let sound = Edit::top("sound", false);
    assert_eq!(sound.written_into("# only this").unwrap(), "# only this\nsound = false\n");
    assert!(read(&sound.written_into(old).unwrap()).is_ok_and(|config| !config.sound));
    assert!(sound.written_into("broken = [").is_err());
}

#[test]
fn a_users_theme_builds_on_another_and_finds_colours_for_every_depth() {
    let mut themes = Themes::built_in().unwrap();
    themes.add("mine", "base = 'light'\nwood = '#ff0000'", "mine.toml").unwrap();
    let wood = [Depth::Indexed, Depth::Ansi]
        .map(|depth| themes.get("mine").colour(Role::Wood, depth).to_string());
    assert_eq!(wood, ["196", "9"]);
    assert_eq!(
        themes.get("mine").colour(Role::Text, Depth::True),
        themes.get("light").colour(Role::Text, Depth::True)
    );
    assert!(
        themes.add("bad", "wod = 1", "bad.toml").unwrap_err().brief(Lang::En).contains("`wood`")
    );
}

#[test]
fn typed_moves_follow_the_labels() {
    let variant = Variant::standard(GameKind::Gomoku);
    let name = |coordinates: Coordinates, text| {
        coordinates.parse(variant, text).map(|mv| variant.move_name(mv))
    };
    for text in ["C2", "2 3", "2,3", "2 c", "c 2", "２，３", "197"] {
        assert_eq!(name(Coordinates::Letters, text).as_deref(), Ok("c2"), "{text}");
    }
    assert_eq!(name(Coordinates::Numbers, "2 3").as_deref(), Ok("c14"));
    assert_eq!(name(Coordinates::Index, "2 3").as_deref(), Ok("d13"));
    for text in ["225", "-1", "0 1", "p1", "a16", "99999999999999999999"] {
        assert_eq!(name(Coordinates::Letters, text), Err(NotationError::OffBoard), "{text}");
    }
    assert_eq!(name(Coordinates::Letters, "1 2 3"), Err(NotationError::NotUnderstood));
}
