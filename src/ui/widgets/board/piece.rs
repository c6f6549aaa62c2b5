//! Pieces: drawn from blocks where there is room, and otherwise written as their symbols.

use ratatui::style::{Color, Style};

use super::Painter;
use super::cells::put_symbol;
use super::shape::{Block, Shape};
use crate::layout::Grid;
use crate::rules::{Point, Side};

impl Painter<'_> {
    pub(super) fn has_own_symbols(&self) -> bool {
        self.look.has_own_symbols(self.scene.position.variant().kind())
    }

    pub(super) fn has_room_for_shapes(&self) -> bool {
        let (look, (_, rows)) = (self.look, self.face_size());
        let least = match self.layout.grid {
            // Shapes made of whole cells need many, and without colours cannot carry a symbol.
            _ if look.is_mono() && (self.has_own_symbols() || self.layout.grid != Grid::Tiles) => {
                return false;
            }
            _ if !look.has_blocks() => 5,
            Grid::Tiles => 3,
            _ if self.has_own_symbols() => 3,
            _ => 2,
        };
        rows >= least
    }

    /// The cells of a side's piece, with a disc squeezed to this share of its width.
    pub(super) fn shape(&self, side: Side, squeeze: f32) -> Vec<Block> {
        let (size, fine) = (self.face_size(), self.look.has_blocks());
        let half = f32::from(size.1).min((f32::from(size.0) + 1.0) / 2.0);
        let shape = self.figure(side).filter(|_| squeeze == 1.0).unwrap_or(Shape::Disc(squeeze));
        let radius = match (self.layout.grid, shape) {
            // Whole cells need five rows to make an outline, and a margin only if there is room.
            (_, Shape::Ring | Shape::Cross) if !fine => half - if half < 7.0 { 0.0 } else { 2.0 },
            (Grid::Tiles, _) => half * 0.76,
            _ if fine => half * 0.84,
            _ => half * 0.78,
        };
        shape.cells(size, radius, fine)
    }

    /// The side's symbol as a figure. Stones and discs stay solid, so they can only be squares.
    fn figure(&self, side: Side) -> Option<Shape> {
        Shape::of(self.symbols[side].as_str())
            .filter(|&shape| self.layout.grid == Grid::Tiles || shape == Shape::Square)
    }

    /// The colours of a symbol that is written in the middle of a drawn piece of this colour.
    pub(super) fn inscription(&self, point: Point, side: Side, colour: Color) -> Style {
        match self.figure(side) {
            Some(Shape::Ring) => Style::new().fg(colour).bg(self.ground_colour(point)).bold(),
            _ => Style::new().fg(self.contrast(side)).bg(colour).bold(),
        }
    }

    pub(super) fn piece(&mut self, point: Point) {
        let (turning, face) = self.scene.turning;
        match self.scene.position.board().get(point) {
            Some(side) if turning.contains(&point) => {
                let side = if face < 0.0 { side.opponent() } else { side };
                self.paint(point, side, self.piece_colour(side), face.abs());
            }
            Some(side) => self.paint(point, side, self.piece_colour(side), 1.0),
            None if self.scene.ghost == Some(point) => self.ghost(point),
            None => {}
        }
    }

    fn ghost(&mut self, point: Point) {
        let side = self.scene.position.turn();
        match blend(self.piece_colour(side), self.ground_colour(point)) {
            Some(colour) => self.paint(point, side, colour, 1.0),
            None => self.write(point, side, Style::new().fg(self.piece_colour(side)).dim()),
        }
    }

    fn paint(&mut self, point: Point, side: Side, colour: Color, squeeze: f32) {
        let (Some(face), Some((x, y))) = (self.face(point), self.middle(point)) else { return };
        let ink = Style::new().fg(colour);
        let cells = match &self.drawn {
            Some(drawn) if squeeze == 1.0 => drawn[side].clone(),
            Some(_) => self.shape(side, squeeze),
            None if squeeze < 0.5 => return self.mark(x, y, "│", ink),
            None => return self.write(point, side, ink.bold()),
        };
        let ground = self.ground_colour(point);
        for (at, cell) in face.positions().zip(cells) {
            match cell {
                Block::Empty => {}
                Block::Full if self.look.is_mono() => {
                    put_symbol(self.buf, (at.x, at.y), &self.symbols[side], ink.bold(), self.look);
                }
                Block::Full => self.mark(at.x, at.y, " ", ink.bg(colour)),
                Block::Ink(glyph) => self.mark(at.x, at.y, glyph, ink.bg(ground)),
                Block::Ground(glyph) => {
                    self.mark(at.x, at.y, glyph, Style::new().fg(ground).bg(colour))
                }
            }
        }
        if self.has_own_symbols() && squeeze == 1.0 {
            let style = self.inscription(point, side, colour);
            put_symbol(self.buf, (x, y), &self.symbols[side], style, self.look);
        }
    }

    /// Writes the symbol with a blank to each side: some fonts draw it wider than its cell.
    fn write(&mut self, point: Point, side: Side, style: Style) {
        let (Some(slot), Some((x, y))) = (self.layout.slot(point), self.middle(point)) else {
            return;
        };
        for col in (x.saturating_sub(1)..=x + 1).filter(|col| (slot.x..slot.right()).contains(col))
        {
            self.mark(col, y, " ", Style::new());
        }
        put_symbol(self.buf, (x, y), &self.symbols[side], style, self.look);
    }

    /// A colour that can be read on the side's piece.
    pub(super) fn contrast(&self, side: Side) -> Color {
        match self.layout.grid {
            Grid::Tiles => self.look.colour(self.palette.frame),
            _ => self.piece_colour(side.opponent()),
        }
    }
}

/// The colour halfway between two true colours.
fn blend(one: Color, other: Color) -> Option<Color> {
    let (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) = (one, other) else { return None };
    Some(Color::Rgb(r.midpoint(red), g.midpoint(green), b.midpoint(blue)))
}
