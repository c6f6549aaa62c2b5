//! The games of one file: tells its format from its content, and reads each game when asked.

use std::ops::Range;
use std::path::Path;

use encoding_rs::Encoding;

use super::error::{Flaw, GameError, ReadError};
use super::file::read_bytes;
use super::formats::moves::GameGuess;
use super::formats::{ggf, moves, obf, offsets, pgn, psq, sgf, wthor};
use super::parsed::draft::Draft;
use super::parsed::overrides::VariantOverrides;
use super::parsed::replay::Record;
use super::parsed::summary::{MainLine, Summary};
use super::syntax::{brackets, lines};
use super::{encoding, limits};
use crate::game::Game;
use crate::rules::Size;

/// At least one game, any of which may turn out to be flawed.
#[derive(Debug)]
pub(crate) struct Collection {
    source: Source,
    overrides: VariantOverrides,
    guessed_size: Option<Size>,
    misfit_encoding: Option<&'static Encoding>,
    is_utf8: bool,
}

#[derive(Debug)]
enum Source {
    Text { text: String, format: TextFormat, spans: Vec<Range<usize>> },
    Wthor(wthor::Database),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TextFormat {
    Sgf,
    Ggf,
    Psq,
    Pgn,
    Obf,
    Offsets,
    Moves(GameGuess),
}

pub(crate) fn read_file(
    path: &Path,
    overrides: &VariantOverrides,
    encoding: Option<&'static Encoding>,
) -> Result<Collection, ReadError> {
    let mut collection = Collection::new(read_bytes(path)?, *overrides, encoding, None)?;
    if let Source::Wthor(database) = &mut collection.source {
        database.find_names(path);
    }
    Ok(collection)
}

pub(crate) fn read(bytes: &[u8], overrides: &VariantOverrides) -> Result<Collection, ReadError> {
    Collection::new(bytes.to_vec(), *overrides, None, None)
}

impl Collection {
    /// Without an encoding or a format, the content decides.
    pub(super) fn new(
        bytes: Vec<u8>,
        mut overrides: VariantOverrides,
        encoding: Option<&'static Encoding>,
        format: Option<TextFormat>,
    ) -> Result<Self, ReadError> {
        let (mut misfit_encoding, mut is_utf8) = (None, false);
        let source = if format.is_none() && wthor::recognises(&bytes) {
            Source::Wthor(wthor::Database::new(bytes)?)
        } else {
            let (text, used, malformed) =
                encoding.unwrap_or_else(|| encoding::of(&bytes)).decode(&bytes);
            (misfit_encoding, is_utf8) =
                (malformed.then_some(used), text.as_bytes() == bytes || used == encoding_rs::UTF_8);
            Source::of_text(text.into_owned(), &overrides, format)?
        };
        let guessed_size = match &source {
            Source::Text { text, format: TextFormat::Offsets, .. } if overrides.size.is_none() => {
                offsets::larger_board(text)
            }
            _ => None,
        };
        overrides.size = overrides.size.or(guessed_size);
        let collection = Collection { source, overrides, guessed_size, misfit_encoding, is_utf8 };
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

    /// The encoding that the file was read in, if some of its bytes mean nothing in it.
    pub fn misfit_encoding(&self) -> Option<&'static Encoding> {
        self.misfit_encoding
    }

    /// What a list shows. The moves are not checked if the file gives the result.
    pub fn summary(&self, index: usize) -> Result<Summary, GameError> {
        self.with_draft(index, Draft::summary)
    }

    pub fn summaries(&self) -> Vec<Result<Summary, GameError>> {
        (0..self.len()).map(|index| self.summary(index)).collect()
    }

    /// The game, with its cursor at the end of the main line.
    pub fn game(&self, index: usize) -> Result<Game, GameError> {
        self.record(index).map(|record| record.game)
    }

    /// The game, and what the file has besides.
    pub fn record(&self, index: usize) -> Result<Record, GameError> {
        self.with_draft(index, Draft::replay)
    }

    pub fn main_line(&self, index: usize) -> Result<MainLine, GameError> {
        self.with_draft(index, Draft::into_main_line)
    }

    /// The game's own text, if it could be replaced with nothing else lost or changed.
    pub fn replaceable(&self, index: usize) -> Option<&str> {
        let Source::Text { text, format: TextFormat::Sgf, spans } = &self.source else {
            return None;
        };
        let is_whole = self.misfit_encoding.is_none() && self.record(index).ok()?.unread.is_empty();
        // We write UTF-8, and the other games may name another encoding.
        (is_whole && (self.is_utf8 || spans.len() == 1)).then(|| &text[spans[index].clone()])
    }

