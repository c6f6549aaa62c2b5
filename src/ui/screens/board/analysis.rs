//! The top box of an analysis: the winning chances, the evaluation bar and the best moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::players;
use crate::config::Role;
use crate::engine::Candidate;
use crate::game::Game;
use crate::game::score::{Score, Value};
use crate::rules::{Pair, Position};
use crate::ui::pixels::Gallery;
use crate::ui::widgets::{EvaluationBar, Panel};
use crate::view::appearance::Appearance;
use crate::view::appearance::board::BoardStyle;
use crate::view::layout::GameLayout;
use crate::view::{AnalysisPanel, Env, score_with_unit};

pub(super) fn render(
    panel: &AnalysisPanel,
    game: &Game,
    layout: &GameLayout,
    env: &Env,
    gallery: &mut Gallery,
    buf: &mut Buffer,
) {
    let look = env.appearance();
    let position = game.position();
    Panel::new(&panel.title, look).render(layout.status, buf);

    let first_sides_chance = panel.first_sides_chance;
    let percentages = percentages(first_sides_chance);
    let figures = Pair::from_fn(|side| match percentages[side] {
        Some(percentage) => format!("{percentage:.0}%"),
        None => String::new(),
    });
    players::render_with_figures(game, &figures, layout.status, env, gallery, buf);

    let areas = layout.analysis_areas();
    if let Some(share) = first_sides_chance {
        // The board's own colours let a black bar be seen on a dark screen.
        let palette = &BoardStyle::of(position.variant().kind()).palette;
        let bar = EvaluationBar {
            share,
            colours: palette.pieces,
            background: palette.ground,
            look,
        };
        bar.render(areas.gauge, buf);
    }

    render_candidates(panel.candidates, position, areas.candidates, env, buf);
}

/// Both sides' chances as whole percentages that add up to 100.
fn percentages(first_sides_chance: Option<f64>) -> Pair<Option<f64>> {
    let Some(chance) = first_sides_chance else {
        return Pair([None, None]);
    };
    let first = (chance * 100.0).round();
    Pair([Some(first), Some(100.0 - first)])
}

fn render_candidates(
    candidates: &[Candidate],
    position: &Position,
    area: Rect,
    env: &Env,
    buf: &mut Buffer,
) {
    let mut text = Text::default();
    for candidate in candidates.iter().take(area.height.into()) {
        text.push_line(candidate_line(candidate, position, area.width, env));
    }
    text.render(area, buf);
}

/// A move, its score, and as many of the moves after it as fit in `columns`.
fn candidate_line(
    candidate: &Candidate,
    position: &Position,
    columns: u16,
    env: &Env,
) -> Line<'static> {
    let narrator = env.narrator(position.variant());
    let look = env.appearance();

    let name = format!("{:<4}", narrator.move_name(candidate.mv));
    let mut line = Line::from_iter([
        Span::styled(name, look.ink(Role::Text).bold()),
        score_span(candidate.score, position, look),
    ]);

    // The candidate's line starts with the move itself.
    for &mv in candidate.line.iter().skip(1) {
        let next_move = Span::styled(
            format!(" {}", narrator.move_name(mv)),
            look.ink(Role::Muted),
        );
        if line.width() + next_move.width() > columns.into() {
            break;
        }
        line.push_span(next_move);
    }
    line
}

/// A candidate's score. A proof is bold and coloured, and an estimate is not.
fn score_span(score: Score, position: &Position, look: Appearance) -> Span<'static> {
    let text = score_with_unit(position, score);

    let style = match score {
        Score::Estimate(_) => look.ink(Role::Text),
        Score::Proved(proof) => match proof.value {
            Value::Win => look.ink(Role::Good).bold(),
            Value::Draw => look.ink(Role::Accent).bold(),
            Value::Loss => look.ink(Role::Danger).bold(),
        },
    };
    Span::styled(format!("{text:>4} "), style)
}
