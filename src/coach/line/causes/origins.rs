//! What began a loss of the initiative. These claims are weaker than the others, and many moves pass
//! one. So they are made only where that loss has been measured.

use super::{CauseSearch, Test, threat_made};
use crate::coach::grade::Grade;
use crate::coach::ideas::{Idea, Reason, Spoilers, Tactic, Threat};
use crate::coach::line::twos::TwosChange;
use crate::coach::line::{initiative, merits};

/// A comparison shows this many moves of each line.
const SHOWN_MOVES: usize = 9;

impl CauseSearch<'_> {
    /// The play after the move has fewer threats or open twos for the mover, or more for the
    /// opponent, than the play after the best move.
    pub(super) fn loses_initiative(
        &mut self,
        is_ahead: bool,
        spoilers: Spoilers,
    ) -> Option<Reason> {
        let slip = self.slip;
        if Grade::of_loss(self.loss()).is_sound() {
            return None;
        }
        let lost =
            initiative::lost_initiative(self.engine, slip.position, slip.played.mv, slip.best.mv)?;

        let mut tests: Vec<Test<Self>> = vec![Self::wastes_threat];
        if is_ahead {
            tests.extend([Self::misses_better_shape, Self::misses_any_threat].as_slice());
            tests.extend([Self::allows_any_threat, Self::allows_better_shape].as_slice());
        } else {
            tests.extend([Self::allows_any_threat, Self::allows_better_shape].as_slice());
            tests.extend([Self::misses_better_shape, Self::misses_any_threat].as_slice());
        }

        // The figures cannot be checked on the board, so they are told only for want of more.
        let origin = self.first_to_hold(&tests, spoilers);
        let reason = origin.unwrap_or(Reason::unmarked(Idea::Lasting(lost)));
        Some(Reason {
            line: slip.played.line.iter().take(SHOWN_MOVES).copied().collect(),
            better_line: slip.best.line.iter().take(SHOWN_MOVES).copied().collect(),
            ..reason
        })
    }

    /// The best move makes a threat, and the played one makes none.
    fn misses_any_threat(&mut self) -> Option<Reason> {
        let position = self.slip.position;
        let merit = threat_made(self.engine, position, self.best.point)?;
        if threat_made(self.engine, position, self.played.point).is_some() {
            return None;
        }
        Some(Reason::of_miss(self.best.point, merit))
    }

    /// The reply makes a threat that it would not make after the best move.
    fn allows_any_threat(&mut self) -> Option<Reason> {
        let reply = self.reply?;
        let merit = threat_made(self.engine, &self.after, reply)?;
        // To force is no gain in itself.
        if merit.idea == Tactic::Makes(Threat::Four) {
            return None;
        }
        if reply != self.best.point && threat_made(self.engine, &self.after_best, reply).is_some() {
            return None;
        }
        Some(Reason::of_reply(
            self.played.point,
            Idea::Allows(reply, merit.idea),
            merit,
        ))
    }

    /// The best move makes or cuts more open twos than the played one.
    pub(super) fn misses_better_shape(&mut self) -> Option<Reason> {
        let before = self.played.before;
        let side = self.played.side;
        let twos = |point| TwosChange::of(before, point, side).count();
        let played_is_threat = self.played.threat().is_some();
        if played_is_threat || twos(self.best.point) <= twos(self.played.point) {
            return None;
        }
        let merit = merits::changes_twos(before, self.best.point, side)?;
        Some(Reason::of_miss(self.best.point, merit))
    }

    /// The reply makes or cuts several open twos, and could not do as much after the best move.
    fn allows_better_shape(&mut self) -> Option<Reason> {
        let reply = self.reply?;
        if !self.is_shape_preventable(reply) {
            return None;
        }
        let merit = merits::changes_twos(&self.played.after, reply, self.played.opponent())?;
        Some(Reason::of_reply(
            self.played.point,
            Idea::Allows(reply, merit.idea),
            merit,
        ))
    }
}
