//! The evaluation: each pattern gives a vector, the vectors seen from one corner add up, half of
//! that sum gates the other half, and a small head for the stage of the game turns the four
//! corners' products into a disc difference.

use super::cpu::Cpu;

pub(super) const CORNERS: usize = 4;
/// The pairs of a gate and a value in a pattern's vector.
pub(super) const PAIRS: usize = 32;
pub(super) const INPUTS: usize = CORNERS * PAIRS;
pub(super) const HIDDEN: usize = 32;

/// The byte that stands for zero in a row.
pub(super) const ROW_ZERO: u8 = 128;
/// No gate or value counts for more than this.
pub(super) const MAX_SUM: i16 = 255;

/// The bits that a product loses, then a hidden unit, and then the output.
pub(super) const PRODUCT_SHIFT: u32 = 4;
pub(super) const HIDDEN_SHIFT: u32 = 10;
pub(super) const OUTPUT_SHIFT: u32 = 8;

/// A value and its gate, for each pair.
type Row = [[u8; 2]; PAIRS];
const HEAD_WORDS: usize = INPUTS * HIDDEN + 2 * HIDDEN + 1;

/// Keeps a table's entries from straddling cache lines needlessly.
#[repr(align(64))]
pub(super) struct Aligned<T>(pub T);

/// What a network sees of a position where the side to move has a move.
pub(super) trait Features {
    const ROWS: usize;
    const HEADS: usize;
    /// How many rows add up to one corner's view.
    const VIEW: usize;
    /// A file holds the rows, then each head as little-endian 16-bit words.
    const FILE_BYTES: usize = Self::ROWS * size_of::<Row>() + Self::HEADS * HEAD_WORDS * 2;

    fn head(&self) -> usize;

    /// Calls `visit` with each of the rows in the view from one corner.
    fn view(&self, corner: usize, visit: impl FnMut(usize));
}

/// For each pair of inputs, their two weights in each hidden unit.
#[repr(align(64))]
pub(super) struct Layer(pub [[[i16; 2]; HIDDEN]; INPUTS / 2]);

pub(super) struct Head {
    pub layer: Layer,
    pub biases: [i32; HIDDEN],
    pub outputs: [i32; HIDDEN],
    pub offset: i32,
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

/// The rows are used where they lie in the program, so only those that are read take memory.
pub(super) struct Network<'a> {
    pub rows: &'a [Row],
    pub heads: Vec<Head>,
}

impl<'a> Network<'a> {
    pub fn new<F: Features>(file: &'a [u8]) -> Self {
        let (rows, heads) = file.split_at(F::ROWS * size_of::<Row>());
        let mut words = heads.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        Network {
            rows: rows.as_chunks().0.as_chunks().0,
            heads: (0..F::HEADS).map(|_| Head::read(&mut words)).collect(),
        }
    }

    /// The expected final lead of the side to move, in hundredths of a disc.
    #[inline(always)]
    pub fn evaluate<F: Features>(&self, cpu: impl Cpu, features: &F) -> i32 {
        let rows = &self.rows[..F::ROWS];
        let zero = i16::from(ROW_ZERO) * F::VIEW as i16;
        // Hidden from the optimiser, which would pick the numbers out of vector registers.
        let features = std::hint::black_box(features);
        let mut inputs = [0; INPUTS];
        for (corner, inputs) in inputs.as_chunks_mut::<PAIRS>().0.iter_mut().enumerate() {
            // Adding whole pairs, and the gates once more, is quicker than parting the two.
            let (mut pairs, mut gates) = ([0_u16; PAIRS], [0_u16; PAIRS]);
            features.view(
                corner,
                #[inline(always)]
                |row| {
                    let row = &rows[row];
                    for at in 0..PAIRS {
                        let pair = u16::from_le_bytes(row[at]);
                        pairs[at] = pairs[at].wrapping_add(pair);
                        gates[at] = gates[at].wrapping_add(pair >> 8);
                    }
                },
            );
            for at in 0..PAIRS {
                let signed = |sum: u16| sum.cast_signed().wrapping_sub(zero);
                let gate = signed(gates[at]).clamp(0, MAX_SUM);
                let value = signed(pairs[at].wrapping_sub(gates[at] << 8)).clamp(-MAX_SUM, MAX_SUM);
                inputs[at] = product(gate, value);
            }
        }
        let head = &self.heads[features.head()];
        let hidden = cpu.multiply(&inputs, &head.layer);
        let mut total = 0_i32;
        for ((sum, bias), output) in hidden.iter().zip(&head.biases).zip(&head.outputs) {
            total = total.wrapping_add(((sum >> HIDDEN_SHIFT) + bias).max(0).wrapping_mul(*output));
        }
        (total >> OUTPUT_SHIFT) + head.offset
    }
}

/// Written as the high half of a product, which is one vector instruction.
#[inline(always)]
fn product(gate: i16, value: i16) -> i16 {
    const WIDEN: u32 = (16 - PRODUCT_SHIFT) / 2;
    (i32::from(gate << WIDEN).wrapping_mul(i32::from(value << WIDEN)) >> 16) as i16
}
