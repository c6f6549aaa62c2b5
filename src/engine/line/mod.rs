//! Scaffolding: plays at random until the search is in place.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{Analysis, Candidate, Level, Limits, Resources, Rng, Scope, Score, Searcher, Solution};
use crate::rules::{Move, Position};

pub(super) struct LineEngine;

impl LineEngine {
    pub fn new(_: Resources) -> Self {
        LineEngine
    }
}

impl Searcher for LineEngine {
    fn choose(&mut self, position: &Position, _: Level, _: &Limits, rng: &mut Rng) -> Candidate {
        let mv =
            position.legal_points().choose(rng).map_or(Move::Pass, |&point| Move::Place(point));
        Candidate { mv, score: Score::Estimate(0), line: vec![mv] }
    }

    fn analyse(
        &mut self,
        position: &Position,
        _: &Scope,
        limits: &Limits,
        _: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let best = self.choose(position, Level::RANDOM, limits, &mut Rng::seed_from_u64(0));
        Analysis { candidates: vec![best], ..Analysis::default() }
    }

    fn solve(
        &mut self,
        position: &Position,
        limits: &Limits,
        _: &mut dyn FnMut(&Analysis),
    ) -> Solution {
        Solution {
            best: self.choose(position, Level::RANDOM, limits, &mut Rng::seed_from_u64(0)),
            nodes: 0,
        }
    }
}
