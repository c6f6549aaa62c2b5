//! The progress screen.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use super::chart::{Base, bar, column};
use crate::app::Context;
use crate::app::coach::Standing;
use crate::coach::{Rating, level_rating};
use crate::config::Role;
use crate::engine::{Level, Value};
use crate::layout::{GraphLayout, cut_left, cut_right, cut_top, inset, row};
use crate::rules::GameKind;
use crate::ui::canvas::Canvas;

pub(in crate::ui) fn draw(canvas: &mut Canvas, standing: &Standing, cx: &Context) {
    let ((layout, rows), kind, lang) = (standing.layout(cx), standing.kind, cx.lang);
    let muted = canvas.ink(Role::Muted);
    for (tab_kind, tab) in layout.each_tab() {
        let style = if tab_kind == kind { canvas.selected() } else { muted };
        canvas.fill(tab, style);
        canvas.text(tab, lang.game_name(tab_kind), style, Alignment::Center);
    }
    canvas.frame(layout.table, lang.standing_results(), Role::Border);
    let heading = [
        lang.standing_level(),
        lang.standing_rating(),
        lang.standing_won(),
        lang.standing_drawn(),
        lang.standing_lost(),
    ];
    table_row(
        canvas,
        row(inset(layout.table, 1, 1), 1),
        heading.map(|words| (words.to_owned(), muted)),
    );

    let suggested = cx.progress.rating(kind).suggested_level();
    for ((index, area), level) in rows.visible().zip(Level::all().skip(rows.first)) {
        let selected = index == standing.selection.index;
        let style = canvas.list_row(area, selected);
        let tally = |result, role| match cx.progress.results(kind, level, result) {
            0 => ("·".to_owned(), if selected { style } else { muted }),
            count => (count.to_string(), if selected { style } else { canvas.ink(role) }),
        };
        let name = format!("{level}{}", if level == suggested { " *" } else { "  " });
        let cells = [
            (name, style),
            (level_rating(kind, level).to_string(), if selected { style } else { muted }),
            tally(Value::Win, Role::Good),
            tally(Value::Draw, Role::Text),
            tally(Value::Loss, Role::Danger),
        ];
        table_row(canvas, area, cells);
    }
    canvas.scroll_marks(&rows);
    rating(canvas, layout.rating, kind, cx);
    canvas.paragraph(layout.caption, cx.lang.about_rating(), muted, Alignment::Center);
}

fn table_row(canvas: &mut Canvas, area: Rect, cells: [(String, Style); 5]) {
    const WIDTHS: [u16; 5] = [7, 8, 6, 6, 6];
    let mut rest = area;
    for ((text, style), width) in cells.into_iter().zip(WIDTHS) {
        let cell;
        (cell, rest) = cut_left(rest, width);
        canvas.text(cell, &text, style, Alignment::Right);
    }
}

fn rating(canvas: &mut Canvas, area: Rect, kind: GameKind, cx: &Context) {
    let (lang, ratings, now) = (cx.lang, cx.progress.ratings(kind), cx.progress.rating(kind));
    canvas.frame(area, lang.qipan_rating(), Role::Border);
    let (inside, muted) = (inset(area, 2, 1), canvas.ink(Role::Muted));
    let (head, plot) = cut_top(cut_top(inside, 1).1, 3);
    let next = lang.standing_next(now.suggested_level());
    canvas.text(row(head, 1), &next, canvas.ink(Role::Text), Alignment::Left);
    if ratings.is_empty() {
        canvas.text(row(head, 0), lang.unrated(), canvas.ink(Role::Accent).bold(), Alignment::Left);
        return canvas.paragraph(plot, lang.how_to_be_rated(), muted, Alignment::Left);
    }
    let games = match now.is_provisional() {
        true => lang.rated_provisionally(ratings.len()),
        false => lang.rated_games(ratings.len()),
    };
    let points = format!("{}  ", now.points());
    canvas.spans(row(head, 0), &[(&points, canvas.ink(Role::Accent).bold()), (&games, muted)]);
    let history = [Rating::new(kind)].into_iter().chain(ratings).map(Rating::points);
    graph(canvas, plot, &history.collect::<Vec<_>>());
}

/// A pillar for each rating, over a scale that runs between round numbers.
fn graph(canvas: &mut Canvas, area: Rect, points: &[u16]) {
    const ROUND: u16 = 100;
    let (Some(least), Some(most)) = (points.iter().min(), points.iter().max()) else { return };
    let (bottom, top) =
        (least.saturating_sub(ROUND / 2) / ROUND * ROUND, (most / ROUND + 1) * ROUND);
    let (scale, plot) = cut_left(area, 5);
    for (line, value) in [(0, top), (area.height.saturating_sub(1), bottom)] {
        let place = cut_right(row(scale, line), 1).0;
        canvas.text(place, &value.to_string(), canvas.ink(Role::Muted), Alignment::Right);
    }
    for (x, games) in GraphLayout::new(plot, points.len()).columns() {
        let share = f64::from(points[games.end - 1] - bottom) / f64::from(top - bottom);
        bar(canvas, column(plot, x), Base::Bottom, share, [Role::Accent, Role::Background]);
    }
}
