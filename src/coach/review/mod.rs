//! A game's main line with what the review has found so far: grades, chances and accuracy.

mod accuracy;
mod cached;
mod decision;
mod glance;
mod moments;
mod proofs;
mod search;
mod shared_work;
mod turn;
mod turning_point;

use std::ops::Range;

pub(crate) use accuracy::GamePhase;
pub(crate) use decision::OpeningDecision;
pub(crate) use turn::{Mistake, ReviewLabel, Turn};

use super::explained_move::ExplainedMove;
use super::grade::Grade;
use super::opening_hint::WeighedChoice;
use crate::game::{Assessment, Game, NodeId};
use crate::rules::{Move, Side};
use proofs::CarriedProof;
use turning_point::turning_point;

/// One thing that the search for a review has found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReviewUpdate {
    /// The review has weighed a choice that was made under an opening rule.
    Weighed(WeighedChoice),
    /// The review has had a first look at the move at this node. The result is rough, and not
    /// saved.
    Glanced(NodeId, Assessment),
    /// The review has assessed the move at this node.
    Assessed(NodeId, Assessment),
    /// The review has found the reasons for the move at this node.
    Explained(NodeId, Box<ExplainedMove>),
}

/// The review of one game. It fills in as the search's updates are entered.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    turns: Vec<Turn>,
    /// The choices under an opening rule.
    decisions: Vec<OpeningDecision>,
}

impl Review {
    /// Begins a review with the assessments that the game already holds.
    pub fn of(game: &Game) -> Review {
        let tree = game.tree();
        let mut position = game.main_start().clone();
        let mut turns = Vec::new();

        for node in tree.path_from_start(game.main_end()) {
            let Some(mv) = tree.move_at(node) else {
                continue;
            };
            if mv != Move::Pass {
                turns.push(Turn::new(game, node, &position, mv));
            }
            if position.play_recorded(mv).is_err() {
                break;
            }
        }

        let mut review = Review {
            turns,
            decisions: OpeningDecision::all(game),
        };
        review.grade_turns();
        review
    }

    /// The same for only the moves that the players made themselves, after any that they were
    /// given.
    pub fn of_moves_played(game: &Game) -> Review {
        let mut review = Review::of(game);
        review
            .turns
            .retain(|turn| game.tree().ply(turn.node) > game.given_moves);
        review
    }

    /// The sides whose mistakes are the user's own: those that people played, or else both.
    pub fn own_sides(game: &Game) -> Vec<Side> {
        let people: Vec<Side> = game.human_sides().collect();
        if people.is_empty() {
            Side::BOTH.to_vec()
        } else {
            people
        }
    }

    /// Takes in something that the review's search has found.
    pub fn enter(&mut self, update: &ReviewUpdate) {
        match update {
            ReviewUpdate::Glanced(node, assessment) => {
                if let Some(turn) = self.turn_at(*node) {
                    turn.glance = Some(assessment.clone());
                    self.grade_turns();
                }
            }
            ReviewUpdate::Assessed(node, assessment) => {
                if let Some(turn) = self.turn_at(*node) {
                    turn.engine_assessment = Some(assessment.clone());
                    self.grade_turns();
                }
            }
            ReviewUpdate::Explained(node, explained) => {
                if let Some(turn) = self.turn_at(*node) {
                    turn.set_explained((**explained).clone());
                }
            }
            ReviewUpdate::Weighed(choice) => {
                for decision in &mut self.decisions {
                    if decision.situation == choice.best.situation {
                        decision.weighed = Some(choice.clone());
                    }
                }
            }
        }
    }

    fn turn_at(&mut self, node: NodeId) -> Option<&mut Turn> {
        self.turns.iter_mut().find(|turn| turn.node == node)
    }

