//! Multi-ProbCut: a shallow search that lands far from the window stands in for a deep one.

use super::node::{DISC, Node};
use super::search::Worker;

/// How many standard deviations count as far, in tenths.
const MIDGAME_CAUTION: i32 = 12;

/// Up to this depth, the evaluation serves as the shallow search.
const STATIC_DEPTH: u8 = 3;

// In tenths of the margin: an evaluation this far out needs no search, and one this near gets none.
const CONVINCING: i32 = 20;
const HOPELESS: i32 = 3;

/// Before the end, a shallow search is half as deep as the empty squares beyond this many.
const ENDGAME_SHALLOW_FROM: u8 = 10;

/// The same for each ply of depth beyond the end.
const ENDGAME_CAUTION: [i32; 3] = [10, 16, 24];

/// The depth at which a search prunes nothing.
#[inline(always)]
pub(super) fn exact_depth(node: impl Node) -> u8 {
    node.empties() + ENDGAME_CAUTION.len() as u8
}

/// The standard deviation of a deep search's score about a shallow one's.
#[inline(always)]
fn spread(empties: u8, shallow: u8, deep: u8) -> i32 {
    let (empties, shallow, deep) = (i32::from(empties), i32::from(shallow), i32::from(deep));
    let stage = 400 - 5 * (empties.min(56) - 16).max(0);
    stage * (10 + (deep - shallow).min(12)) / (16 + shallow)
}

impl Worker<'_> {
    /// A bound on the score at this depth, on one side of `alpha`, if it is very likely.
    #[inline(always)]
    pub fn probcut<N: Node>(&mut self, node: N, depth: u8, alpha: i32) -> Option<i32> {
        let empties = node.empties();
        let (caution, grain) = match depth.checked_sub(empties) {
            Some(beyond) => (ENDGAME_CAUTION[usize::from(beyond)], 2 * DISC),
            None => (MIDGAME_CAUTION, 1),
        };
        let depth = depth.min(empties);
        let margin = |shallow| caution * spread(empties, shallow, depth) / 10;
        // A search to the end keeps to scores that a game can have.
        let below = alpha.div_euclid(grain) * grain;
        let above = below + grain;
        let middle = below + grain / 2;

        let guess = self.evaluate(node);
        let bound = if guess > middle { above } else { below };
        let lead = (guess - middle).abs();
        if depth <= STATIC_DEPTH {
            return (lead > margin(0)).then_some(bound);
        }
        let shallow = if depth == empties {
            depth.saturating_sub(ENDGAME_SHALLOW_FROM) / 2 + 1
        } else {
            depth / 4 * 2 + depth % 2
        };
        if lead > margin(0) * CONVINCING / 10 {
            return Some(bound);
        }
        if lead < margin(shallow) * HOPELESS / 10 {
            return None;
        }
        let bar = middle + (guess - middle).signum() * margin(shallow);
        let score = self.search(node, shallow, [bar, bar + 1]);
        ((score > bar) == (guess > middle)).then_some(bound)
    }
}
