//! The top box of an analysis and of a review: the players, and the bar or the graph.

use ratatui::layout::{Alignment, Rect};

use super::chart::{Base, bar, column, gauge};
use crate::app::coach::{Analysing, Reviewing};
use crate::app::{Context, Play, View};
use crate::coach::Verdict;
use crate::config::Role;
use crate::engine::{Candidate, Score, Value};
use crate::layout::{GraphLayout, Grid, PlayLayout, cut_bottom, cut_left, cut_top, inset, row};
use crate::rules::{GameKind, Position, Side};
use crate::ui::canvas::Canvas;
use crate::ui::play::{colours, figure, player};

/// A won game fills this share of its half of the graph, so that a rim of the ground remains.
const HEADROOM: f64 = 0.85;

pub(in crate::ui) fn draw(
    canvas: &mut Canvas,
    play: &Play,
    view: &View,
    layout: &PlayLayout,
    cx: &Context,
) {
    if layout.is_narrow() {
        return;
    }
    match view {
        View::Analysis(analysing) => analysis(canvas, play, analysing, layout, cx),
        View::Review(reviewing) => review(canvas, play, reviewing, layout, cx),
    }
}

/// The colours of the sides, and of a ground on which a black bar can be seen.
fn card(kind: GameKind) -> ([Role; 2], Role) {
    let (inks, ground) = colours(kind);
    (inks, if Grid::of(kind) == Grid::Tiles { Role::Tile } else { ground })
}

/// The players, each with a percentage.
fn players(
    canvas: &mut Canvas,
    play: &Play,
    layout: &PlayLayout,
    percents: [Option<f64>; 2],
    cx: &Context,
) {
    for (side, percent) in Side::BOTH.into_iter().zip(percents) {
        let text = percent.map_or(String::new(), |percent| format!("{percent:.0}%"));
        let line = row(inset(layout.status, 2, 1), side as u16);
        let rest = figure(canvas, line, &format!("{text:>4}"), canvas.ink(Role::Text).bold());
        player(canvas, rest, play, side, cx);
    }
}

fn analysis(
    canvas: &mut Canvas,
    play: &Play,
    analysing: &Analysing,
    layout: &PlayLayout,
    cx: &Context,
) {
    let (position, found) = (play.game().position(), &analysing.found);
    let title = match found.candidates.first().map(|best| best.score) {
        None => cx.lang.act_analyse().to_owned(),
        Some(Score::Proved(_)) => cx.lang.analysis_proved().to_owned(),
        Some(Score::Estimate(_)) => cx.lang.analysis_depth(found.depth),
    };
    canvas.frame(layout.status, &title, Role::Border);
    let chance = analysing.chance(position);
    let first = chance.map(|chance| (chance * 100.0).round());
    players(canvas, play, layout, [first, first.map(|first| 100.0 - first)], cx);

    if let Some(chance) = chance {
        gauge(canvas, layout.gauge(), chance, card(position.variant().kind()));
    }
    for (index, found) in (0..layout.candidates().height).zip(&found.candidates) {
        candidate(canvas, row(layout.candidates(), index), position, found, cx);
    }
}

/// A move, its worth, and the play after it. A proof is bold and coloured; an estimate is not.
fn candidate(
    canvas: &mut Canvas,
    area: Rect,
    position: &Position,
    found: &Candidate,
    cx: &Context,
) {
    let narrator = cx.narrator(position.variant());
    let worth = Analysing::figure(position, found.score, Analysing::FIGURE.into());
    let (worth, style) = match found.score {
        Score::Proved(proof) if proof.value == Value::Win => (worth, canvas.ink(Role::Good).bold()),
        Score::Proved(proof) if proof.value == Value::Loss => {
            (worth, canvas.ink(Role::Danger).bold())
        }
        Score::Proved(_) => (worth, canvas.ink(Role::Accent).bold()),
        Score::Estimate(_) if position.discs().is_some() => (worth, canvas.ink(Role::Text)),
        Score::Estimate(_) => (worth + "%", canvas.ink(Role::Text)),
    };
    let name = format!("{:<4}", narrator.name(found.mv));
    let rest = canvas
        .spans(area, &[(&name, canvas.ink(Role::Text).bold()), (&format!("{worth:>4}"), style)]);
    let mut rest = cut_left(rest, 1).1;
    for mv in found.line.iter().skip(1) {
        let name = format!(" {}", narrator.name(*mv));
        if canvas.look.columns(&name) > rest.width {
            break;
        }
        rest = canvas.spans(rest, &[(&name, canvas.ink(Role::Muted))]);
    }
}

fn review(
    canvas: &mut Canvas,
    play: &Play,
    reviewing: &Reviewing,
    layout: &PlayLayout,
    cx: &Context,
) {
    let review = &reviewing.review;
    canvas.frame(layout.status, cx.lang.review_accuracy(), Role::Border);
    players(canvas, play, layout, Side::BOTH.map(|side| review.accuracy(side)), cx);
    if let Some(graph) = play.graph(cx) {
        chances(canvas, play, reviewing, graph);
    }
}

/// The lead of the first side above the middle and of the second below it, with slips marked.
fn chances(canvas: &mut Canvas, play: &Play, reviewing: &Reviewing, graph: GraphLayout) {
    let (review, kind) = (&reviewing.review, play.game().variant().kind());
    let ([first, second], ground) = card(kind);
    let (plot, marks) = cut_bottom(graph.area, 1);
    let margins = Rect { x: plot.x.saturating_sub(1), width: plot.width + 2, ..plot };
    canvas.fill(margins, canvas.on(Role::Text, ground));
    let (above, below) = cut_top(plot, plot.height / 2);
    let current = reviewing.current(play.game());
    let mut before = None;
    for (x, items) in graph.columns() {
        let is_current = current.is_some_and(|current| items.contains(&current));
        let index = current.filter(|_| is_current).or_else(|| review.most_telling(items));
        let judgement = index.and_then(|index| review.turns()[index].judgement);
        let lead =
            judgement.map_or(0.0, |judgement| (2.0 * judgement.standing.chance - 1.0) * HEADROOM);
        let ground = match judgement {
            _ if is_current => Role::Pointed,
            Some(_) => ground,
            None => Role::Border,
        };
        bar(canvas, column(above, x), Base::Bottom, lead.max(0.0), [first, ground]);
        bar(canvas, column(below, x), Base::Top, (-lead).max(0.0), [second, ground]);
        // A move that spans several columns is marked once.
        let is_new = std::mem::replace(&mut before, index) != index;
        let slip =
            judgement.map(|found| found.verdict).filter(|&v| v >= Verdict::Mistake && is_new);
        let (mark, role) = match slip {
            _ if is_current && is_new => ("▴", Role::Text),
            Some(verdict) => ("?", Reviewing::role(verdict)),
            None => (" ", Role::Text),
        };
        canvas.text(column(marks, x), mark, canvas.ink(role).bold(), Alignment::Left);
    }
}
