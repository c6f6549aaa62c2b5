//! Shares a long run of independent reads among the cores.

use std::num::NonZero;
use std::{panic, thread};

/// Fewer reads are not worth a thread.
const SMALLEST_SHARE: usize = 500;

/// What `read` gives for each index below `count`, in order.
pub(crate) fn in_parallel<T: Send>(count: usize, read: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let share = count.div_ceil(threads).max(SMALLEST_SHARE);
    let read_share =
        &|start: usize| (start..count.min(start + share)).map(&read).collect::<Vec<_>>();
    thread::scope(|scope| {
        let starts = (share..count).step_by(share);
        let workers: Vec<_> = starts.map(|start| scope.spawn(move || read_share(start))).collect();
        let mut all = read_share(0);
        for worker in workers {
            all.extend(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        all
    })
}
