//! A game's review as lines of text, for `qipan review` and for the line mode.

use super::{Lang, Narrator, pad};
use crate::coach::{GamePhase, Grade, Opening, Review, ReviewLabel, Turn};
use crate::game::Game;
use crate::learn::Takeaway;
use crate::rules::Side;

/// The width of the column of grades.
const VERDICT_COLUMNS: u16 = 11;

impl Narrator {
    /// The whole review. After its heading, a club player gets a row for each move and the
    /// conclusions, and a beginner a few moments and one habit.
    pub fn review(&self, game: &Game, review: &Review) -> String {
        let lang = self.lang;
        if review.turns().is_empty() {
            return lang.review_no_moves().to_owned();
        }

        let variant = game.variant();
        let mut title = format!("{} {}", lang.game_name(variant.kind()), variant.size());
        if let Some(opening) = Opening::of(game) {
            title += &format!(", {}", lang.name_of_opening(opening));
        }
        if self.is_for_beginner() {
            let mut lines = vec![title];
            lines.extend(self.lines_for_beginner(game, review));
            return lines.join("\n");
        }

        let legend = lang.review_percent_is(self.side_name(Side::First));
        let mut lines = vec![title, legend];

        for (index, turn) in review.turns().iter().enumerate() {
            lines.extend(self.review_row(turn, index + 1));
            // Choices under an opening rule are indented below the move that they follow.
            for decision in review.decisions_at(index) {
                if let Some(comment) = self.decision_comment(game, decision) {
                    lines.push(format!("     {comment}"));
                }
            }
        }

        lines.extend(self.review_conclusions(game, review));
        lines.join("\n")
    }

    fn lines_for_beginner(&self, game: &Game, review: &Review) -> Vec<String> {
        let lang = self.lang;
        let sides = Review::own_sides(game);

        let mut lines = Vec::new();
        let moments = review.moments(&sides, self.audience);
        for &index in &moments {
            lines.extend(self.moment_line(&review.turns()[index], index + 1));
        }
        if lines.is_empty() {
            lines.push(lang.no_moments().to_owned());
        }
        if let Some(index) = review.turning_point()
            && moments.contains(&index)
        {
            let name = self.move_name(review.turns()[index].mv);
            lines.push(lang.review_turned_at(index + 1, name));
        }

        for &side in &sides {
            if let Some(accuracy) = review.accuracy(side) {
                let player = lang.distinct_name(game, side);
                lines.push(lang.accuracy_as_score(player, accuracy.round()));
            }
        }

        for takeaway in Takeaway::all_in_review(review, &sides, self.audience) {
            lines.push(lang.one_habit(lang.habit(takeaway.term.id)));
            lines.push(lang.its_lesson(lesson_command(&takeaway)));
        }
        lines
    }

    /// Returns `None` until the move has been explained.
    fn moment_line(&self, turn: &Turn, number: usize) -> Option<String> {
        let lang = self.lang;
        let side = self.side_name(turn.side());
        let comment = self.move_comment(turn, turn.explained.as_ref()?);
        if !turn.is_slip() {
            return Some(lang.moment_at(number, side, comment));
        }
        let grade = lang.review_label_name(turn.label()?);
        Some(lang.graded_moment_at(number, side, grade, comment))
    }

