//! A review as it fills in, and what it says about the move on the board.

use super::Note;
use super::job::Job;
use crate::app::Context;
use crate::app::controller::Controller;
use crate::coach::{Answer, Comment, Entry, Review, Task, Verdict};
use crate::config::{Action, Role};
use crate::game::{Game, NodeId};
use crate::rules::Side;

pub(crate) struct Reviewing {
    pub review: Review,
    job: Option<Job>,
    /// Where the review was opened. The summary is shown until the cursor leaves it.
    opened_at: Option<NodeId>,
    /// The comment on the move of this index, kept because finding its facts takes a search.
    comment: Option<(usize, Comment)>,
}

impl Reviewing {
    pub fn start(game: &Game, cx: &mut Context) -> Reviewing {
        let review = Review::of(game);
        let job = (!review.is_complete()).then(|| Job::start(Task::Review(review.clone()), cx));
        Reviewing { review, job, opened_at: Some(game.cursor()), comment: None }
    }

    /// The sides whose mistakes are the user's own: the people's, or else both.
    pub fn pupils(game: &Game) -> Vec<Side> {
        let people = people(game);
        if people.is_empty() { Side::BOTH.to_vec() } else { people }
    }

    pub fn receive(
        &mut self,
        id: u64,
        answer: &Answer,
        controller: &mut Controller,
        cx: &mut Context,
    ) {
        let awaited = self.job.as_ref().is_some_and(|job| job.id == id);
        let (true, &Answer::Assessed(node, assessment)) = (awaited, answer) else { return };
        self.review.enter(node, assessment);
        controller.assess(node, assessment);
        // Other people's games, which are not in the library, give no puzzles.
        if self.job.take_if(|_| self.review.is_complete()).is_some() && controller.is_kept() {
            let missed = self.review.puzzles(&people(controller.game()));
            missed.into_iter().for_each(|puzzle| cx.record(Entry::Missed(puzzle)));
        }
    }

    pub fn role(verdict: Verdict) -> Role {
        match verdict {
            Verdict::Best | Verdict::Good => Role::Good,
            Verdict::Inaccuracy => Role::Accent,
            Verdict::Mistake => Role::Warning,
            Verdict::Blunder => Role::Danger,
        }
    }

    /// The index of the last move on the board.
    pub fn current(&self, game: &Game) -> Option<usize> {
        let ply = |node| game.tree().ply(node);
        self.review.turns().iter().rposition(|turn| ply(turn.node) <= ply(game.cursor()))
    }

    /// The same, unless the summary is shown in its place.
    pub fn shown(&self, game: &Game) -> Option<usize> {
        self.current(game).filter(|_| self.opened_at.is_none())
    }

    /// Shows the move at the cursor rather than the summary.
    pub fn look_closer(&mut self) {
        self.opened_at = None;
    }

    pub fn settle(&mut self, game: &Game) {
        self.opened_at.take_if(|node| *node != game.cursor());
        let current = self.shown(game);
        if current != self.comment.as_ref().map(|&(index, _)| index) {
            self.comment = current.and_then(|index| Some((index, self.review.comment(index)?)));
        }
    }

    /// The nearest move before or after the cursor that was not sound.
    pub fn next_slip(&self, game: &Game, forward: bool) -> Option<usize> {
        let (turns, current) = (self.review.turns(), self.current(game));
        let is_slip = |&index: &usize| turns[index].is_slip();
        if forward {
            (current.map_or(0, |index| index + 1)..turns.len()).find(is_slip)
        } else {
            (0..current? + usize::from(self.opened_at.is_some())).rfind(is_slip)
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
            let who = lang.side_name(game.variant().kind(), turn.side());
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

fn people(game: &Game) -> Vec<Side> {
    Side::BOTH.into_iter().filter(|&side| game.players[side].who.is_human()).collect()
}
