//! The principal-variation search. It prunes, so its wins and losses are only opinions.

mod picker;
mod root;
mod table;
mod tuning;

pub(super) use root::{RootMove, Search};
pub(super) use table::Table;

use super::board::{Cell, Threat};
use super::desk::Desk;
use super::network::{BIT, Choice, MAX_EVALUATION, log2};
use crate::engine::{Score, Value};
use picker::{Experience, Picker};
use table::{Bound, Entry};
use tuning::*;

/// The score of a win on the spot. Each ply until then takes one off.
pub(super) const WIN: i32 = 30_000;
const INFINITY: i32 = WIN + 1;
/// The score of a position where every move that was tried loses, but some were not tried.
const HOPELESS: i32 = -MAX_EVALUATION - 1;
/// Depth is counted in fractions of a ply.
const PLY: i32 = 16;
const MAX_PLY: usize = 160;
/// The longest win by fours that a leaf looks for.
const LEAF_PLIES: u16 = 31;

pub(super) fn is_decisive(score: i32) -> bool {
    score.abs() > Score::DECISIVE
}

/// A proved result on the search's scale.
pub(super) fn score_of(value: Value, plies: Option<u16>) -> i32 {
    let win = win_at(plies.unwrap_or(0).into());
    match value {
        Value::Loss => -win,
        Value::Draw => 0,
        Value::Win => win,
    }
}

fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

/// Moves a decisive score this many plies further from the end, as the table stores it by node.
fn delayed(score: i32, plies: i32) -> i32 {
    if is_decisive(score) { score - score.signum() * plies } else { score }
}

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// The window that only asks whether the score is above `alpha`.
    fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    fn bound(self, score: i32) -> Bound {
        match score {
            _ if score >= self.beta => Bound::Lower,
            _ if score <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}

/// What is kept for each ply from the root.
#[derive(Clone, Default)]
struct Frame {
    line: Vec<Cell>,
    choices: Vec<Choice>,
}

/// One thread's search below the root.
struct Tree<'a> {
    desk: &'a mut Desk,
    table: &'a Table,
    frames: Vec<Frame>,
    experience: Experience,
}

impl<'a> Tree<'a> {
    fn new(desk: &'a mut Desk, table: &'a Table) -> Self {
        let frames = vec![Frame::default(); MAX_PLY + 1];
        Tree { desk, table, frames, experience: Experience::new() }
    }

    /// The score of a move that does not make five. It means nothing once the meter is spent.
    fn after(&mut self, cell: Cell, window: Window, depth: i32, ply: usize) -> i32 {
        self.desk.play(cell);
        let score = -self.node(window.flipped(), depth, ply + 1);
        self.desk.grid.undo(cell);
        score
    }

    /// The same for a move that is expected to fail low, so that a shallow look comes first.
    fn after_late(&mut self, cell: Cell, window: Window, depths: [i32; 2], ply: usize) -> i32 {
        let [reduced, full] = depths;
        let scout = Window::above(window.alpha).flipped();
        self.desk.play(cell);
        let mut score = -self.node(scout, reduced, ply + 1);
        if score > window.alpha && reduced < full {
            score = -self.node(scout, full, ply + 1);
        }
        if score > window.alpha && score < window.beta {
            score = -self.node(window.flipped(), full, ply + 1);
        }
        self.desk.grid.undo(cell);
        score
    }

    fn node(&mut self, window: Window, depth: i32, ply: usize) -> i32 {
        self.frames[ply].line.clear();
        let side = self.desk.grid.turn();
        if self.desk.grid.has(side, Threat::Five) {
            return win_at(ply + 1);
        }
        if self.desk.grid.free_count() == 0 || ply == MAX_PLY || self.desk.meter.is_spent() {
            return 0;
        }
        if let Some(five) = self.desk.grid.five(side.opponent()) {
            return self.block(five, window, depth, ply);
        }
        if let Some(plies) = self.plain_win() {
            return win_at(ply + plies);
        }
        let (worst, best) = (-win_at(ply + 4), win_at(ply + 3));
        if best <= window.alpha || worst >= window.beta {
            return window.alpha.clamp(worst, best);
        }
        if depth <= 0 { self.leaf(window, ply) } else { self.branch(window, depth, ply) }
    }

    /// The plies to a win that shows in the threats alone.
    fn plain_win(&mut self) -> Option<usize> {
        let grid = &mut self.desk.grid;
        let side = grid.turn();
        if grid.playable(side, Threat::Fork).is_some() {
            return Some(3);
        }
        let double = grid.has(side, Threat::FourThree) || grid.has(side, Threat::DoubleThree);
        let unanswerable = double && !grid.has(side.opponent(), Threat::Four.or_stronger());
        (unanswerable && !grid.goal().restricts(side)).then_some(5)
    }

    /// Answers a four, which takes no depth.
    fn block(&mut self, five: Cell, window: Window, depth: i32, ply: usize) -> i32 {
        let side = self.desk.grid.turn();
        let mut best = -win_at(ply + 2);
        for block in self.desk.grid.blocks(side.opponent(), five) {
            if best < window.beta && !self.desk.grid.is_foul(side, block) {
                let score = self.after(block, window, depth, ply);
                if score >= best {
                    best = score;
                    self.extend_line(block, window, ply);
                }
            }
        }
        best
    }

