//! Dangers to the side to move that a beginner should see. They take no search.

use super::facts::in_variant;
use super::{Attack, Marks, Stones, discs, rows};
use crate::rules::{Point, Position, Rules, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    /// What the opponent would play if left alone.
    Attack(Attack),
    /// What the opponent has on the board already, and no block can stop.
    Unstoppable(Attack),
    /// The opponent can reach this corner.
    Corner(Point),
    /// The marked moves would open a corner to the opponent.
    RiskyMoves,
}

impl Danger {
    /// Its word in JSON.
    pub fn kind(self) -> &'static str {
        match self {
            Danger::Attack(Attack::Line) => "faces-four",
            Danger::Attack(Attack::OpenFour) => "faces-open-three",
            Danger::Attack(Attack::Trap) => "faces-foul-trap-threat",
            Danger::Attack(_) => "faces-fork-threat",
            Danger::Unstoppable(Attack::OpenFour) => "faces-open-four",
            Danger::Unstoppable(Attack::Trap) => "faces-foul-trap",
            Danger::Unstoppable(_) => "faces-fork",
            Danger::Corner(_) => "corner-in-reach",
            Danger::RiskyMoves => "moves-give-corner",
        }
    }

    /// The entry of the glossary that explains it.
    pub fn term(self, variant: Variant) -> &'static str {
        match self {
            Danger::Attack(attack) => in_variant(attack.term(true), variant),
            Danger::Unstoppable(attack) => in_variant(attack.term(false), variant),
            Danger::Corner(_) | Danger::RiskyMoves => "corner",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    pub danger: Danger,
    pub marks: Marks,
}

impl Warning {
    /// The most pressing danger.
    pub fn of(position: &Position) -> Option<Warning> {
        if position.outcome().is_some() {
            return None;
        }
        let (danger, marks) = match position.variant().rules() {
            Rules::Line { length, .. } => {
                rows::danger(&Stones::of(position, length), position.turn())
            }
            Rules::Reversi => discs::danger(position),
        }?;
        Some(Warning { danger, marks })
    }
}
