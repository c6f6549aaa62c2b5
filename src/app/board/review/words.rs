//! What a review says: of the move on the board, or of the whole game.

use super::Reviewer;
use crate::app::exercises::{Exercise, LessonExercise, RetryExercise};
use crate::app::overlays::Dialog;
use crate::coach::{Grade, Review, ReviewLabel, Turn};
use crate::config::{Action, Role};
use crate::game::Game;
use crate::learn::Takeaway;
use crate::text::Narrator;
use crate::view::{Env, Note, verdict_role};

impl Reviewer {
    pub(super) fn note(&self, game: &Game, env: &Env) -> Note {
        match self.commented_turn(game) {
            Some(index) => self.note_on_turn(index, game, env),
            None => self.summary(game, env),
        }
    }

    fn note_on_turn(&self, index: usize, game: &Game, env: &Env) -> Note {
        let narrator = narrator(game, env);
        let turn = &self.review.turns()[index];
        let Some(comment) = &turn.explained else {
            return Note::new(heading(turn, env), env.lang.coach_thinking(), Role::Accent);
        };
        let decisions: Vec<_> = self.review.decisions_at(index).collect();

        // Where the opening rule had a choice to make, the words are about that rather than the stone.
        let mut lines = Vec::new();
        if decisions.is_empty() {
            lines.push(narrator.played_comment(turn, comment));
        }
        lines.extend(narrator.better_comment(comment));

        if self.review.first_move_out_of_book(turn.side()) == Some(index) {
            lines.push(env.lang.leaves_book().to_owned());
        }

        let mut worst = turn.grade().unwrap_or(Grade::Best);
        for decision in decisions {
            lines.extend(narrator.decision_comment(game, decision));
            worst = worst.max(decision.grade().unwrap_or(Grade::Best));
        }

        let better_point = comment.better.as_ref().and_then(|better| better.mv.point());
        let is_lost_anyway = turn.label() == Some(ReviewLabel::Lost) && worst <= Grade::Good;
        let role = if is_lost_anyway {
            Role::Muted
        } else {
            verdict_role(worst)
        };
        Note::new(heading(turn, env), lines.join("\n"), role)
            .marking(comment.marks(), game.position())
            .starring(better_point)
            .explaining(comment, game.variant())
    }

    /// What to take away, with the ways to work on it.
    pub(super) fn takeaways_dialog(&self, game: &Game, env: &Env) -> Dialog {
        let lang = env.lang;
        let narrator = narrator(game, env);
        let takeaways = self.takeaways(game);

        let lines: Vec<String> = takeaways
            .iter()
            .map(|takeaway| narrator.takeaway(takeaway, &self.review))
            .collect();
        let mut dialog = Dialog::new(lang.to_work_on(), lines.join("\n"));

        for takeaway in &takeaways {
            let topic = takeaway.term.name.get(lang);
            let words = lang.retry_topic(topic, takeaway.slips.len());
            if let Some(retry) = self.retry_of(takeaway) {
                dialog = dialog.choice(words, retry);
            }

            // Two takeaways may lead to one lesson.
            let lesson = takeaway.term.lesson();
            let words = lang.take_lesson(lesson.title.get(lang));
            if !dialog.has_choice(&words) {
                dialog = dialog.choice(words, LessonExercise::of(lesson));
            }
        }
        dialog.cancellable(lang)
    }

    /// The exercise of finding better moves for a takeaway's slips.
    fn retry_of(&self, takeaway: &Takeaway) -> Option<Box<dyn Exercise>> {
        let turns = self.review.turns();
        let slips = takeaway.slips.iter();
        RetryExercise::of(
            slips
                .filter_map(|&index| turns[index].as_mistake())
                .collect(),
        )
    }

    fn summary(&self, game: &Game, env: &Env) -> Note {
        let lang = env.lang;
        let mut lines = Vec::new();
        lines.extend(self.worst_opening_choice(game, env));
        lines.extend(self.turning_point_line(game, env));

        if !self.review.is_complete() {
            lines.push(lang.review_under_way(self.review.percent_done()));
            return Note::new(lang.act_review(), lines.join("\n"), Role::Accent);
        }
        lines.extend(self.next_step_lines(game, env));
        Note::new(lang.review_summary(), lines.join("\n"), Role::Accent)
    }

    fn worst_opening_choice(&self, game: &Game, env: &Env) -> Option<String> {
        let pupils = Review::own_sides(game);
        let worst = self
            .review
            .decisions()
            .iter()
            .filter(|decision| decision.is_slip() && pupils.contains(&decision.side_in(game)))
            .max_by_key(|decision| decision.grade())?;
        env.narrator(game.variant()).decision_comment(game, worst)
    }

    fn turning_point_line(&self, game: &Game, env: &Env) -> Option<String> {
        let lang = env.lang;
        let turn = &self.review.turns()[self.review.turning_point()?];

        // The winner's slip decided nothing if the game was lost off the board, on time say.
        if let Some(result) = game.result_here()
            && result.is_declared()
            && result.winner() == Some(turn.side())
        {
            return Some(lang.review_off_the_board(lang.result_reason(game, result)));
        }

        let side = narrator(game, env).person(turn.side()).to_owned();
        let point = env.narrator(game.variant()).move_name(turn.mv);
        let how = env.how_to(Action::TurningPoint);
        let is_own = Review::own_sides(game) == [turn.side()];
        if is_own && turn.is_slip() {
            Some(lang.review_turning_yours(point, how))
        } else if turn.is_slip() {
            Some(lang.review_turning(side, point, how))
        } else {
            Some(lang.review_step_by_step(side, env.order_for(Action::TurningPoint), point))
        }
    }

    /// What there is to learn, and what Enter leads to from the summary.
    fn next_step_lines(&self, game: &Game, env: &Env) -> Vec<String> {
        let lang = env.lang;
        let takeaways = self.takeaways(game);

        if takeaways.is_empty() {
            let mistakes = self.review.mistakes(&Review::own_sides(game)).len();
            if mistakes == 0 {
                return vec![lang.nothing_to_retry().to_owned()];
            }
            return vec![lang.review_retry(env.order_for(Action::Select), mistakes)];
        }

        if let Some(habit) = narrator(game, env).habit(game, &self.review) {
            return vec![lang.one_habit(habit)];
        }

        let mut lines = vec![lang.review_work_on(env.key_name(Action::Select))];
        for (index, takeaway) in takeaways.iter().enumerate() {
            let topic = takeaway.term.name.get(lang);
            lines.push(lang.review_topic(index + 1, topic, takeaway.slips.len()));
        }
        lines
    }
}

/// The narrator of a review, who speaks to the player.
fn narrator(game: &Game, env: &Env) -> Narrator {
    env.narrator(game.variant()).addressing_the_player(game)
}

/// The move with its sign and its grade, and in Reversi the discs that it lost: "c4? Mistake -6".
fn heading(turn: &Turn, env: &Env) -> String {
    let name = env.narrator(turn.position.variant()).move_name(turn.mv);
    let Some(label) = turn.label().filter(|&label| label != ReviewLabel::Given) else {
        return name;
    };

    let heading = format!(
        "{name}{} {}",
        label.sign(),
        env.lang.review_label_name(label)
    );
    let discs_lost = turn
        .graded
        .and_then(|graded| graded.loss.discs)
        .unwrap_or(0.0)
        .round();
    if discs_lost > 0.0 && turn.grade() != Some(Grade::Best) {
        format!("{heading} -{discs_lost}")
    } else {
        heading
    }
}
