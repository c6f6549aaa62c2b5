//! A position to solve against the computer: a puzzle, or a mistake to try again.

mod lesson;
mod words;

use std::time::{Duration, Instant};

pub(crate) use lesson::{Lesson, Mistake};

use super::Advice;
use super::job::Job;
use crate::app::controller::Refusal;
use crate::app::cursor::Gesture;
use crate::app::{Command, Context, Cue, Cursor, Input};
use crate::coach::{Answer, Challenge, Mark, Ruling, Task};
use crate::config::Action;
use crate::game::{Game, Tree};
use crate::rules::{Move, Pair, Side};

/// How long the defence waits, so that the solver sees their own move land first.
const DEFENCE_PACE: Duration = Duration::from_millis(450);

enum Stage {
    Trying,
    /// The solver's move is on the board, and the coach is looking at it.
    Judging(Job),
    /// The defender moves again after a pass, and has to think.
    Thinking(Job),
    Defending(Move, Instant),
    /// The move on the board will not do.
    Refused(Ruling),
    Solved,
}

pub(crate) struct Exercise {
    lesson: Lesson,
    pub game: Game,
    pub cursor: Cursor,
    stage: Stage,
    /// The ruling on the last move that was right.
    praise: Option<Ruling>,
    advice: Option<Advice>,
    /// Whether this attempt has been entered in the player's progress.
    counted: bool,
}

impl Exercise {
    pub fn new(lesson: Lesson) -> Exercise {
        let position = lesson.position().clone();
        Exercise {
            lesson,
            cursor: Cursor::new(&position),
            game: Game::new(position, Pair::default()),
            stage: Stage::Trying,
            praise: None,
            advice: None,
            counted: false,
        }
    }

    fn solver(&self) -> Side {
        self.game.start().turn()
    }

    pub fn invites_move(&self) -> bool {
        matches!(self.stage, Stage::Trying)
    }

    pub fn next_wake(&self) -> Option<Instant> {
        if let Stage::Defending(_, due) = self.stage { Some(due) } else { None }
    }

    pub(in crate::app) fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Command> {
        let input = self.buttons(cx).translate(input);
        let playable = self.invites_move().then(|| self.game.position());
        match (self.cursor.update(&input, playable, cx), input, &self.stage) {
            (Gesture::Chose(mv), _, Stage::Trying) => self.attempt(mv, cx),
            (Gesture::Chose(_), _, Stage::Refused(_)) => self.take_back(),
            (Gesture::Chose(_), Input::Action(_), Stage::Solved) => return Some(self.next(cx)),
            (Gesture::Ignored, Input::Action(action), _) => return self.act(action, cx),
            (Gesture::Ignored, ..) => return None,
            _ => {}
        }
        Some(Command::Nothing)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Command> {
        match (action, &self.stage) {
            (Action::NewGame, _) => return Some(self.next(cx)),
            (Action::Undo, Stage::Refused(_) | Stage::Judging(_)) => self.take_back(),
            (Action::Undo | Action::First, _) => {
                self.game.go_to(Tree::ROOT);
                (self.stage, self.praise, self.advice) = (Stage::Trying, None, None);
            }
            (Action::Hint, Stage::Trying) => self.hint(cx),
            (Action::Hint, Stage::Refused(_)) => {
                self.take_back();
                self.hint(cx);
            }
            _ => return None,
        }
        Some(Command::Nothing)
    }

    fn next(&mut self, cx: &mut Context) -> Command {
        let Some(lesson) = self.lesson.next(cx) else { return Command::Act(Action::Back) };
        *self = Exercise::new(lesson);
        Command::Nothing
    }

    fn hint(&mut self, cx: &mut Context) {
        self.count(false, cx);
        match &mut self.advice {
            Some(advice) => self.cursor.point = advice.reveal().unwrap_or(self.cursor.point),
            None => self.advice = Some(self.lesson.advice(self.game.position(), cx)),
        }
    }

    fn attempt(&mut self, mv: Move, cx: &mut Context) {
        let position = self.game.position().clone();
        if let Err(illegal) = self.game.explore(mv) {
            let refusal = Refusal::Illegal(mv, illegal);
            return cx.refuse(refusal.words(&self.game, cx.config.coordinates, cx.lang));
        }
        cx.sound(Cue::Place);
        let challenge = Challenge { position, aim: self.lesson.aim() };
        (self.stage, self.advice) =
            (Stage::Judging(Job::start(Task::Judge(challenge, mv), cx)), None);
    }

    fn take_back(&mut self) {
        self.game.back();
        self.stage = Stage::Trying;
    }

    pub fn receive(&mut self, id: u64, answer: &Answer, cx: &mut Context) {
        if let Some(point) = self.advice.as_mut().and_then(|advice| advice.receive(id, answer)) {
            self.cursor.point = point;
        }
        match (&self.stage, answer) {
            (Stage::Judging(job), Answer::Ruling(ruling)) if job.id == id => {
                self.take_ruling(ruling.clone(), cx);
            }
            (Stage::Thinking(job), Answer::Hint(best)) if job.id == id => {
                self.go_on(Some(best.mv), cx);
            }
            _ => {}
        }
    }

    fn take_ruling(&mut self, ruling: Ruling, cx: &mut Context) {
        if ruling.mark == Mark::Right {
            let defence = ruling.sequel.first().copied();
            self.praise = Some(ruling);
            return self.go_on(defence, cx);
        }
        if ruling.mark == Mark::Wrong {
            self.count(false, cx);
            cx.sound(Cue::Refused);
        }
        self.stage = Stage::Refused(ruling);
    }

    /// Gives the turn to whoever has it. `defence` is the computer's move, if that is known.
    fn go_on(&mut self, defence: Option<Move>, cx: &mut Context) {
        let position = self.game.position();
        self.stage = match defence.filter(|&mv| position.check(mv).is_ok()) {
            _ if position.outcome().is_some() || !self.lesson.is_played_out() => {
                self.count(true, cx);
                cx.sound(Cue::Win);
                Stage::Solved
            }
            _ if position.turn() == self.solver() => Stage::Trying,
            Some(mv) => Stage::Defending(mv, cx.now + DEFENCE_PACE),
            None => Stage::Thinking(Job::start(Task::Hint(position.clone()), cx)),
        };
    }

    /// Runs after every event.
    pub fn settle(&mut self, cx: &mut Context) {
        if let Stage::Defending(mv, due) = self.stage
            && due <= cx.now
        {
            if self.game.explore(mv).is_ok() {
                cx.sound(Cue::Place);
                self.cursor.follow(mv, cx);
            }
            self.go_on(None, cx);
        }
        self.cursor.settle(cx);
    }

    /// Only the first thing that happens counts: a slip, a hint, or the solution.
    fn count(&mut self, solved: bool, cx: &mut Context) {
        if !std::mem::replace(&mut self.counted, true) {
            self.lesson.count(solved, cx);
        }
    }
}
