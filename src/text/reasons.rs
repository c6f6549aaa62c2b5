//! Words for why a move is good or bad. They give the idea first, and any number after it.

use super::Narrator;
use super::ideas::Subjects;
use crate::coach::{
    Evaluation, ExplainedMove, Grade, Idea, Measure, ReviewLabel, Tactic, Turn, likely_result,
};
use crate::game::score::{Proof, Value};

/// How many moves of each line are named in place of a cause.
const COMPARED_PLIES: usize = 5;

/// A beginner is not told the length of a win that is longer than this.
const MOST_BEGINNER_MOVES: u16 = 4;

impl Narrator {
    /// Says what the move does, and then what it is worth if that adds anything.
    pub fn reason(&self, explained: &ExplainedMove) -> String {
        let mut sentences = Vec::new();
        match self.idea_of(explained) {
            Some(idea) => sentences.push(idea),
            None => sentences.push(self.first_sentence_without_idea(explained)),
        }
        if !is_idea_enough(explained) {
            sentences.extend(self.figure_sentence(explained));
        }
        sentences.extend(self.count_sentences(explained));
        self.joined(sentences)
    }

    fn joined(&self, sentences: Vec<String>) -> String {
        sentences
            .into_iter()
            .reduce(|first, second| self.lang.reason_then(first, second))
            .unwrap_or_default()
    }

    /// Says only what the move does, if the coach found an idea about it.
    pub fn idea_of(&self, explained: &ExplainedMove) -> Option<String> {
        let best = match &explained.better {
            Some(better) => self.move_name(better.mv),
            None => self.lang.the_best_move().to_owned(),
        };
        let attack_start = match explained.idea()? {
            Idea::Does(_) => explained.mv.point(),
            Idea::Misses(best, _) => Some(best),
            other => other.reply(),
        };
        let subjects = Subjects {
            attack_start,
            mv: self.move_name(explained.mv),
            side: explained.side,
            best,
        };

        let ideas = self.told_ideas(explained).into_iter();
        Some(
            self.joined(
                ideas
                    .map(|idea| self.idea_sentence(&subjects, idea))
                    .collect(),
            ),
        )
    }

    /// The ideas of a reason that suit the audience. The first always does.
    fn told_ideas(&self, explained: &ExplainedMove) -> Vec<Idea> {
        let mut ideas = Vec::from_iter(explained.idea());
        for &idea in explained.further_ideas() {
            if !self.is_for_beginner() || !is_detail(idea) {
                ideas.push(idea);
            }
        }
        ideas
    }

    /// The first sentence of a reason for which the coach found no idea.
    fn first_sentence_without_idea(&self, explained: &ExplainedMove) -> String {
        let name = self.move_name(explained.mv);
        if let Some(better) = &explained.better {
            self.lang
                .compare_lines(self.start_of_line(explained), self.start_of_line(better))
        } else if explained.is_criticised() {
            self.lang.misses_something(name)
        } else if explained.worth.chance == 0.0 {
            self.lang.has_no_hope(name)
        } else {
            self.lang.has_no_merit(name)
        }
    }

    fn start_of_line(&self, explained: &ExplainedMove) -> String {
        let mut moves = [&[explained.mv], explained.sequel()].concat();
        moves.truncate(COMPARED_PLIES);
        self.move_names(&moves)
    }

    /// What the move costs, or else what it is worth. A beginner is given no percentage.
    fn figure_sentence(&self, explained: &ExplainedMove) -> Option<String> {
        let played = explained.worth;
        let Some(best) = explained.best_worth else {
            return self.worth_sentence(played);
        };

        let lang = self.lang;
        if self.variant.counts_pieces()
            && let Some(discs) = best.discs_more_than(played)
        {
            let discs = discs.round().max(1.0);
            let is_exact = best.proof().is_some() && played.proof().is_some();
            if !is_exact {
                return Some(lang.cost_about_discs(discs));
            }

            let mut sentences = vec![lang.cost_discs(discs)];
            if !tells_final_count(explained) {
                sentences.extend(self.worth_sentence(played));
            }
            return Some(self.joined(sentences));
        }

        if played.proof().is_some() {
            return self.worth_sentence(played);
        }
        // An estimate is never set against a proof, or against a win that the search has seen.
        if likely_result(best.score) == Some(Value::Win) {
            return Some(lang.no_win_found(self.move_name(explained.mv)));
        }
        if self.is_for_beginner() {
            return None;
        }
        Some(lang.cost_chance(best.percent(), played.percent()))
    }

