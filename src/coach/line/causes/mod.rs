//! Why a move is a slip in a k-in-a-row game. Each claim is tested before it is made.

mod origins;
mod wins;

use crate::coach::chances::Evaluation;
use crate::coach::family::{NEARLY_BEST_SHARE, PlayedMove};
use crate::coach::grade::Grade;
use crate::coach::ideas::{Attack, Idea, Marks, Reason, Spoilers, Tactic, Threat};
use crate::coach::line::attack::ForcedWin;
use crate::coach::line::stones::Stones;
use crate::coach::line::threats::Placement;
use crate::coach::line::twos::TwosChange;
use crate::coach::line::{merits, prover};
use crate::coach::scores::is_proved_as;
use crate::coach::search::{CoachEngine, Effort};
use crate::engine::{Candidate, Scope};
use crate::game::score::{Score, Value};
use crate::rules::{Move, Point, Position};

/// A stone that is at least this far from every other stone is out of the fight.
const REMOTE_DISTANCE: u8 = 3;
/// This many of the best moves are searched, to see what the nearly best ones have in common.
const RIVALS: usize = 3;
/// Open twos explain a slip only if the better move makes or cuts this many more.
const MANY_TWOS: usize = 2;

/// The cause of the slip that `spoilers` allows to be told.
pub(super) fn cause(
    engine: &mut CoachEngine,
    slip: &PlayedMove,
    spoilers: Spoilers,
) -> Option<Reason> {
    let position = slip.position;
    let point = slip.played.mv.point()?;
    let before = Stones::of(position)?;
    if let Some(foul) = before.foul(point, position.turn()) {
        return Some(Reason::unmarked(Idea::Foul(foul)));
    }

    let best = slip.best.mv.point().filter(|&best| best != point)?;
    let after = position.after(slip.played.mv).ok()?;
    let expected_reply = slip.played.line.get(1).copied();
    let legal_reply = expected_reply.filter(|&reply| after.check(reply).is_ok());

    let mut search = CauseSearch {
        own_win: prover::forced_win(engine, position)
            .or_else(|| prover::long_win(engine, position, &slip.best)),
        engine,
        slip,
        played: Placement::new(&before, point, position.turn()),
        best: Placement::new(&before, best, position.turn()),
        after_best: position.after(slip.best.mv).ok()?,
        reply: legal_reply.and_then(Move::point),
        after,
    };
    search.first_cause(spoilers)
}

type Test<CauseSearch> = fn(&mut CauseSearch) -> Option<Reason>;

/// The played move beside the best one. Each method that returns a reason tests one claim.
struct CauseSearch<'a> {
    engine: &'a mut CoachEngine,
    slip: &'a PlayedMove<'a>,
    played: Placement<'a>,
    best: Placement<'a>,
    /// The position after the played move.
    after: Position,
    after_best: Position,
    /// The opponent's best reply to the played move.
    reply: Option<Point>,
    /// The forced win that the mover had before the move.
    own_win: Option<ForcedWin>,
}

