//! The 8x8 evaluation: each pattern gives a short vector, the vectors seen from one corner add up,
//! and a small head for the stage of the game turns the four sums into a disc difference.

use std::sync::LazyLock;

use super::cpu::Cpu;
use super::patterns::{Aligned, CORNERS, Patterns, ROWS};

/// The length of a pattern's vector.
pub(super) const WIDTH: usize = 16;
pub(super) const INPUTS: usize = CORNERS * WIDTH;
pub(super) const HIDDEN: usize = 16;

/// A head serves the odd or the even numbers of empty squares within a span of this many.
const HEAD_SPAN: usize = 6;
pub(super) const HEADS: usize = 2 * (64 / HEAD_SPAN + 1);

/// The bits that the hidden units lose, and then the output.
pub(super) const SHIFT: u32 = 8;

/// The file holds the rows as bytes, then each head as little-endian 16-bit words.
const ROW_BYTES: usize = ROWS * WIDTH;
const HEAD_WORDS: usize = INPUTS * HIDDEN + 2 * HIDDEN + 1;
pub(super) const FILE_BYTES: usize = ROW_BYTES + HEADS * HEAD_WORDS * 2;

static FILE: Aligned<[u8; FILE_BYTES]> =
    Aligned(*include_bytes!("../../../assets/reversi/weights.bin"));

/// The rows are used where they lie in the program, so only those that are read take memory.
pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(&FILE.0));

pub(super) fn head_index(empties: u8) -> usize {
    usize::from(empties) / HEAD_SPAN * 2 + usize::from(empties % 2)
}

/// For each pair of inputs, their two weights in each hidden unit.
#[repr(align(64))]
pub(super) struct Layer(pub [[[i16; 2]; HIDDEN]; INPUTS / 2]);

struct Head {
    layer: Layer,
    biases: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
    offset: i32,
}

impl Head {
    fn read(words: &mut impl Iterator<Item = i16>) -> Head {
        use std::array::from_fn;
        let mut word = || words.next().unwrap_or_default();
        Head {
            layer: Layer(from_fn(|_| from_fn(|_| [word(), word()]))),
            biases: from_fn(|_| word().into()),
            outputs: from_fn(|_| word().into()),
            offset: word().into(),
        }
    }
}

pub(super) struct Network<'a> {
    file: &'a [u8; FILE_BYTES],
    heads: Vec<Head>,
}

impl<'a> Network<'a> {
    pub fn new(file: &'a [u8; FILE_BYTES]) -> Self {
        let mut words = file[ROW_BYTES..].as_chunks().0.iter().copied().map(i16::from_le_bytes);
        Network { file, heads: (0..HEADS).map(|_| Head::read(&mut words)).collect() }
    }

    /// The expected final lead of the side to move, in hundredths of a disc.
    #[inline(always)]
    pub fn evaluate(&self, cpu: impl Cpu, patterns: &Patterns) -> i32 {
        let rows = self.file.as_chunks::<WIDTH>().0;
        // Hidden from the optimiser, which would pick the numbers out of vector registers.
        let patterns = std::hint::black_box(patterns);
        let mut inputs = [0; INPUTS];
        for (corner, inputs) in inputs.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let mut sums = [0_i16; WIDTH];
            patterns.view(corner, |row| {
                for (sum, &weight) in sums.iter_mut().zip(&rows[row]) {
                    *sum = sum.wrapping_add((weight as i8).into());
                }
            });
            for (input, sum) in inputs.iter_mut().zip(sums) {
                *input = sum.max(0);
            }
        }
        let head = &self.heads[head_index(patterns.empties())];
        let hidden = cpu.multiply(&inputs, &head.layer);
        let mut total = 0_i32;
        for ((sum, bias), output) in hidden.iter().zip(&head.biases).zip(&head.outputs) {
            total = total.wrapping_add(((sum >> SHIFT) + bias).max(0).wrapping_mul(*output));
        }
        (total >> SHIFT) + head.offset
    }
}
