//! The things that the coach can say of a move. [`super::tactic`] explains the terms.

use serde::{Deserialize, Serialize};

use super::evidence::{Comparison, Counts, Crossing, LostRow, Row, Squares};
use super::tactic::{Attack, CaughtFoul, CornerWay, Tactic, Threat};
use crate::rules::{Foul, Point};

/// What happens because of a move: it carries out, allows or misses a tactic, or has a fault of
/// its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Idea {
    Does(Tactic),
    /// The opponent does this with this reply.
    Allows(Point, Tactic),
    /// This better move would have done it.
    Misses(Point, Tactic),
    /// A better move would have done it, and is not named because the player is to find it.
    Overlooks(Tactic),
    /// The play that follows is worse by this count than the play after the best move.
    Lasting(Comparison),

    // What speaks against a move in k in a row.
    Foul(Foul),
    /// The opponent wins with this reply, and was already threatening to before the move.
    Ignores(Point, Attack),
    /// It blocks an open three at the end that lets this reply through.
    WrongBlock(Point, Tactic),
    /// It is a four or an open three, and the reply that blocks it does this.
    ForcesReply(Point, Tactic),
    /// It is a threat, and the opponent's answer on this point makes a threat in return.
    InvitesCounter(Point, Threat),
    /// It is a threat that leads nowhere once it is answered on this point.
    Wastes(Point, Threat),
    /// It is far from every other stone.
    Remote,

    // What is added to such an idea.
    /// The opponent's attack, which begins on this point, is still to be stopped.
    AttackRemains(Point),
    /// The attack works because of this foul.
    Catches(CaughtFoul),
    /// The attack turns on this point, where two of its rows meet.
    KeyPoint(Crossing),

    // What speaks against a move in Reversi.
    /// The opponent had no access to this reply before the move.
    Opens(Point, Tactic),
    /// It lies diagonally next to this empty corner, which the opponent goes on to take.
    XSquare(Point),
    /// It lies on the edge next to this empty corner, which the opponent goes on to take.
    CSquare(Point, CornerWay),
    /// The opponent takes this corner in the play that follows.
    LosesCorner(Point, CornerWay),
    /// The opponent replies on this square, which was the best move.
    ConcedesSquare(Point),
    /// This better move is gone afterwards, while the played one could have waited.
    LosesAccess(Point),
    /// The best move takes this corner, to which the mover has no access after this reply.
    PassesUpCorner {
        corner: Point,
        reply: Point,
    },
    /// It gives the opponent access to this strong reply, by flipping this disc if one is named.
    OpensReply {
        reply: Point,
        flip: Option<Point>,
    },
    /// It leaves the opponent this strong reply, to which the best move denies access.
    LeavesReply {
        reply: Point,
        best: Point,
    },
    /// It gives the opponent access to these good replies, and the best move does not.
    OpensSquares(Squares),
    /// Its flips cost the mover the access to these safe moves, which the best move keeps.
    SpoilsMoves(Squares),
    /// The moves that follow on this edge end with the opponent's on this square, and the mover
    /// then has to open new moves elsewhere.
    LosesEdgeFight {
        edge: Row,
        last: Point,
    },
    LosesRow(LostRow),
    /// It gives the opponent the last move of its region, which has this even number of squares.
    LosesParity(usize),
    /// It is a move that the opponent could not take away, and so one to keep for later.
    SpendsTempo,
    /// It flips more frontier discs than the best move does.
    BuildsWall(Counts),
    /// It gives the opponent more new safe moves than the best move does.
    GivesMobility(Counts),
    /// After the reply, the mover has fewer safe moves than after the reply to the best move.
    LosesMobility(Counts),
}

impl Idea {
    /// The opponent's next move, if the idea rests on it.
    pub fn reply(self) -> Option<Point> {
        match self {
            Idea::Allows(reply, _)
            | Idea::Ignores(reply, _)
            | Idea::WrongBlock(reply, _)
            | Idea::ForcesReply(reply, _)
            | Idea::InvitesCounter(reply, _)
            | Idea::Wastes(reply, _)
            | Idea::Opens(reply, _)
            | Idea::PassesUpCorner { reply, .. }
            | Idea::OpensReply { reply, .. }
            | Idea::LeavesReply { reply, .. }
            | Idea::ConcedesSquare(reply) => Some(reply),
            _ => None,
        }
    }

