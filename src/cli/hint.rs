//! `qipan hint`: prints the idea and the best move for a position.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use color_eyre::eyre::{Result, bail};
use serde::Serialize;

use super::context::{Context, fresh_seed};
use super::fact_json::FactJson;
use super::position::PositionArgs;
use super::{game_lists, values};
use crate::coach::{Audience, Hint, OpeningHint};
use crate::config::Coordinates;
use crate::engine::Stop;
use crate::game::OpeningPosition;
use crate::rules::{GameKind, Variant};
use crate::text::Narrator;

#[derive(Args)]
pub(super) struct HintArgs {
    #[arg(value_parser = values::game, help = game_lists::GAME_HELP)]
    game: GameKind,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Choose the coach's words [default: by your rating]
    #[arg(long = "for", value_name = "beginner|club", value_parser = values::audience)]
    audience: Option<Audience>,

    #[command(flatten)]
    position: PositionArgs,
}

pub(super) fn run(args: &HintArgs, context: &Context) -> Result<ExitCode> {
    let lang = context.lang;
    let game = args.position.game(args.game, context, fresh_seed())?;
    if game.result_here().is_some() {
        bail!(lang.game_is_over());
    }

    let narrator = Coordinates::Letters
        .narrator(game.variant(), lang)
        .speaking_to(context.audience(args.audience, args.game));
    let hint = if game.opening().task().is_some() {
        HintOutput::under_opening_rule(&game.opening().situation(), &narrator)
    } else {
        let mut engine = context.coach_engine();
        let Some(hint) = Hint::find(&mut engine, game.line().position_as_set_up(), &[]) else {
            bail!(lang.game_is_over());
        };
        HintOutput::of_hint(&hint, game.variant(), &narrator)
    };

    let text = if args.json {
        serde_json::to_string(&hint)?
    } else {
        format!("{}\n{}", hint.idea, hint.reason)
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

/// A hint, with the fields that its JSON has.
#[derive(Serialize)]
struct HintOutput {
    /// What to add to `--moves` in order to follow the hint.
    #[serde(rename = "move")]
    mv: String,
    idea: String,
    reason: String,
    facts: Vec<FactJson>,
}

impl HintOutput {
    fn of_hint(hint: &Hint, variant: Variant, narrator: &Narrator) -> HintOutput {
        let mut facts = Vec::new();
        if let Some(warning) = &hint.warning {
            facts.push(FactJson::of_warning(warning, variant));
        }
        facts.extend(FactJson::of_reason(&hint.explained, variant));

        HintOutput {
            mv: variant.move_name(hint.explained.mv),
            idea: narrator.hint_idea(hint),
            reason: narrator.reason(&hint.explained),
            facts,
        }
    }

    /// Asks the coach what to do next under an opening rule.
    fn under_opening_rule(situation: &OpeningPosition, narrator: &Narrator) -> HintOutput {
        let hint = OpeningHint::find(situation, &Stop::default());

        // The coach may plan several steps. The first word is one stone, a choice, or all the offers.
        let steps = situation.spell(&hint.steps);
        let first_word = steps.split(' ').next().unwrap_or_default();
        HintOutput {
            mv: first_word.to_owned(),
            idea: narrator.opening_hint_idea(&hint).to_owned(),
            reason: narrator.opening_hint_answer(&hint),
            facts: Vec::new(),
        }
    }
}
