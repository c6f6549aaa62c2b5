//! Who plays a side.

use std::fmt;

use crate::engine::Level;

/// Where a side's moves come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Who {
    #[default]
    Human,
    Computer(Level),
    /// The engine of this name in the config.
    Engine(String),
}

impl Who {
    /// Reads `human`, `computer`, `computer:LEVEL` or `engine:NAME`.
    pub fn parse(text: &str) -> Option<Who> {
        let (kind, detail) = match text.split_once(':') {
            Some((kind, detail)) => (kind, Some(detail.trim())),
            None => (text, None),
        };
        match (kind.trim().to_ascii_lowercase().as_str(), detail) {
            ("human", None) => Some(Who::Human),
            ("computer", None) => Some(Who::Computer(Level::DEFAULT)),
            ("computer", Some(level)) => Level::new(level.parse().ok()?).map(Who::Computer),
            ("engine", Some(name)) if !name.is_empty() => Some(Who::Engine(name.to_owned())),
            _ => None,
        }
    }

    pub fn is_human(&self) -> bool {
        *self == Who::Human
    }
}

/// Writes what [`Who::parse`] reads.
impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Who::Human => f.write_str("human"),
            Who::Computer(level) => write!(f, "computer:{level}"),
            Who::Engine(name) => write!(f, "engine:{name}"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    pub who: Who,
    /// Without one, the player is called after the side or the level, in the reader's language.
    pub name: Option<String>,
}

impl From<Who> for Player {
    fn from(who: Who) -> Self {
        Player { who, name: None }
    }
}
