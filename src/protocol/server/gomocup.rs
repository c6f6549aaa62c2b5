//! The engine's end of the Gomocup protocol.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::gomocup_info::Info;
use super::{NAME, Service, Thinker, VERSION};
use crate::protocol::lines::{first_word, integers};
use crate::protocol::words::{gomocup_point, gomocup_variant};
use crate::rules::{Board, GameKind, Point, Position, Side, Size, Variant};

/// The protocol names no colours, so the board is kept with the engine's stones as the first side's.
const OWN: Side = Side::First;
const OPPONENT: Side = Side::Second;

/// The answer, or the text after `ERROR`.
type Reply = Result<String, &'static str>;

/// A `BOARD` whose lines are still coming. It keeps its first fault until `DONE`.
type Listing = Result<Board, &'static str>;

#[derive(Default)]
pub(super) struct Gomocup {
    board: Option<Board>,
    listing: Option<Listing>,
    info: Info,
}

impl Service for Gomocup {
    const SHORTEST_SEARCH: Duration = Duration::from_millis(700);

    fn interrupts(line: Option<&str>) -> bool {
        line.is_some_and(|line| line.eq_ignore_ascii_case("END"))
    }

    fn answer(
        &mut self,
        line: &str,
        thinker: &mut Thinker,
        say: &mut dyn FnMut(&str),
    ) -> ControlFlow<()> {
        let (word, rest) = first_word(line);
        let reply = match (word.to_ascii_uppercase().as_str(), self.listing.take()) {
            ("END", _) => return ControlFlow::Break(()),
            ("DONE", Some(listing)) => listing.and_then(|board| self.move_on(board, thinker)),
            (_, Some(listing)) => {
                self.listing = Some(listing.and_then(|board| list_stone(board, line)));
                return ControlFlow::Continue(());
            }
            ("BOARD", None) => {
                self.listing = Some(self.empty_board());
                return ControlFlow::Continue(());
            }
            ("INFO", None) => {
                self.info.set(rest);
                return ControlFlow::Continue(());
            }
            (command, None) => self.command(command, rest, thinker),
        };
        say(&reply.unwrap_or_else(|error| format!("ERROR {error}")));
        ControlFlow::Continue(())
    }
}

impl Gomocup {
    fn command(&mut self, command: &str, rest: &str, thinker: &mut Thinker) -> Reply {
        match command {
            "START" => self.start(integers(rest).map(|[side]| [side, side])),
            "RECTSTART" => self.start(integers(rest)),
            "RESTART" => Ok(self.new_game(self.empty_board()?)),
            "BEGIN" => self.move_on(self.board()?, thinker),
            "TURN" => self.move_on(with_stone(self.board()?, integers(rest), OPPONENT)?, thinker),
            "PLAY" => {
                self.board = Some(with_stone(self.board()?, integers(rest), OWN)?);
                Ok(rest.replace(char::is_whitespace, ""))
            }
            "TAKEBACK" => self.take_back(rest),
            "ABOUT" => {
                Ok(format!(r#"name="{NAME}", version="{VERSION}", author="The qipan project""#))
            }
            _ => Ok("UNKNOWN command".to_owned()),
        }
    }

    fn start(&mut self, sides: Option<[i64; 2]>) -> Reply {
        let sides = sides.ok_or("the size is not a number")?.map(u8::try_from);
        match sides {
            [Ok(width), Ok(height)]
                if Variant::new(GameKind::Gomoku, Size::new(width, height)).is_ok() =>
            {
                Ok(self.new_game(Board::new(Size::new(width, height))))
            }
            _ => Err("unsupported size: use 5 to 26"),
        }
    }

    fn new_game(&mut self, board: Board) -> String {
        self.board = Some(board);
        self.info.new_game();
        "OK".to_owned()
    }

    fn board(&self) -> Result<Board, &'static str> {
        self.board.clone().ok_or("no game: send START first")
    }

    fn empty_board(&self) -> Result<Board, &'static str> {
        Ok(Board::new(self.board()?.size()))
    }

    fn take_back(&mut self, text: &str) -> Reply {
        let mut board = self.board()?;
        let point = point_on(&board, integers(text))?;
        board.get(point).ok_or("no stone is there")?;
        board.set(point, None);
        self.board = Some(board);
        Ok("OK".to_owned())
    }

    /// Moves on this board and keeps it. After an error the old board stands.
    fn move_on(&mut self, mut board: Board, thinker: &mut Thinker) -> Reply {
        let started = Instant::now();
        let position = self.position(&board)?;
        thinker.use_resources(self.info.resources(thinker.settings.resources));
        let chosen = thinker.choose(&position, self.info.limits(&position));
        // The protocol has no pass.
        let point = chosen.mv.point().or_else(|| position.legal_points().first().copied());
        let point = point.ok_or("no move is left")?;
        board.set(point, Some(OWN));
        self.board = Some(board);
        self.info.spend(started.elapsed());
        Ok(gomocup_point(point))
    }

    /// The position with the engine to move: as White if it has fewer stones, else as Black.
    fn position(&self, board: &Board) -> Result<Position, &'static str> {
        let variant = gomocup_variant(board.size(), self.info.rule)
            .ok_or("unsupported rule: use 0, 1, 4 or 9")?;
        let turn =
            if board.count(OWN) < board.count(OPPONENT) { Side::Second } else { Side::First };
        let mut coloured = Board::new(board.size());
        for (point, owner) in board.pieces() {
            coloured.set(point, Some(if owner == OWN { turn } else { turn.opponent() }));
        }
        let position = Position::from_board(variant, coloured, turn).ok();
        position.filter(|position| position.outcome().is_none()).ok_or("the game is over")
    }
}

fn point_on(board: &Board, coordinates: Option<[i64; 2]>) -> Result<Point, &'static str> {
    let [x, y] = coordinates.ok_or("a point is written x,y")?;
    board.size().point(x, y).ok_or("the point is off the board")
}

fn with_stone(mut board: Board, coordinates: Option<[i64; 2]>, owner: Side) -> Listing {
    let point = point_on(&board, coordinates)?;
    if board.get(point).is_some() {
        return Err("the point is taken");
    }
    board.set(point, Some(owner));
    Ok(board)
}

fn list_stone(board: Board, line: &str) -> Listing {
    match integers(line) {
        Some([x, y, 1]) => with_stone(board, Some([x, y]), OWN),
        Some([x, y, 2]) => with_stone(board, Some([x, y]), OPPONENT),
        _ => Err("a stone is written x,y,1 or x,y,2"),
    }
}
