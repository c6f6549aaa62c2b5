//! The board at any scale: its ground, its pieces, and the marks on them.

mod cells;
mod ground;
mod marks;
mod piece;
mod shape;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

pub(super) use cells::put_symbol;

use crate::app::shared::Appearance;
use crate::config::{Coordinates, Role, Symbol};
use crate::layout::{BoardLayout, Grid};
use crate::rules::{Pair, Point, Position, Side};

/// A position, and all that is shown on it.
pub(crate) struct Scene<'a> {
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
struct Painter<'a> {
    buf: &'a mut Buffer,
    look: Appearance<'a>,
    layout: &'a BoardLayout,
    scene: &'a Scene<'a>,
    palette: Palette,
    symbols: Pair<Symbol>,
    /// The cells of each side's piece, if pieces are drawn rather than written.
    drawn: Option<Pair<Vec<shape::Block>>>,
    winning: Vec<Point>,
}

/// Its layout is the one that the mouse goes by, and says where in the area it lies.
pub(crate) struct Board<'a> {
    pub scene: &'a Scene<'a>,
    pub layout: &'a BoardLayout,
    pub coordinates: Coordinates,
    pub look: Appearance<'a>,
}

impl Widget for Board<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let Board { scene, layout, coordinates, look } = self;
        let mut painter = Painter {
            buf,
            look,
            layout,
            scene,
            palette: Palette::of(layout.grid),
            symbols: look.symbols(scene.position.variant().kind()),
            drawn: None,
            winning: scene.position.winning_points(),
        };
        painter.drawn =
            painter.has_room_for_shapes().then(|| Pair::from_fn(|side| painter.shape(side, 1.0)));
        painter.frame(coordinates);
        layout.points().for_each(|point| painter.ground(point));
        painter.legal_marks();
        layout.points().for_each(|point| painter.piece(point));
        painter.marks();
    }
}

impl Painter<'_> {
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
        self.look.colour(role)
    }

    fn piece_colour(&self, side: Side) -> Color {
        self.look.colour(self.palette.pieces[side])
    }
}
