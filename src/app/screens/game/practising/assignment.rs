//! Where an exercise comes from, and which one follows it.

use crate::app::screens::game::hint::Hint;
use crate::app::shared::{Context, Tone};
use crate::coach::{Aim, Deck, Entry, Mistake, Puzzle, Reason};
use crate::rules::Position;

pub(crate) enum Assignment {
    Puzzle(Deck, Puzzle),
    /// The mistake of this index among a game's.
    Retry(Vec<Mistake>, usize),
}

impl Assignment {
    pub(super) fn position(&self) -> &Position {
        match self {
            Assignment::Puzzle(_, puzzle) => &puzzle.position,
            Assignment::Retry(mistakes, index) => &mistakes[*index].position,
        }
    }

    pub(super) fn aim(&self) -> Aim {
        match self {
            Assignment::Puzzle(_, puzzle) => Aim::Result(puzzle.goal),
            Assignment::Retry(mistakes, index) => {
                let Mistake { played, assessment, .. } = mistakes[*index];
                Aim::Improve { played, assessment }
            }
        }
    }

    /// Whether the computer defends to the end of the game. A retry is one move.
    pub(super) fn is_played_out(&self) -> bool {
        matches!(self, Assignment::Puzzle(..))
    }

    pub(super) fn hint(&self, position: &Position, cx: &mut Context) -> Hint {
        match self {
            Assignment::Puzzle(..) => Hint::ask(position, cx),
            Assignment::Retry(mistakes, index) => {
                let assessment = mistakes[*index].assessment;
                let reason = Reason::merit(position, assessment.best, assessment.best_score);
                Hint::knowing(position, reason)
            }
        }
    }

    pub(super) fn count(&self, solved: bool, cx: &mut Context) {
        if let Assignment::Puzzle(_, puzzle) = self {
            cx.record(Entry::Tried { puzzle: puzzle.id, solved, at: Context::moment() });
        }
    }

    pub(super) fn next(&self, cx: &mut Context) -> Option<Assignment> {
        match self {
            Assignment::Retry(mistakes, index) => {
                (index + 1 < mistakes.len()).then(|| Assignment::Retry(mistakes.clone(), index + 1))
            }
            Assignment::Puzzle(deck, last) => {
                let progress = &cx.progress;
                let next =
                    progress.next_puzzle(last.kind(), *deck, Some(last.id), Context::moment());
                let next = next.filter(|next| next.id != last.id)?.clone();
                if !progress.is_waiting(&next, Context::moment()) {
                    cx.say(Tone::Good, cx.lang.deck_is_done());
                }
                Some(Assignment::Puzzle(*deck, next))
            }
        }
    }
}
