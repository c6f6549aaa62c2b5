//! The engine as the coach uses it. Each search gets a fixed number of nodes on one thread, so its
//! answer is the same on every run and every machine.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::cache::CoachCache;
use super::games::SearchProfile;
use super::scores::{a_move_earlier, a_move_later, result_for};
use crate::engine::{
    Candidate, Engine, Limits, Resources, Scope, Searcher, Solution, SolveGoal, SolveRequest, Stop,
};
use crate::game::score::{Proof, Score, Value};
use crate::rules::{Move, Position, Side, Size};

/// On a board of no more points than this, an analysis puts a value on every move.
const SMALL_BOARD_POINTS: usize = 25;

/// The hash table's size affects what a search finds, so the config has no say in it.
const RESOURCES: Resources = Resources {
    threads: 1,
    hash_mib: 16,
};

/// How hard the engine searches. Each family of games says how many nodes a unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effort {
    units: u32,
}

impl Effort {
    /// Enough to sift thousands of positions.
    #[cfg(feature = "internals")]
    pub const MINIMAL: Effort = Effort { units: 2 };
    /// Enough to choose a plausible move, or to rank a few.
    pub const GLANCE: Effort = Effort { units: 1 };
    /// Enough to test one claim about a move.
    pub const TEST: Effort = Effort { units: 5 };
    /// Enough to grade each move of a game, or to find a forced win that a person could.
    pub const QUICK: Effort = Effort { units: 10 };
    /// As much as a hint can search and still come at once.
    pub const HINT: Effort = Effort { units: 20 };
    /// Enough to check a move again before it is called a mistake.
    pub const CAREFUL: Effort = Effort { units: 30 };
    /// What the position after a k-in-a-row move gets, before the move is blamed or recommended.
    pub const SECOND_LOOK: Effort = Effort { units: 50 };
    /// What each position of a k-in-a-row game gets for its proof. That is a little more than the
    /// 200,000 nodes which the manual promises.
    pub const WINNER: Effort = Effort { units: 70 };
    /// As much as someone will wait for a single answer.
    pub const DEEP: Effort = Effort { units: 120 };
    /// The most that a review spends on solving an endgame that may be too long.
    pub const ENDGAME: Effort = Effort { units: 250 };
    /// The most that is spent on a proof.
    pub const PROOF: Effort = Effort { units: 1000 };
    /// Enough for the score of an opening in k in a row to settle.
    #[cfg(feature = "internals")]
    pub const OPENING: Effort = Effort { units: 6000 };
}

/// The outcome of each try at proving a position. A thread that asks while another is still at
/// work on the position waits for that answer.
type ProofTries = HashMap<Position, Arc<OnceLock<Option<Candidate>>>>;

/// An engine for one piece of work, with the stop flag and the cache that all its searches share.
pub(crate) struct CoachEngine {
    pub searcher: Engine,
    pub stop: Stop,
    pub(super) cache: CoachCache,
    /// How many such engines may work side by side on a review.
    pub(super) threads: usize,
    /// It caps every search, for tests that care more for speed than for the answers.
    pub most_nodes: u64,
    proof_tries: Arc<Mutex<ProofTries>>,
}

/// An engine that nothing stops, and that keeps nothing on the disk.
impl Default for CoachEngine {
    fn default() -> Self {
        CoachEngine::new(CoachCache::default(), Stop::default(), 1)
    }
}

impl CoachEngine {
    pub fn new(cache: CoachCache, stop: Stop, threads: usize) -> Self {
        CoachEngine {
            searcher: Engine::new(RESOURCES),
            stop,
            cache,
            threads,
            most_nodes: u64::MAX,
            proof_tries: Arc::default(),
        }
    }

