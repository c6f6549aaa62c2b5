//! What the coach would do under an opening rule.

use rand::SeedableRng;

use super::chances::Evaluation;
use crate::engine::opener;
use crate::engine::{Limits, Rng, Stop};
use crate::game::score::Score;
use crate::game::{OpeningPosition, OpeningTask, Step};
use crate::rules::Point;

const SEARCH_NODES: u64 = 400_000;

/// The coach's hint to the player whom an opening rule asks to act.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpeningHint {
    pub situation: OpeningPosition,
    /// The steps to the end of the rule's present stage.
    pub steps: Vec<Step>,
    /// What the steps are worth to the player who acts, whichever colour they end up with.
    pub worth: Evaluation,
}

/// The coach's hint, beside the worth of the steps that the player took.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WeighedChoice {
    pub best: OpeningHint,
    pub taken: Evaluation,
}

impl OpeningHint {
    /// Searches on this thread for the best steps.
    pub fn find(situation: &OpeningPosition, stop: &Stop) -> OpeningHint {
        WeighedChoice::find(situation, &[], stop).best
    }

    /// The points that the steps play or offer.
    pub fn points(&self) -> Vec<Point> {
        self.steps.iter().filter_map(|step| step.point()).collect()
    }

    /// Whether the choice changes nothing, since the colours will be chosen again later.
    pub fn changes_nothing(&self) -> bool {
        is_idle_choice(&self.situation)
    }
}

impl WeighedChoice {
    /// Searches on this thread for the best steps, and values the steps that were `taken`.
    pub(super) fn find(situation: &OpeningPosition, taken: &[Step], stop: &Stop) -> WeighedChoice {
        let limits = Limits {
            stop: stop.clone(),
            ..Limits::nodes(SEARCH_NODES)
        };
        // The seed is fixed, so that the same situation gets the same hint.
        let mut rng = Rng::seed_from_u64(0);
        let judged = opener::judge(situation, taken, &limits, &mut rng);

        let worth = |score| Evaluation::of(&situation.position, Score::Estimate(score));
        let taken_score = judged.taken_score.unwrap_or(judged.best.score);
        WeighedChoice {
            best: OpeningHint {
                situation: situation.clone(),
                steps: judged.best.steps,
                worth: worth(judged.best.score),
            },
            taken: worth(taken_score),
        }
    }
}

/// Whether the rule asks only for a colour, and will ask for one again later.
pub(super) fn is_idle_choice(situation: &OpeningPosition) -> bool {
    situation.state.task() == Some(OpeningTask::Choose(None)) && situation.state.has_later_swap()
}
