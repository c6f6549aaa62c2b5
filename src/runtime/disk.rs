//! All file work, off the UI thread: saved games, other people's records, and the config.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use encoding_rs::Encoding;

use super::worker::{Worker, detach};
use crate::app::{DiskJob, DiskReply, Event, Failure, Folder, GameKey, Opened};
use crate::game::Game;
use crate::record::{self, Collection, Format, Overwrite, ReadError, VariantOverrides};
use crate::store::{Slot, Store};
use crate::text::{Describe, Lang};

/// Where the user's things are kept.
pub(crate) struct Places {
    pub store: Store,
    pub config: PathBuf,
}

pub(super) struct Disk {
    worker: Worker<DiskJob>,
    events: Sender<Event>,
}

impl Disk {
    pub fn new(mut clerk: Clerk, events: Sender<Event>) -> Self {
        let replies = events.clone();
        let worker = Worker::new("disk", move |jobs: Receiver<DiskJob>| {
            while let Ok(first) = jobs.recv() {
                let mut queue = [first].into_iter().chain(jobs.try_iter()).peekable();
                while let Some(job) = queue.next() {
                    if !queue.peek().is_some_and(|next| supersedes(next, &job)) {
                        clerk.answer(job, &replies);
                    }
                }
            }
        });
        Disk { worker, events }
    }

    pub fn send(&self, job: DiskJob) {
        match job {
            // Someone else's file may be huge, or a pipe, and must not hold up a save.
            DiskJob::Open(path) => self.aside(move || open(&path)),
            DiskJob::Folder(typed) => self.aside(move || list_folder(typed)),
            job => self.worker.send(job),
        }
    }

    pub fn check(&self, collection: Arc<Collection>) {
        self.aside(move || DiskReply::Checked(Arc::clone(&collection), collection.failures()));
    }

    fn aside(&self, work: impl FnOnce() -> DiskReply + Send + 'static) {
        let events = self.events.clone();
        detach("read", move || _ = events.send(Event::Disk(work())));
    }

    /// Waits for the last save, unless the disk hangs.
    pub fn finish(self) {
        self.worker.finish(Duration::from_secs(10));
    }
}

/// Whether `next` makes `job` pointless, as happens when the disk is slower than the player.
fn supersedes(next: &DiskJob, job: &DiskJob) -> bool {
    match (next, job) {
        (DiskJob::Save(later, _), DiskJob::Save(key, _)) => later == key,
        (DiskJob::Preview(_), DiskJob::Preview(_)) => true,
        _ => false,
    }
}

pub(crate) struct Clerk {
    places: Places,
    slots: BTreeMap<GameKey, Slot>,
}

impl Clerk {
    pub fn new(places: Places) -> Self {
        Clerk { places, slots: BTreeMap::new() }
    }

    pub(super) fn answer(&mut self, job: DiskJob, events: &Sender<Event>) {
        if let Some(reply) = self.work(job) {
            // Nobody is listening only once the app has quit.
            let _ = events.send(Event::Disk(reply));
        }
    }

    pub fn work(&mut self, job: DiskJob) -> Option<DiskReply> {
        let store = &self.places.store;
        Some(match job {
            DiskJob::Save(key, game) => {
                // The games before this one have been left for good.
                self.slots.retain(|&other, _| other >= key);
                let saved = store.save(self.slots.entry(key).or_default(), &game);
                DiskReply::Saved(saved.map_err(|error| Box::new(error) as Failure))
            }
            DiskJob::Load(key, id) => match store.load(&id) {
                Ok((game, slot)) => {
                    self.slots.insert(key, slot);
                    DiskReply::Loaded(key, Box::new(game))
                }
                Err(error) => DiskReply::Failed(Box::new(error)),
            },
            DiskJob::Preview(id) => {
                DiskReply::Previewed(id.clone(), Box::new(store.load(&id).ok()?.0))
            }
            DiskJob::List => DiskReply::Listed(store.list(), store.latest_unfinished()),
            DiskJob::Delete(id) => match store.delete(&id) {
                Ok(()) => {
                    let holder = self.slots.iter().rev().find(|(_, slot)| slot.id() == Some(&id));
                    DiskReply::Deleted(holder.map(|(&key, _)| key))
                }
                Err(error) => DiskReply::Failed(Box::new(error)),
            },
            DiskJob::Open(path) => open(&path),
            DiskJob::Folder(typed) => list_folder(typed),
            DiskJob::Export(path, game, overwrite) => {
                export(home_expanded(&path), *game, overwrite)
            }
            DiskJob::ReadProgress => match store.progress() {
                Ok(progress) => DiskReply::Progress(Box::new(progress)),
                Err(error) => DiskReply::Failed(Box::new(error)),
            },
            DiskJob::AddProgress(entry) => {
                DiskReply::ProgressNotSaved(Box::new(store.add_progress(&entry).err()?))
            }
            DiskJob::Setting(edit) => {
                let path = &self.places.config;
                DiskReply::SettingNotSaved(in_file(path, edit.save(path).err()?))
            }
        })
    }
}

/// A failure that is put into words later.
struct Deferred<F>(F);

impl<F: Fn(Lang) -> String> Describe for Deferred<F> {
    fn describe(&self, lang: Lang) -> String {
        self.0(lang)
    }
}

fn in_file(path: &Path, problem: impl Describe + Send + 'static) -> Failure {
    let path = path.to_owned();
    Box::new(Deferred(move |lang: Lang| lang.in_file(&path, &problem)))
}

fn home_expanded(path: &Path) -> PathBuf {
    let home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

/// Reads a file of games and lists them.
pub(crate) fn open_records(
    path: &Path,
    overrides: &VariantOverrides,
    encoding: Option<&'static Encoding>,
) -> Result<Opened, ReadError> {
    let collection = Arc::new(record::read_file(path, overrides, encoding)?);
    let summaries = collection.summaries();
    Ok(Opened { path: path.to_owned(), collection, summaries })
}

fn open(path: &Path) -> DiskReply {
    let path = home_expanded(path);
    let opened = open_records(&path, &VariantOverrides::default(), None);
    opened.map_or_else(|error| DiskReply::Failed(in_file(&path, error)), DiskReply::Opened)
}

/// A folder that cannot be read has no entries: its name may be only half typed.
fn list_folder(typed: String) -> DiskReply {
    let path = Path::new(".").join(home_expanded(Path::new(&typed)));
    let path = fs::canonicalize(&path).unwrap_or(path);
    let name = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
        Some(if entry.path().is_dir() { name + "/" } else { name })
    };
    let mut entries: Vec<_> =
        fs::read_dir(&path).into_iter().flatten().flatten().filter_map(name).collect();
    entries.extend(path.parent().filter(|_| path.is_dir()).map(|_| "../".to_owned()));
    entries.sort_by_cached_key(|name| (!name.ends_with('/'), name.to_lowercase()));
    DiskReply::Folder(Folder { typed, path, entries })
}

fn export(path: PathBuf, game: Game, overwrite: Overwrite) -> DiskReply {
    let Some(format) = Format::of_path(&path) else {
        return DiskReply::Failed(Box::new(Deferred(|lang: Lang| lang.export_ending().to_owned())));
    };
    let written = match record::write(format, &[game]) {
        Ok(written) => written,
        Err(error) => return DiskReply::Failed(Box::new(error)),
    };
    match record::write_file(&path, &written.bytes, overwrite) {
        Ok(()) => DiskReply::Exported(std::path::absolute(&path).unwrap_or(path), written),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => DiskReply::Exists(path),
        Err(error) => DiskReply::Failed(in_file(&path, error)),
    }
}