    /// The one habit that a beginner should take away from the game. A club player gets none.
    pub fn habit(&self, game: &Game, review: &Review) -> Option<&'static str> {
        if !self.is_for_beginner() {
            return None;
        }
        let takeaways = Takeaway::all_in_review(review, &Review::own_sides(game), self.audience);
        Some(self.lang.habit(takeaways.first()?.term.id))
    }

    /// Says how many discs a side lost in each phase, in a game that counts them.
    fn discs_lost(&self, review: &Review, side: Side) -> Option<String> {
        let lang = self.lang;
        let mut parts = Vec::new();
        for phase in GamePhase::ALL {
            let Some(discs) = review.discs_lost(side, phase) else {
                continue;
            };
            parts.push(match phase {
                GamePhase::Opening => lang.lost_in_opening(discs.round()),
                GamePhase::Middle => lang.lost_in_middle(discs.round()),
                GamePhase::Ending => lang.lost_in_ending(discs.round()),
            });
        }

        if parts.is_empty() {
            return None;
        }
        Some(lang.discs_lost(parts.join(lang.list_separator())))
    }

    /// One move's row: its number, the side, the move, the first side's winning chance after it,
    /// the grade and the reason. Returns `None` until the move has been graded.
    fn review_row(&self, turn: &Turn, number: usize) -> Option<String> {
        let lang = self.lang;
        let graded = turn.graded?;
        let explained = turn.explained.as_ref()?;

        let side = self.side_name(turn.side());
        let label = turn.label()?;
        let name = self.move_name(turn.mv) + label.sign();
        let percent = graded.standing.percent();
        let grade = pad(lang.review_label_name(label), VERDICT_COLUMNS);
        let reason = self.move_comment(turn, explained);
        Some(format!(
            "{number:>3}. {side} {name:<5} {percent:>3}%  {grade} {reason}"
        ))
    }

    /// The lines after the moves: each side's accuracy, the turning point, and lessons to take.
    fn review_conclusions(&self, game: &Game, review: &Review) -> Vec<String> {
        let lang = self.lang;
        let mut lines = Vec::new();

        for side in Side::BOTH {
            if let Some(accuracy) = review.accuracy(side) {
                let player = lang.distinct_name(game, side);
                lines.push(lang.review_accuracy_of(player, format!("{accuracy:.0}")));
                lines.extend(self.discs_lost(review, side));
            }
        }

        lines.extend(self.out_of_book(review));
        if let Some(index) = review.turning_point() {
            let name = self.move_name(review.turns()[index].mv);
            lines.push(lang.review_turned_at(index + 1, name));
        }

        for takeaway in Takeaway::all_in_review(review, &Review::own_sides(game), self.audience) {
            let command = lesson_command(&takeaway);
            lines.push(lang.review_takeaway(self.takeaway(&takeaway, review), command));
        }
        lines
    }

    /// Says with which move each side left the opening book.
    pub fn out_of_book(&self, review: &Review) -> Option<String> {
        let mut indices: Vec<usize> = Side::BOTH
            .into_iter()
            .filter_map(|side| review.first_move_out_of_book(side))
            .collect();
        indices.sort_unstable();

        let mut places = Vec::new();
        for index in indices {
            let turn = &review.turns()[index];
            let player = self.person(turn.side());
            places.push(
                self.lang
                    .left_book_at(player, index + 1, self.move_name(turn.mv)),
            );
        }
        if places.is_empty() {
            return None;
        }
        Some(
            self.lang
                .out_of_book(places.join(self.lang.list_separator())),
        )
    }

    /// Names a kind of mistake, and says how often it was made and at which move it cost most.
    pub fn takeaway(&self, takeaway: &Takeaway, review: &Review) -> String {
        let topic = takeaway.term.name.get(self.lang);
        let worst = takeaway.slips[0];
        let worst_move = self.move_name(review.turns()[worst].mv);
        self.lang
            .takeaway(topic, takeaway.slips.len(), worst + 1, worst_move)
    }
}

/// The command that opens the lesson for a kind of slip.
fn lesson_command(takeaway: &Takeaway) -> String {
    let lesson = takeaway.term.lesson();
    format!("qipan learn {} {}", lesson.kind.id(), lesson.id)
}

impl Lang {
    /// What a move is called. A move that is not graded has no such word.
    pub fn review_label_name(self, label: ReviewLabel) -> &'static str {
        match label {
            ReviewLabel::Given => "",
            ReviewLabel::Book => self.grade_book(),
            ReviewLabel::Find => self.grade_find(),
            ReviewLabel::Lost => self.grade_lost(),
            ReviewLabel::Loses(Grade::Blunder) => self.grade_losing_blunder(),
            ReviewLabel::Loses(_) => self.grade_losing_mistake(),
            ReviewLabel::Grade(grade) => self.grade_name(grade),
        }
    }

    pub fn grade_name(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Best => self.grade_best(),
            Grade::Good => self.grade_good(),
            Grade::Inaccuracy => self.grade_inaccuracy(),
            Grade::Mistake => self.grade_mistake(),
            Grade::Blunder => self.grade_blunder(),
        }
    }

    /// The name of a known opening.
    pub fn name_of_opening(self, opening: Opening) -> String {
        self.opening_named(self.bare_opening_name(opening))
    }

    /// The opening's name with no words around it, for a row of a table.
    pub fn bare_opening_name(self, opening: Opening) -> &'static str {
        match self {
            Lang::En => opening.english,
            Lang::Zh => opening.chinese,
        }
    }
}
