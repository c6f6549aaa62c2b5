//! Both ends of the Gomocup, GTP and NBoard protocols, and matches between players.

mod spec;

pub(crate) use spec::{EngineSpec, Protocol};
