//! A hint in two steps: first the idea, then the move.

use super::note::Note;
use crate::app::shared::{Context, Job};
use crate::coach::{Answer, Reason, Task};
use crate::config::{Action, Role};
use crate::rules::{Point, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Idea,
    Move,
}

pub(crate) struct Hint {
    position: Position,
    /// The search, until its answer is in.
    job: Option<Job>,
    reason: Option<Reason>,
    step: Step,
}

impl Hint {
    pub fn ask(position: &Position, cx: &mut Context) -> Hint {
        let job = Some(Job::start(Task::Hint(position.clone()), cx));
        Hint { position: position.clone(), job, reason: None, step: Step::Idea }
    }

    /// A hint that needs no search.
    pub fn knowing(position: &Position, reason: Reason) -> Hint {
        Hint { position: position.clone(), job: None, reason: Some(reason), step: Step::Idea }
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
        let Answer::Hint(reason) = answer else { return None };
        self.job.take_if(|job| job.id == id)?;
        self.reason = Some(reason.clone());
        self.revealed()
    }

    fn revealed(&self) -> Option<Point> {
        self.reason.as_ref().filter(|_| self.step == Step::Move)?.mv.point()
    }

    pub fn note(&self, cx: &Context) -> Note {
        let (narrator, title) = (cx.narrator(self.position.variant()), cx.lang.act_hint());
        let again = cx.lang.hint_again(cx.config.keys.label(Action::Hint));
        match (&self.reason, self.step) {
            (None, _) => Note::new(title, cx.lang.coach_thinking(), Role::Accent),
            (Some(reason), Step::Idea) => Note {
                pointed: reason.marks.pieces.clone(),
                ..Note::new(title, format!("{}\n{again}", narrator.idea(reason)), Role::Accent)
            },
            (Some(reason), Step::Move) => Note {
                pointed: reason.mv.point().into_iter().collect(),
                ..Note::new(title, narrator.reason(reason), Role::Accent)
            }
            .marking(&reason.marks, &self.position),
        }
    }
}
