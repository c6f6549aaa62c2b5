//! What a review says to a beginner and to a club player, and how it counts an ending.

use crate::coach::testing::{game, parse_moves, reviewed};
use crate::coach::{Audience, Review};
use crate::config::Coordinates;
use crate::game::Game;
use crate::rules::{GameKind, Pair, Side};
use crate::text::Lang;

fn text_of(game: &Game, review: &Review, lang: Lang, audience: Audience) -> String {
    let narrator = Coordinates::Letters.narrator(game.variant(), lang);
    narrator.speaking_to(audience).review(game, review)
}

/// The game that begins after the `earlier` moves, and has the `later` ones.
fn game_from(kind: GameKind, earlier: &str, later: &str) -> Game {
    let mut game = Game::new(game(kind, earlier).position().clone(), Pair::default());
    for mv in parse_moves(game.variant(), later) {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn a_beginner_gets_three_moments_and_one_habit_where_a_club_player_gets_the_terms() {
    // Both sides overlook wins by threats, an open three and a four.
    let game = game_from(
        GameKind::Gomoku,
        "h8 h9 i9 j10 i10 j7",
        "i7 a1 i8 a3 o1 a5 o3",
    );
    let review = reviewed(&game);

    let club = text_of(&game, &review, Lang::En, Audience::Club);
    assert!(club.contains("VCT") && club.contains('%'), "{club}");
    let club = text_of(&game, &review, Lang::Zh, Audience::Club);
    assert!(club.contains("漏杀") && club.contains("败着"), "{club}");

    assert_eq!(review.moments(&Side::BOTH, Audience::Beginner).len(), 3);
    let beginner = text_of(&game, &review, Lang::En, Audience::Beginner);
    assert_eq!(beginner.matches("\nMove ").count(), 3, "{beginner}");
    assert_eq!(beginner.matches("One habit").count(), 1, "{beginner}");

    for lang in [Lang::En, Lang::Zh] {
        let narrator = Coordinates::Letters.narrator(game.variant(), lang);
        let narrator = narrator.speaking_to(Audience::Beginner);
        for turn in review.turns() {
            let comment = narrator.move_comment(turn, turn.explained.as_ref().unwrap());
            assert!(
                !comment.contains("VC") && !comment.contains('%'),
                "{comment}"
            );
        }
    }
}

#[test]
fn a_short_ending_is_counted_move_by_move() {
    let earlier = "f5f6e6f4e3d3f3c5c4c3b5c6b6a4a5a6d2e1b4e2f2d6c1c2b3a3f1g1d7d8e7e8f7g6g5a2c8b8c7h6f8g8h4g3g4h5h7b2a1b1a7d1h1b7a8g7";
    let game = game_from(GameKind::Reversi, earlier, "g2");
    let review = reviewed(&game);
    let turn = &review.turns()[0];
    let explained = turn.explained.as_ref().unwrap();

    let discs_before = turn.position.board().count(turn.side()) as i32;
    for (line, final_discs) in [(explained, 48), (explained.better.as_ref().unwrap(), 52)] {
        let gained: i32 = line.count.iter().map(|counted| counted.change).sum();
        assert_eq!(discs_before + gained, final_discs);
    }

    let text = text_of(&game, &review, Lang::En, Audience::Club);
    assert!(
        text.contains("48-16 for Black after g2, and 52-12 after h3"),
        "{text}"
    );
}

#[test]
fn an_ending_names_the_edge_that_holds_the_loss() {
    let earlier = "f5f6e6f4g5g6g4h6f7c5h4f8e7h5h7d8e8d7d6c7c6c8b4a3d3e3b5a4b6c4c3e2c2f3a6g3b3d2e1f2f1g2b7a2h1g1b2b1c1a1b8";
    let game = game_from(GameKind::Reversi, earlier, "d1");

    let text = text_of(&game, &reviewed(&game), Lang::En, Audience::Club);
    assert!(text.contains("fewer on the right edge"), "{text}");
    assert!(text.contains("The move costs 10 discs"), "{text}");
}
