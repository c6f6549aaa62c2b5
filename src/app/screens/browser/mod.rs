//! A list of games with a preview, a filter and a search: the library, or an opened collection.

mod listed;

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::shared::{
    Command, Context, Dialog, DiskJob, Failure, Input, KeyHint, Opened, Pointer, Preview, Response,
    Selection, TextField, UP_DOWN, Visit, cycle,
};
use crate::config::Action;
use crate::game::Game;
use crate::layout::{Rows, Split, row};
use crate::record::{Collection, GameError};
use crate::store::{GameId, Listing};
use crate::text::{Describe, Lang, clean};
pub(crate) use listed::Listed;
use listed::{Filter, Origin};

#[derive(Default)]
pub(crate) struct Browser {
    /// The file's name and its games; the library has none.
    file: Option<(String, Arc<Collection>)>,
    /// `None` until the library has been read.
    all: Option<Vec<Listed>>,
    /// The places in `all` of the rows that pass the filter and the search.
    shown: Vec<usize>,
    filter: Filter,
    pub search: TextField,
    pub searching: bool,
    pub selection: Selection,
    /// The selected row, with its game once that has been read.
    selected: Option<(Origin, Option<Game>)>,
}

pub(crate) struct BrowserLayout {
    pub split: Split,
    pub filter: Rect,
    pub search: Rect,
    pub rows: Rows,
}

impl Browser {
    pub fn library() -> Self {
        Browser::default()
    }

    pub fn collection(Opened { path, collection, summaries }: Opened, cx: &mut Context) -> Self {
        let listed = summaries.into_iter().enumerate().map(|(index, summary)| Listed {
            origin: Origin::Nth(index),
            summary: summary.map_err(|error| Box::new(error) as Failure),
        });
        let name = clean(path.file_name().unwrap_or_default().to_string_lossy());
        let mut browser = Browser {
            file: Some((name, collection)),
            all: Some(listed.collect()),
            ..Browser::default()
        };
        browser.refilter(cx);
        browser
    }

    pub fn is_library(&self) -> bool {
        self.file.is_none()
    }

    pub fn take_listing(&mut self, listing: Listing, cx: &mut Context) {
        if !self.is_library() {
            return;
        }
        let games = listing.entries.into_iter().map(|entry| Listed {
            origin: Origin::Saved(entry.id, entry.modified),
            summary: Ok(entry.summary),
        });
        let damaged = listing.damaged.into_iter();
        let damaged =
            damaged.map(|error| Listed { origin: Origin::Damaged, summary: Err(Box::new(error)) });
        self.all = Some(games.chain(damaged).collect());
        self.refilter(cx);
    }

    pub fn take_preview(&mut self, id: &GameId, game: Game) {
        if let Some((Origin::Saved(selected, _), preview)) = &mut self.selected
            && selected == id
        {
            *preview = Some(game);
        }
    }

    pub fn take_flaws(&mut self, checked: &Arc<Collection>, flawed: &[GameError]) {
        let (Some((_, collection)), Some(all)) = (&self.file, &mut self.all) else { return };
        for error in flawed.iter().filter(|_| Arc::ptr_eq(collection, checked)) {
            if let Some(listed) = all.get_mut(error.game - 1) {
                listed.summary = Err(Box::new(error.clone()));
            }
        }
    }

    pub fn title(&self, lang: Lang) -> String {
        let name = self.file.as_ref().map_or(lang.library(), |(name, _)| name);
        let Some(all) = &self.all else { return name.to_owned() };
        match all.iter().filter(|listed| listed.summary.is_err()).count() {
            0 => lang.list_title(name, all.len()),
            flawed => lang.list_title_with_flaws(name, all.len() - flawed, flawed),
        }
    }

