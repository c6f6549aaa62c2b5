//! Why a move is good or bad: facts computed from the position, never guessed from a score.

mod attack;
mod discs;
mod rows;
mod stones;
#[cfg(test)]
mod tests;

use super::{Verdict, Worth};
use crate::engine::Score;
use crate::game::Assessment;
use crate::rules::{Foul, Move, Point, Position, Rules};
use stones::Stones;

/// A way to win a k-in-a-row game that leaves the defender no choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attack {
    /// The winning line itself.
    Line,
    OpenFour,
    /// Two ways to complete a line, of which only one can be blocked.
    Fork,
    FourThree,
    /// So many moves, the last included, each of which must be blocked.
    Fours(usize),
    /// Fours that end in one which Black may not block.
    Trap,
}

/// Something that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Wins(Attack),
    Blocks(Attack),
    /// The opponent's reply on this point wins.
    Allows(Point, Attack),
    /// One more piece would complete a line.
    Four,
    OpenThree,
    DoubleThree,
    ThreatensFours,
    Foul(Foul),
    OnlyMove,
    TakesCorner,
    /// The opponent could have taken this corner, and now cannot.
    GuardsCorner(Point),
    GivesCorner(Point),
    /// The disc lies diagonally next to this free corner.
    BesideCorner(Point),
    /// The opponent has this many replies, and no other move leaves fewer.
    Leaves(usize),
    /// The opponent has this many replies, clearly more than after the best move.
    Frees(usize),
    /// So many more edge discs are joined to a corner of their colour.
    Anchors(usize),
    /// No flipped disc touches a free square.
    Quiet,
}

impl Fact {
    /// A Reversi player with no more replies than this is short of moves.
    pub const FEW_REPLIES: usize = 3;

    /// Whether it speaks against the move.
    pub fn is_drawback(self) -> bool {
        use Fact::{Allows, BesideCorner, Foul, Frees, GivesCorner};
        matches!(self, Allows(..) | Foul(_) | GivesCorner(_) | BesideCorner(_) | Frees(_))
    }
}

/// The points that show a fact on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// The pieces involved, which do not give the move away.
    pub pieces: Vec<Point>,
    /// The free points that matter once the move is made.
    pub points: Vec<Point>,
    /// Forced play, in its order.
    pub sequence: Vec<Point>,
}

impl Marks {
    fn points(points: Vec<Point>) -> Self {
        Marks { points, ..Self::default() }
    }
}

type Finding = (Fact, Marks);

/// What there is to say about a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reason {
    pub mv: Move,
    pub fact: Option<Fact>,
    pub worth: Worth,
    pub marks: Marks,
}

impl Reason {
    /// What speaks for a move that has this score.
    pub fn merit(position: &Position, mv: Move, score: Score) -> Reason {
        let finding = mv.point().and_then(|point| match position.variant().rules() {
            Rules::Line { length, .. } => {
                rows::merit(&Stones::of(position, length), point, position.turn())
            }
            Rules::Reversi => discs::merit(position, point),
        });
        Reason::new(position, mv, score, finding)
    }

    /// What speaks against a move, given the best one if that is known.
    pub(super) fn fault(position: &Position, mv: Move, score: Score, best: Option<Move>) -> Reason {
        let finding = mv.point().and_then(|point| match position.variant().rules() {
            Rules::Line { length, .. } => {
                rows::fault(&Stones::of(position, length), point, position.turn())
            }
            Rules::Reversi => discs::fault(position, point, best?),
        });
        Reason::new(position, mv, score, finding)
    }

    fn new(position: &Position, mv: Move, score: Score, finding: Option<Finding>) -> Reason {
        let (fact, marks) = finding.unzip();
        Reason { mv, fact, worth: Worth::of(position, score), marks: marks.unwrap_or_default() }
    }
}

/// What the coach says of a move that was played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Comment {
    pub played: Reason,
    /// The best move, when the played one fell short.
    pub better: Option<Reason>,
}

impl Comment {
    pub fn on(position: &Position, played: Move, assessment: &Assessment) -> Comment {
        if Verdict::of(position, played, assessment).is_sound() {
            let played = Reason::merit(position, played, assessment.played_score);
            return Comment { played, better: None };
        }
        Comment::against(position, played, assessment)
    }

    /// What speaks against the move and for the best one, however little lies between them.
    pub fn against(position: &Position, played: Move, assessment: &Assessment) -> Comment {
        Comment {
            played: Reason::fault(position, played, assessment.played_score, Some(assessment.best)),
            better: Some(Reason::merit(position, assessment.best, assessment.best_score)),
        }
    }
}

/// A danger to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    /// What the opponent would play if left alone.
    Attack(Attack),
    /// The opponent can reach this corner.
    Corner(Point),
    /// The marked moves would open a corner to the opponent.
    RiskyMoves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    pub danger: Danger,
    pub marks: Marks,
}

impl Warning {
    /// The most pressing danger that a beginner should see. It takes no search.
    pub fn of(position: &Position) -> Option<Warning> {
        if position.outcome().is_some() {
            return None;
        }
        let (danger, marks) = match position.variant().rules() {
            Rules::Line { length, .. } => {
                rows::danger(&Stones::of(position, length), position.turn())
            }
            Rules::Reversi => discs::danger(position),
        }?;
        Some(Warning { danger, marks })
    }
}
