//! The games of one file: tells its format from its content, and reads each game when asked.

use std::ops::Range;
use std::path::Path;

use super::draft::Draft;
use super::error::Flaw;
use super::moves::Company;
use super::{
    GameError, Hints, ReadError, Record, Summary, brackets, encoding, ggf, in_parallel, limits,
    lines, moves, obf, offsets, pgn, psq, read_bytes, sgf, wthor,
};
use crate::game::Game;
use crate::rules::Size;

/// At least one game, any of which may turn out to be flawed.
#[derive(Debug)]
pub(crate) struct Collection {
    source: Source,
    hints: Hints,
    guessed_size: Option<Size>,
}

#[derive(Debug)]
enum Source {
    Text { text: String, kind: Kind, spans: Vec<Range<usize>> },
    Wthor(wthor::Database),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Sgf,
    Ggf,
    Psq,
    Pgn,
    Obf,
    Offsets,
    Moves(Company),
}

pub(crate) fn read_file(path: &Path, hints: &Hints) -> Result<Collection, ReadError> {
    let mut collection = Collection::new(read_bytes(path)?, *hints, None)?;
    if let Source::Wthor(database) = &mut collection.source {
        database.find_names(path);
    }
    Ok(collection)
}

pub(crate) fn read(bytes: &[u8], hints: &Hints) -> Result<Collection, ReadError> {
    Collection::new(bytes.to_vec(), *hints, None)
}

impl Collection {
    /// Without a kind, the content decides.
    pub(super) fn new(
        bytes: Vec<u8>,
        mut hints: Hints,
        kind: Option<Kind>,
    ) -> Result<Self, ReadError> {
        let source = if kind.is_none() && wthor::recognises(&bytes) {
            Source::Wthor(wthor::Database::new(bytes)?)
        } else {
            Source::of_text(encoding::decode(bytes), &hints, kind)?
        };
        let guessed_size = match &source {
            Source::Text { text, kind: Kind::Offsets, .. } if hints.size.is_none() => {
                offsets::larger_board(text)
            }
            _ => None,
        };
        hints.size = hints.size.or(guessed_size);
        let collection = Collection { source, hints, guessed_size };
        match collection.len() {
            0 => Err(ReadError::Empty),
            1..=limits::GAMES => Ok(collection),
            _ => Err(ReadError::TooManyGames),
        }
    }

    /// How many games there are, the flawed ones included.
    pub fn len(&self) -> usize {
        match &self.source {
            Source::Text { spans, .. } => spans.len(),
            Source::Wthor(database) => database.len(),
        }
    }

    /// The unusual board that the games were put on because they fit no other.
    pub fn guessed_size(&self) -> Option<Size> {
        self.guessed_size
    }

    /// What a list shows. The moves are not checked if the file gives the result.
    pub fn summary(&self, index: usize) -> Result<Summary, GameError> {
        self.with_draft(index, Draft::summary)
    }

    /// Every game's summary, on all cores.
    pub fn summaries(&self) -> Vec<Result<Summary, GameError>> {
        in_parallel(self.len(), |index| self.summary(index))
    }

    /// The game, with its cursor at the end of the main line.
    pub fn game(&self, index: usize) -> Result<Game, GameError> {
        self.record(index).map(|record| record.game)
    }

    /// The game, and what the file has besides.
    pub fn record(&self, index: usize) -> Result<Record, GameError> {
        self.with_draft(index, Draft::replay)
    }

    /// Every game, or why it cannot be read. Each is played through as it is asked for.
    pub fn games(&self) -> impl Iterator<Item = Result<Game, GameError>> {
        (0..self.len()).map(|index| self.game(index))
    }

    /// The games that cannot be read. This plays every game, so it takes far longer than a list.
    pub fn failures(&self) -> Vec<GameError> {
        in_parallel(self.len(), |index| self.game(index).err()).into_iter().flatten().collect()
    }

    fn with_draft<T>(
        &self,
        index: usize,
        finish: impl FnOnce(Draft) -> Result<T, Flaw>,
    ) -> Result<T, GameError> {
        let hints = &self.hints;
        let draft = match &self.source {
            Source::Wthor(database) => database.parse(index, hints),
            Source::Text { text, kind, spans } => {
                let text = spans.get(index).map_or("", |span| &text[span.clone()]);
                match *kind {
                    Kind::Sgf => sgf::parse(text, hints),
                    Kind::Ggf => ggf::parse(text, hints),
                    Kind::Psq => psq::parse(text, hints),
                    Kind::Pgn => pgn::parse(text, hints),
                    Kind::Obf => obf::parse(text, hints),
                    Kind::Offsets => offsets::parse(text, hints),
                    Kind::Moves(company) => moves::parse(text, hints, company),
                }
            }
        };
        draft.and_then(finish).map_err(|flaw| GameError { game: index + 1, flaw })
    }
}

impl Source {
    fn of_text(text: String, hints: &Hints, kind: Option<Kind>) -> Result<Source, ReadError> {
        fn gather(spans: impl Iterator<Item = Range<usize>>) -> Vec<Range<usize>> {
            spans.take(limits::GAMES + 1).collect()
        }
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        let mut kind = kind.or_else(|| Kind::of(&text)).ok_or(ReadError::Unrecognised)?;
        let spans = match kind {
            Kind::Sgf | Kind::Ggf => gather(brackets::split(&text)),
            Kind::Psq => gather(psq::split(&text)),
            Kind::Pgn => gather(pgn::split(&text)),
            Kind::Obf => gather(obf::split(&text)),
            Kind::Offsets => gather(offsets::split(&text)),
            Kind::Moves(_) => gather(moves::split(&text, hints)),
        };
        if let Kind::Moves(company) = &mut kind {
            *company = Company::of(spans.iter().map(|span| &text[span.clone()]), hints);
        }
        Ok(Source::Text { text, kind, spans })
    }
}

impl Kind {
    /// The format whose unmistakable mark comes first, or else the one that most lines fit.
    fn of(text: &str) -> Option<Kind> {
        const HEAD: usize = 64 * 1024;
        let head = &text[..text.floor_char_boundary(HEAD)];
        let bracket = brackets::find_game(head);
        let marked = lines::filled(&head[..bracket.unwrap_or(head.len())]).find_map(|line| {
            let psq = psq::recognises(line).then_some(Kind::Psq);
            psq.or(pgn::recognises(line).then_some(Kind::Pgn))
        });
        let bracketed = |at| if ggf::recognises(&head[at..]) { Kind::Ggf } else { Kind::Sgf };
        marked.or(bracket.map(bracketed)).or_else(|| Self::by_lines(head))
    }

    fn by_lines(head: &str) -> Option<Kind> {
        let fitting = |fits: fn(&str) -> bool| -> usize {
            lines::filled(head).filter(|line| fits(line)).map(str::len).sum()
        };
        let shares = [
            (fitting(offsets::recognises), Kind::Offsets),
            (fitting(moves::recognises), Kind::Moves(Company::Unknown)),
            (fitting(obf::recognises), Kind::Obf),
        ];
        let (share, kind) = shares.into_iter().max_by_key(|&(share, _)| share)?;
        let is_binary = head.trim_end_matches('\0').contains('\0');
        (share > 0 && !is_binary).then_some(kind)
    }
}
