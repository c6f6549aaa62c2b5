//! Turns discs, rings, crosses and squares into block characters.
//!
//! Each cell is sampled on an 8 by 8 grid, and takes the block that differs least from it. With
//! two colours to a cell and no blending, edges stay crisp at every size.

/// A figure centred on the origin, in units of one column. A row is two units high.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    /// With its width squeezed to this share, as it is while it turns over.
    Disc(f32),
    Ring,
    Cross,
    Square,
}

/// One cell of a drawn shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Block {
    Empty,
    Full,
    /// The character is the shape.
    Ink(&'static str),
    /// The character is the ground, on a cell of the shape's colour.
    Ground(&'static str),
}

impl Shape {
    /// The figure that a symbol is, if it is one of these.
    pub fn of(symbol: &str) -> Option<Shape> {
        match symbol {
            "○" | "◯" | "O" | "o" | "〇" => Some(Shape::Ring),
            "X" | "x" | "×" | "✕" => Some(Shape::Cross),
            "■" | "□" => Some(Shape::Square),
            _ => None,
        }
    }

    fn contains(self, x: f32, y: f32, radius: f32, stroke: f32) -> bool {
        match self {
            Shape::Disc(squeeze) => (x / squeeze).hypot(y) <= radius,
            Shape::Ring => (radius - 2.0 * stroke..=radius).contains(&x.hypot(y)),
            Shape::Cross => {
                // Even steps of half a row read as a slanting line, where finer blocks make lumps.
                let (x, y) = (((2.0 * x).abs().floor() + 0.5) / 2.0, y.abs().ceil() - 0.5);
                y + 0.25 <= radius && (x - y).abs() <= stroke
            }
            Shape::Square => x.abs().max(y.abs()) <= radius * 0.8,
        }
    }

    /// The cells of the shape in a box of this size, row by row. Without `fine` blocks, each cell
    /// is full or empty.
    pub fn cells(self, (width, height): (u16, u16), radius: f32, fine: bool) -> Vec<Block> {
        // At two rows the nearest blocks make a square with nubs, so these are picked by eye.
        let picked = match (self == Shape::Disc(1.0) && fine, width, height) {
            (true, 5, 2) => &["▗", "▆", "▇", "▆", "▖", "▝", "▂", "▁", "▂", "▘"][..],
            (true, 4, 2) => &["▗", "▆", "▆", "▖", "▝", "▂", "▂", "▘"],
            _ => &[],
        };
        if !picked.is_empty() {
            let block = |&glyph| {
                if matches!(glyph, "▁" | "▂") {
                    Block::Ground(glyph)
                } else {
                    Block::Ink(glyph)
                }
            };
            return picked.iter().map(block).collect();
        }
        let stroke = match self {
            Shape::Cross if fine => (radius / 2.0).round() / 2.0,
            // A line of whole cells breaks up if it is thinner than a row.
            _ => (radius * 0.17).max(if fine { 0.6 } else { 1.0 }),
        };
        let cell = |col: u16, row: u16| {
            let covers = |across: f32, down: f32| {
                let x = f32::from(col) + across - f32::from(width) / 2.0;
                let y = f32::from(row) + down - f32::from(height) / 2.0;
                self.contains(x, 2.0 * y, radius, stroke)
            };
            match fine {
                true => nearest(mask(covers)),
                false if covers(0.5, 0.5) => Block::Full,
                false => Block::Empty,
            }
        };
        (0..height).flat_map(|row| (0..width).map(move |col| cell(col, row))).collect()
    }
}

/// The samples that are covered, each asked for by its share of the cell's width and height.
fn mask(covers: impl Fn(f32, f32) -> bool) -> u64 {
    let share = |eighth: u8| (f32::from(eighth) + 0.5) / 8.0;
    (0..64).filter(|bit| covers(share(bit % 8), share(bit / 8))).map(|bit| 1 << bit).sum()
}

fn nearest(covered: u64) -> Block {
    const LEFT: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    const TOP: u64 = 0xffff_ffff;
    const BLOCKS: [(&str, u64); 15] = [
        ("▄", !0 << 32),
        ("▌", LEFT),
        ("▘", LEFT & TOP),
        ("▝", !LEFT & TOP),
        ("▖", LEFT & !TOP),
        ("▗", !LEFT & !TOP),
        ("▚", !(LEFT ^ TOP)),
        ("▁", !0 << 56),
        ("▂", !0 << 48),
        ("▃", !0 << 40),
        ("▅", !0 << 24),
        ("▆", !0 << 16),
        ("▇", !0 << 8),
        ("▎", 0x0303_0303_0303_0303),
        ("▊", 0x3f3f_3f3f_3f3f_3f3f),
    ];
    let parts = BLOCKS
        .into_iter()
        .flat_map(|(glyph, mask)| [(Block::Ink(glyph), mask), (Block::Ground(glyph), !mask)]);
    let all = [(Block::Empty, 0), (Block::Full, !0)].into_iter().chain(parts);
    all.min_by_key(|(_, mask): &(_, u64)| (mask ^ covered).count_ones())
        .map_or(Block::Empty, |best| best.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_disc_stays_clear_of_its_neighbours() {
        let cells = Shape::Disc(1.0).cells((7, 3), 2.52, true);
        let rim = (0..21).filter(|index| !(7..14).contains(index) || matches!(index % 7, 0 | 6));
        assert!(rim.map(|index| cells[index]).all(|cell| cell != Block::Full), "{cells:?}");
        assert_eq!(cells[10], Block::Full);
    }

    #[test]
    fn a_ring_of_whole_cells_is_closed_at_every_size() {
        for rows in 5..=13 {
            let (width, radius) = (2 * rows + 1, f32::from(if rows < 7 { rows } else { rows - 2 }));
            let cells = Shape::Ring.cells((width, rows), radius, false);
            for col in usize::from(rows) - 2..=usize::from(rows) + 2 {
                let column = cells.iter().skip(col).step_by(width.into());
                assert!(column.filter(|&&cell| cell == Block::Full).count() >= 2, "{rows} rows");
            }
        }
    }

    #[test]
    fn a_ring_has_a_hole_where_a_cross_has_its_middle() {
        let middle = |shape: Shape| shape.cells((11, 5), 4.5, false)[27];
        assert_eq!((middle(Shape::Ring), middle(Shape::Cross)), (Block::Empty, Block::Full));
    }
}
