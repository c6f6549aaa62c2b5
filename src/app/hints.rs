//! The footer: the keys that matter now. Each can be clicked too.

use ratatui::layout::Rect;

use super::coach::Editor;
use super::{App, Input, Overlay, Screen};
use crate::config::Action;
use crate::layout::Page;
use crate::text::width;

pub(crate) struct Hint {
    pub keys: String,
    pub words: &'static str,
    action: Option<Action>,
}

/// The actions of one hint, and its words.
pub(super) type Wanted = (&'static [Action], &'static str);

pub(super) const ARROWS: &[Action] = &[Action::Left, Action::Up, Action::Down, Action::Right];
pub(super) const UP_DOWN: &[Action] = &[Action::Up, Action::Down];

impl App {
    fn wanted_hints(&self) -> Vec<Wanted> {
        let lang = self.cx.lang;
        let (back, help): (Wanted, Wanted) =
            ((&[Action::Back], lang.hint_back()), (&[Action::Help], lang.hint_help()));
        let (pick, choose): (Wanted, Wanted) =
            ((UP_DOWN, lang.hint_select()), (&[Action::Select], lang.hint_choose()));
        let change: Wanted = (&[Action::Left, Action::Right], lang.hint_change());
        let game: Wanted = (&[Action::Left, Action::Right], lang.hint_game());
        let close: Wanted = (&[Action::Back], lang.hint_close());
        match (&self.overlay, &self.screen) {
            (Some(Overlay::Help(_)), _) => vec![close],
            (Some(Overlay::Dialog(_)), _) => vec![pick, choose, close],
            (Some(Overlay::Prompt(_)), _) => vec![(&[Action::Select], lang.hint_done()), close],
            (None, _) if self.typed_move().is_some() => Vec::new(),
            (None, Screen::Decks(_)) => {
                vec![pick, game, (&[Action::Select], lang.hint_start()), help, back]
            }
            (None, Screen::Standing(_)) => {
                vec![pick, game, (&[Action::Select], lang.hint_play()), help, back]
            }
            (None, Screen::Exercise(exercise)) => exercise.hints(lang),
            (None, Screen::Editor(_)) => Editor::hints(lang),
            (None, Screen::Menu(_)) => {
                vec![pick, choose, help, (&[Action::Quit], lang.hint_quit())]
            }
            (None, Screen::Setup(setup)) => {
                vec![pick, change, (&[Action::Select], setup.press_hint(lang)), help, back]
            }
            (None, Screen::Settings(_)) => {
                vec![pick, change, (&[Action::Select], lang.hint_edit()), help, back]
            }
            (None, Screen::Browser(browser)) => browser.hints(lang),
            (None, Screen::Files(_)) => vec![pick, (&[Action::Select], lang.hint_open()), back],
            (None, Screen::Play) => {
                self.play.iter().flat_map(|play| play.hints(&self.cx)).collect()
            }
        }
    }

    /// The hints that fit the footer, each with its place.
    pub fn hints(&self) -> Vec<(Hint, Rect)> {
        let hint = |(actions, words): Wanted| {
            let labels: Vec<_> = actions.iter().map(|&action| self.key_label(action)).collect();
            let joint = if labels.iter().all(|label| width(label) <= 1) { "" } else { "/" };
            let action = if let [only] = actions { Some(*only) } else { None };
            Hint { keys: labels.join(joint), words, action }
        };
        let mut hints: Vec<_> = self.wanted_hints().into_iter().map(hint).map(Some).collect();
        let widths: Vec<_> =
            hints.iter().flatten().map(|hint| width(&hint.keys) + 1 + width(hint.words)).collect();
        let places = Page::of(self.cx.window).hints(&widths);
        places
            .into_iter()
            .filter_map(|(index, place)| Some((hints[index].take()?, place)))
            .collect()
    }

    fn key_label(&self, action: Action) -> String {
        match action {
            Action::Select if self.is_typing() => "enter".to_owned(),
            Action::Back if self.is_typing() => "esc".to_owned(),
            _ => self.cx.config.keys.label(action),
        }
    }

    /// A click on a hint as its action; any other input as it is.
    pub(super) fn through_footer(&self, input: Input) -> Input {
        let Input::Click(at) = input else { return input };
        let hit = self.hints().into_iter().find(|(_, place)| place.contains(at));
        hit.and_then(|(hint, _)| hint.action).map_or(input, Input::Action)
    }
}
