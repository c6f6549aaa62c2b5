//! The coach on the game screen: hints and warnings in play, and analysis and review beside it.

use super::Play;
use crate::app::coach::{Advice, Analysing, Note, Reviewing};
use crate::app::hints::{ARROWS, UP_DOWN, Wanted};
use crate::app::{Command, Context, Input};
use crate::coach::{Answer, Warning};
use crate::config::Action;
use crate::game::{Game, NodeId};
use crate::text::Lang;

pub(crate) enum View {
    Analysis(Analysing),
    Review(Reviewing),
}

/// The game waits while it is being studied.
pub(super) struct Study {
    pub view: View,
    /// Where the cursor was, and the end of its line.
    home: (NodeId, NodeId),
    was_running: bool,
}

impl Play {
    pub fn view(&self) -> Option<&View> {
        self.study.as_ref().map(|study| &study.view)
    }

    pub fn reviewing(&self) -> Option<&Reviewing> {
        if let View::Review(reviewing) = self.view()? { Some(reviewing) } else { None }
    }

    /// What the coach has to say now. In plain play that is usually nothing.
    pub fn note(&self, cx: &Context) -> Option<Note> {
        let (game, position) = (self.game(), self.game().position());
        let mut note = match (self.view(), &self.advice) {
            (Some(View::Analysis(analysing)), _) => {
                analysing.note(game, &self.cursor.layout(cx).board, cx)
            }
            (Some(View::Review(reviewing)), _) => reviewing.note(game, cx),
            (None, Some(advice)) => return Some(advice.note(cx)),
            (None, None) => return Some(Note::warning(position, self.warning.1.as_ref()?, cx)),
        };
        // A study has no other place for a refusal, or for a record's comment.
        if let Some(message) = cx.message.as_ref().filter(|message| !message.text.is_empty()) {
            note.text = format!("{}\n{}", message.text, note.text);
        }
        Some(note)
    }

    pub fn receive(&mut self, id: u64, answer: &Answer, cx: &mut Context) {
        if let Some(point) = self.advice.as_mut().and_then(|advice| advice.receive(id, answer)) {
            self.cursor.point = point;
        }
        match self.study.as_mut().map(|study| &mut study.view) {
            Some(View::Analysis(analysing)) => analysing.receive(id, answer),
            Some(View::Review(reviewing)) => {
                reviewing.receive(id, answer, &mut self.controller, cx)
            }
            None => {}
        }
    }

    pub(super) fn settle_coach(&mut self, shown: bool, cx: &mut Context) {
        let warns =
            cx.config.warnings && self.invites_move() && self.game().opening_task().is_none();
        let game = self.controller.game();
        self.advice
            .take_if(|advice| game.result_here().is_some() || !advice.is_about(game.position()));
        let watched = warns.then(|| game.position());
        if watched != self.warning.0.as_ref() {
            self.warning = (watched.cloned(), watched.and_then(Warning::of));
        }
        match self.study.as_mut().map(|study| &mut study.view) {
            Some(View::Analysis(analysing)) => analysing.settle(game, shown, cx),
            Some(View::Review(reviewing)) => reviewing.settle(game),
            None => {}
        }
    }

    pub(super) fn hint(&mut self, cx: &mut Context) {
        if let Some(advice) = &mut self.advice {
            self.cursor.point = advice.reveal().unwrap_or(self.cursor.point);
        } else if let Some(why) = self.controller.why_no_hint(cx.lang) {
            cx.refuse(why);
        } else {
            self.controller.assist();
            self.advice = Some(Advice::ask(self.game().position(), cx));
        }
    }

    pub fn open_analysis(&mut self, cx: &mut Context) {
        self.open_study(cx, |_, _| View::Analysis(Analysing::default()));
    }

    pub fn open_review(&mut self, cx: &mut Context) {
        if self.game().tree().ply(self.game().main_end()) == 0 {
            return cx.refuse(cx.lang.review_no_moves());
        }
        self.open_study(cx, |play, cx| {
            play.controller.browse(|game| {
                let (end, cursor) = (game.main_end(), game.cursor());
                let fork = game.tree().ancestors(cursor).find(|&at| game.tree().leads_to(at, end));
                go_along(game, (fork.unwrap_or(end), end));
            });
            View::Review(Reviewing::start(play.game(), cx))
        });
    }

