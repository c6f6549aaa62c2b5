//! A position with something to find.

use std::fmt;

use super::id::{PositionId, parse_result, parse_variant, result_id, variant_id};
use super::theme::Theme;
use crate::coach::{Grade, Review, Turn};
use crate::game::score::{Score, Value};
use crate::learn::challenge::Aim;
use crate::rules::{Board, GameKind, Move, Position, Side};

/// What the side to move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleGoal {
    /// To reach this proved result: a win or a draw.
    Result(Value),
    /// To find one move that is about as good as the best.
    GoodMove,
    /// To play to the end of the game without losing a disc.
    BestScore,
}

impl PuzzleGoal {
    /// Its word in the puzzle files and the progress file.
    pub(super) const fn id(self) -> &'static str {
        match self {
            PuzzleGoal::Result(result) => result_id(result),
            PuzzleGoal::GoodMove => "move",
            PuzzleGoal::BestScore => "score",
        }
    }

    pub(super) fn parse(word: &str) -> Option<PuzzleGoal> {
        let mut others = [PuzzleGoal::GoodMove, PuzzleGoal::BestScore].into_iter();
        others
            .find(|goal| goal.id() == word)
            .or_else(|| parse_result(word).map(PuzzleGoal::Result))
    }
}

/// What the generator has found out about a built-in puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleKey {
    pub theme: Theme,
    /// A player with this rating solves it half the time.
    pub rating: u16,
    pub answer: Move,
    /// The wrong move that the levels play most often. A very easy puzzle may have none.
    pub tempting_move: Option<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub id: PositionId,
    pub position: Position,
    pub goal: PuzzleGoal,
    /// About how many moves the player has to make.
    pub moves: usize,
    /// A puzzle from the player's own games has none.
    pub key: Option<PuzzleKey>,
}

impl Puzzle {
    /// The puzzle of reaching this score, if it is a proved win or draw.
    pub fn proved(position: &Position, score: Score) -> Option<Puzzle> {
        let proof = score.proof()?;

        // A proof without a length is played until the board is full.
        let plies = match proof.plies {
            Some(plies) => usize::from(plies),
            None => position.board().empty_points().count(),
        };

        // Plies count the moves of both sides, and a puzzle counts only the player's.
        Puzzle::afresh(position, PuzzleGoal::Result(proof.value), plies.div_ceil(2))
    }

    /// The mistakes and blunders of these sides that make clear puzzles.
    pub fn all_in_review(review: &Review, sides: &[Side]) -> Vec<Puzzle> {
        let mistakes = review.turns_as_bad_as(Grade::Mistake, sides);
        mistakes.into_iter().filter_map(Puzzle::of_slip).collect()
    }

    /// The puzzle of finding the best move, if that is proved to win or to draw. Failing that, it
    /// is the puzzle of finding a good move, if the game was open and the slip has a cause to
    /// learn.
    fn of_slip(slip: &Turn) -> Option<Puzzle> {
        let best_score = slip.assessment.as_ref()?.best_score;
        if best_score.proof().is_some() {
            return Puzzle::proved(&slip.position, best_score);
        }

        if slip.fault().is_none() || !slip.graded?.tests_skill {
            return None;
        }
        Puzzle::good_move(&slip.position)
    }

    /// The puzzle of finding a good move in this position.
    pub fn good_move(position: &Position) -> Option<Puzzle> {
        Puzzle::afresh(position, PuzzleGoal::GoodMove, 1)
    }

    /// Sets the position up afresh, so that it has no last move, like one read from a file.
    pub fn afresh(position: &Position, goal: PuzzleGoal, moves: usize) -> Option<Puzzle> {
        let board = position.board().clone();
        let position = Position::from_board(position.variant(), board, position.turn()).ok()?;
        Puzzle::new(position, goal, moves)
    }

    /// Returns `None` if the goal is a loss, or the side to move has no move to find.
    pub(super) fn new(position: Position, goal: PuzzleGoal, moves: usize) -> Option<Puzzle> {
        if goal == PuzzleGoal::Result(Value::Loss)
            || position.outcome().is_some()
            || position.must_pass()
        {
            return None;
        }
        Some(Puzzle {
            id: PositionId::of(&position),
            position,
            goal,
            moves,
            key: None,
        })
    }

    pub fn kind(&self) -> GameKind {
        self.position.variant().kind()
    }

    /// What each of the player's moves has to achieve.
    pub fn aim(&self) -> Aim {
        match (self.goal, self.key) {
            (PuzzleGoal::Result(result), _) => Aim::Result(result),
            (PuzzleGoal::GoodMove, Some(key)) => Aim::AsGoodAs(key.answer),
            (PuzzleGoal::GoodMove | PuzzleGoal::BestScore, _) => Aim::Best(None),
        }
    }

    /// Whether the computer answers the player's moves until the game is over.
    pub fn is_played_out(&self) -> bool {
        self.goal != PuzzleGoal::GoodMove
    }

    /// Reads what `Display` writes.
    pub fn parse(line: &str) -> Option<Puzzle> {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let [variant, turn, goal, moves, rows] = fields[..] else {
            return None;
        };

        let board = Board::from_rows(rows).ok()?;
        let variant = parse_variant(variant, board.size())?;
        let turn = Side::with_id(turn)?;
        let position = Position::from_board(variant, board, turn).ok()?;
        Puzzle::new(position, PuzzleGoal::parse(goal)?, moves.parse().ok()?)
    }
}

/// Writes one line, such as `tictactoe first win 1 xx./oo./...`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = variant_id(self.position.variant());
        let turn = self.position.turn().id();
        let goal = self.goal.id();
        let moves = self.moves;
        let rows = self.position.board().rows().join("/");
        write!(f, "{variant} {turn} {goal} {moves} {rows}")
    }
}
