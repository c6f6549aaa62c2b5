//! What comes into the state machine, and what it asks the runtime to do.

use std::path::PathBuf;
use std::sync::Arc;

use crossterm::event::MouseEvent;

use super::coach::Order;
use super::controller::{Reply, Request};
use super::{Folder, Terminal};
use crate::coach::{Answer, Entry, Progress};
use crate::config::{Edit, Key};
use crate::game::Game;
use crate::protocol::EngineError;
use crate::record::{Collection, GameError, Overwrite, Summary, Written};
use crate::store::{GameId, Listing};
use crate::text::Describe;

pub(crate) enum Event {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    Resize(u16, u16),
    /// The terminal has answered a question about itself.
    Terminal(Terminal),
    /// The time that [`super::App::next_wake`] named has come.
    Tick,
    /// The answer to the [`Request`] with this id.
    Thought(u64, Result<Reply, EngineError>),
    /// One of the answers to the [`Order`] with this id.
    Coach(u64, Answer),
    Disk(DiskReply),
    /// A signal asks for the terminal back.
    #[cfg_attr(not(unix), allow(dead_code))]
    Suspend,
    Resumed,
    /// A signal or a closed terminal ends the program.
    Terminate,
}

pub(crate) enum Effect {
    Think(Box<Request>),
    Coach(Box<Order>),
    Disk(DiskJob),
    Sound(Cue),
    /// Put this text on the clipboard.
    Copy(String),
    /// Play through every game of a collection, to find the flawed ones.
    Check(Arc<Collection>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Place,
    Refused,
    Win,
    /// A loss or a draw.
    Loss,
}

/// Tells one game of this run from the next, so that each is saved to a file of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameKey(pub u64);

pub(crate) enum DiskJob {
    Save(GameKey, Box<Game>),
    /// Opens a saved game to play on, under this key.
    Load(GameKey, GameId),
    Preview(GameId),
    List,
    Delete(GameId),
    Open(PathBuf),
    /// Lists a folder as it was typed: `~` is the home folder, and nothing the working one.
    Folder(String),
    Export(PathBuf, Box<Game>, Overwrite),
    Setting(Edit),
    ReadProgress,
    AddProgress(Entry),
}

/// Why a job failed, in whichever language is spoken by the time it is shown.
pub(crate) type Failure = Box<dyn Describe + Send>;

pub(crate) enum DiskReply {
    Saved(Result<(), Failure>),
    Loaded(GameKey, Box<Game>),
    Previewed(GameId, Box<Game>),
    /// The library, and its latest unfinished game.
    Listed(Listing, Option<GameId>),
    /// With the key that the deleted game was last played under in this run.
    Deleted(Option<GameKey>),
    Opened(Opened),
    /// Every game of the collection has been played through, and these are flawed.
    Checked(Arc<Collection>, Vec<GameError>),
    Folder(Folder),
    Exported(PathBuf, Written),
    Exists(PathBuf),
    SettingNotSaved(Failure),
    Progress(Box<Progress>),
    ProgressNotSaved(Failure),
    Failed(Failure),
}

/// A file of games, listed.
pub(crate) struct Opened {
    pub path: PathBuf,
    pub collection: Arc<Collection>,
    pub summaries: Vec<Result<Summary, GameError>>,
}