    fn open_study(&mut self, cx: &mut Context, view: impl FnOnce(&mut Play, &mut Context) -> View) {
        if self.game().opening_task().is_some() && self.game().result_here().is_none() {
            return cx.refuse(cx.lang.not_before_colours());
        }
        let here = ((self.game().cursor(), self.game().tip()), self.controller.is_under_way());
        let (home, was_running) = self.study.take().map_or(here, |old| (old.home, old.was_running));
        self.controller.assist();
        (cx.message, self.advice, self.panel) = (None, None, super::Panel::default());
        self.study = Some(Study { view: view(self, cx), home, was_running });
    }

    /// Goes back to the game as it was left. What was tried stays as variations.
    fn close_study(&mut self, cx: &mut Context) {
        let Some(Study { home, was_running, .. }) = self.study.take() else { return };
        self.browse(cx, |game| go_along(game, home));
        if was_running {
            self.controller.play_from_here();
        }
    }

    /// The input that a study takes for itself. The rest works as it does in play.
    pub(super) fn update_study(&mut self, input: &Input, cx: &mut Context) -> Option<Command> {
        let in_review = matches!(self.view()?, View::Review(_));
        if !matches!(input, Input::Hover(_)) {
            cx.message = None;
        }
        match *input {
            Input::Action(Action::Back) => self.close_study(cx),
            Input::Action(Action::Analyse) if !in_review => self.close_study(cx),
            Input::Action(Action::Review) if in_review => self.close_study(cx),
            Input::Action(Action::Undo) => return self.act(Action::Previous, cx),
            Input::Action(Action::Redo) => return self.act(Action::Next, cx),
            Input::Action(Action::Pause) if let Some(branch) = self.branch(cx) => {
                return Some(branch);
            }
            Input::Action(Action::Pause) => {
                self.study = None;
                self.controller.play_from_here();
            }
            Input::Action(action @ (Action::Resign | Action::Draw | Action::Players)) => {
                self.close_study(cx);
                return Some(Command::Act(action));
            }
            _ if in_review => return self.update_review(input, cx),
            Input::Action(Action::Hint) => self.play_candidate(0, cx),
            Input::Click(at) => self.play_candidate(self.layout(cx).candidate_at(at)?, cx),
            _ => return None,
        }
        Some(Command::Nothing)
    }

    fn play_candidate(&mut self, index: usize, cx: &mut Context) {
        if let Some(View::Analysis(analysing)) = self.view()
            && let Some(candidate) = analysing.found.candidates.get(index)
        {
            self.place(candidate.mv, cx);
        }
    }

    pub(super) fn study_hints(&self, lang: Lang) -> Option<Vec<Wanted>> {
        let mut hints: Vec<Wanted> = match self.view()? {
            View::Analysis(_) => vec![
                (&[Action::Select], lang.hint_place()),
                (&[Action::Previous, Action::Next], lang.hint_step()),
                (&[Action::Hint], lang.hint_best()),
                (&[Action::Edit], lang.hint_edit()),
                (&[Action::More], lang.hint_more()),
                (ARROWS, lang.hint_move()),
            ],
            View::Review(_) => vec![
                (&[Action::Left, Action::Right], lang.hint_step()),
                (&[Action::TurningPoint], lang.hint_turning_point()),
                (&[Action::Pause], lang.hint_play_on()),
                (&[Action::Select], lang.hint_retry()),
                (UP_DOWN, lang.hint_slips()),
                (&[Action::Analyse], lang.hint_analyse()),
                (&[Action::More], lang.hint_more()),
            ],
        };
        hints.push((&[Action::Help], lang.hint_help()));
        hints.push((&[Action::Back], lang.hint_back()));
        Some(hints)
    }
}

/// Puts the cursor on a node of the line that ends at `tip`.
fn go_along(game: &mut Game, (node, tip): (NodeId, NodeId)) {
    let end = game.tree().end_of_line(tip);
    game.go_to(end);
    game.go_to(node);
}