    /// The points that an idea speaks of, if it is one that is added to another.
    pub fn points_as_further_idea(self) -> Vec<Point> {
        let mut points = match self {
            Idea::AttackRemains(point) | Idea::Catches(CaughtFoul { point, .. }) => vec![point],
            Idea::KeyPoint(crossing) => crossing.rows.into_iter().flat_map(Row::points).collect(),
            Idea::LosesRow(lost) => lost.row.points(),
            Idea::OpensSquares(squares) => squares.points(),
            other => Vec::from_iter(other.reply()),
        };
        points.sort();
        points.dedup();
        points
    }

    /// What the reply does, if the idea says so.
    pub fn tactic_of_reply(self) -> Option<Tactic> {
        match self {
            Idea::Allows(_, tactic)
            | Idea::ForcesReply(_, tactic)
            | Idea::WrongBlock(_, tactic)
            | Idea::Opens(_, tactic) => Some(tactic),
            Idea::Ignores(_, attack) => Some(Tactic::Wins(attack)),
            Idea::InvitesCounter(_, threat) => Some(Tactic::Counters(threat)),
            _ => None,
        }
    }

    /// The corner that falls later in the line, if the idea is about one.
    pub fn corner_at_stake(self) -> Option<Point> {
        match self {
            Idea::XSquare(corner)
            | Idea::CSquare(corner, _)
            | Idea::LosesCorner(corner, _)
            | Idea::Does(Tactic::WinsCorner(corner, _))
            | Idea::Allows(_, Tactic::WinsCorner(corner, _))
            | Idea::Opens(_, Tactic::WinsCorner(corner, _)) => Some(corner),
            _ => None,
        }
    }

    /// Whether it is a fault that even a beginner should be told about.
    pub fn is_serious(self) -> bool {
        let is_basic_fault = matches!(
            self,
            Idea::XSquare(_) | Idea::CSquare(..) | Idea::GivesMobility(_) | Idea::BuildsWall(_)
        );
        let has_serious_reply = matches!(
            self.tactic_of_reply(),
            Some(Tactic::Wins(_) | Tactic::WipesOut | Tactic::TakesCorner | Tactic::Wedge)
        );
        is_basic_fault || has_serious_reply
    }

    /// Whether a beginner could have seen it, by looking a move or two ahead.
    pub fn is_plain_to_see(self) -> bool {
        match self {
            Idea::Misses(_, tactic) | Idea::Overlooks(tactic) => tactic.is_plain_to_see(),
            Idea::Foul(_)
            | Idea::Remote
            | Idea::Wastes(..)
            | Idea::XSquare(_)
            | Idea::CSquare(..)
            | Idea::PassesUpCorner { .. }
            | Idea::BuildsWall(_)
            | Idea::GivesMobility(_) => true,
            other => other.tactic_of_reply().is_some_and(Tactic::is_plain_to_see),
        }
    }

    /// Whether it says how the game ends, so that no number need follow it.
    pub fn tells_result(self) -> bool {
        let ends_at_once = matches!(
            self.tactic_of_reply(),
            Some(
                Tactic::Wins(
                    Attack::Line | Attack::Fours(_) | Attack::Threats(_) | Attack::Forced(_)
                ) | Tactic::WipesOut
            )
        );
        ends_at_once || matches!(self, Idea::Does(Tactic::Wins(_)) | Idea::Foul(_))
    }

    /// Whether telling it would give the best move away.
    pub fn names_best(self) -> bool {
        matches!(
            self,
            Idea::Misses(..)
                | Idea::ConcedesSquare(_)
                | Idea::LosesAccess(_)
                | Idea::PassesUpCorner { .. }
                | Idea::LeavesReply { .. }
        )
    }
}
