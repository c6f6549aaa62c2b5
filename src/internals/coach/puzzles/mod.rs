//! Makes the built-in puzzles from the computer's own games.
//!
//! A position becomes a puzzle if one move is far better than every other, some level is tempted by
//! another, and the coach can name the idea.

mod difficulty;
mod sharpness;
mod themes;

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use rand::RngExt;

use super::self_play::random_central_move;
use crate::coach::{CoachEngine, Effort, Evaluation};
use crate::engine::{Candidate, Limits, Rng, Scope, Searcher};
use crate::game::level::Level;
use crate::game::score::Value;
use crate::learn::{ExplainedPuzzle, Listing, PositionId, Puzzle, PuzzleGoal, PuzzleKey, Theme};
use crate::rules::{GameKind, Move, Position, Variant};

/// A game opens with this many random moves, so that the games differ.
const RANDOM_PLIES: usize = 4;
/// The side that leads plays at one of these levels, and the other as well as a glance allows. That
/// keeps the games close.
const LEVELS: RangeInclusive<u8> = 4..=8;
/// A game is left once it has been decided for so many plies in a row.
const MOST_DECIDED_PLIES: usize = 10;
/// Puzzles from one game lie at least this many plies apart, so that no two are nearly alike.
const PLIES_BETWEEN_PUZZLES: usize = 7;
/// No theme has more than one in this many of a run's puzzles.
const PUZZLES_PER_LARGEST_THEME: usize = 6;
/// A win that takes more moves than this is no longer one idea.
const MOST_MOVES: usize = 8;

/// What a run has found so far.
struct FoundPuzzles {
    /// The ids of those puzzles, and of the ones that are built in already.
    ids: HashSet<PositionId>,
    per_theme: BTreeMap<Theme, usize>,
    most_per_theme: usize,
}

impl FoundPuzzles {
    fn has_room_for(&self, theme: Theme) -> bool {
        self.per_theme.get(&theme).copied().unwrap_or(0) < self.most_per_theme
    }
}

/// Prints so many new puzzles. On stderr, each has the moves of its game and the coach's ideas,
/// from which a lesson's positions can be chosen.
pub(super) fn print_puzzles(engine: &mut CoachEngine, kind: GameKind, count: usize, rng: &mut Rng) {
    let mut found_puzzles = FoundPuzzles {
        ids: Listing::all(kind).iter().map(|known| known.id).collect(),
        per_theme: BTreeMap::new(),
        most_per_theme: count.div_ceil(PUZZLES_PER_LARGEST_THEME),
    };
    while found_puzzles.per_theme.values().sum::<usize>() < count {
        search_one_game(engine, kind, &mut found_puzzles, rng);
    }
}

/// Prints the built-in puzzles with their ratings worked out afresh, as after a change to the
/// levels.
pub(super) fn print_regraded(engine: &mut CoachEngine, kind: GameKind, rng: &mut Rng) {
    for puzzle in Listing::all(kind).iter().filter_map(Listing::puzzle) {
        if let Some(mut key) = puzzle.key {
            key.rating = difficulty::measure(engine, &puzzle, key.answer, rng).rating;
            println!("{}", Listing::line_for(&puzzle, key));
        }
    }
}

/// Prints each line of a puzzle file that the coach does not bear out, as after a change to
/// the engine.
pub(super) fn print_faults(engine: &mut CoachEngine, kind: GameKind, file: &Path) {
    let text = match fs::read_to_string(file) {
        Ok(text) => text.leak(),
        Err(why) => return println!("{why}"),
    };
    for line in text.lines() {
        let puzzle = Listing::parse(kind, line).and_then(|listing| listing.puzzle());
        let proofread = puzzle.map_or(Err("it is no puzzle"), |puzzle| puzzle.proofread(engine));
        if let Err(why) = proofread {
            println!("{line}: {why}");
        }
    }
}

