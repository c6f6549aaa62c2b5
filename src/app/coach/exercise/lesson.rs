//! Where an exercise comes from, and which one follows it.

use crate::app::coach::Advice;
use crate::app::{Context, Tone};
use crate::coach::{Aim, Deck, Entry, Puzzle, Reason};
use crate::game::Assessment;
use crate::rules::{Move, Position};

/// A move of a reviewed game that could have been better.
#[derive(Clone)]
pub(crate) struct Mistake {
    pub position: Position,
    pub played: Move,
    pub assessment: Assessment,
}

#[derive(Clone)]
pub(crate) enum Lesson {
    Puzzle(Deck, Puzzle),
    /// This mistake, which has so many before it and these after it.
    Retry {
        mistake: Mistake,
        before: usize,
        after: Vec<Mistake>,
    },
}

impl Lesson {
    pub fn retry(mistakes: Vec<Mistake>) -> Option<Lesson> {
        Self::retry_after(0, &mistakes)
    }

    fn retry_after(before: usize, mistakes: &[Mistake]) -> Option<Lesson> {
        let (mistake, after) = mistakes.split_first()?;
        Some(Lesson::Retry { mistake: mistake.clone(), before, after: after.to_vec() })
    }

    pub(super) fn position(&self) -> &Position {
        match self {
            Lesson::Puzzle(_, puzzle) => &puzzle.position,
            Lesson::Retry { mistake, .. } => &mistake.position,
        }
    }

    pub(super) fn aim(&self) -> Aim {
        match self {
            Lesson::Puzzle(_, puzzle) => Aim::Result(puzzle.goal),
            Lesson::Retry { mistake, .. } => {
                Aim::Improve { played: mistake.played, assessment: mistake.assessment }
            }
        }
    }

    /// Whether the computer defends to the end of the game. A retry is one move.
    pub(super) fn is_played_out(&self) -> bool {
        matches!(self, Lesson::Puzzle(..))
    }

    pub(super) fn advice(&self, position: &Position, cx: &mut Context) -> Advice {
        match self {
            Lesson::Puzzle(..) => Advice::ask(position, cx),
            Lesson::Retry { mistake: Mistake { assessment, .. }, .. } => {
                let reason = Reason::merit(position, assessment.best, assessment.best_score);
                Advice::knowing(position, reason)
            }
        }
    }

    pub(super) fn count(&self, solved: bool, cx: &mut Context) {
        if let Lesson::Puzzle(_, puzzle) = self {
            cx.record(Entry::Tried { puzzle: puzzle.id, solved, at: Context::moment() });
        }
    }

    pub(super) fn next(&self, cx: &mut Context) -> Option<Lesson> {
        match self {
            Lesson::Retry { before, after, .. } => Self::retry_after(before + 1, after),
            Lesson::Puzzle(deck, last) => {
                let progress = &cx.progress;
                let next =
                    progress.next_puzzle(last.kind(), *deck, Some(last.id), Context::moment());
                let next = next.filter(|next| next.id != last.id)?.clone();
                if !progress.is_waiting(&next, Context::moment()) {
                    cx.say(Tone::Good, cx.lang.deck_is_done());
                }
                Some(Lesson::Puzzle(*deck, next))
            }
        }
    }
}
