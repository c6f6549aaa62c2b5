//! A first look at a whole game, so that its graph and its turning point are there at once.

use super::turn::Turn;
use super::{Review, ReviewUpdate};
use crate::coach::assess::BestAndPlayed;
use crate::coach::scores::a_move_earlier;
use crate::coach::search::{CoachEngine, Effort};
use crate::engine::{Candidate, Scope};
use crate::game::score::Score;
use crate::rules::Side;

/// The value of the position after a move, to the side that is to move there.
struct Ahead {
    side: Side,
    score: Score,
}

impl Review {
    /// Sends a rough assessment of each move that has none from a saved game. One short search of each position is
    /// enough, since a move is worth what the position after it is worth.
    pub(super) fn glance(&self, engine: &mut CoachEngine, send: &mut dyn FnMut(ReviewUpdate)) {
        let mut ahead = None;

        for turn in self.turns.iter().rev() {
            let best_score = if let Some(saved) = &turn.glance {
                saved.best_score
            } else {
                let Some(moves) = glance_at(turn, ahead, engine) else {
                    return;
                };
                let assessment = moves.assessment(&turn.position);
                let best_score = assessment.best_score;
                send(ReviewUpdate::Glanced(turn.node, assessment));
                best_score
            };

            ahead = Some(Ahead {
                side: turn.side(),
                score: best_score,
            });
        }
    }
}

/// Returns `None` if the engine was stopped.
fn glance_at(turn: &Turn, ahead: Option<Ahead>, engine: &mut CoachEngine) -> Option<BestAndPlayed> {
    let position = &turn.position;
    let found = engine.analyse(position, &Scope::Top(1), Effort::GLANCE);
    let best = found.into_iter().next()?;

    let score = match ahead {
        Some(ahead) if ahead.side == turn.side() => ahead.score,
        Some(ahead) => a_move_earlier(ahead.score),
        None => engine.value_of_move(position, turn.mv, Effort::GLANCE),
    };
    let played = Candidate {
        mv: turn.mv,
        score,
        line: vec![turn.mv],
    };

    if engine.stop.is_raised() {
        return None;
    }
    Some(BestAndPlayed { best, played })
}
