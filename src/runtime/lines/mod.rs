//! The line mode: each page as text and one move or command a line, with no escape codes.
//!
//! It runs the same [`App`] as the screen does, and shows the same [`Window`]. `reading` turns a line
//! into the input that a key or a click would give, and `printer` says what has changed, where the
//! screen would draw it. Engines, the coach and the disk do their work at once, on this thread.

mod board_words;
mod console;
mod help;
mod list_words;
mod pilot;
mod printer;
mod reading;

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::coach::Coach;
use super::disk::DiskWorker;
use super::links::Links;
use super::thinker::Thinker;
use super::{Ending, current_time};
use crate::app::context::{Context, DiskReply, Effect};
use crate::app::controls::{Command, Input, Typed};
use crate::app::{App, Event, Exit};
use crate::config::Action;
use console::{Console, Line, Wakening};
use pilot::Pilot;
use printer::Printer;
use reading::Meaning;

/// Before the program ends, the friend has this long to acknowledge our last action.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(2);

/// The size of the window that the pages are made for. It decides how many games a list has on a page.
const WINDOW_COLUMNS: u16 = 100;
const WINDOW_ROWS: u16 = 24;

struct LineMode {
    app: App,
    console: Console,
    printer: Printer,
    pilot: Pilot,
    /// Events that our own work has made, which come before any more input.
    queue: VecDeque<Event>,
    disk: DiskWorker,
    links: Links,
    thinker: Thinker,
    coach: Coach,
}

/// Runs the app on lines until the player quits or the input ends. `begin` moves it on from the menu.
pub(crate) fn run(
    mut cx: Context,
    disk: DiskWorker,
    begin: impl FnOnce(&mut App),
) -> io::Result<Ending> {
    cx.env.window = Rect::new(0, 0, WINDOW_COLUMNS, WINDOW_ROWS);
    let config = cx.env.config.clone();
    let mut app = App::new(cx, disk.saver.store.clone());
    begin(&mut app);

    let mut lines = LineMode {
        console: Console::new(),
        printer: Printer::default(),
        pilot: Pilot::new(&app),
        queue: VecDeque::from([Event::Tick]),
        links: Links::new(config.network.clone()),
        thinker: Thinker::new(&config),
        coach: Coach::new(&config, disk.saver.store.coach_cache()),
        app,
        disk,
    };
    let outcome = lines.run_until_exit();

    // Even if the output has gone, the clocks are still to be stopped and the game saved.
    lines.queue.push_back(Event::Terminate);
    let _ = lines.work();

    let ending = lines.ending();
    drop(lines.app);
    lines.links.finish();
    outcome.map(|()| ending)
}

impl LineMode {
    fn run_until_exit(&mut self) -> io::Result<()> {
        loop {
            self.work()?;
            if self.app.exit.has_come() {
                return Ok(());
            }
            if let Exit::Parting(deadline) = self.app.exit {
                self.queue.push_back(self.console.wait_for_event(deadline));
                continue;
            }

            // What the player has said already, or has no need to see, is not printed.
            if let Some(events) = self.pilot.step_before_printing(&self.app) {
                self.queue.extend(events);
                continue;
            }
            self.printer
                .print_news(&self.app, &self.pilot, &mut self.console)?;

            match self.pilot.step_after_printing(&self.app) {
                Some(events) => self.queue.extend(events),
                None => self.take_input()?,
            }
        }
    }

    fn ending(&mut self) -> Ending {
        if let Some(why) = self.app.failure.take() {
            Ending::Failed(why)
        } else if self.pilot.has_failed || self.app.exit == Exit::Forced {
            Ending::FailedAndTold
        } else {
            Ending::Done
        }
    }

    /// Feeds the app and carries out its effects, until it has nothing more to do by itself.
    fn work(&mut self) -> io::Result<()> {
        while let Some(event) = self.queue.pop_front() {
            let mut messages = Vec::new();
            let mut searches = Vec::new();
            for effect in self.app.update(event, current_time()) {
                match effect {
                    // Lines have no clipboard, so a text that is copied is printed.
                    Effect::Say(text) | Effect::Copy { text, .. } => messages.push(text),
                    Effect::Think(_) | Effect::Coach(_) => searches.push(effect),
                    quick => self.carry_out(quick),
                }
            }

            // A move is saved first, and then told before the computer thinks about its answer.
            self.printer
                .print_messages(messages, &self.app, &mut self.console)?;
            for search in searches {
                self.carry_out(search);
            }
        }
        Ok(())
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Think(request) => {
                let answer = self.thinker.answer(&request);
                self.queue
                    .push_back(Event::EngineAnswer(request.id, answer));
            }
            Effect::Coach(request) => {
                self.coach
                    .answer(*request, &mut |event| self.queue.push_back(event));
            }
            Effect::Disk(job) => self.queue.extend(self.disk.work(job).map(Event::Disk)),
            Effect::Check(collection) => {
                self.queue
                    .push_back(Event::Disk(DiskReply::after_checking(collection)));
            }
            Effect::Connect(end) => self.links.run(*end, self.console.event_sender()),
            Effect::Sound(_) | Effect::Copy { .. } | Effect::Say(_) => {}
        }
    }

    /// Waits for a line, for news from the friend, or for a clock, and queues what comes of it.
    fn take_input(&mut self) -> io::Result<()> {
        self.printer.print_prompt(&self.app, &mut self.console)?;

        let app = &self.app;
        match self
            .console
            .wait(app.next_wake(), |line| reading::is_due(line, app))?
        {
            Wakening::Event(event) => self.queue.push_back(*event),
            Wakening::Line(line) => self.obey(&line)?,
        }
        Ok(())
    }

    fn obey(&mut self, line: &Line) -> io::Result<()> {
        self.pilot.has_taken_line = true;

        match reading::meaning_of(line, &self.app) {
            Meaning::Nothing => {}
            Meaning::Say(text) => self.console.say(&text)?,
            Meaning::Repeat => self.printer.repeat_page(),
            Meaning::Quit => {
                self.await_delivery()?;
                self.queue.push_back(Event::Command(Command::Quit));
            }
            Meaning::Events(events) => self.queue.extend(events),
            Meaning::Explain(row) => {
                self.printer.repeat_caption();
                self.queue.push_back(Event::Input(Input::Row(row)));
            }
            Meaning::Command(command) => {
                if command.action == Action::Hint {
                    self.printer.repeat_note();
                }
                self.queue.extend(self.pilot.carry_out(command));
            }
        }
        Ok(())
    }

    /// Gives the friend a moment to acknowledge what was done last, such as a resignation.
    fn await_delivery(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + DELIVERY_TIMEOUT;
        while self.is_delivery_pending() && Instant::now() < deadline {
            self.queue.push_back(self.console.wait_for_event(deadline));
            self.work()?;
        }
        Ok(())
    }

    fn is_delivery_pending(&self) -> bool {
        let online = self.app.layers.online_game();
        online
            .is_some_and(|online| online.connection.is_friend_expected() && !online.is_delivered())
    }
}

fn press(action: Action) -> Event {
    Event::Input(Input::Action(action))
}

/// The events that select this row of a list and press a key there.
fn press_on_row(row: usize, action: Action) -> Vec<Event> {
    vec![Event::Input(Input::Row(row)), press(action)]
}

fn type_line(text: &str) -> Event {
    Event::Input(Input::Text(Typed::Line(text.to_owned())))
}
