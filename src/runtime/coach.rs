//! The coach's thread. It has an engine of its own, so that nothing waits for another program.

use std::sync::mpsc::{Receiver, Sender};

use super::worker::Worker;
use crate::app::Event;
use crate::app::coach::Order;
use crate::config::Config;
use crate::engine::{Engine, Resources};

/// With half a table, which keeps the two engines together within bounds.
pub(super) fn engine(config: &Config) -> Engine {
    let resources = config.resources();
    Engine::new(Resources { hash_mib: resources.hash_mib.div_ceil(2), ..resources })
}

pub(super) fn worker(config: &Config, events: Sender<Event>) -> Worker<Box<Order>> {
    let mut engine = engine(config);
    Worker::new("coach", move |orders: Receiver<Box<Order>>| {
        for order in orders.into_iter().filter(|order| !order.stop.is_raised()) {
            let Order { id, task, stop } = *order;
            task.run(&mut engine, &stop, &mut |answer| _ = events.send(Event::Coach(id, answer)));
        }
    })
}
