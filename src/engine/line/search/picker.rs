//! The order in which a node tries its moves: the network's, corrected by what the search has seen.

use super::tuning::*;
use super::{MAX_PLY, PLY};
use crate::engine::line::board::{Cell, PerCell};
use crate::engine::line::desk::Desk;
use crate::engine::line::network::Choice;
use crate::rules::{Pair, Side};

const MAX_HISTORY: i32 = 1024;

/// Which moves have refuted others in this search.
pub(super) struct Experience {
    history: Pair<PerCell<i16>>,
    /// The latest refutation at each ply.
    killers: [Option<Cell>; MAX_PLY + 2],
}

impl Experience {
    pub fn new() -> Self {
        Experience { history: Pair::from_fn(|_| PerCell::filled(0)), killers: [None; _] }
    }

    /// Forgets the refutations from below other nodes.
    pub fn enter(&mut self, ply: usize) {
        self.killers[ply + 2] = None;
    }

    pub fn reward(&mut self, side: Side, cell: Cell, depth: i32, ply: usize) {
        self.killers[ply] = Some(cell);
        self.record(side, cell, Self::weight(depth));
    }

    pub fn penalise(&mut self, side: Side, cell: Cell, depth: i32) {
        self.record(side, cell, -Self::weight(depth) / 4);
    }

    fn weight(depth: i32) -> i32 {
        (depth + PLY).min(MAX_HISTORY / 4)
    }

    fn record(&mut self, side: Side, cell: Cell, change: i32) {
        let record = &mut self.history[side][cell];
        *record += (change - i32::from(*record) * change.abs() / MAX_HISTORY) as i16;
    }

    fn correct(&self, choice: Choice, side: Side, ply: usize) -> Choice {
        let cell = choice.cell();
        let bonus = i32::from(self.history[side][cell]) * HISTORY_WEIGHT / MAX_HISTORY
            + KILLER_BONUS * i32::from(self.killers[ply] == Some(cell));
        Choice::new(cell, choice.surprise() - bonus)
    }
}

enum Stage {
    Hint,
    Rank,
    Rest,
}

/// Hands out the hash table's move first. The others are ranked only if that does not settle it.
pub(super) struct Picker {
    stage: Stage,
    hint: Option<Cell>,
    choices: Vec<Choice>,
}

impl Picker {
    pub fn new(hint: Option<Cell>, buffer: Vec<Choice>) -> Self {
        Picker {
            stage: if hint.is_some() { Stage::Hint } else { Stage::Rank },
            hint,
            choices: buffer,
        }
    }

    pub fn into_buffer(self) -> Vec<Choice> {
        self.choices
    }

    pub fn next(&mut self, desk: &mut Desk, experience: &Experience, ply: usize) -> Option<Choice> {
        match self.stage {
            Stage::Hint => {
                self.stage = Stage::Rank;
                return self.hint.map(|cell| Choice::new(cell, 0));
            }
            Stage::Rank => {
                self.stage = Stage::Rest;
                let (cells, side) = (desk.candidates(), desk.grid.turn());
                desk.rank(cells, &mut self.choices);
                for choice in &mut self.choices {
                    *choice = experience.correct(*choice, side, ply);
                }
            }
            Stage::Rest => (),
        }
        let choice = self.take_likeliest()?;
        if Some(choice.cell()) == self.hint { self.take_likeliest() } else { Some(choice) }
    }

    fn take_likeliest(&mut self) -> Option<Choice> {
        let likeliest = self.choices.iter().copied().min()?;
        let index = self.choices.iter().position(|&choice| choice == likeliest)?;
        Some(self.choices.swap_remove(index))
    }
}
