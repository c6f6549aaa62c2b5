//! What a family of games, such as k in a row, gives the coach.

use super::assess::BestAndPlayed;
use super::ideas::{Reason, Spoilers, Tactic, Warning};
use super::search::CoachEngine;
use crate::engine::Candidate;
use crate::game::Assessment;
use crate::rules::{GameKind, Move, Point, Position, Variant};

/// A move is nearly best if it loses less than this share of what the played move loses.
pub(super) const NEARLY_BEST_SHARE: f64 = 0.25;

/// The coach's knowledge of one family of games. Every position that a method is given belongs to
/// that family.
pub(super) trait Family: Sync {
    /// The most important thing that the board shows for playing on this point.
    fn merit(&self, position: &Position, point: Point) -> Option<Reason<Tactic>>;

    /// What a review says for a sound move. It is asked of most moves, so it has to be quick.
    fn merit_of_sound_move(
        &self,
        engine: &mut CoachEngine,
        position: &Position,
        sound: &Candidate,
    ) -> Option<Reason<Tactic>>;

    /// What makes the engine's best move the best, as far as the engine can confirm it. If there is
    /// a `rival`, it is a merit which that move lacks.
    fn tested_merit(
        &self,
        engine: &mut CoachEngine,
        position: &Position,
        best: &Candidate,
        rival: Option<&Candidate>,
    ) -> Option<Reason<Tactic>>;

    /// Why the played move is worse than the best one, if a claim passes the engine's tests.
    fn cause(
        &self,
        engine: &mut CoachEngine,
        played: &PlayedMove,
        spoilers: Spoilers,
    ) -> Option<Reason>;

    /// The side to move's forced win, if the prover soon finds one.
    fn forced_win(&self, engine: &mut CoachEngine, position: &Position) -> Option<Candidate>;

    /// The forced win that the opponent would have if the side to move passed.
    fn threatened_win(&self, engine: &mut CoachEngine, position: &Position) -> Option<Warning>;

    /// The most urgent danger to the side to move, in a game that is not over. It must be found
    /// without the engine.
    fn warning(&self, position: &Position) -> Option<Warning>;

    /// The points that a hint keeps to at the start of a game, because people open that way.
    /// It is empty where the hint may be any move.
    fn customary_points(&self, position: &Position) -> Vec<Point>;

    /// The game whose opening names apply to this variant.
    fn opening_names_from(&self, variant: Variant) -> Option<GameKind>;
}

/// A move that was played, beside the best one.
pub(super) struct PlayedMove<'a> {
    /// The position before the move.
    pub position: &'a Position,
    /// The move with its score and its line. The line may come from a saved game, so its moves
    /// need not be legal.
    pub played: Candidate,
    pub best: Candidate,
}

impl<'a> PlayedMove<'a> {
    pub fn new(position: &'a Position, mv: Move, assessment: &Assessment) -> Self {
        let BestAndPlayed { best, played } = BestAndPlayed::of(mv, assessment);
        PlayedMove {
            position,
            played,
            best,
        }
    }
}
