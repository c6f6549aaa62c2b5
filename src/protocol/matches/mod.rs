//! Matches: games in pairs from one opening, with the colours swapped.

mod contestant;
mod openings;
mod tally;

pub(crate) use contestant::Contestant;
pub(crate) use openings::RandomOpenings;
use tally::Tally;

use super::EngineError;
use crate::engine::Limits;
use crate::game::{Game, GameResult, Seat};
use crate::rules::{Pair, Side};

/// A game that is over.
pub(crate) struct Played {
    pub game: Game,
    /// The side that forfeited it, and why.
    pub forfeit: Option<(Side, EngineError)>,
}

/// Why a match cannot go on.
pub(crate) enum Halt {
    Stopped,
    /// This player could not play any game of the match, so forfeits would measure nothing.
    Unfit(Seat, EngineError),
}

pub(crate) struct Match {
    /// The first plays the first side in the first game of each pair.
    pub contestants: Pair<Contestant>,
    /// Forfeited games are not in it: each contestant counts its own.
    pub tally: Tally,
    limits: Limits,
}

impl Match {
    pub fn new(contestants: Pair<Contestant>, limits: Limits) -> Self {
        Match { contestants, tally: Tally::default(), limits }
    }

    /// The games so far, forfeited ones included.
    pub fn games(&self) -> u32 {
        self.tally.games() + self.contestants.0.iter().map(|each| each.forfeits).sum::<u32>()
    }

    /// Plays the next game on from the cursor of `opening`.
    pub fn play(&mut self, opening: &Game) -> Result<Played, Halt> {
        let swapped = !self.games().is_multiple_of(2);
        let seat = |side: Side| if swapped { side.opponent() } else { side };
        let players = Pair::from_fn(|side| self.contestants[seat(side)].player.clone());
        let mut game = Game::new(opening.start().clone(), players);
        for mv in opening.tree().moves_to(opening.cursor()) {
            let replayed = game.preset(mv);
            debug_assert!(replayed.is_ok(), "the opening is a game already");
        }
        while game.result_here().is_none() {
            let side = game.position().turn();
            let contestant = &mut self.contestants[seat(side)];
            let moved = take_turn(contestant, &mut game, &self.limits);
            match moved {
                _ if self.limits.stop.is_raised() => return Err(Halt::Stopped),
                Ok(()) => {}
                Err(EngineError::Resigned) => game.declare(Some(GameResult::Resigned(side))),
                Err(error) if is_lasting(&error) => {
                    return Err(Halt::Unfit(contestant.player.seat.clone(), error));
                }
                Err(error) => {
                    contestant.forfeits += 1;
                    game.declare(Some(GameResult::Forfeited(side)));
                    return Ok(Played { game, forfeit: Some((side, error)) });
                }
            }
        }
        match game.result_here().and_then(|finish| finish.winner()).map(seat) {
            Some(Side::First) => self.tally.wins += 1,
            Some(Side::Second) => self.tally.losses += 1,
            None => self.tally.draws += 1,
        }
        Ok(Played { game, forfeit: None })
    }
}

fn take_turn(
    contestant: &mut Contestant,
    game: &mut Game,
    limits: &Limits,
) -> Result<(), EngineError> {
    let mv = contestant.choose(game, limits)?;
    game.record(mv).map_err(|why| EngineError::Illegal { name: game.variant().move_name(mv), why })
}

fn is_lasting(error: &EngineError) -> bool {
    use EngineError::{CannotStart, NoSetup, WrongGame, WrongSize};
    matches!(error, CannotStart { .. } | WrongGame(_) | WrongSize(_) | NoSetup)
}
