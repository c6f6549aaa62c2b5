//! Changes to the record rather than to the game, and taking them back.

use super::{Phase, Refusal, Session};
use crate::game::{Game, Revision};

/// The earlier states that are kept have no more nodes than this between them, or are only one.
const MOST_KEPT_NODES: usize = 500_000;

impl Session {
    pub fn revise(&mut self, revision: Revision) -> Result<(), Refusal> {
        if !revision.is_remark() && !self.policy.may_undo {
            return Err(Refusal::AgainstPolicy);
        }
        let (before, is_work) = (self.game.clone(), !matches!(revision, Revision::Turn(_)));
        let is_remark = revision.is_remark();
        if !self.game.revise(revision) {
            return Err(Refusal::NotHere);
        }
        // A friend's game moves on by itself, so an earlier state of it cannot be gone back to.
        if self.online.is_none() && self.game != before {
            self.remember(before);
        }
        if !is_remark {
            self.find_live();
        }
        if is_work || self.is_kept() {
            self.keep();
        }
        Ok(())
    }

    pub(super) fn remember(&mut self, before: Game) {
        self.unrevised.push(before);
        let nodes = |games: &[Game]| games.iter().map(|game| game.tree().size()).sum::<usize>();
        while self.unrevised.len() > 1 && nodes(&self.unrevised) > MOST_KEPT_NODES {
            self.unrevised.remove(0);
        }
    }

    /// Takes back the last revision, or the last move that was tried since.
    pub fn revert(&mut self) -> Result<(), Refusal> {
        self.game = self.unrevised.pop().ok_or(Refusal::NothingToUndo)?;
        self.find_live();
        self.note_change();
        Ok(())
    }

    /// The main line may have changed under the live position.
    fn find_live(&mut self) {
        let view = self.game.bookmark();
        self.game.go_to(self.game.main_end());
        (self.live, self.search, self.phase) = (None, None, Phase::of(&self.game));
        self.look(|game| game.return_to(view));
    }
}
