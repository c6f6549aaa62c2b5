//! Short random openings that leave both sides a game.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::engine::{Engine, Limits, Resources, Rng, Scope, Score, Searcher, Value};
use crate::game::Game;
use crate::rules::{Board, Move, Pair, Position, Rules};

/// Of this many random openings, the most even one is played.
const TRIES: usize = 12;
/// The search that judges each.
const NODES: u64 = 3_000;
const JUDGE: Resources = Resources { threads: 1, hash_mib: 1 };
/// An opening has one move for this many points of the board, up to the game's most.
const POINTS_PER_MOVE: usize = 8;
const MOST_STONES: usize = 4;
const MOST_DISCS: usize = 8;
/// Stones are put at most this far from the centre.
const REACH: u8 = 3;

/// Endless openings from one start, the same for the same seed.
pub(crate) struct RandomOpenings {
    start: Position,
    judge: Engine,
    rng: Rng,
    used: HashSet<Board>,
}

impl RandomOpenings {
    pub fn new(start: Position, seed: u64) -> Self {
        let (judge, rng) = (Engine::new(JUDGE), Rng::seed_from_u64(seed));
        RandomOpenings { start, judge, rng, used: HashSet::new() }
    }

    fn unplayed(&self) -> Game {
        Game::new(self.start.clone(), Pair::default())
    }

    /// Random moves from the start, unless they end the game.
    fn attempt(&mut self) -> Option<Game> {
        let mut game = self.unplayed();
        let size = game.variant().size();
        let (most, reach) = match game.variant().rules() {
            Rules::Line { .. } => (MOST_STONES, REACH),
            Rules::Reversi => (MOST_DISCS, u8::MAX),
        };
        for _ in 0..(size.area() / POINTS_PER_MOVE).min(most) {
            let (mut points, centre) = (game.position().legal_points(), size.centre());
            points
                .retain(|at| at.col.abs_diff(centre.col).max(at.row.abs_diff(centre.row)) <= reach);
            game.play(Move::Place(*points.choose(&mut self.rng)?)).ok()?;
        }
        game.finish().is_none().then_some(game)
    }

    /// Sorts openings: the undecided before the decided, the new before the used, the even first.
    fn flaws(&mut self, game: &Game) -> (bool, bool, i32) {
        let limits = Limits::nodes(NODES);
        let analysis = self.judge.analyse(game.position(), &Scope::Top(1), &limits, &mut |_| {});
        let lead = match analysis.candidates.first().map(|best| best.score) {
            Some(Score::Estimate(estimate)) => estimate.saturating_abs(),
            Some(Score::Proved(proof)) if proof.value == Value::Draw => 0,
            _ => i32::MAX,
        };
        (lead >= Score::DECISIVE, self.used.contains(game.position().board()), lead)
    }
}

impl Iterator for RandomOpenings {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        let attempts: Vec<Game> = (0..TRIES).filter_map(|_| self.attempt()).collect();
        let best = attempts.into_iter().min_by_key(|game| self.flaws(game));
        let opening = best.unwrap_or_else(|| self.unplayed());
        self.used.insert(opening.position().board().clone());
        Some(opening)
    }
}