    /// The discs of each move of a short ending, after the move and after the better one.
    fn count_sentences(&self, explained: &ExplainedMove) -> Option<String> {
        if explained.count.is_empty() {
            return None;
        }
        let mover = self.person(explained.side);
        let played = self
            .lang
            .count_of_line(mover, self.counted_line(&explained.count));

        let Some(better) = &explained.better else {
            return Some(played);
        };
        let best = self
            .lang
            .count_of_better_line(self.counted_line(&better.count));
        Some(self.lang.reason_then(played, best))
    }

    /// Says what is wrong with a move that may be tried again. The coach holds an idea back if it
    /// would give the answer away.
    pub fn slip_without_spoiler(&self, explained: &ExplainedMove) -> String {
        if explained.idea().is_some() {
            return self.reason(explained);
        }
        let mut sentences = vec![self.lang.misses_something(self.move_name(explained.mv))];
        sentences.extend(self.figure_sentence(explained));
        self.joined(sentences)
    }

    /// Says what a move does and, if it was the only good one, that it was.
    pub fn praise(&self, explained: &ExplainedMove) -> String {
        if !explained.is_find {
            return self.reason(explained);
        }

        let name = self.move_name(explained.mv);
        match explained.idea() {
            Some(Idea::Does(tactic)) => self
                .lang
                .is_find_that(name, self.tactic(tactic, explained.side)),
            _ => self.lang.is_find(name),
        }
    }

    /// All that a review says of a move: the reason for it, and any better move.
    pub fn move_comment(&self, turn: &Turn, explained: &ExplainedMove) -> String {
        let mut sentences = vec![self.played_comment(turn, explained)];
        sentences.extend(self.better_comment(explained));
        self.joined(sentences)
    }

    /// What a review says of the move that was played.
    pub fn played_comment(&self, turn: &Turn, explained: &ExplainedMove) -> String {
        let lang = self.lang;
        let name = self.move_name(turn.mv);
        let is_criticised = explained.is_criticised();

        let introduction = match turn.label() {
            Some(ReviewLabel::Given) => return lang.is_given(name),
            Some(ReviewLabel::Book) if !is_criticised => return lang.is_book(name),
            Some(ReviewLabel::Lost) if !is_criticised => return self.in_lost_position(explained),
            Some(ReviewLabel::Find) => return self.praise(explained),
            _ if turn.is_book && turn.grade() < Some(Grade::Blunder) => lang.is_poor_book(name),
            _ if turn.was_proved_lost() && !self.variant.counts_pieces() => {
                lang.was_lost_already().to_owned()
            }
            _ => return self.reason(explained),
        };
        lang.reason_then(introduction, self.reason(explained))
    }

    fn in_lost_position(&self, explained: &ExplainedMove) -> String {
        let name = self.move_name(explained.mv);
        if explained.worth.proof().is_none() {
            return self.lang.has_little_hope(name);
        }
        let mut sentences = vec![self.lang.has_no_hope(name)];
        sentences.extend(self.worth_sentence(explained.worth));
        self.joined(sentences)
    }

