//! What the tests of both families' reasons share.

use crate::coach::ideas::Spoilers;
use crate::coach::search::{CoachEngine, Effort};
use crate::coach::{ExplainedMove, Grade, Idea};
use crate::game::score::Score;
use crate::learn::Term;
use crate::rules::testing::random_moves;
use crate::rules::{Move, Point, Position, Variant};

/// What the board shows for a move does not depend on its score.
const EVEN: Score = Score::Estimate(0);

/// A reason has to be true however short the searches behind it are.
const MOST_NODES: u64 = 30_000;

pub(super) fn play(position: &Position, point: Point) -> Position {
    position.after(Move::Place(point)).unwrap()
}

/// The same board with the other side to move.
pub(super) fn passed(position: &Position) -> Position {
    let board = position.board().clone();
    Position::from_board(position.variant(), board, position.turn().opponent()).unwrap()
}

/// The positions of one random game for each seed below `games`, where there is a move to choose.
pub(super) fn random_positions(variant: Variant, games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut position = Position::new(variant);
        for mv in random_moves(variant, seed) {
            if !position.must_pass() {
                positions.push(position.clone());
            }
            position.play(mv).unwrap();
        }
    }
    positions
}

pub(super) fn play_all(start: &Position, points: &[Point]) -> Position {
    let mut position = start.clone();
    for &point in points {
        position.play(Move::Place(point)).unwrap();
    }
    position
}

/// What the coach says for a move.
pub(super) fn merit(position: &Position, point: Point) -> ExplainedMove {
    ExplainedMove::by_board(position, Move::Place(point), EVEN)
}

/// What the coach says of a move, beside the move that the engine finds best. Returns `None` if
/// the move is no slip.
pub(super) fn explain_slip(position: &Position, point: Point) -> Option<ExplainedMove> {
    let mv = Move::Place(point);
    let mut engine = CoachEngine::default();
    engine.most_nodes = MOST_NODES;
    let moves = engine.compare(position, mv, Effort::GLANCE)?;
    let assessment = moves.assessment(position);
    if Grade::of(position, mv, &assessment).is_sound() {
        return None;
    }

    let hidden =
        ExplainedMove::criticise(&mut engine, position, mv, &assessment, Spoilers::Withheld);
    assert!(!hidden.idea().is_some_and(Idea::names_best));
    Some(ExplainedMove::criticise(
        &mut engine,
        position,
        mv,
        &assessment,
        Spoilers::Allowed,
    ))
}

/// The position at the end of the line that shows a reason.
pub(super) fn end_of_line(position: &Position, reason: &ExplainedMove) -> Position {
    let mut end = position.clone();
    for mv in reason.line(position) {
        end.play(mv).unwrap();
    }
    end
}

/// The words in an idea's debug form that only belong to its numbers and points.
const PARTS_OF_IDEAS: [&str; 7] = [
    "Point",
    "Counts",
    "CaughtFoul",
    "Rows",
    "Row",
    "Some",
    "None",
];

/// The idea without its numbers and points: `Does(Wins(Fours(3)))` is `DoesWinsFours`.
pub(super) fn kind_of(idea: Idea) -> String {
    format!("{idea:?}")
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| word.starts_with(char::is_uppercase) && !PARTS_OF_IDEAS.contains(word))
        .collect()
}

/// Asserts that the glossary has the idea's term, if the idea names one.
pub(super) fn assert_is_explained(idea: Idea, variant: Variant) {
    if let Some(term) = idea.id(variant) {
        assert!(Term::of(term).is_some(), "{term:?} is not in the glossary");
    }
}
