//! The coach's work that needs an engine, as values that can be handed to another thread.

use super::assess::{Effort, Examiner, is_within_reach};
use super::chances::proof;
use super::{Challenge, Reason, Review, Ruling};
use crate::engine::{Analysis, Limits, Scope, Searcher, Stop, Value};
use crate::game::{Assessment, NodeId};
use crate::rules::{Move, Position};

/// How many points get a value in the analysis of a large k-in-a-row board.
const CANDIDATES: usize = 5;
/// On a board of no more points than this, every move gets one.
const SMALL_BOARD: usize = 25;

/// Each position is one that is not over.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    Hint(Position),
    /// Deepens until it is stopped or all is proved.
    Analyse(Position),
    Review(Review),
    Judge(Challenge, Move),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Hint(Reason),
    Analysis(Analysis),
    Assessed(NodeId, Assessment),
    Ruling(Ruling),
}

impl Task {
    /// Does the work, giving answers as they come. Once `stop` is raised they may be unsound.
    pub fn run(self, engine: &mut dyn Searcher, stop: &Stop, answer: &mut dyn FnMut(Answer)) {
        let mut examiner = Examiner::new(engine, stop.clone());
        match self {
            Task::Hint(position) => {
                if let Some(hint) = examiner.hint(&position) {
                    answer(Answer::Hint(hint));
                }
            }
            Task::Analyse(position) => {
                let all =
                    position.discs().is_some() || position.board().size().area() <= SMALL_BOARD;
                let scope = Scope::Top(if all { usize::MAX } else { CANDIDATES });
                let limits = Limits { stop: stop.clone(), ..Limits::default() };
                let mut tell = |analysis: &Analysis| answer(Answer::Analysis(analysis.clone()));
                let last = examiner.engine.analyse(&position, &scope, &limits, &mut tell);
                tell(&last);
            }
            Task::Review(review) => review.complete(&mut examiner, &mut |node, assessment| {
                answer(Answer::Assessed(node, assessment));
            }),
            Task::Judge(challenge, mv) => {
                if let Some(ruling) = challenge.judge(&mut examiner, mv) {
                    answer(Answer::Ruling(ruling));
                }
            }
        }
    }
}

impl Review {
    /// Assesses the remaining moves on this thread, with a `tick` after each.
    pub fn finish(&mut self, engine: &mut dyn Searcher, tick: &mut dyn FnMut()) {
        let mut examiner = Examiner::new(engine, Stop::default());
        self.clone().complete(&mut examiner, &mut |node, assessment| {
            self.enter(node, assessment);
            tick();
        });
    }
}

impl Reason {
    /// The hint for a position that is not over, found on this thread.
    pub fn hint(engine: &mut dyn Searcher, position: &Position) -> Option<Reason> {
        Examiner::new(engine, Stop::default()).hint(position)
    }
}

impl Examiner<'_> {
    /// A proved win if the solver sees one soon, and else the move that the search likes best.
    fn hint(&mut self, position: &Position) -> Option<Reason> {
        let solved = self.solve(position, Effort::SECOND_LOOK);
        let is_won = proof(solved.score).is_some_and(|proof| proof.value == Value::Win);
        let is_settled = is_won || is_within_reach(position);
        let best = if is_settled { solved } else { self.best(position, Effort::ANSWER)? };
        Some(Reason::merit(position, best.mv, best.score))
    }
}
