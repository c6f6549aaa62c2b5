//! The id that joins an idea to what teaches it.

use serde::Deserialize;

use super::evidence::{EndingWay, Measure};
use super::idea::Idea;
use super::tactic::{Attack, CornerWay, Tactic, Threat};
use super::warning::Danger;
use crate::rules::Variant;

/// What an idea is about, whatever its points and whoever carries it out. To make a fork, to allow
/// one and to miss one all have the id `Fork`.
///
/// Each id has one term in the glossary. The term names the lesson that teaches it, and that lesson
/// names the theme of the puzzles that practise it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum IdeaId {
    // In k in a row.
    Line,
    Four,
    OpenFour,
    OpenThree,
    OpenTwo,
    Block,
    Fork,
    FourThree,
    DoubleThree,
    Fours,
    Threats,
    SetUp,
    Counter,
    Initiative,
    Foul,
    FoulTrap,

    // In Reversi.
    Corner,
    XSquare,
    CSquare,
    Mobility,
    Frontier,
    Quiet,
    Tempo,
    Access,
    Stable,
    Wedge,
    UnbalancedEdge,
    Diagonal,
    Parity,
    Swindle,
    Pass,
    WipeOut,
    Count,
}

impl IdeaId {
    /// Players speak of fours and threes only where five in a row win. With any other length of
    /// line, there are just lines to complete, and forks.
    fn in_variant(self, variant: Variant) -> IdeaId {
        let has_other_length = variant.line_length().is_some_and(|length| length != 5);
        match self {
            _ if !has_other_length => self,
            IdeaId::Four => IdeaId::Line,
            _ => IdeaId::Fork,
        }
    }
}

impl Idea {
    /// Returns `None` for an idea that is too plain to be taught, such as taking the centre.
    pub fn id(self, variant: Variant) -> Option<IdeaId> {
        let id = match self {
            Idea::Does(tactic)
            | Idea::Allows(_, tactic)
            | Idea::Misses(_, tactic)
            | Idea::Overlooks(tactic) => tactic.id()?,
            Idea::Lasting(comparison) => comparison.measure.id(),

            Idea::Foul(_) => IdeaId::Foul,
            Idea::Ignores(_, attack) => attack.id_of_shape_to_block(),
            Idea::WrongBlock(..) => IdeaId::Block,
            Idea::InvitesCounter(..) | Idea::ForcesReply(..) => IdeaId::Counter,
            Idea::Wastes(..) | Idea::AttackRemains(_) => IdeaId::Initiative,
            Idea::Remote => IdeaId::OpenTwo,
            Idea::Catches(_) => IdeaId::FoulTrap,
            Idea::KeyPoint(_) => IdeaId::Fork,

            Idea::Opens(_, Tactic::Quiet | Tactic::Tempo) => IdeaId::Access,
            Idea::Opens(_, tactic) => tactic.id()?,
            Idea::XSquare(_) => IdeaId::XSquare,
            Idea::CSquare(..) => IdeaId::CSquare,
            Idea::LosesCorner(_, way) => way.id(),
            Idea::ConcedesSquare(_)
            | Idea::LosesAccess(_)
            | Idea::OpensSquares(_)
            | Idea::OpensReply { .. }
            | Idea::LeavesReply { .. }
            | Idea::SpoilsMoves(_) => IdeaId::Access,
            Idea::PassesUpCorner { .. } => IdeaId::Corner,
            Idea::LosesRow(lost) => match lost.way {
                Some(EndingWay::LastMove(_)) => IdeaId::Parity,
                Some(EndingWay::Pass(_)) => IdeaId::Pass,
                _ => IdeaId::Count,
            },
            Idea::LosesParity(_) => IdeaId::Parity,
            Idea::SpendsTempo | Idea::LosesEdgeFight { .. } => IdeaId::Tempo,
            Idea::BuildsWall(_) => IdeaId::Frontier,
            Idea::GivesMobility(_) | Idea::LosesMobility(_) => IdeaId::Mobility,
        };
        Some(id.in_variant(variant))
    }
}

