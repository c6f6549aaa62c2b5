//! Finds out how a played move compares with the best one: by proofs first, and then by a search.

use super::chances::Evaluation;
use super::games::SearchProfile;
use super::grade::Grade;
use super::scores::{is_proved, is_proved_as, is_quicker_win, likely_result};
use super::search::{CoachEngine, Effort, is_quickly_solvable};
use crate::engine::{Candidate, Scope};
use crate::game::Assessment;
use crate::game::score::{Score, Value};
use crate::rules::{Move, Position};

/// An assessment keeps this many plies of the expected play, and all the play of a proof.
const CONTINUATION_PLIES: usize = 15;

/// The engine's choice and the played move, valued in a way that lets them be compared.
#[derive(Clone)]
pub(crate) struct BestAndPlayed {
    pub best: Candidate,
    pub played: Candidate,
}

impl BestAndPlayed {
    /// The pair for a played move that is the engine's choice.
    pub fn same(candidate: Candidate) -> BestAndPlayed {
        BestAndPlayed {
            best: candidate.clone(),
            played: candidate,
        }
    }

    /// The two moves of an assessment. Its lines may come from a saved game, so their moves need
    /// not be legal.
    pub fn of(played: Move, assessment: &Assessment) -> BestAndPlayed {
        let candidate = |mv, score, sequel: &[Move]| Candidate {
            mv,
            score,
            line: [&[mv], sequel].concat(),
        };
        BestAndPlayed {
            best: candidate(
                assessment.best,
                assessment.best_score,
                &assessment.best_continuation,
            ),
            played: candidate(
                played,
                assessment.played_score,
                &assessment.played_continuation,
            ),
        }
    }

    /// The engine's choice, unless the played move turned out better than that.
    pub(super) fn better_one(&self, position: &Position) -> &Candidate {
        let played = &self.played;
        let played_worth = Evaluation::of(position, played.score);
        let best_worth = Evaluation::of(position, self.best.score);

        // A chance stops moving in a game that is nearly decided, but the discs do not.
        let is_worth_more = match played_worth.discs_more_than(best_worth) {
            Some(discs) if position.variant().counts_pieces() => discs > 0.0,
            _ => played_worth.chance > best_worth.chance,
        };
        let is_played_best = played.mv == self.best.mv
            || is_worth_more
            || is_quicker_win(played.score, self.best.score)
            || is_quicker_win(self.best.score.flipped(), played.score.flipped());
        if is_played_best { played } else { &self.best }
    }

    pub fn assessment(&self, position: &Position) -> Assessment {
        let played = &self.played;
        let best = self.better_one(position);
        Assessment {
            played_continuation: continuation(played),
            best_continuation: continuation(best),
            ..Assessment::new(best.mv, best.score, played.score)
        }
    }
}

impl CoachEngine {
    /// Assesses one move as a review would, and stores any proof. Returns `None` if the engine was
    /// stopped.
    pub fn assess(&mut self, position: &Position, played: Move) -> Option<Assessment> {
        let moves = self.assess_by_own_searches(position, played)?;
        let moves = self.revise(position, moves, None)?;
        self.store_proof(position, moves.better_one(position));
        Some(moves.assessment(position))
    }

    /// Values the played move and the best one, without a look at the rest of the game.
    pub(super) fn assess_by_own_searches(
        &mut self,
        position: &Position,
        played: Move,
    ) -> Option<BestAndPlayed> {
        if let Some(best) = self.own_proof(position) {
            return self.compare_with_proved_best(position, best, played);
        }

        // Where only endgames are proved, every game is proved from some move on. If that move were
        // compared with mere estimates of the others, it would take the blame for a game lost
        // earlier.
        if !SearchProfile::of(position).proves_wins_at_any_stage {
            return self.compare_carefully(position, played);
        }

        if let Some(played) = self.own_proof_of_move(position, played) {
            return self.compare_with_settled_move(position, played);
        }
        let moves = self.compare(position, played, Effort::QUICK)?;
        if needs_second_look(position, played, &moves.assessment(position)) {
            return self.examine_slip(position, played);
        }

        // The search's choice is named as the best even beside a sound move, so it must not lose.
        let choice = moves.better_one(position).mv;
        if choice != played && self.own_proof_of_move(position, choice).is_some() {
            return self.examine_slip(position, played);
        }
        Some(moves)
    }

