//! Othello PGN: tags in square brackets, then numbered moves.

use std::ops::Range;

use crate::record::error::{Cause, Flaw};
use crate::record::parsed::draft::{Draft, Step};
use crate::record::parsed::overrides::VariantOverrides;
use crate::record::strings::{one_line, plain};
use crate::record::syntax::brackets::unescape;
use crate::record::syntax::lines;
use crate::record::syntax::words::{Word, words};
use crate::rules::Side;

/// The name and the escaped value in a line such as `[Black "Ann"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.trim().split_once('"')?;
    let name = name.trim();
    let named = !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
    Some((name, value.strip_suffix('"')?)).filter(|_| named)
}

pub(crate) fn recognises(line: &str) -> bool {
    tag(line).is_some()
}

/// A game opens with a tag that follows moves, or that repeats the one before's first.
pub(crate) fn split(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut opener = None;
    lines::sections(text, move |line| {
        let name = tag(line).map(|(name, _)| name);
        if name.is_none() && !line.starts_with('[') {
            opener = None;
            return false;
        }
        let opens = opener.is_none() || opener == name;
        if opens {
            opener = name.or(Some(""));
        }
        opens
    })
}

pub(crate) fn parse(text: &str, overrides: &VariantOverrides) -> Result<Draft, Flaw> {
    let mut draft = Draft::new(overrides.reversi(None)?);
    for (span, line) in lines::spans(text).filter(|(_, line)| !line.is_empty()) {
        if !line.starts_with('[') {
            read_moves(&mut draft, &text[span.start..])?;
            return Ok(draft);
        }
        let damage =
            || if line.ends_with(']') { Cause::Unexpected(line.into()) } else { Cause::CutOff };
        let (name, value) = tag(line).ok_or_else(|| draft.flaw(damage()))?;
        read_tag(&mut draft, name, &one_line(&unescape(value)))?;
    }
    Err(draft.flaw(Cause::CutOff))
}

fn read_tag(draft: &mut Draft, name: &str, value: &str) -> Result<(), Flaw> {
    match name.to_ascii_lowercase().as_str() {
        "black" => draft.name(Side::First, value),
        "white" => draft.name(Side::Second, value),
        _ if value.chars().all(|c| matches!(c, '?' | '.')) => {}
        "event" => draft.info.event = value.to_owned(),
        "date" => draft.info.date = value.to_owned(),
        "result" => {
            if let Some(score) = words(value).find(|found| matches!(found.word, Word::Score(..))) {
                score.apply(draft)?;
            }
        }
        _ => draft.skip(name),
    }
    Ok(())
}

/// Keeps `{comments}` and passes over `(variations)`.
fn read_moves(draft: &mut Draft, mut text: &str) -> Result<(), Flaw> {
    let mut depth = 0_usize;
    loop {
        let (moves, rest) = text.split_at(text.find(['{', '(', ')']).unwrap_or(text.len()));
        if depth == 0 {
            words(moves).try_for_each(|found| found.apply(draft))?;
        }
        text = rest.get(1..).unwrap_or_default();
        match rest.chars().next() {
            None if depth == 0 => return Ok(()),
            None => return Err(draft.flaw(Cause::CutOff)),
            Some('(') => {
                depth += 1;
                draft.skip("(...)");
            }
            Some(')') => depth = depth.saturating_sub(1),
            Some(_) => {
                let comment;
                (comment, text) = text.split_once('}').ok_or_else(|| draft.flaw(Cause::CutOff))?;
                if depth == 0 {
                    draft.push(Step::Comment(plain(comment.trim())))?;
                }
            }
        }
    }
}
