//! Proofs: results that hold against every defence.

mod exhaustive;
mod memo;
mod rows;
#[cfg(test)]
mod tests;
mod threats;
mod zone;

use super::board::{Cell, Grid, Threat};
use super::desk::Desk;
use super::meter::Metered;
use super::network::BIT;
use super::search::{Table, score_of};
use crate::engine::Value;
use crate::rules::Side;
use exhaustive::{Exhaustive, Record};
use memo::Memo;
use threats::{Bounds, ENDLESS, Style, ThreatProver};

/// The nodes for each line of inquiry in the first round. Every round adds half.
const FIRST_ALLOWANCE: u64 = 400;
/// A line of inquiry that is unlikely to pay gets one part in this many.
const LONG_SHOT: u64 = 8;
/// How much the effort of a search by threats grows after each failure.
const EFFORT_STEP: i32 = BIT;
/// From this score on, even a brief inquiry tries moves that are no threats.
const PROMISING: i32 = 400;
/// The nodes spent on shortening a win: this many, and as many as the proof took.
const SHORTENING_NODES: u64 = 4000;
/// The memos get this many slots for each MiB of hash table that the engine may use.
const SLOTS_PER_MIB: usize = 16 * 1024;

/// A proved result for the side to move.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub value: Value,
    pub plies: Option<u16>,
    /// Best play, as far as it is known. Empty if it begins with a pass.
    pub line: Vec<Cell>,
}

impl Finding {
    pub fn draw(line: Vec<Cell>) -> Self {
        Finding { value: Value::Draw, plies: None, line }
    }

    fn decided(winner: Side, grid: &Grid, plies: u16, line: Vec<Cell>) -> Self {
        let value = if winner == grid.turn() { Value::Win } else { Value::Loss };
        Finding { value, plies: Some(plies), line }
    }

    /// The result on the search's scale.
    pub fn score(&self) -> i32 {
        score_of(self.value, self.plies)
    }
}

/// What to do when the threats lead nowhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Patience {
    GiveUp,
    GoOn,
}

/// One question that an inquiry keeps asking: whether this side wins in this style.
struct Lead {
    attacker: Side,
    effort: i32,
    style: Style,
    is_open: bool,
}

/// The search for a proof about one position, carried on round by round.
pub(super) struct Inquiry {
    leads: Vec<Lead>,
    allowance: u64,
    patience: Patience,
    is_small: bool,
    began_at: u64,
}

impl Inquiry {
    /// `opinion` is the position's score by a search.
    pub fn new(desk: &Desk, opinion: i32, patience: Patience) -> Self {
        let mover = desk.grid.turn();
        let lead = |attacker, style, effort| Lead { attacker, effort, style, is_open: true };
        let by_threats = |attacker, score: i32| {
            let is_free = patience == Patience::GoOn || score >= PROMISING;
            lead(attacker, if is_free { Style::Any } else { Style::Threats }, EFFORT_STEP)
        };
        let leads = vec![
            lead(mover, Style::Fours, ENDLESS),
            by_threats(mover, opinion),
            by_threats(mover.opponent(), -opinion),
        ];
        let (is_small, began_at) = (exhaustive::is_small(&desk.grid), desk.meter.nodes());
        Inquiry { leads, allowance: FIRST_ALLOWANCE, patience, is_small, began_at }
    }

    /// Whether another round might find a proof.
    pub fn is_open(&self) -> bool {
        self.is_small || self.patience == Patience::GoOn || self.leads.iter().any(|l| l.is_open)
    }
}

/// Finds proofs, and remembers their parts.
pub(super) struct Judge<'a> {
    threats: ThreatProver<'a>,
    records: Memo<Record>,
}

impl<'a> Judge<'a> {
    /// A judge for about this many nodes, within the memory allowed. It tries first what a search
    /// has left in the table as winning.
    pub fn new(nodes: u64, max_mib: usize, tips: &'a Table) -> Self {
        const MIN_SLOTS: usize = 4096;
        const MAX_SLOTS: usize = 1 << 26;
        let allowed = max_mib.saturating_mul(SLOTS_PER_MIB);
        let slots = usize::try_from(nodes).unwrap_or(allowed).min(allowed);
        let slots = slots.clamp(MIN_SLOTS, MAX_SLOTS);
        Judge { threats: ThreatProver::new(slots, tips), records: Memo::new(slots) }
    }

    /// Whether there is hope of settling the position outright.
    pub fn is_small(grid: &Grid) -> bool {
        exhaustive::is_small(grid)
    }

