//! The screen's answer to what happens in the game: words, sounds, saving and the next search.

use super::{Flip, Play};
use crate::app::controller::News;
use crate::app::{Command, Context, Cue, Dialog, DiskJob, Effect, Tone};
use crate::coach::Entry;
use crate::config::Action;
use crate::game::GameResult;
use crate::rules::Move;

impl Play {
    /// Runs after every event. Gives a dialog if something needs the player's attention.
    pub fn settle(&mut self, shown: bool, cx: &mut Context) -> Option<Dialog> {
        self.controller.set_away(!shown || self.study.is_some());
        // The last chance for a game whose latest save failed.
        let leaving = (std::mem::replace(&mut self.shown, shown) && !shown) || cx.quitting;
        if leaving && cx.save_warning.is_some() {
            self.controller.save_again();
        }
        let dialog = self.tell_news(cx);
        if let Some(game) = self.controller.take_unsaved() {
            cx.disk(DiskJob::Save(self.key, Box::new(game.clone())));
        }
        if let Some(request) = self.controller.request() {
            cx.effect(Effect::Think(Box::new(request)));
        }
        self.flip.take_if(|flip| flip.face(cx.now).is_none());
        self.settle_panel();
        self.settle_coach(shown, cx);
        self.cursor.settle(cx);
        self.history_scroll = self.history(&self.layout(cx)).rows.first;
        dialog
    }

    fn tell_news(&mut self, cx: &mut Context) -> Option<Dialog> {
        let (lang, mut dialog) = (cx.lang, None);
        let (mut lines, mut tone, mut cue) = (Vec::new(), Tone::Plain, None);
        for news in self.controller.take_news() {
            let words = news.words(self.game(), cx.config.coordinates, lang);
            match news {
                News::Moved { side, mv, flips } => {
                    cue = Some(Cue::Place);
                    self.flip = (cx.config.animations && !flips.is_empty())
                        .then(|| Flip::new(flips, cx.now));
                    self.cursor.follow(mv, cx);
                    // The computer moves twice in a row, and the reason must not be gone by then.
                    if !self.game().players[side].who.is_human() && self.came_after_pass() {
                        lines.push(News::Passed(side.opponent()).words(
                            self.game(),
                            cx.config.coordinates,
                            lang,
                        ));
                    }
                }
                News::Passed(_) | News::LowOnTime(_) => tone = Tone::Warning,
                News::Chose(..) => {}
                News::Finished(finish) => {
                    let lost = |winner| {
                        !self.game().players[winner].who.is_human()
                            && self.controller.person().is_some()
                    };
                    cue = Some(if finish.winner().is_none_or(lost) { Cue::Loss } else { Cue::Win });
                    match finish {
                        GameResult::OutOfTime(_) => self.panel.interrupt(cx.now),
                        _ => self.panel.announce(),
                    }
                    self.cursor.typed = None;
                    if let Some(bout) = self.controller.take_bout() {
                        cx.record(Entry::Played(bout));
                    }
                    cx.message = None;
                    continue;
                }
                News::Failed(..) => {
                    tone = Tone::Warning;
                    let failed = Dialog::new(
                        lang.engine_failed(),
                        format!("{words}\n{}", lang.game_is_kept()),
                    );
                    let failed = failed.action(Action::Players, lang);
                    dialog = Some(
                        failed
                            .choice(lang.try_again(), Command::Act(Action::Pause))
                            .cancellable(lang),
                    );
                }
            }
            lines.push(words);
        }
        if !lines.is_empty() {
            cx.say(tone, lines.join("\n"));
        }
        if let Some(cue) = cue {
            cx.sound(cue);
        }
        dialog
    }

    /// Whether the other side had to pass just before the latest move, and not again after it.
    fn came_after_pass(&self) -> bool {
        let moves = self.game().tree().moves_to(self.game().cursor());
        matches!(moves[..], [.., Move::Pass, Move::Place(_)])
            && self.game().position().discs().is_some()
    }
}
