//! Settings, keys and themes: the built-in defaults, with the user's file laid over them.
//!
//! Each key is a field of a struct that serde fills: [`Config`] for the top of the file, and
//! `GameConfig` for a game's table.

mod coordinates;
mod diagram;
mod document;
mod edit;
mod engines;
mod file;
mod games;
mod keep;
mod keys;
mod network;
mod problem;
mod settings;
mod symbol;
#[cfg(test)]
mod tests;
mod theme;
mod values;

pub(crate) use coordinates::Coordinates;
pub(crate) use edit::Edit;
pub(crate) use file::{ConfigFile, load_themes};
pub(crate) use keys::{Action, Key, Keymap};
pub(crate) use settings::{AmbiguousWidth, Config, DEFAULT, Graphics};
pub(crate) use symbol::Symbol;
pub(crate) use theme::{Depth, Role, Theme, Themes, rgb_of};