    /// An engine for the same piece of work, with an empty hash table. What it finds does not
    /// depend on what was searched before, or on which thread.
    pub(super) fn fresh(&self) -> CoachEngine {
        CoachEngine {
            searcher: Engine::new(RESOURCES),
            stop: self.stop.clone(),
            cache: self.cache.clone(),
            proof_tries: Arc::clone(&self.proof_tries),
            ..*self
        }
    }

    /// A fresh engine that sees no stored proof, for work that runs while another thread stores them.
    pub(super) fn fresh_without_store(&self) -> CoachEngine {
        CoachEngine {
            cache: CoachCache::default(),
            ..self.fresh()
        }
    }

    /// Calls `prove` with a fresh engine, unless this piece of work has tried the position already.
    pub(super) fn prove_once(
        &self,
        position: &Position,
        prove: impl FnOnce(&mut CoachEngine) -> Option<Candidate>,
    ) -> Option<Candidate> {
        let mut tries = self
            .proof_tries
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let outcome = Arc::clone(tries.entry(position.clone()).or_default());
        drop(tries);

        outcome.get_or_init(|| prove(&mut self.fresh())).clone()
    }

    pub(super) fn limits(&self, position: &Position, effort: Effort) -> Limits {
        let nodes = SearchProfile::of(position).nodes_per_effort_unit * u64::from(effort.units);
        Limits {
            stop: self.stop.clone(),
            ..Limits::nodes(nodes.min(self.most_nodes))
        }
    }

    /// The moves in scope with their scores, the best first.
    pub fn analyse(
        &mut self,
        position: &Position,
        scope: &Scope,
        effort: Effort,
    ) -> Vec<Candidate> {
        let limits = self.limits(position, effort);
        self.searcher
            .analyse(position, scope, &limits, &mut |_| {})
            .candidates
    }

    /// The line of a search that looks only this many plies ahead.
    pub(super) fn plausible_line(&mut self, position: &Position, depth: u8) -> Vec<Move> {
        let limits = Limits {
            depth: Some(depth),
            ..self.limits(position, Effort::GLANCE)
        };
        let analysis = self
            .searcher
            .analyse(position, &Scope::Top(1), &limits, &mut |_| {});
        let best = analysis.candidates.into_iter().next();
        best.map(|best| best.line).unwrap_or_default()
    }

    /// The best move: the solver's if it is quick to find, and otherwise the search's.
    pub fn best_move(&mut self, position: &Position, effort: Effort) -> Option<Candidate> {
        if is_quickly_solvable(position) {
            return Some(self.solve(position, effort));
        }
        self.analyse(position, &Scope::Top(1), effort)
            .into_iter()
            .next()
    }

    /// The solver's best move, whose score is only an estimate if no proof was found. `effort` sets
    /// the size of the search, except that a position near enough to the end to be solved outright
    /// gets all the nodes that it needs.
    pub fn solve(&mut self, position: &Position, effort: Effort) -> Candidate {
        let mut limits = self.limits(position, effort);
        if is_solvable(position) {
            limits.nodes = Some(self.most_nodes);
        }
        self.searcher.solve(position, &limits, &mut |_| {}).best
    }

    /// Asks the solver one question about the position.
    pub(super) fn solve_for(
        &mut self,
        position: &Position,
        goal: SolveGoal,
        effort: Effort,
    ) -> Solution {
        let request = SolveRequest {
            goal,
            every_move: false,
        };
        let limits = self.limits(position, effort);
        self.searcher
            .solve_for(position, request, &limits, &mut |_| {})
    }

    /// Every legal move with its exact score, the best first. The position must be near the end.
    pub(super) fn solve_every_move(&mut self, position: &Position) -> Vec<Candidate> {
        let request = SolveRequest {
            goal: SolveGoal::Exact,
            every_move: true,
        };
        let limits = self.limits(position, Effort::PROOF);
        self.searcher
            .solve_for(position, request, &limits, &mut |_| {})
            .moves
    }

