//! The few things that a player should take away from a game.

use crate::coach::{Audience, Review, Turn};
use crate::learn::lessons::Term;
use crate::rules::Side;

const MAX_TAKEAWAYS: usize = 3;

/// A kind of slip that a player made in the game.
#[derive(Clone)]
pub(crate) struct Takeaway {
    /// The glossary's term that explains these slips.
    pub term: &'static Term,
    /// The indices of their turns, the costliest first. There is at least one.
    pub slips: Vec<usize>,
}

impl Takeaway {
    /// The kinds of slip that cost these sides the most, the costliest first. A beginner gets only
    /// one, which is taken from the moments that a beginner is shown.
    pub fn all_in_review(review: &Review, sides: &[Side], audience: Audience) -> Vec<Takeaway> {
        let mut takeaways: Vec<Takeaway> = Vec::new();
        for index in review.moments(sides, audience) {
            let turn = &review.turns()[index];
            let Some(term) = term_of_cause(turn) else {
                continue;
            };

            match takeaways.iter_mut().find(|known| known.term.id == term.id) {
                Some(known) => known.slips.push(index),
                None => takeaways.push(Takeaway {
                    term,
                    slips: vec![index],
                }),
            }
        }

        let cost = |&index: &usize| review.turns()[index].cost();
        for takeaway in &mut takeaways {
            takeaway
                .slips
                .sort_by(|one, other| cost(other).total_cmp(&cost(one)));
        }

        let total_cost = |takeaway: &Takeaway| takeaway.slips.iter().map(cost).sum::<f64>();
        takeaways.sort_by(|one, other| total_cost(other).total_cmp(&total_cost(one)));
        takeaways.truncate(match audience {
            Audience::Beginner => 1,
            Audience::Club => MAX_TAKEAWAYS,
        });
        takeaways
    }
}

/// The glossary's term for what was wrong with a move that was an inaccuracy or worse.
fn term_of_cause(slip: &Turn) -> Option<&'static Term> {
    let id = slip.fault()?.id(slip.position.variant())?;
    Term::of(id)
}
