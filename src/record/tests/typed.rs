//! Files as people type and save them give the same game as clean ones.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::formats::{GGF, OBF, OFFSETS, PGN, PSQ};
use super::*;
use crate::record::move_string;
use crate::rules::Size;

#[test]
fn every_format_survives_being_saved_another_way() {
    let sgf = "(;GM[4]SZ[15]RU[Renju]\n;B[hh]\n;W[ii])\n";
    for clean in [sgf, PSQ, GGF, PGN, OBF, OFFSETS, "f5d6c3\nf5f6\n", "h8 i9\nj10 k11\n"] {
        let unix = clean.replace('\r', "");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let texts = [
            clean.to_uppercase(),
            clean.to_lowercase(),
            unix.replace('\n', "\r\n"),
            unix.replace('\n', "\r"),
            unix.replace('\n', " \n\n  "),
            format!("\u{feff}{clean}"),
            format!("My best game (round 2), board A1\n-----\n{clean}"),
            format!("第三届比赛\n{}", clean.trim_end()),
        ];
        let wide = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for saved in texts.map(String::into_bytes).into_iter().chain(wide) {
            assert_eq!(outcomes(&saved), outcomes(clean), "{}", String::from_utf8_lossy(&saved));
        }
    }
}

#[test]
fn an_ordinary_record_shows_its_encoding() {
    let cases = [
        (GBK, ["曹冬", "梅凡"], "全国五子棋锦标赛"),
        (BIG5, ["林書玄", "陳科翰"], "全國五子棋錦標賽"),
        (SHIFT_JIS, ["中村茂", "長谷川一人"], "連珠名人戦 挑戦手合い"),
        (WINDOWS_1252, ["João Conceição", "Émile O’Neil"], "Championnat d’été"),
        (WINDOWS_1251, ["Владимир Сушков", "Константин Никонов"], "Чемпионат"),
    ];
    for (encoding, [first, second], event) in cases {
        let file = format!("(;GM[4]PB[{first}]PW[{second}]EV[{event}];B[hh])");
        assert_eq!(names(&only_game(encoding.encode(&file).0)), [Some(first), Some(second)]);
    }
}

#[test]
fn a_mark_beats_the_flag_which_beats_a_declared_encoding() {
    // The second byte of each of these names is a backslash.
    let file = "(;GM[4]CA[Shift_JIS]PB[表]PW[能])";
    let expected = [Some("表"), Some("能")];
    assert_eq!(names(&only_game(SHIFT_JIS.encode(file).0)), expected);
    assert_eq!(names(&only_game(format!("\u{feff}{file}"))), expected);
    assert_eq!(names(&only_game(file)), expected, "saved again as UTF-8");
    let flagged = |bytes: &[u8]| {
        Collection::new(bytes.to_vec(), VariantOverrides::default(), Some(GBK), None).unwrap()
    };
    assert_eq!(names(&flagged(&GBK.encode(file).0).game(0).unwrap()), expected);
    assert_eq!(flagged(&GBK.encode(file).0).misfit_encoding(), None);
    assert_eq!(flagged(b"(;GM[4]PB[\xff])").misfit_encoding(), Some(GBK));
}

#[test]
fn moves_may_be_numbered_separated_and_spread_over_lines() {
    let expected = [format!("{BEFORE_PASS} pass e3")];
    for typed in [
        "d3c3b3b2f5a3a1c1e3",
        "D3c3B3b2F5a3A1c1--E3",
        "d3, c3, b3, b2, f5, a3, a1, c1, pass, e3.",
        "d3-c3-b3-b2-f5-a3-a1-c1-PA-e3",
        "1.d3 2.c3 3.b3 4.b2 5.f5 6.a3 7.a1 8.c1 9.e3",
        "1 d3 c3 2 b3 b2 3 f5 a3\n4 a1 c1 5 e3",
        "1. d3 c3\n\n2. b3 b2\n3. f5 a3\n4. a1 c1\n5. pass e3\n",
        "d3\nc3\nb3\nb2\nf5\na3\na1\nc1\ne3",
        "d3c3b3b2\nf5a3a1c1\ne3",
        "Ann - Bo: d3c3b3b2f5a3a1c1e3 # a pass!",
    ] {
        assert_eq!(outcomes(typed), expected, "{typed}");
    }
}

#[test]
fn each_line_is_a_game_when_it_does_not_carry_on_the_one_before() {
    assert_eq!(outcomes("h8i9j10\na1b2c3\n"), ["h8 i9 j10", "a1 b2 c3"]);
    assert_eq!(outcomes("1. f5d6c3\n2. f5f6e6\n"), ["f5 d6 c3", "f5 f6 e6"]);
    assert_eq!(outcomes("1. h8 i9\n2. j10\n1. a1 b2\n"), ["h8 i9 j10", "a1 b2"]);
    let openings = open("2\nC4c3   Diagonal\nC4e3F6 Tiger's tail\n");
    let titles = [0, 1].map(|index| openings.summary(index).unwrap().info.title);
    assert_eq!(titles, ["Diagonal", "Tiger's tail"]);
}

#[test]
fn a_move_string_is_reversi_if_it_can_be_and_else_gomoku() {
    assert_eq!(only_game("f5d6c3").variant().kind(), GameKind::Reversi);
    assert_eq!(only_game("f5d6a1").variant().kind(), GameKind::Gomoku);
    assert_eq!(overridden("f5d6c3", as_game(GameKind::Renju)).variant().kind(), GameKind::Renju);
    let small = VariantOverrides { size: Some(Size::square(3)), ..VariantOverrides::default() };
    assert_eq!(overridden("b2a1", small).variant().kind(), GameKind::TicTacToe);
    assert!(outcomes("h8t20")[0].contains("--size"));
}

#[test]
fn a_transcript_gone_wrong_is_not_taken_for_gomoku() {
    assert_eq!(outcomes("f5d6c3\nf5d6a1\n")[1], "game 2, move 3: a1 flips nothing");
    assert_eq!(outcomes("f5d6a1 34-30"), ["game 1, move 3: a1 flips nothing"]);
    assert_eq!(outcomes("d3c3b3b2f5a3h8d3"), ["game 1, move 7: h8 flips nothing"]);
}

#[test]
fn a_mistyped_move_is_never_passed_over() {
    for typed in ["h8 i9 zz j10", "h8 i9 10 k11", "h8i9j", "h8\ni9\nzz\nj10", "h8 i9  oops j10"] {
        assert!(outcomes(typed)[0].starts_with("game 1, move 3: "), "{typed}");
    }
}

#[test]
fn the_move_string_ends_at_the_cursor_and_keeps_a_renju_pass() {
    let mut game = standard(GameKind::Renju, "h8 pass a1 b2");
    game.back();
    assert_eq!(move_string(&game), "h8passa1");
    assert_eq!(moves(&only_game("h8passa1")), "h8 pass a1");
}
