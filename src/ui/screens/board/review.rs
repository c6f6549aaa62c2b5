//! The top box of a review: each player's accuracy, and a graph of who was ahead after each move.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::players;
use crate::coach::{Audience, Evaluation, Grade, Review};
use crate::config::Role;
use crate::game::Game;
use crate::rules::{Pair, Side};
use crate::ui::pixels::Gallery;
use crate::ui::widgets::{BarBase, Label, Panel, VerticalBar};
use crate::view::appearance::Appearance;
use crate::view::appearance::board::{BoardStyle, Palette};
use crate::view::layout::{GameLayout, GraphColumn, GraphLayout};
use crate::view::{Env, ReviewPanel, verdict_role};

/// A won game fills this share of its half of the graph, so that a rim of background remains.
const MAX_BAR_SHARE: f64 = 0.85;
/// A scale in discs ends at a multiple of this.
const DISC_SCALE_STEP: f64 = 8.0;

pub(super) fn render(
    panel: &ReviewPanel,
    game: &Game,
    layout: &GameLayout,
    env: &Env,
    gallery: &mut Gallery,
    buf: &mut Buffer,
) {
    let review = panel.review;
    let look = env.appearance();
    Panel::new(env.lang.review_accuracy(), look).render(layout.status, buf);

    // A beginner is shown no percentage, and gets the accuracy as a plain score.
    let shows_percent = env.audience(game.variant().kind()) == Audience::Club;
    let accuracies = Pair::from_fn(|side| match review.accuracy(side) {
        Some(accuracy) if shows_percent => format!("{accuracy:.0}%"),
        Some(accuracy) => format!("{accuracy:.0}"),
        None => String::new(),
    });
    players::render_with_figures(game, &accuracies, layout.status, env, gallery, buf);

    let graph_layout = GraphLayout::new(layout.graph(), review.turns().len());
    let graph = ReviewGraph {
        review,
        current_turn: panel.current_turn,
        turning_point: review.turning_point(),
        own_sides: Review::own_sides(game),
        scale: Scale::of(review),
        areas: GraphAreas::of(graph_layout.area),
        palette: &BoardStyle::of(game.variant().kind()).palette,
        look,
    };
    let scale_area = layout.graph_scale();
    graph.render_background(buf);
    if shows_percent || matches!(graph.scale, Scale::Discs { .. }) {
        graph.render_scale(scale_area, buf);
    }
    graph.render_columns(graph_layout, buf);
}

/// What the height of the graph stands for.
#[derive(Clone, Copy)]
enum Scale {
    /// The first side's winning chance.
    Chance,
    /// The lead in discs, up to `limit` for either side.
    Discs { limit: f64 },
}

impl Scale {
    /// A scale in discs that holds the largest lead, or in chances if no lead has been counted.
    fn of(review: &Review) -> Scale {
        let largest_lead = review
            .turns()
            .iter()
            .filter(|turn| turn.position.variant().counts_pieces())
            .filter_map(|turn| turn.graded)
            .filter_map(|graded| graded.standing.discs())
            .map(f64::abs)
            .reduce(f64::max);
        let Some(largest_lead) = largest_lead else {
            return Scale::Chance;
        };

        let steps = (largest_lead / DISC_SCALE_STEP).ceil().max(1.0);
        Scale::Discs {
            limit: steps * DISC_SCALE_STEP,
        }
    }

    /// Where the first side's standing lies on the scale, from -1 at the bottom to 1 at the top.
    fn height_of(self, standing: Evaluation) -> f64 {
        match self {
            Scale::Chance => 2.0 * standing.chance - 1.0,
            Scale::Discs { limit } => standing.discs().unwrap_or_default() / limit,
        }
    }

    fn top_label(self) -> String {
        match self {
            Scale::Chance => "100%".to_owned(),
            Scale::Discs { limit } => format!("+{limit}"),
        }
    }

    fn bottom_label(self) -> String {
        match self {
            Scale::Chance => "0%".to_owned(),
            Scale::Discs { limit } => format!("-{limit}"),
        }
    }
}

/// The three bands of the graph, from top to bottom.
struct GraphAreas {
    /// The first side's lead rises into this half.
    upper: Rect,
    /// The second side's lead hangs into this half.
    lower: Rect,
    /// This row marks the mistakes and the move in view.
    marks: Rect,
}

impl GraphAreas {
    fn of(area: Rect) -> GraphAreas {
        let upper_height = area.height.saturating_sub(1) / 2;
        let [upper, lower, marks] =
            Layout::vertical([Length(upper_height), Fill(1), Length(1)]).areas(area);
        GraphAreas {
            upper,
            lower,
            marks,
        }
    }

