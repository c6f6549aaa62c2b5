//! Running the clocks. Time passes only when the controller is told the time.

use std::time::{Duration, Instant};

use super::{Controller, News};
use crate::game::{Clocks, GameResult};
use crate::rules::Side;

impl Controller {
    /// Moves time on: charges the running clock, and lets a move through that has waited enough.
    pub fn tick(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.now);
        self.now = self.now.max(now);
        if let (Some(side), Some(clocks)) = (self.ticking(), &mut self.game.clocks) {
            let was_low = clocks.is_low(side);
            clocks.left[side] = clocks.left[side].saturating_sub(passed);
            if clocks.left[side].is_zero() {
                self.declare(GameResult::OutOfTime(side));
            } else if clocks.is_low(side) && !was_low {
                self.news.push(News::LowOnTime(side));
            }
        }
        self.release_reply();
    }

    /// Whose clock is running. A reply that is only held back for show costs no time.
    pub fn ticking(&self) -> Option<Side> {
        let running = self.game.clocks.is_some() && self.is_running() && self.reply_due().is_none();
        running.then(|| self.game.actor())
    }

    /// When something will next change by itself.
    pub fn next_wake(&self) -> Option<Instant> {
        let next_digit = self.ticking().zip(self.game.clocks).map(|(side, clocks)| {
            let left = clocks.left[side];
            let unit = Clocks::shown_unit(left).as_nanos();
            self.now + Duration::from_nanos((left.as_nanos() % unit) as u64 + 1)
        });
        next_digit.or(self.reply_due())
    }

    /// Takes a move back with the time that it earned, so that undo is no way to gain time.
    pub(super) fn step_back(&mut self) -> bool {
        let (stepped, mover) = (self.game.back(), self.game.actor());
        if let Some(clocks) = self.game.clocks.as_mut().filter(|_| stepped)
            && clocks.left[mover] > clocks.control.increment
        {
            clocks.left[mover] -= clocks.control.increment;
        }
        stepped
    }

    pub(super) fn step_forward(&mut self) -> bool {
        let (mover, stepped) = (self.game.actor(), self.game.forward());
        if stepped {
            self.add_increment(mover);
        }
        stepped
    }

    pub(super) fn add_increment(&mut self, side: Side) {
        if let Some(clocks) = &mut self.game.clocks {
            clocks.left[side] = clocks.left[side].saturating_add(clocks.control.increment);
        }
    }
}
