//! Shares a list of jobs among threads, and hands back their results in the order of the list.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::coach::search::CoachEngine;

/// Does `work` for each job, and calls `take` on this thread with each result, in the jobs' order.
///
/// Each job gets a fresh engine, so that no result depends on the number of threads. A search that
/// was stopped may be unsound, so nothing is taken once the engine's stop flag is raised.
pub(super) fn share_work<Job: Sync, Found: Send + Sync>(
    engine: &CoachEngine,
    jobs: &[Job],
    work: impl Fn(&mut CoachEngine, &Job) -> Found + Sync,
    mut take: impl FnMut(&Job, &Found),
) {
    let results: Vec<OnceLock<Found>> = jobs.iter().map(|_| OnceLock::new()).collect();
    let result_of = |index: usize, engine: &CoachEngine| {
        results[index].get_or_init(|| work(&mut engine.fresh_without_store(), &jobs[index]))
    };

    // This does the first job that no thread has begun, and says whether there was one.
    let next_index = AtomicUsize::new(0);
    let do_next_job = |engine: &CoachEngine| {
        let index = next_index.fetch_add(1, Ordering::Relaxed);
        if index >= jobs.len() || engine.stop.is_raised() {
            return false;
        }
        result_of(index, engine);
        true
    };

    thread::scope(|scope| {
        for _ in 1..engine.threads.min(jobs.len()) {
            let helper = engine.fresh();
            let do_next_job = &do_next_job;
            scope.spawn(move || while do_next_job(&helper) {});
        }

        for (index, job) in jobs.iter().enumerate() {
            // Rather than wait for a helper's result, this thread works ahead.
            while results[index].get().is_none() && do_next_job(engine) {}

            let result = result_of(index, engine);
            if engine.stop.is_raised() {
                return;
            }
            take(job, result);
        }
    });
}
