//! The computer's part in a Swap2 opening: even offers, and the choice of the better colour.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::board::{Cell, Threat};
use super::desk::Desk;
use super::levels;
use super::meter::{Metered, expected_nodes};
use super::search::{Search, Table};
use super::task::Task;
use crate::engine::{Level, Resources, Rng, Swap2Reply};
use crate::rules::{Side, Size};

/// For each level above the first, this many random offers are shown to the network.
const DRAFTS_PER_LEVEL: usize = 20;
/// The most even of those are searched.
const FINALISTS: usize = 6;
/// An offer with a score this close to zero is answered with two more stones.
const EVEN: i32 = 40;
/// How far a new stone may lie from those that are down.
const SPREAD: u8 = 3;

impl Task<'_> {
    pub fn swap2(&mut self, level: Level, rng: &mut Rng) -> Swap2Reply {
        let (size, turn) = (self.desk.grid.size(), self.desk.grid.turn());
        let nodes = levels::nodes(level, self.desk.grid.goal()).unwrap_or(u64::MAX);
        let nodes = nodes.min(expected_nodes(self.limits));
        let table = Table::new(nodes, Resources::DEFAULT_HASH_MIB);
        let stones = size.area() - self.desk.grid.free_count();
        let mut offer = |desk: &mut Desk, total: usize, nodes| {
            let cells = even_offer(desk, &table, total - stones, level, nodes, rng)?;
            Some(Swap2Reply::Stones(cells.into_iter().map(|cell| cell.point(size)).collect()))
        };
        let reply = match stones {
            ..Swap2Reply::OFFER_STONES => offer(&mut self.desk, Swap2Reply::OFFER_STONES, nodes),
            Swap2Reply::OFFER_STONES | Swap2Reply::COUNTER_OFFER_STONES..
                if level == Level::RANDOM =>
            {
                None
            }
            Swap2Reply::OFFER_STONES => match score(&mut self.desk, &table, nodes / 2) {
                score if score.abs() < EVEN => {
                    offer(&mut self.desk, Swap2Reply::COUNTER_OFFER_STONES, nodes / 2)
                }
                score => Some(better_colour(turn, score)),
            },
            Swap2Reply::COUNTER_OFFER_STONES.. => {
                Some(better_colour(turn, score(&mut self.desk, &table, nodes)))
            }
            _ => offer(&mut self.desk, Swap2Reply::COUNTER_OFFER_STONES, nodes),
        };
        reply.unwrap_or_else(|| Swap2Reply::Take(if rng.random() { turn } else { turn.opponent() }))
    }
}

fn better_colour(turn: Side, score: i32) -> Swap2Reply {
    Swap2Reply::Take(if score >= 0 { turn } else { turn.opponent() })
}

fn score(desk: &mut Desk, table: &Table, nodes: u64) -> i32 {
    let (cells, value) = (desk.sensible_moves(), desk.value());
    let mut search = Search::new(desk, table, cells, 1);
    search.within(nodes, |search| search.run(None));
    search.score().unwrap_or(value)
}

/// So many more stones that leave the game as even as the level can judge.
fn even_offer(
    desk: &mut Desk,
    table: &Table,
    count: usize,
    level: Level,
    nodes: u64,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    let mut drafts = Vec::new();
    for _ in 0..=DRAFTS_PER_LEVEL * usize::from(level.get() - 1) {
        if let Some(cells) = random_stones(desk, count, rng) {
            drafts.push((with_stones(desk, &cells, Desk::value).abs(), cells));
        }
        if desk.meter.is_spent() && !drafts.is_empty() {
            break;
        }
    }
    drafts.sort();
    let finalists = drafts.into_iter().take(FINALISTS).map(|(_, cells)| cells);
    let share = nodes / FINALISTS as u64;
    finalists.min_by_key(|cells| with_stones(desk, cells, |desk| score(desk, table, share)).abs())
}

fn with_stones<T>(desk: &mut Desk, cells: &[Cell], look: impl FnOnce(&mut Desk) -> T) -> T {
    cells.iter().for_each(|&cell| desk.play(cell));
    let seen = look(desk);
    cells.iter().rev().for_each(|&cell| desk.grid.undo(cell));
    seen
}

/// Legal stones near each other that do not end the game.
fn random_stones(desk: &mut Desk, count: usize, rng: &mut Rng) -> Option<Vec<Cell>> {
    let Some(rest) = count.checked_sub(1) else { return Some(Vec::new()) };
    let grid = &mut desk.grid;
    let (near, size) = (grid.near_stones(SPREAD), grid.size());
    let inner = || grid.free().into_iter().filter(|&cell| !is_on_edge(cell, size)).collect();
    let cells = grid.legal(if near.is_empty() { inner() } else { near }).into_iter();
    let cell = cells.filter(|&cell| grid.threat(grid.turn(), cell) != Threat::Five).choose(rng)?;
    let mut cells = with_stones(desk, &[cell], |desk| random_stones(desk, rest, rng))?;
    cells.insert(0, cell);
    Some(cells)
}

fn is_on_edge(cell: Cell, size: Size) -> bool {
    let point = cell.point(size);
    !(1..size.width - 1).contains(&point.col) || !(1..size.height - 1).contains(&point.row)
}
