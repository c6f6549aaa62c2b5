//! One game after another: the running score, and who moves first next.

use super::Controller;
use crate::engine::Level;
use crate::game::{Clocks, Game, GameResult, GameSettings, Who};
use crate::rules::{Pair, Side};
use crate::text::Lang;

/// The wins of those who now play each side, and the draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    pub wins: Pair<u32>,
    pub draws: u32,
}

impl Series {
    pub fn games(self) -> u32 {
        self.wins[Side::First] + self.wins[Side::Second] + self.draws
    }
}

impl Controller {
    /// The score so far, this game included if it is over.
    pub fn series(&self) -> Series {
        let mut series = self.series;
        match self.ended.map(GameResult::winner) {
            Some(Some(winner)) => series.wins[winner] += 1,
            Some(None) => series.draws += 1,
            None => {}
        }
        series
    }

    /// The score in words.
    pub fn series_line(&self, lang: Lang) -> String {
        let Series { wins, draws } = self.series();
        let [first, second] = Side::BOTH.map(|side| lang.distinct_name(&self.game, side));
        let (won, lost) = (wins[Side::First], wins[Side::Second]);
        // "Level 1 1 - 0" cannot be read.
        let score = match first.ends_with(|c: char| c.is_ascii_digit()) {
            true => lang.series_set_apart(first, won, lost, second),
            false => lang.series(first, won, lost, second),
        };
        if draws == 0 { score } else { lang.series_with_draws(score, draws) }
    }

    /// What this game was set up with.
    pub fn game_settings(&self) -> GameSettings {
        let (variant, players) = (self.game.variant(), self.game.players.clone());
        GameSettings { variant, start: self.start, players, clock: self.control }
    }

    /// The level below the computer's after a person's loss, or above it after a win, and the same
    /// game against that level.
    pub fn next_level(&self) -> Option<(Level, GameSettings)> {
        let (person, winner) = (self.person()?, self.game.result_here()?.winner()?);
        let mut settings = self.game_settings();
        let Who::Computer(level) = &mut settings.players[person.opponent()].who else {
            return None;
        };
        *level = Level::new(if winner == person { level.get() + 1 } else { level.get() - 1 })?;
        Some((*level, settings))
    }

    /// A new game with the same settings. After a finished one, the other player moves first.
    pub fn next_game(&self, lang: Lang) -> Controller {
        let old = &self.game;
        let (mut players, mut series) = (old.players.clone(), self.series());
        // A handicap or a set-up position is meant for one particular player.
        let [first, second] = Side::BOTH.map(|side| old.start().board().count(side));
        let alternate = self.ended.is_some() && first == second;
        let swapped = old.is_swapped();
        if alternate != swapped {
            // "Black" and "White" would not follow two people from game to game.
            if players.0.iter().all(|player| player.who.is_human()) {
                for (number, player) in (1..).zip(&mut players.0) {
                    player.name.get_or_insert_with(|| lang.player_number(number));
                }
            }
            players.swap();
            series.wins.swap();
        }
        let mut game = Game::new(old.start().clone(), players);
        game.clocks = self.control.map(Clocks::from);
        game.opening_rule = old.opening_rule;
        let next =
            Controller::new(game, self.start, self.seed.wrapping_add(1), self.pace, self.now);
        Controller { series, ..next }
    }
}
