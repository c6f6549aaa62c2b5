//! Running the clocks. Time passes only when the session is told the time.

use std::time::{Duration, Instant};

use super::{GameEvent, Session};
use crate::game::{Clocks, GameResult};
use crate::rules::Side;

impl Session {
    /// Moves time on: charges the running clock, and lets a move through that has waited enough.
    pub fn tick(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.now);
        self.now = self.now.max(now);
        if self.phase.acting().is_some() {
            self.at_live(|session| {
                session.charge(passed);
                session.release_reply();
            });
        }
    }

    fn charge(&mut self, passed: Duration) {
        let (Some(side), Some(clocks)) = (self.ticking(), &mut self.game.clocks) else { return };
        let was_low = clocks.is_low(side);
        clocks.left[side] = clocks.left[side].saturating_sub(passed);
        if clocks.left[side].is_zero() {
            self.declare(GameResult::OutOfTime(side));
        } else if clocks.is_low(side) && !was_low {
            self.events.push(GameEvent::LowOnTime(side));
        }
    }

    /// Whose clock is running. A reply that is only held back for show costs no time.
    pub fn ticking(&self) -> Option<Side> {
        self.phase.acting().filter(|_| self.game.clocks.is_some() && self.reply_due().is_none())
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

    /// Takes a step back with the time that it earned, so that undo is no way to gain time.
    pub(super) fn step_back(&mut self) -> bool {
        let ply = self.game.ply();
        let stepped = self.game.back();
        let (mover, was_move) = (self.game.actor(), self.game.ply() < ply);
        if let Some(clocks) = self.game.clocks.as_mut().filter(|_| was_move)
            && clocks.left[mover] > clocks.control.increment
        {
            clocks.left[mover] -= clocks.control.increment;
        }
        stepped
    }

    pub(super) fn step_forward(&mut self) -> bool {
        let (mover, ply) = (self.game.actor(), self.game.ply());
        let stepped = self.game.forward();
        if self.game.ply() > ply {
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
