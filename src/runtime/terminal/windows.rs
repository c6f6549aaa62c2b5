//! Stand-ins for where there are no signals and no job control.

use std::io;
use std::sync::mpsc::Sender;

use crate::app::shared::Event;

pub(super) fn watch(_: &Sender<Event>) -> io::Result<()> {
    // Asking also switches on the console's escape sequences.
    let _ = crossterm::ansi_support::supports_ansi();
    Ok(())
}

pub(super) fn discard_input() {}

pub(super) fn stop(_alone: bool) -> bool {
    true
}
