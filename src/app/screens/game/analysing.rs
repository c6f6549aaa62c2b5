//! The engine's running opinion of the position on the board.

use super::note::Note;
use super::view::GameView;
use crate::app::shared::{ARROWS, Context, Input, Job, KeyHint, Response, STEP};
use crate::coach::{Answer, Reason, Task, Worth};
use crate::config::{Action, Role};
use crate::engine::{Analysis, Candidate, Proof, Score, Value};
use crate::game::Game;
use crate::layout::{BoardLayout, GameLayout};
use crate::rules::{Position, Side};
use crate::text::Lang;

/// So many moves of the best line are told.
const BEST_LINE: usize = 7;

#[derive(Default)]
pub(crate) struct Analysing {
    /// The position that the rest is about, and its search.
    searched: Option<(Position, Job)>,
    pub found: Analysis,
    /// What speaks for the best move.
    reason: Option<Reason>,
}

impl Analysing {
    /// The most columns that a figure takes.
    pub const FIGURE: u16 = 4;

    pub(super) fn key_hints(lang: Lang) -> Vec<KeyHint> {
        vec![
            (&[Action::Select], lang.hint_place()),
            (STEP, lang.hint_step()),
            (&[Action::Hint], lang.hint_best()),
            (&[Action::Edit], lang.hint_edit()),
            (&[Action::More], lang.hint_more()),
            (ARROWS, lang.hint_move()),
        ]
    }

    /// The hint key plays the best move, and a click any of those listed.
    pub(super) fn update(
        &self,
        input: &Input,
        view: &mut GameView,
        layout: &GameLayout,
        cx: &mut Context,
    ) -> Option<Response> {
        let rank = match *input {
            Input::Action(Action::Hint) => 0,
            Input::Click(at) => layout.candidate_at(at)?,
            _ => return None,
        };
        view.explore(self.found.candidates.get(rank)?.mv, cx);
        Some(Response::Handled)
    }

    /// Follows the game's cursor. Nothing is searched while nobody is looking.
    pub fn settle(&mut self, game: &Game, shown: bool, cx: &mut Context) {
        let wanted = Some(game.position()).filter(|now| shown && now.outcome().is_none());
        if wanted != self.searched.as_ref().map(|(position, _)| position) {
            *self = Analysing::default();
            self.searched =
                wanted.map(|now| (now.clone(), Job::start(Task::Analyse(now.clone()), cx)));
        }
    }

    pub fn receive(&mut self, id: u64, answer: &Answer) {
        let (Some((position, job)), Answer::Analysis(found)) = (&self.searched, answer) else {
            return;
        };
        let Some(best) = found.candidates.first().filter(|_| job.id == id) else { return };
        // The facts about a move stay as they are while its score settles.
        self.reason = Some(match self.reason.take().filter(|reason| reason.mv == best.mv) {
            Some(reason) => Reason { worth: Worth::of(position, best.score), ..reason },
            None => Reason::merit(position, best.mv, best.score),
        });
        self.found = found.clone();
    }

    /// The first side's winning chance, from 0 to 1.
    pub fn chance(&self, position: &Position) -> Option<f64> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner().map_or(0.5, |side| f64::from(side == Side::First)));
        }
        Some(self.reason.as_ref()?.worth.for_first(position.turn()).chance)
    }

    pub fn note(&self, game: &Game, board: &BoardLayout, cx: &Context) -> Note {
        let (position, lang) = (game.position(), cx.lang);
        if let Some(finish) = game.result_here().filter(|_| position.outcome().is_some()) {
            let (title, text) = (lang.winner_line(game, finish), lang.result_reason(game, finish));
            return Note::new(title, text, Role::Accent);
        }
        let title = lang.to_move(cx.side_name(game.variant().kind(), position.turn()));
        let (Some(reason), Some(best)) = (&self.reason, self.found.candidates.first()) else {
            return Note::new(title, lang.coach_thinking(), Role::Accent);
        };
        let narrator = cx.narrator(game.variant());
        let line = lang.best_line(narrator.line(&best.line[..best.line.len().min(BEST_LINE)]));
        let room = usize::from(board.pitch.0.min(Self::FIGURE));
        let label = |candidate: &Candidate| {
            Some((candidate.mv.point()?, Analysing::figure(position, candidate.score, room)))
        };
        Note {
            pointed: reason.mv.point().into_iter().collect(),
            labels: self.found.candidates.iter().filter_map(label).collect(),
            ..Note::new(title, format!("{}\n{line}", narrator.reason(reason)), Role::Accent)
        }
        .explaining(reason, game.variant())
    }

    /// A score in at most `room` characters. Only a proof begins with a letter: `W5` wins in five
    /// moves or by five discs. An estimate is a lead in discs, or else a chance in percent.
    pub fn figure(position: &Position, score: Score, room: usize) -> String {
        let (sign, number) = match score {
            Score::Proved(Proof { value: Value::Draw, .. }) => ("D", None),
            Score::Proved(Proof { value, plies, discs }) => (
                if value == Value::Win { "W" } else { "L" },
                discs
                    .map(i16::unsigned_abs)
                    .or(plies.map(|plies| plies.div_ceil(2)))
                    .map(u32::from),
            ),
            Score::Estimate(hundredths) if position.discs().is_some() => {
                let discs = hundredths.unsigned_abs().saturating_add(50) / 100;
                (if hundredths < 0 && discs > 0 { "-" } else { "+" }, Some(discs))
            }
            Score::Estimate(_) => ("", Some(Worth::of(position, score).percent().into())),
        };
        let whole = number.map(|number| format!("{sign}{number}"));
        whole.filter(|whole| whole.len() <= room).unwrap_or_else(|| sign.to_owned())
    }
}
