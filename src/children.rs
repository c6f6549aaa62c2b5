//! Starts child processes, but never while the program is being suspended.
//!
//! A child that Ctrl-Z stops before it has run its program leaves its parent waiting for it, unable
//! to stop, and the shell never gets the terminal back.

use std::io;
use std::process::{Child, Command};
use std::sync::Mutex;

/// Held while a child starts, and by whoever stops the job.
pub(crate) static STARTING: Mutex<()> = Mutex::new(());

pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
    let _starting = STARTING.lock();
    command.spawn()
}
