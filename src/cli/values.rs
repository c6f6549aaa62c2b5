//! Parsers for the values that several commands take.
//!
//! Each error says what to write instead, and is also a key in `assets/usage.zh.toml`.

use std::ops::RangeInclusive;
use std::time::Duration;

use encoding_rs::Encoding;

use super::game_lists;
use crate::coach::Audience;
use crate::engine::ForcingMoves;
use crate::game::{Clocks, Seat, TimeControl};
use crate::net::is_address;
use crate::rules::{GameKind, LineRule, Side, Size};
use crate::text::Lang;

const ALLOWED_THREADS: RangeInclusive<usize> = 1..=256;
const ALLOWED_SECONDS: RangeInclusive<f64> = 0.001..=1e9;

type ParseResult<T> = Result<T, &'static str>;

pub(super) fn language(text: &str) -> ParseResult<Lang> {
    Lang::parse(text).ok_or("use en or zh")
}

pub(super) fn game(text: &str) -> ParseResult<GameKind> {
    GameKind::parse(text).ok_or(game_lists::UNKNOWN_GAME)
}

pub(super) fn size(text: &str) -> ParseResult<Size> {
    Size::parse(text).ok_or("use a number from 3 to 26, or a width and a height such as 4x3")
}

pub(super) fn rule(text: &str) -> ParseResult<LineRule> {
    LineRule::parse(text).ok_or("use freestyle, standard or caro")
}

pub(super) fn encoding(text: &str) -> ParseResult<&'static Encoding> {
    Encoding::for_label_no_replacement(text.as_bytes())
        .ok_or("use a name such as gbk, big5, shift_jis, utf-8 or utf-16le")
}

pub(super) fn side(text: &str) -> ParseResult<Side> {
    Side::BOTH
        .into_iter()
        .find(|side| side.id().eq_ignore_ascii_case(text))
        .ok_or("use first or second")
}

pub(super) fn forcing_moves(text: &str) -> ParseResult<ForcingMoves> {
    match text.to_ascii_lowercase().as_str() {
        "fours" => Ok(ForcingMoves::Fours),
        "threats" => Ok(ForcingMoves::Threats),
        _ => Err("use fours or threats"),
    }
}

pub(super) fn audience(text: &str) -> ParseResult<Audience> {
    match text.to_ascii_lowercase().as_str() {
        "beginner" => Ok(Audience::Beginner),
        "club" => Ok(Audience::Club),
        _ => Err("use beginner or club"),
    }
}

pub(super) fn seat(text: &str) -> ParseResult<Seat> {
    Seat::parse(text).ok_or("use human, computer, computer:1 to computer:10, or engine:NAME")
}

/// What `--clock` asks for.
#[derive(Clone, Copy)]
pub(super) enum ClockFlag {
    Untimed,
    Timed(TimeControl),
}

impl ClockFlag {
    /// The clocks that a game starts with.
    pub fn clocks(self) -> Option<Clocks> {
        match self {
            ClockFlag::Untimed => None,
            ClockFlag::Timed(control) => Some(Clocks::from(control)),
        }
    }
}

/// Reads a time control, or `none` for a game without a clock.
pub(super) fn clock(text: &str) -> ParseResult<ClockFlag> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(ClockFlag::Untimed);
    }
    match TimeControl::parse(text) {
        Some(control) => Ok(ClockFlag::Timed(control)),
        None => Err("use minutes (10), minutes and seconds a move (5+3), or none"),
    }
}

pub(super) fn address(text: &str) -> ParseResult<String> {
    if !is_address(text) {
        return Err("use a host and a port, such as 192.168.1.5:4000");
    }
    Ok(text.to_owned())
}

pub(super) fn threads(text: &str) -> ParseResult<usize> {
    match text.parse() {
        Ok(count) if ALLOWED_THREADS.contains(&count) => Ok(count),
        _ => Err("use a number from 1 to 256"),
    }
}

pub(super) fn seconds(text: &str) -> ParseResult<Duration> {
    match text.parse() {
        Ok(seconds) if ALLOWED_SECONDS.contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("use a number of seconds, 0.001 or more"),
    }
}
