//! The game screen: a cursor on the board, over a controller.

mod actions;
mod flip;
mod panel;
mod react;
mod review;
mod study;

use std::time::Instant;

use ratatui::layout::Position as Cell;

use super::coach::Advice;
use super::controller::{Controller, Refusal};
use super::cursor::Gesture;
use super::{Command, Context, Cue, Cursor, GameKey, Input};
use crate::coach::Warning;
use crate::config::Action;
use crate::game::{Game, NodeId};
use crate::layout::{HistoryLayout, PlayLayout};
use crate::rules::{Move, Position};
use crate::text::wrap;
pub(crate) use flip::Flip;
use panel::Panel;
use study::Study;
pub(crate) use study::View;

pub(crate) struct Play {
    pub controller: Controller,
    pub key: GameKey,
    pub cursor: Cursor,
    history_scroll: usize,
    /// Whether the game was on screen after the last event.
    shown: bool,
    /// Whether going back leads to a list of games rather than to the menu.
    pub over_list: bool,
    pub flip: Option<Flip>,
    panel: Panel,
    advice: Option<Advice>,
    /// The position that was last checked for threats, and what was found.
    warning: (Option<Position>, Option<Warning>),
    study: Option<Study>,
}

impl Play {
    pub fn new(controller: Controller, key: GameKey) -> Self {
        Play {
            cursor: Cursor::new(controller.game().position()),
            controller,
            key,
            history_scroll: 0,
            shown: true,
            over_list: false,
            flip: None,
            panel: Panel::default(),
            advice: None,
            warning: (None, None),
            study: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn layout(&self, cx: &Context) -> PlayLayout {
        let layout = self.cursor.layout(cx);
        let lines = |text: &str| wrap(text, layout.side.width.saturating_sub(4)).len();
        match self.view() {
            Some(View::Analysis(_)) => layout.for_analysis(),
            Some(View::Review(_)) => layout.for_review(),
            None => self.note(cx).map_or(layout, |note| layout.with_note(lines(&note.text))),
        }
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
        let is_open = match self.view() {
            Some(view) => matches!(view, View::Analysis(_)),
            None => self.controller.is_persons_turn() && game.choices().is_empty(),
        };
        is_open && game.result_here().is_none()
    }

    /// The move at the cursor and its alternatives, if it has any.
    pub fn variations(&self) -> &[NodeId] {
        let tree = self.game().tree();
        let siblings = tree.parent(self.game().cursor()).map(|parent| tree.children(parent));
        siblings.filter(|all| all.len() > 1 && self.reviewing().is_none()).unwrap_or_default()
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Instant> {
        let frame = self.flip.as_ref().map(|flip| flip.next_frame(cx.now));
        frame.into_iter().chain(self.controller.next_wake()).min()
    }

    pub fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Command> {
        let is_typing = self.cursor.typed.is_some();
        if !is_typing
            && let Some(command) =
                self.update_panel(input, cx).or_else(|| self.update_study(input, cx))
        {
            return Some(command);
        }
        let playable = self.invites_move().then(|| self.controller.game().position());
        let gesture = match self.view() {
            Some(View::Review(_)) => Gesture::Ignored,
            _ => self.cursor.update(input, playable, cx),
        };
        match (gesture, input) {
            // There is nothing to place between two computers.
            (Gesture::Chose(_), Input::Action(_)) if self.is_watched() && !is_typing => {
                self.toggle_pause(cx);
            }
            (Gesture::Chose(mv), _) => self.place(mv, cx),
            (Gesture::Taken, _) => {}
            (Gesture::Ignored, &Input::Action(action)) => return self.act(action, cx),
            (Gesture::Ignored, &Input::Click(at)) => self.click_panel(at, cx),
            (Gesture::Ignored, &Input::Wheel(at, turn))
                if !self.cursor.layout(cx).board.frame.contains(at) =>
            {
                return self.act(if turn < 0 { Action::Previous } else { Action::Next }, cx);
            }
            (Gesture::Ignored, _) => {}
        }
        is_typing.then_some(Command::Nothing)
    }

    fn click_panel(&mut self, at: Cell, cx: &mut Context) {
        let layout = self.layout(cx);
        let in_history = self.history(&layout).move_at(at).map(|index| self.game().line()[index].0);
        let mut variations = self.variations().iter().zip(layout.variations());
        let variation = variations.find(|(_, place)| place.contains(at)).map(|(&node, _)| node);
        drop(variations);
        if let Some(node) = in_history.or(variation) {
            self.browse(cx, |game| game.go_to(node));
        }
    }

    fn place(&mut self, mv: Move, cx: &mut Context) {
        let played = match self.study {
            Some(_) => self.controller.explore(mv).inspect(|()| cx.sound(Cue::Place)),
            None => self.controller.play(mv),
        };
        match played {
            Ok(()) => {}
            Err(_) if self.game().result_here().is_some() && self.study.is_none() => {
                self.panel.announce()
            }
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
