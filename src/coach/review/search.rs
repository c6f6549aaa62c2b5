//! Runs the engine over a game: it proves, then judges, and then explains.

use std::cmp::Reverse;

use super::shared_work::share_work;
use super::{Review, ReviewUpdate, Turn};
use crate::coach::grade::Grade;
use crate::coach::opening_hint::WeighedChoice;
use crate::coach::search::{CoachEngine, answered_by};
use crate::engine::Candidate;
use crate::rules::Side;

type SendUpdate<'a> = &'a mut dyn FnMut(ReviewUpdate);

/// The move that follows the one being assessed.
struct NextTurn {
    side: Side,
    best: Candidate,
}

impl Review {
    /// Completes the review on this thread, and calls `tick` with the percentage that is done.
    pub fn finish(&mut self, engine: &CoachEngine, tick: &mut dyn FnMut(usize)) {
        let mut enter = |review: &mut Review, update| {
            review.enter(&update);
            tick(review.percent_done());
        };

        let blank = self.clone();
        if !blank.send_from_cache(engine, &mut |update| enter(self, update)) {
            blank.search(engine, &mut |update| enter(self, update));
        }
    }

    /// Sends all that there is to find, after a first look that gives a screen something to show.
    /// The answer of a search that was stopped may be unsound, so it is never sent.
    pub fn search_for_screen(self, engine: &mut CoachEngine, send: SendUpdate) {
        if !self.send_from_cache(engine, send) {
            self.glance(engine, send);
            self.search(engine, send);
        }
    }

    fn search(mut self, engine: &CoachEngine, send: SendUpdate) {
        self.assess_turns(engine, send);
        self.weigh_decisions(engine, send);

        // A slip for which no reason is found may turn out sound, and that may move the turning
        // point. So the turning point is looked at once the slips are explained.
        self.explain_turns(engine, Turn::is_slip, send);
        self.explain_turns(engine, |_| true, send);

        if self.is_complete() && !engine.stop.is_raised() {
            self.save_to_cache(engine);
        }
    }

    fn enter_and_send(&mut self, update: ReviewUpdate, send: SendUpdate) {
        self.enter(&update);
        send(update);
    }

    /// Assesses the moves from the last back, so that what is proved late informs the moves that
    /// led there. The first mistake that it meets is explained at once, to be read meanwhile.
    fn assess_turns(&mut self, engine: &CoachEngine, send: SendUpdate) {
        let jobs: Vec<(usize, Turn)> = self.turns.iter().cloned().enumerate().rev().collect();
        let mut next: Option<NextTurn> = None;
        let mut has_explained_one = false;

        share_work(
            engine,
            &jobs,
            |engine, (_, turn)| engine.assess_by_own_searches(&turn.position, turn.mv),
            |(index, turn), moves| {
                let hindsight = next.take().and_then(|next| hindsight(turn, next));
                let Some(moves) = moves.clone() else { return };
                let Some(moves) = engine.fresh().revise(&turn.position, moves, hindsight) else {
                    return;
                };
                if engine.stop.is_raised() {
                    return;
                }

                let assessment = moves.assessment(&turn.position);
                let best = moves.better_one(&turn.position).clone();
                engine.store_proof(&turn.position, &best);
                next = Some(NextTurn {
                    side: turn.side(),
                    best,
                });
                self.enter_and_send(ReviewUpdate::Assessed(turn.node, assessment), send);

                if !has_explained_one && self.turns[*index].grade() >= Some(Grade::Mistake) {
                    has_explained_one = true;
                    self.explain_turns(engine, |other| other.node == turn.node, send);
                }
            },
        );
    }

    fn weigh_decisions(&mut self, engine: &CoachEngine, send: SendUpdate) {
        share_work(
            engine,
            &self.decisions.clone(),
            |engine, decision| {
                WeighedChoice::find(&decision.situation, &decision.taken, &engine.stop)
            },
            |_, choice| self.enter_and_send(ReviewUpdate::Weighed(choice.clone()), send),
        );
    }

    /// Explains the wanted moves that have no reason yet, the turning point and the worst first.
    fn explain_turns(
        &mut self,
        engine: &CoachEngine,
        is_wanted: impl Fn(&Turn) -> bool,
        send: SendUpdate,
    ) {
        let turning_node = self.turning_point().map(|index| self.turns[index].node);
        let is_turning_point = |turn: &Turn| Some(turn.node) == turning_node;

        let mut jobs = self.turns.clone();
        jobs.retain(|turn| turn.explained.is_none() && is_wanted(turn));
        jobs.sort_by_key(|turn| Reverse((is_turning_point(turn), turn.grade())));

        share_work(
            engine,
            &jobs,
            |engine, turn| turn.explain(engine, is_turning_point(turn)),
            |turn, explained| {
                if let Some(explained) = explained.clone() {
                    let update = ReviewUpdate::Explained(turn.node, Box::new(explained));
                    self.enter_and_send(update, send);
                }
            },
        );
    }
}

/// The turn's move, valued by the best reply that the assessment of the next turn found. There is
/// none if the opponent passed.
fn hindsight(turn: &Turn, next: NextTurn) -> Option<Candidate> {
    if next.side == turn.side() {
        return None;
    }
    Some(answered_by(turn.mv, next.best))
}
