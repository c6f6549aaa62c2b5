//! Scaffolding: silent until the sounds are in place.

use crate::app::Cue;

pub(super) struct Speaker;

impl Speaker {
    pub fn new() -> Self {
        Speaker
    }

    /// False if there is no audio.
    pub fn play(&mut self, _: Cue, _volume: u8) -> bool {
        false
    }
}