    /// The search's score for a move, which may be illegal.
    pub fn value_of_move(&mut self, position: &Position, mv: Move, effort: Effort) -> Score {
        if position.check(mv).is_ok()
            && let Some(found) = self
                .analyse(position, &Scope::Only(vec![mv]), effort)
                .first()
        {
            return found.score;
        }
        self.solve_move(position, mv, effort).score
    }

    /// Values a move by the solver's best reply to it.
    pub fn solve_move(&mut self, position: &Position, mv: Move, effort: Effort) -> Candidate {
        match AfterMove::of(position, mv) {
            AfterMove::GameOver(candidate) => candidate,
            AfterMove::GoesOn(after) => answered_by(mv, self.solve(&after, effort)),
        }
    }
}

/// What a move leads to. The move may come from a record, and so be illegal.
pub(super) enum AfterMove {
    /// The move, with the result as its score.
    GameOver(Candidate),
    GoesOn(Position),
}

impl AfterMove {
    pub fn of(position: &Position, mv: Move) -> AfterMove {
        let mut after = position.clone();
        let is_illegal = after.play_recorded(mv).is_err();
        if !is_illegal && after.outcome().is_none() {
            return AfterMove::GoesOn(after);
        }

        AfterMove::GameOver(Candidate {
            mv,
            score: final_score(&after, position.turn()),
            line: vec![mv],
        })
    }
}

/// A move, valued by the opponent's best reply to it.
pub(super) fn answered_by(mv: Move, reply: Candidate) -> Candidate {
    Candidate {
        mv,
        score: a_move_earlier(reply.score),
        line: [vec![mv], reply.line].concat(),
    }
}

/// The opponent's reply in a move's line, with the score that it has for the opponent.
pub(super) fn reply_in_line(candidate: &Candidate) -> Option<Candidate> {
    Some(Candidate {
        mv: *candidate.line.get(1)?,
        score: a_move_later(candidate.score),
        line: candidate.line[1..].to_vec(),
    })
}

/// Whether so little is left to play that the position can be solved outright.
pub(crate) fn is_solvable(position: &Position) -> bool {
    let spare_points = SearchProfile::of(position).slowly_solvable_extra_points;
    position.board().empty_points().count() <= quickly_solvable_points(position) + spare_points
}

/// Whether solving the position takes so little that nobody would notice the wait.
pub(super) fn is_quickly_solvable(position: &Position) -> bool {
    position.board().empty_points().count() <= quickly_solvable_points(position)
}

fn quickly_solvable_points(position: &Position) -> usize {
    let profile = SearchProfile::of(position);
    if position.board().size().area() <= Size::square(8).area() {
        profile.quickly_solvable_empty_points
    } else {
        profile.quickly_solvable_empty_points_on_large_board
    }
}

/// How many moves an analysis puts a value on, unless the user asks for a number. `usize::MAX`
/// stands for all of them.
pub(crate) fn usual_analysis_breadth(position: &Position) -> usize {
    if position.board().size().area() <= SMALL_BOARD_POINTS {
        return usize::MAX;
    }
    SearchProfile::of(position).analysed_moves
}

/// The score of the move that led to `end`. If the game is not over there, the move was illegal,
/// and counts as a loss.
fn final_score(end: &Position, mover: Side) -> Score {
    let value = match end.outcome() {
        Some(outcome) => result_for(mover, outcome.winner()),
        None => Value::Loss,
    };

    let mut proof = Proof {
        value,
        plies: None,
        discs: None,
    };
    if end.variant().counts_pieces() {
        proof.discs = Some(end.disc_margin(mover) as i16);
    } else if value != Value::Draw {
        proof.plies = Some(1);
    }
    Score::Proved(proof)
}

/// The same board with the other side to move, as if the side to move had passed.
pub(super) fn after_a_pass(position: &Position) -> Option<Position> {
    let opponent = position.turn().opponent();
    Position::from_board(position.variant(), position.board().clone(), opponent).ok()
}
