//! A whole sentence for each fact, and for the first half of a hint.

use super::Narrator;
use crate::coach::{Attack, Danger, Fact, Threat};

impl Narrator {
    /// What the move of this name does.
    pub(super) fn fact(&self, mv: String, fact: Fact) -> String {
        let (lang, name) = (self.lang, |point| self.point(point));
        match fact {
            Fact::Wins(attack) => self.wins(mv, attack),
            Fact::Blocks(attack) => self.blocks(mv, attack),
            Fact::BlocksOne => lang.blocks_one(mv),
            Fact::Makes(threat) => self.makes(mv, threat),
            Fact::Twos { made: 0, cut } => lang.cuts_twos(mv, cut),
            Fact::Twos { made, cut: 0 } => lang.makes_twos(mv, made),
            Fact::Twos { made, cut } => lang.makes_and_cuts_twos(mv, made, cut),
            Fact::Centre => lang.takes_centre(mv),
            Fact::Contact => lang.stays_close(mv),
            Fact::Foul(foul) => lang.is_foul(mv, lang.foul_name(foul)),
            Fact::Ignores(reply, Attack::Line) if self.has_fours() => {
                lang.leaves_four(mv, name(reply))
            }
            Fact::Ignores(reply, Attack::Line) => lang.leaves_line(mv, name(reply)),
            Fact::Ignores(reply, Attack::OpenFour) => lang.leaves_three(mv, name(reply)),
            Fact::Ignores(reply, attack) | Fact::Allows(reply, attack) => {
                self.allows(mv, name(reply), attack)
            }
            Fact::Misses(best, attack) => self.misses(mv, name(best), attack),
            Fact::WrongBlock(best) => lang.wrong_block(mv, name(best)),
            Fact::AllowsThreat(reply, threat) => self.allows_threat(mv, name(reply), threat),
            Fact::MissesThreat(best, threat) => self.misses_threat(mv, name(best), threat),
            Fact::Wastes(reply, Threat::OpenThree) => lang.wastes_three(mv, name(reply)),
            Fact::Wastes(reply, _) if self.has_fours() => lang.wastes_four(mv, name(reply)),
            Fact::Wastes(reply, _) => lang.wastes_threat(mv, name(reply)),
            Fact::LeavesTwo => lang.leaves_two(mv),
            Fact::Idle => lang.is_idle(mv),
            Fact::MissesTwos(best) => lang.misses_twos(mv, name(best)),
            Fact::AllowsTwos(reply) => lang.allows_twos(mv, name(reply)),
            Fact::OnlyMove => lang.is_only_move(mv),
            Fact::TakesCorner => lang.takes_corner(mv),
            Fact::GuardsCorner(corner) => lang.guards_corner(mv, name(corner)),
            Fact::Leaves(0) => lang.forces_pass(mv),
            Fact::Leaves(count @ ..=Fact::FEW_REPLIES) => lang.leaves_few(mv, count),
            Fact::Leaves(count) => lang.leaves_fewest(mv, count),
            Fact::Anchors(count) => lang.gains_stable(mv, count),
            Fact::Wedge => lang.makes_wedge(mv),
            Fact::OddRegion => lang.plays_odd_region(mv),
            Fact::Quiet => lang.is_quiet(mv),
            Fact::FewFrontier(count) => lang.keeps_frontier_small(mv, count),
            Fact::Safe => lang.opens_no_corner(mv),
            Fact::TakesEdge => lang.takes_edge(mv),
            Fact::GivesCorner(corner) => lang.gives_corner(mv, name(corner)),
            Fact::MissesCorner(corner) => lang.misses_corner(mv, name(corner)),
            Fact::XSquare(corner) => lang.is_x_square(mv, name(corner)),
            Fact::CSquare(corner) => lang.is_c_square(mv, name(corner)),
            Fact::LosesCorner(corner) => lang.loses_corner(mv, name(corner)),
            Fact::GivesWedge(reply) => lang.gives_wedge(mv, name(reply)),
            Fact::LosesParity(squares) => lang.loses_parity(mv, squares),
            Fact::MissesPass(best) => lang.misses_pass(mv, name(best)),
            Fact::MissesStable(best) => lang.misses_stable(mv, name(best)),
            Fact::GivesStable(reply, count) => lang.gives_stable(mv, count, name(reply)),
            Fact::Frees([count, best]) => lang.gives_mobility(mv, count, best),
            Fact::Frontier([count, best]) => lang.grows_frontier(mv, count, best),
            Fact::Cramps([count, best]) => lang.loses_mobility(mv, count, best),
            Fact::SpendsQuiet => lang.spends_quiet(mv),
            Fact::GivesQuiet(reply) => lang.gives_quiet(mv, name(reply)),
            Fact::MissesQuiet(best) => lang.misses_quiet(mv, name(best)),
            Fact::Concedes(best) => lang.concedes_square(mv, name(best)),
            Fact::Opens(reply) => lang.opens_square(mv, name(reply)),
            Fact::GivesDiscs(reply, count) => lang.gives_discs(mv, count, name(reply)),
        }
    }

