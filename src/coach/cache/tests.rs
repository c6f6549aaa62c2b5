//! The cache keeps what it is given, and nothing that is found in its files can do harm.

use std::fs;

use super::CoachCache;
use super::reviews::ReviewFiles;
use crate::coach::testing::{game, parse_moves};
use crate::engine::Candidate;
use crate::game::score::{Proof, Score, Value};
use crate::rules::{GameKind, Position, Symmetry, Variant};

const OPEN_THREE: &str = "h8 a1 i9 a3 j10 b7";

fn position(kind: GameKind) -> Position {
    game(kind, OPEN_THREE).position().clone()
}

fn win_in(plies: u16) -> Candidate {
    let line = parse_moves(Variant::standard(GameKind::Gomoku), "g7 f6 k11");
    let proof = Proof {
        value: Value::Win,
        plies: Some(plies),
        discs: None,
    };
    Candidate {
        mv: line[0],
        score: Score::Proved(proof),
        line,
    }
}

#[test]
fn a_proof_is_found_by_the_next_run_under_every_symmetry_but_not_under_another_rule() {
    let folder = tempfile::tempdir().unwrap();
    let start = position(GameKind::Gomoku);
    let first_run = CoachCache::in_folder(folder.path());
    first_run.proofs.put(&start, &win_in(3));

    let proofs = CoachCache::in_folder(folder.path()).proofs;
    for symmetry in Symmetry::all(start.board().size()) {
        let board = symmetry.board(start.board());
        let mut image = Position::from_board(start.variant(), board, start.turn()).unwrap();
        for mv in proofs.get(&image).unwrap().line {
            image.play(mv).unwrap();
        }
        assert_eq!(image.outcome().unwrap().winner(), Some(start.turn()));
    }
    assert_eq!(proofs.get(&position(GameKind::Renju)), None);
}

#[test]
fn only_a_shorter_win_replaces_a_known_one_and_an_estimate_is_not_kept() {
    let proofs = CoachCache::default().proofs;
    let start = position(GameKind::Gomoku);

    let mut estimate = win_in(3);
    estimate.score = Score::Estimate(900);
    proofs.put(&start, &estimate);
    assert_eq!(proofs.get(&start), None);

    for plies in [7, 3, 5] {
        proofs.put(&start, &win_in(plies));
    }
    assert_eq!(proofs.get(&start), Some(win_in(3)));
}

#[test]
fn a_proof_with_any_byte_damaged_counts_as_missing() {
    let folder = tempfile::tempdir().unwrap();
    let proofs = CoachCache::in_folder(folder.path()).proofs;
    let start = position(GameKind::Gomoku);
    proofs.put(&start, &win_in(3));

    // The only slot that has been written is the end of the file.
    let path = folder.path().join("proofs");
    let whole = fs::read(&path).unwrap();
    for distance_from_end in [1, 110, 118, 128] {
        let mut damaged = whole.clone();
        damaged[whole.len() - distance_from_end] ^= 1;
        fs::write(&path, damaged).unwrap();
        assert_eq!(proofs.get(&start), None);
    }

    proofs.put(&start, &win_in(3));
    assert_eq!(proofs.get(&start), Some(win_in(3)));
}

#[test]
fn proofs_stay_in_memory_if_the_folder_cannot_be_made() {
    let file_in_the_way = tempfile::NamedTempFile::new().unwrap();
    let proofs = CoachCache::in_folder(file_in_the_way.path()).proofs;
    let start = position(GameKind::Gomoku);

    proofs.put(&start, &win_in(3));
    assert_eq!(proofs.get(&start), Some(win_in(3)));
}

#[test]
fn the_reviews_never_outgrow_their_bound() {
    let folder = tempfile::tempdir().unwrap();
    let mut reviews = ReviewFiles::in_folder(folder.path().to_owned());
    reviews.most_files = 10;

    for game in 0..40_u32 {
        reviews.put(&game, &game);
        assert!(fs::read_dir(folder.path()).unwrap().count() <= 10);
    }
    let kept = (0..40_u32).filter(|game| reviews.get(game) == Some(*game));
    assert!(kept.count() >= 9);
}
