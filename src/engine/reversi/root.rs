//! Iterative deepening over the moves that were asked about, on one thread or several.

use std::thread;

use super::node::{DISC, Node};
use super::probcut::exact_depth;
use super::search::{INFINITY, Worker};
use super::team::Team;
use crate::engine::{Analysis, Candidate, Proof, Scope, Score, Value};
use crate::rules::Move;

/// How far a score is first expected to move from one depth to the next.
const ASPIRATION: i32 = DISC;

/// After this much widening, a window also widens behind, so an unsteady score cannot dodge it.
const UNSTEADY: i32 = 8 * DISC;

/// A pruned search to the end pays from this many empty squares above the solver's share, and
/// each more careful one from this many more.
const PRUNED_FROM: u8 = 6;
const PRUNED_STEP: u8 = 2;

/// Searches until the limits end it or the scores are proved.
pub(super) fn analyse<N: Node>(
    node: N,
    scope: &Scope,
    team: &Team,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let mut analysis = thread::scope(|threads| {
        for _ in 1..team.threads {
            // If the system refuses a thread, the others do its share.
            let help = || Root::new(node, scope, team).deepen(&mut |_| ());
            drop(thread::Builder::new().spawn_scoped(threads, help));
        }
        let analysis = Root::new(node, scope, team).deepen(progress);
        team.dismiss();
        analysis
    });
    analysis.nodes = team.nodes();
    analysis
}

#[derive(Clone, Copy)]
struct RootMove<N> {
    mv: Move,
    child: N,
    /// Exact for the wanted moves; for the others, only good for ordering.
    score: i32,
}

struct Root<'a, N> {
    node: N,
    /// The best first.
    moves: Vec<RootMove<N>>,
    /// How many of the best moves need a score.
    wanted: usize,
    worker: Worker<'a>,
}

impl<'a, N: Node> Root<'a, N> {
    fn new(node: N, scope: &Scope, team: &'a Team<'a>) -> Self {
        let root_move = |mv, child| RootMove { mv, child, score: 0 };
        let mut moves: Vec<_> =
            node.moves().map(|square| root_move(node.name(square), node.play(square))).collect();
        if moves.is_empty() {
            moves.push(root_move(Move::Pass, node.pass()));
        }
        let wanted = match scope {
            Scope::Top(count) => *count,
            Scope::Only(chosen) if moves.iter().any(|root| chosen.contains(&root.mv)) => {
                moves.retain(|root| chosen.contains(&root.mv));
                moves.len()
            }
            Scope::Only(_) => 1,
        };
        Root { node, wanted: wanted.clamp(1, moves.len()), moves, worker: Worker::new(team) }
    }

    fn deepen(mut self, progress: &mut dyn FnMut(&Analysis)) -> Analysis {
        // The first depth needs only evaluations, so that no limit can leave us without a move.
        for root in &mut self.moves {
            root.score = -self.worker.evaluate(root.child);
        }
        self.moves.sort_by_key(|root| -root.score);
        let mut depth = 1;
        let mut analysis = self.report(depth);
        progress(&analysis);
        while let Some(next) = self.depth_after(depth) {
            depth = next;
            self.iterate(depth);
            if self.worker.is_halted() {
                if self.wanted == 1 && self.moves[0].mv != analysis.candidates[0].mv {
                    analysis.candidates = self.report(analysis.depth).candidates;
                }
                break;
            }
            analysis = self.report(depth);
            progress(&analysis);
        }
        self.worker.count_nodes();
        analysis
    }

    fn depth_after(&self, depth: u8) -> Option<u8> {
        let (empties, exact) = (self.node.empties(), exact_depth(self.node));
        let limit = self.worker.team.limits.depth.filter(|&limit| limit < empties);
        if depth >= limit.unwrap_or(exact) || self.worker.team.must_stop() {
            return None;
        }
        if limit.is_some() || depth + 1 + N::SOLVER_EMPTIES < empties {
            return Some(depth + 1);
        }
        // The last squares are so cheap to solve that the next step is the end.
        let next = empties.max(depth + 1);
        let worthwhile =
            empties >= N::SOLVER_EMPTIES + PRUNED_FROM + PRUNED_STEP * (next - empties);
        Some(if worthwhile { next } else { exact })
    }

