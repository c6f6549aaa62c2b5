//! Finished reviews, one to a file. They hold estimates, so only the coach that wrote one reads it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{checked, with_check};
use crate::system::disk;

/// It changes with the coach's code, the engines, their weights and the books. `build.rs` sets it.
const COACH_FINGERPRINT: &str = env!("COACH_FINGERPRINT");

/// Once there are more files than this, the oldest tenth is deleted.
const MOST_FILES: usize = 20_000;

/// No review comes near this size.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub(in crate::coach) struct ReviewFiles {
    folder: PathBuf,
    pub(super) most_files: usize,
}

impl ReviewFiles {
    pub(super) fn in_folder(folder: PathBuf) -> ReviewFiles {
        ReviewFiles {
            folder,
            most_files: MOST_FILES,
        }
    }

    /// What was saved for this game.
    pub fn get<T: DeserializeOwned>(&self, game: &impl Hash) -> Option<T> {
        let name = file_name(game);
        let entry = disk::read_at_most(&self.folder.join(&name), MOST_BYTES).ok()?;
        postcard::from_bytes(checked(key(&name).as_bytes(), &entry)?).ok()
    }

    pub fn put(&self, game: &impl Hash, review: &impl Serialize) {
        if let Ok(bytes) = postcard::to_stdvec(review) {
            // Without the file, the game is only reviewed again.
            let _ = self.write(&file_name(game), &bytes);
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        disk::create_folder(&self.folder)?;
        let entry = with_check(key(name).as_bytes(), bytes);
        fs::write(self.folder.join(name), entry)?;
        self.delete_oldest_if_full()
    }

    fn delete_oldest_if_full(&self) -> io::Result<()> {
        let mut files: Vec<_> = fs::read_dir(&self.folder)?.flatten().collect();
        if files.len() <= self.most_files {
            return Ok(());
        }

        files.sort_by_cached_key(|file| file.metadata().and_then(|facts| facts.modified()).ok());
        let files_to_keep = self.most_files - self.most_files / 10;
        for file in &files[..files.len() - files_to_keep] {
            fs::remove_file(file.path())?;
        }
        Ok(())
    }
}

/// The name leaves the fingerprint out, so that a newer coach writes over an older one's review.
fn file_name(game: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    game.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn key(file_name: &str) -> String {
    format!("{COACH_FINGERPRINT} {file_name}")
}
