//! Finds the reason for a move with the engine: the cause of a slip, or the merit of a sound move.

use std::mem;

use super::chances::Evaluation;
use super::explained_move::ExplainedMove;
use super::families::family_of;
use super::family::PlayedMove;
use super::grade::{Grade, is_as_good_as_lost};
use super::ideas::{Attack, Idea, Reason, Spoilers, Tactic};
use super::openings::Opening;
use super::scores::likely_result;
use super::search::{CoachEngine, Effort};
use crate::engine::{Candidate, Scope};
use crate::game::Assessment;
use crate::game::score::{Score, Value};
use crate::rules::{Move, Position};

/// A game that ends with the move itself or with the reply to it ends "at once".
const AT_ONCE_PLIES: u16 = 2;
/// With no more empty squares than this, a reason in Reversi counts the discs move by move.
const COUNTED_ENDING_SQUARES: usize = 8;

/// A position is as good as lost if the best move leaves less of a winning chance than this.
const HOPELESS_CHANCE: f64 = 0.03;

impl ExplainedMove {
    /// Gives the merit of a sound move, as a review would.
    pub fn of_sound_move(
        engine: &mut CoachEngine,
        position: &Position,
        sound: &Candidate,
    ) -> ExplainedMove {
        let merit = family_of(position).merit_of_sound_move(engine, position, sound);
        ExplainedMove::of_candidate(position, sound).with_merit(merit)
    }

    /// Gives what makes a move the best, as far as the engine confirms it. If there is a `rival`,
    /// that is something which the rival lacks.
    pub fn of_best_move(
        engine: &mut CoachEngine,
        position: &Position,
        best: &Candidate,
        rival: Option<&Candidate>,
    ) -> ExplainedMove {
        let merit = family_of(position).tested_merit(engine, position, best, rival);
        ExplainedMove::of_candidate(position, best).with_merit(merit)
    }

    /// Gives the merit of a sound move, and criticises any other move.
    pub(super) fn of_played_move(
        engine: &mut CoachEngine,
        position: &Position,
        played: Move,
        assessment: &Assessment,
        grade: Grade,
    ) -> ExplainedMove {
        let best_score = assessment.best_score;
        let played_score = assessment.played_score;

        // A win in one that is missed or allowed is pointed out even if the result stays the same.
        let misses_a_win = wins_at_once(best_score) && !wins_at_once(played_score);
        let allows_a_loss = loses_at_once(played_score) && !loses_at_once(best_score);
        if !grade.is_sound() || misses_a_win || allows_a_loss {
            return ExplainedMove::criticise(
                engine,
                position,
                played,
                assessment,
                Spoilers::Allowed,
            );
        }

        let candidate = PlayedMove::new(position, played, assessment).played;
        if is_lost_already(position, assessment) {
            return ExplainedMove::of_candidate(position, &candidate);
        }

        let mut explained = ExplainedMove::of_sound_move(engine, position, &candidate);
        explained.is_find = grade == Grade::Best
            && !explained.tactic().is_some_and(is_obvious)
            && is_only_good_move(engine, position, played, played_score);
        explained
    }

    /// Gives why a move is worse than the best one, however little lies between them. There is no
    /// reason if no claim passes its test. If `spoilers` allows it, the best move is explained too.
    pub fn criticise(
        engine: &mut CoachEngine,
        position: &Position,
        mv: Move,
        assessment: &Assessment,
        spoilers: Spoilers,
    ) -> ExplainedMove {
        let moves = PlayedMove::new(position, mv, assessment);
        let mut explained = ExplainedMove::of_candidate(position, &moves.played);
        explained.best_worth = Some(Evaluation::of(position, assessment.best_score));
        explained.reason = family_of(position).cause(engine, &moves, spoilers);

        if spoilers == Spoilers::Allowed {
            let better = explain_better_move(engine, &moves, explained.reason.as_mut());
            explained.better = Some(Box::new(better));
        }

        let is_short_ending = position.board().empty_points().count() <= COUNTED_ENDING_SQUARES;
        if is_short_ending && position.variant().counts_pieces() && explained.reason.is_some() {
            explained.count_line(position);
            if let Some(better) = &mut explained.better {
                better.count_line(position);
            }
        }
        explained
    }

    /// Looks at a move that has just been made in a coached game. Returns `None` unless it is worth
    /// an interruption: a serious slip is criticised without spoilers, and a find is praised, as is
    /// the start of a forced win that takes some finding.
    pub fn if_worth_interrupting(
        engine: &mut CoachEngine,
        position: &Position,
        mv: Move,
    ) -> Option<ExplainedMove> {
        if Opening::is_book_move(position, mv) {
            return None;
        }
        let assessment = engine.assess(position, mv)?;
        if is_lost_already(position, &assessment) {
            return None;
        }

        let grade = Grade::of(position, mv, &assessment);
        if grade.is_sound() {
            let explained = ExplainedMove::of_played_move(engine, position, mv, &assessment, grade);
            let deserves_praise =
                explained.is_find || explained.tactic().is_some_and(is_hidden_win);
            return deserves_praise.then_some(explained);
        }
        if grade < Grade::Mistake {
            return None;
        }

        let slip = ExplainedMove::criticise(engine, position, mv, &assessment, Spoilers::Withheld);
        Some(slip)
    }
}