    /// The depth that is left after a root move. A pass uses none.
    fn depth_below(&self, child: N, depth: u8) -> u8 {
        depth - (self.node.empties() - child.empties())
    }

    /// Scores the wanted moves, and shows each of the others to be no better or promotes it.
    fn iterate(&mut self, depth: u8) {
        for index in 0..self.moves.len() {
            let RootMove { child, score: guess, .. } = self.moves[index];
            let depth = self.depth_below(child, depth);
            let score = if index < self.wanted {
                self.aspire(child, depth, guess)
            } else {
                let bar = self.moves[self.wanted - 1].score;
                let bound = -self.worker.search(child, depth, [-bar - 1, -bar]);
                if self.worker.is_halted() {
                    return;
                } else if bound <= bar {
                    continue;
                }
                self.aspire(child, depth, bound)
            };
            self.moves[index].score = score;
            let place =
                self.moves[..index.min(self.wanted)].partition_point(|root| root.score >= score);
            self.moves[place..=index].rotate_right(1);
            if self.worker.is_halted() {
                return;
            }
        }
    }

    /// A move's score, sought in narrow windows about a guess. If halted, the latest guess.
    fn aspire(&mut self, child: N, depth: u8, mut guess: i32) -> i32 {
        let to_the_end = depth >= child.empties();
        if to_the_end {
            guess = (guess + DISC).div_euclid(2 * DISC) * 2 * DISC;
        }
        let mut reach = ASPIRATION;
        let [mut alpha, mut beta] = [guess - reach, guess + reach];
        loop {
            let score = -self.worker.search(child, depth, [-beta, -alpha]);
            let behind = (reach - UNSTEADY).max(1);
            if self.worker.is_halted() {
                return guess;
            } else if score <= alpha {
                [alpha, beta] = [(score - reach).max(-INFINITY), (score + behind).min(INFINITY)];
            } else if score >= beta {
                [alpha, beta] = [(score - behind).max(-INFINITY), (score + reach).min(INFINITY)];
            } else {
                return score;
            }
            guess = score;
            reach = (2 * reach).min(2 * INFINITY);
        }
    }

    fn report(&mut self, depth: u8) -> Analysis {
        let proved = depth == exact_depth(self.node);
        let candidates = (0..self.wanted)
            .map(|index| {
                let RootMove { mv, child, score } = self.moves[index];
                let mut line = vec![mv];
                self.extend(&mut line, child, depth, proved.then_some(-score));
                Candidate {
                    mv,
                    score: if proved { proof(score) } else { Score::Estimate(score) },
                    line,
                }
            })
            .collect();
        self.worker.count_nodes();
        Analysis {
            depth: depth.min(self.node.empties()),
            nodes: self.worker.team.nodes(),
            candidates,
        }
    }

    /// Follows the table's moves. Where the score is proved, each is checked to keep it.
    fn extend(&mut self, line: &mut Vec<Move>, mut node: N, depth: u8, mut proved: Option<i32>) {
        while node.moves().len() + node.pass().moves().len() > 0
            && (proved.is_some() || line.len() < depth.into())
        {
            if node.moves().len() == 0 {
                line.push(Move::Pass);
                node = node.pass();
            } else {
                let known = self.worker.team.table.get(node.key()).map(|entry| entry.best);
                let mut squares = node.moves().filter(|&square| Some(square) == known);
                let best = match proved {
                    None => squares.next(),
                    Some(score) => squares.chain(node.moves()).find(|&square| {
                        let child = node.play(square);
                        let reply =
                            self.worker.search(child, exact_depth(child), [-score, 1 - score]);
                        reply <= -score || self.worker.is_halted()
                    }),
                };
                let Some(best) = best.filter(|_| proved.is_none() || !self.worker.is_halted())
                else {
                    return;
                };
                line.push(node.name(best));
                node = node.play(best);
            }
            proved = proved.map(|score| -score);
        }
    }
}

fn proof(score: i32) -> Score {
    let value = match score {
        ..0 => Value::Loss,
        0 => Value::Draw,
        1.. => Value::Win,
    };
    Score::Proved(Proof { value, plies: None, discs: Some((score / DISC) as i16) })
}
