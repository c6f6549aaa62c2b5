//! The steps of a game: moves, and the choices that an opening rule asks for.

use serde::{Deserialize, Serialize};

use crate::rules::{Move, Point, Side, Variant};

/// What leads from one node of a game's tree to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Step {
    Move(Move),
    Choice(Choice),
}

impl Step {
    /// The point that the step plays or offers.
    pub fn point(self) -> Option<Point> {
        match self {
            Step::Move(mv) => mv.point(),
            Step::Choice(Choice::Offer(point)) => Some(point),
            Step::Choice(_) => None,
        }
    }
}

/// An answer to what an opening rule asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Choice {
    /// The player takes this colour. Taking the opponent's colour is a swap.
    Take(Side),
    /// Under Swap2, the player adds two stones and lets the opponent choose a colour.
    AddTwo,
    /// The player says how many fifth moves Black must offer.
    Count(u8),
    /// Black offers this point as a fifth move.
    Offer(Point),
}

impl Choice {
    /// The choice's word in saved games and in online play.
    pub fn word(self, variant: Variant) -> String {
        match self {
            Choice::Take(Side::First) => "black".to_owned(),
            Choice::Take(Side::Second) => "white".to_owned(),
            Choice::AddTwo => "add-two".to_owned(),
            Choice::Count(count) => format!("count={count}"),
            Choice::Offer(point) => format!("offer={}", variant.point_name(point)),
        }
    }

    /// Reads what [`word`](Self::word) writes, in any case.
    pub fn parse(text: &str, variant: Variant) -> Option<Choice> {
        let text = text.trim().to_ascii_lowercase();
        match text.split_once('=').unwrap_or((&text, "")) {
            ("black", "") => Some(Choice::Take(Side::First)),
            ("white", "") => Some(Choice::Take(Side::Second)),
            ("add-two", "") => Some(Choice::AddTwo),
            ("count", count) => count.parse().ok().map(Choice::Count),
            ("offer", name) => {
                let point = variant.parse_move(name).ok()?.point()?;
                Some(Choice::Offer(point))
            }
            _ => None,
        }
    }
}
