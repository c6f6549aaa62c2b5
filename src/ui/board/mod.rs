//! The board at any scale: its ground, its pieces, and the marks on them.

mod ground;
mod marks;
mod piece;
mod shape;

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Color;

use super::canvas::Canvas;
use crate::app::{Context, Preview};
use crate::config::{Coordinates, Role, Symbol};
use crate::layout::{BoardLayout, Grid, Split, cut_top};
use crate::rules::{Pair, Point, Position, Side};

/// A position, and all that is shown on it.
pub(super) struct Scene<'a> {
    pub position: &'a Position,
    pub cursor: Option<Point>,
    /// The piece that a click would place.
    pub ghost: Option<Point>,
    /// Whether to mark where the side to move may play, in games where that is not obvious.
    pub legal: bool,
    /// Discs that would flip.
    pub threatened: Vec<Point>,
    /// Discs that are turning over, and how much of their new face shows.
    pub turning: (&'a [Point], f32),
    /// Points with a few characters on them, such as move numbers.
    pub labels: Vec<(Point, String)>,
    /// Points that are being spoken of.
    pub pointed: Vec<Point>,
}

impl<'a> Scene<'a> {
    pub fn of(position: &'a Position) -> Self {
        Scene {
            position,
            cursor: None,
            ghost: None,
            legal: true,
            threatened: Vec::new(),
            turning: (&[], 1.0),
            labels: Vec::new(),
            pointed: Vec::new(),
        }
    }
}

/// The roles that colour one kind of board.
#[derive(Clone, Copy)]
struct Palette {
    frame: Role,
    label: Role,
    /// The ground of the even and of the odd points.
    ground: [Role; 2],
    line: Role,
    cursor: Role,
    last: Role,
    mark: Role,
    pieces: Pair<Role>,
}

impl Palette {
    fn of(grid: Grid) -> Palette {
        use Role::*;
        let (stones, marks) = (Pair([Black, White]), Pair([Cross, Nought]));
        let (frame, label, ground, line, cursor, last, mark, pieces) = match grid {
            Grid::Tiles => {
                (Background, Muted, [Tile, Tile], Muted, TileCursor, TileLast, Accent, marks)
            }
            Grid::Crossings => {
                (Wood, WoodLabel, [Wood, Wood], WoodLine, WoodCursor, WoodLast, WoodMark, stones)
            }
            Grid::Squares => (
                BaizeFrame,
                BaizeLabel,
                [Baize, BaizeOther],
                BaizeMark,
                BaizeCursor,
                BaizeLast,
                BaizeMark,
                stones,
            ),
        };
        Palette { frame, label, ground, line, cursor, last, mark, pieces }
    }
}

/// One drawing of a board.
struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    layout: &'a BoardLayout,
    scene: &'a Scene<'a>,
    palette: Palette,
    symbols: Pair<Symbol>,
    /// The cells of each side's piece, if pieces are drawn rather than written.
    drawn: Option<Pair<Vec<shape::Block>>>,
    winning: Vec<Point>,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    scene: &Scene,
    coordinates: Coordinates,
) {
    let mut painter = Painter {
        symbols: canvas.look.symbols(scene.position.variant().kind()),
        canvas,
        layout,
        scene,
        palette: Palette::of(layout.grid),
        drawn: None,
        winning: scene.position.winning_points(),
    };
    painter.drawn =
        painter.has_room_for_shapes().then(|| Pair::from_fn(|side| painter.shape(side, 1.0)));
    painter.frame(coordinates);
    layout.points().for_each(|point| painter.ground(point));
    painter.hints();
    layout.points().for_each(|point| painter.piece(point));
    painter.marks();
}

/// The board and the caption beside a list.
pub(super) fn preview(canvas: &mut Canvas, split: &Split, preview: &Preview, cx: &Context) {
    let mut caption = split.caption;
    if let Some(position) = preview.position.as_ref().filter(|_| !split.preview.is_empty()) {
        let (variant, corner) = (position.variant(), Point::new(0, 0));
        let focus = position.last_move().and_then(|mv| mv.point()).unwrap_or(corner);
        let layout = BoardLayout::new(cx.board_spec(variant), split.preview, corner, focus);
        draw(canvas, &layout, &Scene::of(position), cx.config.coordinates);
        // The words stay close under a board that does not fill its room.
        let top = (layout.frame.bottom() + 1).min(caption.y);
        caption = cut_top(Rect { y: top, height: caption.bottom() - top, ..caption }, 6).0;
    }
    canvas.paragraph(caption, &preview.caption, canvas.ink(Role::Muted), Alignment::Center);
}

impl Painter<'_, '_> {
    /// The part of a point's slot that is the point's own: a tile without its gap, or a crossing
    /// with a middle column.
    fn face(&self, point: Point) -> Option<Rect> {
        let (slot, (width, height)) = (self.layout.slot(point)?, self.face_size());
        let x = if self.layout.grid == Grid::Tiles {
            slot.x + (slot.width - width) / 2
        } else {
            slot.x
        };
        Some(Rect::new(x, slot.y, width, height))
    }

    fn face_size(&self) -> (u16, u16) {
        match (self.layout.grid, self.layout.pitch) {
            (Grid::Tiles, (across, down @ 2..)) => (across - 2 + u16::from(across == 4), down - 1),
            (Grid::Crossings, (across @ 5.., down)) => (across - 1 + across % 2, down),
            (_, pitch) => pitch,
        }
    }

    /// The cell in the middle of a point, or just above and left of it.
    fn middle(&self, point: Point) -> Option<(u16, u16)> {
        self.face(point).map(|face| (face.x + (face.width - 1) / 2, face.y + (face.height - 1) / 2))
    }

    /// A dot would deform such a disc, so a patch of ground singles it out instead.
    fn has_tiny_discs(&self) -> bool {
        self.drawn.is_some() && self.face_size() == (4, 2)
    }

    fn last_move(&self) -> Option<Point> {
        self.scene.position.last_move()?.point()
    }

    fn ground_colour(&self, point: Point) -> Color {
        let checked = usize::from((point.col + point.row) % 2);
        let role = match self.layout.grid {
            _ if self.scene.cursor == Some(point) => self.palette.cursor,
            _ if self.winning.contains(&point) => Role::Winning,
            _ if self.scene.pointed.contains(&point) => Role::Pointed,
            // Tiles too small for a gap are told apart by their shade.
            Grid::Tiles if self.layout.pitch.1 == 1 => [Role::Tile, Role::TileLast][checked],
            Grid::Tiles if self.last_move() == Some(point) => self.palette.last,
            _ if self.has_tiny_discs() && self.last_move() == Some(point) => self.palette.last,
            _ => self.palette.ground[checked],
        };
        self.canvas.colour(role)
    }

    fn piece_colour(&self, side: Side) -> Color {
        self.canvas.colour(self.palette.pieces[side])
    }
}
