//! The command line of `train-reversi`, which makes the 8x8 weights.

use std::fs;
use std::path::PathBuf;

use clap::Parser;
use color_eyre::eyre::{Result, WrapErr};

use crate::engine::reversi::train::train;

#[derive(Parser)]
struct Cli {
    /// The file to write, again at each checkpoint
    out: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this many games [default: the whole schedule]
    #[arg(long)]
    games: Option<usize>,
}

/// Runs `train-reversi` with the process's arguments.
pub fn run() -> Result<()> {
    let Cli { out, seed, games } = Cli::parse();
    let trained = train(seed, games.unwrap_or(usize::MAX), &mut |checkpoint| {
        let (games, depth, error) = (checkpoint.games, checkpoint.depth, checkpoint.error);
        eprintln!("{games} games, now at depth {depth}: error {error:.3} discs");
        fs::write(&out, checkpoint.weights)
    });
    trained.wrap_err_with(|| format!("cannot write {}", out.display()))
}
