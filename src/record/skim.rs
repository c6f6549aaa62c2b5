//! Plays moves through without making a game of them, which is all that a list needs.

use crate::engine::reversi;
use crate::rules::{Move, Outcome, Position};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Skimmed {
    /// How many moves come before the first that cannot be played.
    pub legal: usize,
    pub outcome: Option<Outcome>,
}

/// Forced passes may be written or left out.
pub(super) fn skim(mut position: Position, moves: impl Iterator<Item = Move> + Clone) -> Skimmed {
    if let Some((legal, outcome)) = reversi::skim(&position, moves.clone()) {
        return Skimmed { legal, outcome };
    }
    let is_reversi = position.variant().line_rule().is_none();
    let playable = moves.take_while(|&mv| {
        let passed = position.must_pass() && position.play(Move::Pass).is_ok();
        let implied = passed || (is_reversi && position.outcome().is_some());
        (implied && mv == Move::Pass) || position.play_recorded(mv).is_ok()
    });
    Skimmed { legal: playable.count(), outcome: position.outcome() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::random_moves;
    use crate::rules::{GameKind, Point, Size, Variant};

    #[test]
    fn skimming_agrees_with_the_rules_with_passes_written_or_not() {
        for (seed, side) in (0..120).zip([8, 8, 4, 6].into_iter().cycle()) {
            let start = Position::new(Variant::new(GameKind::Reversi, Size::square(side)).unwrap());
            let mut moves = random_moves(start.variant(), seed);
            let end = moves.iter().fold(start.clone(), |position, &mv| position.after(mv).unwrap());
            if seed % 3 == 0 {
                moves.retain(|&mv| mv != Move::Pass);
            }
            let whole = Skimmed { legal: moves.len(), outcome: end.outcome() };
            assert_eq!(skim(start.clone(), moves.iter().copied()), whole);

            moves[2] = if seed % 2 == 0 { Move::Pass } else { Move::Place(Point::new(11, 0)) };
            assert_eq!(skim(start, moves.into_iter()), Skimmed { legal: 2, outcome: None });
        }
    }
}
