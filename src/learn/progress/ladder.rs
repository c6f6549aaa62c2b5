//! The player's climb through the levels: crowns, the next opponent, and what a game has earned.

use super::{LevelResult, Progress};
use crate::coach::Audience;
use crate::game::level::Level;
use crate::game::score::Value;
use crate::learn::rating::{Rating, level_rating};
use crate::rules::GameKind;

/// The next opponent is the one nearest to this far above the player, so that a close call goes up.
const STRETCH: u16 = 50;

/// From this level's rating on, the coach speaks as it does to a club player.
const CLUB_LEVEL: u8 = 5;

/// What the player has won from one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Crowns {
    None,
    /// For any win.
    One,
    /// For a rated win, which is one without help.
    Two,
}

impl Crowns {
    fn for_game(played: &LevelResult) -> Crowns {
        match played.result {
            Value::Win if played.rated => Crowns::Two,
            Value::Win => Crowns::One,
            Value::Draw | Value::Loss => Crowns::None,
        }
    }

    pub const fn sign(self) -> &'static str {
        match self {
            Crowns::None => "",
            Crowns::One => "♛",
            Crowns::Two => "♛♛",
        }
    }
}

/// What one game against a level changes. Each pair is what was before it, and what is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Payoff {
    pub played: LevelResult,
    /// It is `None` for a game that is not rated.
    pub rating: Option<(u16, u16)>,
    pub had_help: bool,
    pub crowns: (Crowns, Crowns),
}

impl Progress {
    pub fn crowns(&self, kind: GameKind, level: Level) -> Crowns {
        let games = self.games_of(kind).filter(|played| played.level == level);
        games.map(Crowns::for_game).max().unwrap_or(Crowns::None)
    }

    pub fn has_played(&self, kind: GameKind) -> bool {
        self.games_of(kind).next().is_some()
    }

    /// The level to play next, which is the one nearest to the player's rating.
    pub fn suggested_level(&self, kind: GameKind) -> Level {
        if !self.has_played(kind) {
            return Level::FIRST_OPPONENT;
        }

        let aim = self.strength(kind).points() + STRETCH;
        let distance = |&level: &Level| level_rating(kind, level).abs_diff(aim);
        Level::all().min_by_key(distance).unwrap_or(Level::DEFAULT)
    }

    /// How the coach should speak to the player about this game.
    pub fn audience(&self, kind: GameKind) -> Audience {
        let club_rating = level_rating(kind, Level::new(CLUB_LEVEL).unwrap_or(Level::DEFAULT));
        if self.strength(kind).points() >= club_rating {
            Audience::Club
        } else {
            Audience::Beginner
        }
    }

    /// The player's rating. Until they have one, it is what their unrated games would have given.
    fn strength(&self, kind: GameKind) -> Rating {
        if let Some(&rating) = self.ratings(kind).last() {
            return rating;
        }

        let mut rating = Rating::new(kind);
        for played in self.games_of(kind) {
            rating = rating.after(played.level, played.result);
        }
        rating
    }

    /// What this game would change if it were entered now.
    pub fn payoff(&self, played: LevelResult, had_help: bool) -> Payoff {
        let before = self
            .ratings(played.kind)
            .pop()
            .unwrap_or(Rating::new(played.kind));
        let after = before.after(played.level, played.result);
        let rating = if played.rated {
            Some((before.points(), after.points()))
        } else {
            None
        };

        let crowns = self.crowns(played.kind, played.level);
        Payoff {
            played,
            rating,
            had_help,
            crowns: (crowns, crowns.max(Crowns::for_game(&played))),
        }
    }

    fn games_of(&self, kind: GameKind) -> impl Iterator<Item = &LevelResult> {
        self.results
            .iter()
            .filter(move |played| played.kind == kind)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::ProgressEntry;

    const KIND: GameKind = GameKind::Reversi;

    fn progress_of(lines: &[&str]) -> Progress {
        lines
            .iter()
            .map(|line| ProgressEntry::parse(line).unwrap())
            .collect()
    }

    fn level(number: u8) -> Level {
        Level::new(number).unwrap()
    }

    #[test]
    fn stored_wins_earn_their_crowns() {
        let progress = progress_of(&[
            "game reversi 2 win unrated",
            "game reversi 3 win rated",
            "game reversi 3 loss rated",
            "game reversi 4 draw rated",
            "game gomoku 5 win rated",
        ]);
        let crowns = [2, 3, 4, 5].map(|number| progress.crowns(KIND, level(number)));
        assert_eq!(
            crowns,
            [Crowns::One, Crowns::Two, Crowns::None, Crowns::None]
        );
    }

    #[test]
    fn a_newcomer_meets_level_2_and_moves_up_with_wins_even_if_helped() {
        assert_eq!(Progress::default().suggested_level(KIND), level(2));
        for line in ["game reversi 2 win rated", "game reversi 2 win unrated"] {
            assert!(
                progress_of(&[line; 2]).suggested_level(KIND) > level(2),
                "{line}"
            );
        }
    }

    #[test]
    fn one_loss_to_a_low_level_does_not_send_a_strong_player_to_the_bottom() {
        let mut lines = vec!["game reversi 8 win rated"; 12];
        lines.push("game reversi 3 loss rated");
        let progress = progress_of(&lines);

        let rating = progress.ratings(KIND).pop().unwrap().points();
        let suggested = level_rating(KIND, progress.suggested_level(KIND));
        assert!(
            suggested.abs_diff(rating) < 250,
            "{rating} is sent to {suggested}"
        );
    }
}
