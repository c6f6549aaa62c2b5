//! The players of a game, with their clocks or percentages, and whose turn it is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use crate::config::Role;
use crate::game::Game;
use crate::rules::{Pair, Side};
use crate::ui::pixels::Gallery;
use crate::ui::widgets::{Panel, PlayerRow, StatusPanel, Swatch};
use crate::view::layout::{GameLayout, row};
use crate::view::{Env, PlayersPanel};

/// Draws the top box of a game that is being played.
pub(super) fn render_status(
    players: &PlayersPanel,
    game: &Game,
    layout: &GameLayout,
    env: &Env,
    gallery: &mut Gallery,
    buf: &mut Buffer,
) {
    let series = players.series;
    let title = if series.has_begun() {
        &env.lang.series_line(game, series)
    } else {
        env.lang.players()
    };

    let panel = StatusPanel {
        title,
        players: Side::BOTH.map(|side| player_row_with_clock(game, side, env)),
        turn: &players.turn,
        message: players.message,
        is_compact: layout.is_narrow(),
        look: env.appearance(),
    };
    panel.render(layout.status, buf, gallery);
}

/// Draws the players at the top of the box `frame`, each with a figure if it is known.
pub(super) fn render_with_figures(
    game: &Game,
    figures: &Pair<String>,
    frame: Rect,
    env: &Env,
    gallery: &mut Gallery,
    buf: &mut Buffer,
) {
    let style = env.appearance().ink(Role::Text).bold();
    for (row_index, side) in (0..).zip(Side::BOTH) {
        let text = &figures[side];
        let mut player = player_row(game, side, env);
        player.stats.push(Span::styled(format!("{text:>4}"), style));
        player.render(row(Panel::text_area(frame), row_index), buf, gallery);
    }
}

/// A player's piece and name, and their number of discs in a game that counts them.
fn player_row<'a>(game: &Game, side: Side, env: &'a Env) -> PlayerRow<'a> {
    let look = env.appearance();
    let mut stats = Vec::new();
    if let Some(discs) = game.position().discs() {
        let count = format!("{:>2}", discs[side]);
        stats.push(Span::styled(count, look.ink(Role::Accent).bold()));
    }

    PlayerRow {
        swatch: Swatch {
            kind: game.variant().kind(),
            side,
            look,
        },
        name: env.lang.player_name(game, side),
        is_acting: game.actor() == side && game.result_here().is_none(),
        stats,
    }
}

/// A player's row, which ends with their clock if the game is timed.
fn player_row_with_clock<'a>(game: &Game, side: Side, env: &'a Env) -> PlayerRow<'a> {
    let mut player = player_row(game, side, env);
    let Some(clocks) = game.clocks else {
        return player;
    };

    let look = env.appearance();
    let style = if clocks.is_low(side) {
        look.ink(Role::Danger).bold().reversed()
    } else if player.is_acting {
        look.ink(Role::Text).bold()
    } else {
        look.ink(Role::Muted)
    };
    player.stats.push(Span::styled(clocks.shown(side), style));
    player
}