/// Explains the move that should have been played. If the played move's `fault` is to have missed
/// that move, the fault hands over the line that shows it.
fn explain_better_move(
    engine: &mut CoachEngine,
    moves: &PlayedMove,
    fault: Option<&mut Reason>,
) -> ExplainedMove {
    let position = moves.position;
    let mut better = ExplainedMove::of_candidate(position, &moves.best);
    let Some(fault) = fault else {
        // A merit would pass for the cause, and none was found.
        return better;
    };

    if let Idea::Misses(point, tactic) = fault.idea {
        // Unless the reason compares two lines, its only line is that of the missed move.
        let line = match &fault.better_line[..] {
            [] => mem::take(&mut fault.line),
            better_line => better_line.to_vec(),
        };
        let merit = Reason::new(tactic, fault.marks.clone()).shown_by(line);
        fault.marks.put_first(point);

        // The prover's win may begin elsewhere than the search's, and is no worse.
        if better.mv != Move::Place(point) {
            better = ExplainedMove::without_reason(position, Move::Place(point), moves.best.score);
        }
        return better.with_merit(Some(merit));
    }

    if !fault.better_line.is_empty() {
        // A reason that names what began the loss has said enough of the better move.
        if matches!(fault.idea, Idea::LosesRow(_) | Idea::Lasting(_)) {
            better =
                ExplainedMove::of_best_move(engine, position, &moves.best, Some(&moves.played));
        }
        if let Some(merit) = &mut better.reason {
            merit.further_ideas.clear();
            merit.line.clear();
        }
        better.expect_line(&fault.better_line);
        return better;
    }
    if likely_result(moves.best.score) == Some(Value::Loss) {
        return better;
    }
    if let Some(defence) = defence_against(fault, moves.best.mv) {
        return better.with_merit(Some(defence));
    }

    // Another key point than the fault's would be taken for the same one.
    let mut better =
        ExplainedMove::of_best_move(engine, position, &moves.best, Some(&moves.played));
    if better.tactic() == Some(Tactic::TakesKeyPoint) {
        better.reason = None;
    }
    if let Some(merit) = &mut better.reason {
        merit.further_ideas.clear();
    }
    better
}

/// How a move meets the attack that a fault allows, if it lies on that attack's rows.
fn defence_against(fault: &Reason, mv: Move) -> Option<Reason<Tactic>> {
    let Some(&Idea::KeyPoint(crossing)) = fault.further_ideas.first() else {
        return None;
    };
    Tactic::of_defence(mv.point()?, crossing).map(Reason::unmarked)
}

/// Whether even the best move leaves no real hope.
pub(super) fn is_lost_already(position: &Position, assessment: &Assessment) -> bool {
    let best_score = assessment.best_score;
    if !position.variant().counts_pieces() && is_as_good_as_lost(best_score) {
        return true;
    }
    Evaluation::of(position, best_score).chance < HOPELESS_CHANCE
}

/// Whether any player would see the move: it is forced, or ends the game, or takes a corner.
fn is_obvious(tactic: Tactic) -> bool {
    matches!(
        tactic,
        Tactic::OnlyMove
            | Tactic::TakesCorner
            | Tactic::Centre
            | Tactic::Counters(_)
            | Tactic::Wins(Attack::Line | Attack::OpenFour)
            | Tactic::Blocks(Attack::Line | Attack::OpenFour)
    )
}

/// Whether the move wins by force, in a way that takes some finding.
fn is_hidden_win(tactic: Tactic) -> bool {
    matches!(tactic, Tactic::Wins(_)) && !is_obvious(tactic)
}

/// Whether every other move would have been a blunder. A glance rules most moves out, and a longer
/// search confirms the rest.
fn is_only_good_move(
    engine: &mut CoachEngine,
    position: &Position,
    mv: Move,
    score: Score,
) -> bool {
    let chance = |score| Evaluation::of(position, score).chance;

    for (effort, least_grade) in [
        (Effort::GLANCE, Grade::Mistake),
        (Effort::QUICK, Grade::Blunder),
    ] {
        let top_two = engine.analyse(position, &Scope::Top(2), effort);
        let [first, second] = &top_two[..] else {
            return false;
        };
        let gap = chance(first.score).min(chance(score)) - chance(second.score);
        if first.mv != mv || Grade::of_loss(gap) < least_grade {
            return false;
        }
    }
    true
}

fn wins_at_once(score: Score) -> bool {
    result_at_once(score) == Some(Value::Win)
}

fn loses_at_once(score: Score) -> bool {
    result_at_once(score) == Some(Value::Loss)
}

fn result_at_once(score: Score) -> Option<Value> {
    let proof = score.proof()?;
    if proof.plies? > AT_ONCE_PLIES {
        return None;
    }
    Some(proof.value)
}
