//! Where an exercise comes from, and which one follows it.

use crate::app::screens::game::hint::Hint;
use crate::app::shared::{Context, Tone};
use crate::coach::{Advice, Aim, Deck, Entry, Lesson, LessonStep, Mistake, Puzzle};
use crate::rules::Position;

pub(crate) enum Assignment {
    /// Without a deck it is the daily one, which no other follows.
    Puzzle(Option<Deck>, Puzzle),
    /// The mistake of this index among a game's.
    Retry(Vec<Mistake>, usize),
    /// The step of this index, and whether one before it was skipped.
    Lesson { lesson: &'static Lesson, index: usize, has_skipped: bool },
}

impl Assignment {
    pub fn lesson(lesson: &'static Lesson) -> Assignment {
        Assignment::Lesson { lesson, index: 0, has_skipped: false }
    }

    pub(super) fn position(&self) -> &Position {
        match self {
            Assignment::Puzzle(_, puzzle) => &puzzle.position,
            Assignment::Retry(mistakes, index) => &mistakes[*index].position,
            Assignment::Lesson { lesson, index, .. } => &lesson.steps[*index].position,
        }
    }

    pub(super) fn step(&self) -> Option<&'static LessonStep> {
        if let Assignment::Lesson { lesson, index, .. } = self {
            lesson.steps.get(*index)
        } else {
            None
        }
    }

    /// `None` where there is only something to read.
    pub(super) fn aim(&self) -> Option<Aim> {
        match self {
            Assignment::Puzzle(_, puzzle) => Some(Aim::Result(puzzle.goal)),
            Assignment::Retry(mistakes, index) => {
                let Mistake { played, assessment, .. } = mistakes[*index].clone();
                Some(Aim::Improve { played, assessment })
            }
            Assignment::Lesson { .. } => self.step()?.aim(),
        }
    }

    /// Whether the computer defends to the end of the game. A retry is one move.
    pub(super) fn is_played_out(&self) -> bool {
        matches!(self, Assignment::Puzzle(..)) || self.step().is_some_and(LessonStep::is_played_out)
    }

    pub(super) fn hint(&self, position: &Position, cx: &mut Context) -> Hint {
        let Assignment::Retry(mistakes, index) = self else {
            let among = self.step().map(|step| step.hinted(position));
            return Hint::ask(position, &among.unwrap_or_default(), cx);
        };
        let assessment = &mistakes[*index].assessment;
        Hint::knowing(position, Advice::new(position, assessment.best, assessment.best_score))
    }

    pub(super) fn count(&self, solved: bool, cx: &mut Context) {
        if let Assignment::Puzzle(_, puzzle) = self {
            cx.record(Entry::Tried { puzzle: puzzle.id, solved, at: Context::moment() });
        }
    }

    /// A lesson is learnt once its last step is done, if none was skipped.
    pub(super) fn finish(&self, cx: &mut Context) {
        if let &Assignment::Lesson { lesson, index, has_skipped: false } = self
            && index + 1 == lesson.steps.len()
        {
            cx.record(Entry::Learnt { lesson: lesson.key(), at: Context::moment() });
        }
    }

    pub(super) fn next(&self, is_done: bool, cx: &mut Context) -> Option<Assignment> {
        match self {
            &Assignment::Lesson { lesson, index, has_skipped }
                if index + 1 < lesson.steps.len() =>
            {
                Some(Assignment::Lesson {
                    lesson,
                    index: index + 1,
                    has_skipped: has_skipped || !is_done,
                })
            }
            Assignment::Lesson { .. } | Assignment::Puzzle(None, _) => None,
            Assignment::Retry(mistakes, index) => {
                (index + 1 < mistakes.len()).then(|| Assignment::Retry(mistakes.clone(), index + 1))
            }
            Assignment::Puzzle(Some(deck), last) => {
                let progress = &cx.progress;
                let next =
                    progress.next_puzzle(last.kind(), *deck, Some(last.id), Context::moment());
                let next = next.filter(|next| next.id != last.id)?.clone();
                if !progress.is_waiting(&next, Context::moment()) {
                    cx.say(Tone::Good, cx.lang.deck_is_done());
                }
                Some(Assignment::Puzzle(Some(*deck), next))
            }
        }
    }
}
