//! Hints, and the warnings that are given with them or during play.

use super::assess::move_that_avoids_loss;
use super::explained_move::ExplainedMove;
use super::families::family_of;
use super::ideas::{Danger, Idea, Tactic, Warning};
use super::search::{CoachEngine, Effort};
use crate::engine::{Candidate, Scope};
use crate::game::score::Score;
use crate::rules::{Move, Point, Position};

impl Warning {
    /// The most urgent danger to the side to move. Finding it takes no engine.
    pub fn of(position: &Position) -> Option<Warning> {
        if position.outcome().is_some() {
            return None;
        }
        family_of(position).warning(position)
    }
}

/// A hint. It is given in two halves: first the most urgent thing on the board, and then the move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    /// What the opponent threatens, if that is what the move is about.
    pub warning: Option<Warning>,
    pub explained: ExplainedMove,
    /// Whether the hint only points at the move. A lesson gives its own reason, and a second one
    /// would distract.
    pub is_bare: bool,
}

impl Hint {
    /// The hint that recommends this move.
    pub fn new(position: &Position, mv: Move, score: Score) -> Hint {
        let explained = ExplainedMove::by_board(position, mv, score);
        let warning =
            Warning::of(position).filter(|warning| is_relevant(warning.danger, explained.idea()));
        Hint {
            warning,
            explained,
            is_bare: false,
        }
    }

    /// A hint that points at this move without a reason.
    pub fn bare(position: &Position, mv: Move, score: Score) -> Hint {
        Hint {
            warning: None,
            explained: ExplainedMove::without_reason(position, mv, score),
            is_bare: true,
        }
    }

    /// Searches for the hint in a position that is not over. If `among` has any moves, the hint
    /// points at the best of them, unless that throws the game away, and gives no reason.
    pub fn find(engine: &mut CoachEngine, position: &Position, among: &[Move]) -> Option<Hint> {
        if !among.is_empty() {
            let given = best_among(engine, position, among.to_vec())?;
            let best = move_that_avoids_loss(engine, position, &given).unwrap_or(given);
            return Some(Hint::bare(position, best.mv, best.score));
        }

        let customary = family_of(position).customary_points(position);
        let best = if customary.is_empty() {
            strongest_move(engine, position)?
        } else {
            let moves = customary.into_iter().map(Move::Place).collect();
            best_among(engine, position, moves)?
        };

        let explained = ExplainedMove::of_best_move(engine, position, &best, None);
        let danger =
            Warning::of(position).or_else(|| family_of(position).threatened_win(engine, position));
        Some(Hint {
            warning: danger.filter(|warning| is_relevant(warning.danger, explained.idea())),
            explained,
            is_bare: false,
        })
    }

    /// The points that the first half of the hint marks on the board.
    pub fn clues(&self) -> Vec<Point> {
        match &self.warning {
            Some(warning) => warning.marks.all(),
            None => self.explained.marks().pieces.clone(),
        }
    }
}

/// Whether a danger helps the player to find a move that has this merit.
fn is_relevant(danger: Danger, merit: Option<Idea>) -> bool {
    match danger {
        // A player who wins first need not defend.
        Danger::Attack(_) | Danger::Unstoppable(_) => {
            !matches!(merit, Some(Idea::Does(Tactic::Wins(_))))
        }
        Danger::Corner(_) => matches!(merit, Some(Idea::Does(Tactic::GuardsCorner(_)))),
        Danger::RiskyMoves => false,
    }
}

/// The best of these moves, by a quick search.
fn best_among(
    engine: &mut CoachEngine,
    position: &Position,
    moves: Vec<Move>,
) -> Option<Candidate> {
    let candidates = engine.analyse(position, &Scope::Only(moves), Effort::QUICK);
    candidates.into_iter().next()
}

/// The simplest forced win if there is one. Otherwise it is the proved best move, or else the best
/// one that the prover cannot refute.
fn strongest_move(engine: &mut CoachEngine, position: &Position) -> Option<Candidate> {
    if let Some(win) = family_of(position).forced_win(engine, position) {
        return Some(win);
    }
    if position.variant().counts_pieces() {
        return engine.best_move(position, Effort::CAREFUL);
    }

    let best = match engine.known_proof(position) {
        Some(proof) => proof,
        None => engine.best_defence(position, None)?,
    };
    engine.store_proof(position, &best);
    Some(best)
}
