//! The dialogs that stand beside the board and leave it in view: the result, and Swap2's choice.

use std::time::{Duration, Instant};

use super::Play;
use crate::app::selection::Selection;
use crate::app::{Command, Context, Dialog, Input};
use crate::config::Action;
use crate::layout::DialogLayout;

#[derive(Default)]
pub(super) struct Panel {
    /// Whether the result is being shown. It is, from the end of the game until it is closed.
    announcing: bool,
    /// Until then, Enter is taken for a move that came too late, and chooses nothing.
    deaf_until: Option<Instant>,
    selection: Selection,
}

impl Panel {
    pub fn announce(&mut self) {
        *self = Panel { announcing: true, ..Panel::default() };
    }

    /// For a result that comes while someone is about to move.
    pub fn interrupt(&mut self, now: Instant) {
        const REFLEX: Duration = Duration::from_millis(1500);
        *self = Panel { announcing: true, deaf_until: Some(now + REFLEX), ..Panel::default() };
    }

    pub fn is_announcing(&self) -> bool {
        self.announcing
    }
}

impl Play {
    pub fn panel(&self, cx: &Context) -> Option<(Dialog, DialogLayout)> {
        let mut dialog = self.result_dialog(cx).or_else(|| self.choice_dialog(cx))?;
        dialog.selection = self.panel.selection;
        let side = self.layout(cx).side;
        let layout = if side.is_empty() { dialog.centred(cx) } else { dialog.within(side) };
        Some((dialog, layout))
    }

    fn result_dialog(&self, cx: &Context) -> Option<Dialog> {
        let (game, lang) = (self.game(), cx.lang);
        let finish = game.result_here().filter(|_| self.panel.announcing)?;
        let text =
            format!("{}\n{}", lang.result_reason(game, finish), self.controller.series_line(lang));
        let mut dialog = Dialog::new(lang.winner_line(game, finish), text)
            .choice(lang.play_again(), Command::Act(Action::NewGame));
        if let Some((level, settings)) = self.controller.next_level() {
            let won = finish.winner() == self.controller.person();
            let words = if won { lang.try_harder(level) } else { lang.try_easier(level) };
            dialog = dialog.choice(words, Command::Start(settings));
        }
        let leave = if self.over_list { lang.to_list() } else { lang.to_menu() };
        let dialog = dialog
            .choice(lang.review_game(), Command::Act(Action::Review))
            .choice(lang.see_the_moves(), Command::Nothing)
            .choice(leave, Command::Leave);
        Some(dialog)
    }

    fn choice_dialog(&self, cx: &Context) -> Option<Dialog> {
        let (game, lang) = (self.game(), cx.lang);
        if game.choices().is_empty() || !self.controller.is_persons_turn() {
            return None;
        }
        let dialog =
            Dialog::new("Swap2", lang.swap2_choose(lang.distinct_name(game, game.actor())));
        let add = |dialog: Dialog, &choice| {
            dialog.choice(lang.choice_name(choice), Command::Choose(choice))
        };
        Some(game.choices().iter().fold(dialog, add))
    }

    /// Gives the panel the input that is meant for it. Other keys work as they always do.
    pub(super) fn update_panel(&mut self, input: &Input, cx: &Context) -> Option<Command> {
        let (mut dialog, layout) = self.panel(cx)?;
        let command = match *input {
            Input::Action(Action::Back) if self.panel.announcing => Some(Command::Nothing),
            Input::Action(Action::Select) if self.panel.deaf_until > Some(cx.now) => None,
            Input::Action(Action::Up | Action::Down | Action::Select) => {
                dialog.update(input, &layout)
            }
            Input::Click(at) | Input::Hover(at) | Input::Wheel(at, _)
                if layout.frame.contains(at) =>
            {
                dialog.update(input, &layout)
            }
            _ => return None,
        };
        self.panel.selection = dialog.selection;
        if command.is_some() {
            self.panel = Panel::default();
        }
        command.or(Some(Command::Nothing))
    }

    /// Closes the result once the game is no longer over.
    pub(super) fn settle_panel(&mut self) {
        if self.panel.announcing && self.game().result_here().is_none() {
            self.panel = Panel::default();
        }
    }
}
