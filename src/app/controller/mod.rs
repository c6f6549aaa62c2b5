//! Turns, undo, clocks and the computer's move, for one game and with no screen in mind. The
//! full-screen app and the line mode both sit on it.

mod clock;
mod coaching;
mod computer;
mod news;
mod series;

use std::time::{Duration, Instant};

pub(crate) use computer::{Reply, Request, Task};
pub(crate) use news::{News, Refusal};
pub(crate) use series::Series;

use crate::engine::{Score, Value};
use crate::game::{Choice, Game, GameResult, Player, Start, TimeControl};
use crate::rules::{Illegal, Move, Pair, Side};
use computer::Search;

pub(crate) struct Controller {
    game: Game,
    start: Start,
    series: Series,
    /// How this game ended, unless that has been taken back. Looking at earlier moves does not.
    ended: Option<GameResult>,
    /// For the next game too, even if this one goes on untimed.
    control: Option<TimeControl>,
    seed: u64,
    /// The least time that the computer seems to take, so that its move can be followed.
    pace: Duration,
    now: Instant,
    paused: bool,
    /// Whether nobody is looking: the menu is open, or the process is suspended.
    away: bool,
    /// Whether play goes on from the cursor, rather than an earlier move being looked at.
    live: bool,
    search: Option<Search>,
    /// What the computer made of its chances at its last move.
    opinion: Option<Score>,
    news: Vec<News>,
    /// Whether the game belongs in the library.
    kept: bool,
    unsaved: bool,
    /// Whether the game has had a result, which the player's progress takes only once.
    counted: bool,
}

