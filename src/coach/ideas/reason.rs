//! An idea together with the points and the play that show it.

use serde::{Deserialize, Serialize};

use super::idea::Idea;
use super::tactic::Tactic;
use crate::rules::{Move, Point};

/// The points that show an idea or a danger on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Marks {
    /// The pieces involved. Showing them does not give the move away.
    pub pieces: Vec<Point>,
    /// The points that matter once the move is made.
    pub points: Vec<Point>,
    /// The moves of a forced sequence, in the order of play.
    pub sequence: Vec<Point>,
}

impl Marks {
    pub(in crate::coach) fn points(points: Vec<Point>) -> Marks {
        Marks {
            points,
            ..Marks::default()
        }
    }

    pub(in crate::coach) fn pieces(pieces: Vec<Point>) -> Marks {
        Marks {
            pieces,
            ..Marks::default()
        }
    }

    /// Makes this point the first of the points.
    pub(in crate::coach) fn put_first(&mut self, first: Point) {
        self.points.retain(|&point| point != first);
        self.points.insert(0, first);
    }

    /// Every marked point once, in reading order.
    pub fn all(&self) -> Vec<Point> {
        let mut all = [&self.pieces[..], &self.points, &self.sequence].concat();
        all.sort();
        all.dedup();
        all
    }
}

/// An idea with its evidence on the board.
///
/// A `Reason<Tactic>` is a merit: it speaks for a move. It becomes a reason against another move
/// that allows or misses the tactic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reason<I = Idea> {
    pub idea: I,
    /// The ideas that complete the first, such as what it leads to.
    pub further_ideas: Vec<Idea>,
    pub marks: Marks,
    /// The move and the play after it, if it takes that play to show the idea.
    pub line: Vec<Move>,
    /// The best move and the play after it, if the idea rests on a comparison with that play.
    pub better_line: Vec<Move>,
}

impl<I> Reason<I> {
    pub(in crate::coach) fn new(idea: I, marks: Marks) -> Self {
        Reason {
            idea,
            further_ideas: Vec::new(),
            marks,
            line: Vec::new(),
            better_line: Vec::new(),
        }
    }

    /// An idea that the move itself shows.
    pub(in crate::coach) fn unmarked(idea: I) -> Self {
        Reason::new(idea, Marks::default())
    }

    /// An idea that one point shows.
    pub(in crate::coach) fn at(idea: I, point: Point) -> Self {
        Reason::new(idea, Marks::points(vec![point]))
    }

    pub(in crate::coach) fn shown_by(self, line: Vec<Move>) -> Self {
        Reason { line, ..self }
    }

    /// Adds an idea, if there is one.
    pub(in crate::coach) fn followed_by(mut self, idea: Option<Idea>) -> Self {
        self.further_ideas.extend(idea);
        self
    }

    /// The same evidence for another idea.
    pub(in crate::coach) fn for_idea(self, idea: Idea) -> Reason {
        Reason {
            idea,
            further_ideas: self.further_ideas,
            marks: self.marks,
            line: self.line,
            better_line: self.better_line,
        }
    }
}

impl Reason {
    /// The reason for the move that has this merit.
    pub(in crate::coach) fn of_merit(merit: Reason<Tactic>) -> Reason {
        let idea = Idea::Does(merit.idea);
        merit.for_idea(idea)
    }

    /// The reason against `played`, whose idea rests on a reply that has this merit.
    pub(in crate::coach) fn of_reply(played: Point, idea: Idea, merit: Reason<Tactic>) -> Reason {
        let mut reason = merit.for_idea(idea);
        if let Some(reply) = idea.reply() {
            reason.marks.put_first(reply);
        }
        reason.line.insert(0, Move::Place(played));
        reason
    }

    /// The reason against a move that was played in place of `best`, which has this merit. The
    /// marks and the line are those of `best`.
    pub(in crate::coach) fn of_miss(best: Point, merit: Reason<Tactic>) -> Reason {
        let idea = Idea::Misses(best, merit.idea);
        merit.for_idea(idea)
    }
}

/// Whether a reason may give the best move away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spoilers {
    Allowed,
    Withheld,
}

impl Spoilers {
    /// The first of these reasons that may be told. One that names the best move is a spoiler. If
    /// only spoilers are found, a missed tactic is told without the move that does it.
    pub(in crate::coach) fn first_allowed(
        self,
        reasons: impl IntoIterator<Item = Reason>,
    ) -> Option<Reason> {
        let mut unnamed = None;
        for reason in reasons {
            if self == Spoilers::Allowed || !reason.idea.names_best() {
                return Some(reason);
            }
            if unnamed.is_none() {
                unnamed = without_best_move(reason.idea).map(Reason::unmarked);
            }
        }
        unnamed
    }
}

/// What can be said of a better move without giving it away.
fn without_best_move(idea: Idea) -> Option<Idea> {
    match idea {
        // The names of the twos would show where the move lies.
        Idea::Misses(_, Tactic::Twos { made, cut }) => Some(Idea::Overlooks(Tactic::Twos {
            made: made.without_names(),
            cut: cut.without_names(),
        })),
        Idea::Misses(_, tactic) => Some(Idea::Overlooks(tactic)),
        Idea::LeavesReply { reply, .. } => Some(Idea::Overlooks(Tactic::KeepsOut(reply))),
        _ => None,
    }
}
