//! Numbers for the stones around a cell on one line, and the tables that give their shapes.
//!
//! The cells on one side, up to the reach or the edge, are the digits of a number in base three,
//! offset so that shorter runs come first. A stone then changes each code near it by one addition.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use super::shape::{Goal, ShapePair};
use crate::rules::Side;

/// Beyond this reach a table would be too large, and shapes are read off the board each time.
const MAX_REACH: usize = 5;
const RULES: usize = 5;
/// Both sides cannot have an overline, so this stands for an entry that is not filled in yet.
const UNKNOWN: u8 = u8::MAX;

/// A goal's table. It is shared by the whole process, and filled in as codes turn up.
#[derive(Clone, Copy)]
pub(super) struct Codes {
    table: &'static [AtomicU8],
    /// How many codes one side of a cell has.
    half: u32,
}

/// How many codes there are for runs of fewer cells than this.
pub(super) const fn shorter_runs(cells: u8) -> u32 {
    3u32.pow(cells as u32) / 2
}

impl Codes {
    pub fn of(goal: Goal) -> Option<Codes> {
        type Table = OnceLock<Box<[AtomicU8]>>;
        static TABLES: [[Table; RULES]; MAX_REACH + 1] = [const { [const { Table::new() }; _] }; _];
        let slot = &TABLES.get(usize::from(goal.reach()))?[goal.rule as usize];
        let half = shorter_runs(goal.reach() + 1);
        let table = slot.get_or_init(|| (0..half * half).map(|_| AtomicU8::new(UNKNOWN)).collect());
        Some(Codes { table, half })
    }

    /// The code of a cell with this many free cells in reach behind and ahead of it.
    pub fn empty(self, [behind, ahead]: [u8; 2]) -> u32 {
        shorter_runs(behind) + shorter_runs(ahead) * self.half
    }

    /// What a stone adds to the codes of its neighbours behind and ahead. Each step on triples it.
    pub fn digits(self, side: Side) -> [u32; 2] {
        let digit = side as u32 + 1;
        [digit * self.half, digit]
    }

    #[inline(always)]
    pub fn shapes(self, code: u32, read: impl FnOnce() -> ShapePair) -> ShapePair {
        let entry = &self.table[code as usize];
        match entry.load(Ordering::Relaxed) {
            UNKNOWN => {
                let pair = read();
                entry.store(pair.0, Ordering::Relaxed);
                pair
            }
            known => ShapePair(known),
        }
    }
}
