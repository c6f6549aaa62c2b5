//! The network's layout, and its weights as the trainer and the asset files hold them.

use crate::engine::line::board::ShapePair;

/// The features of a cell from one side's view.
pub(crate) const CHANNELS: usize = 32;
/// The features of a cell from both views.
pub(crate) const FEATURES: usize = 2 * CHANNELS;
pub(crate) const HIDDEN: usize = 32;
pub(crate) const SUMMARY: usize = 16;

/// The integer that stands for a feature of 1.
pub(crate) const FEATURE_ONE: f32 = 64.0;
/// The largest feature. The sum over the largest board still fits in 16 bits.
pub(crate) const FEATURE_MAX: i16 = 96;

/// A fully connected layer.
#[derive(Clone)]
#[repr(align(32))]
pub(crate) struct Dense<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    const ZERO: Self = Dense { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] };

    /// The order of the additions is fixed, so every machine gets the same bits.
    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.biases;
        // Few enough outputs at a time that they stay in registers.
        let lanes = OUT.min(32);
        for start in (0..OUT / lanes).map(|block| block * lanes) {
            for (row, input) in inputs.iter().enumerate() {
                for lane in 0..lanes {
                    outputs[start + lane] += input * self.weights[row][start + lane];
                }
            }
        }
        outputs
    }

    #[inline(always)]
    pub fn rectified(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.apply(inputs);
        for output in &mut outputs {
            *output = if *output > 0.0 { *output } else { 0.0 };
        }
        outputs
    }

    fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.biases)
    }
}

/// The layers that judge a position from the features summed over the board, the mover's first.
#[derive(Clone)]
pub(crate) struct Head {
    pub hidden: Dense<FEATURES, HIDDEN>,
    pub summary: Dense<HIDDEN, SUMMARY>,
    /// The log-odds that the mover wins.
    pub value: Dense<SUMMARY, 1>,
    /// What each feature of a cell adds to the log-odds that it is the best move.
    pub taste: Dense<HIDDEN, FEATURES>,
}

/// Tames a sum of features, so that the first of a kind counts for more than the tenth.
#[inline(always)]
pub(crate) fn compress(sum: f32) -> f32 {
    (sum + 1.0).sqrt() - 1.0
}

/// One side's weights. Where the rules are the same for both sides, they share them.
#[derive(Clone)]
pub(crate) struct Weights {
    /// What one line adds to a cell's features, by the shapes on it as this side sees them.
    pub lines: [[f32; CHANNELS]; ShapePair::COUNT],
    pub head: Head,
}

impl Weights {
    pub const ZERO: Weights = Weights {
        lines: [[0.0; _]; _],
        head: Head {
            hidden: Dense::ZERO,
            summary: Dense::ZERO,
            value: Dense::ZERO,
            taste: Dense::ZERO,
        },
    };

    /// Every weight, in the order of the file.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let Head { hidden, summary, value, taste } = &mut self.head;
        (self.lines.as_flattened_mut().iter_mut())
            .chain(hidden.values_mut())
            .chain(summary.values_mut())
            .chain(value.values_mut())
            .chain(taste.values_mut())
    }

    /// Reads the whole sets of weights in a file of little-endian `f32`s: one, or one a side.
    pub fn read(bytes: &[u8]) -> Vec<Weights> {
        let mut blank = Weights::ZERO;
        let count = blank.values_mut().count();
        let sets = bytes.as_chunks().0.chunks_exact(count).map(|numbers| {
            for (value, &number) in blank.values_mut().zip(numbers) {
                *value = f32::from_le_bytes(number);
            }
            blank.clone()
        });
        sets.collect()
    }
}
