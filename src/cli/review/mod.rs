//! `qipan review`: prints a grade and a reason for each move of a game, and each side's accuracy.

mod json;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use color_eyre::eyre::{Result, bail, eyre};
use indicatif::{ProgressBar, ProgressStyle};

use super::context::Context;
use super::input::InputArgs;
use super::values;
use crate::coach::{Audience, CoachEngine, Review};
use crate::config::Coordinates;
use crate::game::Game;
use crate::record;
use crate::system::disk::{self, Overwrite};
use json::ReviewJson;

#[derive(Args)]
pub(super) struct ReviewArgs {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// Choose the coach's words [default: by your rating]
    #[arg(long = "for", value_name = "beginner|club", value_parser = values::audience)]
    audience: Option<Audience>,

    /// Also write the reviewed games to this new SGF file, with comments, signs and better lines
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
}

pub(super) fn run(args: &ReviewArgs, context: &Context) -> Result<ExitCode> {
    let lang = context.lang;
    // A review takes a while, so an output file that is in the way is reported first.
    if let Some(path) = &args.out
        && path.symlink_metadata().is_ok()
    {
        bail!(lang.in_file(path, &io::Error::from(ErrorKind::AlreadyExists)));
    }

    let mut annotated_sgf = String::new();
    let mut separator = "";
    let status = args.input.for_each_game(context, |game| {
        let review = review_with_progress_bar(&game, &context.coach_engine())?;
        let narrator = Coordinates::Letters
            .narrator(game.variant(), lang)
            .speaking_to(context.audience(args.audience, game.variant().kind()));
        if args.out.is_some() {
            annotated_sgf += &record::to_sgf(&narrator.annotated(&game, &review));
        }

        // The file that is written is for any reader, and what is printed is for the player.
        let narrator = narrator.addressing_the_player(&game);
        if args.json {
            let json = serde_json::to_string(&ReviewJson::of(&game, &review, &narrator))?;
            writeln!(io::stdout(), "{json}")?;
        } else {
            writeln!(
                io::stdout(),
                "{separator}{}",
                narrator.review(&game, &review)
            )?;
            separator = "\n";
        }
        Ok(())
    })?;

    if let Some(path) = &args.out {
        disk::write_file(path, annotated_sgf.as_bytes(), Overwrite::Refuse)
            .map_err(|error| eyre!(lang.in_file(path, &error)))?;
    }
    Ok(status)
}

fn review_with_progress_bar(game: &Game, engine: &CoachEngine) -> Result<Review> {
    let style = ProgressStyle::with_template("{bar:30} {percent}%")?;
    let bar = ProgressBar::new(100).with_style(style);

    let mut review = Review::of(game);
    review.finish(engine, &mut |percent| bar.set_position(percent as u64));
    bar.finish_and_clear();
    Ok(review)
}
