//! What a review lets the player do: move through it, retry its mistakes, and play on from one.

use ratatui::layout::Position as Cell;

use super::study::Study;
use super::{Play, View};
use crate::app::coach::{Lesson, Mistake, Reviewing};
use crate::app::{Command, Context, Input, choices};
use crate::config::Action;
use crate::engine::Level;
use crate::game::{Game, Player, Who};
use crate::layout::GraphLayout;
use crate::rules::{Pair, Side};

impl Play {
    pub(super) fn update_review(&mut self, input: &Input, cx: &mut Context) -> Option<Command> {
        let (reviewing, game) = (self.reviewing()?, self.game());
        let target = match *input {
            Input::Action(Action::Left) => return self.act(Action::Previous, cx),
            Input::Action(Action::Right) => return self.act(Action::Next, cx),
            Input::Action(Action::Select | Action::Hint) => return Some(self.retry(cx)),
            Input::Action(Action::Up) => reviewing.next_slip(game, false),
            Input::Action(Action::Down) => reviewing.next_slip(game, true),
            Input::Action(Action::TurningPoint) => reviewing.review.turning_point(),
            Input::Click(at) => Some(self.turn_at(at, cx)?),
            // A review keeps to the main line.
            Input::Action(Action::Variation) => None,
            _ => return None,
        };
        match target.map(|index| reviewing.review.turns()[index].node) {
            Some(node) => self.browse(cx, |game| game.go_to(node)),
            None => cx.refuse(cx.lang.no_such_move()),
        }
        if let Some(Study { view: View::Review(reviewing), .. }) = &mut self.study {
            reviewing.look_closer();
        }
        Some(Command::Nothing)
    }

    pub fn graph(&self, cx: &Context) -> Option<GraphLayout> {
        Some(GraphLayout::new(self.layout(cx).graph(), self.reviewing()?.review.turns().len()))
    }

    fn turn_at(&self, at: Cell, cx: &Context) -> Option<usize> {
        self.reviewing()?.review.most_telling(self.graph(cx)?.items_at(at)?)
    }

    fn retry(&self, cx: &mut Context) -> Command {
        let Some(reviewing) = self.reviewing() else { return Command::Nothing };
        let review = &reviewing.review;
        let mut turns = review.mistakes(&Reviewing::pupils(self.game()));
        // The slip on the board comes first, whoever made it.
        let shown = reviewing.shown(self.game()).map(|index| &review.turns()[index]);
        if let Some(shown) = shown.filter(|turn| turn.is_slip()) {
            turns.retain(|turn| turn.node != shown.node);
            turns.insert(0, shown);
        }
        let mistakes = turns.into_iter().filter_map(|turn| {
            let (position, assessment) = (turn.position.clone(), turn.judgement?.assessment);
            Some(Mistake { position, played: turn.mv, assessment })
        });
        match Lesson::retry(mistakes.collect()) {
            _ if !review.is_complete() => cx.refuse(cx.lang.review_not_done()),
            Some(lesson) => return Command::Exercise(Box::new(lesson)),
            None => cx.refuse(cx.lang.nothing_to_retry()),
        }
        Command::Nothing
    }

    /// A new game from the reviewed move: in its place if it was the user's slip, else after it.
    /// `None` at the end of an unfinished game, which can simply go on.
    pub(super) fn branch(&self, cx: &Context) -> Option<Command> {
        let (reviewing, game, lang) = (self.reviewing()?, self.game(), cx.lang);
        let (tree, pupils, is_over) =
            (game.tree(), Reviewing::pupils(game), game.result_here().is_some());
        let turning = reviewing.review.turning_point();
        let index =
            reviewing.shown(game).or(turning.filter(|_| is_over)).or(reviewing.current(game));
        let (node, place) = match index.map(|index| &reviewing.review.turns()[index]) {
            _ if !is_over && game.cursor() == game.main_end() => return None,
            None => (game.cursor(), lang.branch_from_start().to_owned()),
            Some(turn) => {
                let side = lang.side_name(game.variant().kind(), turn.side());
                let name = self.move_name(turn.mv, cx);
                let is_own_slip =
                    (turn.is_slip() || index == turning) && pupils.contains(&turn.side());
                match is_own_slip || game.position_at(turn.node).outcome().is_some() {
                    true => (tree.parent(turn.node)?, lang.branch_before(side, name)),
                    false => (turn.node, lang.branch_after(side, name)),
                }
            }
        };
        let mut branch = game.branch(node);
        if !self.controller.is_kept() || self.controller.person().is_none() {
            branch.players = user_against_computer(&branch, cx);
        }
        Some(Command::Branch(Box::new(branch), lang.reason_then(place, lang.branch_is_new())))
    }
}

/// The user on the side to move, against their usual opponent if that can play this board.
fn user_against_computer(game: &Game, cx: &Context) -> Pair<Player> {
    let (kind, able) = (game.variant().kind(), choices::players(game.variant(), cx));
    let usual =
        cx.config.game(kind).players.0.iter().find(|who| !who.is_human() && able.contains(who));
    let who = Pair([Who::Human, usual.cloned().unwrap_or(Who::Computer(Level::DEFAULT))]);
    let mut players = cx.config.seat(kind, who);
    if game.actor() == Side::Second {
        players.swap();
    }
    players
}
