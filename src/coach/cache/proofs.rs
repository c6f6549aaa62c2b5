//! The store of proved positions. A proof holds whichever engine found it, so it is never outdated.
//!
//! The file is a hash table of [`SLOT_COUNT`] slots, and a new proof replaces whatever its slot
//! held. That bounds the file, and lets any number of qipans use it without locks.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{CHECK_BYTES, checked, with_check};
use crate::engine::Candidate;
use crate::game::score::{Proof, Score};
use crate::rules::{Move, Position, Symmetry};
use crate::system::disk;

/// This is part of every key. It has to change if an entry's form or the rules of a game do.
const FORMAT: &str = "qipan proofs 1";

const SLOT_COUNT: u64 = 1 << 17;
const SLOT_BYTES: usize = 128;

/// As much of a proof's line as fits in a slot.
const MOST_PLIES: usize = 35;

#[derive(Default)]
pub(in crate::coach) struct ProofStore {
    file: Option<PathBuf>,
    /// The slots that could not be written to a file, by their numbers.
    unsaved: Mutex<HashMap<u64, Vec<u8>>>,
}

/// A proof for the side to move, with the best play as it lies on the key's board.
#[derive(Serialize, Deserialize)]
struct Entry {
    proof: Proof,
    line: Vec<Move>,
}

impl ProofStore {
    pub(super) fn in_file(path: PathBuf) -> ProofStore {
        ProofStore {
            file: Some(path),
            unsaved: Mutex::default(),
        }
    }

    /// The best move of a position that has been proved, under any symmetry.
    pub fn get(&self, position: &Position) -> Option<Candidate> {
        let key = Key::of(position);
        let slot = self.read_slot(key.slot_number())?;
        let entry: Entry = postcard::from_bytes(checked(&key.hash, &slot)?).ok()?;

        let line = images(position, key.symmetry.inverse(), &entry.line);
        Some(Candidate {
            mv: *line.first()?,
            score: Score::Proved(entry.proof),
            line,
        })
    }

    /// Keeps the position's best move if that is proved, unless a better proof is known.
    pub fn put(&self, position: &Position, best: &Candidate) {
        let Some(proof) = best.score.proof() else {
            return;
        };
        let known = self.get(position).and_then(|known| known.score.proof());
        if known.is_some_and(|known| !tells_more(proof, known)) {
            return;
        }

        let key = Key::of(position);
        let mut line = images(position, key.symmetry, &best.line);
        line.truncate(MOST_PLIES);

        let mut bytes = [0; SLOT_BYTES - CHECK_BYTES];
        if postcard::to_slice(&Entry { proof, line }, &mut bytes).is_ok() {
            self.write_slot(key.slot_number(), with_check(&key.hash, &bytes));
        }
    }

    fn read_slot(&self, number: u64) -> Option<Vec<u8>> {
        let unsaved = self.unsaved.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(slot) = unsaved.get(&number) {
            return Some(slot.clone());
        }

        let mut file = File::open(self.file.as_ref()?).ok()?;
        let mut slot = vec![0; SLOT_BYTES];
        file.seek(start_of_slot(number)).ok()?;
        file.read_exact(&mut slot).ok()?;
        Some(slot)
    }

    fn write_slot(&self, number: u64, slot: Vec<u8>) {
        if let Some(path) = &self.file
            && write_to_file(path, number, &slot).is_ok()
        {
            return;
        }
        let mut unsaved = self.unsaved.lock().unwrap_or_else(PoisonError::into_inner);
        unsaved.insert(number, slot);
    }
}

fn write_to_file(path: &Path, number: u64, slot: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        disk::create_folder(folder)?;
    }
    let mut file = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    file.seek(start_of_slot(number))?;
    file.write_all(slot)
}

fn start_of_slot(number: u64) -> SeekFrom {
    SeekFrom::Start(number * SLOT_BYTES as u64)
}

/// Whether a new proof of the same result is exact where the known one is not, or is shorter.
fn tells_more(new: Proof, known: Proof) -> bool {
    if new.discs.is_some() {
        return known.discs.is_none();
    }
    match (new.plies, known.plies) {
        (Some(new), Some(known)) => new < known,
        (Some(_), None) => true,
        (None, _) => false,
    }
}

fn images(position: &Position, symmetry: Symmetry, moves: &[Move]) -> Vec<Move> {
    let size = position.board().size();
    moves
        .iter()
        .map(|&mv| symmetry.image_of_move(size, mv))
        .collect()
}

/// What names a position and all its reflections and rotations.
struct Key {
    hash: [u8; 32],
    /// It takes the position's board to the one that the hash is made from.
    symmetry: Symmetry,
}

impl Key {
    fn of(position: &Position) -> Key {
        let board = position.board();
        let mut symmetry = Symmetry::IDENTITY;
        let mut lowest_rows = board.rows();
        for other in Symmetry::all(board.size()) {
            let rows = other.board(board).rows();
            if rows < lowest_rows {
                lowest_rows = rows;
                symmetry = other;
            }
        }

        let variant = position.variant();
        let rule = variant.line_rule().map_or("reversi", |rule| rule.id());
        let length = variant.line_length().unwrap_or(0);
        let turn = position.turn().id();
        // After a pass in Renju, a second pass draws the game.
        let follows_pass = variant.has_free_passes() && position.last_move() == Some(Move::Pass);
        let rows = lowest_rows.join("/");
        let text = format!("{FORMAT} {rule} {length} {turn} {follows_pass} {rows}");

        Key {
            hash: Sha256::digest(text).into(),
            symmetry,
        }
    }

    fn slot_number(&self) -> u64 {
        let [first, second, third, ..] = self.hash;
        u64::from(u32::from_le_bytes([first, second, third, 0])) % SLOT_COUNT
    }
}
