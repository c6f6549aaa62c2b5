//! Asks the engine's prover for the forced wins and the threats that the board alone does not show.

use super::attack::{self, ForcedWin};
use super::key_point::key_point;
use super::merits;
use super::stones::Stones;
use super::threats::Placement;
use crate::coach::ideas::{Attack, CaughtFoul, Crossing, Idea, Marks, Reason, Row, Tactic, Threat};
use crate::coach::proving::ForcingWin;
use crate::coach::scores::{is_proved, is_proved_as, likely_result};
use crate::coach::search::{CoachEngine, Effort, after_a_pass};
use crate::engine::{Candidate, ForcingMoves};
use crate::game::score::Value;
use crate::rules::{Move, Point, Position};

/// A foul is named before a key point if an attack catches it within this many moves.
const NEAR_FOUL_MOVES: usize = 4;

/// The side to move's simplest forced win.
pub(super) fn forced_win(engine: &mut CoachEngine, position: &Position) -> Option<ForcedWin> {
    if position.outcome().is_some() {
        return None;
    }
    let stones = Stones::of(position)?;
    let side = position.turn();
    let short_win = attack::win_in_one(&stones, side).or_else(|| attack::win_in_two(&stones, side));
    if short_win.is_some() {
        return short_win;
    }

    let by_fours = engine.forcing_win(position, ForcingMoves::Fours, Effort::TEST);
    if let Some(proof) = by_fours.found() {
        // The coach's own search finds the shortest such win, and knows its shape.
        let shortest = attack::win_by_fours(&stones, side).win();
        return shortest.or_else(|| described(&proof, Attack::Fours));
    }
    let by_threats = engine.forcing_win(position, ForcingMoves::Threats, Effort::QUICK);
    described(&by_threats.found()?, Attack::Threats)
}

/// The win of the side to move, where a search has proved one that begins with `proof`'s move and
/// [`forced_win`] has found none. A longer search may yet show that threats alone do it.
pub(super) fn long_win(
    engine: &mut CoachEngine,
    position: &Position,
    proof: &Candidate,
) -> Option<ForcedWin> {
    if !is_proved_as(proof.score, Value::Win) || position.check(proof.mv).is_err() {
        return None;
    }
    let by_threats = engine.forcing_win(position, ForcingMoves::Threats, Effort::CAREFUL);
    match by_threats.found() {
        Some(by_threats) => described(&by_threats, Attack::Threats),
        None => described(proof, Attack::Forced),
    }
}

/// The forced win that the opponent would have if the side to move passed.
pub(super) fn threatened_win(engine: &mut CoachEngine, position: &Position) -> Option<ForcedWin> {
    forced_win(engine, &after_a_pass(position)?)
}

/// The prover's win, named by `attack` from the number of the attacker's moves.
fn described(proof: &Candidate, attack: fn(usize) -> Attack) -> Option<ForcedWin> {
    let sequence: Vec<Point> = proof.line.iter().map_while(|mv| mv.point()).collect();
    let plies = proof.score.proof()?.plies?;
    Some(ForcedWin {
        attack: attack(plies.div_ceil(2).into()),
        first_move: *sequence.first()?,
        marks: Marks {
            sequence,
            ..Marks::default()
        },
    })
}

/// The first foul that keeps Black from answering a threat of this win by continuous threats, within
/// so many of the attacker's moves.
fn foul_caught_by(win: &ForcedWin, position: &Position, most_moves: usize) -> Option<CaughtFoul> {
    if !matches!(win.attack, Attack::Threats(_) | Attack::Forced(_)) {
        return None;
    }
    let attacker = position.turn();
    let defender = attacker.opponent();
    let mut stones = Stones::of(position)?;

    for pair in win.marks.sequence.chunks(2).take(most_moves) {
        let placement = Placement::new(&stones, pair[0], attacker);
        let made = placement.four().or_else(|| placement.open_threes());
        for point in made.map(|made| made.marks.points).unwrap_or_default() {
            if let Some(foul) = placement.after.foul(point, defender) {
                return Some(CaughtFoul { point, foul });
            }
        }
        stones = placement.after.with(*pair.get(1)?, defender);
    }
    None
}

/// The merit of an attack's first move, with the foul that the attack catches or its key point.
pub(super) fn merit_of_attack(win: ForcedWin, position: &Position) -> Reason<Tactic> {
    let crossing = crossing_of(&win, position);
    // A foul that lies far down the line cannot be seen, and a key point can.
    let most_moves = if crossing.is_some() {
        NEAR_FOUL_MOVES
    } else {
        usize::MAX
    };
    let caught = foul_caught_by(&win, position, most_moves);
    let mut merit = win.into_merit();

    if let Some(caught) = caught {
        merit.further_ideas.push(Idea::Catches(caught));
    } else if let Some(crossing) = crossing {
        mark_crossing(&mut merit.marks, crossing, position);
        merit.further_ideas.push(Idea::KeyPoint(crossing));
    }
    merit
}

