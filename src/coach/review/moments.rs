//! Picks the moves of a game that are worth a player's attention.

use super::{Review, Turn};
use crate::coach::audience::Audience;
use crate::coach::ideas::{Attack, Idea, Tactic};
use crate::rules::Side;

/// A beginner is told of no more moves than this.
const MOST_BEGINNER_MOMENTS: usize = 3;

/// A disc counts for this much winning chance, so that slips in a decided game are ranked too.
const CHANCE_PER_DISC: f64 = 0.005;

/// A four or an open three that was overlooked counts for at least this much, even in a game that
/// the engine had given up. Between beginners, that is where a game is really won and lost.
const OVERLOOKED_LINE_COST: f64 = 0.5;

impl Review {
    /// The indices of the moves of these sides that the player should look at, in their order.
    ///
    /// A club player gets every slip. A beginner gets the costliest few faults that could have been
    /// seen, or else the one costliest slip.
    pub fn moments(&self, sides: &[Side], audience: Audience) -> Vec<usize> {
        let mut own: Vec<usize> = (0..self.turns.len()).collect();
        own.retain(|&index| sides.contains(&self.turns[index].side()));

        let mut slips = own.clone();
        slips.retain(|&index| self.turns[index].is_slip());
        if audience == Audience::Club {
            return slips;
        }

        let mut plain_faults = own;
        plain_faults.retain(|&index| self.turns[index].has_plain_fault());
        if plain_faults.is_empty() {
            return self.costliest(slips, 1);
        }
        self.costliest(plain_faults, MOST_BEGINNER_MOMENTS)
    }

    /// The costliest few of these moves, in their order. Of two that cost the same, the later counts.
    fn costliest(&self, mut indices: Vec<usize>, count: usize) -> Vec<usize> {
        let cost = |index: &usize| self.turns[*index].cost();
        indices.sort_by(|one, other| cost(one).total_cmp(&cost(other)));

        let mut costliest = indices.split_off(indices.len().saturating_sub(count));
        costliest.sort_unstable();
        costliest
    }
}

impl Turn {
    /// What the move cost the player, to rank it among the others of its game.
    pub fn cost(&self) -> f64 {
        let Some(graded) = self.graded else {
            return 0.0;
        };
        let cost = graded.loss.chance + CHANCE_PER_DISC * graded.loss.discs.unwrap_or(0.0);
        if self.overlooks_line() {
            return cost.max(OVERLOOKED_LINE_COST);
        }
        cost
    }

    /// What is wrong with the move, if the coach criticises it and has found a reason.
    pub fn fault(&self) -> Option<Idea> {
        let explained = self.explained.as_ref()?;
        if !explained.is_criticised() {
            return None;
        }
        explained.idea()
    }

    fn has_plain_fault(&self) -> bool {
        let is_plain = self.fault().is_some_and(Idea::is_plain_to_see);
        (is_plain && self.is_slip()) || self.overlooks_line()
    }

    fn overlooks_line(&self) -> bool {
        matches!(
            self.fault(),
            Some(
                Idea::Ignores(_, Attack::Line | Attack::OpenFour)
                    | Idea::Misses(_, Tactic::Wins(Attack::Line | Attack::OpenFour))
            )
        )
    }
}
