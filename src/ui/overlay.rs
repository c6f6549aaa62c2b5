//! Dialogs, prompts and the help.

use ratatui::layout::Alignment;

use super::canvas::Canvas;
use crate::app::{Context, Dialog, Help, HelpLine, Prompt};
use crate::config::Role;
use crate::layout::{DialogLayout, cut_left, cut_right, inset, row};

fn body(canvas: &mut Canvas, title: &str, layout: &DialogLayout) {
    canvas.frame(layout.frame, title, Role::Accent);
    for (index, line) in (0..layout.text.height).zip(&layout.lines) {
        canvas.text(row(layout.text, index), line, canvas.ink(Role::Text), Alignment::Left);
    }
}

pub(super) fn dialog(canvas: &mut Canvas, dialog: &Dialog, layout: &DialogLayout, cx: &Context) {
    body(canvas, &dialog.title, layout);
    choices(canvas, dialog, layout, cx);
}

pub(super) fn choices(canvas: &mut Canvas, dialog: &Dialog, layout: &DialogLayout, cx: &Context) {
    let rows = dialog.rows(layout);
    for (index, area) in rows.visible() {
        let ((words, command), selected) =
            (&dialog.choices[index], index == dialog.selection.index);
        let style = canvas.list_row(area, selected);
        let area = cut_right(cut_left(area, 2).1, 1).0;
        canvas.text(area, words, style, Alignment::Left);
        if let Some(action) = command.action() {
            let style = if selected { style } else { canvas.ink(Role::Accent) };
            canvas.text(area, &cx.config.keys.label(action), style, Alignment::Right);
        }
    }
    canvas.scroll_marks(&rows);
}

pub(super) fn prompt(canvas: &mut Canvas, prompt: &Prompt, cx: &Context) {
    let layout = prompt.layout(cx);
    body(canvas, &prompt.title, &layout);
    let line = |index| inset(row(layout.choices, index), 1, 0);
    let rest = canvas.spans(line(0), &[("> ", canvas.ink(Role::Accent))]);
    canvas.field(rest, &prompt.field, true);
    for (index, words, key) in [(2, cx.lang.ok(), "enter"), (3, cx.lang.cancel(), "esc")] {
        canvas.text(cut_left(line(index), 2).1, words, canvas.ink(Role::Text), Alignment::Left);
        canvas.text(line(index), key, canvas.ink(Role::Accent), Alignment::Right);
    }
}

pub(super) fn help(canvas: &mut Canvas, help: &Help, cx: &Context) {
    let page = help.page(cx);
    canvas.fill(cx.body(), canvas.on(Role::Text, Role::Background));
    canvas.frame(page.frame, cx.lang.act_help(), Role::Accent);
    let (text, key) = (canvas.ink(Role::Text), canvas.ink(Role::Accent).bold());
    for (index, line) in (0..page.area.height).zip(page.lines.iter().skip(page.first)) {
        let mut area = row(page.area, index);
        match line {
            HelpLine::Text(line) => canvas.text(area, line, text, Alignment::Left),
            HelpLine::Keys(entries) => {
                for (keys, words) in entries {
                    let (column, rest) = cut_left(area, page.area.width / page.columns);
                    let (left, right) = cut_left(column, 7);
                    canvas.text(left, keys, key, Alignment::Left);
                    canvas.text(right, words, text, Alignment::Left);
                    area = rest;
                }
            }
        }
    }
    if page.hides_below() {
        canvas.mark(page.area.right(), page.area.bottom() - 1, "▾", key);
    }
}
