//! Answers the controller's requests, with our own engines or with another program.

use std::collections::BTreeMap;

use rand::SeedableRng;

use crate::app::controller::{Reply, Request, Task};
use crate::config::Config;
use crate::engine::{Engine, Level, Rng, Searcher, Swap2Reply};
use crate::game::{Choice, Who};
use crate::protocol::{EngineError, External};
use crate::rules::Move;

pub(crate) struct Thinker {
    engine: Engine,
    others: BTreeMap<String, External>,
}

impl Thinker {
    pub fn new(config: &Config) -> Self {
        let others =
            config.engines.iter().map(|(name, spec)| (name.clone(), External::new(spec.clone())));
        Thinker { engine: Engine::new(config.resources()), others: others.collect() }
    }

    pub fn answer(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let Request { task, game, limits, seed, .. } = request;
        let (position, rng) = (game.position(), &mut Rng::seed_from_u64(*seed));
        let moves = |moves| Reply { moves, ..Reply::default() };
        if limits.stop.is_raised() {
            return Ok(Reply::default());
        }
        if *task == Task::Balance {
            return Ok(moves(self.engine.balanced_start(position, rng)));
        }
        let level = match &game.players[game.actor()].who {
            Who::Computer(level) => *level,
            Who::Engine(name) if game.opening_task().is_none() => {
                let other = self
                    .others
                    .get_mut(name)
                    .ok_or_else(|| EngineError::NotConfigured(name.clone()))?;
                return match other.choose(game, limits) {
                    Err(EngineError::Resigned) => Ok(Reply { resigns: true, ..Reply::default() }),
                    answer => answer.map(|mv| moves(vec![mv])),
                };
            }
            // Few engines know Swap2, so ours opens for them.
            _ => Level::TOP,
        };
        if game.opening_task().is_none() {
            let best = self.engine.choose(position, level, limits, rng);
            return Ok(Reply { score: Some(best.score), ..moves(vec![best.mv]) });
        }
        Ok(match self.engine.swap2(position, level, limits, rng) {
            Swap2Reply::Take(side) => {
                Reply { choice: Some(Choice::Take(side)), ..Reply::default() }
            }
            Swap2Reply::Stones(stones) => Reply {
                choice: Some(Choice::AddTwo).filter(|choice| game.choices().contains(choice)),
                ..moves(stones.into_iter().map(Move::Place).collect())
            },
        })
    }
}
