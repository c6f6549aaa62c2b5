//! The coach's thread. It has engines of its own, so that nothing waits for another program.

use std::sync::mpsc::{Receiver, Sender};

use super::worker::Worker;
use crate::app::Event;
use crate::app::context::CoachRequest;
use crate::coach::{CoachCache, CoachEngine};
use crate::config::Config;
use crate::engine::{Engine, Searcher};

pub(super) struct Coach {
    /// The engine for an analysis and for the solver.
    analyser: Engine,
    cache: CoachCache,
}

impl Coach {
    pub fn new(config: &Config, cache: CoachCache) -> Coach {
        // It gets half of the configured hash table, so that two engines do not need twice the
        // memory.
        let mut resources = config.resources();
        resources.hash_mib = resources.hash_mib.div_ceil(2);

        Coach {
            analyser: Engine::new(resources),
            cache,
        }
    }

    /// Does the work, and sends each answer as an event.
    pub fn answer(&mut self, request: CoachRequest, send: &mut dyn FnMut(Event)) {
        let CoachRequest { id, task, stop } = request;
        if stop.is_raised() {
            return;
        }

        let engine = CoachEngine::new(self.cache.clone(), stop, self.analyser.threads());
        task.run(&mut self.analyser, engine, &mut |answer| {
            send(Event::Coach(id, answer));
        });
    }

    pub fn into_worker(mut self, events: Sender<Event>) -> Worker<Box<CoachRequest>> {
        Worker::new("coach", move |requests: Receiver<Box<CoachRequest>>| {
            for request in requests {
                self.answer(*request, &mut |event| {
                    // Nobody is listening only once the app has quit.
                    let _ = events.send(event);
                });
            }
        })
    }
}
