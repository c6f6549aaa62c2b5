//! Opening rules: tables of who places the first stones, and who chooses a colour.

use crate::engine::Swap2Reply;
use crate::rules::{Move, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningRule {
    /// One player offers three stones, and the other picks a colour or adds two.
    Swap2,
}

/// An answer to what an opening rule asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Settles the colours, which ends the opening.
    Take(Side),
    AddTwo,
}

impl Choice {
    /// Its word in saved games and between friends.
    pub const fn id(self) -> &'static str {
        match self {
            Choice::Take(Side::First) => "black",
            Choice::Take(Side::Second) => "white",
            Choice::AddTwo => "add-two",
        }
    }

    pub fn parse(text: &str) -> Option<Choice> {
        let mut choices = Side::BOTH.map(Choice::Take).into_iter().chain([Choice::AddTwo]);
        choices.find(|&choice| choice.id().eq_ignore_ascii_case(text.trim()))
    }
}

/// What leads from one node of a game's tree to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Move(Move),
    Choice(Choice),
}

/// What an opening rule asks of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningTask {
    /// Stones of both colours in turn, until so many are down.
    Place(usize),
    Choose(&'static [Choice]),
}

/// A task, and the colour that its player holds at the time.
type Stage = (Side, OpeningTask);

const TAKE_BLACK: Choice = Choice::Take(Side::First);
const TAKE_WHITE: Choice = Choice::Take(Side::Second);

const SWAP2: &[Stage] = &[
    (Side::First, OpeningTask::Place(Swap2Reply::OFFER_STONES)),
    (Side::Second, OpeningTask::Choose(&[TAKE_BLACK, TAKE_WHITE, Choice::AddTwo])),
    (Side::Second, OpeningTask::Place(Swap2Reply::COUNTER_OFFER_STONES)),
    (Side::First, OpeningTask::Choose(&[TAKE_BLACK, TAKE_WHITE])),
];

impl OpeningRule {
    pub const ALL: [OpeningRule; 1] = [OpeningRule::Swap2];

    /// The rule's word in flags, the config and saved games.
    pub const fn id(self) -> &'static str {
        match self {
            OpeningRule::Swap2 => "swap2",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            OpeningRule::Swap2 => "Swap2",
        }
    }

    /// How the opening stands after these steps.
    pub(super) fn after(self, steps: impl Iterator<Item = Step>) -> OpeningState {
        let stages = match self {
            OpeningRule::Swap2 => SWAP2,
        };
        steps.fold(OpeningState { stages, ..OpeningState::default() }, OpeningState::after)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct OpeningState {
    /// Those that are still to come.
    stages: &'static [Stage],
    stones: usize,
    /// Whether the player who began with Black now holds White.
    pub swapped: bool,
}

impl OpeningState {
    pub fn stage(self) -> Option<Stage> {
        self.stages.first().copied()
    }

    fn after(mut self, step: Step) -> OpeningState {
        let Some((&(player, task), later)) = self.stages.split_first() else { return self };
        match (task, step) {
            (OpeningTask::Place(until), _) => {
                self.stones += 1;
                if self.stones == until {
                    self.stages = later;
                }
            }
            (_, Step::Choice(Choice::Take(colour))) => {
                self.swapped ^= colour != player;
                self.stages = &[];
            }
            (_, Step::Choice(Choice::AddTwo)) => self.stages = later,
            // A stone where a swap was possible means no swap.
            (_, Step::Move(_)) => self.stages = &[],
        }
        self
    }
}
