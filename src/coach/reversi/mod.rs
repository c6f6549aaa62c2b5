//! The coach's knowledge of Reversi.
//!
//! [`super::ideas`] explains the terms, such as a frontier disc and a quiet move.

mod causes;
mod contrast;
mod ending;
mod features;
mod line;
mod merits;
mod ranking;
mod room;

use super::family::{Family, PlayedMove};
use super::ideas::{Danger, Marks, Reason, Spoilers, Tactic, Warning};
use super::search::CoachEngine;
use crate::engine::Candidate;
use crate::rules::{GameKind, Point, Position, Variant};
use line::Line;
use ranking::Ranking;

pub(super) struct ReversiFamily;

impl Family for ReversiFamily {
    fn merit(&self, position: &Position, point: Point) -> Option<Reason<Tactic>> {
        merits::merit(position, point)
    }

    fn merit_of_sound_move(
        &self,
        _engine: &mut CoachEngine,
        position: &Position,
        sound: &Candidate,
    ) -> Option<Reason<Tactic>> {
        merits::merit(position, sound.mv.point()?)
    }

    /// Without a rival, the move is compared with the second best one.
    fn tested_merit(
        &self,
        engine: &mut CoachEngine,
        position: &Position,
        best: &Candidate,
        rival: Option<&Candidate>,
    ) -> Option<Reason<Tactic>> {
        if position.legal_points().len() == 1 {
            return Some(Reason::unmarked(Tactic::OnlyMove));
        }
        let rival = match rival {
            Some(rival) => rival.clone(),
            None => {
                let mut moves = Ranking::of(engine, position).0.into_iter();
                moves
                    .find(|ranked| ranked.candidate.mv != best.mv)?
                    .candidate
            }
        };

        let line = Line::read(engine, position, &best.line)?;
        let other = Line::read(engine, position, &rival.line)?;
        contrast::merit_over(&line, &other).or_else(|| contrast::keeps_out(&line, &other))
    }

    fn cause(
        &self,
        engine: &mut CoachEngine,
        played: &PlayedMove,
        spoilers: Spoilers,
    ) -> Option<Reason> {
        causes::cause(engine, played, spoilers)
    }

    fn forced_win(&self, _engine: &mut CoachEngine, _position: &Position) -> Option<Candidate> {
        None
    }

    fn threatened_win(&self, _engine: &mut CoachEngine, _position: &Position) -> Option<Warning> {
        None
    }

    /// Warns of a corner that the opponent could take now, or else of the moves that open one.
    fn warning(&self, position: &Position) -> Option<Warning> {
        if let Some(&corner) = features::threatened_corners(position).first() {
            return Some(Warning {
                danger: Danger::Corner(corner),
                marks: Marks::points(vec![corner]),
            });
        }

        let mut risky_moves = position.legal_points();
        risky_moves.retain(|&point| features::opens_corner(position, point));
        if risky_moves.is_empty() {
            return None;
        }
        Some(Warning {
            danger: Danger::RiskyMoves,
            marks: Marks::points(risky_moves),
        })
    }

    fn customary_points(&self, _position: &Position) -> Vec<Point> {
        Vec::new()
    }

    fn opening_names_from(&self, _variant: Variant) -> Option<GameKind> {
        Some(GameKind::Reversi)
    }
}
