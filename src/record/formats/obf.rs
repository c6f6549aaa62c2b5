//! OBF: Reversi positions, one a line, each perhaps with the scores of its moves.

use std::ops::Range;

use crate::game::Game;
use crate::record::error::{Cause, Flaw};
use crate::record::parsed::draft::{Draft, Step};
use crate::record::parsed::overrides::VariantOverrides;
use crate::record::strings::one_line;
use crate::record::syntax::lines;
use crate::rules::{Board, GameKind, Position, Side, Size, Variant};

fn square(symbol: char) -> Option<Option<Side>> {
    match symbol.to_ascii_uppercase() {
        'X' | '*' | 'B' => Some(Some(Side::First)),
        'O' | 'W' => Some(Some(Side::Second)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | '"'))
}

/// Reads the squares in reading order and then the side to move, as GGF also writes them.
pub(crate) fn position(text: &str) -> Option<Position> {
    let most = usize::from(*GameKind::Reversi.sides().end()).pow(2) + 1;
    let mut squares = symbols(text).take(most + 1).map(square).collect::<Option<Vec<_>>>()?;
    let turn = squares.pop()??;
    let size = Size::square(u8::try_from(squares.len().isqrt()).ok()?);
    let variant = Variant::new(GameKind::Reversi, size).ok()?;
    let mut board = Board::new(size);
    size.points().zip(&squares).for_each(|(point, &piece)| board.set(point, piece));
    Position::from_board(variant, board, turn).ok().filter(|_| squares.len() == size.area())
}

/// Writes what [`position`] reads, with `separator` between the rows.
pub(crate) fn position_text(position: &Position, separator: &str) -> String {
    let squares = position.board().rows().join(separator).replace('.', "-");
    let turn = if position.turn() == Side::First { 'X' } else { 'O' };
    format!("{} {turn}", squares.to_ascii_uppercase())
}

/// The position and what follows it.
fn parts(line: &str) -> (&str, &str) {
    line.split_once([';', '%', '#']).unwrap_or((line, ""))
}

/// Whether the line is a position or a damaged one, rather than a title or a rule under it.
fn is_mostly_squares(line: &str) -> bool {
    let (squares, all) = symbols(parts(line).0)
        .fold((0, 0), |(squares, all), c| (squares + usize::from(square(c).is_some()), all + 1));
    squares * 4 > all * 3 && line.contains(char::is_alphabetic)
}

pub(crate) fn recognises(line: &str) -> bool {
    const SMALLEST_BOARD: usize = 16;
    symbols(parts(line).0).map_while(square).nth(SMALLEST_BOARD).is_some()
        && is_mostly_squares(line)
}

pub(crate) fn split(text: &str) -> impl Iterator<Item = Range<usize>> {
    lines::spans(text).filter(|(_, line)| is_mostly_squares(line)).map(|(span, _)| span)
}

pub(crate) fn parse(line: &str, overrides: &VariantOverrides) -> Result<Draft, Flaw> {
    let (squares, scores) = parts(line.trim_start_matches('\u{feff}'));
    let start = position(squares).ok_or(Cause::BadBoard)?;
    let mut draft = Draft::new(overrides.reversi(Some(start.variant().size()))?);
    draft.start = start;
    if scores.contains(char::is_alphanumeric) {
        draft.push(Step::Comment(one_line(scores)))?;
    }
    Ok(draft)
}

/// Writes the position at the cursor.
pub(crate) fn write(out: &mut String, game: &Game) {
    out.extend([&position_text(game.position_as_set_up(), ""), ";\n"]);
}