impl Controller {
    pub fn new(game: Game, start: Start, seed: u64, pace: Duration, now: Instant) -> Self {
        Controller {
            live: game.is_at_tip(),
            counted: game.result_here().is_some(),
            control: game.clocks.map(|clocks| clocks.control),
            game,
            start,
            series: Series::default(),
            ended: None,
            seed,
            pace,
            now,
            paused: false,
            away: false,
            search: None,
            opinion: None,
            news: Vec::new(),
            kept: false,
            unsaved: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What has happened since this was last asked.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// The game, if it belongs in the library and has changed since this was last asked.
    pub fn take_unsaved(&mut self) -> Option<&Game> {
        (std::mem::take(&mut self.unsaved) && self.kept).then_some(&self.game)
    }

    /// Notes that the game came from the library, so that every change goes back there.
    pub fn keep(&mut self) {
        self.kept = true;
    }

    /// Has the game saved once more, after a save has failed.
    pub fn save_again(&mut self) {
        self.unsaved = true;
    }

    /// Saves even a game with no move, or one between computers.
    pub fn save(&mut self) {
        (self.kept, self.unsaved) = (true, true);
    }

    pub fn is_kept(&self) -> bool {
        self.kept
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the clocks run and the computer may move.
    pub fn is_running(&self) -> bool {
        self.is_under_way() && !self.away
    }

    /// Whether a person acts next at the cursor.
    pub fn is_persons_turn(&self) -> bool {
        self.game.players[self.game.actor()].who.is_human()
    }

    fn has_person(&self) -> bool {
        self.game.players.0.iter().any(|player| player.who.is_human())
    }

    /// The person who would resign or offer a draw: the one to move, or else the only one.
    pub fn person(&self) -> Option<Side> {
        let actor = self.game.actor();
        [actor, actor.opponent()].into_iter().find(|&side| self.game.players[side].who.is_human())
    }

    /// Plays a person's move.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.game.result_here().is_some() {
            return Err(Refusal::Illegal(mv, Illegal::GameOver));
        }
        if !self.is_persons_turn() || self.wants_opening() {
            return Err(Refusal::NotYourTurn);
        }
        if !self.game.choices().is_empty() {
            return Err(Refusal::ChooseFirst);
        }
        self.game.position().check(mv).map_err(|illegal| Refusal::Illegal(mv, illegal))?;
        self.resume();
        self.commit(mv);
        Ok(())
    }

    /// Makes a Swap2 choice for whoever is to act.
    pub fn choose(&mut self, choice: Choice) {
        let mut chooser = self.game.actor();
        if !self.game.choose(choice) {
            return;
        }
        self.game.end_main_line_here();
        if let Choice::Take(side) = choice {
            if side != chooser {
                self.series.wins.swap();
            }
            chooser = side;
        }
        self.resume();
        self.news.push(News::Chose(chooser, choice));
        self.unsaved = true;
    }

    fn commit(&mut self, mv: Move) {
        let (actor, ply) = (self.game.actor(), self.game.ply());
        let flips = mv.point().map(|point| self.game.position().flips(point)).unwrap_or_default();
        if self.game.record(mv).is_err() {
            return;
        }
        self.game.end_main_line_here();
        // An end declared here earlier was taken back by going back past it.
        self.game.declare(None);
        self.add_increment(actor);
        self.news.push(News::Moved { side: actor, mv, flips });
        if self.game.ply() > ply + 1 {
            self.news.push(News::Passed(actor.opponent()));
        }
        self.note_change();
    }

    /// Ends the game at the cursor by something other than a move.
    pub fn declare(&mut self, ending: GameResult) {
        if self.game.result_here().is_none() {
            self.search = None;
            self.game.end_main_line_here();
            self.game.declare(Some(ending));
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        self.kept |= self.has_person() && self.game.ply() > 0;
        self.unsaved = true;
        self.ended = self.game.result_here();
        self.news.extend(self.ended.map(News::Finished));
    }

    pub fn resign(&mut self) {
        if let Some(side) = self.person() {
            self.declare(GameResult::Resigned(side));
        }
    }

    /// Offers the computer a draw, which it takes unless it thinks that it is ahead.
    pub fn offer_draw(&mut self) -> bool {
        let ahead = match self.opinion {
            Some(Score::Estimate(estimate)) => estimate > 0,
            Some(Score::Proved(proof)) => proof.value == Value::Win,
            None => false,
        };
        if !ahead {
            // A draw that was had for the asking says nothing about skill.
            self.game.assisted = true;
            self.declare(GameResult::AgreedDraw);
        }
        !ahead
    }

    /// Takes back a resignation, or moves as far as a person's turn. False if there are none.
    pub fn undo(&mut self) -> bool {
        if self.game.result_here().is_some_and(GameResult::is_declared) {
            self.resume();
        } else {
            let (from, clocks) = (self.game.cursor(), self.game.clocks);
            if !self.step(Self::step_back) || (self.has_person() && !self.is_persons_turn()) {
                self.game.go_to(from);
                self.game.clocks = clocks;
                return false;
            }
        }
        self.game.assisted = true;
        self.settle_after_step();
        true
    }

    /// Plays again what was undone, as far as a person's turn. False if nothing was.
    pub fn redo(&mut self) -> bool {
        let stepped = self.step(Self::step_forward);
        if stepped {
            self.settle_after_step();
        }
        stepped
    }

    fn step(&mut self, step: fn(&mut Self) -> bool) -> bool {
        let stepped = step(self);
        while self.has_person() && !self.is_persons_turn() && step(self) {}
        stepped
    }

    fn settle_after_step(&mut self) {
        (self.search, self.opinion, self.unsaved) = (None, None, true);
        (self.live, self.ended) = (self.game.is_at_tip(), self.game.result_here());
    }

    /// Looks at another position. The game waits until the cursor is back at the end of a line.
    pub fn browse(&mut self, travel: impl FnOnce(&mut Game)) {
        let from = self.game.cursor();
        travel(&mut self.game);
        if self.game.cursor() != from {
            self.search = None;
            self.live = self.game.is_at_tip();
        }
    }

    pub fn pause(&mut self) {
        (self.paused, self.search) = (true, None);
        self.unsaved |= self.game.clocks.is_some();
    }

    /// Plays on from the cursor, even where the game was declared over.
    pub fn resume(&mut self) {
        // Playing on from an earlier move takes the later ones back.
        self.game.assisted |= !self.live;
        (self.paused, self.live) = (false, true);
        if self.game.result_here().is_some_and(GameResult::is_declared) {
            self.game.declare(None);
            (self.game.assisted, self.unsaved) = (true, true);
        }
        self.ended.take_if(|_| self.game.result_here().is_none());
        // With a flag down there is no time left to play in, so the rest is untimed.
        self.game.clocks.take_if(|clocks| clocks.left.0.iter().any(Duration::is_zero));
    }

    /// Lets the game go on from the cursor, for a front end that has no pause and no browsing.
    pub fn play_from_here(&mut self) {
        if self.game.result_here().is_none() {
            self.resume();
        }
    }

    /// Stops the clocks and the computer while nobody is looking.
    pub fn set_away(&mut self, away: bool) {
        if away && self.is_running() {
            self.search = None;
            self.unsaved |= self.game.clocks.is_some();
        }
        self.away = away;
    }

    pub fn set_players(&mut self, players: Pair<Player>) {
        let changed = |side| self.game.players[side].who != players[side].who;
        self.game.assisted |= self.game.ply() > 0 && Side::BOTH.into_iter().any(changed);
        self.game.players = players;
        (self.search, self.opinion, self.unsaved) = (None, None, true);
        self.resume();
    }
}
