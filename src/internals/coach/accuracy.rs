//! Shows how well the accuracy of a review tells the levels apart.

use std::ops::RangeInclusive;

use crate::coach::{CoachEngine, Review};
use crate::engine::{Engine, Limits, Rng, Searcher};
use crate::game::Game;
use crate::game::level::Level;
use crate::learn::level_rating;
use crate::rules::{GameKind, Pair, Position, Side, Variant};

/// The levels between the random one and the top, which play the same on every machine.
const LEVELS: RangeInclusive<u8> = 2..=9;

/// Reviews so many games of each level against itself. Prints each level's accuracies, and their
/// correlation with the levels' ratings.
pub(super) fn print_by_level(engine: &mut Engine, kind: GameKind, games: usize, rng: &mut Rng) {
    let mut ratings = Vec::new();
    let mut all_accuracies = Vec::new();

    for level in Level::all().filter(|level| LEVELS.contains(&level.get())) {
        let mut accuracies = Vec::new();
        for _ in 0..games {
            let mut review = Review::of(&game_of_level(engine, kind, level, rng));
            review.finish(&CoachEngine::default(), &mut |_| {});
            accuracies.extend(
                Side::BOTH
                    .into_iter()
                    .filter_map(|side| review.accuracy(side)),
            );
        }

        accuracies.sort_by(f64::total_cmp);
        if let Some(median) = accuracies.get(accuracies.len() / 2) {
            let lower = accuracies[accuracies.len() / 4];
            let upper = accuracies[3 * accuracies.len() / 4];
            println!("Level {level}: median {median:.0}, middle half {lower:.0} to {upper:.0}");
        }
        ratings.extend(
            accuracies
                .iter()
                .map(|_| f64::from(level_rating(kind, level))),
        );
        all_accuracies.extend(accuracies);
    }
    println!(
        "Correlation with rating: {:.2}",
        correlation(&ratings, &all_accuracies)
    );
}

/// A whole game of a level against itself.
pub(super) fn game_of_level(
    engine: &mut Engine,
    kind: GameKind,
    level: Level,
    rng: &mut Rng,
) -> Game {
    let mut game = Game::new(Position::new(Variant::standard(kind)), Pair::default());
    while game.position().outcome().is_none() {
        let chosen = engine.choose(game.position(), level, &Limits::default(), rng);
        if game.play(chosen.mv).is_err() {
            break;
        }
    }
    game
}

fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let one = centred(one);
    let other = centred(other);
    dot_product(&one, &other) / (dot_product(&one, &one) * dot_product(&other, &other)).sqrt()
}

fn centred(values: &[f64]) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    values.iter().map(|value| value - mean).collect()
}

fn dot_product(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
