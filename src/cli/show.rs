//! `qipan show`: prints a position, as a diagram or as JSON.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Args;
use color_eyre::Result;
use serde::Serialize;

use super::Context;
use super::input::InputArgs;
use crate::game::Game;
use crate::rules::{Point, Side};
use crate::text::Lang;

#[derive(Args)]
pub(super) struct ShowArgs {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputArgs,
}

pub(super) fn run(args: &ShowArgs, context: &Context) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout());
    let mut gap = "";
    let status = args.input.for_each(context, |game| {
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&Shown::of(&game, context.lang))?)?;
        } else {
            write!(out, "{}{}", std::mem::replace(&mut gap, "\n"), in_words(&game, context))?;
        }
        Ok(())
    })?;
    out.flush()?;
    Ok(status)
}

fn in_words(game: &Game, context: &Context) -> String {
    let (lang, variant) = (context.lang, game.variant());
    let players = context.config.players_line(game, lang);
    let status = match game.result_here() {
        Some(finish) => {
            lang.finished(lang.winner_line(game, finish), lang.result_reason(game, finish))
        }
        None => lang.turn_line(game),
    };
    let (name, size, goal) = (lang.game_name(variant.kind()), variant.size(), lang.goal(variant));
    let diagram = context.config.diagram(game.position());
    format!("{name} {size}, {goal}\n{players}\n{diagram}{status}\n")
}

#[derive(Serialize)]
struct Shown {
    game: &'static str,
    width: u8,
    height: u8,
    players: [String; 2],
    moves: Vec<String>,
    board: Vec<String>,
    to_move: Option<&'static str>,
    result: Option<&'static str>,
    legal: Vec<String>,
    forbidden: Vec<String>,
    discs: Option<[usize; 2]>,
}

impl Shown {
    fn of(game: &Game, lang: Lang) -> Shown {
        let (variant, position, finish) = (game.variant(), game.position(), game.result_here());
        let while_playing = |points: Vec<Point>| {
            let points = points.into_iter().filter(|_| finish.is_none());
            points.map(|point| variant.point_name(point)).collect()
        };
        let moves = game.tree().moves_to(game.cursor());
        Shown {
            game: variant.kind().id(),
            width: variant.size().width,
            height: variant.size().height,
            players: Side::BOTH.map(|side| lang.player_name(game, side)),
            moves: moves.into_iter().map(|mv| variant.move_name(mv)).collect(),
            board: position.board().rows(),
            to_move: finish.is_none().then(|| position.turn().id()),
            result: finish.map(|finish| finish.winner().map_or("draw", Side::id)),
            legal: while_playing(position.legal_points()),
            forbidden: while_playing(
                position.forbidden_points().into_iter().map(|f| f.0).collect(),
            ),
            discs: position.discs().map(|discs| discs.0),
        }
    }
}
