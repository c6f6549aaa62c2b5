//! The door to the Reversi engine's trainer.

use clap::Parser;

use crate::engine::reversi::train::Training;

/// Trains as the command line asks.
pub fn run() -> color_eyre::Result<()> {
    Training::parse().run()
}
