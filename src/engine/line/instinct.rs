//! The play of the low levels: no look-ahead, an eye for shapes, and lapses of attention.

use rand::RngExt;

use super::board::{Cell, CellSet, Grid, Shape};
use crate::engine::Rng;

/// How a player who does not calculate sees the board. All in percent.
#[derive(Clone, Copy)]
pub(super) struct Instinct {
    /// The chance, on each turn, of seeing the opponent's stones in the rows, or in the columns.
    pub straight: u32,
    /// The same for each diagonal, which people overlook more.
    pub diagonal: u32,
    /// How much a whim may add to a move's appeal.
    pub whim: u32,
}

/// The appeal of making a shape. Spoiling the opponent's has half as much.
fn appeal(shape: Shape) -> u32 {
    match shape {
        Shape::Dead | Shape::Overline => 0,
        Shape::One | Shape::OpenOne | Shape::FreeOne => 4,
        Shape::Two => 10,
        Shape::OpenTwo | Shape::WideTwo | Shape::FreeTwo => 24,
        Shape::Three => 30,
        Shape::SplitThree => 80,
        Shape::OpenThree | Shape::Four => 100,
        Shape::OpenFour | Shape::DoubleFour => 1500,
        Shape::Five => 100_000,
    }
}

impl Instinct {
    /// The most appealing of these legal moves. A five is never missed.
    pub fn choose(self, grid: &Grid, cells: CellSet, rng: &mut Rng) -> Option<Cell> {
        let side = grid.turn();
        let chances = [self.straight, self.straight, self.diagonal, self.diagonal];
        let seen = chances.map(|chance| rng.random_ratio(chance, 100));
        let mut urge = |cell: Cell| {
            let star = grid.stars()[cell];
            let own: u32 = star.shapes(side).into_iter().map(appeal).sum();
            let foes = star.shapes(side.opponent()).into_iter().zip(seen);
            let spoilt: u32 = foes.filter(|&(_, seen)| seen).map(|(shape, _)| appeal(shape)).sum();
            u64::from(1 + 2 * own + spoilt) * u64::from(rng.random_range(100..=100 + self.whim))
        };
        grid.five(side).or_else(|| cells.into_iter().max_by_key(|&cell| urge(cell)))
    }
}