impl Danger {
    /// The id of the idea that the side to move has to know.
    pub fn idea_id(self, variant: Variant) -> IdeaId {
        match self {
            Danger::Attack(attack) => attack.id_of_shape_to_block().in_variant(variant),
            Danger::Unstoppable(attack) => attack.id().in_variant(variant),
            Danger::Corner(_) | Danger::RiskyMoves => IdeaId::Corner,
        }
    }
}

impl Tactic {
    /// The id as it is in five in a row and in Reversi.
    fn id(self) -> Option<IdeaId> {
        Some(match self {
            Tactic::Centre | Tactic::Contact | Tactic::OnlyMove => return None,
            Tactic::Wins(attack) => attack.id(),
            Tactic::Blocks(attack) => attack.id_of_shape_to_block(),
            Tactic::BlocksOne | Tactic::TakesKeyPoint => IdeaId::Fork,
            Tactic::CutsRow(_) => IdeaId::Block,
            Tactic::Overwhelms => IdeaId::Initiative,
            Tactic::Counters(_) => IdeaId::Counter,
            Tactic::Makes(threat) => threat.id(),
            Tactic::Twos { .. } => IdeaId::OpenTwo,

            Tactic::WipesOut => IdeaId::WipeOut,
            Tactic::TakesCorner | Tactic::GuardsCorner(_) => IdeaId::Corner,
            Tactic::WinsCorner(_, way) => way.id(),
            Tactic::KeepsOut(_) => IdeaId::Access,
            Tactic::ForcesPass => IdeaId::Pass,
            Tactic::LeavesFew(_) => IdeaId::Mobility,
            Tactic::GainsStable(_) | Tactic::SweepsEdge(_) => IdeaId::Stable,
            Tactic::Wedge => IdeaId::Wedge,
            Tactic::LastInRegion(_) => IdeaId::Parity,
            Tactic::Swindles(_) => IdeaId::Swindle,
            Tactic::HoldsDiagonal | Tactic::CutsDiagonal(_) => IdeaId::Diagonal,
            Tactic::Flips(_) => IdeaId::Count,
            Tactic::Quiet => IdeaId::Quiet,
            Tactic::Tempo => IdeaId::Tempo,
        })
    }
}

impl Attack {
    const fn id(self) -> IdeaId {
        match self {
            Attack::Line => IdeaId::Four,
            Attack::OpenFour => IdeaId::OpenFour,
            Attack::Fork => IdeaId::Fork,
            Attack::FourThree => IdeaId::FourThree,
            Attack::Fours(_) => IdeaId::Fours,
            Attack::Threats(_) => IdeaId::Threats,
            Attack::Forced(_) => IdeaId::Initiative,
            Attack::Trap(_) => IdeaId::FoulTrap,
        }
    }

    /// The id of the shape that must be blocked to prevent the attack.
    const fn id_of_shape_to_block(self) -> IdeaId {
        match self {
            Attack::OpenFour => IdeaId::OpenThree,
            other => other.id(),
        }
    }
}

impl Measure {
    const fn id(self) -> IdeaId {
        match self {
            Measure::Threats => IdeaId::Initiative,
            Measure::OpenTwos => IdeaId::OpenTwo,
            Measure::SafeMoves => IdeaId::Mobility,
            Measure::FrontierDiscs => IdeaId::Frontier,
            Measure::MovesLeft => IdeaId::Pass,
            Measure::FinalDiscs => IdeaId::Count,
        }
    }
}

impl Threat {
    const fn id(self) -> IdeaId {
        match self {
            Threat::Four => IdeaId::Four,
            Threat::OpenThree => IdeaId::OpenThree,
            Threat::DoubleThree => IdeaId::DoubleThree,
            Threat::Fours | Threat::Threats => IdeaId::SetUp,
        }
    }
}

impl CornerWay {
    const fn id(self) -> IdeaId {
        match self {
            CornerWay::Wedge(_) => IdeaId::Wedge,
            CornerWay::UnbalancedEdge(_) => IdeaId::UnbalancedEdge,
            CornerWay::Diagonal(_) => IdeaId::Diagonal,
            CornerWay::NoSafeMove => IdeaId::Mobility,
            CornerWay::EdgeAttack(_) | CornerWay::Other => IdeaId::Corner,
        }
    }
}
