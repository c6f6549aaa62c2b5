//! A move with all that the coach has to say about it.

use serde::{Deserialize, Serialize};

use super::chances::Evaluation;
use super::families::family_of;
use super::ideas::{CountedMove, Idea, Marks, Reason, Tactic};
use super::search::after_a_pass;
use crate::engine::Candidate;
use crate::game::score::Score;
use crate::rules::{Move, Point, Position, Side};

static NO_MARKS: Marks = Marks {
    pieces: Vec::new(),
    points: Vec::new(),
    sequence: Vec::new(),
};

/// A move with its worth and its reason. Hints, reviews and exercises all speak of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExplainedMove {
    /// The side that makes the move.
    pub side: Side,
    pub mv: Move,
    pub worth: Evaluation,
    /// The most important thing that the move does, if the coach can name one.
    pub reason: Option<Reason>,
    /// What the best move is worth, if this move is criticised.
    pub best_worth: Option<Evaluation>,
    /// The best move, if this move is criticised and the best one may be told.
    pub better: Option<Box<ExplainedMove>>,
    /// Whether the move is the only good one, and not an obvious one.
    pub is_find: bool,
    /// The move and its sequel with the discs of each, in an ending that is short enough to count.
    pub count: Vec<CountedMove>,
    /// The play that the engine expects after the move.
    expected_play: Vec<Move>,
}

impl ExplainedMove {
    /// Gives only the move and its worth.
    pub(super) fn without_reason(position: &Position, mv: Move, score: Score) -> ExplainedMove {
        ExplainedMove {
            side: position.turn(),
            mv,
            worth: Evaluation::of(position, score),
            reason: None,
            best_worth: None,
            better: None,
            is_find: false,
            count: Vec::new(),
            expected_play: Vec::new(),
        }
    }

    /// Gives the move, its worth and the play that the engine expects.
    pub(super) fn of_candidate(position: &Position, candidate: &Candidate) -> ExplainedMove {
        ExplainedMove {
            expected_play: candidate.line.iter().skip(1).copied().collect(),
            ..ExplainedMove::without_reason(position, candidate.mv, candidate.score)
        }
    }

    /// Gives what the board shows for a move that has this score. That takes no search.
    pub fn by_board(position: &Position, mv: Move, score: Score) -> ExplainedMove {
        let merit = mv
            .point()
            .and_then(|point| family_of(position).merit(position, point));
        ExplainedMove::without_reason(position, mv, score).with_merit(merit)
    }

    pub(super) fn with_merit(self, merit: Option<Reason<Tactic>>) -> ExplainedMove {
        ExplainedMove {
            reason: merit.map(Reason::of_merit),
            ..self
        }
    }

    pub fn idea(&self) -> Option<Idea> {
        Some(self.reason.as_ref()?.idea)
    }

    /// The ideas that complete the first.
    pub fn further_ideas(&self) -> &[Idea] {
        match &self.reason {
            Some(reason) => &reason.further_ideas,
            None => &[],
        }
    }

    /// The tactic that the move itself carries out, if that is its reason.
    pub fn tactic(&self) -> Option<Tactic> {
        match self.idea()? {
            Idea::Does(tactic) => Some(tactic),
            _ => None,
        }
    }

    pub fn marks(&self) -> &Marks {
        self.reason
            .as_ref()
            .map_or(&NO_MARKS, |reason| &reason.marks)
    }

    /// Whether the move is being compared with a better one.
    pub fn is_criticised(&self) -> bool {
        self.best_worth.is_some()
    }

    /// The better move, unless this move's reason has already given it.
    pub fn untold_better(&self) -> Option<&ExplainedMove> {
        if self.idea().is_some_and(Idea::names_best) {
            return None;
        }
        self.better.as_deref()
    }

    /// The play after the move: the reason's own if it has any, or else the engine's. It may come
    /// from a saved game, so its moves need not be legal.
    pub fn sequel(&self) -> &[Move] {
        self.sequel_of_reason().unwrap_or(&self.expected_play)
    }

