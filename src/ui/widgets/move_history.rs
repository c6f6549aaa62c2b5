//! The list of moves: a numbered row for each pair, and below them the alternatives to one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Cell, Row, Table, Widget};

use super::label::Label;
use super::list::ScrollMarks;
use super::panel::Panel;
use crate::app::shared::Appearance;
use crate::config::Role;
use crate::layout::HistoryLayout;
use crate::rules::Side;

pub(crate) struct MoveHistory<'a, F> {
    pub title: &'a str,
    pub layout: &'a HistoryLayout,
    /// The words and the style for the move at a place in the line.
    pub entry: F,
    pub variations: Vec<((String, Style), Rect)>,
    pub look: Appearance<'a>,
}

impl<F: Fn(usize) -> (String, Style)> Widget for MoveHistory<'_, F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let MoveHistory { title, layout, entry, variations, look } = self;
        Panel::new(title, look).render(area, buf);
        let (rows, widths) = (&layout.rows, layout.widths());
        let cell = |row: usize, side: Side| {
            let (words, style) = layout.index(row, side).map(&entry).unwrap_or_default();
            let line =
                Label::new(&format!(" {words}"), style, look).line(widths[1 + side as usize]);
            Cell::new(line).style(style)
        };
        let row = |(row, _)| {
            let number = format!("{}.", row + 1);
            let number =
                Label::new(&number, look.ink(Role::Muted), look).right_aligned().line(widths[0]);
            Row::new([Cell::new(number), cell(row, Side::First), cell(row, Side::Second)])
        };
        Table::new(rows.visible().map(row), widths.map(Constraint::Length)).render(rows.area, buf);
        ScrollMarks { rows, look }.render(rows.area, buf);
        for ((name, style), place) in variations {
            Label::new(&format!(" {name} "), style, look).render(place, buf);
        }
    }
}