    fn wins(&self, mv: String, attack: Attack) -> String {
        match attack {
            Attack::Line => self.lang.wins_now(mv),
            Attack::OpenFour => self.lang.makes_open_four(mv),
            Attack::Fork => self.lang.makes_fork(mv),
            Attack::FourThree => self.lang.makes_four_three(mv),
            Attack::Fours(moves) if self.has_fours() => self.lang.wins_by_fours(mv, moves),
            Attack::Fours(moves) => self.lang.wins_by_force(mv, moves),
            Attack::Trap => self.lang.makes_trap(mv),
        }
    }

    fn blocks(&self, mv: String, attack: Attack) -> String {
        match attack {
            Attack::Line if self.has_fours() => self.lang.blocks_four(mv),
            Attack::Line => self.lang.blocks_line(mv),
            Attack::OpenFour => self.lang.blocks_three(mv),
            Attack::Fork => self.lang.prevents_fork(mv),
            Attack::FourThree => self.lang.prevents_four_three(mv),
            Attack::Fours(_) if self.has_fours() => self.lang.prevents_fours(mv),
            Attack::Fours(_) => self.lang.prevents_force(mv),
            Attack::Trap => self.lang.prevents_trap(mv),
        }
    }

    fn allows(&self, mv: String, reply: String, attack: Attack) -> String {
        match attack {
            Attack::Line => self.lang.allows_win(mv, reply),
            Attack::OpenFour => self.lang.allows_open_four(mv, reply),
            Attack::Fork => self.lang.allows_fork(mv, reply),
            Attack::FourThree => self.lang.allows_four_three(mv, reply),
            Attack::Fours(_) if self.has_fours() => self.lang.allows_fours(mv, reply),
            Attack::Fours(_) => self.lang.allows_force(mv, reply),
            Attack::Trap => self.lang.allows_trap(mv, reply),
        }
    }

    fn misses(&self, mv: String, best: String, attack: Attack) -> String {
        match attack {
            Attack::Line => self.lang.misses_win(mv, best),
            Attack::OpenFour => self.lang.misses_open_four(mv, best),
            Attack::Fork => self.lang.misses_fork(mv, best),
            Attack::FourThree => self.lang.misses_four_three(mv, best),
            Attack::Fours(_) if self.has_fours() => self.lang.misses_fours(mv, best),
            Attack::Fours(_) => self.lang.misses_force(mv, best),
            Attack::Trap => self.lang.misses_trap(mv, best),
        }
    }

    fn makes(&self, mv: String, threat: Threat) -> String {
        match (threat, self.has_fours()) {
            (Threat::Four, true) => self.lang.makes_four(mv),
            (Threat::Four, false) => self.lang.threatens_line(mv),
            (Threat::OpenThree, _) => self.lang.makes_three(mv),
            (Threat::DoubleThree, _) => self.lang.makes_double_three(mv),
            (Threat::Fours, true) => self.lang.threatens_fours(mv),
            (Threat::Fours, false) => self.lang.threatens_force(mv),
        }
    }

