//! Opening rules: who places the first stones and where, and who may then change colours.

mod rule;
mod situation;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod token;
mod twins;

pub(crate) use rule::{Area, OpeningRule};
pub(crate) use situation::{Breach, Situation};
pub(crate) use state::{OpeningState, OpeningTask};
pub(crate) use step::{Choice, Step};
pub(crate) use token::Token;
pub(crate) use twins::Twins;
