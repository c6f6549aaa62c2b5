//! The help screen, made from the keymap and the rules of the game in view.

use ratatui::layout::Rect;

use super::{Context, Input, Pick};
use crate::config::{Action, Key};
use crate::layout::{centred, inset};
use crate::rules::Variant;
use crate::text::wrap;

pub(crate) struct Help {
    variant: Option<Variant>,
    scroll: usize,
}

pub(crate) enum HelpLine {
    Text(String),
    /// Keys and what they do, side by side.
    Keys(Vec<(String, &'static str)>),
}

/// The help as it fits the window.
pub(crate) struct HelpPage {
    pub frame: Rect,
    pub area: Rect,
    pub columns: u16,
    pub lines: Vec<HelpLine>,
    pub first: usize,
}

impl HelpPage {
    fn last_scroll(&self) -> usize {
        self.lines.len().saturating_sub(self.area.height.into())
    }
}

impl Help {
    const WIDTH: u16 = 96;
    const COLUMN: u16 = 24;

    pub fn new(variant: Option<Variant>) -> Self {
        Help { variant, scroll: 0 }
    }

    pub fn page(&self, cx: &Context) -> HelpPage {
        let (keys, lang) = (&cx.config.keys, cx.lang);
        let width = Self::WIDTH.min(cx.body().width);
        let columns = (width.saturating_sub(4) / Self::COLUMN).max(1);
        let text = |text: &str| wrap(text, width.saturating_sub(4)).into_iter().map(HelpLine::Text);

        let entry = |&action: &Action| {
            let labels: Vec<_> = keys.keys(action).map(Key::label).collect();
            let all = labels.join(" ");
            // The column has room for alternatives only if they are short.
            let shown = if all.chars().count() <= 6 { all } else { labels.first()?.clone() };
            (!shown.is_empty()).then(|| (shown, action.words(lang)))
        };
        let entries: Vec<_> = Action::ALL.iter().filter_map(entry).collect();
        let rows = entries.len().div_ceil(columns.into());
        let row = |row| HelpLine::Keys(entries.iter().skip(row).step_by(rows).cloned().collect());

        let opening = match self.variant {
            Some(variant) => lang.rules_of(variant),
            None => lang.help_menus(keys.label(Action::Select), keys.label(Action::Back)),
        };
        let mut lines: Vec<_> = text(&opening).chain([HelpLine::Text(String::new())]).collect();
        lines.extend((0..rows).map(row).chain([HelpLine::Text(String::new())]));
        lines.extend(text(&lang.help_typing(keys.label(Action::Type))));
        let frame = centred(cx.body(), width, lines.len() as u16 + 2);
        let page = HelpPage { frame, area: inset(frame, 2, 1), columns, lines, first: 0 };
        HelpPage { first: self.scroll.min(page.last_scroll()), ..page }
    }

    pub fn update(&mut self, input: &Input, cx: &Context) -> Option<Pick> {
        let page = self.page(cx);
        let step = match *input {
            Input::Action(Action::Up) => -1,
            Input::Action(Action::Down) => 1,
            Input::Action(Action::Previous) => -(page.area.height as isize),
            Input::Action(Action::Next) => page.area.height as isize,
            Input::Wheel(_, turn) => turn,
            Input::Action(Action::Help | Action::Select) | Input::Click(_) => {
                return Some(Pick::Close);
            }
            _ => 0,
        };
        self.scroll = page.first.saturating_add_signed(step).min(page.last_scroll());
        None
    }
}
