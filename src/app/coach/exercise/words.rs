//! What an exercise says and offers at each stage.

use super::{Exercise, Lesson, Stage};
use crate::app::Context;
use crate::app::coach::{Buttons, Note};
use crate::app::hints::{ARROWS, Wanted};
use crate::coach::{Mark, Ruling};
use crate::config::{Action, Role};
use crate::engine::Value;
use crate::rules::Move;
use crate::text::Lang;

/// So many moves of a refutation are shown.
const REFUTATION: usize = 5;

impl Exercise {
    pub fn title(&self, cx: &Context) -> String {
        let (lang, variant) = (cx.lang, self.game.variant());
        let what = match &self.lesson {
            Lesson::Puzzle(deck, _) => format!("{} · {}", lang.puzzles(), lang.deck_name(*deck)),
            Lesson::Retry { .. } => lang.retry_title().to_owned(),
        };
        format!("{} · {what} · {}", lang.game_name(variant.kind()), lang.goal(variant))
    }

    /// The number of the exercise, who is to do what, and a few words more.
    pub fn brief(&self, cx: &Context) -> (String, String, String) {
        let (lang, variant) = (cx.lang, self.game.variant());
        let side = lang.side_name(variant.kind(), self.solver());
        match &self.lesson {
            Lesson::Retry { mistake, before, after } => (
                lang.retry_number(before + 1, before + 1 + after.len()),
                lang.to_move(side),
                lang.retry_task(cx.narrator(variant).name(mistake.played)),
            ),
            Lesson::Puzzle(deck, puzzle) => {
                let all = cx.progress.deck(variant.kind(), *deck);
                let place = all.iter().position(|other| other.id == puzzle.id).unwrap_or(0);
                let task = match puzzle.goal {
                    Value::Win => lang.puzzle_win(side),
                    _ => lang.puzzle_draw(side),
                };
                let detail = match (puzzle.goal, variant.line_length()) {
                    (Value::Win, Some(_)) => lang.puzzle_takes(puzzle.moves),
                    _ => lang.puzzle_to_the_end().to_owned(),
                };
                (lang.puzzle_number(place + 1, all.len()), task, detail)
            }
        }
    }

    pub fn note(&self, cx: &Context) -> Option<Note> {
        let (lang, narrator) = (cx.lang, cx.narrator(self.game.variant()));
        let praise = self.praise.as_ref().map(|ruling| narrator.reason(&ruling.reason));
        Some(match (&self.stage, &self.advice) {
            (_, Some(advice)) => advice.note(cx),
            (Stage::Judging(_), _) => Note::new("", lang.coach_thinking(), Role::Accent),
            (Stage::Refused(ruling), _) => self.refusal(ruling, cx),
            (Stage::Solved, _) => {
                let finish =
                    self.game.result_here().map(|finish| lang.result_reason(&self.game, finish));
                let lines: Vec<_> = praise.into_iter().chain(finish).collect();
                Note::new(lang.exercise_solved(), lines.join("\n"), Role::Good)
            }
            _ => Note::new(lang.exercise_right(), praise?, Role::Good),
        })
    }

    fn refusal(&self, ruling: &Ruling, cx: &Context) -> Note {
        let (lang, narrator) = (cx.lang, cx.narrator(self.game.variant()));
        let reason = narrator.reason(&ruling.reason);
        if ruling.mark == Mark::Unproved {
            let text = lang.reason_then(reason, lang.exercise_unproved());
            return Note::new(lang.exercise_unclear(), text, Role::Accent);
        }
        let forced = &ruling.reason.marks.sequence;
        let line = match forced.is_empty() {
            true => ruling.sequel.iter().copied().take(REFUTATION).collect::<Vec<_>>(),
            false => forced.iter().copied().map(Move::Place).collect(),
        };
        let answer = (!line.is_empty()).then(|| lang.exercise_answer(narrator.line(&line)));
        let lines: Vec<_> = [reason].into_iter().chain(answer).collect();
        let mut note = Note::new(lang.exercise_wrong(), lines.join("\n"), Role::Warning);
        note.pointed.extend(line.first().and_then(|mv| mv.point()));
        note.numbering(line.iter().filter_map(|mv| mv.point()), self.game.position())
    }

    pub fn buttons(&self, cx: &Context) -> Buttons {
        let lang = cx.lang;
        let (again, next) = match self.stage {
            Stage::Refused(_) => (lang.try_again(), lang.exercise_skip()),
            Stage::Solved => (lang.exercise_restart(), lang.exercise_next()),
            _ => (lang.exercise_restart(), lang.exercise_skip()),
        };
        let hint =
            (!matches!(self.stage, Stage::Solved)).then_some((lang.act_hint(), Action::Hint));
        let actions =
            hint.into_iter().chain([(again, Action::Undo), (next, Action::NewGame)]).collect();
        Buttons::new(actions, self.cursor.layout(cx).side)
    }

    pub(in crate::app) fn hints(&self, lang: Lang) -> Vec<Wanted> {
        let mut hints: Vec<Wanted> = match self.stage {
            Stage::Refused(_) => vec![(&[Action::Select], lang.hint_try_again())],
            Stage::Solved => vec![(&[Action::Select], lang.hint_next())],
            _ => vec![
                (ARROWS, lang.hint_move()),
                (&[Action::Select], lang.hint_place()),
                (&[Action::Hint], lang.hint_hint()),
                (&[Action::Type], lang.hint_type()),
            ],
        };
        hints.push((&[Action::Help], lang.hint_help()));
        hints.push((&[Action::Back], lang.hint_back()));
        hints
    }
}
