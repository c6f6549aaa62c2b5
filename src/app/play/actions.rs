//! What each key does on the game screen, and which of them the footer and "more" offer.

use super::{Play, View};
use crate::app::hints::{ARROWS, UP_DOWN, Wanted};
use crate::app::{Command, Context, Dialog, Effect, Tone};
use crate::config::{Action, Edit};
use crate::game::{Game, Tree};
use crate::record;

impl Play {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Option<Command> {
        let (lang, was_timed) = (cx.lang, self.game().clocks.is_some());
        match action {
            Action::Hint => self.hint(cx),
            Action::Analyse => self.open_analysis(cx),
            Action::Review => self.open_review(cx),
            Action::Edit => return Some(Command::Edit),
            Action::Undo if self.controller.undo() => self.stepped(lang.undone(), cx),
            Action::Undo => cx.refuse(lang.nothing_to_undo()),
            Action::Redo if self.controller.redo() => self.stepped(lang.redone(), cx),
            Action::Redo => cx.refuse(lang.nothing_to_redo()),
            Action::Previous => self.browse(cx, |game| _ = game.back()),
            Action::Next => self.browse(cx, |game| _ = game.forward()),
            Action::First => self.browse(cx, |game| game.go_to(Tree::ROOT)),
            Action::Last => self.browse(cx, |game| game.go_to(game.tip())),
            Action::Variation => match self.game().next_variation() {
                Some(node) => self.browse(cx, |game| game.go_to(node)),
                None => cx.refuse(lang.no_variation()),
            },
            Action::Pause => self.toggle_pause(cx),
            Action::NewGame => return Some(Command::NextGame),
            Action::Resign | Action::Draw => return self.offer_to_end(action, cx),
            Action::Players => return Some(Command::ChangePlayers),
            Action::Numbers => cx.change(Edit::top("move_numbers", !cx.config.move_numbers)),
            Action::CopyMoves => copy(record::move_string(self.game()), lang.copied_moves(), cx),
            Action::CopyDiagram => {
                copy(cx.config.diagram(self.game().position()), lang.copied_diagram(), cx)
            }
            Action::Save => {
                self.controller.save();
                cx.say(Tone::Good, lang.saved_to_library());
            }
            Action::Export => return Some(Command::export(self.game(), cx)),
            Action::More => return Some(Command::Dialog(self.more(cx))),
            _ => {}
        }
        if was_timed && self.game().clocks.is_none() {
            cx.say(Tone::Plain, lang.untimed_from_here());
        }
        None
    }

    pub(super) fn is_watched(&self) -> bool {
        self.controller.person().is_none()
            && self.game().result_here().is_none()
            && self.study.is_none()
    }

    fn stepped(&mut self, words: &str, cx: &mut Context) {
        self.flip = None;
        self.cursor.let_go();
        cx.say(Tone::Plain, words);
    }

    /// Looks at another position, and shows the comment on it.
    pub(super) fn browse(&mut self, cx: &mut Context, travel: impl FnOnce(&mut Game)) {
        self.controller.browse(travel);
        self.flip = None;
        self.cursor.let_go();
        self.show_comment(cx);
    }

    pub fn show_comment(&self, cx: &mut Context) {
        cx.say(Tone::Plain, &self.game().tree().notes(self.game().cursor()).comment);
    }

    pub(super) fn toggle_pause(&mut self, cx: &mut Context) {
        cx.message = None;
        if self.controller.is_running() {
            self.controller.pause();
        } else {
            self.controller.resume();
        }
    }

    fn offer_to_end(&mut self, action: Action, cx: &mut Context) -> Option<Command> {
        let (game, lang) = (self.game(), cx.lang);
        let Some(side) = self.controller.person().filter(|_| game.result_here().is_none()) else {
            cx.refuse(if game.result_here().is_some() {
                lang.game_is_over()
            } else {
                lang.nobody_to_resign()
            });
            return None;
        };
        let [own, other] = [side, side.opponent()].map(|side| lang.distinct_name(game, side));
        let dialog = if action == Action::Resign {
            Dialog::new(lang.act_resign(), lang.ask_resign(other))
                .choice(lang.act_resign(), Command::Resign)
        } else if game.players[side.opponent()].who.is_human() {
            Dialog::new(lang.act_draw(), lang.ask_draw(own, other))
                .choice(lang.agree_draw(), Command::AgreeDraw)
        } else {
            Dialog::new(lang.act_draw(), lang.ask_offer(other))
                .choice(lang.act_draw(), Command::OfferDraw)
        };
        Some(Command::Dialog(dialog.cancellable(lang)))
    }

