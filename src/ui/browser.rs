//! Lists of games, and the list of a folder's files.

use ratatui::layout::{Alignment, Rect};

use super::board;
use super::canvas::Canvas;
use crate::app::{Browser, Context, Files, Listed};
use crate::config::Role;
use crate::layout::{cut_left, cut_right, inset};
use crate::text::width;

pub(super) fn draw(canvas: &mut Canvas, browser: &Browser, cx: &Context) {
    let (layout, lang) = (browser.layout(cx), cx.lang);
    let (muted, accent) = (canvas.ink(Role::Muted), canvas.ink(Role::Accent));
    canvas.spans(
        layout.filter,
        &[("◂ ", muted), (browser.filter_words(lang), accent), (" ▸", muted)],
    );
    if browser.searching || !browser.search.text().is_empty() {
        let rest = canvas.spans(layout.search, &[("/ ", accent)]);
        canvas.field(rest, &browser.search, browser.searching);
    } else {
        canvas.text(layout.search, lang.search_by_player(), muted, Alignment::Right);
    }

    let visible: Vec<_> = layout
        .rows
        .visible()
        .filter_map(|(row, area)| Some((row, area, browser.listed(row)?)))
        .collect();
    let tags = visible.iter().map(|(_, _, listed)| width(&listed.tag(lang))).max().unwrap_or(0);
    for (row, area, listed) in visible {
        game_row(canvas, area, listed, tags, row == browser.selection.index, cx);
    }
    canvas.scroll_marks(&layout.rows);
    if let Some(words) = browser.emptiness(lang) {
        canvas.paragraph(inset(layout.rows.area, 2, 1), words, muted, Alignment::Left);
    }
    board::preview(canvas, &layout.split, &browser.preview(lang), cx);
}

fn game_row(
    canvas: &mut Canvas,
    area: Rect,
    listed: &Listed,
    tags: u16,
    selected: bool,
    cx: &Context,
) {
    let style = canvas.list_row(area, selected);
    let quiet = if selected { style } else { canvas.ink(Role::Muted) };
    let main = if listed.summary.is_err() && !selected { canvas.ink(Role::Danger) } else { style };
    let (tag, rest) = cut_left(cut_left(area, 2).1, tags + 1);
    let (title, score) = cut_right(rest, 7);
    canvas.text(tag, &listed.tag(cx.lang), quiet, Alignment::Left);
    canvas.text(title, &listed.title(title.width, cx.lang), main, Alignment::Left);
    canvas.text(score, &listed.score(), quiet, Alignment::Center);
}

pub(super) fn draw_files(canvas: &mut Canvas, files: &Files, cx: &Context) {
    let (frame, field, rows) = files.layout(cx);
    canvas.frame(frame, &files.folder.path.to_string_lossy(), Role::Border);
    let rest = canvas.field(cut_left(field, 2).1, &files.typed, true);
    if files.typed.text().is_empty() {
        canvas.text(
            cut_left(rest, 1).1,
            cx.lang.type_a_path(),
            canvas.ink(Role::Muted),
            Alignment::Left,
        );
    }
    let names = files.matches();
    for (index, area) in rows.visible() {
        let (selected, name) = (index == files.selection.index, names[index]);
        let style = canvas.list_row(area, selected);
        let style = if name.ends_with('/') && !selected { canvas.ink(Role::Accent) } else { style };
        canvas.text(cut_left(area, 2).1, name, style, Alignment::Left);
    }
    canvas.scroll_marks(&rows);
}