impl CauseSearch<'_> {
    /// Tests the claims one by one until one holds. A proof explains the whole loss, so those that
    /// rest on one come first.
    fn first_cause(&mut self, spoilers: Spoilers) -> Option<Reason> {
        let proofs = [
            Self::misses_win_in_one,
            Self::allows_plainer_win,
            Self::misses_win,
            Self::allows_win,
            Self::allows_unproved_win,
            Self::misses_unproved_win,
        ];
        let proved = self.first_to_hold(&proofs, spoilers);
        if proved.is_some() {
            return proved;
        }

        let mut tests: Vec<Test<Self>> = vec![
            Self::blocks_wrong_end,
            Self::invites_counter,
            Self::wastes_four,
            Self::is_remote,
        ];

        // A side that is ahead loses most by what it fails to do, and the other by what it allows.
        let is_ahead =
            self.chance(self.slip.best.score) + self.chance(self.slip.played.score) > 1.0;
        if is_ahead {
            tests.extend([Self::misses_threat, Self::allows_threat].as_slice());
        } else {
            tests.extend([Self::allows_threat, Self::misses_threat].as_slice());
        }
        tests.extend([Self::allows_twos, Self::misses_twos].as_slice());
        self.first_to_hold(&tests, spoilers)
            .or_else(|| self.loses_initiative(is_ahead, spoilers))
    }

    fn first_to_hold(&mut self, tests: &[Test<Self>], spoilers: Spoilers) -> Option<Reason> {
        spoilers.first_allowed(tests.iter().filter_map(|test| test(self)))
    }

    /// The mover's winning chance with this score.
    fn chance(&self, score: Score) -> f64 {
        Evaluation::of(self.slip.position, score).chance
    }

    /// The winning chance that the move lost.
    fn loss(&self) -> f64 {
        self.chance(self.slip.best.score) - self.chance(self.slip.played.score)
    }

    /// Whether the played move and the best one both block an open three. A four does not block
    /// one: it only puts it off for a move.
    fn both_block_a_three(&self) -> bool {
        [&self.played, &self.best].into_iter().all(|placement| {
            let after = &placement.after;
            let has_four = after.has_four(placement.side) || after.has_four(placement.opponent());
            let stopped = placement.stopped_win_in_two();
            !has_four && stopped.is_some_and(|win| win.attack == Attack::OpenFour)
        })
    }

    /// Both moves block an open three. Either the best one does more besides, or the played one
    /// lets a reply through.
    fn blocks_wrong_end(&mut self) -> Option<Reason> {
        if !self.both_block_a_three() {
            return None;
        }
        if self.played.threat().is_none()
            && let Some(made) = self.best.threat()
        {
            let merit = Reason::new(Tactic::Counters(made.threat), made.marks);
            return Some(Reason::of_miss(self.best.point, merit));
        }

        let reply = self.reply?;
        let merit = self.preventable_threat(reply)?;
        let idea = Idea::WrongBlock(reply, merit.idea);
        Some(Reason::of_reply(self.played.point, idea, merit))
    }

    /// The move is a four or an open three, and the stone that answers it makes one too.
    fn invites_counter(&mut self) -> Option<Reason> {
        let reply = self.reply?;
        self.played.four().or_else(|| self.played.open_threes())?;
        let merit = merits::merit(&self.played.after, reply, self.played.opponent())?;
        let Tactic::Counters(threat) = merit.idea else {
            return None;
        };
        let idea = Idea::InvitesCounter(reply, threat);
        Some(Reason::of_reply(self.played.point, idea, merit))
    }

    /// The move is a four that the reply blocks. No nearly best move is a four, so it is the
    /// forcing itself that does harm.
    fn wastes_four(&mut self) -> Option<Reason> {
        self.played.four()?;
        for point in self.nearly_best_points() {
            let good = Placement::new(self.played.before, point, self.played.side);
            if good.four().is_some() {
                return None;
            }
        }
        self.wastes_threat()
    }

    /// The move is a four or an open three that the reply blocks, and the best move is no such
    /// threat.
    fn wastes_threat(&mut self) -> Option<Reason> {
        let reply = self.reply?;
        let made = self.played.four().or_else(|| self.played.open_threes())?;
        let answer = merits::merit(&self.played.after, reply, self.played.opponent())?;
        if !matches!(answer.idea, Tactic::Blocks(_)) {
            return None;
        }

        let best_makes_three = made.threat != Threat::Four && self.best.open_threes().is_some();
        if self.best.four().is_some() || best_makes_three {
            return None;
        }

        let answered = self.after.after(Move::Place(reply)).ok()?;
        if prover::forced_win(self.engine, &answered).is_some() {
            return None;
        }

        let attack = prover::threatened_win(self.engine, self.slip.position)
            .and_then(|_| prover::threatened_win(self.engine, &answered));
        let remaining = attack.map(|attack| Idea::AttackRemains(attack.first_move));
        let marks = Marks {
            points: vec![reply],
            ..made.marks
        };
        Some(Reason::new(Idea::Wastes(reply, made.threat), marks).followed_by(remaining))
    }

    /// The move is far from every stone, and the best one is not.
    fn is_remote(&mut self) -> Option<Reason> {
        let board = self.played.before.board();
        let is_remote = |point: Point| {
            let mut stones = board.pieces();
            stones.all(|(stone, _)| stone.distance(point) >= REMOTE_DISTANCE)
        };
        if !is_remote(self.played.point) || is_remote(self.best.point) {
            return None;
        }
        Some(Reason::unmarked(Idea::Remote))
    }

    /// The reply makes a threat that the best move prevents.
    fn allows_threat(&mut self) -> Option<Reason> {
        let reply = self.reply?;
        let merit = self.preventable_threat(reply)?;
        // After one good move in ten, the reply sets up such a win too.
        if merit.idea == Tactic::Makes(Threat::Threats) {
            return None;
        }

        let idea = Idea::Allows(reply, merit.idea);
        Some(Reason::of_reply(self.played.point, idea, merit))
    }

    /// Whether a threat can be why a game turns. To force is no gain in itself: a four never is,
    /// and an open three is only when much is lost.
    fn is_telling(&self, threat: &Reason<Tactic>) -> bool {
        match threat.idea {
            Tactic::Makes(Threat::Four) => !self.played.before.is_five_in_a_row(),
            Tactic::Makes(Threat::OpenThree) => Grade::of_loss(self.loss()) == Grade::Blunder,
            _ => true,
        }
    }

    /// The threat that the reply makes, if after the best move the reply is impossible, threatens
    /// nothing, or has to give way to a defence.
    fn preventable_threat(&mut self, reply: Point) -> Option<Reason<Tactic>> {
        let merit = threat_made(self.engine, &self.after, reply)?;
        if !self.is_telling(&merit) {
            return None;
        }
        let is_possible = self.after_best.check(Move::Place(reply)).is_ok();
        if is_possible && threat_made(self.engine, &self.after_best, reply).is_some() {
            return None;
        }
        Some(merit)
    }

    /// The best move makes a threat and the played one makes none. Nor is there a nearly best move
    /// that does without.
    fn misses_threat(&mut self) -> Option<Reason> {
        // A threat that was not made is not why a game is lost.
        if is_proved_as(self.slip.played.score, Value::Loss) {
            return None;
        }
        let position = self.slip.position;
        let merit = threat_made(self.engine, position, self.best.point)?;
        if !self.is_telling(&merit)
            || threat_made(self.engine, position, self.played.point).is_some()
        {
            return None;
        }
        for rival in self.nearly_best_points() {
            threat_made(self.engine, position, rival)?;
        }
        // A win that is only set up is far off, so the twos that set it up say more.
        if merit.idea == Tactic::Makes(Threat::Threats)
            && let Some(by_shape) = self.misses_better_shape()
        {
            return Some(by_shape);
        }
        Some(Reason::of_miss(self.best.point, merit))
    }

    /// The reply makes or cuts several open twos, and half the loss comes back if it is forbidden.
    fn allows_twos(&mut self) -> Option<Reason> {
        let reply = self.reply?;
        let opponent = self.played.opponent();
        if !self.is_shape_preventable(reply) || !self.is_only_refutation(reply) {
            return None;
        }

        let merit = merits::changes_twos(&self.played.after, reply, opponent)?;
        let idea = Idea::Allows(reply, merit.idea);
        Some(Reason::of_reply(self.played.point, idea, merit))
    }

    /// Whether the reply makes or cuts several open twos, and fewer or none after the best move.
    fn is_shape_preventable(&self, reply: Point) -> bool {
        let twos = |stones| TwosChange::of(stones, reply, self.played.opponent()).count();
        let after_played = twos(&self.played.after);
        let is_prevented = reply == self.best.point || twos(&self.best.after) < after_played;
        after_played >= MANY_TWOS && is_prevented
    }

    /// Whether the opponent's second best reply would give back half of what the move lost.
    fn is_only_refutation(&mut self, reply: Point) -> bool {
        let replies = self
            .engine
            .analyse(&self.after, &Scope::Top(2), Effort::TEST);
        let [first, second] = &replies[..] else {
            return false;
        };
        let chance = |reply: &Candidate| Evaluation::of(&self.after, reply.score).chance;
        first.mv == Move::Place(reply) && chance(first) - chance(second) >= self.loss() / 2.0
    }

    /// The best move makes or cuts many more open twos than the played one, and every nearly best
    /// move makes or cuts more too.
    fn misses_twos(&mut self) -> Option<Reason> {
        let (before, side) = (self.played.before, self.played.side);
        let twos = |point| TwosChange::of(before, point, side).count();
        let played_twos = twos(self.played.point);
        if twos(self.best.point) < played_twos + MANY_TWOS {
            return None;
        }

        let rivals = self.nearly_best_points();
        if rivals.into_iter().any(|rival| twos(rival) <= played_twos) {
            return None;
        }
        let merit = merits::changes_twos(before, self.best.point, side)?;
        Some(Reason::of_miss(self.best.point, merit))
    }

    /// The moves that are about as good as the best one, without that one.
    fn nearly_best_points(&mut self) -> Vec<Point> {
        let position = self.slip.position;
        let moves = self
            .engine
            .analyse(position, &Scope::Top(RIVALS), Effort::TEST);
        let Some(first) = moves.first() else {
            return Vec::new();
        };

        let least_chance = self.chance(first.score) - self.loss() * NEARLY_BEST_SHARE;
        moves
            .iter()
            .filter(|rival| self.chance(rival.score) >= least_chance)
            .filter_map(|rival| rival.mv.point())
            .filter(|&point| point != self.best.point && point != self.played.point)
            .collect()
    }
}

/// The threat that a move makes, or the win that it sets up.
fn threat_made(
    engine: &mut CoachEngine,
    position: &Position,
    point: Point,
) -> Option<Reason<Tactic>> {
    let stones = Stones::of(position)?;
    let placement = Placement::new(&stones, point, position.turn());
    if let Some(made) = placement.threat() {
        // A four or a three that the opponent can answer with a win threatens nothing.
        let is_too_slow = made.threat != Threat::Four && placement.leaves_win_in_two();
        if is_too_slow {
            return None;
        }
        return Some(Reason::new(Tactic::Makes(made.threat), made.marks));
    }

    let after = position.after(Move::Place(point)).ok()?;
    if placement.leaves_win_in_two() {
        return None;
    }
    let win = prover::threatened_win(engine, &after)?;
    Some(prover::merit_of_set_up(&win, &after))
}
