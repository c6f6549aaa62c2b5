//! The event loop of the full-screen app: it feeds the app, draws it, and carries out its effects.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::coach::Coach;
use super::disk::Disk;
use super::links::Links;
use super::sound::Speaker;
use super::terminal::{self, Clipboard, Screen};
use super::worker::Worker;
use super::{DiskWorker, Ending, current_time, thinker};
use crate::app::context::{CoachRequest, Context, DiskJob, DiskReply, Effect};
use crate::app::{App, Event, Exit};
use crate::session::Request;
use crate::text::Lang;

/// How long the first frame waits for the terminal to answer its probes. A local terminal is quicker,
/// and a slower answer is taken up when it comes.
const PROBE_WAIT: Duration = Duration::from_millis(3);
/// A flood of events holds up a frame for no longer than this.
const LONGEST_BATCH: Duration = Duration::from_millis(8);
/// If the last save takes longer than this, the user is told what the program is waiting for.
const SLOW_SAVE: Duration = Duration::from_millis(200);
/// How long another engine has to end by itself when the program does.
const ENGINE_EXIT_TIMEOUT: Duration = Duration::from_millis(400);

struct EventLoop {
    app: App,
    screen: Screen,
    events: Receiver<Event>,
    sender: Sender<Event>,
    disk: Disk,
    links: Links,
    thinker: Worker<Box<Request>>,
    coach: Worker<Box<CoachRequest>>,
    speaker: Speaker,
    clipboard: Clipboard,
}

pub(super) fn run(
    mut cx: Context,
    mut disk: DiskWorker,
    begin: impl FnOnce(&mut App),
) -> io::Result<Ending> {
    let (sender, events) = mpsc::channel();
    cx.env.terminal = terminal::from_environment();
    let mut app = App::new(cx, disk.saver.store.clone());
    begin(&mut app);

    // A resumed game is read now, so that neither the first frame nor the first key meets the menu.
    for effect in app.cx.out.take_effects() {
        match effect {
            // The first frame does not wait for a search of the library.
            Effect::Disk(job @ (DiskJob::FindLatest | DiskJob::FindUnsettled)) => {
                app.cx.out.disk(job)
            }
            Effect::Disk(job) => disk.answer(job, &sender),
            other => app.cx.out.effect(other),
        }
    }

    let config = &app.cx.env.config;
    let coach = Coach::new(config, disk.saver.store.coach_cache());
    let mut event_loop = EventLoop {
        screen: Screen::enter(app.cx.env.terminal, sender.clone())?,
        links: Links::new(config.network.clone()),
        disk: Disk::new(disk, sender.clone()),
        coach: coach.into_worker(sender.clone()),
        thinker: thinker::worker(config, sender.clone()),
        speaker: Speaker::new(terminal::bell),
        clipboard: Clipboard::default(),
        app,
        events,
        sender,
    };

    let outcome = event_loop.run();
    let ending = event_loop
        .app
        .failure
        .take()
        .map_or(Ending::Done, Ending::Failed);
    event_loop.close();
    outcome.map(|()| ending)
}

impl EventLoop {
    fn run(&mut self) -> io::Result<()> {
        self.handle(terminal::size());
        self.await_probes();

        loop {
            self.handle_waiting_events();
            if self.app.exit.has_come() {
                return Ok(());
            }
            if self.app.suspended {
                self.screen.suspend()?;
                self.handle(terminal::size());
                self.handle(Event::Resumed);
            }

            // A terminal that cannot be written to has gone, and there is nobody to report that to.
            if self.screen.draw(&self.app.window()).is_err() {
                return Ok(());
            }
            let event = self.wait();
            self.handle(event);
        }
    }

    /// Handles events until the terminal has said what it can show, or [`PROBE_WAIT`] has passed.
    fn await_probes(&mut self) {
        let deadline = Instant::now() + PROBE_WAIT;
        // A first drawing is far slower than the next, so it is got over with during the wait.
        self.screen.warm_up(&self.app.window());

        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(event) = self.events.recv_timeout(left)
        {
            let is_last_answer = matches!(event, Event::Terminal(info) if info.has_answered);
            self.handle(event);
            if is_last_answer || self.must_give_terminal_back() {
                break;
            }
        }
    }

    /// Handles the events that have come meanwhile, so that one frame shows them all.
    fn handle_waiting_events(&mut self) {
        let started = Instant::now();
        while !self.must_give_terminal_back() && started.elapsed() < LONGEST_BATCH {
            let Ok(event) = self.events.try_recv() else {
                break;
            };
            self.handle(event);
        }
    }

    fn must_give_terminal_back(&self) -> bool {
        self.app.exit.has_come() || self.app.suspended
    }

    /// Blocks until something happens, so that an idle game costs nothing.
    fn wait(&self) -> Event {
        let Some(wake) = self.app.next_wake() else {
            return self.events.recv().unwrap_or(Event::Terminate);
        };
        match self
            .events
            .recv_timeout(wake.saturating_duration_since(Instant::now()))
        {
            Ok(event) => event,
            Err(RecvTimeoutError::Timeout) => Event::Tick,
            Err(RecvTimeoutError::Disconnected) => Event::Terminate,
        }
    }

    fn handle(&mut self, event: Event) {
        self.screen.on_event(&event);
        // A change of font comes as a change of size.
        if matches!(event, Event::Resize(..)) {
            self.app.cx.env.measured_cell = terminal::cell_size();
        }
        for effect in self.app.update(event, current_time()) {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Think(request) => self.thinker.send(request),
            Effect::Coach(request) => self.coach.send(request),
            Effect::Disk(job) => self.disk.send(job),
            Effect::Check(collection) => self.disk.check(collection),
            Effect::Connect(end) => {
                let events = self.sender.clone();
                self.links.run(*end, move |event| {
                    // Nobody is listening only once the app has quit.
                    let _ = events.send(event);
                });
            }
            Effect::Copy { text, success } => {
                let copied = self.clipboard.copy(&text);
                self.handle(Event::Copied(copied, success));
            }
            Effect::Sound(cue) => self.speaker.play(cue, self.app.cx.env.config.volume),
            // The latest message is drawn with the rest of the app.
            Effect::Say(_) => {}
        }
    }

    /// Gives the terminal back, waits for the last save, and ends the links and the engines. The
    /// last save runs on its own thread, so neither it nor the terminal waits for the other.
    fn close(mut self) {
        self.handle(Event::Terminate);
        self.disk.send(DiskJob::Flush);
        drop(self.screen);

        if self.app.exit != Exit::Forced {
            await_last_save(&self.events, self.app.cx.env.lang);
        }

        drop(self.app);
        self.links.finish();
        self.thinker.finish(ENGINE_EXIT_TIMEOUT);
    }
}

/// Waits for the answer to a flush, and tells whoever is still there if it is slow or has failed.
fn await_last_save(events: &Receiver<Event>, lang: Lang) {
    let mut has_told_of_wait = false;
    loop {
        match events.recv_timeout(SLOW_SAVE) {
            Ok(Event::Disk(DiskReply::Flushed(flushed))) => {
                if let Err(unsaved) = flushed {
                    tell(&unsaved.why.describe(lang));
                }
                return;
            }
            Ok(_) => {}
            Err(RecvTimeoutError::Timeout) => {
                if !has_told_of_wait {
                    tell(lang.waiting_for_disk());
                    has_told_of_wait = true;
                }
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn tell(text: &str) {
    // The terminal may have been closed.
    let _ = writeln!(io::stderr(), "qipan: {text}");
}