    /// Takes in what the store knows, and what the rest of the game has shown. `hindsight` is the
    /// played move, with the score and the line that follow from the assessment of the next move.
    pub(super) fn revise(
        &mut self,
        position: &Position,
        mut moves: BestAndPlayed,
        hindsight: Option<Candidate>,
    ) -> Option<BestAndPlayed> {
        let played = moves.played.mv;
        // A search that ends early gives no line beyond the move, but the next move's search did.
        if let Some(hindsight) = &hindsight
            && moves.played.line.len() < 2
        {
            moves.played.line.clone_from(&hindsight.line);
        }
        if !SearchProfile::of(position).proves_wins_at_any_stage {
            return Some(self.with_stored_disc_counts(position, moves));
        }

        for later in [hindsight, self.stored_proof_of_move(position, played)] {
            if let Some(later) = later
                && is_surer(later.score, moves.played.score)
            {
                moves = self.with_played_move_settled(position, moves, later)?;
            }
        }
        if is_proved(moves.best.score) {
            return Some(moves);
        }

        match self.stored_proof(position) {
            Some(best) if is_proved(moves.played.score) => Some(BestAndPlayed { best, ..moves }),
            Some(best) => self.compare_with_proved_best(position, best, played),
            None => Some(moves),
        }
    }

    /// Replaces two estimates by exact scores, if the store has both.
    fn with_stored_disc_counts(&self, position: &Position, moves: BestAndPlayed) -> BestAndPlayed {
        let is_exact = |found: &Candidate| {
            found
                .score
                .proof()
                .is_some_and(|proof| proof.discs.is_some())
        };
        if is_proved(moves.best.score) {
            return moves;
        }

        if let Some(best) = self.stored_proof(position).filter(is_exact) {
            if best.mv == moves.played.mv {
                return BestAndPlayed::same(best);
            }
            let played = self.stored_proof_of_move(position, moves.played.mv);
            if let Some(played) = played.filter(is_exact) {
                return BestAndPlayed { best, played };
            }
        }
        moves
    }

    /// Puts a surer score in place of the played move's, and finds the best move anew if need be.
    fn with_played_move_settled(
        &mut self,
        position: &Position,
        moves: BestAndPlayed,
        played: Candidate,
    ) -> Option<BestAndPlayed> {
        if is_proved(moves.best.score) && moves.best.mv != played.mv {
            return Some(BestAndPlayed { played, ..moves });
        }
        self.compare_with_settled_move(position, played)
    }

    /// Values the played move in a position whose best move is proved.
    fn compare_with_proved_best(
        &mut self,
        position: &Position,
        best: Candidate,
        mv: Move,
    ) -> Option<BestAndPlayed> {
        // The proof of a draw may have no line, and that of the next position then gives one.
        if best.mv == mv && best.line.len() > 1 {
            return Some(BestAndPlayed::same(best));
        }

        let played = if let Some(proof) = self.own_proof_of_move(position, mv) {
            proof
        } else if best.mv == mv {
            best.clone()
        } else if !SearchProfile::of(position).proves_wins_at_any_stage {
            self.solve_move(position, mv, Effort::PROOF)
        } else if is_proved_as(best.score, Value::Loss) {
            // Every move loses, and none holds out longer than the best one.
            Candidate {
                mv,
                score: best.score,
                line: vec![mv],
            }
        } else {
            self.value_against_best_defence(position, mv)?
        };
        Some(BestAndPlayed { best, played })
    }

    /// Finds the best move of a position without a proof, where the played move's result is known.
    fn compare_with_settled_move(
        &mut self,
        position: &Position,
        played: Candidate,
    ) -> Option<BestAndPlayed> {
        let best = match likely_result(played.score) {
            Some(Value::Win) => played.clone(),
            Some(Value::Loss) => self.best_defence(position, Some(&played))?,
            Some(Value::Draw) | None => self.best_defence(position, None)?,
        };
        Some(BestAndPlayed { best, played })
    }

    /// Compares by a search, and by a longer one before the move is called a slip.
    fn compare_carefully(&mut self, position: &Position, played: Move) -> Option<BestAndPlayed> {
        let moves = self.compare(position, played, Effort::QUICK)?;
        if needs_second_look(position, played, &moves.assessment(position)) {
            return self.compare(position, played, Effort::CAREFUL);
        }
        Some(moves)
    }