    /// Grades every move that has been assessed. They are graded together and in order, since a
    /// proof for one move bears on those after it.
    fn grade_turns(&mut self) {
        let mut carried = CarriedProof::default();
        let mut previous_mover = None;

        for turn in &mut self.turns {
            // A proof is not carried over a pass, or over a move that is still to be assessed.
            // Passes are not among the turns, so one shows as a side moving twice in a row.
            let follows_pass = previous_mover == Some(turn.side());
            previous_mover = Some(turn.side());
            if follows_pass || turn.engine_assessment.is_none() {
                carried = CarriedProof::default();
            }

            let found = turn.engine_assessment.as_ref().or(turn.glance.as_ref());
            let Some(mut assessment) = found.cloned() else {
                continue;
            };
            if turn.engine_assessment.is_some() {
                carried.apply_to(&mut assessment);
            }
            if turn.assessment.as_ref() != Some(&assessment) {
                turn.set_assessment(assessment);
            }
        }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn decisions(&self) -> &[OpeningDecision] {
        &self.decisions
    }

    /// The choices that were made while the turn of this index was the last move on the board.
    pub fn decisions_at(&self, index: usize) -> impl Iterator<Item = &OpeningDecision> {
        self.decisions
            .iter()
            .filter(move |decision| decision.stones() == index + 1)
    }

    pub fn grade_at(&self, node: NodeId) -> Option<Grade> {
        let turn = self.turns.iter().find(|turn| turn.node == node)?;
        turn.grade()
    }

    /// How many moves have been graded for good.
    pub fn graded_count(&self) -> usize {
        self.turns
            .iter()
            .filter(|turn| turn.engine_assessment.is_some())
            .count()
    }

    /// How far the review has come, in percent. Each move is first graded and then explained.
    pub fn percent_done(&self) -> usize {
        let explained = self.turns.iter().filter(|turn| turn.explained.is_some());
        let steps = 2 * self.turns.len();
        100 * (self.graded_count() + explained.count()) / steps.max(1)
    }

    /// Whether every move and every choice has its grade.
    pub fn is_graded(&self) -> bool {
        let are_all_weighed = self
            .decisions
            .iter()
            .all(|decision| decision.weighed.is_some());
        are_all_weighed && self.graded_count() == self.turns.len()
    }

    /// Whether every move has its reason too.
    pub fn is_complete(&self) -> bool {
        self.is_graded() && self.turns.iter().all(|turn| turn.explained.is_some())
    }

    /// The index of the side's first move out of the book, if the game began in it.
    pub fn first_move_out_of_book(&self, side: Side) -> Option<usize> {
        if !self.turns.first()?.is_book {
            return None;
        }
        let mut turns = self.turns.iter();
        turns.position(|turn| turn.side() == side && !turn.is_book && !turn.is_given)
    }

    /// The index of the move that decided the game.
    pub fn turning_point(&self) -> Option<usize> {
        turning_point(&self.turns)
    }

    /// Picks the move that stands for several in one column of a graph: the worst among them if any
    /// is an inaccuracy or worse, or else the last move.
    pub fn representative_turn(&self, indices: Range<usize>) -> Option<usize> {
        // A sound move has the lowest key, `None`, and of equal keys the last one wins.
        indices.max_by_key(|&index| {
            let slip = self.turns.get(index).filter(|turn| turn.is_slip());
            slip.and_then(Turn::grade)
        })
    }

    /// The mistakes and blunders of these sides, or their inaccuracies if they made nothing worse.
    pub fn mistakes(&self, sides: &[Side]) -> Vec<&Turn> {
        let mistakes = self.turns_as_bad_as(Grade::Mistake, sides);
        if mistakes.is_empty() {
            return self.turns_as_bad_as(Grade::Inaccuracy, sides);
        }
        mistakes
    }

    /// The move that these sides can be proudest of: a find, or else a best move that took skill.
    pub fn finest_move(&self, sides: &[Side]) -> Option<&Turn> {
        // The first moves are too easy to be proud of.
        const OPENING_TURNS: usize = 6;

        let own_turns = || {
            self.turns
                .iter()
                .skip(OPENING_TURNS)
                .filter(|turn| sides.contains(&turn.side()))
        };
        let is_skilful = |turn: &&Turn| {
            turn.label() == Some(ReviewLabel::Grade(Grade::Best))
                && turn.graded.is_some_and(|graded| graded.tests_skill)
        };

        let find = own_turns().find(|turn| turn.label() == Some(ReviewLabel::Find));
        find.or_else(|| own_turns().rfind(is_skilful))
    }

    /// The slip to try again: the turning point if it is one of these sides' mistakes, or else
    /// their first.
    pub fn costliest_mistake(&self, sides: &[Side]) -> Option<&Turn> {
        let mistakes = self.mistakes(sides);
        let turning_node = self.turning_point().map(|index| self.turns[index].node);
        let turning = mistakes.iter().find(|turn| Some(turn.node) == turning_node);
        turning.or(mistakes.first()).copied()
    }

    /// The moves of these sides that got this grade or a worse one.
    pub fn turns_as_bad_as(&self, grade: Grade, sides: &[Side]) -> Vec<&Turn> {
        self.turns
            .iter()
            .filter(|turn| sides.contains(&turn.side()))
            .filter(|turn| turn.grade().is_some_and(|own| own >= grade))
            .collect()
    }
}
