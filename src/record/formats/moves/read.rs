//! Reads one game of moves, and tells which game it is.

use super::line::Line;
use crate::record::error::{Cause, Flaw};
use crate::record::limits;
use crate::record::parsed::draft::Draft;
use crate::record::parsed::overrides::{ResolvedVariant, VariantOverrides};
use crate::record::parsed::quick_replay::quick_replay;
use crate::record::strings::one_line;
use crate::record::syntax::lines;
use crate::record::syntax::words::Word;
use crate::rules::{GameKind, Move, Position, Rules};

pub(crate) fn recognises(line: &str) -> bool {
    Line::read(line).holds_moves()
}

/// What the other games of a file suggest that a doubtful one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameGuess {
    Reversi,
    Unknown,
}

impl GameGuess {
    pub fn of<'a>(games: impl Iterator<Item = &'a str>, overrides: &VariantOverrides) -> GameGuess {
        const SAMPLE: usize = 16;
        let (reversi, all) = games.take(SAMPLE).fold((0, 0), |(reversi, all), text| {
            let draft = parse(text, overrides, GameGuess::Unknown);
            let is_reversi = draft.is_ok_and(|draft| draft.variant().rules() == Rules::Reversi);
            (reversi + usize::from(is_reversi), all + 1)
        });
        if reversi * 2 >= all { GameGuess::Reversi } else { GameGuess::Unknown }
    }
}

/// How many of the moves are legal Reversi from the start.
pub(super) fn reversi_moves(
    moves: impl Iterator<Item = Word> + Clone,
    overrides: &VariantOverrides,
) -> usize {
    let Some(resolved) = overrides.reversi(None).ok().filter(|_| !overrides.names_line_game())
    else {
        return 0;
    };
    let moves = moves.map_while(|word| match word {
        Word::Point(col, row) => {
            resolved.variant.numbered_point(col.into(), row.into()).map(Move::Place)
        }
        _ => Some(Move::Pass),
    });
    quick_replay(Position::new(resolved.variant), moves).legal
}

/// Reversi if the moves are a legal game of it, or are plainly one gone wrong; else five in a row.
fn resolve_variant(
    words: &[Word],
    overrides: &VariantOverrides,
    guess: GameGuess,
) -> Result<ResolvedVariant, Cause> {
    let counts_discs = |word: &Word| matches!(word, Word::Score(a, b) if a + b > 2);
    let moves =
        || words.iter().copied().filter(|word| matches!(word, Word::Point(..) | Word::Pass));
    let is_reversi = || {
        let opens_so = guess == GameGuess::Reversi && reversi_moves(moves().take(1), overrides) > 0;
        opens_so
            || words.iter().any(counts_discs)
            || reversi_moves(moves(), overrides) == moves().count()
    };
    if overrides.game == Some(GameKind::Reversi) || (!overrides.names_line_game() && is_reversi()) {
        return overrides.reversi(None);
    }
    overrides.line_game(VariantOverrides::default())
}

pub(crate) fn parse(
    text: &str,
    overrides: &VariantOverrides,
    guess: GameGuess,
) -> Result<Draft, Flaw> {
    /// So many legal moves of Reversi are no accident.
    const TELLING: usize = 6;
    let (mut title, mut found) = ("", Vec::new());
    for text in lines::filled(text) {
        let line = Line::read(text);
        if line.holds_moves() || (!found.is_empty() && line.is_mistyped()) {
            title = if line.label.is_empty() { title } else { line.label };
            if found.is_empty() { found = line.words } else { found.extend(line.words) }
        } else if found.is_empty() && title.is_empty() {
            title = text;
        }
        if found.len() > limits::STEPS {
            return Err(Cause::TooLong.into());
        }
    }
    let read = |resolved| {
        let mut draft = Draft::new(resolved);
        draft.info.title = one_line(title.trim_start_matches(['#', '%', '/']));
        found.iter().try_for_each(|found| found.apply(&mut draft)).map(|()| draft)
    };
    let words: Vec<Word> = found.iter().map(|found| found.word).collect();
    let resolved = resolve_variant(&words, overrides, guess)?;
    let moves = found.iter().filter(|found| found.is_move()).map(|found| found.word);
    if resolved.variant.rules() != Rules::Reversi
        && reversi_moves(moves, overrides) >= TELLING
        && read(resolved).and_then(Draft::replay).is_err()
    {
        // It is neither game, and what is wrong with it as Reversi is the more useful to hear.
        return read(overrides.reversi(None)?);
    }
    read(resolved)
}