    /// Examines a k-in-a-row move that looks like a slip, and the best move in the same way.
    fn examine_slip(&mut self, position: &Position, mv: Move) -> Option<BestAndPlayed> {
        let best = self.best_defence(position, None)?;
        if best.mv == mv {
            return Some(BestAndPlayed::same(best));
        }

        let played = if likely_result(best.score) == Some(Value::Win) {
            self.value_against_best_defence(position, mv)?
        } else {
            self.examine(position, mv)?
        };
        Some(BestAndPlayed { best, played })
    }

    /// Compares a move with the best one by a search alone. `effort` sets the size of each search.
    pub fn compare(
        &mut self,
        position: &Position,
        played: Move,
        effort: Effort,
    ) -> Option<BestAndPlayed> {
        let best = self.best_move(position, effort)?;
        if best.mv == played {
            return Some(BestAndPlayed::same(best));
        }
        self.compare_by_search(position, best, played, effort)
    }

    /// Values the played move in the same way as the engine's choice, which is another move.
    fn compare_by_search(
        &mut self,
        position: &Position,
        best: Candidate,
        played: Move,
        effort: Effort,
    ) -> Option<BestAndPlayed> {
        if is_quickly_solvable(position) || position.check(played).is_err() {
            let played = self.solve_move(position, played, effort);
            return Some(BestAndPlayed { best, played });
        }

        // Where only endgames are proved, a proof for the best move means that one for the played
        // move is in reach too.
        let is_best_proved = is_proved(best.score);
        if is_best_proved && !SearchProfile::of(position).proves_wins_at_any_stage {
            let played = self.solve_move(position, played, Effort::PROOF);
            return Some(BestAndPlayed { best, played });
        }

        // Two estimates compare fairly only if they come from the same search.
        let moves = if is_best_proved {
            vec![played]
        } else {
            vec![best.mv, played]
        };
        let candidates = self.analyse(position, &Scope::Only(moves), effort);
        Some(BestAndPlayed {
            best: find_candidate(&candidates, best.mv).unwrap_or(best),
            played: find_candidate(&candidates, played)?,
        })
    }

    /// Values two legal moves, which may be the same, in one search.
    pub fn analyse_pair(
        &mut self,
        position: &Position,
        best: Move,
        played: Move,
        effort: Effort,
    ) -> Option<BestAndPlayed> {
        let moves = if best == played {
            vec![best]
        } else {
            vec![best, played]
        };
        let candidates = self.analyse(position, &Scope::Only(moves), effort);
        Some(BestAndPlayed {
            best: find_candidate(&candidates, best)?,
            played: find_candidate(&candidates, played)?,
        })
    }
}

/// The move to play instead, if `played` is proved to lose and the position was not lost anyway.
pub(crate) fn move_that_avoids_loss(
    engine: &mut CoachEngine,
    position: &Position,
    played: &Candidate,
) -> Option<Candidate> {
    if !is_proved_as(played.score, Value::Loss) {
        return None;
    }

    let best = match engine.known_proof(position) {
        Some(proof) => proof,
        None if position.variant().counts_pieces() => engine.solve(position, Effort::DEEP),
        None => engine.best_defence(position, Some(played))?,
    };
    if is_proved_as(best.score, Value::Loss) {
        return None;
    }

    let assessment = Assessment::new(best.mv, best.score, played.score);
    if Grade::of(position, played.mv, &assessment) < Grade::Mistake {
        return None;
    }
    Some(best)
}

/// Whether a score settles what the earlier one left open: a proof does so for any estimate, and a
/// win or a loss that has been seen for an estimate that does not see it.
fn is_surer(score: Score, earlier: Score) -> bool {
    if is_proved(earlier) {
        return false;
    }
    let result = likely_result(score);
    is_proved(score) || (result.is_some() && result != likely_result(earlier))
}

/// A quick estimate is not enough to call a move a slip, or to name the better one.
fn needs_second_look(position: &Position, played: Move, assessment: &Assessment) -> bool {
    let is_certain = is_proved(assessment.best_score) && is_proved(assessment.played_score);
    !is_certain && !Grade::of(position, played, assessment).is_sound()
}

fn find_candidate(candidates: &[Candidate], mv: Move) -> Option<Candidate> {
    candidates
        .iter()
        .find(|candidate| candidate.mv == mv)
        .cloned()
}

/// The expected play after the candidate's own move.
fn continuation(candidate: &Candidate) -> Vec<Move> {
    let mut moves: Vec<Move> = candidate.line.iter().skip(1).copied().collect();
    if !is_proved(candidate.score) {
        moves.truncate(CONTINUATION_PLIES);
    }
    moves
}
