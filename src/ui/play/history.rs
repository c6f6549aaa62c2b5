//! The list of moves. `+` marks a move with alternatives, and `"` one with a comment.

use ratatui::layout::Alignment;

use crate::app::{Context, Play};
use crate::config::Role;
use crate::layout::{HistoryLayout, PlayLayout, cut_right};
use crate::ui::canvas::Canvas;

pub(super) fn draw(canvas: &mut Canvas, play: &Play, layout: &PlayLayout, cx: &Context) {
    if layout.side.is_empty() {
        return;
    }
    let (game, history) = (play.game(), play.history(layout));
    let (line, tree, muted) = (game.line(), game.tree(), canvas.ink(Role::Muted));
    let title = if game.is_at_tip() {
        cx.lang.moves().to_owned()
    } else {
        cx.lang.move_of(game.ply(), line.len())
    };
    canvas.frame(layout.side, &title, Role::Border);
    for (pair, row) in history.rows.visible() {
        canvas.text(HistoryLayout::number(row), &format!("{}.", pair + 1), muted, Alignment::Right);
    }
    for (index, cell) in history.cells() {
        let (node, cell) = (line[index], cut_right(cell, 1).0);
        let Some(mv) = tree.move_at(node) else { continue };
        let style = match node {
            _ if node == game.cursor() => canvas.selected(),
            _ if index >= game.ply() => muted,
            _ => canvas.ink(Role::Text),
        };
        let branch = if tree.next_sibling(node).is_some() { "+" } else { "" };
        let comment = if tree.notes(node).comment.is_empty() { "" } else { "\"" };
        canvas.fill(cell, style);
        canvas.spans(cell, &[(&format!(" {}{branch}{comment}", play.move_name(mv, cx)), style)]);
    }
    canvas.scroll_marks(&history.rows);
}
