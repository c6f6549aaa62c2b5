//! The position editor: any arrangement of pieces, to analyse or to play from.

use super::{Buttons, Note};
use crate::app::cursor::Gesture;
use crate::app::hints::{ARROWS, Wanted};
use crate::app::{Command, Context, Cue, Cursor, Input};
use crate::config::{Action, Role};
use crate::game::{Game, Player};
use crate::rules::{Board, Move, Pair, Point, Position, Side};
use crate::text::{Describe, Lang};

pub(crate) struct Editor {
    pub position: Position,
    pub cursor: Cursor,
    players: Pair<Player>,
    /// The positions before each change, for undo.
    earlier: Vec<Position>,
}

impl Editor {
    pub fn new(game: &Game) -> Editor {
        let (now, players) = (game.position(), game.players.clone());
        let bare = Position::from_board(now.variant(), now.board().clone(), now.turn());
        let position = bare.unwrap_or_else(|_| now.clone());
        Editor { cursor: Cursor::new(&position), position, players, earlier: Vec::new() }
    }

    pub fn note(&self, cx: &Context) -> Note {
        let (lang, kind) = (cx.lang, self.position.variant().kind());
        let [first, second] = Side::BOTH.map(|side| lang.side_name(kind, side));
        let title = lang.to_move(lang.side_name(kind, self.position.turn()));
        Note::new(title, lang.editor_about(first, second), Role::Accent)
    }

    pub fn buttons(&self, cx: &Context) -> Buttons {
        let lang = cx.lang;
        let actions = vec![
            (lang.editor_other_side(), Action::Players),
            (lang.act_undo(), Action::Undo),
            (lang.editor_clear(), Action::Delete),
            (lang.editor_start(), Action::First),
            (lang.act_analyse(), Action::Analyse),
            (lang.editor_play(), Action::Pause),
        ];
        Buttons::new(actions, self.cursor.layout(cx).side)
    }

    pub(in crate::app) fn hints(lang: Lang) -> Vec<Wanted> {
        vec![
            (&[Action::Select], lang.hint_change()),
            (&[Action::Analyse], lang.hint_analyse()),
            (&[Action::Pause], lang.hint_play()),
            (ARROWS, lang.hint_move()),
            (&[Action::Help], lang.hint_help()),
            (&[Action::Back], lang.hint_back()),
        ]
    }

    pub(in crate::app) fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Command> {
        let input = self.buttons(cx).translate(input);
        let gesture = self.cursor.update(&input, None, cx);
        self.cursor.settle(cx);
        match (gesture, input) {
            (Gesture::Chose(Move::Place(point)), _) => self.cycle(point, cx),
            (Gesture::Ignored, Input::Action(action)) => return self.act(action, cx),
            (Gesture::Ignored, _) => return None,
            _ => {}
        }
        Some(Command::Nothing)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Command> {
        let (variant, turn) = (self.position.variant(), self.position.turn());
        match action {
            Action::Players => self.set(self.position.board().clone(), turn.opponent(), cx),
            Action::Delete => self.set(Board::new(variant.size()), turn, cx),
            Action::First => self.set(Position::new(variant).board().clone(), Side::First, cx),
            Action::Undo => match self.earlier.pop() {
                Some(position) => self.position = position,
                None => cx.refuse(cx.lang.nothing_to_undo()),
            },
            Action::Analyse | Action::Pause if self.position.outcome().is_some() => {
                cx.refuse(cx.lang.editor_over());
            }
            Action::Analyse => return Some(Command::Analyse(self.game())),
            Action::Pause => return Some(Command::View(self.game())),
            _ => return None,
        }
        Some(Command::Nothing)
    }

    /// A person who was playing the computer has the move.
    fn game(&self) -> Box<Game> {
        let (mut players, turn) = (self.players.clone(), self.position.turn());
        if !players[turn].who.is_human() && players[turn.opponent()].who.is_human() {
            players.swap();
        }
        Box::new(Game::new(self.position.clone(), players))
    }

    /// Free, the first side's, the second side's, and free again.
    fn cycle(&mut self, point: Point, cx: &mut Context) {
        const ORDER: [Option<Side>; 3] = [Some(Side::First), Some(Side::Second), None];
        let (variant, turn) = (self.position.variant(), self.position.turn());
        let mut board = self.position.board().clone();
        let now = board.get(point);
        // A piece that would give both sides a line is skipped.
        for piece in ORDER.into_iter().cycle().skip_while(|&piece| piece != now).skip(1) {
            board.set(point, piece);
            if Position::from_board(variant, board.clone(), turn).is_ok() || piece.is_none() {
                break;
            }
        }
        self.set(board, turn, cx);
    }

    fn set(&mut self, board: Board, turn: Side, cx: &mut Context) {
        match Position::from_board(self.position.variant(), board, turn) {
            Ok(position) => {
                self.earlier.push(std::mem::replace(&mut self.position, position));
                cx.sound(Cue::Place);
            }
            Err(error) => cx.refuse(error.describe(cx.lang)),
        }
    }
}
