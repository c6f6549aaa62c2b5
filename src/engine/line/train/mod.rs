//! The trainer: rounds of self-play, each followed by fitting the network to the latest positions.

mod learner;
mod sample;
mod selfplay;

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Parser;
use color_eyre::eyre::{OptionExt, Result, WrapErr, ensure};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::board::{Goal, Grid};
use super::network::Network;
use super::network::weights::Weights;
use crate::engine::Rng;
use crate::rules::{GameKind, LineRule, Position, Side, Size, Variant};
use learner::{Learner, Loss, random_weights};
use sample::{Sample, samples};
use selfplay::{Game, SelfPlay};

const BATCH: usize = 256;

/// Trains a network for the k-in-a-row engine by self-play.
#[derive(Parser)]
pub(crate) struct Training {
    /// The weights to improve, rewritten after each round; random ones if the file is missing
    weights: PathBuf,
    /// The log of games: read at the start, and added to after each round
    log: PathBuf,
    /// freestyle, standard, caro or renju
    #[arg(long, default_value = "freestyle")]
    rule: String,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// How many in a row win
    #[arg(long, default_value_t = 5)]
    win: u8,
    #[arg(long, default_value_t = 1)]
    rounds: u32,
    /// Games a round
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes a move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// Batches of 256 positions to learn from in a round
    #[arg(long, default_value_t = 1000)]
    steps: u32,
    /// The learning rate at the start of a round; it falls to zero by the end
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How many of the latest positions the batches are drawn from
    #[arg(long, default_value_t = 500_000)]
    window: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Training {
    pub fn run(&self) -> Result<()> {
        let (goal, start) = self.game()?;
        let mut rng = Rng::seed_from_u64(self.seed);
        let mut learner = Learner::new(self.first_weights(goal, &mut rng)?);
        let grid = Grid::new(goal, &start);
        let learn_from = |games: &[Game]| -> Vec<Sample> {
            games.iter().flat_map(|game| samples(game, grid.clone())).collect()
        };
        let mut pool = learn_from(&self.logged_games()?);
        let began = Instant::now();
        for round in 1..=self.rounds {
            let network = Network::new(&learner.sets);
            let player = SelfPlay { goal, start: &start, network, nodes: self.nodes };
            let games: Vec<_> = (0..self.games).map(|_| player.game(&mut rng)).collect();
            self.log(&games).wrap_err_with(|| format!("cannot write {}", self.log.display()))?;
            let fresh = learn_from(&games);
            let (Loss { value, ranking }, _) = learner.slopes(&fresh.iter().collect::<Vec<_>>());
            let count = fresh.len().max(1) as f32;
            pool.extend(fresh);
            pool.drain(..pool.len().saturating_sub(self.window));
            self.fit(&mut learner, &pool, &mut rng);
            self.save(&mut learner.sets)?;
            eprintln!(
                "round {round}, {:.0?}: loss on {count} new positions {:.4} value, {:.3} ranking",
                began.elapsed(),
                value / count,
                ranking / count,
            );
        }
        Ok(())
    }

    fn game(&self) -> Result<(Goal, Position)> {
        let (kind, rule) = match self.rule.as_str() {
            "renju" => (GameKind::Renju, LineRule::Renju),
            name => (GameKind::Gomoku, LineRule::parse(name).ok_or_eyre("there is no such rule")?),
        };
        let variant = Variant::custom(kind, Size::square(self.size), Some(self.win), Some(rule))?;
        Ok((Goal { length: self.win, rule }, Position::new(variant)))
    }

    /// A set for each side in Renju, else one. A file with one set starts both sides of Renju off.
    fn first_weights(&self, goal: Goal, rng: &mut Rng) -> Result<Vec<Weights>> {
        let sets = match read_if_there(&self.weights)? {
            Some(bytes) => Weights::read(&bytes),
            None => vec![random_weights(rng)],
        };
        ensure!(!sets.is_empty(), "{} holds no weights", self.weights.display());
        Ok(sets.into_iter().cycle().take(1 + usize::from(goal.restricts(Side::First))).collect())
    }

    fn logged_games(&self) -> Result<Vec<Game>> {
        let bytes = read_if_there(&self.log)?.unwrap_or_default();
        let games = serde_json::Deserializer::from_slice(&bytes).into_iter();
        let games: Result<_, _> = games.collect();
        games.wrap_err_with(|| format!("{} is not a log of games", self.log.display()))
    }

    fn log(&self, games: &[Game]) -> io::Result<()> {
        let mut lines = Vec::new();
        for game in games {
            serde_json::to_writer(&mut lines, game)?;
            lines.push(b'\n');
        }
        OpenOptions::new().create(true).append(true).open(&self.log)?.write_all(&lines)
    }

    fn fit(&self, learner: &mut Learner, pool: &[Sample], rng: &mut Rng) {
        for step in 0..self.steps {
            let batch: Vec<_> = (0..BATCH).filter_map(|_| pool.choose(rng)).collect();
            learner.step(&batch, self.rate * (1.0 - step as f32 / self.steps as f32));
        }
    }

    fn save(&self, sets: &mut [Weights]) -> Result<()> {
        let values = sets.iter_mut().flat_map(Weights::values_mut);
        let bytes: Vec<u8> = values.flat_map(|value| value.to_le_bytes()).collect();
        fs::write(&self.weights, bytes)
            .wrap_err_with(|| format!("cannot write {}", self.weights.display()))
    }
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).wrap_err_with(|| format!("cannot read {}", path.display())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn train(folder: &Path, name: &str) -> Vec<u8> {
        let [weights, log] = ["bin", "log"].map(|end| folder.join(name).with_extension(end));
        let options =
            "--size 7 --win 4 --games 8 --nodes 60 --steps 2".split(' ').map(PathBuf::from);
        Training::parse_from(["train".into(), weights.clone(), log].into_iter().chain(options))
            .run()
            .unwrap();
        fs::read(weights).unwrap()
    }

    #[test]
    fn the_same_seed_gives_the_same_weights_and_a_second_run_goes_on_from_them() {
        let folder = tempfile::tempdir().unwrap();
        let first = train(folder.path(), "one");
        assert_eq!(Weights::read(&first).len(), 1);
        assert!(train(folder.path(), "other") == first);
        assert!(train(folder.path(), "one") != first);
    }

    #[test]
    fn learning_from_a_few_games_lowers_both_losses_on_them() {
        let training = Training::parse_from(["train", "-", "-", "--size", "9"]);
        let (goal, start) = training.game().unwrap();
        let rng = &mut Rng::seed_from_u64(1);
        let player = SelfPlay { goal, start: &start, network: Network::of(goal), nodes: 50 };
        let games = [player.game(rng), player.game(rng)];
        let pool: Vec<_> =
            games.iter().flat_map(|game| samples(game, Grid::new(goal, &start))).collect();
        let batch: Vec<_> = pool.iter().collect();
        let mut learner = Learner::new(vec![random_weights(rng)]);
        let losses: Vec<_> = (0..20).map(|_| learner.step(&batch, 0.003)).collect();
        assert!(losses[19].value < losses[0].value && losses[19].ranking < losses[0].ranking * 0.9);
    }
}
