//! One step of a lesson: a position, a text, and what the learner is asked to do.

use serde::Deserialize;

use super::content::{Bilingual, Diagram, side_to_move};
use crate::game::score::Value;
use crate::game::{OpeningPosition, OpeningRule, OpeningTask};
use crate::learn::Motif;
use crate::learn::challenge::Aim;
use crate::rules::{GameKind, Move, Point, Position, Variant, split_moves};

/// What a step asks of the learner.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StepGoal {
    /// Only look at the board.
    Read,
    /// Play against the computer to the end of the game, and win.
    Win,
    /// Play against the computer to the end of the game, and draw.
    Draw,
    /// Play against the computer to the end of the game, and lose no disc.
    BestScore,
    /// Play one move after which the opponent has no win that can be proved.
    Defend,
    /// Play one of the moves that the step names as right.
    Best,
    /// Play one move of this kind.
    Find(Motif),
    /// Choose a point that Renju forbids to Black.
    Foul,
    /// Play the move that makes the opening of this English name.
    Opening(String),
    /// Play one move that leaves the game about even.
    Even,
    /// Play one stone under the opening rule of this name, so that the rest of the turn can leave
    /// the game about even.
    EvenTurn(String),
}

/// A step as a course's file writes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StepFile {
    board: Option<Diagram>,
    #[serde(default)]
    second_to_move: bool,
    #[serde(default)]
    moves: String,
    play: Option<String>,
    #[serde(default)]
    mark: String,
    #[serde(default)]
    number: String,
    goal: StepGoal,
    #[serde(default)]
    right: String,
    #[serde(default)]
    wrong: String,
    #[serde(default)]
    forbidden: String,
    #[serde(default)]
    allowed: String,
    say: Bilingual,
    #[serde(default)]
    then: Bilingual,
    #[serde(default)]
    why_not: Bilingual,
}

#[derive(Debug)]
pub(crate) struct LessonStep {
    pub position: Position,
    /// The points that the text speaks of.
    pub pointed: Vec<Point>,
    /// The moves to come that the text speaks of. They are numbered on the board.
    pub numbered: Vec<Point>,
    pub(super) goal: StepGoal,
    /// The position under its opening rule, if the goal names one.
    situation: Option<OpeningPosition>,
    /// The moves that the text presents as right.
    pub right: Vec<Move>,
    /// Tempting moves that fail.
    pub wrong: Vec<Move>,
    /// Points that the text calls fouls. They are only there to be proofread.
    #[cfg_attr(not(any(test, feature = "internals")), expect(dead_code))]
    pub(super) forbidden: Vec<Point>,
    /// Points that the text says are no fouls. They are only there to be proofread.
    #[cfg_attr(not(any(test, feature = "internals")), expect(dead_code))]
    pub(super) allowed: Vec<Point>,
    /// What is said before the learner moves.
    pub say: Bilingual,
    /// What is said once the goal is reached. It may be empty.
    pub then: Bilingual,
    /// What is said of the first of the wrong moves. If it is empty, the coach finds its own words.
    pub why_not: Bilingual,
}

impl StepFile {
    /// The step's position. `play` goes on from the step before, and `moves` from the diagram or
    /// else from the usual start.
    fn position(&self, kind: GameKind, previous: Option<&LessonStep>) -> Result<Position, String> {
        if let Some(moves) = &self.play {
            let previous = previous.ok_or("there is no step to play on from")?;
            return play_on(previous.position.clone(), moves);
        }

        let start = match &self.board {
            Some(diagram) => diagram
                .position(kind, side_to_move(self.second_to_move))
                .ok_or("the diagram is no position")?,
            None => Position::new(Variant::standard(kind)),
        };
        play_on(start, &self.moves)
    }
}

impl LessonStep {
    pub(super) fn from_file(
        kind: GameKind,
        file: StepFile,
        previous: Option<&LessonStep>,
    ) -> Result<LessonStep, String> {
        let position = file.position(kind, previous)?;
        let variant = position.variant();

        let mut pointed = parse_points(variant, &file.mark)?;
        if let Some(diagram) = &file.board {
            pointed.extend(diagram.marked_points(&position));
        }

        let situation = match &file.goal {
            StepGoal::EvenTurn(rule) => Some(situation_after(variant, rule, &file.moves)?),
            _ => None,
        };

        Ok(LessonStep {
            position,
            situation,
            pointed,
            numbered: parse_points(variant, &file.number)?,
            goal: file.goal,
            right: parse_moves(variant, &file.right)?,
            wrong: parse_moves(variant, &file.wrong)?,
            forbidden: parse_points(variant, &file.forbidden)?,
            allowed: parse_points(variant, &file.allowed)?,
            say: file.say,
            then: file.then,
            why_not: file.why_not,
        })
    }

    /// What the learner's moves have to achieve, unless there is nothing to play.
    pub fn aim(&self) -> Option<Aim> {
        Some(match &self.goal {
            StepGoal::Read => return None,
            StepGoal::Win => Aim::Result(Value::Win),
            StepGoal::Draw => Aim::Result(Value::Draw),
            StepGoal::BestScore => Aim::Best(None),
            StepGoal::Defend => Aim::Survive,
            StepGoal::Best => Aim::Taught(self.right.clone()),
            StepGoal::Find(motif) => Aim::Motif(*motif, *self.right.first()?),
            StepGoal::Foul => Aim::Foul,
            StepGoal::Opening(name) => Aim::Opening(name.clone()),
            StepGoal::Even => Aim::Even(self.right.clone()),
            StepGoal::EvenTurn(_) => Aim::EvenTurn(Box::new(self.situation.clone()?)),
        })
    }

    /// Whether the step is played to the end of the game.
    pub fn is_played_out(&self) -> bool {
        matches!(
            self.goal,
            StepGoal::Win | StepGoal::Draw | StepGoal::BestScore
        )
    }
}

/// The situation under an opening rule after these stones, if nobody swaps.
fn situation_after(variant: Variant, rule: &str, moves: &str) -> Result<OpeningPosition, String> {
    let rule = OpeningRule::parse(rule).ok_or("there is no such opening rule")?;
    let mut situation = OpeningPosition::new(variant, rule);

    let mut points = parse_points(variant, moves)?.into_iter();
    loop {
        let step = if matches!(situation.state.task(), Some(OpeningTask::Choose(_))) {
            situation.no_swap()
        } else if let Some(point) = points.next() {
            situation.step_at(point)
        } else {
            return Ok(situation);
        };
        situation.take(step).map_err(|why| format!("{why:?}"))?;
    }
}

/// The position after these moves. A pass that is forced need not be written.
fn play_on(mut position: Position, moves: &str) -> Result<Position, String> {
    let variant = position.variant();
    for mv in parse_moves(variant, moves)? {
        if position.must_pass() && mv != Move::Pass {
            position
                .play(Move::Pass)
                .map_err(|why| format!("{why:?}"))?;
        }
        position
            .play(mv)
            .map_err(|why| format!("{} is {why:?}", variant.move_name(mv)))?;
    }
    Ok(position)
}

fn parse_moves(variant: Variant, text: &str) -> Result<Vec<Move>, String> {
    let mut moves = Vec::new();
    for name in split_moves(text) {
        let mv = variant.parse_move(name);
        moves.push(mv.map_err(|_| format!("{name} is no move"))?);
    }
    Ok(moves)
}

fn parse_points(variant: Variant, text: &str) -> Result<Vec<Point>, String> {
    let moves = parse_moves(variant, text)?;
    Ok(moves.into_iter().filter_map(Move::point).collect())
}
