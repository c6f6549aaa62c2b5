//! The flags that describe a position: size, rule, start, board and moves.

use clap::Args;
use color_eyre::eyre::{Result, bail, eyre};

use super::{Context, values};
use crate::game::{Game, GameSettings, Start};
use crate::rules::{Board, GameKind, LineRule, Position, Side, Size, split_moves};
use crate::text::clean;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Position")]
pub(super) struct PositionArgs {
    /// The board's size: 15, or a width and a height such as 4x3
    #[arg(long, value_name = "N|WxH", value_parser = values::size)]
    pub size: Option<Size>,
    /// How many in a row win
    #[arg(long, value_name = "K")]
    pub win: Option<u8>,
    /// Which rows count
    #[arg(long, value_name = "freestyle|standard|caro", value_parser = values::rule)]
    pub rule: Option<LineRule>,
    /// How the game begins: mirrored and balanced are for Reversi, swap2 for Gomoku
    #[arg(long, ignore_case = true, conflicts_with = "board",
          value_parser = ["standard", "mirrored", "balanced", "swap2"])]
    pub start: Option<String>,
    /// Rows of x, o and . joined by /, the top one first; this sets the size
    #[arg(long, value_name = "ROWS")]
    pub board: Option<String>,
    /// Who is to move on that board [default: by the number of pieces]
    #[arg(long, value_name = "first|second", requires = "board", value_parser = values::side)]
    pub turn: Option<Side>,
    /// Moves to play from there, such as "h8 i9"
    #[arg(long, value_name = "MOVES")]
    pub moves: Option<String>,
}

impl PositionArgs {
    /// The config's game with the flags laid over it, short of the board and the moves.
    pub fn game_settings(&self, kind: GameKind, context: &Context) -> Result<GameSettings> {
        let mut settings = context.config.game_settings(kind);
        let size = self.size.or(self.board(context)?.map(|board| board.size()));
        let variant = context.config.game(kind).variant_with(size, self.win, self.rule);
        settings.variant = variant.map_err(|error| context.error(error))?;
        if let Some(name) = &self.start {
            let starts = Start::named(kind);
            let Some(&(_, start)) = starts.iter().find(|(id, _)| id.eq_ignore_ascii_case(name))
            else {
                let names: Vec<_> = starts.iter().map(|&(id, _)| id).collect();
                let lang = context.lang;
                bail!(lang.bad_start(lang.game_name(kind), clean(name), names.join(", ")));
            };
            if !Start::choices(settings.variant).contains(&start) {
                bail!(context.lang.swap2_needs_four());
            }
            settings.start = start;
        } else if self.board.is_some()
            || (self.moves.is_some() && settings.start != Start::Mirrored)
        {
            // Given moves would not fit after a random start that only the config asks for.
            settings.start = Start::Standard;
        }
        Ok(settings)
    }

    /// The game at the position described, with the config's players. `seed` picks a balanced start.
    pub fn game(&self, kind: GameKind, context: &Context, seed: u64) -> Result<Game> {
        let settings = self.game_settings(kind, context)?;
        let mut game = settings.game_set_out(seed);
        if let Some(board) = self.board(context)? {
            let turn = self.turn.unwrap_or_else(|| settings.variant.likely_turn(&board));
            let start = Position::from_board(settings.variant, board, turn);
            let clocks = game.clocks;
            game = Game::new(start.map_err(|error| context.error(error))?, settings.players);
            game.clocks = clocks;
        }
        self.play_moves(&mut game, context)?;
        Ok(game)
    }

    fn board(&self, context: &Context) -> Result<Option<Board>> {
        let board = self.board.as_deref().map(Board::from_rows);
        board.transpose().map_err(|error| context.error(error))
    }

    fn play_moves(&self, game: &mut Game, context: &Context) -> Result<()> {
        let (lang, variant) = (context.lang, game.variant());
        let mut previous = None;
        for (index, word) in split_moves(self.moves.as_deref().unwrap_or_default()).enumerate() {
            let refuse = |reason| eyre!(lang.bad_move_at(index + 1, reason));
            let mv = variant.parse_move(word).map_err(|e| refuse(lang.bad_notation(word, e)))?;
            // A forced pass has been played already, and may be written once.
            if previous.replace(mv) == Some(mv) || !game.implies(mv) {
                game.play(mv).map_err(|e| refuse(lang.illegal(&variant.move_name(mv), e)))?;
            }
        }
        Ok(())
    }
}
