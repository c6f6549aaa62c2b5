//! The Swap2 opening: one player offers three stones, and the other picks a colour or adds two.

use super::Game;
use crate::engine::Swap2Reply;
use crate::rules::Side;

/// How far a Swap2 opening has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Swap2 {
    /// The opener puts down three stones, and the other player chooses.
    Offer,
    /// The other player adds two stones, and the opener chooses.
    CounterOffer,
    /// Colours were chosen with this many stones down; if `swapped`, the opener plays White.
    Settled { stones: usize, swapped: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Take(Side),
    AddTwo,
}

impl Swap2 {
    pub const OFFER_STONES: usize = Swap2Reply::OFFER_STONES;
    pub const COUNTER_OFFER_STONES: usize = Swap2Reply::COUNTER_OFFER_STONES;
}

impl Game {
    /// Which of [`Game::players`] acts next. In a Swap2 opening one player places both colours.
    pub fn actor(&self) -> Side {
        match (self.swap2, self.ply()) {
            (None | Some(Swap2::Settled { .. }), _) => self.position.turn(),
            (_, Swap2::OFFER_STONES..Swap2::COUNTER_OFFER_STONES) => Side::Second,
            _ => Side::First,
        }
    }

    /// Whether the colours are still to be chosen.
    pub fn is_opening(&self) -> bool {
        matches!(self.swap2, Some(Swap2::Offer | Swap2::CounterOffer))
    }

    /// What the actor must choose among before another stone is placed.
    pub fn choices(&self) -> &'static [Choice] {
        const ALL: [Choice; 3] =
            [Choice::Take(Side::First), Choice::Take(Side::Second), Choice::AddTwo];
        match (self.swap2, self.ply()) {
            _ if self.finish().is_some() => &[],
            (Some(Swap2::Offer), Swap2::OFFER_STONES) => &ALL,
            (Some(Swap2::Offer | Swap2::CounterOffer), Swap2::COUNTER_OFFER_STONES) => &ALL[..2],
            _ => &[],
        }
    }

    /// Whether the choice may be made. Until a stone is added, so may a change of mind.
    pub fn allows(&self, choice: Choice) -> bool {
        let undecided =
            self.swap2 == Some(Swap2::CounterOffer) && self.ply() == Swap2::OFFER_STONES;
        undecided || self.choices().contains(&choice)
    }

    /// Makes a choice, if it is [allowed](Self::allows).
    pub fn choose(&mut self, choice: Choice) {
        if !self.allows(choice) {
            return;
        }
        self.swap2 = Some(match choice {
            Choice::AddTwo => Swap2::CounterOffer,
            Choice::Take(side) => {
                let swapped = side != self.actor();
                if swapped {
                    self.exchange_seats();
                }
                Swap2::Settled { stones: self.ply(), swapped }
            }
        });
    }

    /// Another stone of the offer takes back the choice to add two.
    pub fn reopen_offer(&mut self) {
        if self.swap2 == Some(Swap2::CounterOffer) && self.ply() < Swap2::OFFER_STONES {
            self.swap2 = Some(Swap2::Offer);
        }
    }

    /// How many moves lead to the cursor.
    pub fn ply(&self) -> usize {
        self.tree.ply(self.cursor)
    }

    fn exchange_seats(&mut self) {
        self.players.swap();
        if let Some(clocks) = &mut self.clocks {
            clocks.left.swap();
        }
    }
}