/// The merit of a move whose line the search has seen to win, though there is no proof.
pub(super) fn merit_of_unproved_win(
    position: &Position,
    attack: &Candidate,
) -> Option<Reason<Tactic>> {
    if is_proved(attack.score) || likely_result(attack.score) != Some(Value::Win) {
        return None;
    }

    let mut merit = Reason::unmarked(Tactic::Overwhelms).shown_by(attack.line.clone());
    let sequence: Vec<Point> = attack.line.iter().map_while(|mv| mv.point()).collect();
    if let Some(crossing) = key_point(&Stones::of(position)?, &sequence, position.turn()) {
        mark_crossing(&mut merit.marks, crossing, position);
        merit.further_ideas.push(Idea::KeyPoint(crossing));
    }
    Some(merit)
}

/// The key point of an attack that has more than one row.
pub(super) fn crossing_of(win: &ForcedWin, position: &Position) -> Option<Crossing> {
    if matches!(
        win.attack,
        Attack::Line | Attack::OpenFour | Attack::Trap(_)
    ) {
        return None;
    }
    let sequence: Vec<Point> = win.line().into_iter().filter_map(Move::point).collect();
    key_point(&Stones::of(position)?, &sequence, position.turn())
}

/// Marks the key point, and the stones that its rows have so far.
fn mark_crossing(marks: &mut Marks, crossing: Crossing, position: &Position) {
    for point in crossing.rows.into_iter().flat_map(Row::points) {
        let is_attackers = position.board().get(point) == Some(position.turn());
        if is_attackers && !marks.pieces.contains(&point) {
            marks.pieces.push(point);
        }
    }
    if !marks.points.contains(&crossing.point) {
        marks.points.push(crossing.point);
    }
}

/// Whether the side to move certainly has no win by forcing moves.
fn has_no_forcing_win(engine: &CoachEngine, position: &Position) -> bool {
    if position.outcome().is_some() {
        return true;
    }
    let search = engine.forcing_win(position, ForcingMoves::Threats, Effort::CAREFUL);
    matches!(search, ForcingWin::RuledOut)
}

/// The most important thing that the move does, including what only the prover can see: that it
/// wins by force, stops a win by continuous threats, or sets one up.
pub(super) fn merit(
    engine: &mut CoachEngine,
    position: &Position,
    candidate: &Candidate,
) -> Option<Reason<Tactic>> {
    let point = candidate.mv.point()?;
    let plain = merits::merit(&Stones::of(position)?, point, position.turn());
    let plain_tactic = plain.as_ref().map(|merit| merit.idea);
    if matches!(plain_tactic, Some(Tactic::Wins(_))) {
        return plain;
    }

    let own_win = forced_win(engine, position).or_else(|| long_win(engine, position, candidate));
    let had_win = own_win.is_some();
    if let Some(win) = own_win
        && win.first_move == point
    {
        return Some(merit_of_attack(win, position));
    }

    let is_only_shape = matches!(plain_tactic, None | Some(Tactic::Twos { .. }));
    if !is_only_shape || likely_result(candidate.score) == Some(Value::Loss) {
        return plain;
    }
    if is_proved_as(candidate.score, Value::Win)
        && let Some(win) = described(candidate, Attack::Forced)
    {
        return Some(merit_of_attack(win, position));
    }

    let after = position.after(candidate.mv).ok()?;
    if let Some(threat) = threatened_win(engine, position) {
        if has_no_forcing_win(engine, &after) {
            return Some(merits::blocks(threat));
        }

        // The move is not known to stop the attack, so only what it does on the board is told.
        let crossing = after_a_pass(position).and_then(|passed| crossing_of(&threat, &passed));
        if let Some(tactic) = crossing.and_then(|crossing| Tactic::of_defence(point, crossing)) {
            return Some(Reason::new(tactic, Marks::pieces(threat.marks.pieces)));
        }
    }
    if !had_win && let Some(win) = threatened_win(engine, &after) {
        return Some(merit_of_set_up(&win, &after));
    }
    plain
}

/// The merit of a move after which, in `after`, the mover threatens this win.
pub(super) fn merit_of_set_up(win: &ForcedWin, after: &Position) -> Reason<Tactic> {
    let mut merit = Reason::at(Tactic::Makes(Threat::Threats), win.first_move);
    if let Some(passed) = after_a_pass(after)
        && let Some(crossing) = crossing_of(win, &passed)
    {
        mark_crossing(&mut merit.marks, crossing, &passed);
        merit.further_ideas.push(Idea::KeyPoint(crossing));
    }
    merit
}
