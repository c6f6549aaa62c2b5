//! `qipan review`: a verdict and a reason for each move of a game, and each side's accuracy.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use color_eyre::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::Context;
use super::input::InputArgs;
use crate::coach::{Reason, Review, Turn, Verdict};
use crate::config::Coordinates;
use crate::engine::Engine;
use crate::rules::{Point, Side, Variant};
use crate::text::Lang;

#[derive(Args)]
pub(super) struct ReviewArgs {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputArgs,
}

pub(super) fn run(args: &ReviewArgs, context: &Context) -> Result<ExitCode> {
    let mut engine = Engine::new(context.config.resources());
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}")?;
    let mut gap = "";
    args.input.for_each(context, |game| {
        let mut review = Review::of(&game);
        let bar = ProgressBar::new((review.turns().len() - review.judged()) as u64);
        bar.set_style(style.clone());
        review.finish(&mut engine, &mut || bar.inc(1));
        bar.finish_and_clear();
        let text = if args.json {
            serde_json::to_string(&Reviewed::of(&review, context.lang))?
        } else {
            let narrator = Coordinates::Letters.narrator(game.variant(), context.lang);
            std::mem::replace(&mut gap, "\n").to_owned() + &narrator.review(&game, &review)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    })
}

/// A thing on the board that a reason speaks of.
#[derive(Serialize)]
pub(super) struct FactJson {
    kind: String,
    points: Vec<String>,
}

impl FactJson {
    pub fn new(kind: String, points: Vec<Point>, variant: Variant) -> FactJson {
        FactJson {
            kind,
            points: points.into_iter().map(|point| variant.point_name(point)).collect(),
        }
    }

    pub fn of(reason: &Reason, variant: Variant) -> Option<FactJson> {
        Some(FactJson::new(reason.fact?.kind(), reason.points(), variant))
    }
}

#[derive(Serialize)]
struct Reviewed {
    moves: Vec<ReviewedMove>,
    accuracy: [Option<f64>; 2],
}

#[derive(Serialize)]
struct ReviewedMove {
    #[serde(rename = "move")]
    played: String,
    side: &'static str,
    best: String,
    verdict: &'static str,
    reason: String,
    /// The first side's winning chance after the move, in percent.
    chance: u8,
    facts: Vec<FactJson>,
    /// The play that is expected after the move.
    line: Vec<String>,
    judged: bool,
    /// In discs, in Reversi.
    loss: Option<f64>,
}

impl Reviewed {
    fn of(review: &Review, lang: Lang) -> Reviewed {
        let reviewed = |turn: &Turn| {
            let (variant, judgement) = (turn.position.variant(), turn.judgement?);
            let comment = turn.comment()?;
            // Of moves that are equally good, the one that was played is named.
            let is_best = judgement.verdict == Verdict::Best || turn.is_given;
            let best = if is_best { turn.mv } else { turn.assessment.as_ref()?.best };
            let spoken_of = [&comment.played].into_iter().chain(comment.untold_better());
            Some(ReviewedMove {
                played: variant.move_name(turn.mv),
                side: turn.side().id(),
                best: variant.move_name(best),
                verdict: judgement.verdict.id(),
                reason: Coordinates::Letters.narrator(variant, lang).turn(turn, &comment),
                chance: judgement.standing.percent(),
                facts: spoken_of.filter_map(|reason| FactJson::of(reason, variant)).collect(),
                line: turn.line().into_iter().skip(1).map(|mv| variant.move_name(mv)).collect(),
                judged: !turn.is_given,
                loss: judgement.loss.discs.map(|discs| (discs * 10.0).round() / 10.0),
            })
        };
        Reviewed {
            moves: review.turns().iter().filter_map(reviewed).collect(),
            accuracy: Side::BOTH.map(|side| Some((review.accuracy(side)? * 10.0).round() / 10.0)),
        }
    }
}
