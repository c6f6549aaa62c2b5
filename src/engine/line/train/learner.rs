//! Fits the weights to samples by gradient descent.

use rand::RngExt;

use super::sample::{Sample, sigmoid};
use crate::engine::Rng;
use crate::engine::line::board::ShapePair;
use crate::engine::line::network::weights::{
    CHANNELS, Dense, FEATURE_MAX, FEATURE_ONE, FEATURES, Head, Weights, compress,
};
use crate::rules::{Pair, Side};

/// How much the ranking of moves counts in the loss, beside the value.
const RANKING_WEIGHT: f32 = 0.25;
/// Adam's rates of forgetting, for the gradient and for its square.
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.02;
/// Fresh weights lie within this of zero.
const INITIAL_RANGE: f32 = 0.15;

type Features = [f32; FEATURES];
/// What each pair of shapes adds to a cell's features, the mover's view first.
type Lines = Vec<Features>;

/// Cross-entropies, summed over samples.
#[derive(Clone, Copy, Default)]
pub(super) struct Loss {
    pub value: f32,
    pub ranking: f32,
}

pub(super) fn random_weights(rng: &mut Rng) -> Weights {
    let mut weights = Weights::ZERO;
    weights.values_mut().for_each(|value| *value = rng.random_range(-INITIAL_RANGE..INITIAL_RANGE));
    weights
}

pub(super) struct Learner {
    /// One set for both sides, or one for each.
    pub sets: Vec<Weights>,
    /// The running means of each weight's gradient and of its square.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Learner {
    pub fn new(mut sets: Vec<Weights>) -> Self {
        let moments = sets.iter_mut().flat_map(Weights::values_mut).map(|_| [0.0; 2]).collect();
        Learner { sets, moments, steps: 0 }
    }

    /// Takes one step of Adam, and returns the loss before it.
    pub fn step(&mut self, batch: &[&Sample], rate: f32) -> Loss {
        let (loss, mut slopes) = self.slopes(batch);
        self.steps += 1;
        let warmth = 1.0 - SMOOTHING.powi(self.steps);
        let mut moments = self.moments.iter_mut();
        for (set, slopes) in self.sets.iter_mut().zip(&mut slopes) {
            let pairs = set.values_mut().zip(slopes.values_mut());
            for ((weight, &mut slope), [mean, square]) in pairs.zip(&mut moments) {
                // The small constant keeps unused weights' means out of the slow subnormal range.
                *mean += (1.0 - MOMENTUM) * (slope - *mean) + 1e-20;
                *square += (1.0 - SMOOTHING) * (slope * slope - *square) + 1e-12;
                *weight -= rate * (*mean / (*square / warmth).sqrt() + WEIGHT_DECAY * *weight);
            }
        }
        loss
    }

    /// The loss on the batch, and its gradient.
    pub fn slopes(&self, batch: &[&Sample]) -> (Loss, Vec<Weights>) {
        let set_of = |side: Side| side as usize % self.sets.len();
        let views = |mover: Side| [mover, mover.opponent()].into_iter().enumerate();
        let row = |pair: usize, side| usize::from(ShapePair(pair as u8).seen_by(side).0);
        let mut slopes = vec![Weights::ZERO; self.sets.len()];
        let mut loss = Loss::default();
        let mut lines = Pair::from_fn(|_| vec![[0.0; FEATURES]; ShapePair::COUNT]);
        let mut line_slopes = lines.clone();
        for mover in Side::BOTH {
            for (pair, features) in lines[mover].iter_mut().enumerate() {
                for (view, side) in views(mover) {
                    // Rounded as in play, so that the layers above learn the real features.
                    features.as_chunks_mut().0[view] = self.sets[set_of(side)].lines
                        [row(pair, side)]
                    .map(|weight| (weight * FEATURE_ONE).round() / FEATURE_ONE);
                }
            }
        }
        for sample in batch {
            let (mover, set) = (sample.turn, set_of(sample.turn));
            let cells = cell_features(sample, &lines[mover]);
            let pull = through_head(sample, &cells, &self.sets[set].head, &mut slopes[set].head);
            pull.spread(sample, &cells, &mut line_slopes[mover]);
            loss.value += pull.loss.value;
            loss.ranking += pull.loss.ranking;
        }
        for mover in Side::BOTH {
            for (pair, features) in line_slopes[mover].iter().enumerate() {
                for (view, side) in views(mover) {
                    let slope = &mut slopes[set_of(side)].lines[row(pair, side)];
                    add(slope, 1.0, &features.as_chunks::<CHANNELS>().0[view]);
                }
            }
        }
        (loss, slopes)
    }
}

const CEILING: f32 = FEATURE_MAX as f32 / FEATURE_ONE;

