//! The door to the k-in-a-row engine's trainer.

use clap::Parser;

use crate::engine::LineTraining;

/// Trains as the command line asks.
pub fn train() -> color_eyre::Result<()> {
    LineTraining::parse().run()
}
