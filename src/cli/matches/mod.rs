//! `qipan match`: plays two engines against each other, and reports which is stronger.

mod files;
mod summary;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::{Args, value_parser};
use color_eyre::eyre::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::position::PositionArgs;
use super::{Context, fresh_seed, values};
use crate::engine::{Limits, Resources, Stop};
use crate::game::{Game, Seat};
use crate::protocol::{Contestant, Halt, Match, Played, RandomOpenings};
use crate::rules::{GameKind, Pair, Side};
use crate::text::{Describe, clean};
use files::Archive;
use summary::Summary;

#[derive(Args)]
pub(super) struct MatchArgs {
    /// tictactoe, gomoku, renju or reversi
    #[arg(value_parser = values::game)]
    game: GameKind,
    /// The player whose results are counted: computer, computer:LEVEL or engine:NAME
    #[arg(value_name = "WHO", value_parser = machine)]
    player: Seat,
    /// Its opponent
    #[arg(value_name = "WHO", value_parser = machine)]
    opponent: Seat,
    /// How many games; each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The time for a move of level 10 or an engine [default: 2]
    #[arg(long, value_name = "SECONDS", group = "limit", value_parser = values::seconds)]
    time: Option<Duration>,
    /// In place of a time, the nodes for a move
    #[arg(long, value_name = "N", group = "limit", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// In place of a time, the depth of each search
    #[arg(long, value_name = "N", group = "limit", value_parser = value_parser!(u8).range(1..))]
    depth: Option<u8>,
    /// Openings to play in order, one a line or as records [default: random ones]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "moves", "start"])]
    openings: Option<PathBuf>,
    /// How many threads level 10 searches with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::threads)]
    threads: usize,
    /// Makes the openings and the lower levels' choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add each game to this SGF file as it ends
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionArgs,
}

fn machine(text: &str) -> Result<Seat, &'static str> {
    let seat = Seat::parse(text).filter(|seat| !seat.is_human());
    seat.ok_or("use computer, computer:1 to computer:10, or engine:NAME")
}

pub(super) fn run(args: &MatchArgs, context: &Context) -> Result<ExitCode> {
    // Small enough to type again, and for any JSON reader to keep exact.
    let seed = args.seed.unwrap_or_else(|| fresh_seed() % 1_000_000_000);
    let start = args.position.game(args.game, context, seed)?;
    let contestants = Pair([
        args.contestant(&args.player, &start, context, seed.wrapping_add(1))?,
        args.contestant(&args.opponent, &start, context, seed.wrapping_add(2))?,
    ]);
    let openings = args.openings(start, context, seed)?;
    let mut archive = args.out.as_deref().map(|file| Archive::open(file, context)).transpose()?;
    let (time, nodes, depth) = (args.time, args.nodes, args.depth);
    let mut contest =
        Match::new(contestants, Limits { time, nodes, depth, stop: stop_on_signal()? });

    let played = play(&mut contest, args.games, openings, archive.as_mut(), context);
    if played.is_ok() || contest.games() > 0 {
        let summary = Summary::of(&contest, args, seed);
        let text = if args.json {
            serde_json::to_string(&summary)?
        } else {
            summary.in_words(context.lang)
        };
        writeln!(io::stdout(), "{text}")?;
    }
    played.map(|()| ExitCode::SUCCESS)
}

impl MatchArgs {
    fn contestant(
        &self,
        seat: &Seat,
        start: &Game,
        context: &Context,
        seed: u64,
    ) -> Result<Contestant> {
        context.check_player(seat, start.variant())?;
        let resources = Resources { threads: self.threads, ..context.config.resources() };
        match seat {
            Seat::Computer(level) => Ok(Contestant::computer(*level, resources, seed)),
            Seat::Engine(name) if let Some(spec) = context.config.engines.get(name) => {
                Ok(Contestant::external(name, spec.clone()))
            }
            _ => bail!(context.lang.unknown_engine(clean(seat.to_string()))),
        }
    }

    /// Endless openings: the file's, the position that was spelt out, or random ones.
    fn openings(
        &self,
        start: Game,
        context: &Context,
        seed: u64,
    ) -> Result<Box<dyn Iterator<Item = Game>>> {
        if let Some(file) = &self.openings {
            return Ok(Box::new(
                files::openings(file, start.variant(), context)?.into_iter().cycle(),
            ));
        }
        if start.result_here().is_some() {
            bail!(context.lang.game_is_over());
        }
        if self.position.board.is_some() || self.position.moves.is_some() {
            return Ok(Box::new(std::iter::repeat(start)));
        }
        Ok(Box::new(RandomOpenings::new(start.start().clone(), seed)))
    }
}

fn play(
    contest: &mut Match,
    games: u32,
    openings: impl Iterator<Item = Game>,
    mut archive: Option<&mut Archive>,
    context: &Context,
) -> Result<()> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {msg}  {eta}")?;
    // It wipes itself off the screen when it is dropped.
    let bar = ProgressBar::new(games.into()).with_style(style);
    bar.tick();
    let pairs = openings.flat_map(|opening| [opening.clone(), opening]);
    for (number, opening) in (1..=games).zip(pairs) {
        let Played { mut game, forfeit } = match contest.play(&opening) {
            Ok(played) => played,
            Err(Halt::Stopped) => break,
            Err(Halt::Unfit(seat, error)) => {
                bail!(
                    context.lang.match_unfit(clean(seat.to_string()), error.describe(context.lang))
                )
            }
        };
        if let Some((side, error)) = forfeit {
            let (name, why) = (name_of(&game, side), error.describe(context.lang));
            let line = context.lang.match_forfeit(number, name, &why);
            let _ = bar.suspend(|| writeln!(io::stderr(), "{line}"));
            game.notes_mut(game.cursor()).comment = why;
        }
        if let Some(archive) = &mut archive {
            archive.add(&game, context)?;
        }
        let tally = contest.tally;
        bar.set_message(format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses));
        bar.inc(1);
    }
    Ok(())
}

fn name_of(game: &Game, side: Side) -> String {
    clean(game.players[side].seat.to_string())
}

/// A flag that Ctrl-C raises. A second Ctrl-C ends the program on the spot.
fn stop_on_signal() -> io::Result<Stop> {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&flag))?;
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag.into())
}
