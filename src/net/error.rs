//! Why two players could not be brought together.

use std::io;

/// Whom a socket leads to, with the address as it was given.
#[derive(Clone, Debug)]
pub(crate) enum Place {
    Mailbox(String),
    Relay(String),
    Friend(String),
}

#[derive(Debug)]
pub(crate) enum NetError {
    Unreachable(Place, io::Error),
    CannotListen(String, io::Error),
    /// The mailbox server at this address has turned us away, in these words.
    Refused(String, String),
    NobodyWaiting,
    WrongCode,
    /// The other side speaks this version, or with `None` is no qipan.
    OtherVersion(Option<u8>),
    /// The code was right, but no connection came about.
    NoConnection,
    FriendLeft,
    /// What the other side sent is not allowed, or does not fit the game so far.
    Senseless,
}
