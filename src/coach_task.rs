//! The work of `coach` and `learn` that needs an engine, as values that can be handed to another
//! thread.

use std::time::Duration;

use crate::coach::{
    CoachEngine, ExplainedMove, Hint, OpeningHint, Review, ReviewUpdate, usual_analysis_breadth,
};
use crate::engine::{Analysis, Candidate, Limits, Scope, Searcher, Solution, SolveRequest, Stop};
use crate::game::OpeningPosition;
use crate::learn::{Challenge, ExplainedPuzzle, JudgedTry, Puzzle};
use crate::rules::{Move, Position};

/// The size of the search that gives an analysis its first figures.
const FIRST_LOOK_NODES: u64 = 1000;

/// How many moves an analysis puts a value on. `None` stands for as many as suit the game.
pub(crate) type AnalysisBreadth = Option<usize>;

/// When an analysis ends by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum AnalysisBound {
    #[default]
    None,
    Depth(u8),
    Seconds(u64),
}

impl AnalysisBound {
    pub fn limits(self, stop: Stop) -> Limits {
        let mut limits = Limits {
            stop,
            ..Limits::default()
        };
        match self {
            AnalysisBound::None => {}
            AnalysisBound::Depth(depth) => limits.depth = Some(depth),
            AnalysisBound::Seconds(seconds) => limits.time = Some(Duration::from_secs(seconds)),
        }
        limits
    }
}

/// A piece of work for the coach. A position in it must be one where the game is not over.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CoachTask {
    /// Finds a hint. If any moves are given, the hint is one of them.
    Hint(Position, Vec<Move>),
    /// Finds a hint under an opening rule.
    OpeningHint(OpeningPosition),
    /// Analyses ever deeper, until it is stopped, reaches its bound, or has proved everything.
    Analyse(Position, AnalysisBreadth, AnalysisBound),
    /// Looks for a proof, until it is stopped, reaches its bound, or has the answer.
    Solve(Position, SolveRequest, AnalysisBound),
    /// Searches for whatever the review still lacks.
    Review(Review),
    /// Judges a move that was tried.
    Judge(Challenge, Move),
    /// Explains a built-in puzzle.
    Explain(Puzzle),
    /// Looks at a move that has just been made from this position, in a coached game.
    Check(Position, Move),
}

/// What a task sends back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CoachAnswer {
    Hint(Box<Hint>),
    /// The hint under an opening rule.
    OpeningHint(OpeningHint),
    /// The state of an analysis. One is sent each time that it deepens, and one when it ends.
    Analysis(Analysis),
    /// The solver has ended, with or without a proof.
    Solution(Solution),
    Review(ReviewUpdate),
    /// A move that was tried has been judged.
    Judged(Box<JudgedTry>),
    ExplainedPuzzle(Box<ExplainedPuzzle>),
    /// A move of a coached game has been looked at. It is explained if it is worth an interruption.
    Checked(Option<Box<ExplainedMove>>),
}

impl CoachTask {
    /// Does the work, and sends each answer as it is found. An answer that is sent after the
    /// engine's stop flag has been raised may be unsound.
    ///
    /// An analysis and the solver use `searcher`, which has every thread and keeps its hash table
    /// from one task to the next. All else is left to `engine`, so that its answers repeat.
    pub fn run(
        self,
        searcher: &mut dyn Searcher,
        mut engine: CoachEngine,
        send: &mut dyn FnMut(CoachAnswer),
    ) {
        let stop = engine.stop.clone();
        match self {
            CoachTask::Hint(position, among) => {
                if let Some(hint) = Hint::find(&mut engine, &position, &among) {
                    send(CoachAnswer::Hint(Box::new(hint)));
                }
            }
            CoachTask::OpeningHint(situation) => {
                let hint = OpeningHint::find(&situation, &stop);
                send(CoachAnswer::OpeningHint(hint));
            }
            CoachTask::Analyse(position, breadth, bound) => {
                let limits = bound.limits(stop);
                analyse(searcher, &engine, &position, breadth, &limits, send);
            }
            CoachTask::Solve(position, request, bound) => {
                let limits = bound.limits(stop);
                let solution = solve(searcher, &position, request, &limits, send);
                engine.store_solution(&position, &solution);
                send(CoachAnswer::Solution(solution));
            }
            CoachTask::Review(review) => {
                let mut send_update = |update| send(CoachAnswer::Review(update));
                review.search_for_screen(&mut engine, &mut send_update);
            }
            CoachTask::Check(position, mv) => {
                let explained = ExplainedMove::if_worth_interrupting(&mut engine, &position, mv);
                send(CoachAnswer::Checked(explained.map(Box::new)));
            }
            CoachTask::Explain(puzzle) => {
                if let Some(key) = puzzle.key
                    && let Some(explanation) = ExplainedPuzzle::of(
                        &mut engine,
                        &puzzle.position,
                        key.answer,
                        key.tempting_move,
                    )
                {
                    send(CoachAnswer::ExplainedPuzzle(Box::new(explanation)));
                }
            }
            CoachTask::Judge(challenge, mv) => {
                if let Some(judged) = challenge.judge(&mut engine, mv) {
                    send(CoachAnswer::Judged(Box::new(judged)));
                }
            }
        }
    }
}

fn analyse(
    searcher: &mut dyn Searcher,
    engine: &CoachEngine,
    position: &Position,
    breadth: AnalysisBreadth,
    limits: &Limits,
    send: &mut dyn FnMut(CoachAnswer),
) {
    let scope = Scope::Top(breadth.unwrap_or(usual_analysis_breadth(position)));

    // A proof takes a moment, so the screen gets its first figures before that is looked for.
    let first_look = Limits {
        nodes: Some(FIRST_LOOK_NODES),
        ..limits.clone()
    };
    let first_figures = searcher.analyse(position, &scope, &first_look, &mut |_| {});
    let first_depth = first_figures.depth;
    let mut send_with_proofs = |mut analysis: Analysis, proved_best: Option<&Candidate>| {
        engine.exchange_proofs(position, proved_best, &mut analysis);
        send(CoachAnswer::Analysis(analysis));
    };
    send_with_proofs(first_figures, None);

    let proved_best = engine.proof_for_analysis(position);
    let finished = searcher.analyse(position, &scope, limits, &mut |analysis| {
        if analysis.depth >= first_depth {
            send_with_proofs(analysis.clone(), proved_best.as_ref());
        }
    });
    send_with_proofs(finished, proved_best.as_ref());
}

fn solve(
    searcher: &mut dyn Searcher,
    position: &Position,
    request: SolveRequest,
    limits: &Limits,
    send: &mut dyn FnMut(CoachAnswer),
) -> Solution {
    let mut send_progress = |analysis: &Analysis| send(CoachAnswer::Analysis(analysis.clone()));
    searcher.solve_for(position, request, limits, &mut send_progress)
}