    /// Whether the reason needs all of the sequel to show it.
    pub fn is_sequel_essential(&self) -> bool {
        self.sequel_of_reason().is_some()
    }

    fn sequel_of_reason(&self) -> Option<&[Move]> {
        let (_, sequel) = self.reason.as_ref()?.line.split_first()?;
        Some(sequel).filter(|sequel| !sequel.is_empty())
    }

    /// The opponent's move on which the reason rests.
    pub fn reply(&self) -> Option<Move> {
        let idea = self.idea()?;
        let further_reply = self.further_ideas().iter().find_map(|idea| idea.reply());
        if let Some(reply) = idea.reply().or(further_reply) {
            return Some(Move::Place(reply));
        }
        if matches!(idea, Idea::Does(_)) {
            return None;
        }
        self.sequel_of_reason()?.first().copied()
    }

    /// Explains a later move of the line, played in `before`, if the reason rests on that move.
    pub fn of_key_move(&self, before: &Position, mv: Move) -> Option<ExplainedMove> {
        let idea = self.idea()?;
        let point = mv.point()?;
        let unknown_score = Score::Estimate(0);

        if idea.reply() == Some(point)
            && let Some(tactic) = idea.tactic_of_reply()
        {
            let mut marks = self.marks().clone();
            marks.points.retain(|&marked| marked != point);
            let reply = ExplainedMove::without_reason(before, mv, unknown_score);
            return Some(reply.with_merit(Some(Reason::new(tactic, marks))));
        }
        if idea.corner_at_stake() != Some(point) {
            return None;
        }
        Some(ExplainedMove::by_board(before, mv, unknown_score))
    }

    /// The move and its sequel, cut off before the first illegal move. An attack is played to its
    /// end.
    pub fn line(&self, position: &Position) -> Vec<Move> {
        let mut position = position.clone();
        let mut line = vec![self.mv];
        if position.play_recorded(self.mv).is_err() {
            return line;
        }

        for &mv in self.sequel() {
            if position.play(mv).is_err() {
                break;
            }
            line.push(mv);
        }

        if self.is_sequel_essential() && !position.variant().counts_pieces() {
            line.extend(finish_of_fork(&position).unwrap_or_default());
        }
        line
    }

    /// Takes this line, which begins with the move, as the play that is expected.
    pub(super) fn expect_line(&mut self, line: &[Move]) {
        if let Some((&first, sequel)) = line.split_first()
            && first == self.mv
        {
            self.expected_play = sequel.to_vec();
        }
    }

    /// Counts the discs that each move of the line gains or loses for this move's side.
    pub(super) fn count_line(&mut self, position: &Position) {
        let mut position = position.clone();
        for mv in self.line(&position) {
            let discs_before = position.board().count(self.side) as i32;
            if position.play(mv).is_err() {
                return;
            }
            let change = position.board().count(self.side) as i32 - discs_before;
            self.count.push(CountedMove { mv, change });
        }
    }

    /// The points that show the reason, or the move's own point if nothing is marked.
    pub fn points(&self) -> Vec<Point> {
        let marked = self.marks().all();
        if marked.is_empty() {
            Vec::from_iter(self.mv.point())
        } else {
            marked
        }
    }
}

/// If the side to move faces two ways to complete a line: the block of one, and the win by the
/// other.
fn finish_of_fork(position: &Position) -> Option<Vec<Move>> {
    let block = winning_move(&after_a_pass(position)?)?;
    let win = winning_move(&position.after(block).ok()?)?;
    Some(vec![block, win])
}

fn winning_move(position: &Position) -> Option<Move> {
    let wins = |&mv: &Move| {
        let outcome = position.after(mv).ok().and_then(|after| after.outcome());
        outcome.is_some_and(|outcome| outcome.winner() == Some(position.turn()))
    };
    position
        .legal_points()
        .into_iter()
        .map(Move::Place)
        .find(wins)
}
