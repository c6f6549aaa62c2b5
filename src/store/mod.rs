//! The data folder, which any number of running qipans may share.
//!
//! | Path | Contents |
//! |---|---|
//! | `games/` | The games that were played here, one SGF file for each |
//! | `studies/` | The records that were edited and the positions that were set up, likewise |
//! | `cache/` | The coach's proofs and reviews, which may be deleted |
//! | `games.latest` | A cache of which game to continue |
//! | `games.lock`, `progress.lock`, `config.lock`, `online.lock` | The locks that make qipans take turns |
//! | `online/` | The tickets of online games |
//! | `online.locks/` | The locks that keep each online game open in one qipan only |
//! | `progress.txt` | The player's results, lessons and puzzles |
//! | `counted.txt` | The games whose results are in the progress |

mod error;
mod id;
mod latest;
mod latest_cache;
mod list;
mod load;
mod lock;
mod old_tickets;
mod online;
mod progress;
mod save;
mod saver;
mod slot;
mod studies;
#[cfg(test)]
mod tests;
mod tickets;

use std::fs;
use std::path::{Path, PathBuf};

use crate::coach::CoachCache;

pub(crate) use error::StoreError;
pub(crate) use id::{GameId, Shelf};
pub(crate) use list::Listing;
pub(crate) use online::TicketClaim;
pub(crate) use saver::{GameKey, Saver};
pub(crate) use studies::StudyFinder;
// Outside this module, only the benchmarks name a slot.
#[cfg(feature = "internals")]
pub(crate) use slot::SaveSlot;

#[derive(Clone, Debug)]
pub(crate) struct Store {
    data_folder: PathBuf,
}

impl Store {
    /// The folder need not exist. It is created when something is first saved.
    pub fn new(data_folder: PathBuf) -> Self {
        Store { data_folder }
    }

    /// The folder that holds the games that were played here, and nothing else.
    pub fn games_folder(&self) -> PathBuf {
        self.folder(Shelf::Games)
    }

    /// What the coach has worked out in earlier runs.
    pub fn coach_cache(&self) -> CoachCache {
        CoachCache::in_folder(&self.data_folder.join("cache"))
    }

    /// The library's entry that this path leads to, if it leads into the library.
    pub fn id_of_file(&self, path: &Path) -> Option<GameId> {
        let path = fs::canonicalize(path).ok()?;
        for shelf in Shelf::BOTH {
            if fs::canonicalize(self.folder(shelf)).ok().as_deref() == path.parent() {
                return Some(GameId::new(shelf, path.file_name()?));
            }
        }
        None
    }

    fn folder(&self, shelf: Shelf) -> PathBuf {
        match shelf {
            Shelf::Games => self.data_folder.join("games"),
            Shelf::Studies => self.data_folder.join("studies"),
        }
    }

    fn game_path(&self, id: &GameId) -> PathBuf {
        self.folder(id.shelf).join(&id.name)
    }
}
