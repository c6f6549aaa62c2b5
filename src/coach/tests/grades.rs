//! Checks the grades on single moves against perfect play.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::coach::Grade;
use crate::coach::scores::result_for;
use crate::coach::testing::reviewed;
use crate::game::Game;
use crate::game::score::Value;
use crate::rules::{Board, GameKind, Move, Pair, Position, Side, Variant};

/// The grade of a review of this one move.
fn grade_on(position: &Position, mv: Move) -> Grade {
    let mut game = Game::new(position.clone(), Pair::default());
    game.play(mv).unwrap();
    reviewed(&game).turns()[0].grade().unwrap()
}

/// A position with its result under perfect play, for the side to move.
struct Solved {
    position: Position,
    result: Value,
}

/// Solves the position by plain minimax, and adds it and all that follow from it to `solved`.
fn minimax(position: &Position, solved: &mut HashMap<Board, Solved>) -> Value {
    if let Some(known) = solved.get(position.board()) {
        return known.result;
    }

    let mut result = match position.outcome() {
        Some(outcome) => result_for(position.turn(), outcome.winner()),
        None => Value::Loss,
    };
    for point in position.legal_points() {
        let after = position.after(Move::Place(point)).unwrap();
        result = result.max(minimax(&after, solved).flipped());
    }

    solved.insert(
        position.board().clone(),
        Solved {
            position: position.clone(),
            result,
        },
    );
    result
}

#[test]
fn in_all_of_tic_tac_toe_a_move_is_a_blunder_exactly_when_it_changes_the_result() {
    let start = Position::new(Variant::standard(GameKind::TicTacToe));
    let mut solved = HashMap::new();
    minimax(&start, &mut solved);
    assert_eq!(solved.len(), 5478);

    for Solved { position, result } in solved.values() {
        for mv in position.legal_points().into_iter().map(Move::Place) {
            let after = position.after(mv).unwrap();
            let keeps_result = solved[after.board()].result.flipped() == *result;

            let grade = grade_on(position, mv);
            let agrees = if keeps_result {
                grade.is_sound()
            } else {
                grade == Grade::Blunder
            };
            assert!(
                agrees,
                "{grade:?} for {mv:?} on {:?}",
                position.board().rows()
            );
        }
    }
}

/// A move of a Reversi problem, with the final lead in discs that it reaches.
struct ScoredMove {
    mv: Move,
    discs: i32,
}

/// Reads the position from a line in OBF format: 64 squares, a space, and the side to move.
fn obf_position(line: &str) -> Position {
    let squares = line[..64].replace('-', ".");
    let rows: Vec<&str> = (0..8).map(|row| &squares[row * 8..][..8]).collect();
    let board = Board::from_rows(&rows.join("/")).unwrap();
    let turn = if &line[65..66] == "X" {
        Side::First
    } else {
        Side::Second
    };
    Position::from_board(Variant::standard(GameKind::Reversi), board, turn).unwrap()
}

/// Reads the moves that follow the position, such as `; A1:+4`. The file lists the best first.
fn obf_moves(line: &str) -> Vec<ScoredMove> {
    let variant = Variant::standard(GameKind::Reversi);
    let mut moves = Vec::new();
    for (name, discs) in line.split(';').filter_map(|field| field.split_once(':')) {
        moves.push(ScoredMove {
            mv: variant.parse_move(name).unwrap(),
            discs: discs.parse().unwrap(),
        });
    }
    moves.retain(|scored| scored.mv != Move::Pass);
    moves
}

/// Reviews the two moves of every sixth position that are hardest to tell apart: the worst of those
/// that keep the result, and the best of those that change it.
#[test]
#[ignore = "reads QIPAN_CORPUS"]
fn corpus_grades_agree_with_the_scores_of_hard_20() {
    let folder = PathBuf::from(std::env::var_os("QIPAN_CORPUS").unwrap());
    let problems = std::fs::read_to_string(folder.join("reversi/endgames/hard-20.obf")).unwrap();
    assert_eq!(problems.lines().count(), 276);

    for line in problems.lines().step_by(6) {
        let position = obf_position(line);
        let moves = obf_moves(line);
        let best_result = moves[0].discs.signum();
        let keeping = moves
            .iter()
            .take_while(|scored| scored.discs.signum() == best_result)
            .count();

        let worst_keeping = &moves[keeping - 1];
        let expected = match moves[0].discs - worst_keeping.discs {
            0 => Grade::Best,
            1..6 => Grade::Good,
            6..12 => Grade::Inaccuracy,
            12..20 => Grade::Mistake,
            _ => Grade::Blunder,
        };
        let grade = grade_on(&position, worst_keeping.mv);
        assert_eq!(grade, expected, "{line}");

        if let Some(best_changing) = moves.get(keeping) {
            let grade = grade_on(&position, best_changing.mv);
            assert_eq!(grade, Grade::Blunder, "{line}");
        }
    }
}