    /// Everything that the footer has no room for.
    fn more(&self, cx: &Context) -> Dialog {
        let game = self.game();
        let can_end = self.controller.person().is_some() && game.result_here().is_none();
        let offered = [
            (Action::NewGame, true),
            (Action::Analyse, !matches!(self.view(), Some(View::Analysis(_)))),
            (Action::Review, game.ply() > 0 && self.reviewing().is_none()),
            (Action::Edit, true),
            (Action::Redo, !game.is_at_tip()),
            (Action::Variation, game.next_variation().is_some()),
            (Action::Pause, game.position().outcome().is_none()),
            (Action::Resign, can_end),
            (Action::Draw, can_end),
            (Action::Players, true),
            (Action::Numbers, true),
            (Action::CopyMoves, true),
            (Action::CopyDiagram, true),
            (Action::Save, !self.controller.is_kept()),
            (Action::Export, true),
            (Action::Mute, true),
            (Action::Settings, true),
            (Action::Quit, true),
        ];
        let actions = offered.into_iter().filter(|&(_, offered)| offered);
        actions.fold(Dialog::new(cx.lang.act_more(), ""), |dialog, (action, _)| {
            dialog.action(action, cx.lang)
        })
    }

    pub(in crate::app) fn hints(&self, cx: &Context) -> Vec<Wanted> {
        let lang = cx.lang;
        let (undo, step): (Wanted, Wanted) = (
            (&[Action::Undo], lang.hint_undo()),
            (&[Action::Previous, Action::Next], lang.hint_step()),
        );
        let play_on: Wanted = (&[Action::Pause], lang.hint_play_on());
        let (aim, place): (Wanted, Wanted) =
            ((ARROWS, lang.hint_move()), (&[Action::Select], lang.hint_place()));
        let mut hints: Vec<Wanted> = if let Some(hints) = self.study_hints(lang) {
            return hints;
        } else if self.panel(cx).is_some() {
            vec![(UP_DOWN, lang.hint_select()), (&[Action::Select], lang.hint_choose()), undo]
        } else if self.game().result_here().is_some() {
            vec![
                (&[Action::NewGame][..], lang.hint_new_game()),
                (&[Action::Review], lang.hint_review()),
                step,
                undo,
            ]
        } else if self.is_watched() && self.controller.is_running() {
            vec![(&[Action::Pause][..], lang.hint_pause()), step]
        } else if !self.controller.is_running()
            && (self.controller.is_paused() || !self.invites_move())
        {
            vec![play_on, step]
        } else if !self.game().is_at_tip() {
            vec![place, step, undo, (&[Action::Redo], lang.hint_redo())]
        } else {
            let last: Wanted = match self.game().clocks {
                Some(_) => (&[Action::Pause], lang.hint_pause()),
                None => (&[Action::Type], lang.hint_type()),
            };
            vec![aim, place, undo, (&[Action::Hint], lang.hint_hint()), last]
        };
        // When room is short, hints go from just before these.
        hints.insert(hints.len().min(3), (&[Action::More], lang.hint_more()));
        hints.push((&[Action::Help], lang.hint_help()));
        let leave = match (self.panel.is_announcing(), self.over_list) {
            (true, _) => lang.hint_close(),
            (false, true) => lang.hint_list(),
            (false, false) => lang.hint_menu(),
        };
        hints.push((&[Action::Back], leave));
        hints
    }
}

fn copy(text: String, words: &str, cx: &mut Context) {
    cx.effect(Effect::Copy(text));
    cx.say(Tone::Good, words);
}
