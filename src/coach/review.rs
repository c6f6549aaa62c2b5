//! A game's main line with what the review has found so far: verdicts, chances and accuracy.

use std::cmp::Ordering;
use std::ops::Range;

use super::assess::{Examiner, a_move_earlier};
use super::chances::proof;
use super::verdict::accuracy;
use super::{Comment, Puzzle, Verdict, Worth};
use crate::game::{Assessment, Game, NodeId};
use crate::rules::{Move, Position, Side};

/// A move of the main line that is not a pass.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    pub node: NodeId,
    /// The position before the move.
    pub position: Position,
    pub mv: Move,
    pub judgement: Option<Judgement>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub assessment: Assessment,
    pub verdict: Verdict,
    /// The worth of the played move to the first side.
    pub standing: Worth,
    /// The winning chance that the mover gave up.
    pub loss: f64,
}

/// A move of a reviewed game that could have been better.
#[derive(Clone)]
pub(crate) struct Mistake {
    pub position: Position,
    pub played: Move,
    pub assessment: Assessment,
}

impl Turn {
    pub fn as_mistake(&self) -> Option<Mistake> {
        let assessment = self.judgement?.assessment;
        Some(Mistake { position: self.position.clone(), played: self.mv, assessment })
    }

    pub fn side(&self) -> Side {
        self.position.turn()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement.map(|judgement| judgement.verdict)
    }

    pub fn is_slip(&self) -> bool {
        self.verdict().is_some_and(|verdict| !verdict.is_sound())
    }

    pub fn comment(&self) -> Option<Comment> {
        Some(Comment::on(&self.position, self.mv, &self.judgement?.assessment))
    }

    fn judge(&mut self, assessment: Assessment) {
        let verdict = Verdict::of(&self.position, self.mv, &assessment);
        let [best, played] = [assessment.best_score, assessment.played_score]
            .map(|score| Worth::of(&self.position, score));
        let loss = if verdict == Verdict::Best { 0.0 } else { best.chance - played.chance };
        let standing = played.for_first(self.side());
        self.judgement = Some(Judgement { assessment, verdict, standing, loss: loss.max(0.0) });
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    turns: Vec<Turn>,
}

impl Review {
    /// With less of a winning chance than this, a side has fallen behind.
    const BEHIND: f64 = 0.25;

