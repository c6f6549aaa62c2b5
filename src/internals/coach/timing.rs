//! Times whole reviews as the screen asks for them, on every core.

use std::io;
use std::time::{Duration, Instant};

use super::accuracy::game_of_level;
use crate::coach::{CoachCache, CoachEngine, Review, ReviewUpdate};
use crate::engine::{Engine, Resources, Rng, Stop};
use crate::game::Game;
use crate::game::level::Level;
use crate::rules::GameKind;

struct ReviewTimes {
    /// When the first move was explained.
    first_moment: Duration,
    whole: Duration,
}

/// Reviews so many games of a level against itself, each twice, and prints the times.
pub(super) fn print_times(
    engine: &mut Engine,
    kind: GameKind,
    level: Level,
    games: usize,
    rng: &mut Rng,
) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let cache = CoachCache::in_folder(folder.path());

    for _ in 0..games {
        let game = game_of_level(engine, kind, level, rng);
        let first = time_review(&game, &cache);
        let second = time_review(&game, &cache);
        println!(
            "{} moves: first moment {:.2?}, whole {:.2?}, second look {:.1?}",
            game.ply(),
            first.first_moment,
            first.whole,
            second.whole
        );
    }
    Ok(())
}

fn time_review(game: &Game, cache: &CoachCache) -> ReviewTimes {
    let threads = Resources::all_cores().threads;
    let mut engine = CoachEngine::new(cache.clone(), Stop::default(), threads);

    let started = Instant::now();
    let mut first_moment = None;
    Review::of(game).search_for_screen(&mut engine, &mut |update| {
        if matches!(update, ReviewUpdate::Explained(..)) {
            first_moment.get_or_insert(started.elapsed());
        }
    });

    let whole = started.elapsed();
    ReviewTimes {
        first_moment: first_moment.unwrap_or(whole),
        whole,
    }
}