    /// The result of a legal move, from what `settle` finds about the position after it.
    pub fn after(
        desk: &mut Desk,
        cell: Cell,
        settle: impl FnOnce(&mut Desk) -> Option<Finding>,
    ) -> Option<Finding> {
        let mover = desk.grid.turn();
        if desk.grid.threat(mover, cell) == Threat::Five {
            return Some(Finding::decided(mover, &desk.grid, 1, vec![cell]));
        }
        desk.play(cell);
        let next =
            if desk.grid.is_stuck() { Some(Finding::draw(Vec::new())) } else { settle(desk) };
        desk.grid.undo(cell);
        let Finding { value, plies, mut line } = next?;
        line.insert(0, cell);
        Some(Finding { value: value.flipped(), plies: plies.map(|plies| plies + 1), line })
    }

    /// Inquires until there is a proof, the meter is spent or the threats run out.
    pub fn settle(&mut self, desk: &mut Desk, opinion: i32) -> Option<Finding> {
        let mut inquiry = Inquiry::new(desk, opinion, Patience::GiveUp);
        while inquiry.is_open() && !desk.meter.is_spent() {
            if let Some(finding) = self.round(desk, &mut inquiry, opinion) {
                return Some(finding);
            }
        }
        None
    }

    /// Follows each lead a little further than in the round before.
    pub fn round(
        &mut self,
        desk: &mut Desk,
        inquiry: &mut Inquiry,
        opinion: i32,
    ) -> Option<Finding> {
        let allowance = inquiry.allowance;
        inquiry.allowance = allowance.saturating_add(allowance / 2);
        if inquiry.is_small
            && let Some(finding) = desk.within(LONG_SHOT * allowance, |desk| self.exhaust(desk))
        {
            return Some(finding);
        }
        let favourite = if opinion >= 0 { desk.grid.turn() } else { desk.grid.turn().opponent() };
        for lead in inquiry.leads.iter_mut().filter(|lead| lead.is_open) {
            let is_likely = lead.attacker == favourite && lead.style != Style::Fours;
            let share = if is_likely { allowance } else { allowance / LONG_SHOT };
            if let Some(finding) = desk.within(share, |desk| self.follow(desk, lead, u16::MAX)) {
                let spare = SHORTENING_NODES + (desk.meter.nodes() - inquiry.began_at);
                return Some(desk.within(spare, |desk| self.shorten(desk, lead.attacker, finding)));
            }
        }
        // Only the exhaustive search can prove a draw, however unlikely it is to end.
        let is_worth_it = !inquiry.is_small && inquiry.patience == Patience::GoOn;
        is_worth_it.then(|| desk.within(allowance / LONG_SHOT.pow(2), |desk| self.exhaust(desk)))?
    }

    /// Raises a lead's effort until it gives a win within so many plies, or runs dry.
    fn follow(&mut self, desk: &mut Desk, lead: &mut Lead, plies: u16) -> Option<Finding> {
        while lead.is_open {
            let bounds = Bounds { style: lead.style, effort: lead.effort, plies };
            self.threats.wants_effort = false;
            let win = if lead.attacker == desk.grid.turn() {
                self.threats.attack(desk, bounds)
            } else {
                self.threats.defend(desk, bounds)
            };
            if let Some(win) = win {
                let line = win.backwards.iter().rev().copied().collect();
                return Some(Finding::decided(lead.attacker, &desk.grid, win.plies, line));
            }
            desk.meter.tick();
            if desk.meter.is_spent() {
                break;
            }
            lead.is_open = self.threats.wants_effort && lead.effort < ENDLESS;
            lead.effort += EFFORT_STEP;
        }
        None
    }

    fn shorten(&mut self, desk: &mut Desk, attacker: Side, mut finding: Finding) -> Finding {
        let mut lead = Lead { attacker, effort: EFFORT_STEP, style: Style::Any, is_open: true };
        while let Some(plies @ 3..) = finding.plies
            && let Some(shorter) = self.follow(desk, &mut lead, plies - 2)
        {
            finding = shorter;
        }
        finding
    }

    /// Settles the position by exhaustive search, unless the meter runs out first.
    pub fn exhaust(&mut self, desk: &mut Desk) -> Option<Finding> {
        let (mover, began_at) = (desk.grid.turn(), desk.meter.nodes());
        let mut parry = Vec::new();
        for attacker in [mover, mover.opponent()] {
            let (win, line) = Exhaustive::new(desk, &mut self.records, attacker).ask(u16::MAX)?;
            let Some(plies) = win else {
                parry = line;
                continue;
            };
            let spare = SHORTENING_NODES + (desk.meter.nodes() - began_at);
            let (plies, line) = desk.within(spare, |desk| {
                let mut search = Exhaustive::new(desk, &mut self.records, attacker);
                let mut best = (plies, line);
                while let Some((Some(plies), line)) = search.ask(best.0.saturating_sub(2)) {
                    best = (plies, line);
                }
                best
            });
            return Some(Finding::decided(attacker, &desk.grid, plies, line));
        }
        Some(Finding::draw(parry))
    }
}
