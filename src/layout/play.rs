//! The game screen: the board, and beside it the players and the moves.

use ratatui::layout::{Position, Rect};

use super::{
    BoardLayout, BoardSpec, Rows, centred, cut_bottom, cut_left, cut_right, cut_top, inset,
};
use crate::rules::{Point, Side};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlayLayout {
    pub board: BoardLayout,
    /// The box with the players and the message; in a narrow window, two bare lines.
    pub status: Rect,
    /// The box for what the coach says; empty while that is nothing.
    pub note: Rect,
    /// The box below them; empty in a narrow window.
    pub side: Rect,
}

impl PlayLayout {
    /// What a 15x15 board needs, with a column on each side. The panel shrinks to leave it that.
    const BOARD: u16 = 37;
    const NARROW_PANEL: u16 = 23;
    const PANEL: u16 = 28;
    const WIDE_PANEL: u16 = 40;
    const PANEL_HEIGHT: u16 = 22;
    const STATUS_HEIGHT: u16 = 9;

    pub fn new(spec: BoardSpec, body: Rect, scroll: Point, focus: Point) -> PlayLayout {
        let board_in = |area| BoardLayout::new(spec, area, scroll, focus);
        if body.width < Self::BOARD + Self::NARROW_PANEL {
            let (above, status) = cut_bottom(body, 2);
            let (note, side) = (Rect::default(), Rect::default());
            return PlayLayout { board: board_in(above), status, note, side };
        }
        // The board has first call on the room; the panel grows into what it leaves.
        let least = (body.width - Self::BOARD).min(Self::PANEL);
        let body = cut_left(body, 1).1;
        let board = board_in(cut_right(body, least + 1).0).frame;
        let spare = body.width - board.width - least;
        let gap = (spare / 4).clamp(1, 3);
        let panel = (least + spare.saturating_sub(gap + 2)).min(Self::WIDE_PANEL);
        let group = centred(body, board.width + gap + panel, board.height.max(Self::PANEL_HEIGHT));
        let (status, side) = cut_top(cut_right(group, panel).1, Self::STATUS_HEIGHT);
        let board = board_in(cut_left(group, board.width).0);
        PlayLayout { board, status, note: Rect::default(), side }
    }

    /// Whether there is no panel beside the board.
    pub fn is_narrow(&self) -> bool {
        self.side.width == 0
    }
}

/// The list of moves: a row for each pair, the first side's on the left.
#[derive(Clone, Debug)]
pub(crate) struct HistoryLayout {
    pub rows: Rows,
    /// 1 if the second side moved first, and the first row has a gap.
    skipped: usize,
    moves: usize,
}

impl HistoryLayout {
    const NUMBER: u16 = 5;

    /// For a line of `moves`, of which `played` are on the board.
    pub fn new(frame: Rect, opener: Side, moves: usize, played: usize, scroll: usize) -> Self {
        let skipped = opener as usize;
        let (len, current) =
            ((moves + skipped).div_ceil(2), (played + skipped).saturating_sub(1) / 2);
        HistoryLayout { rows: Rows::new(inset(frame, 2, 1), len, current, scroll), skipped, moves }
    }

    /// Where a row's number goes.
    pub fn number(row: Rect) -> Rect {
        cut_left(row, Self::NUMBER - 1).0
    }

    /// Each visible move, by its place in the line, and its cells.
    pub fn cells(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.rows.visible().flat_map(move |(pair, row)| {
            let both = cut_left(row, Self::NUMBER).1;
            let (left, right) = cut_left(both, both.width / 2);
            [left, right].into_iter().enumerate().filter_map(move |(column, cell)| {
                let index = (2 * pair + column).checked_sub(self.skipped)?;
                (index < self.moves).then_some((index, cell))
            })
        })
    }

    pub fn move_at(&self, position: Position) -> Option<usize> {
        self.cells().find(|(_, cell)| cell.contains(position)).map(|(index, _)| index)
    }
}