fn add<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

/// Sums in eight lanes, which the compiler can turn into vector code.
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<8>(), right.as_chunks::<8>());
    let mut lanes = [0.0; 8];
    for (left, right) in left.iter().zip(right) {
        (0..8).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    lanes.into_iter().chain(left_rest.iter().zip(right_rest).map(|(a, b)| a * b)).sum()
}

fn cell_features(sample: &Sample, lines: &Lines) -> Vec<Features> {
    let features = sample.stars.iter().map(|star| {
        let [a, b, c, d] = star.pairs().map(|pair| &lines[usize::from(pair.0)]);
        std::array::from_fn(|i| (a[i] + b[i] + c[i] + d[i]).clamp(0.0, CEILING))
    });
    features.collect()
}

/// How the loss on one sample pulls on its cells' features.
struct Pull {
    loss: Loss,
    /// On every cell, through the sums.
    on_sums: Features,
    taste: Features,
    /// On the merit of each move.
    on_merits: Vec<f32>,
}

impl Pull {
    fn spread(&self, sample: &Sample, cells: &[Features], slopes: &mut Lines) {
        for (index, (star, features)) in sample.stars.iter().zip(cells).enumerate() {
            let on_merit = self.on_merits.get(index).copied().unwrap_or(0.0);
            let slope: Features = std::array::from_fn(|i| {
                let slope = self.on_sums[i] + on_merit * self.taste[i];
                if (features[i] > 0.0) & (features[i] < CEILING) { slope } else { 0.0 }
            });
            for pair in star.pairs() {
                add(&mut slopes[usize::from(pair.0)], 1.0, &slope);
            }
        }
    }
}

/// Runs the head forwards and backwards, adding to its slopes.
fn through_head(sample: &Sample, cells: &[Features], head: &Head, slopes: &mut Head) -> Pull {
    let mut sums = [0.0; FEATURES];
    cells.iter().for_each(|features| add(&mut sums, 1.0, features));
    let inputs = sums.map(compress);
    let hidden = head.hidden.rectified(&inputs);
    let summary = head.summary.rectified(&hidden);
    let chance = sigmoid(head.value.apply(&summary)[0]).clamp(1e-6, 1.0 - 1e-6);
    let value = -sample.chance * chance.ln() - (1.0 - sample.chance) * (1.0 - chance).ln();
    let taste = head.taste.apply(&hidden);
    let (ranking, on_merits) = sample
        .best
        .map_or_else(Default::default, |best| ranking_loss(&cells[..sample.choices], &taste, best));

    let mut on_taste = [0.0; FEATURES];
    on_merits.iter().zip(cells).for_each(|(&pull, features)| add(&mut on_taste, pull, features));
    let on_summary = back(&head.value, &mut slopes.value, &summary, &[chance - sample.chance]);
    let mut on_hidden = back(&head.summary, &mut slopes.summary, &hidden, &on_summary);
    add(&mut on_hidden, 1.0, &back(&head.taste, &mut slopes.taste, &hidden, &on_taste));
    let on_inputs = back(&head.hidden, &mut slopes.hidden, &inputs, &on_hidden);
    let on_sums = std::array::from_fn(|i| on_inputs[i] * 0.5 / (inputs[i] + 1.0));
    Pull { loss: Loss { value, ranking }, on_sums, taste, on_merits }
}

/// The surprise at the best move, and the slope of the loss for each move's merit.
fn ranking_loss(moves: &[Features], taste: &Features, best: usize) -> (f32, Vec<f32>) {
    let mut shares: Vec<f32> = moves.iter().map(|features| dot(features, taste)).collect();
    let top = shares.iter().copied().fold(f32::MIN, f32::max);
    shares.iter_mut().for_each(|merit| *merit = (*merit - top).max(-30.0).exp());
    let total: f32 = shares.iter().sum();
    let surprise = (total / shares[best]).ln();
    shares[best] -= total;
    shares.iter_mut().for_each(|share| *share *= RANKING_WEIGHT / total);
    (surprise, shares)
}

/// Adds to a layer's slopes, and returns the pull on its inputs. Those at zero were clipped there.
fn back<const IN: usize, const OUT: usize>(
    layer: &Dense<IN, OUT>,
    slopes: &mut Dense<IN, OUT>,
    inputs: &[f32; IN],
    on_outputs: &[f32; OUT],
) -> [f32; IN] {
    add(&mut slopes.biases, 1.0, on_outputs);
    std::array::from_fn(|i| {
        if inputs[i] == 0.0 {
            return 0.0;
        }
        add(&mut slopes.weights[i], inputs[i], on_outputs);
        dot(&layer.weights[i], on_outputs)
    })
}