fn search_one_game(
    engine: &mut CoachEngine,
    kind: GameKind,
    found_puzzles: &mut FoundPuzzles,
    rng: &mut Rng,
) {
    let variant = Variant::standard(kind);
    let level = Level::new(rng.random_range(LEVELS)).unwrap_or(Level::DEFAULT);
    let mut position = Position::new(variant);
    let mut played: Vec<Move> = Vec::new();
    let mut next_puzzle_ply = 2 * RANDOM_PLIES;
    let mut decided_plies = 0;

    while position.outcome().is_none() && decided_plies < MOST_DECIDED_PLIES {
        let top_two = engine.analyse(&position, &Scope::Top(2), Effort::GLANCE);
        let Some(best) = top_two.first() else { return };
        let worth = Evaluation::of(&position, best.score);
        decided_plies = if sharpness::is_decided(&position, worth) {
            decided_plies + 1
        } else {
            0
        };

        if played.len() >= next_puzzle_ply
            && let Some(best) = sharpness::only_good_move(engine, &position, &top_two)
            && let Some(line) = make_puzzle(engine, &position, &best, found_puzzles, rng)
        {
            let names: Vec<String> = played.iter().map(|&mv| variant.move_name(mv)).collect();
            eprintln!("{} | {line}", names.join(" "));
            next_puzzle_ply = played.len() + PLIES_BETWEEN_PUZZLES;
        }

        let mv = if played.len() < RANDOM_PLIES
            && let Some(mv) = random_central_move(&position, rng)
        {
            mv
        } else if worth.chance < 0.5 {
            best.mv
        } else {
            let limits = Limits::default();
            engine.searcher.choose(&position, level, &limits, rng).mv
        };
        if position.play(mv).is_err() {
            return;
        }
        played.push(mv);
    }
}

/// Prints the puzzle of finding this move, if it makes a good one that is still wanted. Returns
/// what is known of it.
fn make_puzzle(
    engine: &mut CoachEngine,
    position: &Position,
    best: &Candidate,
    found_puzzles: &mut FoundPuzzles,
    rng: &mut Rng,
) -> Option<String> {
    let is_won = best
        .score
        .proof()
        .is_some_and(|proof| proof.value == Value::Win);
    let mut puzzle = if is_won && !position.variant().counts_pieces() {
        Puzzle::proved(position, best.score)?
    } else {
        Puzzle::good_move(position)?
    };
    if puzzle.moves > MOST_MOVES || found_puzzles.ids.contains(&puzzle.id) {
        return None;
    }

    // In k in a row the answer alone tells the theme, which saves the rest if that is full.
    if !position.variant().counts_pieces() {
        let explanation = ExplainedPuzzle::of(engine, position, best.mv, None)?;
        themes::theme_of(&puzzle, &explanation)
            .filter(|&theme| found_puzzles.has_room_for(theme))?;
    }

    let mut difficulty = difficulty::measure(engine, &puzzle, best.mv, rng);
    let tempting_move = difficulty.tempting_move?;
    let explanation = ExplainedPuzzle::of(engine, position, best.mv, Some(tempting_move))?;
    let theme = themes::theme_of(&puzzle, &explanation)?;
    if !found_puzzles.has_room_for(theme) || !sharpness::is_confirmed(engine, position, best.mv) {
        return None;
    }

    if theme == Theme::BestScore {
        let moves = position.board().empty_points().count().div_ceil(2);
        puzzle = Puzzle::afresh(position, PuzzleGoal::BestScore, moves)?;
        difficulty = difficulty::measure(engine, &puzzle, best.mv, rng);
    }

    let key = PuzzleKey {
        theme,
        rating: difficulty.rating,
        answer: best.mv,
        tempting_move: Some(tempting_move),
    };
    puzzle.key = Some(key);
    puzzle.proofread(engine).ok()?;

    let line = Listing::line_for(&puzzle, key);
    println!("{line}");
    found_puzzles.ids.insert(puzzle.id);
    *found_puzzles.per_theme.entry(theme).or_default() += 1;

    let merit = explanation.answer.idea().map(|idea| idea.json_kind());
    let fault = explanation
        .tempting_move?
        .idea()
        .map(|idea| idea.json_kind());
    Some(format!("{line} | {:?} | {merit:?} | {fault:?}", best.score))
}
