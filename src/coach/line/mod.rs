//! The coach's knowledge of the k-in-a-row games: tic-tac-toe, Gomoku and Renju.
//!
//! [`super::ideas`] explains the terms, such as a four and an open three.

mod attack;
mod causes;
mod initiative;
mod key_point;
mod merits;
mod prover;
mod stones;
#[cfg(test)]
mod tests;
mod threats;
mod twos;

use super::family::{Family, PlayedMove};
use super::ideas::{Danger, Marks, Reason, Spoilers, Tactic, Warning};
use super::search::{CoachEngine, is_solvable};
use crate::engine::Candidate;
use crate::game::score::{Proof, Score, Value};
use crate::rules::{GameKind, Move, Point, Position, Variant};
use stones::Stones;

pub(super) struct LineFamily;

impl Family for LineFamily {
    fn merit(&self, position: &Position, point: Point) -> Option<Reason<Tactic>> {
        merits::merit(&Stones::of(position)?, point, position.turn())
    }

    fn merit_of_sound_move(
        &self,
        engine: &mut CoachEngine,
        position: &Position,
        sound: &Candidate,
    ) -> Option<Reason<Tactic>> {
        prover::merit(engine, position, sound)
    }

    fn tested_merit(
        &self,
        engine: &mut CoachEngine,
        position: &Position,
        best: &Candidate,
        rival: Option<&Candidate>,
    ) -> Option<Reason<Tactic>> {
        let merit = prover::merit(engine, position, best)?;
        let rivals_merit = rival.and_then(|rival| prover::merit(engine, position, rival));
        if rivals_merit.is_some_and(|other| merits::is_matched_by(merit.idea, other.idea)) {
            return None;
        }
        Some(merit)
    }

    fn cause(
        &self,
        engine: &mut CoachEngine,
        played: &PlayedMove,
        spoilers: Spoilers,
    ) -> Option<Reason> {
        causes::cause(engine, played, spoilers)
    }

    fn forced_win(&self, engine: &mut CoachEngine, position: &Position) -> Option<Candidate> {
        let win = prover::forced_win(engine, position)?;
        let proof = Proof {
            value: Value::Win,
            plies: None,
            discs: None,
        };
        Some(Candidate {
            mv: Move::Place(win.first_move),
            score: Score::Proved(proof),
            line: win.line(),
        })
    }

    fn threatened_win(&self, engine: &mut CoachEngine, position: &Position) -> Option<Warning> {
        let win = prover::threatened_win(engine, position)?;
        let marks = Marks {
            points: vec![win.first_move],
            ..win.marks
        };
        Some(Warning {
            danger: Danger::Attack(win.attack),
            marks,
        })
    }

    fn warning(&self, position: &Position) -> Option<Warning> {
        threats::warning(&Stones::of(position)?, position.turn())
    }

    /// The centre on an empty board, and the points around it for the reply to a stone there.
    /// People open in the centre, and answer beside that stone. A search finds many moves about as
    /// good, and may pick an odd one.
    fn customary_points(&self, position: &Position) -> Vec<Point> {
        let board = position.board();
        let centre = board.size().centre();
        let stones = board.pieces().count();
        let has_only_centre_stone = stones == 1 && board.get(centre).is_some();

        let max_distance = if stones == 0 {
            0
        } else if has_only_centre_stone && !is_solvable(position) {
            1
        } else {
            return Vec::new();
        };

        let mut points = position.legal_points();
        points.retain(|point| point.distance(centre) <= max_distance);
        points
    }

    /// Renju's names apply wherever five in a row win.
    fn opening_names_from(&self, variant: Variant) -> Option<GameKind> {
        match variant.line_length() {
            Some(5) if variant.kind().has_named_openings() => Some(GameKind::Renju),
            _ => None,
        }
    }
}
