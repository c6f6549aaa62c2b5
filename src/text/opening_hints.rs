//! The coach's hints and comments on the choices that an opening rule asks for.

use super::Narrator;
use crate::coach::{OpeningDecision, OpeningHint};
use crate::game::{Choice, Game, OpeningPosition, OpeningTask, Step};
use crate::rules::Point;

impl Narrator {
    /// The first half of a hint: what to think about, without the answer.
    pub fn opening_hint_idea(&self, hint: &OpeningHint) -> &'static str {
        let lang = self.lang;
        let state = &hint.situation.state;
        match state.task() {
            Some(OpeningTask::Choose(_)) => lang.idea_colour(),
            Some(OpeningTask::Count(_)) => lang.idea_count(),
            Some(OpeningTask::Offer { .. }) => lang.idea_offers(),
            Some(OpeningTask::Keep) => lang.idea_keep(),
            Some(OpeningTask::Place { .. }) | None => {
                // A strong stone would only help an opponent who can still swap colours.
                if state.has_later_swap() {
                    lang.idea_even()
                } else {
                    lang.idea_strongest()
                }
            }
        }
    }

    /// The second half of a hint: what to do, and the winning chance that it gives.
    pub fn opening_hint_answer(&self, hint: &OpeningHint) -> String {
        let lang = self.lang;
        if hint.changes_nothing() {
            return lang.counsel_either().to_owned();
        }
        if self.is_for_beginner() {
            return self.recommendation(hint);
        }
        let chance = lang.counsel_chance(hint.worth.percent());
        lang.reason_then(self.recommendation(hint), chance)
    }

    /// A sentence that tells the player to take the coach's steps.
    fn recommendation(&self, hint: &OpeningHint) -> String {
        let lang = self.lang;
        let situation = &hint.situation;
        let points = self.point_names(&hint.points());

        let Some(&Step::Choice(choice)) = hint.steps.first() else {
            return match situation.state.task() {
                Some(OpeningTask::Keep) => lang.counsel_keep(points),
                _ => lang.counsel_stones(points),
            };
        };
        match choice {
            Choice::Take(side) if side == situation.actor() => {
                lang.counsel_stay(self.side_name(side))
            }
            Choice::Take(side) => lang.counsel_swap(self.side_name(side)),
            Choice::AddTwo => lang.counsel_add_two().to_owned(),
            Choice::Count(count) if asks_for_colour(situation) => lang.counsel_offer_instead(count),
            Choice::Count(count) => lang.counsel_count(count),
            Choice::Offer(_) => lang.counsel_offers(points),
        }
    }

    /// A review's comment on a choice: what the player did, and what was better if anything was.
    /// Returns `None` until the engine has graded the choice.
    pub fn decision_comment(&self, game: &Game, decision: &OpeningDecision) -> Option<String> {
        let lang = self.lang;
        let weighed = decision.weighed.as_ref()?;
        let taken = self.taken_choice_words(game, decision)?;
        let better = self.better_choice_words(&weighed.best)?;

        if !decision.is_slip() {
            return Some(lang.choice_was_sound(taken));
        }
        if self.is_for_beginner() {
            return Some(lang.choice_was_worse_plainly(taken, better));
        }
        let best_percent = weighed.best.worth.percent();
        let taken_percent = weighed.taken.percent();
        Some(lang.choice_was_worse(taken, better, best_percent, taken_percent))
    }

    /// Says who chose what. Returns `None` if the decision has no steps.
    fn taken_choice_words(&self, game: &Game, decision: &OpeningDecision) -> Option<String> {
        let player = self.lang.distinct_name(game, decision.side_in(game));
        let points: Vec<Point> = decision
            .taken
            .iter()
            .filter_map(|step| step.point())
            .collect();
        Some(match *decision.taken.first()? {
            Step::Choice(choice) => self.chose(player, decision.situation.actor(), choice, &points),
            Step::Move(mv) => self.lang.kept_offer(player, self.move_name(mv)),
        })
    }

    /// Says that the coach's choice was better. Returns `None` if that has no steps.
    fn better_choice_words(&self, best: &OpeningHint) -> Option<String> {
        let lang = self.lang;
        let step = *best.steps.first()?;
        if step == best.situation.swap() {
            return Some(lang.swap_was_better().to_owned());
        }

        let choice = match step {
            Step::Choice(choice) => choice,
            Step::Move(mv) => return Some(lang.keeping_was_better(self.move_name(mv))),
        };
        Some(match choice {
            Choice::Take(_) => lang.staying_was_better().to_owned(),
            Choice::AddTwo => lang.adding_was_better().to_owned(),
            Choice::Count(count) if asks_for_colour(&best.situation) => {
                lang.offers_were_better(count)
            }
            Choice::Count(count) => lang.count_was_better(count),
            Choice::Offer(_) => lang.offers_were_better(self.point_names(&best.points())),
        })
    }
}

/// Whether the rule asks for a colour now. A count is then the choice to make that many offers
/// instead of taking a colour.
fn asks_for_colour(situation: &OpeningPosition) -> bool {
    matches!(situation.state.task(), Some(OpeningTask::Choose(_)))
}