    /// Both halves together.
    fn plot(&self) -> Rect {
        self.upper.union(self.lower)
    }
}

struct ReviewGraph<'a> {
    review: &'a Review,
    /// The index of the turn whose move is the last one on the board.
    current_turn: Option<usize>,
    turning_point: Option<usize>,
    /// The sides whose mistakes are marked.
    own_sides: Vec<Side>,
    scale: Scale,
    areas: GraphAreas,
    /// The graph has the board's colours, so that a black bar can be seen on a dark screen.
    palette: &'a Palette,
    look: Appearance<'a>,
}

impl ReviewGraph<'_> {
    /// Fills the plot, and a margin of one column on each side of it.
    fn render_background(&self, buf: &mut Buffer) {
        let plot = self.areas.plot();
        let with_margins = Rect {
            x: plot.x.saturating_sub(1),
            width: plot.width + 2,
            ..plot
        };
        buf.set_style(
            with_margins,
            self.look.ink_on(Role::Text, self.palette.ground),
        );
    }

    /// Labels the top and the bottom row of the plot, in the columns of `scale_area`.
    fn render_scale(&self, scale_area: Rect, buf: &mut Buffer) {
        let plot = self.areas.plot();
        let beside_plot = Rect {
            y: plot.y,
            height: plot.height,
            ..scale_area
        };
        if let Some(top) = beside_plot.rows().next() {
            self.render_scale_label(&self.scale.top_label(), top, buf);
        }
        if let Some(bottom) = beside_plot.rows().next_back() {
            self.render_scale_label(&self.scale.bottom_label(), bottom, buf);
        }
    }

    fn render_scale_label(&self, text: &str, area: Rect, buf: &mut Buffer) {
        let label = Label::new(text, self.look.ink(Role::Muted), self.look);
        label.right_aligned().render(area, buf);
    }

    fn render_columns(&self, layout: GraphLayout, buf: &mut Buffer) {
        let mut previous_turn = None;
        for GraphColumn { x, items: turns } in layout.columns() {
            // A column may stand for several turns. The one in view and the turning point go first.
            let shown_turn = [self.current_turn, self.turning_point]
                .into_iter()
                .flatten()
                .find(|turn| turns.contains(turn))
                .or_else(|| self.review.representative_turn(turns));
            self.render_bars(x, shown_turn, buf);

            // A turn that spans several columns is marked only in the first.
            if shown_turn != previous_turn
                && let Some(turn) = shown_turn
                && let Some(mark) = self.mark(turn)
            {
                mark.render(column_at(x, self.areas.marks), buf);
            }
            previous_turn = shown_turn;
        }
    }

    /// Draws both halves of one column. Its background shows whether its turn is in view, has been
    /// judged, or is still waiting for the engine.
    fn render_bars(&self, x: u16, turn: Option<usize>, buf: &mut Buffer) {
        let graded = turn.and_then(|turn| self.review.turns()[turn].graded);
        let first_sides_lead = match graded {
            Some(graded) => self.scale.height_of(graded.standing) * MAX_BAR_SHARE,
            None => 0.0,
        };
        let background = if turn.is_some() && turn == self.current_turn {
            Role::Muted
        } else if graded.is_some() {
            self.palette.ground
        } else {
            Role::Border
        };

        let upper_bar = VerticalBar {
            base: BarBase::Bottom,
            share: first_sides_lead.max(0.0),
            colour: self.palette.pieces[Side::First],
            background,
            look: self.look,
        };
        let lower_bar = VerticalBar {
            base: BarBase::Top,
            share: (-first_sides_lead).max(0.0),
            colour: self.palette.pieces[Side::Second],
            ..upper_bar
        };
        upper_bar.render(column_at(x, self.areas.upper), buf);
        lower_bar.render(column_at(x, self.areas.lower), buf);
    }

    /// The mark under a turn: an arrow for the one in view, `*` for the turning point, and `?` for
    /// any other mistake or blunder of the player's.
    fn mark(&self, turn: usize) -> Option<Span<'static>> {
        if self.current_turn == Some(turn) {
            return Some(Span::styled("▴", self.look.ink(Role::Text).bold()));
        }

        if self.turning_point == Some(turn) {
            return Some(Span::styled("*", self.look.ink(Role::Accent).bold()));
        }

        let turn = &self.review.turns()[turn];
        let grade = turn.grade()?;
        if grade < Grade::Mistake || !self.own_sides.contains(&turn.side()) {
            return None;
        }
        let style = self.look.ink(verdict_role(grade)).bold();
        Some(Span::styled("?", style))
    }
}

/// The part of an area that lies in the screen's column `x`.
fn column_at(x: u16, area: Rect) -> Rect {
    Rect {
        x,
        width: 1,
        ..area
    }
}
