//! The network that values positions and ranks moves.
//!
//! Each line through a cell adds a vector chosen by its shapes and one chosen by its stones;
//! clipped, the sum is the cell's features. Those of neighbouring cells add up to the features of
//! regions. Both kinds, summed over the board, go through a few small layers, which give the value
//! of the position and the policy weights, which turn features into a cell's merit as a move.

mod evaluator;
mod policy;
pub(super) mod regions;
#[cfg(test)]
mod tests;
pub(super) mod vector;
pub(super) mod weights;

pub(super) use evaluator::Evaluator;
pub(super) use policy::{BIT, RankedMove, exp2, log2};

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use super::board::{Goal, ShapePair, Sight};
use crate::rules::{LineRule, Pair, Side};
use weights::{CHANNELS, FEATURE_ONE, FEATURES, Head, Weights};

/// The score for odds of e to 1.
pub(super) const SCORE_SCALE: f32 = 200.0;
/// No evaluation is further from zero.
pub(super) const MAX_EVALUATION: i32 = 3000;

/// Features from the first side's view and then from the second's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Features<T = i16>([T; FEATURES]);

impl Features {
    const ZERO: Features = Features([0; _]);
}

impl<T: Copy + Default> Features<T> {
    fn from_views(view: impl Fn(Side) -> [T; CHANNELS]) -> Self {
        let mut features = [T::default(); FEATURES];
        features.copy_from_slice(Side::BOTH.map(view).as_flattened());
        Features(features)
    }
}

/// The nearest integer to a small number. Unlike a cast, this compiles to vector code.
#[inline(always)]
pub(super) fn round(number: f32) -> i16 {
    /// Added to this, a number has its integer part in the lowest bits.
    const SHIFTER: f32 = (3 << 22) as f32;
    (number + SHIFTER).to_bits() as i16
}

/// Weights made ready for play.
pub(super) struct Network {
    /// For straight lines, and for diagonals.
    shapes: Box<[[Features; ShapePair::COUNT]; 2]>,
    sights: Vec<Features<i8>>,
    thresholds: Features,
    heads: Pair<Head>,
}

impl Network {
    /// The trained network for a goal, unpacked on first use.
    pub fn of(goal: Goal) -> Arc<Network> {
        static UNPACKED: [OnceLock<Arc<Network>>; 6] = [const { OnceLock::new() }; _];
        let (slot, file): (usize, &[u8]) = match (goal.length, goal.rule) {
            (..5, _) => (0, include_bytes!("../../../../assets/line/short.bin")),
            (6.., _) => (1, include_bytes!("../../../../assets/line/long.bin")),
            (5, LineRule::Freestyle) => {
                (2, include_bytes!("../../../../assets/line/freestyle.bin"))
            }
            (5, LineRule::Standard) => (3, include_bytes!("../../../../assets/line/standard.bin")),
            (5, LineRule::Caro | LineRule::CaroOrLonger) => {
                (4, include_bytes!("../../../../assets/line/caro.bin"))
            }
            (5, LineRule::Renju) => (5, include_bytes!("../../../../assets/line/renju.bin")),
        };
        Arc::clone(UNPACKED[slot].get_or_init(|| Network::new(&Weights::read(goal, file))))
    }

    pub fn new(weights: &Weights) -> Arc<Network> {
        let of = |side: Side| &weights.sides[weights.place_of(side)];
        let whole = |row: &[f32; CHANNELS]| row.map(|weight| round(weight * FEATURE_ONE));
        let shape = |kind: usize, pair: usize| {
            let seen = |side| usize::from(ShapePair(pair as u8).seen_by(side).0);
            Features::from_views(|side| whole(&of(side).shapes[kind][seen(side)]))
        };
        let classes = Vec::from_iter(weights.sights.iter().map(|row| whole(row).map(|w| w as i8)));
        let sights = (0..if classes.len() > 1 { Sight::COUNT } else { 1 })
            .map(|sight| Features::from_views(|side| classes[Sight(sight).class(side)]));
        Arc::new(Network {
            shapes: Box::new(from_fn(|kind| from_fn(|pair| shape(kind, pair)))),
            sights: sights.collect(),
            thresholds: Features::from_views(|side| whole(&of(side).thresholds)),
            heads: Pair::from_fn(|side| of(side).head.clone()),
        })
    }
}
