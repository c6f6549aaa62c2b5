//! The list of moves. `+` marks a move with alternatives, and `"` one with a comment.
//! The alternatives to the move at the cursor stand on the bottom line.

use ratatui::layout::Alignment;

use crate::app::coach::Reviewing;
use crate::app::{Context, Play};
use crate::coach::Verdict;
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
        cx.lang.move_of(game.placed(game.cursor()), game.placed(game.tip()))
    };
    canvas.frame(layout.side, &title, Role::Border);
    for (pair, row) in history.rows.visible() {
        canvas.text(HistoryLayout::number(row), &format!("{}.", pair + 1), muted, Alignment::Right);
    }
    for (index, cell) in history.cells() {
        let (node, cell) = (line[index].0, cut_right(cell, 1).0);
        let Some(mv) = tree.move_at(node) else { continue };
        let verdict = play.reviewing().and_then(|reviewing| reviewing.review.verdict_at(node));
        let style = match node {
            _ if node == game.last_move_node() => canvas.selected(),
            _ if let Some(slip) = verdict.filter(|verdict| !verdict.is_sound()) => {
                canvas.ink(Reviewing::role(slip))
            }
            _ if index >= game.ply() => muted,
            _ => canvas.ink(Role::Text),
        };
        let branch = if tree.next_sibling(node).is_some() { "+" } else { "" };
        let comment = if tree.notes(node).comment.is_empty() { "" } else { "\"" };
        canvas.fill(cell, style);
        let (name, sign) = (play.move_name(mv, cx), verdict.map_or("", Verdict::sign));
        canvas.spans(cell, &[(&format!(" {name}{sign}{branch}{comment}"), style)]);
    }
    for (&node, place) in play.variations().iter().zip(layout.variations()) {
        let Some(mv) = tree.move_at(node) else { continue };
        let style =
            if node == game.cursor() { canvas.selected() } else { canvas.ink(Role::Accent) };
        canvas.spans(place, &[(&format!(" {} ", play.move_name(mv, cx)), style)]);
    }
    canvas.scroll_marks(&history.rows);
}
