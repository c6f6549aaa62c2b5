//! Words for players and results.

use super::{Lang, clean};
use crate::game::{Game, GameResult, OpeningRule, Player, Seat, TimeControl};
use crate::rules::{GameKind, Outcome, Pair, Side};

impl Lang {
    /// What a player is called: the given name, else the level, "You" or the side.
    pub fn player_name(self, game: &Game, side: Side) -> String {
        let is_nameless = |player: &Player| player.seat.is_human() && player.name.is_none();
        // A colour would not say who is meant, where the players may exchange them.
        if game.opening_rule.is_some_and(OpeningRule::has_swaps)
            && game.players.0.iter().all(is_nameless)
        {
            return self.player_number(game.began_as(side) as usize + 1);
        }
        self.name_among(&game.players, game.variant().kind(), side)
    }

    pub fn name_among(self, players: &Pair<Player>, kind: GameKind, side: Side) -> String {
        match (&players[side].name, &players[side].seat) {
            (Some(name), _) | (None, Seat::Engine(name)) => clean(name),
            (None, Seat::Computer(level)) => self.level(level),
            (None, Seat::Friend) => self.friend().to_owned(),
            (None, Seat::Human) if is_you(players, side) => self.you().to_owned(),
            (None, Seat::Human) => self.side_name(kind, side).to_owned(),
        }
    }

    /// The player's name, with the side added when both are called the same.
    pub fn distinct_name(self, game: &Game, side: Side) -> String {
        let name = self.player_name(game, side);
        if name == self.player_name(game, side.opponent()) {
            return self.name_with_side(name, self.side_name(game.variant().kind(), side));
        }
        name
    }

    /// Who won, as a headline.
    pub fn winner_line(self, game: &Game, result: GameResult) -> String {
        match result.winner() {
            None => self.draw().to_owned(),
            Some(side) if is_you(&game.players, side) => self.you_win().to_owned(),
            Some(side) => self.wins(self.distinct_name(game, side)),
        }
    }

    /// How it came about, given that the game's cursor is at the result.
    pub fn result_reason(self, game: &Game, result: GameResult) -> String {
        let (variant, position) = (game.variant(), game.position());
        let name = |side| self.distinct_name(game, side);
        match (result, position.discs()) {
            (GameResult::Played(outcome), Some(discs)) => {
                let side = outcome.winner().unwrap_or(Side::First);
                self.by_discs(discs[side], discs[side.opponent()])
            }
            (GameResult::Played(Outcome::Foul(foul)), _) => self.by_foul(self.foul_name(foul)),
            (GameResult::Played(Outcome::Draw), _) => match position.last_move() {
                Some(mv) if mv.point().is_none() => self.by_passes().to_owned(),
                _ => self.by_full_board().to_owned(),
            },
            (GameResult::Played(_), _) => self.by_line(variant.line_length().unwrap_or_default()),
            (GameResult::Resigned(side), _) => self.by_resignation(name(side)),
            (GameResult::OutOfTime(side), _) => self.by_time(name(side)),
            (GameResult::Forfeited(side), _) => self.by_forfeit(name(side)),
            (GameResult::AgreedDraw, _) => self.by_agreement().to_owned(),
            (GameResult::Awarded(_), _) => self.by_record().to_owned(),
        }
    }

    pub(super) fn choice_line(self, game: &Game) -> String {
        match game.actor() {
            side if is_you(&game.players, side) => self.you_choose().to_owned(),
            side => self.chooses_now(self.distinct_name(game, side)),
        }
    }

    pub fn low_on_time_line(self, game: &Game, side: Side) -> String {
        match is_you(&game.players, side) {
            true => self.you_are_low_on_time().to_owned(),
            false => self.low_on_time(self.distinct_name(game, side)),
        }
    }

    pub fn clock_words(self, TimeControl { base, increment }: TimeControl) -> String {
        let minutes = (base.as_secs_f64() / 0.6).round() / 100.0;
        if increment.is_zero() {
            self.clock_minutes(minutes)
        } else {
            self.clock_with_increment(minutes, increment.as_secs_f64())
        }
    }

    /// Whose turn it is.
    pub fn turn_line(self, game: &Game) -> String {
        match game.actor() {
            side if is_you(&game.players, side)
                || game.players[side.opponent()].seat == Seat::Friend =>
            {
                self.your_move().to_owned()
            }
            side => self.to_move(self.distinct_name(game, side)),
        }
    }
}

/// Whether the side is the only person in the game, and has no name.
fn is_you(players: &Pair<Player>, side: Side) -> bool {
    let (player, other) = (&players[side], &players[side.opponent()]);
    player.seat.is_human() && player.name.is_none() && !other.seat.is_human()
}
