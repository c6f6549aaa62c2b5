//! The kinds of move that a lesson may ask for by name.

use serde::Deserialize;

use crate::coach::{Attack, ExplainedMove, Tactic, Threat};
use crate::game::score::Score;
use crate::rules::{Move, Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Motif {
    Any,
    Centre,
    Four,
    OpenThree,
    /// The move makes at least two open twos at once.
    OpenTwos,
    MostFlips,
    /// The opponent has to pass after the move.
    ForcedPass,
}

impl Motif {
    /// Whether a legal move is of this kind.
    pub fn fits(self, position: &Position, point: Point) -> bool {
        let board = position.board();
        match self {
            Motif::Any => true,
            Motif::Centre => point == board.size().centre(),
            Motif::Four => matches!(
                tactic_at(position, point),
                Some(
                    Tactic::Makes(Threat::Four)
                        | Tactic::Wins(Attack::OpenFour | Attack::FourThree)
                )
            ),
            Motif::OpenThree => matches!(
                tactic_at(position, point),
                Some(Tactic::Makes(Threat::OpenThree | Threat::DoubleThree))
            ),
            Motif::OpenTwos => matches!(
                tactic_at(position, point),
                Some(Tactic::Twos { made, .. }) if made.count >= 2
            ),
            Motif::MostFlips => flips_most(position, point),
            Motif::ForcedPass => position
                .after(Move::Place(point))
                .is_ok_and(|after| after.must_pass()),
        }
    }
}

/// The tactic that the board shows for a move. It does not depend on the move's score.
fn tactic_at(position: &Position, point: Point) -> Option<Tactic> {
    ExplainedMove::by_board(position, Move::Place(point), Score::Estimate(0)).tactic()
}

fn flips_most(position: &Position, point: Point) -> bool {
    let flips = |point| position.flips(point).len();
    let most = position.legal_points().into_iter().map(flips).max();
    most == Some(flips(point))
}