    fn allows_threat(&self, mv: String, reply: String, threat: Threat) -> String {
        match threat {
            _ if !self.has_fours() => self.lang.allows_threat(mv, reply),
            Threat::Four => self.lang.allows_four(mv, reply),
            Threat::OpenThree => self.lang.allows_three(mv, reply),
            Threat::DoubleThree => self.lang.allows_double_three(mv, reply),
            Threat::Fours => self.lang.allows_fours_threat(mv, reply),
        }
    }

    fn misses_threat(&self, mv: String, best: String, threat: Threat) -> String {
        match threat {
            _ if !self.has_fours() => self.lang.misses_threat(mv, best),
            Threat::Four => self.lang.misses_four(mv, best),
            Threat::OpenThree => self.lang.misses_three(mv, best),
            Threat::DoubleThree => self.lang.misses_double_three(mv, best),
            Threat::Fours => self.lang.misses_fours_threat(mv, best),
        }
    }

    /// What to look for. `None` for a fact that is no merit.
    pub(super) fn idea_for(&self, fact: Fact) -> Option<&'static str> {
        let (lang, fours) = (self.lang, self.has_fours());
        Some(match fact {
            Fact::Wins(Attack::Line) => lang.idea_win(),
            Fact::Wins(Attack::OpenFour) => lang.idea_open_four(),
            Fact::Wins(Attack::Fork) => lang.idea_fork(),
            Fact::Wins(Attack::FourThree) => lang.idea_four_three(),
            Fact::Wins(Attack::Fours(_)) if fours => lang.idea_fours(),
            Fact::Wins(Attack::Fours(_)) => lang.idea_force(),
            Fact::Wins(Attack::Trap) => lang.idea_trap(),
            Fact::Blocks(Attack::FourThree) => lang.idea_stop_four_three(),
            Fact::Blocks(_) | Fact::BlocksOne => lang.idea_stop_force(),
            Fact::Makes(Threat::Four) if fours => lang.idea_four(),
            Fact::Makes(Threat::Four) => lang.idea_threaten(),
            Fact::Makes(Threat::OpenThree) => lang.idea_three(),
            Fact::Makes(Threat::DoubleThree) => lang.idea_double_three(),
            Fact::Makes(Threat::Fours) => lang.idea_prepare(),
            Fact::Twos { made: 0, .. } => lang.idea_cut_two(),
            Fact::Twos { cut: 0, .. } => lang.idea_make_two(),
            Fact::Twos { .. } => lang.idea_both_twos(),
            Fact::Centre => lang.idea_centre(),
            Fact::Contact => lang.idea_close(),
            Fact::OnlyMove => lang.idea_only(),
            Fact::TakesCorner => lang.idea_take_corner(),
            Fact::GuardsCorner(_) | Fact::Safe => lang.idea_safe(),
            Fact::Leaves(0) => lang.idea_force_pass(),
            Fact::Leaves(_) => lang.idea_mobility(),
            Fact::Anchors(_) => lang.idea_stable(),
            Fact::Wedge => lang.idea_wedge(),
            Fact::OddRegion => lang.idea_parity(),
            Fact::Quiet => lang.idea_quiet(),
            Fact::FewFrontier(_) => lang.idea_frontier(),
            Fact::TakesEdge => lang.idea_edge(),
            _ => return None,
        })
    }

    /// A danger to the side to move.
    pub fn danger(&self, danger: Danger) -> String {
        let words = match danger {
            Danger::Attack(Attack::Line) if self.has_fours() => self.lang.warn_four(),
            Danger::Attack(Attack::Line) => self.lang.warn_line(),
            Danger::Attack(Attack::OpenFour) => self.lang.warn_three(),
            Danger::Attack(Attack::Trap) => self.lang.warn_trap(),
            Danger::Attack(_) => self.lang.warn_fork(),
            Danger::Unstoppable(Attack::OpenFour) => self.lang.faces_open_four(),
            Danger::Unstoppable(Attack::Trap) => self.lang.faces_trap(),
            Danger::Unstoppable(_) => self.lang.faces_fork(),
            Danger::Corner(corner) => return self.lang.warn_corner(self.point(corner)),
            Danger::RiskyMoves => self.lang.warn_risky(),
        };
        words.to_owned()
    }
}
