//! The progress file: a line for each thing that the player did, only ever added to.
//!
//! Nothing is rewritten, so neither a crash nor a second qipan can lose what is there.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use super::{Problem, Store, StoreError};
use crate::coach::{Entry, Progress};
use crate::record::{self, Overwrite, ReadError, Staged};

/// The first line, with the version of the format.
const HEADER: &str = "qipan progress 1";

impl Store {
    /// A line that is not understood is passed over, and stays in the file.
    pub fn progress(&self) -> Result<Progress, StoreError> {
        Ok(self.progress_text()?.lines().filter_map(Entry::parse).collect())
    }

    pub fn add_progress(&self, entry: &Entry) -> Result<(), StoreError> {
        let text = self.progress_text()?;
        self.append(&text, entry).map_err(|error| self.progress_error(Problem::Save(error)))
    }

    fn progress_path(&self) -> PathBuf {
        self.dir.join("progress.txt")
    }

    fn progress_error(&self, problem: Problem) -> StoreError {
        StoreError { path: self.progress_path(), problem }
    }

    /// Empty if there is no file yet.
    fn progress_text(&self) -> Result<String, StoreError> {
        let text = match record::read_bytes(&self.progress_path()) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(ReadError::Io(error)) if error.kind() == ErrorKind::NotFound => String::new(),
            Err(error) => return Err(self.progress_error(Problem::Read(error))),
        };
        match text.lines().next() {
            None | Some(HEADER) => Ok(text),
            Some(_) => Err(self.progress_error(Problem::ForeignProgress)),
        }
    }

    fn append(&self, known: &str, entry: &Entry) -> io::Result<()> {
        let path = self.progress_path();
        if !path.exists() {
            fs::create_dir_all(&self.dir)?;
            let mut staged = Staged::new(&self.dir, format!("{HEADER}\n").as_bytes())?;
            match staged.commit(&path, Overwrite::Refuse) {
                Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
                _ => {}
            }
        }
        let mut file = File::options().append(true).open(path)?;
        let lead = match known.chars().last() {
            None if file.metadata()?.len() == 0 => format!("{HEADER}\n"),
            None | Some('\n') => String::new(),
            // A line that a power cut broke off must not spoil this one.
            Some(_) => "\n".to_owned(),
        };
        // One write, which the system does not interleave with another's.
        file.write_all(format!("{lead}{entry}\n").as_bytes())?;
        file.sync_data()
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::coach::{Bout, Deck};
    use crate::engine::{Level, Value};
    use crate::rules::GameKind;

    const VERSION_1: &str = include_str!("../../tests/fixtures/progress-1.txt");
    const WIN: Entry = Entry::Played(Bout {
        kind: GameKind::Renju,
        level: Level::DEFAULT,
        result: Value::Win,
        rated: true,
    });

    fn store_with(text: Option<&str>) -> (TempDir, Store) {
        let folder = TempDir::new().unwrap();
        let store = Store::new(folder.path().to_owned());
        text.inspect(|text| fs::write(store.progress_path(), text).unwrap());
        (folder, store)
    }

    fn wins(store: &Store) -> usize {
        store.progress().unwrap().results(GameKind::Renju, Level::DEFAULT, Value::Win)
    }

    #[test]
    fn a_file_of_version_1_is_read_and_written_as_it_always_was() {
        for line in VERSION_1.lines().skip(1) {
            assert_eq!(Entry::parse(line).unwrap().to_string(), line);
        }
        let progress = store_with(Some(VERSION_1)).1.progress().unwrap();
        assert_eq!(progress.results(GameKind::Reversi, Level::DEFAULT, Value::Win), 2);
        assert_eq!(progress.ratings(GameKind::Reversi).len(), 2);
        let own = progress.deck(GameKind::TicTacToe, Deck::Own);
        assert!(progress.is_due(own[0], 1_800_000_000), "the puzzle's id has not changed");
    }

    #[test]
    fn several_qipans_at_once_lose_nothing() {
        let (_folder, store) = store_with(None);
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..10).for_each(|_| store.add_progress(&WIN).unwrap()));
            }
        });
        assert_eq!(wins(&store), 40);
    }

    #[test]
    fn an_emptied_or_broken_off_file_takes_new_entries() {
        for text in ["", "qipan progress 1\ngame renju 4 w"] {
            let (_folder, store) = store_with(Some(text));
            store.add_progress(&WIN).unwrap();
            assert_eq!(wins(&store), 1);
        }
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let (_folder, store) = store_with(Some("qipan progress 2\n"));
        assert!(store.progress().is_err() && store.add_progress(&WIN).is_err());
        assert_eq!(fs::read_to_string(store.progress_path()).unwrap(), "qipan progress 2\n");
    }
}
