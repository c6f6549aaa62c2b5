//! The network that values positions and ranks moves.
//!
//! Each line through a cell adds a vector chosen by its shapes; clipped, the sum is the cell's
//! features. The features summed over the board go through a few small layers, which give the value
//! of the position and a "taste": the weights that turn a cell's features into its merit as a move.

mod vector;
pub(super) mod weights;

use std::sync::{Arc, OnceLock};

use super::board::{Cell, CellSet, Goal, Grid, PerCell, ShapePair, Star, bits_where};
use crate::rules::{LineRule, Pair, Side};
use weights::{CHANNELS, FEATURE_MAX, FEATURE_ONE, FEATURES, HIDDEN, Head, Weights, compress};

/// The score for odds of e to 1.
pub(super) const SCORE_SCALE: f32 = 200.0;
/// No evaluation is further from zero.
pub(super) const MAX_EVALUATION: i32 = 3000;
/// The surprise of a move that is half as likely.
pub(super) const BIT: i32 = 16;
/// The integer that stands for a taste of one bit.
const TASTE_ONE: f32 = 256.0;
/// The surprise of a move is never more than this.
const MAX_SURPRISE: i32 = 60 * BIT;

/// A cell's features, from the first side's view and then from the second's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Features([i16; FEATURES]);

impl Features {
    const ZERO: Features = Features([0; _]);
}

/// Puts the side's view first, or back again.
#[inline(always)]
fn seen_by(features: Features, side: Side) -> Features {
    let (views, mut seen) = (features.0.as_chunks::<CHANNELS>().0, Features::ZERO);
    seen.0[..CHANNELS].copy_from_slice(&views[side as usize]);
    seen.0[CHANNELS..].copy_from_slice(&views[side.opponent() as usize]);
    seen
}

/// The nearest integer to a small number. Unlike a cast, this compiles to vector code.
#[inline(always)]
fn round(number: f32) -> i16 {
    /// Added to this, a number has its integer part in the lowest bits.
    const SHIFTER: f32 = (3 << 22) as f32;
    (number + SHIFTER).to_bits() as i16
}

/// Weights made ready for play.
pub(super) struct Network {
    lines: [Features; ShapePair::COUNT],
    /// The largest feature of an idle cell and of an active one. Idle cells count for nothing, so
    /// that the size of the board does not show in the sums.
    ceilings: [i16; 2],
    heads: Pair<Head>,
}

impl Network {
    /// The trained network for a goal, unpacked on first use.
    pub fn of(goal: Goal) -> Arc<Network> {
        static UNPACKED: [OnceLock<Arc<Network>>; 4] = [const { OnceLock::new() }; _];
        let (slot, bytes): (usize, &[u8]) = match (goal.rule, goal.length) {
            (LineRule::Renju, _) => (0, include_bytes!("../../../../assets/line/renju.bin")),
            (_, ..5) => (1, include_bytes!("../../../../assets/line/short.bin")),
            (_, 5) => (2, include_bytes!("../../../../assets/line/five.bin")),
            (_, 6..) => (3, include_bytes!("../../../../assets/line/long.bin")),
        };
        Arc::clone(UNPACKED[slot].get_or_init(|| Network::new(&Weights::read(bytes))))
    }

    /// The network with one set of weights for both sides, or one for each.
    pub fn new(sets: &[Weights]) -> Arc<Network> {
        let of = |side: Side| sets.get(side as usize).or(sets.first()).unwrap_or(&Weights::ZERO);
        let lines = std::array::from_fn(|pair| {
            Features(std::array::from_fn(|feature| {
                let side = Side::BOTH[feature / CHANNELS];
                let seen = ShapePair(pair as u8).seen_by(side);
                (of(side).lines[usize::from(seen.0)][feature % CHANNELS] * FEATURE_ONE).round()
                    as i16
            }))
        });
        Arc::new(Network {
            lines,
            ceilings: [0, FEATURE_MAX],
            heads: Pair::from_fn(|side| of(side).head.clone()),
        })
    }
}

/// A move, and how much it would surprise the network as the best one. The likeliest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice(i32);

impl Choice {
    pub fn new(cell: Cell, surprise: i32) -> Self {
        Choice(surprise << Cell::BITS | cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.0 as usize % (1 << Cell::BITS))
    }

    /// The negative logarithm of its chance, in units of which [`BIT`] halve it.
    pub fn surprise(self) -> i32 {
        self.0 >> Cell::BITS
    }
}

/// The bits of an `f32` are close to its logarithm, and unlike `ln` the same on every machine.
const LOG_SHIFT: u32 = f32::MANTISSA_DIGITS - 1 - BIT.ilog2();
const LOG_OF_ONE: i32 = (1f32.to_bits() >> LOG_SHIFT) as i32;

/// About `BIT * log2(number)`.
pub(super) fn log2(number: f32) -> i32 {
    (number.to_bits() >> LOG_SHIFT) as i32 - LOG_OF_ONE
}

/// The inverse of [`log2`].
pub(super) fn exp2(log: i32) -> f32 {
    f32::from_bits(((log + LOG_OF_ONE) as u32) << LOG_SHIFT)
}

