//! The test rig: the whole app, with a runtime that has no threads and a clock that the test moves.
//!
//! This file builds the rig and carries out the app's effects. `input` acts as the user, `workers`
//! stands in for the computer player and the coach, and `inspect` reads what the app shows.

mod input;
mod inspect;
mod workers;

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::time::Instant;

use tempfile::TempDir;

use crate::app::context::{CoachRequest, Context, Cue, DiskJob, DiskReply, Effect, Folder};
use crate::app::controls::{Command, GameToOpen, Response, Screen};
use crate::app::event::{Copied, Event};
use crate::app::exercises::Exercise;
use crate::app::screens::Learn;
use crate::app::{App, Exit};
use crate::config::{Config, Themes};
use crate::game::{Game, Seat};
use crate::net::LinkRunner;
use crate::rules::{GameKind, Pair};
use crate::runtime::{DiskWorker, Thinker};
use crate::session::Request;
use crate::store::{GameKey, Saver, Store};
use crate::text::Lang;
use crate::view::{Env, FrontEnd, Time};

/// The seed of the app's random numbers, fixed so that every run is the same.
const SEED: u64 = 1;

/// An app under test. Most methods return the rig, so that the steps of a test can be chained.
pub(crate) struct Rig {
    pub app: App,
    /// Searches that have been asked for and not yet answered.
    pub requests: VecDeque<Box<Request>>,
    /// Requests to the coach that have not been answered yet.
    pub orders: VecDeque<Box<CoachRequest>>,
    /// The latest network link that the app asked for. It never connects: tests drive it by hand.
    pub link: Option<Box<LinkRunner>>,
    /// A cap on each of the coach's searches. These tests are about screens, not about its strength.
    pub coachs_nodes: u64,
    pub sounds: Vec<Cue>,
    pub clipboard: String,
    /// The latest save. It reaches the disk only when something else needs the disk.
    pub saved: Option<(GameKey, Game)>,
    /// Each game as it was last saved or read from the library.
    stored: BTreeMap<GameKey, Game>,
    /// Whether `saved` has yet to be written to the disk.
    has_unwritten_save: bool,
    now: Instant,
    thinker: Thinker,
    disk: DiskWorker,
    /// The folder that holds the config file and the data.
    home: TempDir,
}

/// The app's clock follows the test's. The date is today's, since saved games take it from the disk.
pub(super) fn time_at(instant: Instant) -> Time {
    Time {
        instant,
        ..crate::runtime::current_time()
    }
}

pub(super) fn new_app(config: Config, themes: Themes, store: Store, now: Instant) -> App {
    let env = Env::new(config, themes, Lang::En, FrontEnd::Screen, time_at(now));
    App::new(Context::new(env, SEED), store)
}

impl Rig {
    /// The app at its menu, at 80x24, with this config.
    pub fn new(config_text: &str) -> Rig {
        let home = TempDir::new().unwrap();
        let config_path = home.path().join("config.toml");
        std::fs::write(&config_path, config_text).unwrap();

        let themes = Themes::built_in().unwrap();
        let defaults = Config::built_in(&themes).unwrap();
        let config = defaults.overlaid(config_text, "test", &themes).unwrap();

        let now = Instant::now();
        let store = Store::new(home.path().join("data"));
        let mut rig = Rig {
            thinker: Thinker::new(&config),
            disk: DiskWorker {
                saver: Saver::new(store.clone()),
                config: config_path,
            },
            app: new_app(config, themes, store, now),
            requests: VecDeque::new(),
            orders: VecDeque::new(),
            link: None,
            coachs_nodes: 30_000,
            sounds: Vec::new(),
            clipboard: String::new(),
            saved: None,
            stored: BTreeMap::new(),
            has_unwritten_save: false,
            now,
            home,
        };
        rig.resize(80, 24);
        rig
    }

    /// A game between these players, as `--first` and `--second` name them.
    pub fn playing(config: &str, kind: GameKind, players: [&str; 2]) -> Rig {
        let mut rig = Rig::new(config);

        let config = &rig.app.cx.env.config;
        let seats = Pair(players.map(|seat| Seat::parse(seat).unwrap()));
        let mut settings = config.game_settings(kind);
        settings.players = config.players_in_seats(kind, seats);

        rig.app.start(settings.game(), settings.start);
        rig.send(Event::Tick);
        rig
    }

    /// A game between two people, after these moves.
    pub fn friends(config: &str, kind: GameKind, moves: &str) -> Rig {
        let mut rig = Rig::playing(config, kind, ["human"; 2]);
        rig.moves(moves);
        rig
    }

