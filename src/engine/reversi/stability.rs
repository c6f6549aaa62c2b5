//! Discs that can never be flipped, which bound the final score on an 8x8 board.

use super::bitboard::{COLUMN_A, COLUMN_H};

const SIDES: u64 = COLUMN_A | COLUMN_H;
const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;
const RIM: u64 = SIDES | TOP_AND_BOTTOM;

/// The count is only worth making when the opponent has this many discs more than it must keep.
const SPARE_DISCS: i32 = 9;

/// A bound of at most `alpha` on the final lead of `own`, if the opponent's stable discs give one.
#[inline(always)]
pub(super) fn ceiling(own: u64, other: u64, alpha: i32) -> Option<i32> {
    let lead_without = |lost: u64| 64 - 2 * lost.count_ones() as i32;
    if lead_without(other) + 2 * SPARE_DISCS > alpha {
        return None;
    }
    let ceiling = lead_without(stable(other, !(own | other)));
    (ceiling <= alpha).then_some(ceiling)
}

/// Those discs that, along every axis, lie in a full line or beside the rim or a stable disc.
#[inline(always)]
pub(super) fn stable(discs: u64, empty: u64) -> u64 {
    let across = SIDES | !lines(empty, 1, COLUMN_A, COLUMN_H);
    let down = TOP_AND_BOTTOM | !lines(empty, 8, 0, 0);
    let falling = RIM | !lines(empty, 9, COLUMN_A, COLUMN_H);
    let rising = RIM | !lines(empty, 7, COLUMN_H, COLUMN_A);
    let mut stable = 0;
    loop {
        // A shift that wraps lands on the rim, which is safe along that axis anyway.
        let beside = |stride: u32| stable << stride | stable >> stride;
        let grown = discs
            & (across | beside(1))
            & (down | beside(8))
            & (falling | beside(9))
            & (rising | beside(7));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The lines along one axis that hold any of the squares. A step up in number cannot land on
/// `first`, nor a step down on `last`.
#[inline(always)]
fn lines(squares: u64, stride: u32, first: u64, last: u64) -> u64 {
    let (mut up, mut down) = (squares, squares);
    let (mut may_rise, mut may_fall) = (!first, !last);
    for by in [stride, 2 * stride, 4 * stride] {
        up |= may_rise & up << by;
        down |= may_fall & down >> by;
        may_rise &= may_rise << by;
        may_fall &= may_fall >> by;
    }
    up | down
}
