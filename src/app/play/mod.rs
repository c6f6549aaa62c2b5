//! The game screen: a cursor on the board, over a controller.

mod actions;
mod flip;
mod panel;
mod react;

use std::time::Instant;

use ratatui::layout::Position;

use super::controller::{Controller, Refusal};
use super::{Command, Context, GameKey, Input, TextField, Tone};
use crate::config::Action;
use crate::game::Game;
use crate::layout::{HistoryLayout, PlayLayout};
use crate::rules::{Move, Point};
pub(crate) use flip::Flip;
use panel::Panel;

pub(crate) struct Play {
    pub controller: Controller,
    pub key: GameKey,
    pub cursor: Point,
    /// The point at the top left of a board that is too large for the window.
    scroll: Point,
    history_scroll: usize,
    /// The point under the mouse.
    pub hover: Option<Point>,
    /// The point that a first click has aimed at.
    pub aimed: Option<Point>,
    /// The move being typed after `:`.
    pub typed: Option<TextField>,
    pub flip: Option<Flip>,
    panel: Panel,
}

impl Play {
    pub fn new(controller: Controller, key: GameKey) -> Self {
        let position = controller.game().position();
        let centre = position.board().size().centre();
        // In Reversi the centre is taken, so Enter alone would be refused.
        let distance =
            |point: &Point| point.col.abs_diff(centre.col) + point.row.abs_diff(centre.row);
        let cursor = position.legal_points().into_iter().min_by_key(distance).unwrap_or(centre);
        Play {
            controller,
            key,
            cursor,
            scroll: Point::new(0, 0),
            history_scroll: 0,
            hover: None,
            aimed: None,
            typed: None,
            flip: None,
            panel: Panel::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn layout(&self, cx: &Context) -> PlayLayout {
        PlayLayout::new(cx.board_spec(self.game().variant()), cx.body(), self.scroll, self.cursor)
    }

    pub fn history(&self, layout: &PlayLayout) -> HistoryLayout {
        let game = self.game();
        HistoryLayout::new(
            layout.side,
            game.start().turn(),
            game.line().len(),
            game.ply(),
            self.history_scroll,
        )
    }

    /// Whether a person could place a piece now.
    pub fn invites_move(&self) -> bool {
        let game = self.game();
        self.controller.is_persons_turn() && game.finish().is_none() && game.choices().is_empty()
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Instant> {
        let frame = self.flip.as_ref().map(|flip| flip.next_frame(cx.now));
        frame.into_iter().chain(self.controller.next_wake()).min()
    }

    pub fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Command> {
        if self.typed.is_some() {
            self.type_move(input, cx);
            return Some(Command::Nothing);
        }
        if let Some(command) = self.update_panel(input, cx) {
            return Some(command);
        }
        let layout = self.layout(cx);
        match *input {
            Input::Action(action) => return self.act(action, cx),
            Input::Hover(at) => self.hover = layout.board.point_at(at),
            Input::Click(at) => self.click(at, &layout, cx),
            Input::Wheel(at, turn) if layout.side.contains(at) => {
                return self.act(if turn < 0 { Action::Previous } else { Action::Next }, cx);
            }
            Input::Wheel(_, turn) if layout.board.visible != self.game().variant().size() => {
                self.move_cursor(0, turn as i64);
            }
            _ => {}
        }
        None
    }

    fn move_cursor(&mut self, right: i64, down: i64) {
        let (size, Point { col, row }) = (self.game().variant().size(), self.cursor);
        self.cursor =
            size.point(i64::from(col) + right, i64::from(row) + down).unwrap_or(self.cursor);
        (self.hover, self.aimed) = (None, None);
    }

    fn click(&mut self, at: Position, layout: &PlayLayout, cx: &mut Context) {
        if let Some(point) = layout.board.point_at(at) {
            let confirmed = self.aimed.take() == Some(point);
            self.cursor = point;
            let playable =
                self.invites_move() && self.game().position().check(Move::Place(point)).is_ok();
            if cx.config.confirm_click && playable && !confirmed {
                self.aimed = Some(point);
                cx.say(Tone::Plain, cx.lang.click_again(self.move_name(Move::Place(point), cx)));
            } else {
                self.place(Move::Place(point), cx);
            }
        } else if let Some(index) = self.history(layout).move_at(at) {
            let node = self.game().line()[index];
            self.browse(cx, |game| game.go_to(node));
        } else if layout.board.frame.contains(at) {
            // The margins scroll a board that is larger than the window.
            let field = layout.board.field;
            let way = |at: u16, from: u16, to: u16| i64::from(at >= to) - i64::from(at < from);
            let (right, down) =
                (way(at.x, field.x, field.right()), way(at.y, field.y, field.bottom()));
            let (size, visible) = (self.game().variant().size(), layout.board.visible);
            for _ in visible.width..size.width {
                self.nudge_view(right, 0, cx);
            }
            for _ in visible.height..size.height {
                self.nudge_view(0, down, cx);
            }
        }
    }

    /// Moves the cursor until the view has scrolled by one line, or the edge is reached.
    fn nudge_view(&mut self, right: i64, down: i64, cx: &Context) {
        let (first, mut previous) = (self.layout(cx).board.first, None);
        while self.layout(cx).board.first == first
            && previous.replace(self.cursor) != Some(self.cursor)
        {
            self.move_cursor(right, down);
        }
    }

    fn type_move(&mut self, input: &Input, cx: &mut Context) {
        let variant = self.game().variant();
        let Some(field) = &mut self.typed else { return };
        let was_empty = field.text().trim().is_empty();
        let edited = field.update(input);
        let text = field.text().trim().to_owned();
        let parsed = cx.config.coordinates.parse(variant, &text);
        match (input, parsed) {
            (Input::Action(Action::Select) | Input::Backspace, _) if was_empty => self.typed = None,
            (Input::Action(Action::Back) | Input::Click(_), _) => self.typed = None,
            (Input::Action(Action::Select), parsed) => {
                self.typed = None;
                match parsed {
                    Ok(mv) => self.place(mv, cx),
                    Err(error) => cx.refuse(cx.lang.bad_notation(&text, error)),
                }
            }
            (_, Ok(Move::Place(point))) if edited => self.cursor = point,
            _ => {}
        }
    }

    fn place(&mut self, mv: Move, cx: &mut Context) {
        (self.hover, self.aimed) = (None, None);
        match self.controller.play(mv) {
            Ok(()) => {}
            Err(_) if self.game().finish().is_some() => self.panel.announce(),
            // Nothing is coming while the game waits, so say how to get it going.
            Err(Refusal::NotYourTurn) if !self.controller.is_running() => {
                let name = cx.lang.distinct_name(self.game(), self.game().actor());
                cx.refuse(cx.lang.waiting_for(name, cx.config.keys.label(Action::Pause)));
            }
            Err(refusal) => cx.refuse(refusal.words(self.game(), cx.config.coordinates, cx.lang)),
        }
    }

    pub fn move_name(&self, mv: Move, cx: &Context) -> String {
        cx.config.coordinates.name(self.game().variant(), mv, cx.lang)
    }
}
