//! The computer player and the coach, which work only when a test tells them to.

use super::Rig;
use crate::app::context::CoachRequest;
use crate::app::event::Event;
use crate::coach::CoachEngine;
use crate::coach_task::{AnalysisBound, CoachAnswer, CoachTask};
use crate::engine::{Engine, Limits, Resources, Stop};

/// Searches stop after about this many nodes, which keeps the tests quick and repeatable.
const NODE_LIMIT: u64 = 2000;
/// The solver gives up after this long. The positions that tests ask it about take far less.
const SOLVER_SECONDS: u64 = 5;

impl Rig {
    /// Answers the oldest search, whether or not it is still wanted.
    pub fn answer(&mut self) -> &mut Self {
        let mut request = self
            .requests
            .pop_front()
            .expect("a search has been asked for");
        request.limits = Limits::nodes(NODE_LIMIT);
        let answer = self.thinker.answer(&request);
        self.send(Event::EngineAnswer(request.id, answer));
        self
    }

    /// Lets the computer play until it is a person's turn.
    pub fn think(&mut self) -> &mut Self {
        while !self.requests.is_empty() {
            self.answer().wait(2.0);
        }
        self
    }

    /// Answers the oldest request to the coach, whether or not it is still wanted. An analysis could
    /// run for ever, so it is stopped early.
    pub fn consult(&mut self) -> &mut Self {
        let CoachRequest { id, mut task, .. } =
            *self.orders.pop_front().expect("the coach has been asked");

        // The solver may not report until it ends, so it is limited by time and not by nodes.
        let mut node_limit = NODE_LIMIT;
        if let CoachTask::Solve(_, _, bound) = &mut task {
            node_limit = u64::MAX;
            if *bound == AnalysisBound::None {
                *bound = AnalysisBound::Seconds(SOLVER_SECONDS);
            }
        }

        let stop = Stop::default();
        let mut answers = Vec::new();
        let mut searcher = Engine::new(Resources {
            threads: 1,
            hash_mib: 4,
        });
        let mut engine = CoachEngine::new(self.disk.saver.store.coach_cache(), stop.clone(), 1);
        engine.most_nodes = self.coachs_nodes;
        task.run(&mut searcher, engine, &mut |answer| {
            if matches!(&answer, CoachAnswer::Analysis(analysis) if analysis.nodes > node_limit) {
                stop.raise();
            }
            answers.push(answer);
        });

        for answer in answers {
            self.send(Event::Coach(id, answer));
        }
        self
    }

    /// Lets the coach do all that is still wanted of it.
    pub fn coach(&mut self) -> &mut Self {
        loop {
            // In an exercise the computer plays the other side, and the coach waits for its moves.
            if self.is_on_exercise() {
                self.think();
            }
            self.wait(1.0);

            self.orders.retain(|order| !order.stop.is_raised());
            if !self.orders.is_empty() {
                self.consult();
                continue;
            }

            let awaits_computer = self.is_on_exercise() && !self.requests.is_empty();
            if !awaits_computer {
                return self;
            }
        }
    }
}
