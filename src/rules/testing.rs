//! Short ways for tests to write positions.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Board, GameKind, Move, Point, Position, Side, Variant, split_moves};

/// The position after these moves, with forced passes played.
pub(crate) fn after(variant: Variant, moves: &str) -> Position {
    let mut position = Position::new(variant);
    for word in split_moves(moves) {
        position.play(variant.parse_move(word).unwrap()).unwrap();
        if position.must_pass() {
            position.play(Move::Pass).unwrap();
        }
    }
    position
}

/// The position drawn as rows of `x`, `o` and `.`, joined by `/`.
pub(crate) fn drawn(kind: GameKind, rows: &str, turn: Side) -> Position {
    let board = Board::from_rows(rows).unwrap();
    Position::from_board(Variant::new(kind, board.size()).unwrap(), board, turn).unwrap()
}

/// The position with stones on these points.
pub(crate) fn with_stones(variant: Variant, first: &str, second: &str, turn: Side) -> Position {
    let mut board = Board::new(variant.size());
    for (names, side) in [(first, Side::First), (second, Side::Second)] {
        split_moves(names).for_each(|name| board.set(point(variant, name), Some(side)));
    }
    Position::from_board(variant, board, turn).unwrap()
}

pub(crate) fn point(variant: Variant, name: &str) -> Point {
    variant.parse_move(name).unwrap().point().unwrap()
}

/// The moves of a whole random game, forced passes among them.
pub(crate) fn random_moves(variant: Variant, seed: u64) -> Vec<Move> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::new(variant);
    let mut moves = Vec::new();
    while position.outcome().is_none() {
        let mv = position
            .legal_points()
            .choose(&mut rng)
            .map_or(Move::Pass, |&point| Move::Place(point));
        position.play(mv).unwrap();
        moves.push(mv);
    }
    moves
}
