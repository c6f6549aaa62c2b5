//! Picking a file: a folder's entries, narrowed by what is typed, or a typed path.

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;

use super::selection::{Pointer, Selection};
use super::{Command, Context, DiskJob, Input, TextField};
use crate::config::Action;
use crate::layout::{Rows, centred, cut_top, inset};

#[derive(Default)]
pub(crate) struct Files {
    pub folder: PathBuf,
    entries: Vec<String>,
    pub typed: TextField,
    pub selection: Selection,
}

impl Files {
    pub(super) fn enter(&mut self, folder: PathBuf, entries: Vec<String>) {
        *self = Files { folder, entries, ..Files::default() };
    }

    /// The entries that hold the typed text, an exact match first.
    pub fn matches(&self) -> Vec<&str> {
        let typed = self.typed.text().to_lowercase();
        let entries = self.entries.iter().map(String::as_str);
        let mut matches: Vec<_> =
            entries.filter(|name| name.to_lowercase().contains(&typed)).collect();
        matches.sort_by_key(|name| name.trim_end_matches('/') != self.typed.text());
        matches
    }

    /// The box, its row for typing, and the list.
    pub fn layout(&self, cx: &Context) -> (Rect, Rect, Rows) {
        let frame = centred(cx.body(), 72, 30);
        let (field, list) = cut_top(inset(frame, 1, 1), 2);
        (frame, cut_top(field, 1).0, self.selection.rows(list, self.matches().len()))
    }

    pub fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Command> {
        if self.typed.update(input) {
            self.selection = Selection::default();
            return None;
        }
        let chosen = self.selection.update(input, &self.layout(cx).2, Pointer::Leads);
        let name = match chosen {
            Some(index) => *self.matches().get(index)?,
            None if *input == Input::Action(Action::Select) => self.typed.text().trim(),
            None => return None,
        };
        let path =
            if Path::new(name).starts_with("~") { name.into() } else { self.folder.join(name) };
        cx.disk(DiskJob::Open(path));
        None
    }
}
