//! The command line of `coach-tools`, which makes the puzzles and the openings' lines, proofreads
//! lessons, fits the winning chances, and measures the reviews, the opening rules and
//! the levels' errors.

mod accuracy;
mod chances;
mod errors;
mod lessons;
mod opening_lines;
mod openings;
mod puzzles;
mod reasons;
mod self_play;
mod timing;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use rand::SeedableRng;

use crate::coach::CoachEngine;
use crate::engine::{BookUse, Engine, Resources, Rng};
use crate::game::level::Level;
use crate::rules::GameKind;

#[derive(Parser)]
struct CoachToolsCli {
    /// tictactoe, gomoku, renju or reversi
    #[arg(value_parser = parse_game)]
    game: GameKind,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    tool: Tool,
}

#[derive(Subcommand)]
enum Tool {
    /// Print so many new puzzles, to add to assets/puzzles
    Puzzles { count: usize },
    /// Print the built-in puzzles with their ratings worked out afresh
    Regrade,
    /// Print the faults of a file of puzzles
    Verify { file: PathBuf },
    /// Print the named openings' scores and main lines, for assets/openings
    Lines,
    /// Print the faults of a file of lessons
    Lessons {
        file: PathBuf,
        /// Only the lessons with these ids
        ids: Vec<String>,
        /// Print each step's board, its best moves and how each try is judged too
        #[arg(long)]
        show: bool,
    },
    /// Print the curve that fits so many games, for src/coach/games.rs
    Chances { games: usize },
    /// Print the reason for each slip in a file of games, and how often each kind is filler
    Reasons {
        /// One game a line
        file: PathBuf,
        /// Print only every Nth slip, with the board and the scores that a reader needs to judge it
        #[arg(long, value_name = "N")]
        sample: Option<NonZeroUsize>,
    },
    /// Print the accuracy of each level, over so many games
    Accuracy { games: usize },
    /// Print how long the reviews of so many games of a level take
    Timing {
        #[arg(value_parser = parse_level)]
        level: Level,
        games: usize,
    },
    /// Print how a level does under each opening rule, in two matches of so many games
    Openings {
        #[arg(value_parser = parse_level)]
        level: Level,
        games: u32,
    },
    /// Print the errors of people and of each level, in one position from each game of a file
    Errors {
        /// One game a line: its moves, after the two players' ratings if they are known
        file: PathBuf,
        games: usize,
    },
}

fn parse_game(text: &str) -> Result<GameKind, &'static str> {
    GameKind::parse(text).ok_or("not a game")
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("not a level")
}

/// Runs `coach-tools` with the process's arguments.
pub fn run() {
    let CoachToolsCli { game, seed, tool } = CoachToolsCli::parse();
    let mut engine = CoachEngine::default();
    engine.searcher = Engine::new(Resources::ONE_THREAD).with_book(BookUse::Off);
    let mut rng = Rng::seed_from_u64(seed);

    match tool {
        Tool::Puzzles { count } => puzzles::print_puzzles(&mut engine, game, count, &mut rng),
        Tool::Regrade => puzzles::print_regraded(&mut engine, game, &mut rng),
        Tool::Verify { file } => puzzles::print_faults(&mut engine, game, &file),
        Tool::Lines => opening_lines::print_lines(&mut engine, game),
        Tool::Lessons { file, ids, show } => lessons::print_report(game, &file, &ids, show),
        Tool::Chances { games } => chances::print_fit(&mut engine, game, games, &mut rng),
        Tool::Reasons { file, sample } => {
            reasons::print_reasons(game, &file, sample.map(usize::from))
        }
        Tool::Accuracy { games } => {
            accuracy::print_by_level(&mut engine.searcher, game, games, &mut rng)
        }
        Tool::Timing { level, games } => {
            if let Err(why) =
                timing::print_times(&mut engine.searcher, game, level, games, &mut rng)
            {
                println!("{why}");
            }
        }
        Tool::Openings { level, games } => openings::print_results(game, level, games, seed),
        Tool::Errors { file, games } => errors::print_table(game, &file, games, &mut rng),
    }
}
