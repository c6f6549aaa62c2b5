//! What each idea and danger is called in JSON. Scripts read these words, so they never change.

use super::evidence::Measure;
use super::idea::Idea;
use super::tactic::{Attack, CornerWay, Tactic, Threat};
use super::warning::Danger;

impl Idea {
    /// Its word in JSON.
    pub fn json_kind(self) -> String {
        let word = match self {
            Idea::Does(tactic) => return tactic.json_kind(),
            Idea::Allows(_, tactic) | Idea::ForcesReply(_, tactic) => {
                return tactic.json_kind_when_allowed();
            }
            Idea::Misses(_, tactic) | Idea::Overlooks(tactic) => {
                return tactic.json_kind_when_missed();
            }
            Idea::Lasting(comparison) => match comparison.measure {
                Measure::Threats => "loses-initiative",
                Measure::OpenTwos => "fewer-open-twos",
                Measure::SafeMoves => "fewer-safe-moves",
                Measure::FrontierDiscs => "larger-frontier",
                Measure::MovesLeft => "fewer-moves-left",
                Measure::FinalDiscs => "final-count",
            },

            Idea::Foul(_) => "foul",
            Idea::Ignores(_, Attack::Line) => "leaves-four",
            Idea::Ignores(_, Attack::OpenFour) => "leaves-open-three",
            Idea::Ignores(_, attack) => return Tactic::Wins(attack).json_kind_when_allowed(),
            Idea::WrongBlock(..) => "wrong-block",
            Idea::InvitesCounter(_, threat) => {
                return Tactic::Counters(threat).json_kind_when_allowed();
            }
            Idea::Wastes(_, threat) => return format!("wastes-{}", threat.noun()),
            Idea::Remote => "remote",
            Idea::AttackRemains(_) => "attack-remains",
            Idea::Catches(_) => "catches-foul",
            Idea::KeyPoint(_) => "key-point",

            Idea::Opens(_, Tactic::Quiet | Tactic::Tempo | Tactic::LeavesFew(_)) => "opens-square",
            Idea::Opens(_, tactic) => return tactic.json_kind_when_allowed(),
            Idea::XSquare(_) => "x-square",
            Idea::CSquare(..) => "c-square",
            Idea::LosesCorner(..) => "loses-corner",
            Idea::ConcedesSquare(_) => "concedes-square",
            Idea::LosesAccess(_) => "loses-access",
            Idea::PassesUpCorner { .. } => "misses-corner",
            Idea::OpensSquares(_) => "opens-squares",
            Idea::OpensReply { flip: Some(_), .. } => "flip-opens-square",
            Idea::OpensReply { flip: None, .. } => "opens-square",
            Idea::LeavesReply { .. } => "misses-denial",
            Idea::SpoilsMoves(_) => "spoils-own-moves",
            Idea::LosesEdgeFight { .. } => "loses-edge-fight",
            Idea::LosesRow(_) => "loses-line",
            Idea::LosesParity(_) => "loses-parity",
            Idea::SpendsTempo => "spends-quiet-move",
            Idea::BuildsWall(_) => "grows-frontier",
            Idea::GivesMobility(_) => "gives-mobility",
            Idea::LosesMobility(_) => "loses-mobility",
        };
        word.to_owned()
    }
}

impl Tactic {
    /// Its word in JSON, for the move that does it.
    fn json_kind(self) -> String {
        let word = match self {
            Tactic::Blocks(attack) => return format!("prevents-{}", attack.noun()),
            Tactic::BlocksOne => "blocks-one-of-two",
            Tactic::Twos { made, .. } if made.is_empty() => "cuts-open-two",
            Tactic::Twos { .. } => "makes-open-two",
            Tactic::TakesKeyPoint => "takes-key-point",
            Tactic::CutsRow(_) => "cuts-line",
            Tactic::Centre => "takes-centre",
            Tactic::Contact => "stays-close",
            Tactic::OnlyMove => "only-move",
            Tactic::TakesCorner => "takes-corner",
            Tactic::WinsCorner(..) => "wins-corner",
            Tactic::GuardsCorner(_) => "guards-corner",
            Tactic::KeepsOut(_) => "denies-access",
            Tactic::ForcesPass => "forces-pass",
            Tactic::LeavesFew(_) => "fewest-replies",
            Tactic::GainsStable(_) => "gains-stable-discs",
            Tactic::LastInRegion(_) => "odd-region",
            Tactic::HoldsDiagonal => "holds-diagonal",
            Tactic::CutsDiagonal(_) => "cuts-diagonal",
            Tactic::Quiet => "quiet-move",
            Tactic::Tempo => "gains-tempo",
            other => return format!("makes-{}", other.noun()),
        };
        word.to_owned()
    }

