//! What two qipans say to each other, as JSON.

use serde::{Deserialize, Serialize};

use crate::game::Offer;

/// The game that a host proposes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub sgf: String,
    pub host_is_first: bool,
    pub name: Option<String>,
}

/// Something that a player does in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Act {
    /// A move or an opening's choice, made `at` so many steps after so many milliseconds.
    Step {
        word: String,
        at: usize,
        spent: u32,
    },
    Resign,
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    /// The player's own time is up.
    Flag,
    /// The other's time was up long ago, and they have not said so.
    Claim,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// How many of the other side's entries had arrived when this one was made.
    pub seen: usize,
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Message {
    Terms(Terms),
    /// Opens each connection, and from a guest accepts the terms. The sender holds `have` of our
    /// entries, and has `spent` so long `at` its present step.
    Sync {
        name: Option<String>,
        have: usize,
        at: usize,
        spent: u32,
    },
    /// The sender's entries, from this index on.
    Entries {
        from: usize,
        entries: Vec<Entry>,
    },
    Ack {
        have: usize,
    },
    Chat(String),
    /// The sender has closed the game.
    Bye,
}

impl Message {
    /// In characters.
    pub const LONGEST_CHAT: usize = 200;

    pub fn parse(record: &[u8]) -> Option<Message> {
        serde_json::from_slice(record).ok()
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a message has only strings for keys")
    }
}
