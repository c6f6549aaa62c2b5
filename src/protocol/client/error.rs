//! The ways in which another engine fails to give a move.

use std::io;
use std::time::Duration;

use crate::protocol::Protocol;
use crate::rules::{Illegal, Size};

/// Text in here is the engine's own, and must be cleaned before it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EngineError {
    CannotStart {
        program: String,
        cause: io::ErrorKind,
    },
    /// A saved game names an engine that the config no longer has.
    NotConfigured(String),
    /// The protocol has no words for this game.
    WrongGame(Protocol),
    WrongSize(Size),
    /// The game starts from a set-up position, which this GTP engine cannot be told.
    NoSetup,
    /// The process ended, with this exit status unless a signal ended it.
    Crashed {
        status: Option<i32>,
        last_words: String,
    },
    Hung {
        waited: Duration,
        last_words: String,
    },
    Flooded,
    /// It answered a command with an error.
    Refused {
        command: String,
        reason: String,
    },
    /// Its answer is not a move.
    Garbled(String),
    Illegal {
        name: String,
        why: Illegal,
    },
    Resigned,
    /// The stop flag was raised. The engine is not at fault.
    Stopped,
}
