//! What a list shows of a game.

use std::cmp::Ordering;

use crate::game::{Ending, Finish, Game, Info, Player};
use crate::rules::{Pair, Side, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub variant: Variant,
    pub players: Pair<Player>,
    pub info: Info,
    /// `None` while the game is unfinished.
    pub result: Option<Verdict>,
    /// The moves of the main line, without passes.
    pub moves: usize,
}

/// Who won, however it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won(Side),
    Draw,
}

impl From<Finish> for Verdict {
    fn from(finish: Finish) -> Self {
        finish.winner().map_or(Verdict::Draw, Verdict::Won)
    }
}

impl Summary {
    pub fn of(game: &Game) -> Summary {
        let moves = game.tree().moves_to(game.main_end());
        Summary {
            variant: game.variant(),
            players: game.players.clone(),
            info: game.info.clone(),
            result: game.result().map(Verdict::from),
            moves: moves.iter().filter_map(|mv| mv.point()).count(),
        }
    }
}

/// The ending that a score stands for, given how the first side's compares with the second's.
pub(super) fn ending_by_score(first: Ordering) -> Ending {
    match first {
        Ordering::Greater => Ending::Awarded(Side::First),
        Ordering::Less => Ending::Awarded(Side::Second),
        Ordering::Equal => Ending::AgreedDraw,
    }
}