    /// What a review says of the move that would have been better, unless the reason has said it.
    pub fn better_comment(&self, explained: &ExplainedMove) -> Option<String> {
        let better = explained.untold_better()?;
        if better.idea().is_none() && self.names_better_move(explained) {
            return None;
        }
        let sentence = match self.idea_of(better) {
            Some(idea) => self.lang.reason_better(idea),
            None if is_defence(explained, better) => {
                self.lang.better_holds(self.move_name(better.mv))
            }
            None => self.lang.better_move(self.move_name(better.mv)),
        };

        let is_told = better.idea().is_some_and(Idea::tells_result);
        let wins = better
            .worth
            .proof()
            .is_some_and(|proof| proof.value == Value::Win);
        let mut sentences = vec![sentence];
        if wins && !is_told && !self.variant.counts_pieces() {
            sentences.extend(self.worth_sentence(better.worth));
        }
        Some(self.joined(sentences))
    }

    /// Whether the reason compares the move with the better one by name.
    fn names_better_move(&self, explained: &ExplainedMove) -> bool {
        let is_comparison = |idea: &Idea| matches!(idea, Idea::Lasting(_));
        let ideas = self.told_ideas(explained);
        ideas.is_empty() || ideas.iter().any(is_comparison)
    }

    /// Gives a move's proved result, or else its winning chance unless the reader is a beginner.
    fn worth_sentence(&self, worth: Evaluation) -> Option<String> {
        match worth.proof() {
            Some(proof) => Some(self.proof_sentence(proof)),
            None if self.is_for_beginner() => None,
            None => Some(self.lang.worth_chance(worth.percent())),
        }
    }

    fn proof_sentence(&self, proof: Proof) -> String {
        let lang = self.lang;
        let margin = proof.discs.map(i16::unsigned_abs);
        // Plies count the moves of both sides, and players count only their own.
        let mut moves = proof.plies.map(|plies| plies.div_ceil(2));
        if self.is_for_beginner() {
            moves.take_if(|moves| *moves > MOST_BEGINNER_MOVES);
        }
        match (proof.value, margin, moves) {
            (Value::Draw, _, _) => lang.worth_draws().to_owned(),
            (Value::Win, Some(margin), _) => lang.worth_wins_by(margin),
            (Value::Win, None, Some(moves)) => lang.worth_wins_in(moves),
            (Value::Win, None, None) => lang.worth_wins().to_owned(),
            (Value::Loss, Some(margin), _) => lang.worth_loses_by(margin),
            (Value::Loss, None, Some(1)) if self.has_fours() => {
                lang.worth_loses_to_five().to_owned()
            }
            (Value::Loss, None, Some(1)) => lang.worth_loses_next().to_owned(),
            (Value::Loss, None, Some(moves)) => lang.worth_loses_in(moves),
            (Value::Loss, None, None) => lang.worth_loses().to_owned(),
        }
    }
}

/// Whether the reason has an idea that needs no number after it: either the idea tells the result,
/// or there is neither a cost nor a proof to tell.
fn is_idea_enough(explained: &ExplainedMove) -> bool {
    let Some(idea) = explained.idea() else {
        return false;
    };
    let has_cost = explained.is_criticised();
    let has_proof = explained.worth.proof().is_some();
    idea.tells_result() || (!has_cost && !has_proof)
}

/// Whether a further idea is a figure that a beginner is better without.
fn is_detail(idea: Idea) -> bool {
    matches!(idea, Idea::Lasting(comparison) if comparison.measure != Measure::FinalDiscs)
}

fn tells_final_count(explained: &ExplainedMove) -> bool {
    let mut ideas = explained
        .idea()
        .into_iter()
        .chain(explained.further_ideas().iter().copied());
    ideas.any(|idea| matches!(idea, Idea::Lasting(comparison) if comparison.measure == Measure::FinalDiscs))
}

/// Whether the slip allows a forced win, and the better move has not been seen to lose.
fn is_defence(slip: &ExplainedMove, better: &ExplainedMove) -> bool {
    let reply = slip.idea().and_then(Idea::tactic_of_reply);
    matches!(reply, Some(Tactic::Wins(_))) && likely_result(better.worth.score).is_none()
}
