//! A hint in two steps: first the idea, then the move.

use crate::app::context::{Job, Outbox};
use crate::coach::{self, OpeningHint};
use crate::coach_task::{CoachAnswer, CoachTask};
use crate::config::{Action, Role};
use crate::game::{OpeningPosition, OpeningState};
use crate::rules::{Move, Point, Position};
use crate::view::{Env, FrontEnd, Note};

enum Content {
    /// The coach is still looking.
    Awaited(Job),
    Move(Box<coach::Hint>),
    /// What to do under an opening rule.
    Opening(OpeningHint),
}

pub(crate) struct Hint {
    position: Position,
    /// How the opening stood, for a hint on what its rule asks.
    opening: Option<OpeningState>,
    content: Content,
    /// Whether the player has asked a second time, and is shown the move.
    is_revealed: bool,
}

impl Hint {
    fn new(position: &Position, content: Content) -> Hint {
        Hint {
            position: position.clone(),
            opening: None,
            content,
            is_revealed: false,
        }
    }

    /// Asks the coach for a move. It is one of `among`, if any are given.
    pub fn ask(position: &Position, among: Vec<Move>, out: &mut Outbox) -> Hint {
        let job = Job::start(CoachTask::Hint(position.clone(), among), out);
        Hint::new(position, Content::Awaited(job))
    }

    /// Asks the coach what to do under an opening rule.
    pub fn ask_about_opening(situation: OpeningPosition, out: &mut Outbox) -> Hint {
        let job = Job::start(CoachTask::OpeningHint(situation.clone()), out);
        Hint {
            opening: Some(situation.state),
            ..Hint::new(&situation.position, Content::Awaited(job))
        }
    }

    /// A hint that needs no search.
    pub fn knowing(position: &Position, advice: coach::Hint) -> Hint {
        Hint::new(position, Content::Move(Box::new(advice)))
    }

    pub fn is_about(&self, situation: &OpeningPosition) -> bool {
        let is_same_opening = match &self.opening {
            Some(opening) => *opening == situation.state,
            None => situation.state.task().is_none(),
        };
        is_same_opening && self.position == situation.position
    }

    pub fn awaits(&self, id: u64) -> bool {
        matches!(&self.content, Content::Awaited(job) if job.id == id)
    }

    pub fn take_coach_answer(&mut self, answer: &CoachAnswer) {
        match answer {
            CoachAnswer::Hint(advice) => self.content = Content::Move(advice.clone()),
            CoachAnswer::OpeningHint(counsel) => self.content = Content::Opening(counsel.clone()),
            _ => {}
        }
    }

    /// Goes on from the idea to the move.
    pub fn reveal(&mut self) {
        self.is_revealed = true;
    }

    /// The point to play, once it is known and has been asked for.
    pub fn revealed_point(&self) -> Option<Point> {
        if !self.is_revealed {
            return None;
        }
        match &self.content {
            Content::Awaited(_) => None,
            Content::Move(advice) => advice.explained.mv.point(),
            Content::Opening(counsel) => counsel.points().first().copied(),
        }
    }

    pub fn note(&self, env: &Env) -> Note {
        let variant = self.position.variant();
        let narrator = env.narrator(variant);
        let note = |text: String| Note::new(env.lang.act_hint(), text, Role::Accent);

        match &self.content {
            Content::Awaited(_) => note(env.lang.coach_thinking().to_owned()),
            Content::Opening(counsel) if self.is_revealed => {
                note(narrator.opening_hint_answer(counsel)).pointing_at(counsel.points())
            }
            Content::Opening(counsel) => {
                note(with_offer_of_move(narrator.opening_hint_idea(counsel), env))
            }
            Content::Move(advice) if self.is_revealed => note(narrator.hint_answer(advice))
                .pointing_at(advice.explained.mv.point())
                .marking(advice.explained.marks(), &self.position)
                .explaining(&advice.explained, variant),
            Content::Move(advice) => {
                let mut note = note(with_offer_of_move(&narrator.hint_idea(advice), env))
                    .pointing_at(advice.clues())
                    .explaining(&advice.explained, variant);
                if let Some(warning) = &advice.warning {
                    note.term = Some(warning.danger.idea_id(variant));
                }
                note
            }
        }
    }
}

/// The idea, and a line on how to get the move too.
fn with_offer_of_move(idea: &str, env: &Env) -> String {
    let offer = match env.front_end {
        FrontEnd::Screen => env.lang.hint_again(env.key_name(Action::Hint)),
        FrontEnd::Lines => env.lang.plain_hint_again().to_owned(),
    };
    format!("{idea}\n{offer}")
}
