//! What is written beside a step: a comment, a declared result, a review's findings and marks.

use serde::{Deserialize, Serialize};

use super::annotation::Annotation;
use super::result::GameResult;
use crate::game::score::Score;
use crate::rules::{Move, Point};

/// The SGF properties for a node's name and for a comment on the whole game.
const TITLE_PROPERTIES: [&str; 2] = ["N", "GC"];

/// What a review found about a move. Both scores are the mover's, in the position before it.
///
/// An assessment may come from a file, so its moves are not known to be legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Assessment {
    pub best: Move,
    pub best_score: Score,
    pub played_score: Score,
    /// The moves that are expected to follow the played move.
    pub played_continuation: Vec<Move>,
    /// The moves that are expected to follow the best move.
    pub best_continuation: Vec<Move>,
}

impl Assessment {
    pub fn new(best: Move, best_score: Score, played_score: Score) -> Self {
        Assessment {
            best,
            best_score,
            played_score,
            played_continuation: Vec::new(),
            best_continuation: Vec::new(),
        }
    }

    fn map_points(&mut self, image: &impl Fn(Point) -> Point) {
        let continuations = self
            .played_continuation
            .iter_mut()
            .chain(&mut self.best_continuation);
        for mv in continuations.chain([&mut self.best]) {
            if let Move::Place(point) = mv {
                *point = image(*point);
            }
        }
    }
}

/// What is written beside a step, or beside the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub comment: String,
    /// The result, if the game was ended here by something other than a move.
    pub ending: Option<GameResult>,
    pub assessment: Option<Box<Assessment>>,
    /// Whether the move was set out before play began.
    pub is_preset: bool,
    /// An empty annotation is stored as `None`, so that equal notes compare equal.
    annotation: Option<Box<Annotation>>,
}

impl Notes {
    pub(super) const EMPTY: &Notes = &Notes {
        comment: String::new(),
        ending: None,
        assessment: None,
        is_preset: false,
        annotation: None,
    };

    pub fn annotation(&self) -> &Annotation {
        self.annotation.as_deref().unwrap_or(Annotation::EMPTY)
    }

    /// Lets `change` edit the annotation.
    pub fn annotate(&mut self, change: impl FnOnce(&mut Annotation)) {
        change(self.annotation.get_or_insert_default());
        if self.annotation() == Annotation::EMPTY {
            self.annotation = None;
        }
    }

    /// The text to show: the details of a game that branches off here, the node's name and the
    /// comment on the game, if an SGF file gave those, and then the comment.
    pub fn text(&self) -> String {
        let mut details = Vec::new();
        for given in &self.annotation().details {
            if !given.text.is_empty() {
                details.push(given.text.as_str());
            }
        }

        let mut paragraphs = vec![details.join(", ")];
        for property in &self.annotation().foreign {
            if TITLE_PROPERTIES.contains(&property.name.as_str()) {
                // Foreign values still have SGF's escapes in them.
                paragraphs.push(property.value.replace('\\', ""));
            }
        }
        paragraphs.push(self.comment.clone());

        paragraphs.retain(|paragraph| !paragraph.trim().is_empty());
        paragraphs.join("\n")
    }

    /// Replaces every point that the notes mention by its image.
    pub(super) fn map_points(&mut self, image: &impl Fn(Point) -> Point) {
        if let Some(assessment) = &mut self.assessment {
            assessment.map_points(image);
        }
        if let Some(annotation) = &mut self.annotation {
            for mark in &mut annotation.marks {
                mark.point = image(mark.point);
            }
            for drawing in &mut annotation.drawings {
                drawing.from = image(drawing.from);
                drawing.to = drawing.to.map(image);
            }
        }
    }
}
