//! Words for a hint, which comes in two halves: first the idea, and then the move.

use super::Narrator;
use crate::coach::{Attack, Danger, Hint, Idea, Tactic, Threat, Warning};
use crate::rules::{Move, Point};

impl Narrator {
    /// The first half of a hint: the most urgent thing on the board, without naming the move.
    pub fn hint_idea(&self, hint: &Hint) -> String {
        let lang = self.lang;
        let point = hint.explained.mv.point();
        if hint.is_bare
            && let Some(point) = point
        {
            return lang.look_there(self.board_region(point));
        }
        if let Some(warning) = &hint.warning {
            return self.danger_warning(warning);
        }
        if let Some(Idea::Does(tactic)) = hint.explained.idea() {
            return self.idea_behind(tactic).to_owned();
        }

        match hint.explained.mv {
            Move::Place(point) => lang.idea_none(self.board_region(point)),
            Move::Pass => lang.idea_pass().to_owned(),
        }
    }

    /// The second half of a hint: the move, and its reason unless the hint only points at it.
    pub fn hint_answer(&self, hint: &Hint) -> String {
        if hint.is_bare {
            self.lang.try_point(self.move_name(hint.explained.mv))
        } else {
            self.reason(&hint.explained)
        }
    }

    /// A warning of a danger to the side to move.
    pub fn danger_warning(&self, warning: &Warning) -> String {
        let lang = self.lang;
        let start = || self.point_names(&warning.marks.points);

        let words = match warning.danger {
            Danger::Attack(Attack::Fours(_)) if self.has_fours() && self.is_for_beginner() => {
                return lang.warn_fours_plainly(start());
            }
            Danger::Attack(Attack::Threats(_) | Attack::Forced(_)) if self.is_for_beginner() => {
                return lang.warn_attack_plainly(start());
            }
            Danger::Attack(Attack::Fours(moves)) if self.has_fours() => {
                return lang.warn_fours(moves, start());
            }
            Danger::Attack(Attack::Threats(moves)) if self.has_fours() => {
                return lang.warn_threats(moves, start());
            }
            Danger::Attack(
                Attack::Fours(moves) | Attack::Threats(moves) | Attack::Forced(moves),
            ) => {
                return lang.warn_force(moves, start());
            }
            Danger::Attack(Attack::FourThree) => return lang.warn_four_three(start()),
            Danger::Attack(Attack::Line) if self.has_fours() => lang.warn_four(),
            Danger::Attack(Attack::Line) => lang.warn_line(),
            Danger::Attack(Attack::OpenFour) => lang.warn_three(),
            Danger::Attack(Attack::Trap(caught)) => {
                return lang.warn_trap(self.point_name(caught.point), lang.foul_name(caught.foul));
            }
            Danger::Attack(Attack::Fork) => lang.warn_fork(),
            Danger::Unstoppable(Attack::OpenFour) => lang.faces_open_four(),
            Danger::Unstoppable(Attack::Trap(caught)) => {
                return lang.faces_trap(self.point_name(caught.point), lang.foul_name(caught.foul));
            }
            Danger::Unstoppable(_) => lang.faces_fork(),
            Danger::Corner(corner) => return lang.warn_corner(self.point_name(corner)),
            Danger::RiskyMoves => lang.warn_risky(),
        };
        words.to_owned()
    }

    /// What to look for in order to find a move that does this.
    fn idea_behind(&self, tactic: Tactic) -> &'static str {
        let lang = self.lang;
        match tactic {
            // These are the ideas of k-in-a-row games.
            Tactic::Wins(Attack::Line) => lang.idea_win(),
            Tactic::Wins(Attack::OpenFour) => lang.idea_open_four(),
            Tactic::Wins(Attack::Fork) => lang.idea_fork(),
            Tactic::Wins(Attack::FourThree) => lang.idea_four_three(),
            Tactic::Wins(Attack::Fours(_)) if self.uses_club_terms() => lang.idea_fours(),
            Tactic::Wins(Attack::Threats(_)) if self.uses_club_terms() => lang.idea_threats(),
            Tactic::Wins(Attack::Forced(_)) => lang.idea_forced(),
            Tactic::Wins(Attack::Fours(_) | Attack::Threats(_)) => lang.idea_force(),
            Tactic::Wins(Attack::Trap(_)) => lang.idea_trap(),
            Tactic::Blocks(_) | Tactic::BlocksOne | Tactic::TakesKeyPoint | Tactic::CutsRow(_) => {
                lang.idea_stop_force()
            }
            Tactic::Overwhelms => lang.idea_prepare(),
            Tactic::Counters(_) => lang.idea_counter(),
            Tactic::Makes(Threat::Four) if self.has_fours() => lang.idea_four(),
            Tactic::Makes(Threat::Four) => lang.idea_threaten(),
            Tactic::Makes(Threat::OpenThree) => lang.idea_three(),
            Tactic::Makes(Threat::DoubleThree) => lang.idea_double_three(),
            Tactic::Makes(Threat::Fours | Threat::Threats) => lang.idea_prepare(),
            Tactic::Twos { made, .. } if made.is_empty() => lang.idea_cut_two(),
            Tactic::Twos { cut, .. } if cut.is_empty() => lang.idea_make_two(),
            Tactic::Twos { .. } => lang.idea_both_twos(),
            Tactic::Centre => lang.idea_centre(),
            Tactic::Contact => lang.idea_close(),

            // These are the ideas of Reversi.
            Tactic::OnlyMove => lang.idea_only(),
            Tactic::WipesOut => lang.idea_wipe_out(),
            Tactic::TakesCorner => lang.idea_take_corner(),
            Tactic::WinsCorner(..) => lang.idea_win_corner(),
            Tactic::GuardsCorner(_) => lang.idea_safe(),
            Tactic::KeepsOut(_) => lang.idea_keep_out(),
            Tactic::ForcesPass => lang.idea_force_pass(),
            Tactic::LeavesFew(_) => lang.idea_mobility(),
            Tactic::GainsStable(_) => lang.idea_stable(),
            Tactic::SweepsEdge(_) => lang.idea_sweep(),
            Tactic::Wedge => lang.idea_wedge(),
            Tactic::LastInRegion(_) => lang.idea_parity(),
            Tactic::Swindles(_) => lang.idea_swindle(),
            Tactic::HoldsDiagonal | Tactic::CutsDiagonal(_) => lang.idea_diagonal(),
            Tactic::Flips(_) => lang.idea_count_discs(),
            Tactic::Quiet => lang.idea_quiet(),
            Tactic::Tempo => lang.idea_tempo(),
        }
    }

    /// Says in which of the board's nine regions a point lies, such as "at the top".
    fn board_region(&self, point: Point) -> &'static str {
        let lang = self.lang;
        let regions = [
            [lang.part_top_left(), lang.part_top(), lang.part_top_right()],
            [lang.part_left(), lang.part_middle(), lang.part_right()],
            [
                lang.part_bottom_left(),
                lang.part_bottom(),
                lang.part_bottom_right(),
            ],
        ];

        let size = self.variant.size();
        let row = which_third(point.row, size.height);
        let column = which_third(point.col, size.width);
        regions[row][column]
    }
}

/// The third (0, 1 or 2) of a line of `length` cells that holds the centre of the cell at `index`.
fn which_third(index: u8, length: u8) -> usize {
    // Counting in half cells makes the centre a whole number.
    let centre = 2 * usize::from(index) + 1;
    let whole_line = 2 * usize::from(length);
    3 * centre / whole_line
}
