//! Short ways for the coach's tests to make games and get answers.

use super::Review;
use super::search::CoachEngine;
use crate::coach_task::{CoachAnswer, CoachTask};
use crate::engine::{Engine, Resources};
use crate::game::Game;
use crate::rules::{GameKind, Move, Pair, Position, Variant, split_moves};

/// A game on the standard board with these moves, which may include a foul.
pub(crate) fn game(kind: GameKind, moves: &str) -> Game {
    let variant = Variant::standard(kind);
    let mut game = Game::new(Position::new(variant), Pair::default());
    for mv in parse_moves(variant, moves) {
        game.play_recorded(mv).unwrap();
    }
    game
}

pub(crate) fn parse_moves(variant: Variant, moves: &str) -> Vec<Move> {
    split_moves(moves)
        .map(|name| variant.parse_move(name).unwrap())
        .collect()
}

/// Runs the task to its end, and returns every answer that it sent.
pub(crate) fn answers(task: CoachTask) -> Vec<CoachAnswer> {
    answers_of(CoachEngine::default(), task)
}

pub(crate) fn answers_of(engine: CoachEngine, task: CoachTask) -> Vec<CoachAnswer> {
    let mut searcher = Engine::new(Resources {
        threads: 1,
        hash_mib: 16,
    });
    let mut answers = Vec::new();
    task.run(&mut searcher, engine, &mut |answer| answers.push(answer));
    answers
}

/// The finished review of a game.
pub(crate) fn reviewed(game: &Game) -> Review {
    reviewed_by(&CoachEngine::default(), game)
}

pub(crate) fn reviewed_by(engine: &CoachEngine, game: &Game) -> Review {
    let mut review = Review::of(game);
    review.finish(engine, &mut |_| {});
    review
}
