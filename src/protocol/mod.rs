//! Both ends of the Gomocup, GTP and NBoard protocols, and matches between players.

mod client;
mod lines;
mod matches;
mod server;
mod spec;
mod words;

pub(crate) use client::{EngineError, External};
pub(crate) use matches::{Contestant, Halt, Match, Played, RandomOpenings, Sprt, Verdict};
pub(crate) use server::{Settings, serve};
pub(crate) use spec::{EngineSpec, Protocol};
