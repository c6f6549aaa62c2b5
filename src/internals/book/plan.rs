//! The numbers that shape each game's book as it grows.

use crate::rules::{GameKind, Point, Position};

/// How one game's book grows. Costs are in the units of the game's estimates.
pub(super) struct GrowthPlan {
    pub kind: GameKind,
    /// How many moves of a position get a value, not counting mirror images.
    pub moves_per_position: fn(&Position) -> usize,
    /// What each ply adds to the cost of a line. A higher cost makes a wider and shorter book.
    pub ply_cost: i32,
    /// The moves that the book must hold in a position, however bad they are. It is empty wherever
    /// the engine chooses.
    pub required_points: fn(&Position) -> Vec<Point>,
}

pub(super) static REVERSI: GrowthPlan = GrowthPlan {
    kind: GameKind::Reversi,
    moves_per_position: reversi_moves_to_keep,
    ply_cost: 50,
    required_points: |_| Vec::new(),
};

pub(super) static RENJU: GrowthPlan = GrowthPlan {
    kind: GameKind::Renju,
    moves_per_position: |_| 6,
    ply_cost: 60,
    required_points: renju_opening_points,
};

/// People try more moves early in a game than the engine would, so more are kept there.
fn reversi_moves_to_keep(position: &Position) -> usize {
    const DISCS_AFTER_EIGHT_MOVES: usize = 12;

    if position.board().pieces().count() < DISCS_AFTER_EIGHT_MOVES {
        8
    } else {
        5
    }
}

/// How many stones make one of Renju's 26 openings.
const RENJU_OPENING_STONES: u8 = 3;

/// In the 26 openings the first stone is at the centre, the second within one point of it, and the
/// third within two.
fn renju_opening_points(position: &Position) -> Vec<Point> {
    let stones = position.board().pieces().count() as u8;
    if stones >= RENJU_OPENING_STONES {
        return Vec::new();
    }

    let centre = position.board().size().centre();
    let mut points = position.legal_points();
    points.retain(|point| point.distance(centre) <= stones);
    points
}
