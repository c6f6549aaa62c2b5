//! Words for the rows and the counts that a reason names.

use super::Narrator;
use super::ideas::Subjects;
use crate::coach::{
    Comparison, CountedMove, EndingWay, LostRow, Measure, Row, Rows, Squares, Tally,
};
use crate::rules::Move;

impl Narrator {
    /// A row by its two ends, such as "h8-j8".
    pub(super) fn row_name(&self, row: Row) -> String {
        format!("{}-{}", self.point_name(row.from), self.point_name(row.to))
    }

    /// The rows that have names, as a list. It is empty if none has.
    pub(super) fn row_names(&self, rows: Rows) -> String {
        self.listed(rows.named().map(|row| self.row_name(row)).collect())
    }

    pub(super) fn square_names(&self, squares: Squares) -> String {
        let points = squares.points().into_iter();
        self.listed(points.map(|point| self.point_name(point)).collect())
    }

    /// The names as in "a, b and c".
    fn listed(&self, mut names: Vec<String>) -> String {
        let Some(last) = names.pop() else {
            return String::new();
        };
        if names.is_empty() {
            return last;
        }
        self.lang
            .one_and_other(names.join(self.lang.list_separator()), last)
    }

    /// A row that crosses a Reversi board: an edge by its side, and any other by its label or its ends.
    pub(super) fn whole_row_name(&self, row: Row) -> String {
        let lang = self.lang;
        let size = self.variant.size();
        let is_in_row = |number| row.from.row == number && row.to.row == number;
        let is_in_column = |number| row.from.col == number && row.to.col == number;

        let edge = if is_in_row(0) {
            lang.top_edge()
        } else if is_in_row(size.height - 1) {
            lang.bottom_edge()
        } else if is_in_column(0) {
            lang.left_edge()
        } else if is_in_column(size.width - 1) {
            lang.right_edge()
        } else if row.from.row == row.to.row {
            return lang.inner_row(self.row_label(row.from.row));
        } else if row.from.col == row.to.col {
            return lang.inner_column(self.column_name(row.from.col));
        } else {
            return lang.long_diagonal(self.row_name(row));
        };
        edge.to_owned()
    }

    pub(super) fn comparison_sentence(
        &self,
        comparison: Comparison,
        subjects: &Subjects,
    ) -> String {
        let lang = self.lang;
        let Subjects { mv, best, .. } = subjects;
        let mover = self.person(subjects.side);
        let opponent = self.person(subjects.side.opponent());
        let played = comparison.played;
        let better = comparison.best;

        let after_played = match comparison.measure {
            Measure::FinalDiscs => {
                let score = |tally: Tally| lang.final_score(tally.own, tally.other);
                return lang.final_count(score(played), mover, mv, score(better), best);
            }
            Measure::Threats => lang.lasting_threats(mv, mover, played.own, played.other, opponent),
            Measure::OpenTwos => lang.lasting_twos(mv, mover, played.own, played.other, opponent),
            Measure::SafeMoves => lang.lasting_moves(mv, mover, played.own, played.other, opponent),
            Measure::FrontierDiscs => {
                lang.lasting_frontier(mv, mover, played.own, played.other, opponent)
            }
            Measure::MovesLeft => {
                lang.lasting_passes(mv, mover, played.own, played.other, opponent)
            }
        };
        lang.lasting_against(after_played, best, better.own, better.other)
    }

    pub(super) fn lost_row_sentence(&self, lost: LostRow, subjects: &Subjects) -> String {
        let lang = self.lang;
        let Subjects { mv, best, .. } = subjects;
        let mover = self.person(subjects.side);
        let opponent = self.person(subjects.side.opponent());
        let row = self.whole_row_name(lost.row);
        let discs = lost.discs.best - lost.discs.played;

        let mut words = match lost.traded_for {
            Some(edge) => lang.trades_row(mv, self.whole_row_name(edge), discs, row),
            None => lang.loses_row(mv, discs, row),
        };
        if let Some(way) = lost.way {
            let square = self.point_name(way.square());
            let how = match way {
                EndingWay::Square(_) => lang.way_square(square, opponent, best, mover),
                EndingWay::LastMove(_) => lang.way_last_move(square, opponent, mover),
                EndingWay::Pass(_) => lang.way_pass(mover, square, opponent),
                EndingWay::TooEarly(_) => lang.way_too_early(square),
                EndingWay::TakenAt(_) => lang.way_taken_at(opponent, square),
                EndingWay::WonAt(_) => lang.way_won_at(best, mover, square),
            };
            words = lang.reason_then(words, how);
        }
        words
    }

    /// Each move of an ending with the discs that it gains or loses, as in "b2 +4, a2 -7".
    pub(super) fn counted_line(&self, count: &[CountedMove]) -> String {
        let mut entries = Vec::new();
        for counted in count {
            let name = self.move_name(counted.mv);
            entries.push(match counted.mv {
                Move::Place(_) => format!("{name} {:+}", counted.change),
                Move::Pass => name,
            });
        }
        entries.join(self.lang.list_separator())
    }
}
