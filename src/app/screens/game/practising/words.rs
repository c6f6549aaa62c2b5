//! What an exercise says and offers at each stage.

use super::{Assignment, Practising, Stage};
use crate::app::screens::game::buttons::Buttons;
use crate::app::screens::game::note::Note;
use crate::app::screens::game::view::GameView;
use crate::app::shared::{ARROWS, Context, KeyHint};
use crate::coach::{Mark, Ruling};
use crate::config::{Action, Role};
use crate::engine::Value;
use crate::game::Game;
use crate::rules::Move;
use crate::text::Lang;

/// So many moves of a refutation are shown.
const REFUTATION: usize = 5;

impl Practising {
    pub fn title(&self, game: &Game, cx: &Context) -> String {
        let (lang, variant) = (cx.lang, game.variant());
        let what = match &self.assignment {
            Assignment::Puzzle(deck, _) => {
                format!("{} · {}", lang.puzzles(), lang.deck_name(*deck))
            }
            Assignment::Retry(..) => lang.retry_title().to_owned(),
        };
        format!("{} · {what} · {}", lang.game_name(variant.kind()), lang.goal(variant))
    }

    /// The number of the exercise, who is to do what, and a few words more.
    pub fn brief(&self, game: &Game, cx: &Context) -> (String, String, String) {
        let (lang, variant) = (cx.lang, game.variant());
        let side = cx.side_name(variant.kind(), game.start().turn());
        match &self.assignment {
            Assignment::Retry(mistakes, index) => (
                lang.retry_number(index + 1, mistakes.len()),
                lang.to_move(side),
                lang.retry_task(cx.narrator(variant).name(mistakes[*index].played)),
            ),
            Assignment::Puzzle(deck, puzzle) => {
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

    pub fn note(&self, view: &GameView, cx: &Context) -> Option<Note> {
        let game = view.game();
        let (lang, narrator) = (cx.lang, cx.narrator(game.variant()));
        let praise = self.praise.as_ref().map(|ruling| narrator.reason(&ruling.reason));
        Some(match (&self.stage, &view.hint) {
            (_, Some(hint)) => hint.note(cx),
            (Stage::Judging(_), _) => Note::new("", lang.coach_thinking(), Role::Accent),
            (Stage::Refused(ruling), _) => self.refusal(ruling, game, cx),
            (Stage::Solved, _) => {
                let finish = game.result_here().map(|finish| lang.result_reason(game, finish));
                let lines: Vec<_> = praise.into_iter().chain(finish).collect();
                Note::new(lang.exercise_solved(), lines.join("\n"), Role::Good)
            }
            _ => Note::new(lang.exercise_right(), praise?, Role::Good),
        })
    }

    fn refusal(&self, ruling: &Ruling, game: &Game, cx: &Context) -> Note {
        let (lang, narrator) = (cx.lang, cx.narrator(game.variant()));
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
        note.numbering(line.iter().filter_map(|mv| mv.point()), game.position())
    }

    pub fn buttons(&self, lang: Lang) -> Buttons {
        let (again, next) = match self.stage {
            Stage::Refused(_) => (lang.try_again(), lang.exercise_skip()),
            Stage::Solved => (lang.exercise_restart(), lang.exercise_next()),
            _ => (lang.exercise_restart(), lang.exercise_skip()),
        };
        let hint =
            (!matches!(self.stage, Stage::Solved)).then_some((lang.act_hint(), Action::Hint));
        let actions =
            hint.into_iter().chain([(again, Action::Undo), (next, Action::NewGame)]).collect();
        Buttons(actions)
    }

    pub fn key_hints(&self, lang: Lang) -> Vec<KeyHint> {
        match self.stage {
            Stage::Refused(_) => vec![(&[Action::Select], lang.hint_try_again())],
            Stage::Solved => vec![(&[Action::Select], lang.hint_next())],
            _ => vec![
                (ARROWS, lang.hint_move()),
                (&[Action::Select], lang.hint_place()),
                (&[Action::Hint], lang.hint_hint()),
                (&[Action::Type], lang.hint_type()),
            ],
        }
    }
}