    /// Takes up the assessments that the game already holds.
    pub fn of(game: &Game) -> Review {
        let (tree, mut position, mut turns) = (game.tree(), game.start().clone(), Vec::new());
        for node in tree.path(game.main_end()) {
            let Some(mv) = tree.move_at(node) else { continue };
            if mv != Move::Pass {
                let mut turn = Turn { node, position: position.clone(), mv, judgement: None };
                // A record may claim anything: a best move that cannot be played is found anew.
                let saved = tree.notes(node).assessment;
                let sound =
                    saved.filter(|saved| saved.best == mv || position.check(saved.best).is_ok());
                sound.inspect(|&assessment| turn.judge(assessment));
                turns.push(turn);
            }
            if position.play_recorded(mv).is_err() {
                break;
            }
        }
        Review { turns }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn verdict_at(&self, node: NodeId) -> Option<Verdict> {
        self.turns.iter().find(|turn| turn.node == node)?.verdict()
    }

    pub fn judged(&self) -> usize {
        self.turns.iter().filter(|turn| turn.judgement.is_some()).count()
    }

    /// The comment on a move. The turning point is held against the best move even if it was sound.
    pub fn comment(&self, index: usize) -> Option<Comment> {
        let turn = self.turns.get(index)?;
        let on = if self.turning_point() == Some(index) { Comment::against } else { Comment::on };
        Some(on(&turn.position, turn.mv, &turn.judgement?.assessment))
    }

    pub fn is_complete(&self) -> bool {
        self.judged() == self.turns.len()
    }

    pub fn enter(&mut self, node: NodeId, assessment: Assessment) {
        if let Some(turn) = self.turns.iter_mut().find(|turn| turn.node == node) {
            turn.judge(assessment);
        }
    }

    /// Assesses the moves that lack it, last first, so that what is proved late informs the moves
    /// that led there.
    pub(super) fn complete(
        mut self,
        examiner: &mut Examiner,
        found: &mut dyn FnMut(NodeId, Assessment),
    ) {
        let mut later: Option<(Side, Assessment)> = None;
        for turn in self.turns.iter_mut().rev() {
            let reply = later.filter(|&(side, _)| side != turn.side());
            let known = reply.and_then(|(_, reply)| proof(a_move_earlier(reply.best_score)));
            let mut assessment = turn.judgement.map(|judgement| judgement.assessment);
            if assessment.is_none() {
                assessment = examiner.assess(&turn.position, turn.mv, known);
                if examiner.stop.is_raised() {
                    return;
                }
                assessment.inspect(|&assessment| found(turn.node, assessment));
            }
            later = assessment.map(|assessment| (turn.side(), assessment));
        }
    }

    /// From 0 to 100, once a move of the side has been judged.
    pub fn accuracy(&self, side: Side) -> Option<f64> {
        accuracy(self.judgements(side).map(|judgement| judgement.loss))
    }

    /// Of the moves that share a column of a graph, the worst, or else the last.
    pub fn most_telling(&self, indices: Range<usize>) -> Option<usize> {
        indices.max_by_key(|&index| self.turns.get(index)?.verdict().filter(|v| !v.is_sound()))
    }

    /// The index of the move that decided the game: the costliest slip that was never made good.
    /// Failing that, the costliest move of a side that fell behind step by step, or any slip.
    pub fn turning_point(&self) -> Option<usize> {
        let judged = || self.turns.iter().enumerate().filter_map(|(i, t)| Some((i, t.judgement?)));
        let behind = match judged().next_back()?.1.standing.chance {
            ..Self::BEHIND => Some(Side::First),
            chance => (1.0 - chance < Self::BEHIND).then_some(Side::Second),
        };
        let rank = |(index, found): (usize, Judgement)| {
            let turn = &self.turns[index];
            let is_step = found.loss > 0.0 && behind == Some(turn.side());
            let lasted = (turn.is_slip() || is_step) && self.lasted(index, found);
            (turn.is_slip() || lasted).then_some((index, (lasted, turn.is_slip(), found.loss)))
        };
        let ranked = judged().filter_map(rank);
        ranked.max_by(|a, b| a.1.partial_cmp(&b.1).unwrap_or(Ordering::Equal)).map(|best| best.0)
    }

    /// Whether the mover never won back half of what this slip lost.
    fn lasted(&self, index: usize, slip: Judgement) -> bool {
        let sign = if self.turns[index].side() == Side::First { 1.0 } else { -1.0 };
        let mut later = self.turns[index..].iter().filter_map(|turn| turn.judgement);
        later.all(|then| sign * (then.standing.chance - slip.standing.chance) < slip.loss / 2.0)
    }

    /// The mistakes and blunders of these sides, or their inaccuracies if they made nothing worse.
    pub fn mistakes(&self, sides: &[Side]) -> Vec<&Turn> {
        let from = |least| -> Vec<&Turn> {
            let own = self.turns.iter().filter(|turn| sides.contains(&turn.side()));
            own.filter(|turn| turn.verdict() >= Some(least)).collect()
        };
        let mistakes = from(Verdict::Mistake);
        if mistakes.is_empty() { from(Verdict::Inaccuracy) } else { mistakes }
    }

    /// The proved wins and draws that these sides let slip, as puzzles.
    pub fn puzzles(&self, sides: &[Side]) -> Vec<Puzzle> {
        let missed = |turn: &Turn| {
            let judgement = turn.judgement.filter(|found| found.verdict >= Verdict::Mistake)?;
            Puzzle::proved(&turn.position, judgement.assessment.best_score)
        };
        self.mistakes(sides).into_iter().filter_map(missed).collect()
    }

    fn judgements(&self, side: Side) -> impl Iterator<Item = Judgement> {
        self.turns.iter().filter(move |turn| turn.side() == side).filter_map(|turn| turn.judgement)
    }
}
