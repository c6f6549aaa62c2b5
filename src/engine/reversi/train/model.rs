//! The network in floating point: how it learns from a position, and how it is written out.

use std::array::from_fn;

use rand::RngExt;

use super::super::network::{FILE_BYTES, HEADS, HIDDEN, INPUTS, SHIFT, WIDTH, head_index};
use super::super::node::DISC;
use super::super::patterns::{Aligned, CORNERS, Patterns, ROWS};
use crate::engine::Rng;

/// The score that an output of 1 stands for.
const OUTPUT_UNIT: f32 = 16.0 * DISC as f32;

/// What 1 becomes in the file, in a row and in a layer.
const ROW_SCALE: f32 = 64.0;
const LAYER_SCALE: f32 = 1024.0;
const HIDDEN_SCALE: f32 = ROW_SCALE * LAYER_SCALE / (1 << SHIFT) as f32;

/// Limits that keep a row's weights within a byte, and a layer's sums within 32 bits.
const ROW_LIMIT: f32 = 127.0 / ROW_SCALE;
const LAYER_LIMIT: f32 = 8.0;

/// A larger error teaches no more than this one.
const ERROR_LIMIT: f32 = 0.5;

/// How fast the heads learn beside the rows.
const HEAD_PACE: f32 = 0.02;

/// A row learns more slowly the more its count of uses exceeds this. Old counts fade.
const RARE_USES: f32 = 40.0;
const USES_KEPT: f32 = 0.95;

#[derive(Clone)]
struct Head {
    layer: [[f32; INPUTS]; HIDDEN],
    biases: [f32; HIDDEN],
    outputs: [f32; HIDDEN],
    offset: f32,
}

pub(super) struct Model {
    rows: Vec<Aligned<[f32; WIDTH]>>,
    uses: Vec<f32>,
    paces: Vec<f32>,
    heads: Vec<Head>,
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        let head = Head {
            layer: from_fn(|_| from_fn(|_| rng.random_range(-0.2..0.2))),
            biases: [0.3; HIDDEN],
            outputs: from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 }),
            offset: 0.0,
        };
        // Slightly positive, so that every input starts out active.
        let rows = (0..ROWS).map(|_| Aligned([0.01; WIDTH])).collect();
        Model { rows, uses: vec![0.0; ROWS], paces: vec![1.0; ROWS], heads: vec![head; HEADS] }
    }

    /// Takes one step of gradient descent towards the score, and returns the error before it.
    #[inline(always)]
    pub fn learn(&mut self, patterns: &Patterns, score: f32, rate: f32) -> f32 {
        let mut inputs = [0.0_f32; INPUTS];
        for (corner, inputs) in inputs.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let mut sums = [0.0; WIDTH];
            patterns.view(corner, |row| add(&mut sums, &self.rows[row].0, 1.0));
            *inputs = sums.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        }
        let head = &mut self.heads[head_index(patterns.empties())];
        let (error, slopes) = head.learn(&inputs, score / OUTPUT_UNIT, rate * HEAD_PACE);
        for (corner, slopes) in slopes.as_chunks().0.iter().enumerate() {
            patterns.view(corner, |row| add(&mut self.rows[row].0, slopes, rate * self.paces[row]));
        }
        error * OUTPUT_UNIT
    }

    /// Notes the rows of a sample of the coming lessons, and sets every row's pace by its use.
    pub fn survey(&mut self, sample: impl Iterator<Item = Patterns>) {
        for patterns in sample {
            (0..CORNERS).for_each(|corner| patterns.view(corner, |row| self.uses[row] += 1.0));
        }
        for (uses, pace) in self.uses.iter_mut().zip(&mut self.paces) {
            *pace = (RARE_USES / (RARE_USES + *uses)).sqrt();
            *uses = (*uses * USES_KEPT).max(1.0);
        }
    }

    /// Brings the weights back within their limits.
    pub fn settle(&mut self) {
        for weight in self.rows.iter_mut().flat_map(|row| &mut row.0) {
            *weight = weight.clamp(-ROW_LIMIT, ROW_LIMIT);
        }
        for weight in self.heads.iter_mut().flat_map(|head| head.layer.as_flattened_mut()) {
            *weight = weight.clamp(-LAYER_LIMIT, LAYER_LIMIT);
        }
    }

    /// Rounds the weights into the form that the engine reads.
    #[inline(always)]
    pub fn write(&self, file: &mut [u8; FILE_BYTES]) {
        let (rows, heads) = file.split_at_mut(ROWS * WIDTH);
        for (bytes, row) in rows.as_chunks_mut::<WIDTH>().0.iter_mut().zip(&self.rows) {
            for (byte, weight) in bytes.iter_mut().zip(row.0) {
                *byte = (weight * ROW_SCALE).round_ties_even() as i8 as u8;
            }
        }
        let words = self.heads.iter().flat_map(Head::words);
        for (bytes, word) in heads.as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = (word.round_ties_even() as i16).to_le_bytes();
        }
    }
}

impl Head {
    /// Returns the error, and the way that each input should move.
    #[inline(always)]
    fn learn(&mut self, inputs: &[f32; INPUTS], target: f32, rate: f32) -> (f32, [f32; INPUTS]) {
        let mut hidden = self.biases;
        for (unit, weights) in hidden.iter_mut().zip(&self.layer) {
            *unit = (*unit + dot(weights, inputs)).max(0.0);
        }
        let error = target - self.offset - dot(&hidden, &self.outputs);
        let push = error.clamp(-ERROR_LIMIT, ERROR_LIMIT);

        let mut slopes = [0.0; INPUTS];
        for (unit, &activity) in hidden.iter().enumerate() {
            if activity > 0.0 {
                let slope = push * self.outputs[unit];
                add(&mut slopes, &self.layer[unit], slope);
                add(&mut self.layer[unit], inputs, rate * slope);
                self.biases[unit] += rate * slope;
            }
        }
        add(&mut self.outputs, &hidden, rate * push);
        self.offset += rate * push;
        for (slope, &input) in slopes.iter_mut().zip(inputs) {
            *slope = if input > 0.0 { *slope } else { 0.0 };
        }
        (error, slopes)
    }

    fn words(&self) -> impl Iterator<Item = f32> {
        let pairs = (0..INPUTS).step_by(2).flat_map(|input| {
            self.layer.iter().flat_map(move |weights| [weights[input], weights[input + 1]])
        });
        let output_scale = OUTPUT_UNIT * (1 << SHIFT) as f32 / HIDDEN_SCALE;
        (pairs.map(|weight| weight * LAYER_SCALE))
            .chain(self.biases.map(|bias| bias * HIDDEN_SCALE))
            .chain(self.outputs.map(|weight| weight * output_scale))
            .chain([self.offset * OUTPUT_UNIT])
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    let mut result = *sums;
    for (sum, term) in result.iter_mut().zip(terms) {
        *sum += factor * term;
    }
    *sums = result;
}

/// Adds in eight fixed lanes, which vectorises and still rounds alike on every machine.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    // Hidden from the optimiser, which would vectorise across the caller's loop, far more slowly.
    let [a, b, c, d, e, f, g, h] = std::hint::black_box(lanes);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
