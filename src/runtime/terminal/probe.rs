//! What the terminal can show: read from the environment, and asked of the terminal itself.
//!
//! The crates that ask a terminal wait for its answer, which would hold up the first frame and eat keys.

use std::env;
use std::io::{self, Write};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::app::shared::TerminalInfo;
use crate::config::Depth;

pub(in crate::runtime) fn from_environment() -> TerminalInfo {
    detect(|name| env::var(name).ok().filter(|value| !value.is_empty()))
}

fn detect(variable: impl Fn(&str) -> Option<String>) -> TerminalInfo {
    let term = variable("TERM").unwrap_or_default();
    let announced =
        variable("COLORTERM").is_some_and(|value| value == "truecolor" || value == "24bit");
    let depth =
        if variable("NO_COLOR").is_some() || term.starts_with("vt") || term.ends_with("-mono") {
            Depth::None
        } else if announced || term.ends_with("-direct") || variable("WT_SESSION").is_some() {
            Depth::True
        } else if term.contains("256") || cfg!(windows) {
            Depth::Indexed
        } else {
            Depth::Ansi
        };
    // Some terminals set this to their colours' numbers, such as `0;15` for black on white.
    let light =
        variable("COLORFGBG").is_some_and(|pair| pair.ends_with(";15") || pair.ends_with(";7"));
    TerminalInfo { depth, light, fine_blocks: !is_console(&term), ..TerminalInfo::default() }
}

fn is_console(term: &str) -> bool {
    term == "linux" || term.starts_with("vt")
}

/// Asks for the background colour, and where the cursor is after a `●`. Nothing waits for the
/// answers: they come with the keys.
pub(super) fn ask() -> io::Result<()> {
    if cfg!(not(unix)) {
        return Ok(());
    }
    let mut out = io::stdout().lock();
    // A text console would print this question rather than answer it.
    if !env::var("TERM").is_ok_and(|term| is_console(&term)) {
        write!(out, "\x1b]11;?\x1b\\")?;
    }
    write!(out, "\x1b[H●\x1b[6n\x1b[H  ")?;
    out.flush()
}

/// Picks the answer about the background out of the keys, as which crossterm delivers it:
/// Alt-`]`, then `11;rgb:1010/1010/1414`, then Alt-`\` or Ctrl-G.
#[derive(Default)]
pub(super) struct BackgroundAnswer(Option<String>);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Heard {
    /// A key that the user pressed.
    Key,
    Part,
    Background {
        light: bool,
    },
}

impl BackgroundAnswer {
    pub fn hear(&mut self, key: KeyEvent) -> Heard {
        let plain = key.modifiers.difference(KeyModifiers::SHIFT).is_empty();
        match (self.0.take(), key.code) {
            (_, KeyCode::Char(']')) if key.modifiers == KeyModifiers::ALT => {
                self.0 = Some(String::new())
            }
            (Some(text), KeyCode::Char('\\' | 'g')) if !plain => {
                return is_light(&text).map_or(Heard::Part, |light| Heard::Background { light });
            }
            (Some(mut text), KeyCode::Char(c)) if plain && continues(&text, c) => {
                text.push(c);
                self.0 = Some(text);
            }
            _ => return Heard::Key,
        }
        Heard::Part
    }
}

fn continues(text: &str, next: char) -> bool {
    match "11;rgb".chars().nth(text.len()) {
        Some(expected) => next == expected,
        None => text.len() < 32 && (next.is_ascii_hexdigit() || ":/".contains(next)),
    }
}

fn is_light(answer: &str) -> Option<bool> {
    let mut channels = answer.split_once(':')?.1.split('/');
    let mut next = || u32::from_str_radix(channels.next()?.get(..1)?, 16).ok();
    Some(3 * next()? + 6 * next()? + next()? >= 80)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depth(variables: &[(&str, &str)]) -> Depth {
        detect(|name| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned()))
            .depth
    }

    #[test]
    fn true_colour_is_used_only_where_it_is_announced() {
        assert_eq!(depth(&[("TERM", "xterm-256color")]), Depth::Indexed);
        assert_eq!(depth(&[("TERM", "xterm"), ("COLORTERM", "truecolor")]), Depth::True);
        let least = if cfg!(windows) { Depth::Indexed } else { Depth::Ansi };
        assert_eq!(depth(&[("TERM", "linux")]), least);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), Depth::None);
    }

    #[test]
    fn the_answer_is_no_keys_and_the_keys_after_it_are() {
        let key = |c, modifiers| KeyEvent::new(KeyCode::Char(c), modifiers);
        let mut answer = BackgroundAnswer::default();
        assert_eq!(answer.hear(key(']', KeyModifiers::ALT)), Heard::Part);
        for c in "11;rgb:ffff/fdfd/f0f0".chars() {
            assert_eq!(answer.hear(key(c, KeyModifiers::NONE)), Heard::Part);
        }
        assert_eq!(answer.hear(key('\\', KeyModifiers::ALT)), Heard::Background { light: true });
        assert_eq!(answer.hear(key('r', KeyModifiers::NONE)), Heard::Key);
    }
}
