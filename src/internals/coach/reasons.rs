//! Measures the coach's reasons on a file of games: how often each kind is given for a slip, and how
//! often it is given against the best move too.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::coach::{CoachEngine, Effort, Evaluation, Review, SwapCount, Turn};
use crate::config::Config;
use crate::engine::Scope;
use crate::game::Game;
use crate::game::score::Score;
use crate::rules::{GameKind, Move, Pair, Position, Variant, split_moves};
use crate::text::{Lang, Narrator};
use crate::view::Diagrams;

/// A reader is shown this many of the best moves, and this many moves of each one's line.
const SHOWN_MOVES: usize = 12;
const SHOWN_PLIES: usize = 12;

/// Reviews the games, and prints each slip with its reason and then the counts. With
/// `sample_step`, only every so-manieth slip is printed, with all that a reader needs to judge it.
pub(super) fn print_reasons(kind: GameKind, file: &Path, sample_step: Option<usize>) {
    let text = match fs::read_to_string(file) {
        Ok(text) => text,
        Err(why) => return println!("{why}"),
    };
    let narrator = Config::default().narrator(Variant::standard(kind), Lang::En);

    let mut kinds: BTreeMap<String, usize> = BTreeMap::new();
    let mut swaps = SwapCount::default();
    let mut slip_count = 0;
    for (game_number, line) in (1..).zip(text.lines()) {
        let mut engine = CoachEngine::default();
        let mut review = Review::of(&game_of_line(kind, line));
        review.finish(&engine, &mut |_| {});

        for (move_number, turn) in (1..).zip(review.turns()) {
            let (Some(assessment), Some(explained)) = (&turn.assessment, &turn.explained) else {
                continue;
            };
            if !turn.is_slip() {
                continue;
            }
            slip_count += 1;
            let kind = explained
                .idea()
                .map_or("none".to_owned(), |idea| idea.json_kind());
            *kinds.entry(kind).or_default() += 1;

            let comment = narrator.move_comment(turn, explained);
            match sample_step {
                None => {
                    println!("{game_number}.{move_number}: {comment}");
                    swaps.add(&mut engine, &turn.position, turn.mv, assessment);
                }
                Some(step) if slip_count % step == 0 => {
                    println!("\n## Slip {game_number}.{move_number}\n");
                    print_evidence(&mut engine, turn, &narrator);
                    println!("The coach says: {comment}");
                }
                Some(_) => {}
            }
        }
    }

    println!("\n{slip_count} slips. The first idea of each reason: {kinds:#?}");
    if sample_step.is_none() {
        println!("The ideas against the best move: {:#?}", swaps.kinds);
        println!("Filler: {:?}", swaps.filler());
    }
}

/// The game of a line's moves, as far as they are legal. Words that are no moves are passed over.
pub(super) fn game_of_line(kind: GameKind, line: &str) -> Game {
    let variant = Variant::standard(kind);
    let mut game = Game::new(Position::new(variant), Pair::default());
    for word in line
        .split_whitespace()
        .filter(|word| word.parse::<u32>().is_err())
    {
        for mv in split_moves(word).filter_map(|name| variant.parse_move(name).ok()) {
            if game.play(mv).is_err() {
                return game;
            }
        }
    }
    game
}

/// Prints the board, and the scores and lines of the moves and the replies by a longer search.
fn print_evidence(engine: &mut CoachEngine, turn: &Turn, narrator: &Narrator) {
    let position = &turn.position;
    println!("{}", Diagrams::with(&Config::default()).marked(position));
    println!(
        "{} plays {}.",
        narrator.person(turn.side()),
        narrator.move_name(turn.mv)
    );

    println!("The moves, with their scores for that side:");
    print_moves(engine, position, &Scope::Top(SHOWN_MOVES), narrator);
    print_moves(engine, position, &Scope::Only(vec![turn.mv]), narrator);

    let best = turn.best_move().unwrap_or(Move::Pass);
    for mv in [turn.mv, best] {
        if let Ok(after) = position.after(mv)
            && after.outcome().is_none()
        {
            println!(
                "The replies to {}, with their scores for the other side:",
                narrator.move_name(mv)
            );
            print_moves(engine, &after, &Scope::Top(SHOWN_MOVES / 2), narrator);
        }
    }
}

fn print_moves(engine: &mut CoachEngine, position: &Position, scope: &Scope, narrator: &Narrator) {
    for candidate in engine.analyse(position, scope, Effort::ENDGAME) {
        let worth = Evaluation::of(position, candidate.score);
        let score = match (candidate.score, worth.discs()) {
            (_, Some(discs)) if position.variant().counts_pieces() => format!("{discs:+.1}"),
            (Score::Estimate(estimate), _) => format!("{estimate:+}"),
            (Score::Proved(proof), _) => format!("{:?}", proof.value),
        };
        let line = &candidate.line[..candidate.line.len().min(SHOWN_PLIES)];
        println!("{score:>8}  {}", narrator.move_names(line));
    }
}