    pub fn filter_words(&self, lang: Lang) -> &'static str {
        self.filter.words(lang)
    }

    /// What to say in place of an empty list.
    pub fn emptiness(&self, lang: Lang) -> Option<&'static str> {
        let nothing = if self.all.as_ref()?.is_empty() {
            lang.library_is_empty()
        } else {
            lang.nothing_matches()
        };
        self.shown.is_empty().then_some(nothing)
    }

    pub fn listed(&self, row: usize) -> Option<&Listed> {
        self.all.as_ref()?.get(*self.shown.get(row)?)
    }

    pub fn selected_game(&self) -> Option<&Game> {
        self.selected.as_ref()?.1.as_ref()
    }

    pub fn preview(&self, lang: Lang) -> Preview {
        let caption = self.listed(self.selection.index).map(|listed| listed.caption(lang));
        Preview::of(
            self.selected_game().map(|game| game.position().clone()),
            caption.unwrap_or_default(),
        )
    }

    pub fn layout(&self, cx: &Context) -> BrowserLayout {
        let split = Split::new(cx.body(), (cx.body().width / 2).clamp(40, 60), 2, u16::MAX);
        let [filter, search] = Layout::horizontal([Length(18), Fill(1)]).areas(row(split.head, 0));
        BrowserLayout {
            split,
            filter,
            search,
            rows: self.selection.rows(split.list, self.shown.len()),
        }
    }

    pub fn key_hints(&self, lang: Lang) -> Vec<KeyHint> {
        if self.searching {
            return vec![
                (UP_DOWN, lang.hint_select()),
                (&[Action::Select], lang.hint_done()),
                (&[Action::Back], lang.hint_close()),
            ];
        }
        let mut hints: Vec<KeyHint> = vec![
            (&[Action::Select], lang.hint_open()),
            (&[Action::Review], lang.hint_review()),
            (&[Action::Export], lang.hint_export()),
        ];
        if self.is_library() {
            hints.push((&[Action::Delete], lang.hint_delete()));
        }
        hints.push((&[Action::Filter], lang.hint_filter()));
        hints.push((&[Action::Search], lang.hint_search()));
        hints.push((&[Action::Back], lang.hint_back()));
        hints
    }

    pub fn offered(&self, lang: Lang) -> Vec<(&'static str, Action)> {
        let has_game = self.selected_game().is_some();
        let actions = [
            (Action::Review, has_game),
            (Action::Export, has_game),
            (Action::Delete, has_game && self.is_library()),
            (Action::Filter, true),
            (Action::Search, true),
        ];
        let possible = actions.into_iter().filter(|&(_, possible)| possible);
        possible.map(|(action, _)| (action.words(lang), action)).collect()
    }

    pub fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Response> {
        let layout = self.layout(cx);
        match *input {
            Input::Action(Action::Select) if self.searching => self.searching = false,
            Input::Action(Action::Back) if self.searching => {
                (self.searching, self.search) = (false, TextField::default());
            }
            Input::Action(Action::Search) => self.searching = true,
            Input::Click(at) if layout.search.contains(at) => self.searching = true,
            Input::Action(Action::Left) => self.filter = cycle(&Filter::all(), &self.filter, -1),
            Input::Action(Action::Filter | Action::Right) => {
                self.filter = cycle(&Filter::all(), &self.filter, 1)
            }
            Input::Click(at) if layout.filter.contains(at) => {
                self.filter = cycle(&Filter::all(), &self.filter, 1)
            }
            Input::Action(Action::Export) => {
                return Some(Command::AskExport(Box::new(self.selected_game()?.clone())).into());
            }
            Input::Click(at) if layout.split.shows_board_at(at) => {
                return self.open(Visit::Play, cx.lang);
            }
            Input::Action(Action::Review) => return self.open(Visit::Review, cx.lang),
            Input::Action(Action::Delete) => return self.ask_to_delete(cx.lang),
            _ if self.searching && self.search.update(input) => {
                self.selection = Selection::default()
            }
            _ => {
                let chosen = self.selection.update(input, &layout.rows, Pointer::Clicks);
                self.read_selected(cx);
                self.searching &= chosen.is_none();
                return chosen.and_then(|_| self.open(Visit::Play, cx.lang));
            }
        }
        self.refilter(cx);
        Some(Response::Handled)
    }

    fn refilter(&mut self, cx: &mut Context) {
        let search = self.search.text().trim().to_lowercase();
        let rows = self.all.iter().flatten().enumerate();
        self.shown = rows
            .filter(|(_, listed)| listed.matches(self.filter, &search, cx.lang))
            .map(|row| row.0)
            .collect();
        self.selection.index = self.selection.index.min(self.shown.len().saturating_sub(1));
        self.read_selected(cx);
    }

    fn read_selected(&mut self, cx: &mut Context) {
        let origin = self.listed(self.selection.index).map(|listed| listed.origin.clone());
        if origin.as_ref() == self.selected.as_ref().map(|(origin, _)| origin) {
            return;
        }
        let game = match (&origin, &self.file) {
            (Some(Origin::Nth(index)), Some((_, collection))) => collection.game(*index).ok(),
            (Some(Origin::Saved(id, _)), _) => {
                cx.disk(DiskJob::Preview(id.clone()));
                None
            }
            _ => None,
        };
        self.selected = origin.map(|origin| (origin, game));
    }

    fn open(&self, visit: Visit, lang: Lang) -> Option<Response> {
        let listed = self.listed(self.selection.index)?;
        let notice = |text| Dialog::notice(lang.unreadable(), text, lang).into();
        Some(match (&listed.origin, &self.file) {
            (Origin::Saved(id, _), _) => Command::Load(id.clone(), visit).into(),
            (Origin::Nth(index), Some((_, collection))) => match collection.game(*index) {
                Ok(game) => Command::View(Box::new(game), visit).into(),
                Err(error) => notice(error.describe(lang)),
            },
            _ => notice(listed.caption(lang)),
        })
    }

    fn ask_to_delete(&self, lang: Lang) -> Option<Response> {
        let listed = self.listed(self.selection.index)?;
        let Origin::Saved(id, _) = &listed.origin else { return None };
        let dialog = Dialog::new(
            lang.act_delete(),
            format!("{}\n\n{}", listed.caption(lang), lang.ask_delete()),
        );
        Some(dialog.choice(lang.act_delete(), Command::Delete(id.clone())).cautious(lang).into())
    }
}
