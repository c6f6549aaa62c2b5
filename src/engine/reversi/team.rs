//! What the threads of one search share: the table, the limits, and who is working on what.
//!
//! All threads search the same tree. Each puts off a move that another is busy with, and leaves
//! a position as soon as the table shows that another has settled it (ABDADA).

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use super::table::Table;
use crate::engine::Limits;

const CLAIM_SLOTS: usize = 1 << 10;

/// The time kept back for ending the threads and answering: this share, up to `MOST_KEPT_BACK`.
const KEPT_BACK_SHARE: u32 = 25;
const MOST_KEPT_BACK: Duration = Duration::from_millis(15);

pub(super) struct Team<'a> {
    pub table: &'a Table,
    pub limits: &'a Limits,
    pub threads: usize,
    deadline: Option<Instant>,
    nodes: AtomicU64,
    dismissed: AtomicBool,
    claims: [AtomicU64; CLAIM_SLOTS],
}

impl<'a> Team<'a> {
    pub fn new(table: &'a Table, limits: &'a Limits, threads: usize) -> Self {
        let usable = |time: Duration| time - (time / KEPT_BACK_SHARE).min(MOST_KEPT_BACK);
        Team {
            table,
            limits,
            threads,
            deadline: limits.time.and_then(|time| Instant::now().checked_add(usable(time))),
            nodes: AtomicU64::new(0),
            dismissed: AtomicBool::new(false),
            claims: [const { AtomicU64::new(0) }; CLAIM_SLOTS],
        }
    }

    pub fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn dismiss(&self) {
        self.dismissed.store(true, Relaxed);
    }

    pub fn must_stop(&self) -> bool {
        self.dismissed.load(Relaxed)
            || self.limits.stop.is_raised()
            || self.limits.nodes.is_some_and(|most| self.nodes() >= most)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Says that this thread is searching the position, unless another is. A clash of two keys
    /// only costs some work done twice.
    pub fn claim(&self, key: u64) -> bool {
        self.claims[key as usize % CLAIM_SLOTS].swap(key, Relaxed) != key
    }

    pub fn release(&self, key: u64) {
        self.claims[key as usize % CLAIM_SLOTS].store(0, Relaxed);
    }
}
