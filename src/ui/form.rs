//! A form with its preview: the set-up and the settings.

use ratatui::layout::Alignment;

use super::board;
use super::canvas::Canvas;
use crate::app::{Context, Form, Preview, Value};
use crate::config::Role;
use crate::layout::{FormRow, cut_left};

pub(super) fn draw(canvas: &mut Canvas, form: &Form, preview: &Preview, cx: &Context) {
    for (index, area) in form.rows.visible() {
        let ((label, value), parts) = (&form.fields[index], FormRow::of(area));
        let selected = index == form.selected;
        let style = canvas.list_row(area, selected);
        let [quiet, loud] =
            [Role::Muted, Role::Accent].map(|role| if selected { style } else { canvas.ink(role) });
        match value {
            Value::Button => {
                let style = if index == 0 { loud.bold() } else { style };
                canvas.text(cut_left(area, 2).1, label, style, Alignment::Left);
                continue;
            }
            Value::Choice(choice) => {
                canvas.text(parts.less, "◂", quiet, Alignment::Left);
                canvas.text(parts.value, choice, style, Alignment::Center);
                canvas.text(parts.more, "▸", quiet, Alignment::Center);
            }
            Value::Text { text, placeholder } if text.is_empty() => {
                canvas.text(parts.value, placeholder, quiet, Alignment::Center);
            }
            Value::Text { text, .. } => canvas.text(parts.value, text, style, Alignment::Center),
        }
        canvas.text(parts.label, label, quiet, Alignment::Left);
    }
    canvas.scroll_marks(&form.rows);
    board::preview(canvas, &form.split, preview, cx);
}
