//! Words for the coach's reasons, warnings and verdicts.

use super::Lang;
use crate::coach::{Attack, Comment, Danger, Fact, Opening, Reason, Verdict, Worth};
use crate::engine::{Proof, Value};
use crate::rules::{Position, Variant};

impl Lang {
    /// A sentence that names the move and what it does.
    pub fn reason(self, variant: Variant, reason: &Reason) -> String {
        let does = match reason.fact {
            None => self.worth(reason.worth),
            Some(fact @ (Fact::Wins(_) | Fact::Allows(..) | Fact::Foul(_))) => {
                self.fact(variant, fact)
            }
            Some(fact) => {
                let (does, worth) = (self.fact(variant, fact), self.worth(reason.worth));
                match reason.worth.proof().map(|proof| proof.value == Value::Loss) {
                    Some(loses) if loses == fact.is_drawback() => self.reason_and(does, worth),
                    Some(_) => self.reason_but(does, worth),
                    None => does,
                }
            }
        };
        self.reason_sentence(self.move_name(variant, reason.mv), does)
    }

    /// What to look for, without naming the move.
    pub fn idea(self, variant: Variant, reason: &Reason) -> String {
        match reason.fact {
            None => self.idea_none(self.worth(reason.worth)),
            Some(Fact::Wins(Attack::Line)) => self.idea_win().to_owned(),
            Some(Fact::OnlyMove) => self.idea_only().to_owned(),
            Some(Fact::GuardsCorner(corner)) => self.idea_corner(variant.point_name(corner)),
            Some(fact) => self.idea_plan(self.fact(variant, fact)),
        }
    }

    pub fn comment(self, variant: Variant, comment: &Comment) -> String {
        let played = self.reason(variant, &comment.played);
        match &comment.better {
            Some(better) => self.reason_then(played, self.better(variant, better)),
            None => played,
        }
    }

    pub fn better(self, variant: Variant, better: &Reason) -> String {
        self.reason_better(self.reason(variant, better))
    }

    /// A danger to the side to move.
    pub fn danger(self, position: &Position, danger: Danger) -> String {
        let variant = position.variant();
        let side = self.side_name(variant.kind(), position.turn().opponent());
        match danger {
            Danger::Attack(Attack::Line) if has_fours(variant) => self.warn_four(side),
            Danger::Attack(Attack::Line) => self.warn_line(side),
            Danger::Attack(Attack::OpenFour) => self.warn_three(side),
            Danger::Attack(Attack::Trap) => self.warn_trap(side),
            Danger::Attack(_) => self.warn_fork(side),
            Danger::Corner(corner) => self.warn_corner(side, variant.point_name(corner)),
            Danger::RiskyMoves => self.warn_risky().to_owned(),
        }
    }

    pub fn verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Best => self.verdict_best(),
            Verdict::Good => self.verdict_good(),
            Verdict::Inaccuracy => self.verdict_inaccuracy(),
            Verdict::Mistake => self.verdict_mistake(),
            Verdict::Blunder => self.verdict_blunder(),
        }
    }

    pub fn opening(self, opening: Opening) -> String {
        self.opening_named(match self {
            Lang::En => opening.english,
            Lang::Zh => opening.chinese,
        })
    }

    fn worth(self, worth: Worth) -> String {
        let Some(Proof { value, plies, discs }) = worth.proof() else {
            return self.worth_chance(worth.percent());
        };
        match (value, plies, discs.map(i16::unsigned_abs)) {
            (Value::Draw, ..) => self.worth_draws().to_owned(),
            (Value::Win, _, Some(discs)) => self.worth_wins_by(discs),
            (Value::Win, Some(plies), _) => self.worth_wins_in(plies.div_ceil(2)),
            (Value::Win, ..) => self.worth_wins().to_owned(),
            (Value::Loss, _, Some(discs)) => self.worth_loses_by(discs),
            (Value::Loss, Some(plies), _) => self.worth_loses_in(plies.div_ceil(2)),
            (Value::Loss, ..) => self.worth_loses().to_owned(),
        }
    }

    fn fact(self, variant: Variant, fact: Fact) -> String {
        let (name, fours) = (|point| variant.point_name(point), has_fours(variant));
        match fact {
            Fact::Wins(attack) => self.attack(variant, attack),
            Fact::Blocks(attack) => self.defence(variant, attack).to_owned(),
            Fact::Allows(reply, attack) => {
                self.does_allow(name(reply), self.attack(variant, attack))
            }
            Fact::Four if fours => self.does_four().to_owned(),
            Fact::Four => self.does_threaten().to_owned(),
            Fact::OpenThree => self.does_three().to_owned(),
            Fact::DoubleThree => self.does_double_three().to_owned(),
            Fact::ThreatensFours if fours => self.does_threaten_fours().to_owned(),
            Fact::ThreatensFours => self.does_threaten_forcing().to_owned(),
            Fact::Foul(foul) => self.does_foul(self.foul_name(foul)),
            Fact::OnlyMove => self.does_only().to_owned(),
            Fact::TakesCorner => self.does_corner().to_owned(),
            Fact::GuardsCorner(corner) => self.does_guard(name(corner)),
            Fact::GivesCorner(corner) => self.does_give(name(corner)),
            Fact::BesideCorner(corner) => self.does_beside(name(corner)),
            Fact::Leaves(0) => self.does_force_pass().to_owned(),
            Fact::Leaves(count @ ..=Fact::FEW_REPLIES) => self.does_leave(count),
            Fact::Leaves(count) => self.does_leave_fewest(count),
            Fact::Frees(count) => self.does_free(count),
            Fact::Anchors(count) => self.does_anchor(count),
            Fact::Quiet => self.does_quiet().to_owned(),
        }
    }

    fn attack(self, variant: Variant, attack: Attack) -> String {
        match attack {
            Attack::Line => self.does_win().to_owned(),
            Attack::OpenFour => self.does_open_four().to_owned(),
            Attack::Fork => self.does_fork().to_owned(),
            Attack::FourThree => self.does_four_three().to_owned(),
            Attack::Fours(moves) if has_fours(variant) => self.does_fours(moves),
            Attack::Fours(moves) => self.does_forcing(moves),
            Attack::Trap => self.does_trap().to_owned(),
        }
    }

    fn defence(self, variant: Variant, attack: Attack) -> &'static str {
        match attack {
            Attack::Line if has_fours(variant) => self.does_block_four(),
            Attack::Line => self.does_block_line(),
            Attack::OpenFour => self.does_block_three(),
            Attack::Fork => self.does_block_fork(),
            Attack::FourThree => self.does_block_four_three(),
            Attack::Fours(_) if has_fours(variant) => self.does_block_fours(),
            Attack::Fours(_) => self.does_block_forcing(),
            Attack::Trap => self.does_block_trap(),
        }
    }
}

/// Whether one short of a line is a four.
fn has_fours(variant: Variant) -> bool {
    variant.line_length() == Some(5)
}
