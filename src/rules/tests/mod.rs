//! The rules, told as stories and checked against known counts and naive versions.

mod lines;
mod properties;
mod renju;
mod reversi;
