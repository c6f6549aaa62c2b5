//! One move of a review, with its grade and its reason.

use crate::coach::chances::Evaluation;
use crate::coach::explain::is_lost_already;
use crate::coach::explained_move::ExplainedMove;
use crate::coach::grade::{Grade, MoveLoss, lost_chance};
use crate::coach::ideas::Spoilers;
use crate::coach::openings::Opening;
use crate::coach::scores::is_proved_as;
use crate::coach::search::CoachEngine;
use crate::game::score::Value;
use crate::game::{Assessment, Game, NodeId};
use crate::rules::{Move, Position, Side};

/// A game is decided once either side has less of a winning chance than this.
const DECIDED_CHANCE: f64 = 0.03;
/// A book move that loses fewer discs than this is not called an inaccuracy.
const BOOK_TOLERANCE_DISCS: f64 = 7.5;

/// An estimated loss of fewer discs than this is a slip only if the coach can say what went wrong.
const SLIGHT_LOSS_DISCS: f64 = 6.0;

/// A move of the main line that is not a pass.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    pub node: NodeId,
    /// The position before the move.
    pub position: Position,
    pub mv: Move,
    /// Whether it is a preset stone, or one that an opening rule asked for. Such a move is valued,
    /// but never blamed.
    pub is_given: bool,
    pub is_book: bool,
    /// What a first look found, or what the game was saved with. It stands in until the move has
    /// been assessed.
    pub(super) glance: Option<Assessment>,
    /// What the engine found for this move alone.
    pub(super) engine_assessment: Option<Assessment>,
    /// The engine's assessment, improved by what earlier moves prove about this one.
    pub assessment: Option<Assessment>,
    pub graded: Option<GradedMove>,
    /// Why the move is good or bad. It is found once the move is graded.
    pub explained: Option<ExplainedMove>,
}

/// The word that a review puts beside a move: its grade, unless there is something else to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewLabel {
    /// It is not graded.
    Given,
    Book,
    /// It is the only good move, and not an obvious one.
    Find,
    /// It is no slip, but the game is lost anyway.
    Lost,
    /// It is the slip that turns a game which was not lost into one that is proved lost.
    Loses(Grade),
    Grade(Grade),
}

impl ReviewLabel {
    /// The sign that annotators write after such a move.
    pub const fn sign(self) -> &'static str {
        match self {
            ReviewLabel::Find => "!",
            ReviewLabel::Grade(grade) | ReviewLabel::Loses(grade) => grade.sign(),
            ReviewLabel::Given | ReviewLabel::Book | ReviewLabel::Lost => "",
        }
    }
}

/// The grade of a move, with the figures that go with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GradedMove {
    pub grade: Grade,
    /// The worth of the played move to the first side.
    pub standing: Evaluation,
    pub loss: MoveLoss,
    /// Whether the player had another move, and was not told where to play.
    pub is_free_choice: bool,
    /// Whether the move was a free choice, in a game that was not yet decided.
    pub tests_skill: bool,
}

/// A move of a reviewed game that could have been better.
#[derive(Clone)]
pub(crate) struct Mistake {
    /// The position before the move.
    pub position: Position,
    pub played: Move,
    pub assessment: Assessment,
}

impl Turn {
    /// The move at a node of the game, with the assessment that was saved for it.
    pub(super) fn new(game: &Game, node: NodeId, position: &Position, mv: Move) -> Turn {
        // A record may claim anything. If its best move is illegal, its assessment is ignored.
        let saved = game.tree().notes(node).assessment.as_deref();
        let usable = saved.filter(|saved| saved.best == mv || position.check(saved.best).is_ok());
        Turn {
            node,
            position: position.clone(),
            mv,
            is_given: game.opening().is_prescribed(node),
            is_book: Opening::is_book_move(position, mv),
            glance: usable.cloned(),
            engine_assessment: None,
            assessment: None,
            graded: None,
            explained: None,
        }
    }

    /// The side that made the move.
    pub fn side(&self) -> Side {
        self.position.turn()
    }

    pub fn grade(&self) -> Option<Grade> {
        self.graded.map(|graded| graded.grade)
    }

    /// Whether the move was an inaccuracy or worse.
    pub fn is_slip(&self) -> bool {
        self.grade().is_some_and(|grade| !grade.is_sound())
    }

    /// Returns `None` until the move has been graded.
    pub fn label(&self) -> Option<ReviewLabel> {
        let grade = self.grade()?;
        let label = if self.is_given {
            ReviewLabel::Given
        } else if grade >= Grade::Mistake && self.loses_the_game() {
            ReviewLabel::Loses(grade)
        } else if !grade.is_sound() {
            ReviewLabel::Grade(grade)
        } else if self.is_book {
            ReviewLabel::Book
        } else if is_lost_already(&self.position, self.assessment.as_ref()?) {
            ReviewLabel::Lost
        } else if self
            .explained
            .as_ref()
            .is_some_and(|explained| explained.is_find)
        {
            ReviewLabel::Find
        } else {
            ReviewLabel::Grade(grade)
        };
        Some(label)
    }

