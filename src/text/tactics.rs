//! Words for what a move achieves. Each is the rest of a sentence that begins with the move, as in
//! "c3 *takes a corner*" or "b2 misses c3, which *takes a corner*".

use super::Narrator;
use crate::coach::{Attack, CaughtFoul, CornerWay, Rows, Tactic, Threat};
use crate::rules::Side;

impl Narrator {
    /// What a move of the side `doer` does.
    pub(super) fn tactic(&self, tactic: Tactic, doer: Side) -> String {
        let lang = self.lang;
        let name = |point| self.point_name(point);
        let other = self.person(doer.opponent());

        match tactic {
            Tactic::Wins(attack) => self.wins_by(attack),
            Tactic::Overwhelms => lang.overwhelms().to_owned(),
            Tactic::Blocks(attack) => self.blocks(attack).to_owned(),
            Tactic::BlocksOne => lang.blocks_one().to_owned(),
            Tactic::Counters(Threat::Four) => lang.counters_with_four().to_owned(),
            Tactic::Counters(_) => lang.counters_with_three().to_owned(),
            Tactic::Makes(threat) => self.makes(threat).to_owned(),
            Tactic::Twos { made, cut } => self.changes_twos(made, cut),
            Tactic::TakesKeyPoint => lang.takes_key_point().to_owned(),
            Tactic::CutsRow(row) => lang.cuts_row(self.row_name(row)),
            Tactic::Centre => lang.takes_centre().to_owned(),
            Tactic::Contact => lang.stays_close().to_owned(),

            Tactic::OnlyMove => lang.is_only_move().to_owned(),
            Tactic::WipesOut => lang.wipes_out().to_owned(),
            Tactic::TakesCorner => lang.takes_corner().to_owned(),
            Tactic::WinsCorner(corner, way) => {
                lang.wins_corner(name(corner), self.way_to_corner(way, doer))
            }
            Tactic::GuardsCorner(corner) => lang.guards_corner(other, name(corner)),
            Tactic::KeepsOut(square) => lang.keeps_out(other, name(square)),
            Tactic::ForcesPass => lang.forces_pass(other),
            Tactic::LeavesFew(0) => lang.leaves_none(other),
            Tactic::LeavesFew(count) => lang.leaves_few(other, count),
            Tactic::GainsStable(count) => lang.gains_stable(count),
            Tactic::SweepsEdge(discs) => lang.sweeps_edge(discs),
            Tactic::Wedge => lang.makes_wedge().to_owned(),
            Tactic::LastInRegion(1) => lang.takes_last_square().to_owned(),
            Tactic::LastInRegion(squares) => lang.gets_last_move(squares),
            Tactic::Swindles(square) => lang.swindles(other, name(square)),
            Tactic::HoldsDiagonal => lang.holds_diagonal().to_owned(),
            Tactic::CutsDiagonal(corner) => lang.cuts_diagonal(name(corner)),
            Tactic::Flips(discs) => lang.flips_many(discs),
            Tactic::Quiet if self.is_for_beginner() => lang.is_quiet_plainly().to_owned(),
            Tactic::Quiet => lang.is_quiet().to_owned(),
            Tactic::Tempo if self.is_for_beginner() => lang.gains_tempo_plainly(other),
            Tactic::Tempo => lang.gains_tempo(other),
        }
    }

    /// How `winner` comes by a corner, as the end of a sentence. It may be empty.
    pub(super) fn way_to_corner(&self, way: CornerWay, winner: Side) -> String {
        let lang = self.lang;
        let name = |point| self.point_name(point);
        match way {
            CornerWay::Wedge(point) => lang.by_wedge(name(point)),
            CornerWay::UnbalancedEdge(point) => lang.by_unbalanced_edge(name(point)),
            CornerWay::Diagonal(point) => lang.by_diagonal(name(point)),
            CornerWay::EdgeAttack(point) => lang.by_edge_attack(name(point)),
            CornerWay::NoSafeMove => lang.by_no_safe_move(self.person(winner.opponent())),
            CornerWay::Other => String::new(),
        }
    }

    /// Whether the words may be those of Gomoku and Renju players, such as VCF.
    pub(super) fn uses_club_terms(&self) -> bool {
        self.has_fours() && !self.is_for_beginner()
    }

    fn changes_twos(&self, made: Rows, cut: Rows) -> String {
        let lang = self.lang;
        let made_names = self.row_names(made);
        let cut_names = self.row_names(cut);

        let has_names = !made_names.is_empty() || !cut_names.is_empty();
        match (made.count, cut.count) {
            (0, count) if has_names => lang.cuts_named_twos(count, cut_names),
            (count, 0) if has_names => lang.makes_named_twos(count, made_names),
            (count, _) if has_names => lang.makes_and_cuts_named_twos(count, made_names, cut_names),
            (0, count) => lang.cuts_twos(count),
            (count, 0) => lang.makes_twos(count),
            (made, cut) => lang.makes_and_cuts_twos(made, cut),
        }
    }

    fn wins_by(&self, attack: Attack) -> String {
        let lang = self.lang;
        match attack {
            Attack::Fours(_) if self.has_fours() && self.is_for_beginner() => {
                lang.wins_by_fours_plainly().to_owned()
            }
            Attack::Threats(_) if self.has_fours() && self.is_for_beginner() => {
                lang.wins_by_threats_plainly().to_owned()
            }
            Attack::Forced(_) if self.is_for_beginner() => lang.wins_by_attack_plainly().to_owned(),
            Attack::Line => lang.wins_now().to_owned(),
            Attack::OpenFour => lang.makes_open_four().to_owned(),
            Attack::Fork => lang.makes_fork().to_owned(),
            Attack::FourThree => lang.makes_four_three().to_owned(),
            Attack::Fours(moves) if self.has_fours() => lang.wins_by_fours(moves),
            Attack::Threats(moves) if self.has_fours() => lang.wins_by_threats(moves),
            Attack::Fours(moves) | Attack::Threats(moves) => lang.wins_by_force(moves),
            Attack::Forced(moves) => lang.wins_with_best_play(moves),
            Attack::Trap(CaughtFoul { point, foul }) => {
                lang.makes_trap(self.point_name(point), lang.foul_name(foul))
            }
        }
    }

    fn blocks(&self, attack: Attack) -> &'static str {
        let lang = self.lang;
        match attack {
            Attack::Line if self.has_fours() => lang.blocks_four(),
            Attack::Line => lang.blocks_line(),
            Attack::OpenFour => lang.blocks_three(),
            Attack::Fork => lang.prevents_fork(),
            Attack::FourThree => lang.prevents_four_three(),
            Attack::Fours(_) if self.uses_club_terms() => lang.prevents_fours(),
            Attack::Threats(_) if self.uses_club_terms() => lang.prevents_threats(),
            Attack::Fours(_) | Attack::Threats(_) | Attack::Forced(_) => lang.prevents_force(),
            Attack::Trap(_) => lang.prevents_trap(),
        }
    }

    fn makes(&self, threat: Threat) -> &'static str {
        let lang = self.lang;
        match threat {
            Threat::Four if self.has_fours() => lang.makes_four(),
            Threat::Four => lang.threatens_line(),
            Threat::OpenThree => lang.makes_three(),
            Threat::DoubleThree => lang.makes_double_three(),
            Threat::Fours if self.uses_club_terms() => lang.threatens_fours(),
            Threat::Threats if self.uses_club_terms() => lang.threatens_threats(),
            Threat::Fours | Threat::Threats => lang.threatens_force(),
        }
    }
}
