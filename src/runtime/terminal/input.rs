//! The thread that reads the terminal: keys, the mouse, pastes, and the answers to the probes.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::cursor;
use crossterm::event::{self, Event as Raw, KeyEventKind};

use super::probe::{BackgroundAnswer, Heard};
use super::system;
use crate::app::shared::{Event, TerminalInfo};
use crate::config::AmbiguousWidth;
use crate::runtime::worker::detach;

/// How long input must pause before what has come counts as all there is.
const SETTLE: Duration = Duration::from_millis(20);

struct Reader {
    terminal: TerminalInfo,
    background: BackgroundAnswer,
    /// Whether the terminal has shown that it answers questions.
    answers: bool,
    events: Sender<Event>,
}

pub(super) fn read(terminal: TerminalInfo, events: Sender<Event>) {
    let mut reader =
        Reader { terminal, background: BackgroundAnswer::default(), answers: false, events };
    detach("input", move || {
        let _ = reader.run();
        reader.send(Event::Terminate);
    });
}

impl Reader {
    fn run(&mut self) -> io::Result<()> {
        self.await_cursor_report()?;
        loop {
            self.pass_on(event::read()?);
        }
    }

    /// Passes keys on until the cursor's position has been reported, if it ever is.
    ///
    /// crossterm keeps such a report to itself until `cursor::position` is called, and that call
    /// holds back all keys for two seconds on a terminal that does not answer. So it is made only
    /// once there is an answer: the one about the background, or input that turns out to be no event.
    fn await_cursor_report(&mut self) -> io::Result<()> {
        while system::wait_for_input() {
            let mut any_event = false;
            while !self.answers && event::poll(SETTLE)? {
                any_event = true;
                self.pass_on(event::read()?);
            }
            if self.answers || !any_event {
                if cursor::position().is_ok_and(|at| at == (2, 0)) {
                    self.terminal.width = AmbiguousWidth::Wide;
                }
                self.send(Event::Terminal(self.terminal));
                break;
            }
        }
        Ok(())
    }

    fn pass_on(&mut self, raw: Raw) {
        match raw {
            // Windows reports each key's release too.
            Raw::Key(key) if key.kind == KeyEventKind::Release => {}
            Raw::Key(key) => match self.background.hear(key) {
                Heard::Key => self.send(Event::Key(key.into())),
                Heard::Part => {}
                Heard::Background { light } => (self.terminal.light, self.answers) = (light, true),
            },
            Raw::Mouse(mouse) => self.send(Event::Mouse(mouse)),
            Raw::Paste(text) => self.send(Event::Paste(text)),
            // On Unix the signal thread has told of it already.
            Raw::Resize(width, height) if cfg!(not(unix)) => {
                self.send(Event::Resize(width, height))
            }
            Raw::Resize(..) | Raw::FocusGained | Raw::FocusLost => {}
        }
    }

    fn send(&self, event: Event) {
        // Nobody is listening only once the app has quit.
        let _ = self.events.send(event);
    }
}
