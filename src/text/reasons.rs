//! Words for the coach's reasons, warnings and verdicts.

use super::Lang;
use crate::coach::{Attack, Comment, Danger, Deck, Fact, Grade, Opening, Reason, Verdict, Worth};
use crate::engine::{Proof, Value};
use crate::rules::{Move, Point, Variant};

/// Speaks of one game's moves in one language.
pub(crate) struct Narrator {
    pub(super) lang: Lang,
    variant: Variant,
    names: Box<dyn Fn(Move) -> String>,
}

impl Narrator {
    /// `names` names a move as the board's labels do.
    pub fn new(lang: Lang, variant: Variant, names: impl Fn(Move) -> String + 'static) -> Self {
        Narrator { lang, variant, names: Box::new(names) }
    }

    pub fn name(&self, mv: Move) -> String {
        (self.names)(mv)
    }

    pub fn line(&self, moves: &[Move]) -> String {
        moves.iter().map(|&mv| self.name(mv)).collect::<Vec<_>>().join(" ")
    }

    fn point(&self, point: Point) -> String {
        self.name(Move::Place(point))
    }

    /// A sentence that names the move and what it does.
    pub fn reason(&self, reason: &Reason) -> String {
        let does = match reason.fact {
            None => self.worth(reason.worth),
            Some(fact @ (Fact::Wins(_) | Fact::Allows(..) | Fact::Foul(_))) => self.fact(fact),
            Some(fact) => {
                let (does, worth) = (self.fact(fact), self.worth(reason.worth));
                match reason.worth.proof().map(|proof| proof.value == Value::Loss) {
                    Some(loses) if loses == fact.is_drawback() => self.lang.reason_and(does, worth),
                    Some(_) => self.lang.reason_but(does, worth),
                    None => does,
                }
            }
        };
        self.lang.reason_sentence(self.name(reason.mv), does)
    }

    /// What to look for, without naming the move.
    pub fn idea(&self, reason: &Reason) -> String {
        match reason.fact {
            None => match reason.mv {
                Move::Place(point) => {
                    self.lang.idea_none(self.part(point), self.worth(reason.worth))
                }
                Move::Pass => self.lang.idea_pass().to_owned(),
            },
            Some(Fact::Wins(Attack::Line)) => self.lang.idea_win().to_owned(),
            Some(Fact::OnlyMove) => self.lang.idea_only().to_owned(),
            Some(Fact::GuardsCorner(corner)) => self.lang.idea_corner(self.point(corner)),
            Some(fact) => self.lang.idea_plan(self.fact(fact)),
        }
    }

