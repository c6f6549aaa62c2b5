//! What a move achieves. The same tactics speak for a move, and against one that allows or misses
//! it.
//!
//! In k in a row, a *four* is a line that lacks one stone, whatever the line's length. An *open
//! four* is four stones in a row with a winning point at each end. One more stone turns an *open
//! three* into an open four, and an *open two* into an open three.
//!
//! In Reversi, a *frontier* disc touches an empty square, and a *stable* disc can never be flipped.
//! A *quiet* move flips no frontier disc. A *safe* move neither opens a corner nor lies diagonally
//! next to an empty one. A *wedge* is a move on an edge between two of the opponent's discs. A
//! *region* is a group of empty squares that touch each other.

use serde::{Deserialize, Serialize};

use super::evidence::{Crossing, Row, Rows};
use crate::rules::{Foul, Point};

/// A way to win a k-in-a-row game that leaves the defender no choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Attack {
    /// The winning line itself.
    Line,
    OpenFour,
    /// Two ways to complete a line, of which only one can be blocked.
    Fork,
    /// A four and an open three that one move makes.
    FourThree,
    /// A win by continuous fours, which takes this many of the attacker's moves, the last included.
    Fours(usize),
    /// A win by continuous threats, some of which are not fours. It is counted in the same way.
    Threats(usize),
    /// A win that is proved, but may need quiet moves too. It is counted in the same way.
    Forced(usize),
    /// Fours that end in one which Renju forbids Black to block.
    Trap(CaughtFoul),
}

/// A point where Black has to defend, and may not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CaughtFoul {
    pub point: Point,
    pub foul: Foul,
}

/// What a move makes that the opponent has to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Threat {
    Four,
    OpenThree,
    DoubleThree,
    /// A win by continuous fours, if the opponent does nothing.
    Fours,
    /// A win by continuous threats, if the opponent does nothing.
    Threats,
}

/// How a side comes by a corner that it cannot take at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CornerWay {
    /// It wedges on this square of an edge that ends in the corner.
    Wedge(Point),
    /// It attacks an unbalanced edge, and wedges on this square at the end of it.
    UnbalancedEdge(Point),
    /// With a move on this square it gets a disc on the diagonal that the opponent held.
    Diagonal(Point),
    /// The opponent runs out of safe moves.
    NoSafeMove,
    /// It attacks an edge from this square, and the opponent cannot answer safely.
    EdgeAttack(Point),
    Other,
}

/// What a move achieves for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tactic {
    // In k in a row.
    Wins(Attack),
    /// It starts an attack that is not proved to win, but beats every defence that was tried.
    Overwhelms,
    Blocks(Attack),
    /// It stops one way to complete a line, but another remains.
    BlocksOne,
    /// It blocks a four or an open three, and makes a threat with the same stone.
    Counters(Threat),
    Makes(Threat),
    /// It makes these open twos, and cuts these of the opponent's.
    Twos {
        made: Rows,
        cut: Rows,
    },
    /// It takes the point on which an attack would begin or turn.
    TakesKeyPoint,
    /// It lies on this row of an attack.
    CutsRow(Row),
    /// It takes the centre of a board that is nearly empty.
    Centre,
    /// It touches another stone, on such a board.
    Contact,

    // In Reversi.
    OnlyMove,
    /// It ends the game, or soon leads to its end, with no disc left to the opponent.
    WipesOut,
    TakesCorner,
    WinsCorner(Point, CornerWay),
    /// The opponent could have taken this corner, and now cannot.
    GuardsCorner(Point),
    /// The opponent wants this square, and has no access to it after the move.
    KeepsOut(Point),
    ForcesPass,
    /// The opponent is left with only this many safe moves.
    LeavesFew(usize),
    /// It gains this many stable discs.
    GainsStable(usize),
    /// It flips this many discs along an edge.
    SweepsEdge(usize),
    Wedge,
    /// It leads to the last move in its region, which has this odd number of squares.
    LastInRegion(usize),
    /// The opponent has no access to this square, the last of the region, so the mover gets it too.
    Swindles(Point),
    /// It is an X-square whose whole diagonal is the mover's, so that the corner is out of reach.
    HoldsDiagonal,
    /// It gets a disc on the diagonal that kept the mover from this corner.
    CutsDiagonal(Point),
    /// It flips this many discs, so near the end that they are likely to stay.
    Flips(usize),
    Quiet,
    /// It gives the opponent no new safe move.
    Tempo,
}

impl Tactic {
    /// What a stone on this point does to an attack, if it lies on the attack's rows.
    pub(in crate::coach) fn of_defence(point: Point, attack: Crossing) -> Option<Tactic> {
        if point == attack.point {
            return Some(Tactic::TakesKeyPoint);
        }

        let is_blocked = |row: &Row| {
            let touches = row.points().iter().any(|other| other.distance(point) <= 1);
            touches && row.is_in_line_with(point)
        };
        attack
            .rows
            .into_iter()
            .find(is_blocked)
            .map(Tactic::CutsRow)
    }

    /// Whether a beginner could see it, by looking a move or two ahead.
    pub(super) fn is_plain_to_see(self) -> bool {
        /// Two open threes win in this many moves, and so do two fours and an open four.
        const SHORT_WIN_MOVES: usize = 4;

        match self {
            Tactic::Wins(Attack::Fours(moves) | Attack::Threats(moves)) => moves <= SHORT_WIN_MOVES,
            Tactic::Wins(Attack::Forced(_) | Attack::Trap(_)) => false,
            Tactic::Wins(_)
            | Tactic::Counters(_)
            | Tactic::Makes(Threat::Four | Threat::OpenThree | Threat::DoubleThree)
            | Tactic::WipesOut
            | Tactic::TakesCorner
            | Tactic::GuardsCorner(_)
            | Tactic::SweepsEdge(_)
            | Tactic::Wedge => true,
            _ => false,
        }
    }
}

impl CornerWay {
    /// The move with which the winner of the corner forces its way there.
    pub fn first_move(self) -> Option<Point> {
        match self {
            CornerWay::Wedge(point)
            | CornerWay::UnbalancedEdge(point)
            | CornerWay::Diagonal(point)
            | CornerWay::EdgeAttack(point) => Some(point),
            CornerWay::NoSafeMove | CornerWay::Other => None,
        }
    }
}
