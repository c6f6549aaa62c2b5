//! The players with their clocks and discs, whose turn it is, and the latest message.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use crate::app::{Context, Play};
use crate::config::Role;
use crate::layout::{Grid, PlayLayout, cut_left, cut_right, cut_top, inset, row};
use crate::rules::{GameKind, Side};
use crate::text::width;
use crate::ui::canvas::Canvas;
use crate::ui::role_of;

pub(super) fn draw(canvas: &mut Canvas, play: &Play, layout: &PlayLayout, cx: &Context) {
    let message = cx.message.as_ref().filter(|message| !message.text.is_empty());
    let (turn, turn_style) = (turn_line(play, cx), canvas.ink(Role::Accent).bold());
    if layout.side.is_empty() {
        let (left, right) = cut_left(row(layout.status, 0), layout.status.width / 2);
        player(canvas, inset(left, 1, 0), play, Side::First, cx);
        player(canvas, inset(right, 1, 0), play, Side::Second, cx);
        let warning = message.filter(|message| role_of(message) != Role::Text);
        let (text, style) =
            warning.map_or((&turn, turn_style), |said| (&said.text, canvas.ink(role_of(said))));
        return canvas.text(row(layout.status, 1), text, style, Alignment::Center);
    }
    let (series, score) = (play.controller.series(), play.controller.series_line(cx.lang));
    canvas.frame(
        layout.status,
        if series.games() > 0 { &score } else { cx.lang.players() },
        Role::Border,
    );
    let inside = inset(layout.status, 2, 1);
    for side in Side::BOTH {
        player(canvas, row(inside, side as u16), play, side, cx);
    }
    canvas.text(row(inside, 3), &turn, turn_style, Alignment::Left);
    if let Some(message) = message {
        canvas.paragraph(
            cut_top(inside, 4).1,
            &message.text,
            canvas.ink(role_of(message)),
            Alignment::Left,
        );
    }
}

fn turn_line(play: &Play, cx: &Context) -> String {
    let (controller, game, lang) = (&play.controller, play.game(), cx.lang);
    if let Some(finish) = game.result_here() {
        lang.winner_line(game, finish)
    } else if controller.is_paused() {
        lang.paused().to_owned()
    } else if controller.is_running() && !controller.is_persons_turn() {
        lang.thinking(lang.player_name(game, game.actor()))
    } else {
        controller.opening_task(lang).unwrap_or_else(|| lang.turn_line(game))
    }
}

pub(in crate::ui) fn player(
    canvas: &mut Canvas,
    area: Rect,
    play: &Play,
    side: Side,
    cx: &Context,
) {
    let game = play.game();
    let acting = game.actor() == side && game.result_here().is_none();
    let style = if acting { canvas.ink(Role::Text).bold() } else { canvas.ink(Role::Muted) };
    let mut rest =
        canvas.spans(area, &[(if acting { "▸" } else { " " }, canvas.ink(Role::Accent))]);
    rest = swatch(canvas, rest, game.variant().kind(), side);
    if let Some(clocks) = game.clocks.filter(|_| play.view().is_none()) {
        let low = canvas.ink(Role::Danger).bold().reversed();
        rest = figure(
            canvas,
            rest,
            &clocks.shown(side),
            if clocks.is_low(side) { low } else { style },
        );
    }
    if let Some(discs) = game.position().discs() {
        rest =
            figure(canvas, rest, &format!("{:>2}", discs[side]), canvas.ink(Role::Accent).bold());
    }
    let name = cx.lang.player_name(game, side);
    if name != canvas.look.symbols(game.variant().kind())[side].as_str() {
        canvas.text(rest, &name, style, Alignment::Left);
    }
}

/// The colours of a game's pieces, and of the ground that they stand out on.
pub(in crate::ui) fn colours(kind: GameKind) -> ([Role; 2], Role) {
    match Grid::of(kind) {
        Grid::Tiles => ([Role::Cross, Role::Nought], Role::Background),
        Grid::Squares => ([Role::Black, Role::White], Role::Baize),
        Grid::Crossings => ([Role::Black, Role::White], Role::Wood),
    }
}

/// The side's symbol on a bit of its board, so that a black stone is black on any background.
pub(in crate::ui) fn swatch(canvas: &mut Canvas, area: Rect, kind: GameKind, side: Side) -> Rect {
    let (inks, ground) = colours(kind);
    let (symbols, style) =
        (canvas.look.symbols(kind), canvas.on(inks[side as usize], ground).bold());
    let columns =
        symbols.0.iter().map(|symbol| canvas.look.columns(symbol.as_str())).max().unwrap_or(1);
    let (patch, rest) = cut_left(area, columns + 2);
    canvas.fill(patch, style);
    if !rest.is_empty() {
        canvas.symbol(patch.x + 1, patch.y, symbols[side].as_str(), style);
    }
    cut_left(rest, 1).1
}

/// Writes at the right end of the row, and gives what is left of it.
pub(in crate::ui) fn figure(canvas: &mut Canvas, area: Rect, text: &str, style: Style) -> Rect {
    let (rest, place) = cut_right(area, width(text) + 1);
    canvas.text(place, text, style, Alignment::Right);
    rest
}
