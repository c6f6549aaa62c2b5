//! Turns games into positions to learn from.

use super::selfplay::{Game, Turn};
use crate::engine::line::board::{Cell, Grid, Star, Threat};
use crate::engine::line::network::SCORE_SCALE;
use crate::rules::Side;

/// How much of a position's target comes from later in the game, and not from its own search.
const HINDSIGHT: f32 = 0.7;

pub(super) struct Sample {
    pub turn: Side,
    /// The shapes of the active cells. The first `choices` are the moves to rank.
    pub stars: Box<[Star]>,
    pub choices: usize,
    /// Which of those the search found best, unless all of them lose.
    pub best: Option<usize>,
    /// The mover's chance to win, with a draw as half.
    pub chance: f32,
}

pub(super) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The positions of a game that the network could be asked about. They end at a move that does
/// not fit the board, as in a log of games on another one.
pub(super) fn samples(game: &Game, mut grid: Grid) -> Vec<Sample> {
    let play = |grid: &mut Grid, index: usize| {
        let fits = index < grid.size().area() && grid.stone(Cell::new(index)).is_none();
        fits.then(|| grid.play(Cell::new(index))).is_some()
    };
    let mut samples = Vec::new();
    if game.opening.iter().all(|&index| play(&mut grid, index)) {
        for (turn, chance) in game.turns.iter().zip(chances(&game.turns)) {
            samples.extend(sample(&mut grid, turn, chance));
            if !play(&mut grid, turn.played) {
                break;
            }
        }
    }
    samples
}

/// Each turn's score blended with those that follow, up to the next exploring move.
fn chances(turns: &[Turn]) -> Vec<f32> {
    let mut next = None;
    let blend = |turn: &Turn| {
        let own = sigmoid(turn.score as f32 / SCORE_SCALE);
        let later = next.filter(|_| turn.played == turn.best).map_or(own, |next: f32| 1.0 - next);
        *next.insert(own + HINDSIGHT * (later - own))
    };
    let mut chances: Vec<_> = turns.iter().rev().map(blend).collect();
    chances.reverse();
    chances
}

fn sample(grid: &mut Grid, turn: &Turn, chance: f32) -> Option<Sample> {
    let side = grid.turn();
    let has_five = Side::BOTH.into_iter().any(|side| grid.has(side, Threat::Five));
    if has_five || grid.playable(side, Threat::Fork).is_some() {
        return None;
    }
    let active = grid.cells_where(Star::is_active);
    let choices = grid.defences().unwrap_or(active) & active;
    let cells = choices.into_iter().chain(active - choices);
    let best = choices.into_iter().position(|cell| cell.index() == turn.best);
    Some(Sample {
        turn: side,
        stars: cells.map(|cell| grid.stars()[cell]).collect(),
        choices: choices.len(),
        best: best.filter(|_| turn.score > -crate::engine::Score::DECISIVE),
        chance,
    })
}
