//! One attempt at a proof: the prover does most of the work, and a small search runs beside it.
//!
//! The search tells the prover which side is likely to win, and by which moves. If no proof is
//! found, its best move is the answer.

use super::budget::{Budgeted, expected_nodes};
use super::candidates::{
    allow_for_drawing_pass, candidate_from_cells, estimated_candidate, proved_candidate,
};
use super::proof::{ProofAttempt, ProofMode, ProvedResult, Prover};
use super::search::{LineRootMove, LineSearch, SearchTable};
use super::search_board::SearchBoard;
use super::task::LineTask;
use crate::engine::{Candidate, Limits, SolveGoal, SolveRequest};
use crate::game::score::Score;
use crate::rules::{Position, Side};

/// The first search gets this many nodes, but no more than a node limit divided by the next number.
const FIRST_SEARCH_NODES: u64 = 500;
const FIRST_SEARCH_DIVISOR: u64 = 8;
/// After each round of the prover, the search gets the attempt's nodes so far divided by this.
const LATER_SEARCH_DIVISOR: u64 = 16;
/// Under a time limit, the expected nodes divided by this may go to looking for a shorter win.
const SHORTENING_DIVISOR: u64 = 4;

/// What an attempt found out about a position.
pub(super) struct Finding {
    pub proof: Option<ProvedResult>,
    /// The search's best move, or `None` if there is no legal cell.
    pub guess: Option<LineRootMove>,
    /// The depth that the search reached.
    pub depth: u8,
    /// Whether there is no proof yet, but more nodes might find one.
    pub is_open: bool,
}

impl Finding {
    pub const UNSEARCHED: Finding = Finding {
        proof: None,
        guess: None,
        depth: 0,
        is_open: true,
    };

    /// The best move of the position that this finding is about. `network_value` is the score that
    /// it gets if neither the prover nor the search has one.
    pub fn best_candidate(&self, position: &Position, network_value: i32) -> Candidate {
        if let Some(result) = &self.proof {
            let result = allow_for_drawing_pass(position, result.clone());
            return proved_candidate(position, &result);
        }
        match &self.guess {
            Some(guess) => {
                estimated_candidate(position, guess, guess.score.unwrap_or(network_value))
            }
            None => candidate_from_cells(position, [], Score::Estimate(network_value)),
        }
    }
}

/// Proves the task's position, or those that follow it. Each attempt builds on the earlier ones.
pub(super) struct Solver<'a> {
    goal: SolveGoal,
    mode: ProofMode,
    /// The side to move in the task's position. Only its forcing wins are looked for.
    attacker: Side,
    limits: &'a Limits,
    table: &'a SearchTable,
    prover: Prover<'a>,
    /// The budget's count of nodes when the current attempt began.
    nodes_before_attempt: u64,
}

impl<'a> Solver<'a> {
    pub fn new(task: &LineTask<'a>, request: SolveRequest) -> Self {
        Solver {
            goal: request.goal,
            mode: proof_mode(request, task.limits),
            attacker: task.position.turn(),
            limits: task.limits,
            table: task.table,
            prover: task.new_prover(),
            nodes_before_attempt: 0,
        }
    }

    pub fn seeks_only_wins(&self) -> bool {
        matches!(self.goal, SolveGoal::WinBy(_))
    }

    /// Tries to prove the position on the board until the budget is spent. After each round without
    /// a proof it calls `progress`, with the count of nodes so far.
    pub fn attempt(
        &mut self,
        board: &mut SearchBoard,
        progress: &mut dyn FnMut(&Finding, u64),
    ) -> Finding {
        self.nodes_before_attempt = board.budget.nodes();
        let cells = board.root_moves();
        let mut search = LineSearch::new(board, self.table, cells, 1);
        let node_limit = self.limits.nodes.unwrap_or(u64::MAX);
        let first_search_nodes = FIRST_SEARCH_NODES.min(node_limit / FIRST_SEARCH_DIVISOR);
        let estimate = self.search_further(&mut search, first_search_nodes);

        let proof = match self.goal {
            SolveGoal::Exact | SolveGoal::Winner => {
                self.prove_value(&mut search, estimate, progress)
            }
            SolveGoal::WinBy(moves) => {
                self.prover
                    .prove_forcing_win(search.board(), self.attacker, moves)
            }
        };
        Finding {
            is_open: proof.is_none() && search.budget().is_spent(),
            proof,
            ..open_finding(&search)
        }
    }

    /// Lets the prover and the search take turns.
    fn prove_value(
        &mut self,
        search: &mut LineSearch,
        mut estimate: i32,
        progress: &mut dyn FnMut(&Finding, u64),
    ) -> Option<ProvedResult> {
        let mut attempt = ProofAttempt::new(search.board(), estimate, self.mode);
        while attempt.is_open() && !search.budget().is_spent() {
            let result = self
                .prover
                .run_round(search.board(), &mut attempt, estimate);
            if result.is_some() {
                return result;
            }

            let nodes_so_far = search.budget().nodes() - self.nodes_before_attempt;
            estimate = self.search_further(search, nodes_so_far / LATER_SEARCH_DIVISOR);
            progress(&open_finding(search), search.budget().nodes());
        }
        None
    }

    /// Gives the search more nodes, and returns its score for the position.
    fn search_further(&self, search: &mut LineSearch, nodes: u64) -> i32 {
        search.with_node_limit(nodes, |search| search.run(self.limits.depth));
        search
            .best_score()
            .unwrap_or_else(|| search.board().value())
    }
}

/// What is known while there is no proof.
fn open_finding(search: &LineSearch) -> Finding {
    Finding {
        proof: None,
        guess: search.moves.first().cloned(),
        depth: search.depth(),
        is_open: true,
    }
}

/// A limit of nodes or depth asks for a quick answer. Otherwise all the time there is gets used,
/// and so do all the nodes if only the winner is asked for.
fn proof_mode(request: SolveRequest, limits: &Limits) -> ProofMode {
    let has_size_limit = limits.nodes.is_some() || limits.depth.is_some();
    if has_size_limit && request.goal != SolveGoal::Winner {
        return ProofMode::Quick;
    }

    // With many moves to prove, the time is better spent on them than on a shorter win.
    let wants_shortest_win = request.goal == SolveGoal::Exact && !request.every_move;
    let shortening_nodes = if wants_shortest_win && limits.time.is_some() {
        expected_nodes(limits) / SHORTENING_DIVISOR
    } else {
        0
    };
    ProofMode::Thorough { shortening_nodes }
}