    /// The ninth of the board that a point lies in.
    fn part(&self, point: Point) -> &'static str {
        let (lang, size) = (self.lang, self.variant.size());
        let third = |at: u8, length: u8| (6 * usize::from(at) + 3) / (2 * usize::from(length));
        let parts = [
            [lang.part_top_left(), lang.part_top(), lang.part_top_right()],
            [lang.part_left(), lang.part_middle(), lang.part_right()],
            [lang.part_bottom_left(), lang.part_bottom(), lang.part_bottom_right()],
        ];
        parts[third(point.row, size.height)][third(point.col, size.width)]
    }

    pub fn comment(&self, comment: &Comment) -> String {
        let played = self.reason(&comment.played);
        match &comment.better {
            Some(better) => self.lang.reason_then(played, self.better(better)),
            None => played,
        }
    }

    pub fn better(&self, better: &Reason) -> String {
        self.lang.reason_better(self.reason(better))
    }

    /// A danger that comes from the side of this name.
    pub fn danger(&self, side: &str, danger: Danger) -> String {
        match danger {
            Danger::Attack(Attack::Line) if self.has_fours() => self.lang.warn_four(side),
            Danger::Attack(Attack::Line) => self.lang.warn_line(side),
            Danger::Attack(Attack::OpenFour) => self.lang.warn_three(side),
            Danger::Attack(Attack::Trap) => self.lang.warn_trap(side),
            Danger::Attack(_) => self.lang.warn_fork(side),
            Danger::Corner(corner) => self.lang.warn_corner(side, self.point(corner)),
            Danger::RiskyMoves => self.lang.warn_risky().to_owned(),
        }
    }

    fn worth(&self, worth: Worth) -> String {
        let Some(Proof { value, plies, discs }) = worth.proof() else {
            return self.lang.worth_chance(worth.percent());
        };
        match (value, plies, discs.map(i16::unsigned_abs)) {
            (Value::Draw, ..) => self.lang.worth_draws().to_owned(),
            (Value::Win, _, Some(discs)) => self.lang.worth_wins_by(discs),
            (Value::Win, Some(plies), _) => self.lang.worth_wins_in(plies.div_ceil(2)),
            (Value::Win, ..) => self.lang.worth_wins().to_owned(),
            (Value::Loss, _, Some(discs)) => self.lang.worth_loses_by(discs),
            (Value::Loss, Some(plies), _) => self.lang.worth_loses_in(plies.div_ceil(2)),
            (Value::Loss, ..) => self.lang.worth_loses().to_owned(),
        }
    }

    fn fact(&self, fact: Fact) -> String {
        let (name, fours) = (|point| self.point(point), self.has_fours());
        match fact {
            Fact::Wins(attack) => self.attack(attack),
            Fact::Blocks(attack) => self.defence(attack).to_owned(),
            Fact::Allows(reply, attack) => self.lang.does_allow(name(reply), self.attack(attack)),
            Fact::Four if fours => self.lang.does_four().to_owned(),
            Fact::Four => self.lang.does_threaten().to_owned(),
            Fact::OpenThree => self.lang.does_three().to_owned(),
            Fact::DoubleThree => self.lang.does_double_three().to_owned(),
            Fact::ThreatensFours if fours => self.lang.does_threaten_fours().to_owned(),
            Fact::ThreatensFours => self.lang.does_threaten_forcing().to_owned(),
            Fact::Foul(foul) => self.lang.does_foul(self.lang.foul_name(foul)),
            Fact::OnlyMove => self.lang.does_only().to_owned(),
            Fact::TakesCorner => self.lang.does_corner().to_owned(),
            Fact::GuardsCorner(corner) => self.lang.does_guard(name(corner)),
            Fact::GivesCorner(corner) => self.lang.does_give(name(corner)),
            Fact::BesideCorner(corner) => self.lang.does_beside(name(corner)),
            Fact::Leaves(0) => self.lang.does_force_pass().to_owned(),
            Fact::Leaves(count @ ..=Fact::FEW_REPLIES) => self.lang.does_leave(count),
            Fact::Leaves(count) => self.lang.does_leave_fewest(count),
            Fact::Frees(count) => self.lang.does_free(count),
            Fact::Anchors(count) => self.lang.does_anchor(count),
            Fact::Quiet => self.lang.does_quiet().to_owned(),
        }
    }

    fn attack(&self, attack: Attack) -> String {
        match attack {
            Attack::Line => self.lang.does_win().to_owned(),
            Attack::OpenFour => self.lang.does_open_four().to_owned(),
            Attack::Fork => self.lang.does_fork().to_owned(),
            Attack::FourThree => self.lang.does_four_three().to_owned(),
            Attack::Fours(moves) if self.has_fours() => self.lang.does_fours(moves),
            Attack::Fours(moves) => self.lang.does_forcing(moves),
            Attack::Trap => self.lang.does_trap().to_owned(),
        }
    }

    fn defence(&self, attack: Attack) -> &'static str {
        match attack {
            Attack::Line if self.has_fours() => self.lang.does_block_four(),
            Attack::Line => self.lang.does_block_line(),
            Attack::OpenFour => self.lang.does_block_three(),
            Attack::Fork => self.lang.does_block_fork(),
            Attack::FourThree => self.lang.does_block_four_three(),
            Attack::Fours(_) if self.has_fours() => self.lang.does_block_fours(),
            Attack::Fours(_) => self.lang.does_block_forcing(),
            Attack::Trap => self.lang.does_block_trap(),
        }
    }

    /// Whether one short of a line is a four.
    fn has_fours(&self) -> bool {
        self.variant.line_length() == Some(5)
    }
}

impl Lang {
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

    pub fn deck_name(self, deck: Deck) -> &'static str {
        match deck {
            Deck::Own => self.deck_own(),
            Deck::Graded(Grade::OneMove) => self.deck_one_move(),
            Deck::Graded(Grade::Easy) => self.deck_easy(),
            Deck::Graded(Grade::Medium) => self.deck_medium(),
            Deck::Graded(Grade::Hard) => self.deck_hard(),
        }
    }
}
