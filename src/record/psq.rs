//! Piskvork's .psq: a header, a line `x,y,milliseconds` a move, then names and a league.

use std::ops::Range;

use super::draft::Draft;
use super::error::Flaw;
use super::writer::{main_line, written_name};
use super::{Cause, Hints, Verdict, lines};
use crate::game::Game;
use crate::rules::{LineRule, NotationError, Side, Size};

const MAGIC: &str = "Piskvorky";

/// What follows the format's name, if this is a header.
fn header(line: &str) -> Option<&str> {
    let (start, rest) = line.trim_start_matches('"').split_at_checked(MAGIC.len())?;
    let sized = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    (start.eq_ignore_ascii_case(MAGIC) && sized && rest.contains(['x', 'X'])).then_some(rest)
}

pub(super) fn recognises(line: &str) -> bool {
    header(line).is_some()
}

pub(super) fn split(text: &str) -> impl Iterator<Item = Range<usize>> {
    lines::sections(text, recognises)
}

/// The numbers of a line that has up to three, and nothing else.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let fields = lines::fields(line).take(4);
    let numbers = fields.map(|field| field.parse::<i32>().ok().map(i64::from));
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() <= 3)
}

/// The name in a line such as `2,Renju`. The number is no sure guide to the winner.
fn league(line: &str) -> Option<&str> {
    let name = line.trim_start_matches('"').strip_prefix(['0', '1', '2'])?;
    let name = name.strip_prefix([',', ';', '\t', '"'])?.trim_matches([',', ';', '\t', '"', ' ']);
    name.starts_with(char::is_alphabetic).then_some(name)
}

pub(super) fn parse(text: &str, hints: &Hints) -> Result<Draft, Flaw> {
    let filled = || lines::filled(text).filter(|line| lines::fields(line).next().is_some());
    let mut lines = filled().peekable();
    let first = lines.next().unwrap_or_default();
    let head: Vec<&str> = lines::fields(header(first).unwrap_or_default()).take(3).collect();
    let size = head.first().and_then(|size| Size::parse(size));
    let size = size.ok_or_else(|| Cause::Unexpected(first.to_owned()))?;
    let rule = hints.stated_rule(filled().last().and_then(league).unwrap_or_default())?;
    let mut draft = Draft::new(hints.line_game(Hints { size: Some(size), ..rule })?);

    let mut timed = false;
    while let Some(&line) = lines.peek() {
        match numbers(line).as_deref() {
            Some([_, _]) if timed => return Err(draft.flaw(Cause::CutOff)),
            Some(&[x, y, ref time @ ..]) => {
                timed = !time.is_empty();
                if time.iter().any(|&time| time != 0) {
                    draft.skip("x,y,time");
                }
                draft.play_at(x - 1, y - 1, || format!("{x},{y}"))?;
            }
            // Not an error code, which is 0 or -1, but the first figure of a move.
            Some([1..=i64::MAX]) if !text.ends_with(['\n', '\r']) => {
                return Err(draft.flaw(Cause::CutOff));
            }
            _ => break,
        }
        lines.next();
    }
    read_names(&mut draft, lines, &head)?;
    Ok(draft)
}

/// The names are in the order of the header's two players, and its last figure is who began.
fn read_names<'a>(
    draft: &mut Draft,
    lines: impl Iterator<Item = &'a str>,
    head: &[&str],
) -> Result<(), Flaw> {
    let (mut names, mut first_line) = (Vec::new(), None);
    for line in lines {
        let first_line = *first_line.get_or_insert(line);
        match numbers(line).as_deref() {
            // Moves go on, so what seemed to end them is a damaged one.
            Some([_, _, ..]) => {
                return Err(draft.bad_move(first_line, NotationError::NotUnderstood));
            }
            None if league(line).is_none() && names.len() < 2 => names.push(line),
            _ => {}
        }
    }
    let mut sides = Side::BOTH;
    if head.get(2) == Some(&"1") {
        sides.reverse();
    }
    let first_is_human = head.get(1).is_some_and(|players| players.starts_with("0:"));
    let unnamed = usize::from(names.len() == 1 && first_is_human);
    sides.into_iter().skip(unnamed).zip(names).for_each(|(side, name)| draft.name(side, name));
    Ok(())
}

/// Whether a name would be read back as one.
pub(super) fn holds_name(name: &str) -> bool {
    numbers(name).is_none() && league(name).is_none() && !recognises(name)
}

pub(super) fn write(out: &mut String, game: &Game) {
    let mut line = |text: &str| out.extend([text, "\r\n"]);
    line(&format!("{MAGIC} {}, 11:11, 0", game.variant().size()));
    for point in main_line(game).into_iter().filter_map(|mv| mv.point()) {
        line(&format!("{},{},0", point.col + 1, point.row + 1));
    }
    for player in &game.players.0 {
        line(written_name(player).as_deref().filter(|name| holds_name(name)).unwrap_or("?"));
    }
    line("-1");
    let league = match game.variant().line_rule() {
        Some(LineRule::Standard) => "Standard",
        Some(LineRule::Caro) => "Caro",
        Some(LineRule::Renju) => "Renju",
        Some(LineRule::Freestyle) | None => return,
    };
    let winner = match game.result().map(Verdict::from) {
        Some(Verdict::Won(Side::First)) => 1,
        Some(Verdict::Won(Side::Second)) => 2,
        Some(Verdict::Draw) | None => 0,
    };
    line(&format!("{winner},{league}"));
}
