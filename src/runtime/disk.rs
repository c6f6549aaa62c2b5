//! All file work, off the UI thread: saved games, other people's records, and the config.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex};

use encoding_rs::Encoding;

use super::worker::{Worker, detach};
use crate::app::shared::{DiskJob, DiskReply, Event, Failure, Folder, Opened, Unsaved};
use crate::game::Game;
use crate::record::{self, Collection, Format, Overwrite, ReadError, VariantOverrides};
use crate::store::{Saver, StoreError};
use crate::text::{Describe, Lang};

/// Held while there is file work in hand, so that the process is not ended in the middle of it.
pub(super) static AT_WORK: Mutex<()> = Mutex::new(());

pub(super) struct Disk {
    worker: Worker<DiskJob>,
    events: Sender<Event>,
}

impl Disk {
    pub fn new(mut disk: DiskWorker, events: Sender<Event>) -> Self {
        let replies = events.clone();
        let worker = Worker::new("disk", move |jobs: Receiver<DiskJob>| {
            while let Ok(first) = jobs.recv() {
                let _at_work = AT_WORK.lock();
                let mut queue = [first].into_iter().chain(jobs.try_iter()).peekable();
                while let Some(job) = queue.next() {
                    if !queue.peek().is_some_and(|next| supersedes(next, &job)) {
                        disk.answer(job, &replies);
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
}

/// Whether `next` makes `job` pointless, as happens when the disk is slower than the player.
fn supersedes(next: &DiskJob, job: &DiskJob) -> bool {
    match (next, job) {
        (DiskJob::Save(later, _), DiskJob::Save(key, _)) => later == key,
        (DiskJob::Preview(_), DiskJob::Preview(_)) => true,
        _ => false,
    }
}

/// Does the jobs, on whichever thread.
pub(crate) struct DiskWorker {
    pub saver: Saver,
    pub config: PathBuf,
}

impl DiskWorker {
    pub(super) fn answer(&mut self, job: DiskJob, events: &Sender<Event>) {
        if let Some(reply) = self.work(job) {
            // Nobody is listening only once the app has quit.
            let _ = events.send(Event::Disk(reply));
        }
    }

    pub fn work(&mut self, job: DiskJob) -> Option<DiskReply> {
        let saver = &mut self.saver;
        let failure = |error: StoreError| -> Failure { Box::new(error) };
        let failed = |error| DiskReply::Failed(failure(error));
        Some(match job {
            DiskJob::Save(key, game) => DiskReply::Saved(saver.save(key, *game).map_err(failure)),
            DiskJob::AddProgress(entry) => {
                DiskReply::Saved(saver.add_progress(entry).map_err(failure))
            }
            DiskJob::Flush => DiskReply::Flushed(saver.flush().map_err(|error| Unsaved {
                why: failure(error),
                game: saver.latest_unsaved().cloned().map(Box::new),
            })),
            DiskJob::Load(key, id, visit) => saver.load(key, &id).map_or_else(failed, |game| {
                let ticket = saver.store.ticket(&game).map(Box::new);
                DiskReply::Loaded(key, Box::new(game), ticket, visit)
            }),
            DiskJob::Preview(id) => {
                DiskReply::Previewed(id.clone(), Box::new(saver.store.load(&id).ok()?.0))
            }
            DiskJob::List => DiskReply::Listed(saver.store.list(), saver.store.latest_unfinished()),
            DiskJob::Delete(id) => saver.delete(&id).map_or_else(failed, DiskReply::Deleted),
            DiskJob::Open(path) => open(&path),
            DiskJob::Folder(typed) => list_folder(typed),
            DiskJob::Export(path, game, overwrite) => {
                export(home_expanded(&path), *game, overwrite)
            }
            DiskJob::ReadProgress => saver
                .store
                .progress()
                .map_or_else(failed, |read| DiskReply::Progress(Box::new(read))),
            DiskJob::PeekAtProgress => DiskReply::Progress(Box::new(saver.store.progress().ok()?)),
            DiskJob::Setting(edit) => {
                let path = &self.config;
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
    let written = match record::write(format, std::slice::from_ref(&game)) {
        Ok(written) => written,
        Err(error) => return DiskReply::Failed(Box::new(error)),
    };
    match record::write_file(&path, &written.bytes, overwrite) {
        Ok(()) => DiskReply::Exported(std::path::absolute(&path).unwrap_or(path), written),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            DiskReply::Exists(path, Box::new(game))
        }
        Err(error) => DiskReply::Failed(in_file(&path, error)),
    }
}
