//! The two sides, and a value held for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    /// X or Black.
    First,
    /// O or White.
    Second,
}

impl Side {
    /// Both sides, in the order in which they move.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// The other side.
    #[inline]
    pub const fn opponent(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// The word for this side in flags and JSON.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Side::First => "first",
            Side::Second => "second",
        }
    }

    /// The side that has this [`id`](Self::id).
    pub(crate) fn with_id(id: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.id() == id)
    }
}

/// A value for each side. It is indexed by [`Side`], and holds the first side's value first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pair<T>(pub [T; 2]);

impl<T> Pair<T> {
    /// Makes each side's value by calling `value` with that side.
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Pair(Side::BOTH.map(value))
    }

    /// Gives each side the other's value.
    pub fn swap(&mut self) {
        self.0.swap(0, 1);
    }
}

impl<T> Index<Side> for Pair<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for Pair<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
