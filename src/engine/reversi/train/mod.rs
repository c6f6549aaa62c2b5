//! Makes the 8x8 weights from nothing, by temporal-difference learning from self-play.

mod model;
mod selfplay;

use std::collections::VecDeque;
use std::io;

use rand::{RngExt, SeedableRng};

use super::cpu::{Cpu, with_best_cpu};
use super::network::{FILE_BYTES, Network};
use super::node::DISC;
use crate::engine::Rng;
use model::Model;
use selfplay::{Lesson, Player};

/// The games that are played with one version of the weights.
const GAMES_A_ROUND: usize = 4000;

/// The lessons of a round that show how often each row is used.
const SURVEYED: usize = 20_000;

const ROUNDS_A_REPORT: usize = 25;

/// A stretch of the training.
struct Stage {
    rounds: usize,
    /// How far the players look ahead.
    depth: u8,
    /// The share of a position's score that comes from the rest of its game, not its own search.
    hindsight: f32,
    /// How often a position is learned from, on average.
    repeats: usize,
    /// How many of the latest positions are drawn from.
    window: usize,
    /// The learning rate at the start and at the end.
    rates: [f32; 2],
}

/// Cheap games teach the basics, and deeper ones refine them.
const SCHEDULE: [Stage; 3] = [
    Stage {
        rounds: 150,
        depth: 1,
        hindsight: 0.8,
        repeats: 1,
        window: 1_000_000,
        rates: [0.15, 0.06],
    },
    Stage {
        rounds: 150,
        depth: 2,
        hindsight: 0.6,
        repeats: 2,
        window: 3_000_000,
        rates: [0.06, 0.04],
    },
    Stage {
        rounds: 75,
        depth: 3,
        hindsight: 0.6,
        repeats: 4,
        window: 12_000_000,
        rates: [0.035, 0.02],
    },
];

/// Where the training stands.
pub(crate) struct Checkpoint<'a> {
    pub games: usize,
    pub depth: u8,
    /// The root mean square error over the last round, in discs.
    pub error: f64,
    pub weights: &'a [u8],
}

/// Trains a network, handing over the weights now and then and at the end. The same seed gives
/// the same weights.
pub(crate) fn train(
    seed: u64,
    most_games: usize,
    report: &mut dyn FnMut(Checkpoint) -> io::Result<()>,
) -> io::Result<()> {
    let mut rng = Rng::seed_from_u64(seed);
    let mut school = School { model: Model::new(&mut rng), lessons: VecDeque::new(), rng };
    let mut file = Box::new([0; FILE_BYTES]);
    let mut games = 0;
    for stage in &SCHEDULE {
        for round in 1..=stage.rounds {
            let [first, last] = stage.rates;
            let rate = first + (last - first) * round as f32 / stage.rounds as f32;
            let error = with_best_cpu!(cpu => school.round(cpu, stage, rate, &mut file));
            games += GAMES_A_ROUND;
            let enough = games >= most_games;
            if round % ROUNDS_A_REPORT == 0 || round == stage.rounds || enough {
                report(Checkpoint { games, depth: stage.depth, error, weights: &file[..] })?;
            }
            if enough {
                return Ok(());
            }
        }
    }
    Ok(())
}

struct School {
    model: Model,
    lessons: VecDeque<Lesson>,
    rng: Rng,
}

impl School {
    /// Plays with the weights in `file`, learns, and writes them back. Returns the error in discs.
    fn round(
        &mut self,
        cpu: impl Cpu,
        stage: &Stage,
        rate: f32,
        file: &mut [u8; FILE_BYTES],
    ) -> f64 {
        let player =
            Player { network: Network::new(file), depth: stage.depth, hindsight: stage.hindsight };
        let before = self.lessons.len();
        for _ in 0..GAMES_A_ROUND {
            player.play(cpu, &mut self.rng, |lesson| self.lessons.push_back(lesson));
        }
        let count = (self.lessons.len() - before) * stage.repeats;
        self.lessons.drain(..self.lessons.len().saturating_sub(stage.window));

        // Drawn in one go, so that the reads from memory overlap.
        let drawn: Vec<Lesson> = (0..count)
            .map(|_| self.lessons[self.rng.random_range(0..self.lessons.len())])
            .collect();
        self.model.survey(
            drawn.iter().take(SURVEYED).map(|lesson| lesson.patterns(cpu, self.rng.random())),
        );
        cpu.run(
            #[inline(always)]
            || {
                let mut squares = 0.0;
                for lesson in drawn {
                    let patterns = lesson.patterns(cpu, self.rng.random());
                    squares += f64::from(self.model.learn(&patterns, lesson.score, rate)).powi(2);
                }
                self.model.settle();
                self.model.write(file);
                (squares / count as f64).sqrt() / f64::from(DISC)
            },
        )
    }
}
