//! The menu: a logo, the items, and a preview of the chosen one.

use ratatui::layout::{Alignment, Rect};

use super::board;
use super::canvas::Canvas;
use crate::app::{Context, Item, Menu, Play};
use crate::config::Role;
use crate::layout::{cut_left, row};

const LOGO: [&str; 4] = [
    "     ▄                   ",
    "▄▀▀█ ▄  █▀▀▄ ▄▀▀█ █▀▀▄   ",
    "▀▄▄█ █  █▄▄▀ ▀▄▄█ █  █   ",
    "   █    █                ",
];

pub(super) fn draw(canvas: &mut Canvas, menu: &Menu, play: Option<&Play>, cx: &Context) {
    let items = Menu::items(play, cx);
    let ((split, rows), selected) = (menu.layout(&items, cx), menu.selected(&items));
    logo(canvas, cut_left(split.head, 2).1);
    for (index, area) in rows.visible() {
        let mut style = canvas.list_row(area, index == selected);
        if index != selected && !matches!(items[index], Item::Continue { .. } | Item::Game(_)) {
            style = canvas.ink(Role::Muted);
        }
        canvas.text(cut_left(area, 2).1, items[index].words(cx.lang), style, Alignment::Left);
    }
    canvas.scroll_marks(&rows);
    board::preview(canvas, &split, &Menu::preview(items[selected], play, cx), cx);
}

fn logo(canvas: &mut Canvas, area: Rect) {
    let style = canvas.ink(Role::Accent);
    if canvas.look.is_ascii() {
        return canvas.text(row(area, 3), "q i p a n", style.bold(), Alignment::Left);
    }
    for (index, line) in (0..).zip(LOGO) {
        canvas.text(row(area, index), line.trim_end(), style, Alignment::Left);
    }
    canvas.text(cut_left(row(area, 3), 18).1, "棋盘", canvas.ink(Role::Muted), Alignment::Left);
}