    /// Its word in JSON, for the move that lets the opponent do it.
    fn json_kind_when_allowed(self) -> String {
        match self {
            Tactic::WinsCorner(_, CornerWay::Wedge(_)) => "gives-wedge".to_owned(),
            Tactic::WinsCorner(..) => "loses-corner".to_owned(),
            Tactic::LeavesFew(_) => "loses-mobility".to_owned(),
            Tactic::LastInRegion(_) => "loses-parity".to_owned(),
            Tactic::TakesCorner
            | Tactic::GainsStable(_)
            | Tactic::Wedge
            | Tactic::Flips(_)
            | Tactic::Quiet
            | Tactic::Tempo => {
                format!("gives-{}", self.noun())
            }
            other => format!("allows-{}", other.noun()),
        }
    }

    /// Its word in JSON, for the move that was played in its place.
    fn json_kind_when_missed(self) -> String {
        format!("misses-{}", self.noun())
    }

    /// The part of its words in JSON that follows the verb.
    fn noun(self) -> &'static str {
        match self {
            Tactic::Wins(attack) => attack.noun(),
            Tactic::Blocks(_) | Tactic::BlocksOne | Tactic::TakesKeyPoint | Tactic::CutsRow(_) => {
                "defence"
            }
            Tactic::Overwhelms => "attack",
            Tactic::Counters(_) => "counter",
            Tactic::Makes(threat) => threat.noun(),
            Tactic::Twos { .. } => "open-twos",
            Tactic::Centre => "centre",
            Tactic::Contact => "contact",

            Tactic::OnlyMove => "only-move",
            Tactic::WipesOut => "wipe-out",
            Tactic::TakesCorner | Tactic::WinsCorner(..) => "corner",
            Tactic::GuardsCorner(_) => "corner-guard",
            Tactic::KeepsOut(_) => "denial",
            Tactic::ForcesPass => "forced-pass",
            Tactic::LeavesFew(_) => "squeeze",
            Tactic::GainsStable(_) => "stable-discs",
            Tactic::SweepsEdge(_) => "edge-sweep",
            Tactic::Wedge => "wedge",
            Tactic::LastInRegion(_) => "odd-region",
            Tactic::Swindles(_) => "swindle",
            Tactic::HoldsDiagonal => "diagonal",
            Tactic::CutsDiagonal(_) => "diagonal-cut",
            Tactic::Flips(_) => "discs",
            Tactic::Quiet => "quiet-move",
            Tactic::Tempo => "tempo",
        }
    }
}

impl Danger {
    /// Its word in JSON.
    pub fn json_kind(self) -> &'static str {
        match self {
            Danger::Attack(Attack::Line) => "faces-four",
            Danger::Attack(Attack::OpenFour) => "faces-open-three",
            Danger::Attack(Attack::Trap(_)) => "faces-foul-trap-threat",
            Danger::Attack(Attack::FourThree) => "faces-four-three",
            Danger::Attack(Attack::Fours(_)) => "faces-fours",
            Danger::Attack(Attack::Threats(_)) => "faces-threats",
            Danger::Attack(_) => "faces-fork-threat",
            Danger::Unstoppable(Attack::OpenFour) => "faces-open-four",
            Danger::Unstoppable(Attack::Trap(_)) => "faces-foul-trap",
            Danger::Unstoppable(_) => "faces-fork",
            Danger::Corner(_) => "corner-in-reach",
            Danger::RiskyMoves => "moves-give-corner",
        }
    }
}

impl Attack {
    const fn noun(self) -> &'static str {
        match self {
            Attack::Line => "win",
            Attack::OpenFour => "open-four",
            Attack::Fork => "fork",
            Attack::FourThree => "four-three",
            Attack::Fours(_) => "fours",
            Attack::Threats(_) => "threats",
            Attack::Forced(_) => "forced-win",
            Attack::Trap(_) => "foul-trap",
        }
    }
}

impl Threat {
    const fn noun(self) -> &'static str {
        match self {
            Threat::Four => "four",
            Threat::OpenThree => "open-three",
            Threat::DoubleThree => "double-three",
            Threat::Fours => "fours-threat",
            Threat::Threats => "set-up",
        }
    }
}
