//! Version 1 states a Swap2 opening once, at the root. This puts its choices into every line.

use crate::game::{Choice, OpeningRule};
use crate::record::parsed::draft::Step;
use crate::rules::Side;

/// What the root of a version 1 game says was chosen.
pub(super) struct Swap2 {
    /// Each choice, and the number of the move that it follows.
    choices: Vec<(usize, Choice)>,
}

impl Swap2 {
    pub const RULE: OpeningRule = OpeningRule::Swap2;

    pub fn parse(text: &str) -> Option<Swap2> {
        let add_two = (3, Choice::AddTwo);
        let choices = match text.to_ascii_lowercase().as_str() {
            "offer" => vec![],
            "counter-offer" => vec![add_two],
            "kept:3" => vec![(3, Choice::Take(Side::Second))],
            "swapped:3" => vec![(3, Choice::Take(Side::First))],
            "kept:5" => vec![add_two, (5, Choice::Take(Side::First))],
            "swapped:5" => vec![add_two, (5, Choice::Take(Side::Second))],
            _ => return None,
        };
        Some(Swap2 { choices })
    }

    pub fn with_choices(&self, old: Vec<Step>) -> Vec<Step> {
        let mut steps = Vec::with_capacity(old.len());
        let mut old = old.into_iter().peekable();
        while let Some(step) = old.next() {
            let Step::Move { number, .. } = step else {
                steps.push(step);
                continue;
            };
            // While the offer is open, a fourth stone is left from a counter-offer that was undone.
            if self.choices.is_empty() && number == 4 {
                steps.push(Step::Choice(Choice::AddTwo));
            }
            steps.push(step);
            let Some(&(_, choice)) = self.choices.iter().find(|(after, _)| *after == number) else {
                continue;
            };
            // A comment and a review are about the move. An ending or the cursor came later.
            let mut later = vec![Step::Choice(choice)];
            let ends_node =
                |step: &Step| matches!(step, Step::Move { .. } | Step::Open | Step::Close);
            while let Some(note) = old.next_if(|step| !ends_node(step)) {
                match note {
                    Step::Comment(_) | Step::Assessment(_) | Step::Preset => steps.push(note),
                    _ => later.push(note),
                }
            }
            steps.append(&mut later);
        }
        steps
    }
}