/// The same in integers, for a logarithm that is not negative.
#[inline(always)]
fn whole_exp2(log: i32) -> i32 {
    ((BIT + (log & (BIT - 1))) << (log >> BIT.ilog2())) >> BIT.ilog2()
}

/// The network at work on one board. It catches up with the board only when it is asked something,
/// and then only in the cells whose shapes have changed.
#[derive(Clone)]
pub(super) struct Evaluator {
    network: Arc<Network>,
    stars: PerCell<Star>,
    features: Vec<Features>,
    sums: Features,
    hidden: [f32; HIDDEN],
    /// The key of the position that all of the above is for.
    key: Option<u64>,
}

impl Evaluator {
    pub fn new(network: Arc<Network>, grid: &Grid) -> Self {
        Evaluator {
            network,
            stars: PerCell::filled(Star::default()),
            features: vec![Features::ZERO; grid.size().area()],
            sums: Features::ZERO,
            hidden: [0.0; _],
            key: None,
        }
    }

    /// What the position is worth to the side to move.
    pub fn value(&mut self, grid: &Grid) -> i32 {
        vector::widest(
            #[inline(always)]
            || self.value_inline(grid),
        )
    }

    /// Fills `choices` with these cells as moves for the side to move, in reading order.
    pub fn rank(&mut self, grid: &Grid, cells: CellSet, choices: &mut Vec<Choice>) {
        vector::widest(
            #[inline(always)]
            || self.rank_inline(grid, cells, choices),
        );
    }

    /// The free cells that bear on a stone, or all of them if there is none such.
    pub fn candidates(grid: &Grid) -> CellSet {
        let active = vector::widest(
            #[inline(always)]
            || grid.cells_where(Star::is_active),
        );
        if active.is_empty() { grid.free() } else { active }
    }

    #[inline(always)]
    fn value_inline(&mut self, grid: &Grid) -> i32 {
        self.catch_up(grid);
        let head = &self.network.heads[grid.turn()];
        let [log_odds] = head.value.apply(&head.summary.rectified(&self.hidden));
        ((log_odds * SCORE_SCALE) as i32).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    #[inline(always)]
    fn rank_inline(&mut self, grid: &Grid, cells: CellSet, choices: &mut Vec<Choice>) {
        self.catch_up(grid);
        let movers_first = self.network.heads[grid.turn()].taste.apply(&self.hidden);
        let mut taste = [0; FEATURES];
        for (slot, weight) in taste.iter_mut().zip(&movers_first) {
            *slot = round(weight * (TASTE_ONE * std::f32::consts::LOG2_E));
        }
        let taste = seen_by(Features(taste), grid.turn()).0;
        choices.clear();
        let mut least = i32::MAX;
        for cell in cells {
            let mut merit = 0i32;
            for (&feature, &weight) in self.features[cell.index()].0.iter().zip(&taste) {
                merit = merit.wrapping_add(i32::from(feature).wrapping_mul(i32::from(weight)));
            }
            let surprise = -merit / ((TASTE_ONE * FEATURE_ONE) as i32 / BIT);
            least = least.min(surprise);
            choices.push(Choice::new(cell, surprise));
        }
        let gap = |choice: &Choice| (choice.surprise() - least).min(MAX_SURPRISE);
        const WHOLE: i32 = 20 * BIT;
        let total: i32 =
            choices.iter().map(|choice| whole_exp2(WHOLE - gap(choice).min(WHOLE))).sum();
        let spread = log2(total as f32) - WHOLE;
        for choice in choices {
            *choice = Choice::new(choice.cell(), gap(choice) + spread);
        }
    }

    #[inline(always)]
    fn catch_up(&mut self, grid: &Grid) {
        if self.key.replace(grid.key()) == Some(grid.key()) {
            return;
        }
        let area = self.features.len();
        let (now, before) = (grid.stars().blocks(area), self.stars.blocks(area));
        let changed = CellSet::from_fn(
            now.len(),
            #[inline(always)]
            |word| {
                let (now, before) = (&now[word], &before[word]);
                bits_where(|bit| now[bit] != before[bit])
            },
        );
        let mut sums = self.sums;
        for cell in changed {
            let star = grid.stars()[cell];
            self.stars[cell] = star;
            let [a, b, c, d] = star.pairs().map(|pair| &self.network.lines[usize::from(pair.0)].0);
            let ceiling = self.network.ceilings[usize::from(star.is_active())];
            let old = self.features[cell.index()];
            let mut new = Features::ZERO;
            for i in 0..FEATURES {
                let sum = a[i].wrapping_add(b[i]).wrapping_add(c[i]).wrapping_add(d[i]);
                new.0[i] = sum.max(0).min(ceiling);
                sums.0[i] = sums.0[i].wrapping_add(new.0[i]).wrapping_sub(old.0[i]);
            }
            self.features[cell.index()] = new;
        }
        self.sums = sums;

        let mut inputs = [0.0; FEATURES];
        for (input, sum) in inputs.iter_mut().zip(&seen_by(sums, grid.turn()).0) {
            *input = compress(f32::from(sum.cast_unsigned()) / FEATURE_ONE);
        }
        self.hidden = self.network.heads[grid.turn()].hidden.rectified(&inputs);
    }
}

#[cfg(test)]
mod tests;
