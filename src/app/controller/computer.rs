//! Asking the computer for its move, and dropping an answer that comes too late.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::{Controller, News};
use crate::engine::{Limits, Score, Stop};
use crate::game::{Choice, Game, GameResult, Start, Tree, think_time};
use crate::protocol::EngineError;
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Whatever the actor has to do: a move, or a step of a Swap2 opening.
    Act,
    /// The moves of a balanced start.
    Balance,
}

/// Work for whoever runs the engines.
#[derive(Debug)]
pub(crate) struct Request {
    pub id: u64,
    pub task: Task,
    pub game: Game,
    pub limits: Limits,
    pub seed: u64,
}

/// A Swap2 choice, then moves; either may be missing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reply {
    pub choice: Option<Choice>,
    pub moves: Vec<Move>,
    pub score: Option<Score>,
    pub resigns: bool,
}

/// A request that is out. Dropping it stops the search.
pub(super) struct Search {
    id: u64,
    task: Task,
    stop: Stop,
    not_before: Instant,
    reply: Option<Reply>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl Controller {
    /// The search to start, if the computer is to act and has not been asked yet.
    pub fn request(&mut self) -> Option<Request> {
        // Unique across games, so that no game takes the answer meant for the one before.
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);

        let task = if self.wants_opening() { Task::Balance } else { Task::Act };
        let idle = task == Task::Act && self.is_persons_turn();
        if idle || self.search.is_some() || !self.is_running() {
            return None;
        }
        let position = self.game.position();
        let time = self.game.clocks.map(|clocks| {
            think_time(position, clocks.left[self.game.actor()], clocks.control.increment)
        });
        let limits = Limits { time, ..Limits::default() };
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        // After a pass, the player needs longer to see why the computer moves again.
        let pace = self.pace * if position.last_move() == Some(Move::Pass) { 3 } else { 1 };
        let stop = limits.stop.clone();
        self.search = Some(Search { id, task, stop, not_before: self.now + pace, reply: None });
        // By the ply, so that the same seed gives the same game whatever was undone on the way.
        let seed = self.seed.wrapping_add((self.game.ply() as u64) << 32);
        Some(Request { id, task, game: self.game.clone(), limits, seed })
    }

    /// Takes the answer to a request, unless the game has moved on since.
    pub fn receive(&mut self, id: u64, answer: Result<Reply, EngineError>) {
        let Some(search) = self.search.as_mut().filter(|search| search.id == id) else { return };
        match answer {
            Ok(reply) => search.reply = Some(reply),
            Err(error) => {
                self.pause();
                self.news.push(News::Failed(self.game.actor(), error));
            }
        }
        self.release_reply();
    }

    pub(super) fn wants_opening(&self) -> bool {
        self.start == Start::Balanced && self.game.tree().children(Tree::ROOT).is_empty()
    }

    /// When the reply in hand may be played.
    pub(super) fn reply_due(&self) -> Option<Instant> {
        self.search.as_ref().filter(|search| search.reply.is_some()).map(|search| search.not_before)
    }

    pub(super) fn release_reply(&mut self) {
        let ready = |search: &mut Search| search.reply.is_some() && search.not_before <= self.now;
        let Some(mut search) = self.search.take_if(ready) else { return };
        let Reply { choice, moves, score, resigns } = search.reply.take().unwrap_or_default();
        if search.task == Task::Balance {
            // Nobody played these, so they are no news and no reason to keep the game.
            let played = moves.iter().take_while(|&&mv| self.game.record(mv).is_ok()).count();
            self.unsaved = true;
            if played == 0 {
                self.start = Start::Standard;
            }
            return;
        }
        self.opinion = score;
        if resigns {
            self.declare(GameResult::Resigned(self.game.actor()));
        }
        if let Some(choice) = choice {
            self.choose(choice);
        }
        moves.into_iter().for_each(|mv| self.commit(mv));
    }
}
