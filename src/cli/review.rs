//! `qipan review`: a verdict and a reason for each move of a game, and each side's accuracy.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use color_eyre::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::Context;
use super::input::InputArgs;
use crate::coach::{Opening, Review, Turn, Verdict};
use crate::config::Coordinates;
use crate::engine::Engine;
use crate::game::Game;
use crate::rules::Side;
use crate::text::{Lang, width};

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
            std::mem::replace(&mut gap, "\n").to_owned() + &in_words(&game, &review, context.lang)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    })
}

fn in_words(game: &Game, review: &Review, lang: Lang) -> String {
    let (variant, turns) = (game.variant(), review.turns());
    if turns.is_empty() {
        return lang.review_no_moves().to_owned();
    }
    let opening = Opening::of(game).map(|opening| format!(", {}", lang.opening(opening)));
    let title = format!("{} {}", lang.game_name(variant.kind()), variant.size());
    let mut lines = vec![title + &opening.unwrap_or_default()];
    lines.push(lang.review_percent_is(lang.side_name(variant.kind(), Side::First)));
    lines.extend(turns.iter().zip(1..).filter_map(|(turn, number)| row(turn, number, lang)));
    lines.extend(Side::BOTH.into_iter().filter_map(|side| {
        let percent = format!("{:.0}", review.accuracy(side)?);
        Some(lang.review_accuracy_of(lang.distinct_name(game, side), percent))
    }));
    lines.extend(
        review.turning_point().map(|index| {
            lang.review_turned_at(index + 1, lang.move_name(variant, turns[index].mv))
        }),
    );
    lines.join("\n")
}

/// The number, the side, the move, the first side's chance after it, the verdict and the reason.
fn row(turn: &Turn, number: usize, lang: Lang) -> Option<String> {
    const VERDICT_COLUMNS: u16 = 11;
    let (variant, judgement) = (turn.position.variant(), turn.judgement?);
    let side = lang.side_name(variant.kind(), turn.side());
    let name = lang.move_name(variant, turn.mv) + judgement.verdict.sign();
    let (percent, verdict) = (judgement.standing.percent(), lang.verdict(judgement.verdict));
    let pad = " ".repeat(VERDICT_COLUMNS.saturating_sub(width(verdict)).into());
    let reason = Coordinates::Letters.narrator(variant, lang).comment(&turn.comment()?);
    Some(format!("{number:>3}. {side} {name:<5} {percent:>3}%  {verdict}{pad} {reason}"))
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
}

impl Reviewed {
    fn of(review: &Review, lang: Lang) -> Reviewed {
        let reviewed = |turn: &Turn| {
            let (variant, judgement) = (turn.position.variant(), turn.judgement?);
            // Of moves that are equally good, the one that was played is named.
            let best = if judgement.verdict == Verdict::Best {
                turn.mv
            } else {
                judgement.assessment.best
            };
            Some(ReviewedMove {
                played: variant.move_name(turn.mv),
                side: turn.side().id(),
                best: variant.move_name(best),
                verdict: judgement.verdict.id(),
                reason: Coordinates::Letters.narrator(variant, lang).comment(&turn.comment()?),
                chance: judgement.standing.percent(),
            })
        };
        Reviewed {
            moves: review.turns().iter().filter_map(reviewed).collect(),
            accuracy: Side::BOTH.map(|side| Some((review.accuracy(side)? * 10.0).round() / 10.0)),
        }
    }
}
