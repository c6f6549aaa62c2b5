//! The one way in which the coach proves a position, for a grade, a reason, a hint or a puzzle.
//!
//! A position's *own proof* is what a fresh engine finds in a fixed number of nodes, so it is the
//! same on every run. Its *known proof* may also come from the store, which has what later moves
//! of a game or a long analysis have shown.

use super::games::SearchProfile;
use super::scores::{is_proved, is_proved_as, plies_to_end};
use super::search::{
    AfterMove, CoachEngine, Effort, answered_by, is_quickly_solvable, is_solvable, reply_in_line,
};
use crate::engine::{Candidate, ForcingMoves, SolveGoal};
use crate::game::score::Value;
use crate::rules::{LineRule, Move, Position};

/// With fewer stones than this on the board, no win by five in a row is within reach of a proof.
const LEAST_STONES_TO_PROVE: usize = 3;

/// A proof of no more plies than this is found again sooner than it is read from the store.
const TRIVIAL_PLIES: u16 = 3;

/// What a search for a win by forcing moves has shown.
pub(super) enum ForcingWin {
    Found(Candidate),
    RuledOut,
    /// The nodes ran out, which says nothing either way.
    Unknown,
}

impl ForcingWin {
    pub fn found(self) -> Option<Candidate> {
        match self {
            ForcingWin::Found(win) => Some(win),
            ForcingWin::RuledOut | ForcingWin::Unknown => None,
        }
    }
}

impl CoachEngine {
    /// The best move with its proof, if a search of the usual size finds one. The game must not be
    /// over.
    pub(super) fn own_proof(&self, position: &Position) -> Option<Candidate> {
        self.prove_once(position, |engine| engine.search_for_proof(position))
    }

    /// The same for one move, which may be illegal.
    pub(super) fn own_proof_of_move(&self, position: &Position, mv: Move) -> Option<Candidate> {
        proof_of_move(position, mv, |after| self.own_proof(after))
    }

    pub(super) fn stored_proof(&self, position: &Position) -> Option<Candidate> {
        self.cache.proofs.get(position)
    }

    pub(super) fn stored_proof_of_move(&self, position: &Position, mv: Move) -> Option<Candidate> {
        proof_of_move(position, mv, |after| self.stored_proof(after))
    }

    /// The position's own proof, or else the store's.
    pub fn known_proof(&self, position: &Position) -> Option<Candidate> {
        self.own_proof(position)
            .or_else(|| self.stored_proof(position))
    }

    pub fn known_proof_of_move(&self, position: &Position, mv: Move) -> Option<Candidate> {
        proof_of_move(position, mv, |after| self.known_proof(after))
    }

    /// The position's known proof, or else what a long search makes of it.
    pub fn solve_with_known_proof(&mut self, position: &Position) -> Candidate {
        if let Some(proof) = self.known_proof(position) {
            return proof;
        }
        let best = self.solve(position, Effort::DEEP);
        self.store_proof(position, &best);
        best
    }

    pub fn solve_move_with_known_proof(&mut self, position: &Position, mv: Move) -> Candidate {
        match AfterMove::of(position, mv) {
            AfterMove::GameOver(candidate) => candidate,
            AfterMove::GoesOn(after) => answered_by(mv, self.solve_with_known_proof(&after)),
        }
    }

    /// Stores the position's best move, if that is proved and the proof took some finding.
    pub fn store_proof(&self, position: &Position, best: &Candidate) {
        // The line of a search that was stopped may be unsound.
        if self.stop.is_raised() {
            return;
        }

        let is_short = plies_to_end(best.score).is_some_and(|plies| plies <= TRIVIAL_PLIES);
        if !is_short && !is_quickly_solvable(position) {
            self.cache.proofs.put(position, best);
        }
    }

    /// Stores a proved move as the proof of the position after it, if its line has the reply.
    pub(super) fn store_proof_of_move(&self, position: &Position, proved: &Candidate) {
        if let AfterMove::GoesOn(after) = AfterMove::of(position, proved.mv)
            && let Some(reply) = reply_in_line(proved)
        {
            self.store_proof(&after, &reply);
        }
    }

    /// Whether the opponent has a forced win after this move, which a search may have missed. It
    /// is never so in a game where only endgames are proved.
    pub fn is_proved_to_lose(&self, position: &Position, mv: Move) -> bool {
        if !SearchProfile::of(position).proves_wins_at_any_stage {
            return false;
        }
        let proof = self.known_proof_of_move(position, mv);
        proof.is_some_and(|proof| is_proved_as(proof.score, Value::Loss))
    }

    /// Searches for the side to move's win by these forcing moves.
    pub(super) fn forcing_win(
        &self,
        position: &Position,
        moves: ForcingMoves,
        effort: Effort,
    ) -> ForcingWin {
        let solution = self
            .fresh()
            .solve_for(position, SolveGoal::WinBy(moves), effort);
        if is_proved_as(solution.best.score, Value::Win) {
            ForcingWin::Found(solution.best)
        } else if solution.is_complete {
            ForcingWin::RuledOut
        } else {
            ForcingWin::Unknown
        }
    }

    fn search_for_proof(&mut self, position: &Position) -> Option<Candidate> {
        let best = if is_quickly_solvable(position) {
            self.solve(position, Effort::PROOF)
        } else if is_solvable(position) {
            self.solve_for(position, SolveGoal::Exact, Effort::ENDGAME)
                .best
        } else if SearchProfile::of(position).proves_wins_at_any_stage {
            self.search_for_winner(position)?
        } else {
            return None;
        };

        if !is_proved(best.score) {
            return None;
        }
        Some(best)
    }

    /// Looks for a forced win of either side in a k-in-a-row game.
    fn search_for_winner(&mut self, position: &Position) -> Option<Candidate> {
        let needs_five = position.variant().line_length() >= Some(5);
        if needs_five && position.board().pieces().count() < LEAST_STONES_TO_PROVE {
            return None;
        }

        // A reason looks for these two kinds of win with the same searches, and so finds no other.
        for (moves, effort) in [
            (ForcingMoves::Fours, Effort::TEST),
            (ForcingMoves::Threats, Effort::QUICK),
        ] {
            if let Some(win) = self.forcing_win(position, moves, effort).found() {
                return Some(win);
            }
        }

        // The solver is much better at proving a win of the side to move than a loss.
        if let Some(block) = only_block(position)
            && let Some(proof) = self.own_proof_of_move(position, block)
        {
            return Some(proof);
        }
        Some(
            self.solve_for(position, SolveGoal::Winner, Effort::WINNER)
                .best,
        )
    }
}

/// The proof of a move, given a way to prove the position after it.
fn proof_of_move(
    position: &Position,
    mv: Move,
    prove: impl FnOnce(&Position) -> Option<Candidate>,
) -> Option<Candidate> {
    match AfterMove::of(position, mv) {
        AfterMove::GameOver(candidate) => Some(candidate),
        AfterMove::GoesOn(after) => Some(answered_by(mv, prove(&after)?)),
    }
}

/// The one move that keeps the opponent from completing a line at once, if there is just one.
pub(super) fn only_block(position: &Position) -> Option<Move> {
    // In Caro a four may also be stopped at its far end.
    let rule = position.variant().line_rule()?;
    if LineRule::is_spoilt_by_blocked_ends(rule) {
        return None;
    }

    let [point] = position.immediate_wins(position.turn().opponent())[..] else {
        return None;
    };
    let block = Move::Place(point);
    position.check(block).ok()?;
    Some(block)
}