    /// The file with this game in place of one that is replaceable.
    pub fn with_game(&self, index: usize, game: &Game) -> Option<String> {
        let Source::Text { text, spans, .. } = &self.source else { return None };
        let span = self.replaceable(index).and(spans.get(index))?;
        let mut new = String::new();
        sgf::write(&mut new, game);
        Some([&text[..span.start], new.trim_end(), &text[span.end..]].concat())
    }

    /// Every game, or why it cannot be read. Each is played through as it is asked for.
    pub fn games(&self) -> impl Iterator<Item = Result<Game, GameError>> {
        (0..self.len()).map(|index| self.game(index))
    }

    fn with_draft<T>(
        &self,
        index: usize,
        finish: impl FnOnce(Draft) -> Result<T, Flaw>,
    ) -> Result<T, GameError> {
        let overrides = &self.overrides;
        let draft = match &self.source {
            Source::Wthor(database) => database.parse(index, overrides),
            Source::Text { text, format, spans } => {
                let text = spans.get(index).map_or("", |span| &text[span.clone()]);
                match *format {
                    TextFormat::Sgf => sgf::parse(text, overrides),
                    TextFormat::Ggf => ggf::parse(text, overrides),
                    TextFormat::Psq => psq::parse(text, overrides),
                    TextFormat::Pgn => pgn::parse(text, overrides),
                    TextFormat::Obf => obf::parse(text, overrides),
                    TextFormat::Offsets => offsets::parse(text, overrides),
                    TextFormat::Moves(guess) => moves::parse(text, overrides, guess),
                }
            }
        };
        draft.and_then(finish).map_err(|flaw| GameError { game: index + 1, flaw })
    }
}

impl Source {
    fn of_text(
        text: String,
        overrides: &VariantOverrides,
        format: Option<TextFormat>,
    ) -> Result<Source, ReadError> {
        fn gather(spans: impl Iterator<Item = Range<usize>>) -> Vec<Range<usize>> {
            spans.take(limits::GAMES + 1).collect()
        }
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        let mut format = format.or_else(|| TextFormat::of(&text)).ok_or(ReadError::Unrecognised)?;
        let spans = match format {
            TextFormat::Sgf | TextFormat::Ggf => gather(brackets::split(&text)),
            TextFormat::Psq => gather(psq::split(&text)),
            TextFormat::Pgn => gather(pgn::split(&text)),
            TextFormat::Obf => gather(obf::split(&text)),
            TextFormat::Offsets => gather(offsets::split(&text)),
            TextFormat::Moves(_) => gather(moves::split(&text, overrides)),
        };
        if let TextFormat::Moves(guess) = &mut format {
            *guess = GameGuess::of(spans.iter().map(|span| &text[span.clone()]), overrides);
        }
        Ok(Source::Text { text, format, spans })
    }
}

impl TextFormat {
    /// The format whose unmistakable mark comes first, or else the one that most lines fit.
    fn of(text: &str) -> Option<TextFormat> {
        const HEAD: usize = 64 * 1024;
        let head = &text[..text.floor_char_boundary(HEAD)];
        let bracket = brackets::find_game(head);
        let marked = lines::filled(&head[..bracket.unwrap_or(head.len())]).find_map(|line| {
            let psq = psq::recognises(line).then_some(TextFormat::Psq);
            psq.or(pgn::recognises(line).then_some(TextFormat::Pgn))
        });
        let bracketed =
            |at| if ggf::recognises(&head[at..]) { TextFormat::Ggf } else { TextFormat::Sgf };
        marked.or(bracket.map(bracketed)).or_else(|| Self::by_lines(head))
    }

    fn by_lines(head: &str) -> Option<TextFormat> {
        let fitting = |fits: fn(&str) -> bool| -> usize {
            lines::filled(head).filter(|line| fits(line)).map(str::len).sum()
        };
        let shares = [
            (fitting(offsets::recognises), TextFormat::Offsets),
            (fitting(moves::recognises), TextFormat::Moves(GameGuess::Unknown)),
            (fitting(obf::recognises), TextFormat::Obf),
        ];
        let (share, format) = shares.into_iter().max_by_key(|&(share, _)| share)?;
        let is_binary = head.trim_end_matches('\0').contains('\0');
        (share > 0 && !is_binary).then_some(format)
    }
}
