//! The coach's work that needs an engine, as values that can be handed to another thread.

use super::assess::{Effort, Examiner};
use super::{Challenge, Reason, Review, Ruling};
use crate::engine::{Analysis, Limits, Scope, Searcher, Stop};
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
        let mut examiner = Examiner { engine, stop };
        match self {
            Task::Hint(position) => {
                if let Some(best) = examiner.best(&position, Effort::ANSWER) {
                    answer(Answer::Hint(Reason::merit(&position, best.mv, best.score)));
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
        let mut examiner = Examiner { engine, stop: &Stop::default() };
        self.clone().complete(&mut examiner, &mut |node, assessment| {
            self.enter(node, assessment);
            tick();
        });
    }
}
