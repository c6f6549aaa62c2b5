//! The [`Narrator`], which has what is needed to write about the moves of one game. The other files
//! of this module add methods to it, one topic each.

use super::Lang;
use crate::coach::Audience;
use crate::game::Game;
use crate::rules::{Move, Pair, Point, Side, Variant};

/// How the board that the reader sees is labelled, which depends on the user's settings.
pub(crate) trait BoardLabels {
    /// The label of a column, which is counted from 0 at the left.
    fn column_label(&self, col: u8) -> String;

    /// The label of a row, which is counted from 0 at the top.
    fn row_label(&self, variant: Variant, row: u8) -> String;

    /// A move as the labels name it.
    fn move_name(&self, variant: Variant, mv: Move, lang: Lang) -> String;
}

/// Writes about one game's moves in one language.
pub(crate) struct Narrator {
    pub(super) lang: Lang,
    pub(super) variant: Variant,
    pub audience: Audience,
    side_names: Pair<String>,
    /// What reasons call the players, if they are written for one of them.
    people: Option<Pair<String>>,
    labels: Box<dyn BoardLabels>,
}

impl Narrator {
    pub fn new(lang: Lang, variant: Variant, labels: impl BoardLabels + 'static) -> Self {
        Narrator {
            lang,
            variant,
            audience: Audience::Club,
            side_names: Pair::from_fn(|side| lang.side_name(variant.kind(), side).to_owned()),
            people: None,
            labels: Box::new(labels),
        }
    }

    /// Chooses the words for this audience. Otherwise they are those for a club player.
    pub fn speaking_to(self, audience: Audience) -> Self {
        Narrator { audience, ..self }
    }

    pub(super) fn is_for_beginner(&self) -> bool {
        self.audience == Audience::Beginner
    }

    /// Calls the sides by other names than the game's usual ones.
    pub fn with_side_names(self, side_names: Pair<String>) -> Self {
        Narrator { side_names, ..self }
    }

    /// In a game of one person against the computer or a friend online, reasons say "you" and the
    /// opponent's name. In any other game they name the sides.
    pub fn addressing_the_player(self, game: &Game) -> Self {
        let &[player] = &game.human_sides().collect::<Vec<_>>()[..] else {
            return self;
        };
        let people = Pair::from_fn(|side| {
            if side == player {
                self.lang.you_in_sentence().to_owned()
            } else {
                self.lang.distinct_name(game, side)
            }
        });
        Narrator {
            people: Some(people),
            ..self
        }
    }

    /// What a reason calls the player of this side.
    pub fn person(&self, side: Side) -> &str {
        &self.people.as_ref().unwrap_or(&self.side_names)[side]
    }

    /// The name of a move, such as "h8".
    pub fn move_name(&self, mv: Move) -> String {
        self.labels.move_name(self.variant, mv, self.lang)
    }

    /// The names of the moves, with spaces between them.
    pub fn move_names(&self, moves: &[Move]) -> String {
        let names: Vec<String> = moves.iter().map(|&mv| self.move_name(mv)).collect();
        names.join(" ")
    }

    pub(super) fn point_name(&self, point: Point) -> String {
        self.move_name(Move::Place(point))
    }

    /// The names of the points, with spaces between them.
    pub(super) fn point_names(&self, points: &[Point]) -> String {
        let names: Vec<String> = points.iter().map(|&point| self.point_name(point)).collect();
        names.join(" ")
    }

    /// A lesson's text, with all that stands in braces named as the board's labels name it: a point
    /// such as `{e5}`, a column such as `{e}`, or a row such as `{5}`.
    pub fn with_points_named(&self, text: &str) -> String {
        let mut result = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('{')
            && let Some((placeholder, after)) = after.split_once('}')
            && let Some(name) = self.name_for_placeholder(placeholder)
        {
            // Chinese has a space before a letter or a digit, but none before its own characters.
            if name.starts_with(|first: char| !first.is_ascii()) {
                result += before.trim_end_matches(' ');
            } else {
                result += before;
            }
            result += &name;
            rest = after;
        }
        result + rest
    }

    /// The name for what stands between two braces, or `None` if the board has no such thing.
    fn name_for_placeholder(&self, placeholder: &str) -> Option<String> {
        let variant = self.variant;

        if let Ok(row_number) = placeholder.parse::<u8>() {
            let point = variant.numbered_point(0, row_number.into())?;
            return Some(self.labels.row_label(variant, point.row));
        }
        if let &[letter @ b'a'..=b'z'] = placeholder.as_bytes() {
            let point = variant.numbered_point((letter - b'a').into(), 1)?;
            return Some(self.column_name(point.col));
        }
        let mv = variant.parse_move(placeholder).ok()?;
        Some(self.move_name(mv))
    }

    pub(super) fn row_label(&self, row: u8) -> String {
        self.labels.row_label(self.variant, row)
    }

    /// A column's label as it stands beside the word for a column.
    pub(super) fn column_name(&self, col: u8) -> String {
        let label = self.labels.column_label(col);
        if label.starts_with(|first: char| first.is_ascii_digit()) {
            self.lang.numbered_column(label)
        } else {
            label
        }
    }

    pub(super) fn side_name(&self, side: Side) -> &str {
        &self.side_names[side]
    }

    /// Whether five in a row win, so that the terms "four" and "open three" apply. Games with
    /// another line length get general words, such as "threat".
    pub(super) fn has_fours(&self) -> bool {
        self.variant.line_length() == Some(5)
    }
}
