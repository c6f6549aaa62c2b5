//! What the coach says.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Widget};

use super::label::Label;
use super::panel::Panel;
use crate::app::screens::game::Note;
use crate::app::shared::Appearance;
use crate::config::Role;
use crate::layout::inset;

pub(crate) struct NotePanel<'a> {
    pub note: &'a Note,
    /// Whether it has only the last lines of a narrow window, and no box.
    pub is_bare: bool,
    pub look: Appearance<'a>,
}

impl Widget for NotePanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let NotePanel { note, is_bare, look } = self;
        if is_bare {
            Clear.render(area, buf);
            buf.set_style(area, look.on(Role::Text, Role::Background));
            let text = note.text.replace('\n', " ");
            return Label::new(&text, look.ink(note.role), look)
                .centered()
                .wrapped()
                .render(area, buf);
        }
        Panel::new(&note.title, look).coloured(note.role).render(area, buf);
        let ink = look.ink(if note.role == Role::Border { Role::Muted } else { Role::Text });
        Label::new(&note.text, ink, look).wrapped().render(inset(area, 2, 1), buf);
    }
}
