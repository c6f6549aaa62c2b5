//! What screens and dialogs ask of the app as a whole.

use std::path::PathBuf;

use crate::coach::{Deck, Lesson, Mistake, Puzzle};
use crate::config::Action;
use crate::game::{Game, GameSettings};
use crate::record::Overwrite;
use crate::rules::{GameKind, Side};
use crate::session::GameAction;
use crate::store::GameId;

#[derive(Clone)]
pub(crate) enum Command {
    Entered(Purpose, String),
    /// Goes back to the screen below.
    Leave,
    Quit,
    /// Quits whatever is not saved.
    ForceQuit,
    Library,
    /// Writes the settings as their form has them, and leaves it.
    KeepSettings,
    SetUp(GameKind),
    SetUpLike(GameSettings),
    ChangePlayers(Box<Game>),
    /// Asks who is to play a game that branches off another. The words say where.
    Branch(Box<Game>, String),
    Start(GameSettings),
    /// Asks what game to propose to a friend.
    SetUpHosting,
    /// Proposes this game, in which the person here has this side.
    Host(GameSettings, Side),
    /// Asks for a friend's code.
    AskCode,
    AcceptTerms,
    /// Shows a game that is not in the library.
    View(Box<Game>, Visit),
    /// Shows a game that the player has made, and puts it in the library.
    Adopt(Box<Game>, Visit),
    Load(GameId, Visit),
    Continue,
    /// Does this in the game in progress.
    Act(GameAction),
    /// Shows a game's course: this one's, or that of the latest.
    Learn(Option<GameKind>),
    Study(&'static Lesson),
    Puzzles,
    Progress,
    Solve(Deck, Box<Puzzle>),
    Daily(&'static Puzzle),
    /// At least one.
    Retry(Vec<Mistake>),
    Delete(GameId),
    AskExport(Box<Game>),
    Export(PathBuf, Box<Game>, Overwrite),
}

/// What a game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visit {
    Play,
    Analyse,
    Review,
}

/// What typed text is for.
#[derive(Clone)]
pub(crate) enum Purpose {
    Export(Box<Game>),
    Code,
    Chat,
}

/// What a choice in a dialog does, besides closing it.
#[derive(Clone)]
pub(crate) enum Pick {
    Close,
    /// As this action's key does on the screen. The choice shows that key.
    Press(Action),
    Run(Command),
}

impl Pick {
    pub fn action(&self) -> Option<Action> {
        if let Pick::Press(action) = self { Some(*action) } else { None }
    }
}

impl From<Action> for Pick {
    fn from(action: Action) -> Self {
        Pick::Press(action)
    }
}

impl From<Command> for Pick {
    fn from(command: Command) -> Self {
        Pick::Run(command)
    }
}
