//! What happens in a game, and why a move is refused, with the words for each.

use super::Controller;
use crate::config::Coordinates;
use crate::game::{Choice, Game, GameResult, OpeningTask};
use crate::protocol::EngineError;
use crate::rules::{Illegal, Move, Point, Side};
use crate::text::{Describe, Lang};

#[derive(Debug)]
pub(crate) enum News {
    Moved {
        side: Side,
        mv: Move,
        flips: Vec<Point>,
    },
    /// The side had no move.
    Passed(Side),
    Chose(Side, Choice),
    LowOnTime(Side),
    Finished(GameResult),
    /// The side's engine gave no move. The game is paused.
    Failed(Side, EngineError),
}

impl News {
    pub fn words(&self, game: &Game, coordinates: Coordinates, lang: Lang) -> String {
        let name = |side: &Side| lang.distinct_name(game, *side);
        match self {
            News::Moved { side, mv: Move::Pass, .. } => lang.passed(name(side)),
            News::Moved { side, mv, flips } => {
                let point = coordinates.name(game.variant(), *mv, lang);
                match flips.len() {
                    0 => lang.played(name(side), point),
                    count => lang.played_and_flipped(name(side), point, count),
                }
            }
            News::Passed(side) => lang.had_to_pass(name(side)),
            News::Chose(side, Choice::AddTwo) => lang.added_two(name(side)),
            News::Chose(side, Choice::Take(colour)) => {
                lang.took_colour(name(side), lang.side_name(game.variant().kind(), *colour))
            }
            News::LowOnTime(side) => lang.low_on_time(name(side)),
            News::Finished(finish) => {
                lang.finished(lang.winner_line(game, *finish), lang.result_reason(game, *finish))
            }
            News::Failed(side, error) => format!("{}: {}", name(side), error.describe(lang)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(Move, Illegal),
    NotYourTurn,
    ChooseFirst,
}

impl Refusal {
    pub fn words(self, game: &Game, coordinates: Coordinates, lang: Lang) -> String {
        match self {
            Refusal::Illegal(mv, why) => {
                lang.illegal(&coordinates.name(game.variant(), mv, lang), why)
            }
            Refusal::NotYourTurn => lang.not_your_turn(lang.distinct_name(game, game.actor())),
            Refusal::ChooseFirst => lang.choose_first().to_owned(),
        }
    }
}

impl Controller {
    /// What a person has to do in a Swap2 opening, while it lasts.
    pub fn opening_task(&self, lang: Lang) -> Option<String> {
        let OpeningTask::Place(goal) = self.game.opening_task()? else { return None };
        let colour = lang.side_name(self.game.variant().kind(), self.game.position().turn());
        let placing = self.is_persons_turn() && self.game.ply() < goal;
        placing.then(|| lang.swap2_place(self.game.ply() + 1, goal, colour))
    }
}

impl Lang {
    pub fn choice_name(self, choice: Choice) -> &'static str {
        match choice {
            Choice::Take(Side::First) => self.swap2_take_black(),
            Choice::Take(Side::Second) => self.swap2_take_white(),
            Choice::AddTwo => self.swap2_add_two(),
        }
    }
}