    fn loses_the_game(&self) -> bool {
        let assessment = self.assessment.as_ref();
        let loses = assessment.is_some_and(|found| is_proved_as(found.played_score, Value::Loss));
        loses && !self.was_proved_lost()
    }

    /// Whether every move is proved to lose.
    pub fn was_proved_lost(&self) -> bool {
        let assessment = self.assessment.as_ref();
        assessment.is_some_and(|assessment| is_proved_as(assessment.best_score, Value::Loss))
    }

    /// The best move, which is the played one if no other is better.
    pub fn best_move(&self) -> Option<Move> {
        if let Some(better) = self
            .explained
            .as_ref()
            .and_then(|explained| explained.better.as_ref())
        {
            return Some(better.mv);
        }
        let assessment = self.assessment.as_ref()?;
        if self.is_given || assessment.best_score == assessment.played_score {
            return Some(self.mv);
        }
        Some(assessment.best)
    }

    /// Finds the reason for a graded move. The turning point is compared with the best move even if
    /// it is sound.
    pub(in crate::coach) fn explain(
        &self,
        engine: &mut CoachEngine,
        is_turning_point: bool,
    ) -> Option<ExplainedMove> {
        let assessment = self.assessment.as_ref()?;
        let (position, mv) = (&self.position, self.mv);

        let explained = if self.is_given {
            ExplainedMove::without_reason(position, mv, assessment.played_score)
        } else if is_turning_point {
            ExplainedMove::criticise(engine, position, mv, assessment, Spoilers::Allowed)
        } else {
            ExplainedMove::of_played_move(engine, position, mv, assessment, self.grade()?)
        };
        Some(explained)
    }

    /// The move as something to try again, once it has been assessed.
    pub fn as_mistake(&self) -> Option<Mistake> {
        let assessment = self.assessment.clone()?;
        Some(Mistake {
            position: self.position.clone(),
            played: self.mv,
            assessment,
        })
    }

    /// Takes the assessment. A reason that was found for an earlier one no longer holds.
    pub(super) fn set_assessment(&mut self, assessment: Assessment) {
        self.explained = None;
        self.graded = Some(self.graded_by(&assessment));
        self.assessment = Some(assessment);
    }

    pub(super) fn set_explained(&mut self, explained: ExplainedMove) {
        self.explained = Some(explained);
        if let Some(assessment) = &self.assessment {
            self.graded = Some(self.graded_by(assessment));
        }
    }

    /// Whether a short search is too little ground to call the move an inaccuracy.
    fn deserves_benefit_of_doubt(&self, best: Evaluation, played: Evaluation) -> bool {
        let Some(discs) = best.discs_more_than(played) else {
            return self.is_book;
        };
        if !self.position.variant().counts_pieces() {
            return self.is_book;
        }
        if self.is_book {
            return discs < BOOK_TOLERANCE_DISCS;
        }

        let explained = self.explained.as_ref();
        let has_no_reason = explained.is_some_and(|explained| explained.reason.is_none());
        has_no_reason && played.proof().is_none() && discs < SLIGHT_LOSS_DISCS
    }

    fn graded_by(&self, assessment: &Assessment) -> GradedMove {
        let best = Evaluation::of(&self.position, assessment.best_score);
        let played = Evaluation::of(&self.position, assessment.played_score);

        let mut grade = Grade::of(&self.position, self.mv, assessment);
        let is_excused = grade == Grade::Inaccuracy && self.deserves_benefit_of_doubt(best, played);
        if self.is_given || is_excused {
            grade = Grade::Good;
        }

        // A move that was preset or prescribed by an opening rule loses nothing, and nor does the
        // best move, so they are measured against themselves.
        let is_blameless = self.is_given || self.mv == assessment.best;
        let baseline = if is_blameless { played } else { best };
        let mut loss = MoveLoss {
            chance: 0.0,
            discs: None,
        };
        if grade != Grade::Best {
            loss.chance = lost_chance(baseline, played);
        }
        if self.position.variant().counts_pieces() {
            loss.discs = baseline.discs_more_than(played);
        }

        let is_undecided = best.chance >= DECIDED_CHANCE && played.chance <= 1.0 - DECIDED_CHANCE;
        let is_free_choice = !self.is_given && self.position.legal_points().len() > 1;
        GradedMove {
            grade,
            standing: played.for_first_side(self.side()),
            loss,
            is_free_choice,
            tests_skill: is_free_choice && is_undecided,
        }
    }
}
