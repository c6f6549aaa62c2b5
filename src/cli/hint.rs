//! `qipan hint`: the idea and the move for a position.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use color_eyre::eyre::{Result, bail, eyre};
use serde::Serialize;

use super::position::PositionArgs;
use super::review::FactJson;
use super::{Context, fresh_seed, values};
use crate::coach::Advice;
use crate::config::Coordinates;
use crate::engine::Engine;
use crate::rules::GameKind;

#[derive(Args)]
pub(super) struct HintArgs {
    /// tictactoe, gomoku, renju or reversi
    #[arg(value_parser = values::game)]
    game: GameKind,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Serialize)]
struct Hinted {
    #[serde(rename = "move")]
    mv: String,
    idea: String,
    reason: String,
    facts: Vec<FactJson>,
}

pub(super) fn run(args: &HintArgs, context: &Context) -> Result<ExitCode> {
    let (game, lang) = (args.position.game(args.game, context, fresh_seed())?, context.lang);
    if game.result_here().is_some() {
        bail!(lang.game_is_over());
    } else if game.opening_task().is_some() {
        bail!(lang.not_before_colours());
    }
    let (position, variant) = (game.position_as_set_up(), game.variant());
    let advice = Advice::find(&mut Engine::new(context.config.resources()), position, &[]);
    let advice = advice.ok_or_else(|| eyre!(lang.game_is_over()))?;
    let narrator = Coordinates::Letters.narrator(variant, lang);
    let (idea, reason) = (narrator.idea(&advice), narrator.reason(&advice.reason));
    let text = if args.json {
        let danger = advice.warning.as_ref().map(|warning| {
            FactJson::new(warning.danger.kind().to_owned(), warning.marks.all(), variant)
        });
        let facts = danger.into_iter().chain(FactJson::of(&advice.reason, variant)).collect();
        serde_json::to_string(&Hinted {
            mv: variant.move_name(advice.reason.mv),
            idea,
            reason,
            facts,
        })?
    } else {
        format!("{idea}\n{reason}")
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}