    /// Quits, and starts again at the menu with the same folders.
    pub fn restart(&mut self) -> &mut Self {
        assert_eq!(self.keys("ctrl-c").app.exit, Exit::Now);
        self.send(Event::Terminate);

        let env = &self.app.cx.env;
        self.app = new_app(
            env.config.clone(),
            env.themes.clone(),
            self.store(),
            self.now,
        );
        self.disk.saver = Saver::new(self.store());
        self.app.cx.out.disk(DiskJob::FindLatest);
        self.resize(80, 24)
    }

    /// Quits, and starts again with the same folders, as `qipan resume` does.
    pub fn quit_and_resume(&mut self) -> &mut Self {
        let latest = self.restart().store().latest_unfinished();
        let id = latest.expect("there is a game to resume");
        self.app.run(Command::Open(GameToOpen::Continued(id)));
        self.wait(0.0)
    }

    /// A second qipan at its menu, which shares this one's config file and data.
    pub fn second_qipan(&mut self) -> Rig {
        self.flush();
        let mut second = Rig::new("");
        second.disk.saver = Saver::new(self.store());
        second.disk.config = self.disk.config.clone();
        second.restart();
        second
    }

    /// Opens a screen directly. Its effects are carried out with the next event, as are those of the
    /// three methods below.
    pub fn show(&mut self, screen: impl Screen) -> &mut Self {
        self.app.respond(Response::show(screen));
        self
    }

    pub fn open_course(&mut self, kind: GameKind) -> &mut Self {
        self.show(Learn::new(kind, &self.app.cx.progress))
    }

    pub fn open_library(&mut self) -> &mut Self {
        self.app.run(Command::ShowLibrary);
        self
    }

    pub fn practise(&mut self, exercise: Box<dyn Exercise>) -> &mut Self {
        self.app.run(Command::Practise(exercise));
        self
    }

    /// The game as its file has it.
    pub fn saved_or_loaded(&self, key: GameKey) -> Option<&Game> {
        self.stored.get(&key)
    }

    pub fn store(&self) -> Store {
        self.disk.saver.store.clone()
    }

    /// The path of a file in the test's own folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    /// Gives the app an event, and carries out or records the effects that it asks for.
    pub fn send(&mut self, event: Event) {
        for effect in self.app.update(event, time_at(self.now)) {
            match effect {
                Effect::Think(request) => self.requests.push_back(request),
                Effect::Coach(order) => self.orders.push_back(order),
                Effect::Connect(end) => self.link = Some(end),
                Effect::Sound(cue) => self.sounds.push(cue),
                Effect::Say(_) => {}
                Effect::Copy { text, success } => {
                    self.clipboard = text;
                    self.send(Event::Copied(Copied::ToClipboard, success));
                }
                Effect::Check(games) => self.send(Event::Disk(DiskReply::after_checking(games))),
                Effect::Disk(DiskJob::Save(key, game)) => self.hold_save(key, *game),
                Effect::Disk(job) => {
                    self.flush();
                    self.run_disk_job(job);
                }
            }
        }
    }

    /// Keeps a save in memory, which spares the tests a write for every move.
    fn hold_save(&mut self, key: GameKey, game: Game) {
        if let Some((held_key, _)) = &self.saved
            && *held_key != key
        {
            self.flush();
        }

        self.stored.insert(key, game.clone());
        self.saved = Some((key, game));
        self.has_unwritten_save = true;
    }

    /// Writes the latest save to the disk, unless it is there already.
    pub fn flush(&mut self) {
        if !self.has_unwritten_save {
            return;
        }
        self.has_unwritten_save = false;

        if let Some((key, game)) = self.saved.clone() {
            self.run_disk_job(DiskJob::Save(key, Box::new(game)));
        }
    }

    /// Does the job and gives the app the reply. Whatever path was typed, only the test's own folder
    /// is touched.
    fn run_disk_job(&mut self, job: DiskJob) {
        let confined = |path: PathBuf| self.path(path.file_name().unwrap_or_default());
        let job = match job {
            DiskJob::Open(path) => DiskJob::Open(confined(path)),
            DiskJob::Folder(typed) => return self.list_home_as(typed),
            DiskJob::Export(mut job) => {
                job.path = confined(job.path);
                DiskJob::Export(job)
            }
            other => other,
        };

        if let Some(reply) = self.disk.work(job) {
            if let DiskReply::Loaded(loaded) = &reply {
                self.stored.insert(loaded.request.key, loaded.game.clone());
            }
            self.send(Event::Disk(reply));
        }
    }

    /// Lists the test's own folder, as if it were the one that was typed.
    fn list_home_as(&mut self, typed: String) {
        let job = DiskJob::Folder(self.path("").display().to_string());
        let Some(DiskReply::Folder(folder)) = self.disk.work(job) else {
            panic!("no list")
        };
        self.send(Event::Disk(DiskReply::Folder(Folder { typed, ..folder })));
    }
}
