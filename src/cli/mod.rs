//! The command line: arguments and subcommands, one file each.

mod context;
mod position;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use color_eyre::Result;

use crate::text::Lang;
use context::Context;

/// Tic-tac-toe, Gomoku, Renju and Reversi in the terminal. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "qipan", version)]
struct Cli {
    /// Read this config file in place of your own
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The language of messages
    #[arg(long, global = true, value_name = "en|zh", value_parser = language)]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {}

fn language(text: &str) -> Result<Lang, &'static str> {
    Lang::parse(text).ok_or("use en or zh")
}

/// Runs `qipan` with the process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let context = Context { lang: cli.lang.unwrap_or_else(Lang::of_locale) };
    dispatch(cli.command, &context).unwrap_or_else(|error| {
        eprintln!("qipan: {error}");
        ExitCode::FAILURE
    })
}

fn dispatch(command: Option<Command>, _context: &Context) -> Result<ExitCode> {
    match command {
        None => Ok(ExitCode::SUCCESS),
    }
}
