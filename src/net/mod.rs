//! A sealed line to a friend: pairing by a short code, and a connection that mends itself.
//! docs/internals/wire.md describes what is sent. No socket is opened until a [`LinkEnd`] is run.

mod channel;
mod code;
mod dial;
mod error;
mod handshake;
mod key;
mod link;
mod mailbox;
mod message;
mod pairing;
#[cfg(test)]
mod tests;
mod ticket;

pub(crate) use code::Code;
pub(crate) use dial::{Servers, is_address};
pub(crate) use error::{NetError, Place};
pub(crate) use link::{Invitation, Link, LinkEnd, LinkEvent, Plan};
pub(crate) use message::{Act, Entry, Message, Terms};
pub(crate) use ticket::{Contact, Role, Ticket};

/// Of all that is sent. Two qipans play only if theirs are the same.
pub(crate) const VERSION: u8 = 1;
