//! No kind of reason is filler: asked why the best move is worse than the slip, the coach has
//! little to say.

use rand::SeedableRng;

use crate::coach::{CoachEngine, Effort, Grade, SwapCount};
use crate::engine::{Engine, Limits, Resources, Rng, Searcher};
use crate::game::Assessment;
use crate::game::level::Level;
use crate::rules::{GameKind, Position, Variant};

/// One false reason in twenty can be told from none only among a good many slips.
const SLIPS: usize = 100;

/// Asks the swapped question of the slips that two levels make against each other.
fn swapped_reasons(kind: GameKind, levels: [u8; 2]) -> SwapCount {
    let mut player = Engine::new(Resources::ONE_THREAD);
    let mut rng = Rng::seed_from_u64(1);
    let mut swaps = SwapCount::default();

    let mut position = Position::new(Variant::standard(kind));
    while swaps.slips < SLIPS {
        if position.outcome().is_some() {
            position = Position::new(Variant::standard(kind));
        }
        let level = Level::new(levels[position.turn() as usize]).unwrap();
        let mv = player
            .choose(&position, level, &Limits::default(), &mut rng)
            .mv;

        let mut engine = CoachEngine::default();
        let glance = engine.compare(&position, mv, Effort::GLANCE).unwrap();
        let is_slip = |assessment: &Assessment| !Grade::of(&position, mv, assessment).is_sound();

        // Only a move that looks like a slip is worth the time of a whole assessment.
        if is_slip(&glance.assessment(&position)) {
            let assessment = engine.assess(&position, mv).unwrap();
            if is_slip(&assessment) {
                swaps.add(&mut engine, &position, mv, &assessment);
            }
        }
        position.play(mv).unwrap();
    }
    swaps
}

#[test]
#[ignore = "takes minutes"]
fn swapped_reasons_in_reversi_are_rare() {
    let swaps = swapped_reasons(GameKind::Reversi, [4, 5]);
    assert!(swaps.filler().is_empty(), "{:#?}", swaps.kinds);
}

#[test]
#[ignore = "takes minutes"]
fn swapped_reasons_in_gomoku_are_rare() {
    let swaps = swapped_reasons(GameKind::Gomoku, [4, 5]);
    assert!(swaps.filler().is_empty(), "{:#?}", swaps.kinds);
}

#[test]
fn the_check_names_a_kind_that_passes_one_in_twenty() {
    let swaps = SwapCount {
        slips: 40,
        kinds: [("rare".to_owned(), 2), ("filler".to_owned(), 3)].into(),
    };
    assert_eq!(swaps.filler(), ["filler"]);
}
