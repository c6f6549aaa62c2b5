//! The coach's parts of a screen: the panel's boxes, graphs, and the progress screen.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::{PlayLayout, centred, cut_bottom, cut_left, cut_top, inset, row};
use crate::rules::GameKind;

impl PlayLayout {
    /// The rows that the list of moves keeps, with its frame.
    const LEAST_HISTORY: u16 = 5;

    /// A study's status in a tall window. Like the short one, it leaves a graph even halves.
    const TALL_STATUS: u16 = 14;

    /// Makes room for a note of so many lines, between the status and the moves.
    pub fn with_note(self, lines: usize) -> PlayLayout {
        let most = self.side.height.saturating_sub(Self::LEAST_HISTORY);
        let (note, side) = cut_top(self.side, most.min((lines as u16).saturating_add(2)));
        PlayLayout { note, side, ..self }
    }

    pub fn for_analysis(self) -> PlayLayout {
        self.for_study(11, 4)
    }

    pub fn for_review(self) -> PlayLayout {
        self.for_study(9, 6)
    }

    /// Boxes of at least these heights, which keep their places from move to move.
    fn for_study(self, status: u16, lines: usize) -> PlayLayout {
        if self.is_narrow() {
            return self;
        }
        let panel = self.status.union(self.side);
        let (status, side) = cut_top(
            panel,
            if panel.height >= 2 * Self::TALL_STATUS { Self::TALL_STATUS } else { status },
        );
        PlayLayout { status, side, ..self }.with_note(lines)
    }

    /// The panel of an exercise or of the editor: a status of this height, and buttons from `top`.
    pub fn above_buttons(self, status: u16, top: u16) -> PlayLayout {
        if self.is_narrow() {
            return self;
        }
        let panel = self.status.union(self.side);
        let (status, note) = cut_top(cut_top(panel, top.saturating_sub(panel.y)).0, status);
        PlayLayout { status, note, ..self }
    }

    /// The columns of a review's graph, within a margin.
    pub fn graph(&self) -> Rect {
        inset(self.chart(), 1, 0)
    }

    /// What is left of a study's status below the players.
    fn chart(&self) -> Rect {
        let above = if self.status.height == Self::TALL_STATUS { 3 } else { 2 };
        if self.is_narrow() { Rect::default() } else { cut_top(inset(self.status, 2, 1), above).1 }
    }

    /// The evaluation bar of an analysis.
    pub fn gauge(&self) -> Rect {
        cut_top(self.chart(), 2).0
    }

    pub fn candidates(&self) -> Rect {
        cut_top(self.chart(), 2).1
    }

    pub fn candidate_at(&self, at: Position) -> Option<usize> {
        self.candidates().contains(at).then(|| usize::from(at.y - self.candidates().y))
    }

    /// The places of the alternatives to a move, on the bottom line of the moves' frame.
    pub fn variations(&self) -> impl Iterator<Item = Rect> + use<> {
        const WIDTH: u16 = 6;
        let line = inset(cut_bottom(self.side, 1).1, 2, 0);
        (0..line.width / WIDTH).map(move |index| Rect {
            x: line.x + index * WIDTH,
            width: WIDTH,
            ..line
        })
    }
}

/// A row of items spread over the columns of an area.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GraphLayout {
    pub area: Rect,
    items: usize,
}

impl GraphLayout {
    pub fn new(area: Rect, items: usize) -> GraphLayout {
        GraphLayout { area, items }
    }

    /// Each column with the items that it stands for: at least one, if there are any.
    pub fn columns(self) -> impl Iterator<Item = (u16, Range<usize>)> {
        let width = usize::from(self.area.width);
        (0..width).filter(move |_| self.items > 0).map(move |column| {
            let [from, to] = [column, column + 1].map(|edge| edge * self.items / width);
            (self.area.x + column as u16, from..to.max(from + 1))
        })
    }

    pub fn items_at(self, at: Position) -> Option<Range<usize>> {
        let column = self.columns().find(|&(x, _)| x == at.x && self.area.contains(at));
        column.map(|(_, items)| items)
    }
}

/// The progress screen: a tab for each game, the levels, and the rating beside them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StandingLayout {
    pub tabs: Rect,
    pub table: Rect,
    /// Empty in a narrow window.
    pub rating: Rect,
    pub caption: Rect,
}

impl StandingLayout {
    const TABLE: u16 = 36;
    const NARROWEST_RATING: u16 = 22;

    pub fn new(body: Rect) -> StandingLayout {
        let (tabs, rest) = cut_top(centred(inset(body, 1, 0), 100, 20), 2);
        let (boxes, caption) = cut_top(rest, 14);
        let (mut table, mut rating) = cut_left(boxes, Self::TABLE);
        rating = cut_left(rating, 1).1;
        if rating.width < Self::NARROWEST_RATING {
            (table, rating) = (boxes, Rect::default());
        }
        StandingLayout { tabs: row(tabs, 0), table, rating, caption: cut_top(caption, 1).1 }
    }

    pub fn each_tab(self) -> impl Iterator<Item = (GameKind, Rect)> {
        let width = self.tabs.width / GameKind::ALL.len() as u16;
        let tab = move |index: u16| Rect { x: self.tabs.x + index * width, width, ..self.tabs };
        GameKind::ALL.into_iter().zip((0..).map(tab))
    }

    /// The rows of the table below its heading.
    pub fn levels(self) -> Rect {
        cut_top(inset(self.table, 1, 1), 2).1
    }
}
