//! What one player may propose, and the other accept or decline.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Offer {
    Draw,
    /// Of the proposer's last move, and of any reply to it.
    Takeback,
    /// Hints and analysis, for both, for the rest of the game.
    Help,
    Rematch,
}
