//! The opening rules, each as a list of the stages that it goes through.

use super::step::Choice;
use crate::rules::{Point, Side, Variant};
use Area::{Anywhere, Outside, Within};
use Stage::{ChooseColour, ChooseColourOr, Keep, NameOfferCount, Offer, Place};

/// A tournament rule for the first stones. The first four are Gomoku's, and the others Renju's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OpeningRule {
    Swap2,
    Swap,
    Pro,
    LongPro,
    Taraguchi10,
    Soosorv8,
    Yamaguchi,
    /// The classic rule of the Renju International Federation.
    Rif,
}

/// Where a stone may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Area {
    Anywhere,
    /// In the central square that is this many points wide.
    Within(u8),
    /// Anywhere but in the central square that is this many points wide.
    Outside(u8),
}

impl Area {
    pub fn contains(self, centre: Point, point: Point) -> bool {
        match self {
            Anywhere => true,
            Within(width) => point.distance(centre) <= width / 2,
            Outside(width) => point.distance(centre) > width / 2,
        }
    }
}

/// One thing that a rule asks of one player, who is named by the colour they hold at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The player places a stone in each area. The stones alternate in colour, whoever places them.
    Place(Side, &'static [Area]),
    ChooseColour(Side),
    /// The player chooses a colour, or else makes a third choice.
    ChooseColourOr {
        actor: Side,
        third_choice: Choice,
        /// After the third choice, these stages replace all that would have followed.
        instead: &'static [Stage],
    },
    /// The player says how many fifth moves Black must offer, from one to `most`.
    NameOfferCount {
        actor: Side,
        most: u8,
    },
    /// Black offers fifth moves: two, unless a number was named.
    Offer,
    /// White keeps one of the offered moves.
    Keep,
}

const BLACK: Side = Side::First;
const WHITE: Side = Side::Second;

const BLACK_IN_CENTRE: Stage = Place(BLACK, &[Within(1)]);
const WHITE_ANYWHERE: Stage = Place(WHITE, &[Anywhere]);
/// Black places the three stones of one of Renju's 26 openings.
const RENJU_OPENING: Stage = Place(BLACK, &[Within(1), Within(3), Within(5)]);

const SWAP2: &[Stage] = &[
    Place(BLACK, &[Anywhere; 3]),
    ChooseColourOr {
        actor: WHITE,
        third_choice: Choice::AddTwo,
        instead: &[Place(WHITE, &[Anywhere; 2]), ChooseColour(BLACK)],
    },
];

const SWAP: &[Stage] = &[Place(BLACK, &[Anywhere; 3]), ChooseColour(WHITE)];

const PRO: &[Stage] = &[BLACK_IN_CENTRE, WHITE_ANYWHERE, Place(BLACK, &[Outside(5)])];

const LONG_PRO: &[Stage] = &[BLACK_IN_CENTRE, WHITE_ANYWHERE, Place(BLACK, &[Outside(7)])];

const TARAGUCHI_10: &[Stage] = &[
    BLACK_IN_CENTRE,
    ChooseColour(WHITE),
    Place(WHITE, &[Within(3)]),
    ChooseColour(BLACK),
    Place(BLACK, &[Within(5)]),
    ChooseColour(WHITE),
    Place(WHITE, &[Within(7)]),
    ChooseColourOr {
        actor: BLACK,
        third_choice: Choice::Count(10),
        instead: &[Offer, Keep],
    },
    Place(BLACK, &[Within(9)]),
    ChooseColour(WHITE),
];

const SOOSORV_8: &[Stage] = &[
    RENJU_OPENING,
    ChooseColour(WHITE),
    WHITE_ANYWHERE,
    NameOfferCount {
        actor: WHITE,
        most: 8,
    },
    ChooseColour(BLACK),
    Offer,
    Keep,
];

const YAMAGUCHI: &[Stage] = &[
    RENJU_OPENING,
    // The rule's text sets no limit on the number, so this one is qipan's own.
    NameOfferCount {
        actor: BLACK,
        most: 12,
    },
    ChooseColour(WHITE),
    WHITE_ANYWHERE,
    Offer,
    Keep,
];

const RIF: &[Stage] = &[
    RENJU_OPENING,
    ChooseColour(WHITE),
    WHITE_ANYWHERE,
    Offer,
    Keep,
];

impl OpeningRule {
    pub const ALL: [OpeningRule; 8] = [
        OpeningRule::Swap2,
        OpeningRule::Swap,
        OpeningRule::Pro,
        OpeningRule::LongPro,
        OpeningRule::Taraguchi10,
        OpeningRule::Soosorv8,
        OpeningRule::Yamaguchi,
        OpeningRule::Rif,
    ];

    /// A rule that counts from the centre needs a board at least this wide and high.
    pub const LEAST_SIDE: u8 = 9;

    pub(super) const fn stages(self) -> &'static [Stage] {
        match self {
            OpeningRule::Swap2 => SWAP2,
            OpeningRule::Swap => SWAP,
            OpeningRule::Pro => PRO,
            OpeningRule::LongPro => LONG_PRO,
            OpeningRule::Taraguchi10 => TARAGUCHI_10,
            OpeningRule::Soosorv8 => SOOSORV_8,
            OpeningRule::Yamaguchi => YAMAGUCHI,
            OpeningRule::Rif => RIF,
        }
    }

    /// The rule's word in flags, the config and saved games.
    pub const fn id(self) -> &'static str {
        match self {
            OpeningRule::Swap2 => "swap2",
            OpeningRule::Swap => "swap",
            OpeningRule::Pro => "pro",
            OpeningRule::LongPro => "longpro",
            OpeningRule::Taraguchi10 => "taraguchi10",
            OpeningRule::Soosorv8 => "soosorv8",
            OpeningRule::Yamaguchi => "yamaguchi",
            OpeningRule::Rif => "rif",
        }
    }

    /// Reads a rule's [`id`](Self::id), in any case.
    pub fn parse(text: &str) -> Option<OpeningRule> {
        Self::ALL
            .into_iter()
            .find(|rule| rule.id().eq_ignore_ascii_case(text))
    }

    /// Whether the players may change colours under the rule.
    pub fn has_swaps(self) -> bool {
        self.stages().iter().any(|stage| stage.is_swap())
    }

    /// Whether the rule says how far from the centre some stones must be.
    pub fn counts_from_centre(self) -> bool {
        !matches!(self, OpeningRule::Swap2 | OpeningRule::Swap)
    }

    /// Whether the board has room for the rule's stones, and they cannot end the game.
    pub fn fits(self, variant: Variant) -> bool {
        let has_room =
            !self.counts_from_centre() || variant.size().shorter_side() >= Self::LEAST_SIDE;
        // An opening places up to three stones of one colour, which must not make a winning line.
        let has_long_line = variant.line_length().is_some_and(|length| length > 3);
        has_room && has_long_line
    }
}

impl Stage {
    /// The colour of the player who acts in this stage.
    pub fn actor(self) -> Side {
        match self {
            Place(actor, _)
            | ChooseColour(actor)
            | ChooseColourOr { actor, .. }
            | NameOfferCount { actor, .. } => actor,
            Offer => BLACK,
            Keep => WHITE,
        }
    }

    /// Whether the player may take the other colour in this stage.
    pub fn is_swap(self) -> bool {
        matches!(self, ChooseColour(_) | ChooseColourOr { .. })
    }
}
