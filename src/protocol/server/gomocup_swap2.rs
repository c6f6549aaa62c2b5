//! The answer to Gomocup's `SWAP2BOARD`.

use super::Thinker;
use crate::engine::{Limits, Searcher, Swap2Reply};
use crate::rules::{Point, Position, Side};

pub(super) enum Answer {
    /// The stones of an offer or a counter-offer.
    Offer(Vec<Point>),
    TakeBlack,
    /// The protocol takes White by playing White's next stone.
    TakeWhite(Option<Point>),
}

pub(super) fn answer(position: &Position, limits: Limits, thinker: &mut Thinker) -> Answer {
    let level = thinker.settings.level;
    thinker.search(limits, |engine, limits, rng| {
        // The choice and the stone that may follow it share one turn.
        let half = Limits { time: limits.time.map(|time| time / 2), ..limits.clone() };
        match engine.swap2(position, level, &half, rng) {
            Swap2Reply::Stones(points) => Answer::Offer(points),
            Swap2Reply::Take(Side::First) => Answer::TakeBlack,
            Swap2Reply::Take(Side::Second) => {
                Answer::TakeWhite(engine.choose(position, level, &half, rng).mv.point())
            }
        }
    })
}
