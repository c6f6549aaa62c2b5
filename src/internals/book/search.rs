//! Searches one position for the book.

use super::plan::GrowthPlan;
use crate::engine::book::{CanonicalForm, StoredMove, StoredPosition};
use crate::engine::{Analysis, Limits, Scope, Searcher};
use crate::game::score::{Score, Value};
use crate::rules::{Move, Point, Position};

/// Scoring several moves may take this many times the nodes of the search for the best one.
const MAX_NODES_FACTOR: u64 = 32;

/// The value of a move that is proved to win a k-in-a-row game. The book holds only estimates.
const WIN_VALUE: i32 = 30_000;

const HUNDREDTHS_PER_DISC: i32 = 100;

/// Scores the position's best moves.
///
/// A first search looks only for the best move, as the top level does, and shows how deep `nodes`
/// reach. A second one then scores several moves to that same depth.
pub(super) fn search_position(
    engine: &mut dyn Searcher,
    plan: &GrowthPlan,
    position: &Position,
    nodes: u32,
) -> StoredPosition {
    let form = CanonicalForm::of(position);
    let limits = Limits::nodes(nodes.into());
    let best_only = engine.analyse(position, &Scope::Top(1), &limits, &mut |_| ());

    let required = (plan.required_points)(position);
    let best_value = stored_value(best_only.candidates[0].score);
    let is_decided = i32::from(best_value).abs() > Score::DECISIVE;
    if required.is_empty() && is_decided {
        return stored_position(&form, &best_only, nodes);
    }

    let moves_to_keep = (plan.moves_per_position)(position);
    let scope = if required.is_empty() {
        Scope::Top(moves_to_keep * form.symmetry_count())
    } else {
        Scope::Only(without_mirror_images(&form, &required))
    };
    let limits = Limits {
        depth: Some(best_only.depth),
        ..Limits::nodes(u64::from(nodes) * MAX_NODES_FACTOR)
    };
    let several = engine.analyse(position, &scope, &limits, &mut |_| ());

    let mut stored = stored_position(&form, &several, nodes);
    if !required.is_empty() {
        return stored;
    }
    if several.depth < best_only.depth {
        // The scores fall short of the depth that `nodes` promises, so only the best move is kept.
        return stored_position(&form, &best_only, nodes);
    }
    stored.moves.truncate(moves_to_keep);
    stored
}

fn without_mirror_images(form: &CanonicalForm, points: &[Point]) -> Vec<Move> {
    let mut points = points.to_vec();
    points.sort_by_key(|&point| form.move_code(point));
    points.dedup_by_key(|point| form.move_code(*point));
    points.into_iter().map(Move::Place).collect()
}

/// The analysis in the book's form. Of moves that mirror each other, the best is kept.
fn stored_position(form: &CanonicalForm, analysis: &Analysis, nodes: u32) -> StoredPosition {
    let mut moves: Vec<StoredMove> = Vec::new();
    for candidate in &analysis.candidates {
        let Move::Place(point) = candidate.mv else {
            continue;
        };
        let code = form.move_code(point);
        if moves.iter().all(|earlier| earlier.code != code) {
            let value = stored_value(candidate.score);
            moves.push(StoredMove { code, value });
        }
    }
    StoredPosition {
        nodes,
        depth: analysis.depth,
        moves,
    }
}

fn stored_value(score: Score) -> i16 {
    let value = match score {
        Score::Estimate(estimate) => estimate,
        Score::Proved(proof) => match (proof.discs, proof.value) {
            (Some(discs), _) => HUNDREDTHS_PER_DISC * i32::from(discs),
            (None, Value::Win) => WIN_VALUE,
            (None, Value::Draw) => 0,
            (None, Value::Loss) => -WIN_VALUE,
        },
    };
    value.clamp(-WIN_VALUE, WIN_VALUE) as i16
}
