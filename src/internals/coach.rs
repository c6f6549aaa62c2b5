//! The command line of `coach-tools`, which makes the puzzles and fits the winning chances.

use clap::{Parser, Subcommand};
use indicatif::ProgressBar;
use rand::SeedableRng;

use crate::coach::tools::{fit_chances, generate_puzzles};
use crate::engine::{Engine, Resources, Rng};
use crate::rules::GameKind;

#[derive(Parser)]
struct Cli {
    /// tictactoe, gomoku, renju or reversi
    #[arg(value_parser = |text: &str| GameKind::parse(text).ok_or("not a game"))]
    game: GameKind,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Print a set of puzzles, for assets/puzzles
    Puzzles,
    /// Print the curve that fits so many games, for src/coach/chances.rs
    Chances { games: usize },
}

/// Runs `coach-tools` with the process's arguments.
pub fn run() {
    let Cli { game, seed, job } = Cli::parse();
    let (mut engine, mut rng) = (Engine::new(Resources::ONE_THREAD), Rng::seed_from_u64(seed));
    let bar = ProgressBar::no_length();
    let mut progress = |done: usize, total: usize| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let text = match job {
        Job::Puzzles => {
            let puzzles = generate_puzzles(&mut engine, game, &mut rng, &mut progress);
            puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
        }
        Job::Chances { games } => fit_chances(&mut engine, game, games, &mut rng, &mut progress),
    };
    bar.finish_and_clear();
    print!("{text}");
}
