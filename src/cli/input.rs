//! The input of `show`, `solve` and `review`: a game with position flags, or a file.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use color_eyre::eyre::{Result, bail};

use super::position::PositionArgs;
use super::{Context, values};
use crate::game::Game;
use crate::rules::GameKind;

#[derive(Args, Debug)]
pub(super) struct InputArgs {
    /// tictactoe, gomoku, renju or reversi; or a file of games or positions
    #[arg(value_name = "GAME|FILE")]
    source: PathBuf,
    /// The game that a file holds, where the file leaves it open
    #[arg(long, value_parser = values::game)]
    game: Option<GameKind>,
    #[command(flatten)]
    position: PositionArgs,
}

impl InputArgs {
    /// Hands each game to `each`, with its cursor at the end of the main line. Games that cannot
    /// be read are reported on stderr, and make the exit status a failure.
    pub fn for_each(
        &self,
        context: &Context,
        mut each: impl FnMut(Game) -> Result<()>,
    ) -> Result<ExitCode> {
        match self.source.to_str().and_then(GameKind::parse) {
            Some(kind) => each(self.position.game(kind, context, super::fresh_seed())?)?,
            None => bail!("files are not read yet"),
        }
        Ok(ExitCode::SUCCESS)
    }
}
