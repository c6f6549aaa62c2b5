//! What a review says: of the move on the board, or of the whole game.

use super::Reviewing;
use crate::app::screens::game::note::Note;
use crate::app::shared::Context;
use crate::coach::Verdict;
use crate::config::{Action, Role};
use crate::game::Game;

impl Reviewing {
    pub fn role(verdict: Verdict) -> Role {
        match verdict {
            Verdict::Best | Verdict::Good => Role::Good,
            Verdict::Inaccuracy => Role::Accent,
            Verdict::Mistake => Role::Warning,
            Verdict::Blunder => Role::Danger,
        }
    }

    pub fn note(&self, game: &Game, cx: &Context) -> Note {
        let Some((index, comment)) = &self.comment else { return self.summary(game, cx) };
        let (narrator, turn) = (cx.narrator(game.variant()), &self.review.turns()[*index]);
        let verdict = turn.verdict().unwrap_or(Verdict::Best);
        let title =
            format!("{}{} {}", narrator.name(turn.mv), verdict.sign(), cx.lang.verdict(verdict));
        let better = comment.better.as_ref().map(|better| narrator.better(better));
        let lines: Vec<_> = [narrator.reason(&comment.played)].into_iter().chain(better).collect();
        let note = Note::new(title, lines.join("\n"), Reviewing::role(verdict));
        let note = note.marking(&comment.played.marks, game.position());
        note.starring(comment.better.as_ref().and_then(|better| better.mv.point()))
    }

    fn summary(&self, game: &Game, cx: &Context) -> Note {
        let (lang, review, keys) = (cx.lang, &self.review, &cx.config.keys);
        if !review.is_complete() {
            let done = lang.review_under_way(review.judged(), review.turns().len());
            return Note::new(lang.act_review(), done, Role::Accent);
        }
        let turning = review.turning_point().map(|index| {
            let turn = &review.turns()[index];
            let name = cx.narrator(game.variant()).name(turn.mv);
            let who = cx.side_name(game.variant().kind(), turn.side());
            let see = keys.label(Action::TurningPoint);
            match game.result_here() {
                // The winner's slip decided nothing: the game was lost off the board.
                Some(end) if end.is_declared() && end.winner() == Some(turn.side()) => {
                    lang.review_off_the_board(lang.result_reason(game, end))
                }
                _ if !turn.is_slip() => lang.review_step_by_step(who, see, name),
                Some(_) => lang.review_turning_or_play(who, name, see, keys.label(Action::Pause)),
                None => lang.review_turning(who, name, see),
            }
        });
        let mistakes = review.mistakes(&Self::pupils(game)).len();
        let retry = match mistakes {
            0 => lang.nothing_to_retry().to_owned(),
            _ => lang.review_retry(keys.label(Action::Select), mistakes),
        };
        let lines: Vec<_> = turning.into_iter().chain([retry]).collect();
        Note::new(lang.review_summary(), lines.join("\n"), Role::Accent)
    }
}
