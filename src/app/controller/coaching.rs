//! What the coach may do to a game.

use super::{Controller, Refusal};
use crate::coach::Bout;
use crate::game::{Assessment, NodeId};
use crate::rules::Move;
use crate::text::Lang;

impl Controller {
    /// Notes that the coach was asked, unless the game is already decided.
    pub fn assist(&mut self) {
        if !self.counted && !self.game.assisted {
            (self.game.assisted, self.unsaved) = (true, true);
        }
    }

    /// Why there is no move to hint at, if there is none.
    pub fn why_no_hint(&self, lang: Lang) -> Option<String> {
        if self.game.result_here().is_some() {
            Some(lang.game_is_over().to_owned())
        } else if self.game.opening_task().is_some() {
            Some(lang.not_before_colours().to_owned())
        } else if !self.is_persons_turn() && self.is_running() {
            Some(lang.not_your_turn(lang.distinct_name(&self.game, self.game.actor())))
        } else {
            None
        }
    }

    /// Whether play goes on from the cursor whenever someone is looking.
    pub fn is_under_way(&self) -> bool {
        self.live && !self.paused && self.game.result_here().is_none()
    }

    /// Tries a move for either side, as a variation.
    pub fn explore(&mut self, mv: Move) -> Result<(), Refusal> {
        self.game.explore(mv).map_err(|illegal| Refusal::Illegal(mv, illegal))?;
        (self.search, self.live, self.unsaved) = (None, false, true);
        Ok(())
    }

    pub fn assess(&mut self, node: NodeId, assessment: Assessment) {
        self.game.notes_mut(node).assessment = Some(assessment);
        self.unsaved = true;
    }

    /// The finished game's entry in the player's progress. A game counts once, however often its
    /// end is taken back.
    pub fn take_bout(&mut self) -> Option<Bout> {
        let is_new =
            self.game.result_here().is_some() && !std::mem::replace(&mut self.counted, true);
        Bout::of(&self.game).filter(|_| is_new)
    }
}
