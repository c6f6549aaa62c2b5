//! The answer of `qipan solve` for one position, and how it is printed as text and as JSON.

use std::time::Duration;

use serde::Serialize;

use crate::engine::{ForcingMoves, Solution, SolveGoal, SolveRequest};
use crate::game::score::{Proof, Value};
use crate::rules::{Move, Outcome, Position};
use crate::text::Lang;

/// What was found for a position, as seen by the side whose turn it is or would be.
pub(super) struct SolveAnswer<'a> {
    position: &'a Position,
    request: SolveRequest,
    /// This is `None` if the search ended without a proof.
    proof: Option<Proof>,
    /// The best play for both sides. It is empty if the game is over, or if only a forcing win was
    /// looked for and none was found.
    line: Vec<Move>,
    /// Each legal move, the best first, if they were asked for.
    moves: Vec<SolvedMove>,
    /// Whether the search ended by itself, and not for lack of time.
    is_complete: bool,
    nodes: u64,
    time: Duration,
}

#[derive(Clone, Copy)]
struct SolvedMove {
    mv: Move,
    proof: Option<Proof>,
}

impl<'a> SolveAnswer<'a> {
    pub fn of_search(
        position: &'a Position,
        request: SolveRequest,
        solution: Solution,
        time: Duration,
    ) -> Self {
        let proof = solution.best.score.proof();
        let mut line = solution.best.line;
        if proof.is_none() && matches!(request.goal, SolveGoal::WinBy(_)) {
            line.clear();
        }

        let mut moves = Vec::new();
        for candidate in solution.moves {
            moves.push(SolvedMove {
                mv: candidate.mv,
                proof: candidate.score.proof(),
            });
        }

        SolveAnswer {
            position,
            request,
            proof,
            line,
            moves,
            is_complete: solution.is_complete,
            nodes: solution.nodes,
            time,
        }
    }

    pub fn of_finished_game(
        position: &'a Position,
        request: SolveRequest,
        outcome: Outcome,
    ) -> Self {
        let side = position.turn();
        let value = match outcome.winner() {
            None => Value::Draw,
            Some(winner) if winner == side => Value::Win,
            Some(_) => Value::Loss,
        };
        let discs = if position.variant().counts_pieces() && request.goal == SolveGoal::Exact {
            Some(position.disc_margin(side) as i16)
        } else {
            None
        };

        SolveAnswer {
            position,
            request,
            proof: Some(Proof {
                value,
                plies: None,
                discs,
            }),
            line: Vec::new(),
            moves: Vec::new(),
            is_complete: true,
            nodes: 0,
            time: Duration::ZERO,
        }
    }

    /// One line for the position, and then one for each result that some of its moves have.
    pub fn as_text(&self, lang: Lang) -> String {
        let mut lines = vec![self.headline(lang)];
        let have_same_verdict = |a: &SolvedMove, b: &SolvedMove| {
            self.verdict(a.proof, lang) == self.verdict(b.proof, lang)
        };

        // The sort is stable, so the proved moves stay in the order of their results.
        let mut moves = self.moves.clone();
        moves.sort_by_key(|solved| solved.proof.is_none());
        for group in moves.chunk_by(have_same_verdict) {
            let mut group_moves: Vec<Move> = group.iter().map(|solved| solved.mv).collect();
            group_moves.sort();
            let verdict = self.verdict(group[0].proof, lang);
            let names = self.move_names(&group_moves, lang);
            lines.push(format!("  {}", lang.solve_moves(verdict, names)));
        }
        lines.join("\n")
    }

    fn headline(&self, lang: Lang) -> String {
        let verdict = self.verdict(self.proof, lang);
        if self.position.outcome().is_some() {
            return lang.solve_over(verdict);
        }

        let side = lang.side_name(self.position.variant().kind(), self.position.turn());
        let seconds = format!("{:.3}", self.time.as_secs_f64());
        if self.line.is_empty() {
            return lang.solve_result_without_line(side, verdict, self.nodes, seconds);
        }
        let line = self.move_names(&self.line, lang);
        lang.solve_result(side, verdict, line, self.nodes, seconds)
    }

    fn move_names(&self, moves: &[Move], lang: Lang) -> String {
        let variant = self.position.variant();
        let names: Vec<String> = moves
            .iter()
            .map(|&mv| lang.move_name(variant, mv))
            .collect();
        names.join(" ")
    }

    /// Says who wins and, if that is known, by how many discs or within how many moves.
    fn verdict(&self, proof: Option<Proof>, lang: Lang) -> String {
        let Some(proof) = proof else {
            return self.why_unproved(lang).to_owned();
        };
        let winning_side = match proof.value {
            Value::Draw => return lang.solve_draw().to_owned(),
            Value::Win => self.position.turn(),
            Value::Loss => self.position.turn().opponent(),
        };

        let winner = lang.side_name(self.position.variant().kind(), winning_side);
        lang.proved_win(winner, proof, self.request.goal)
    }

    fn why_unproved(&self, lang: Lang) -> &'static str {
        if !self.is_complete {
            return lang.solve_unknown();
        }
        match self.request.goal {
            SolveGoal::Exact | SolveGoal::Winner => lang.solve_unknown(),
            SolveGoal::WinBy(ForcingMoves::Fours) => lang.solve_no_win_by_fours(),
            SolveGoal::WinBy(ForcingMoves::Threats) => lang.solve_no_win_by_threats(),
        }
    }

    pub fn as_json(&self) -> SolveJson {
        let variant = self.position.variant();
        let line = variant.move_names(&self.line);
        let moves = if self.request.every_move {
            Some(self.moves_as_json())
        } else {
            None
        };

        let is_by_forcing_moves = matches!(self.request.goal, SolveGoal::WinBy(_));

        SolveJson {
            value: value_name(self.proof),
            best_move: line.first().cloned(),
            line,
            score: self.proof.and_then(|proof| proof.discs),
            complete: is_by_forcing_moves.then_some(self.is_complete),
            nodes: self.nodes,
            seconds: self.time.as_millis() as f64 / 1000.0,
            moves,
        }
    }

    /// The moves in reading order.
    fn moves_as_json(&self) -> Vec<MoveJson> {
        let mut moves = self.moves.clone();
        moves.sort_by_key(|solved| solved.mv);

        let as_json = |solved: SolvedMove| MoveJson {
            name: self.position.variant().move_name(solved.mv),
            value: value_name(solved.proof),
            score: solved.proof.and_then(|proof| proof.discs),
        };
        moves.into_iter().map(as_json).collect()
    }
}

/// What `--json` prints for a position.
#[derive(Serialize)]
pub(super) struct SolveJson {
    value: &'static str,
    #[serde(rename = "move")]
    best_move: Option<String>,
    line: Vec<String>,
    /// The final lead in discs, in a game that counts them.
    score: Option<i16>,
    /// With `--by`, whether the search ended before the time ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<MoveJson>>,
}

#[derive(Serialize)]
struct MoveJson {
    #[serde(rename = "move")]
    name: String,
    value: &'static str,
    score: Option<i16>,
}

fn value_name(proof: Option<Proof>) -> &'static str {
    match proof.map(|proof| proof.value) {
        Some(Value::Win) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss) => "loss",
        None => "unknown",
    }
}
