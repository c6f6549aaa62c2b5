//! The part of a game that a list shows, and that a format without variations holds.

use std::borrow::Cow;

use crate::game::Game;
use crate::rules::{Move, Position};

pub(super) fn main_line(game: &Game) -> Vec<Move> {
    game.tree().moves_to(game.main_end())
}

/// The position at the end of the main line.
pub(super) fn final_position(game: &Game) -> Cow<'_, Position> {
    match game.main_end() {
        end if end == game.cursor() => Cow::Borrowed(game.position()),
        end => Cow::Owned(game.position_at(end)),
    }
}
