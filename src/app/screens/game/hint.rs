//! A hint in two steps: first the idea, then the move.

use super::note::Note;
use crate::app::shared::{Context, Job};
use crate::coach::{Advice, Answer, Task};
use crate::config::{Action, Role};
use crate::rules::{Move, Point, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Idea,
    Move,
}

pub(crate) struct Hint {
    position: Position,
    /// The search, until its answer is in.
    job: Option<Job>,
    advice: Option<Advice>,
    step: Step,
}

impl Hint {
    /// The move is one of `among`, if any are given.
    pub fn ask(position: &Position, among: &[Move], cx: &mut Context) -> Hint {
        let job = Some(Job::start(Task::Hint(position.clone(), among.to_vec()), cx));
        Hint { position: position.clone(), job, advice: None, step: Step::Idea }
    }

    /// A hint that needs no search.
    pub fn knowing(position: &Position, advice: Advice) -> Hint {
        Hint { position: position.clone(), job: None, advice: Some(advice), step: Step::Idea }
    }

    pub fn is_about(&self, position: &Position) -> bool {
        self.position == *position
    }

    /// Goes on from the idea to the move, and gives its point if that is known yet.
    pub fn reveal(&mut self) -> Option<Point> {
        self.step = Step::Move;
        self.revealed()
    }

    /// Takes the answer if it is the awaited one, and gives its point if that was asked for.
    pub fn receive(&mut self, id: u64, answer: &Answer) -> Option<Point> {
        let Answer::Hint(advice) = answer else { return None };
        self.job.take_if(|job| job.id == id)?;
        self.advice = Some(advice.clone());
        self.revealed()
    }

    fn revealed(&self) -> Option<Point> {
        self.advice.as_ref().filter(|_| self.step == Step::Move)?.reason.mv.point()
    }

    pub fn note(&self, cx: &Context) -> Note {
        let (variant, title) = (self.position.variant(), cx.lang.act_hint());
        let Some(advice @ Advice { warning, reason, .. }) = &self.advice else {
            return Note::new(title, cx.lang.coach_thinking(), Role::Accent);
        };
        let narrator = cx.narrator(variant);
        if self.step == Step::Move {
            let note = Note::new(title, narrator.answer(advice), Role::Accent);
            let note = Note { pointed: reason.mv.point().into_iter().collect(), ..note };
            return note.marking(&reason.marks, &self.position).explaining(reason, variant);
        }
        let again = cx.lang.hint_again(cx.config.keys.label(Action::Hint));
        let text = format!("{}\n{again}", narrator.idea(advice));
        let note = Note::new(title, text, Role::Accent).explaining(reason, variant);
        let term = warning.as_ref().map(|warning| warning.danger.term(variant)).or(note.term);
        Note { pointed: advice.clues(), term, ..note }
    }
}
