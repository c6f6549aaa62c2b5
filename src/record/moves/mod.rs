//! Move strings and transcripts: `h8i9j10`, `f5d6c3`. They state no game, size or rule.

mod line;
mod split;

pub(super) use split::split;

use super::draft::{Draft, one_line};
use super::error::Flaw;
use super::hints::Settled;
use super::skim::skim;
use super::words::Word;
use super::writer::main_line;
use super::{Cause, Hints, lines};
use crate::game::Game;
use crate::rules::{GameKind, Move, Position, Rules};
use line::Line;

/// The moves up to the cursor, run together. Reversi's passes go unwritten, as is the custom.
pub(crate) fn move_string(game: &Game) -> String {
    text(game, game.tree().moves_to(game.cursor()))
}

pub(super) fn write(out: &mut String, game: &Game) {
    out.extend([&text(game, main_line(game)), "\n"]);
}

fn text(game: &Game, moves: Vec<Move>) -> String {
    let variant = game.variant();
    let written = |&mv: &Move| mv != Move::Pass || variant.rules() != Rules::Reversi;
    moves.into_iter().filter(written).map(|mv| variant.move_name(mv)).collect()
}

pub(super) fn recognises(line: &str) -> bool {
    Line::read(line).holds_moves()
}

/// What the other games of a file suggest that a doubtful one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Company {
    Reversi,
    Unknown,
}

impl Company {
    pub fn of<'a>(games: impl Iterator<Item = &'a str>, hints: &Hints) -> Company {
        const SAMPLE: usize = 16;
        let (reversi, all) = games.take(SAMPLE).fold((0, 0), |(reversi, all), text| {
            let draft = parse(text, hints, Company::Unknown);
            let is_reversi = draft.is_ok_and(|draft| draft.variant().rules() == Rules::Reversi);
            (reversi + usize::from(is_reversi), all + 1)
        });
        if reversi * 2 >= all { Company::Reversi } else { Company::Unknown }
    }
}

/// How many of the moves are legal Reversi from the start.
fn reversi_moves(moves: impl Iterator<Item = Word> + Clone, hints: &Hints) -> usize {
    let Some(settled) = hints.reversi(None).ok().filter(|_| !hints.names_line_game()) else {
        return 0;
    };
    let moves = moves.map_while(|word| match word {
        Word::Point(col, row) => {
            settled.variant.numbered_point(col.into(), row.into()).map(Move::Place)
        }
        _ => Some(Move::Pass),
    });
    skim(Position::new(settled.variant), moves).legal
}

/// Reversi if the moves are a legal game of it, or are plainly one gone wrong; else five in a row.
fn settle(words: &[Word], hints: &Hints, company: Company) -> Result<Settled, Cause> {
    let counts_discs = |word: &Word| matches!(word, Word::Score(a, b) if a + b > 2);
    let moves =
        || words.iter().copied().filter(|word| matches!(word, Word::Point(..) | Word::Pass));
    let is_reversi = || {
        let opens_so = company == Company::Reversi && reversi_moves(moves().take(1), hints) > 0;
        opens_so
            || words.iter().any(counts_discs)
            || reversi_moves(moves(), hints) == moves().count()
    };
    if hints.game == Some(GameKind::Reversi) || (!hints.names_line_game() && is_reversi()) {
        return hints.reversi(None);
    }
    hints.line_game(Hints::default())
}

pub(super) fn parse(text: &str, hints: &Hints, company: Company) -> Result<Draft, Flaw> {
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
        if found.len() > super::limits::STEPS {
            return Err(Cause::TooLong.into());
        }
    }
    let read = |settled| {
        let mut draft = Draft::new(settled);
        draft.info.title = one_line(title.trim_start_matches(['#', '%', '/']));
        found.iter().try_for_each(|found| found.apply(&mut draft)).map(|()| draft)
    };
    let words: Vec<Word> = found.iter().map(|found| found.word).collect();
    let settled = settle(&words, hints, company)?;
    let moves = found.iter().filter(|found| found.is_move()).map(|found| found.word);
    if settled.variant.rules() != Rules::Reversi
        && reversi_moves(moves, hints) >= TELLING
        && read(settled).and_then(Draft::replay).is_err()
    {
        // It is neither game, and what is wrong with it as Reversi is the more useful to hear.
        return read(hints.reversi(None)?);
    }
    read(settled)
}