    fn leaf(&mut self, window: Window, ply: usize) -> i32 {
        let value = self.desk.value();
        if value >= window.beta { value } else { self.fours(ply).unwrap_or(value) }
    }

    fn fours(&mut self, ply: usize) -> Option<i32> {
        self.desk.win_by_fours(LEAF_PLIES).map(|win| win_at(ply + usize::from(win.plies)))
    }

    /// Searches a node unless the table or the evaluation shows that there is no need.
    fn branch(&mut self, window: Window, depth: i32, ply: usize) -> i32 {
        let key = self.desk.grid.key();
        let known = self.table.probe(key);
        if let Some(entry) = known.filter(|_| !window.is_principal()) {
            let score = delayed(entry.score, ply as i32);
            let is_final = is_decisive(score) && (score > 0) == (score >= window.beta);
            let fits = entry.bound == Bound::Exact || entry.bound == window.bound(score);
            if fits && (entry.depth >= depth || is_final) {
                return score;
            }
        }
        if !window.is_principal()
            && let Some(score) = self.prune(window, depth, ply, known.is_none())
        {
            return score;
        }
        let hint = known.and_then(|entry| entry.best);
        let (score, best) = self.try_moves(window, depth, ply, hint);
        if !self.desk.meter.is_spent() {
            let (bound, best) = (window.bound(score), best.or(hint));
            self.table
                .store(key, Entry { best, score: delayed(score, -(ply as i32)), depth, bound });
        }
        score
    }

    /// A score for a node that is far outside its window, or won by fours.
    fn prune(&mut self, window: Window, depth: i32, ply: usize, is_new: bool) -> Option<i32> {
        let value = self.desk.value();
        if value - FUTILITY_MARGIN * depth / PLY >= window.beta && window.beta > HOPELESS {
            return Some((value + window.beta) / 2);
        }
        if is_new && let Some(win) = self.fours(ply).filter(|&win| win >= window.beta) {
            return Some(win);
        }
        let is_far_below = value + RAZOR_MARGIN * (depth + PLY) / PLY <= window.alpha;
        (is_far_below && window.alpha < -HOPELESS).then_some(value)
    }

    /// The best score, with its move if it is above alpha.
    fn try_moves(
        &mut self,
        mut window: Window,
        depth: i32,
        ply: usize,
        hint: Option<Cell>,
    ) -> (i32, Option<Cell>) {
        let side = self.desk.grid.turn();
        let is_defending = self.desk.grid.has(side.opponent(), Threat::Fork);
        let next = depth - if is_defending { DEFENCE_STEP } else { PLY };
        let hint = hint.filter(|&cell| self.desk.grid.free().contains(cell));
        let mut picker = Picker::new(hint, std::mem::take(&mut self.frames[ply].choices));
        self.experience.enter(ply);
        let (mut best, mut best_move, mut tried) = (-win_at(ply + 4), None, 0);
        while let Some(choice) = picker.next(self.desk, &self.experience, ply) {
            let cell = choice.cell();
            let grace = if is_decisive(best) && best < 0 { DESPERATE_MOVES } else { 0 };
            if tried > grace
                && window.alpha >= HOPELESS
                && is_too_late(choice, tried - grace, depth)
            {
                best = best.max(HOPELESS);
                break;
            }
            if self.desk.grid.is_foul(side, cell) {
                continue;
            }
            let score = if tried == 0 {
                self.after(cell, window, next, ply)
            } else {
                let reduced = next - reduction(choice, tried, depth, window);
                self.after_late(cell, window, [reduced, next], ply)
            };
            tried += 1;
            best = best.max(score);
            if score >= window.beta {
                self.experience.reward(side, cell, depth, ply);
            } else {
                self.experience.penalise(side, cell, depth);
            }
            if score > window.alpha {
                best_move = Some(cell);
                self.extend_line(cell, window, ply);
                window.alpha = score;
            }
            if score >= window.beta || self.desk.meter.is_spent() {
                break;
            }
        }
        self.frames[ply].choices = picker.into_buffer();
        // With only fouls near the stones and no threat to meet, Black can wait.
        (if tried == 0 && !is_defending { 0 } else { best }, best_move)
    }

    /// Makes the line at this ply the move, followed by the line just found after it.
    fn extend_line(&mut self, cell: Cell, window: Window, ply: usize) {
        if window.is_principal()
            && let [frame, next, ..] = &mut self.frames[ply..]
        {
            frame.line.clear();
            frame.line.push(cell);
            frame.line.extend(&next.line);
        }
    }
}

/// Whether a move, after so many others, is not worth a look at this depth.
fn is_too_late(choice: Choice, tried: i32, depth: i32) -> bool {
    tried * PLY >= MOVES_BASE + MOVES_PER_PLY * depth / PLY
        || choice.surprise() > SURPRISE_BASE + SURPRISE_PER_PLY * depth / PLY
}

fn reduction(choice: Choice, tried: i32, depth: i32, window: Window) -> i32 {
    let lateness = log2((depth + PLY) as f32 / PLY as f32) * log2((tried + 1) as f32);
    let reduction = (choice.surprise() - FREE_SURPRISE) * REDUCTION_PER_BIT / BIT
        + lateness * REDUCTION_LATENESS / (BIT * BIT);
    (reduction - if window.is_principal() { PRINCIPAL_RELIEF } else { 0 }).max(0)
}
