//! The claims that a slip misses a forced win, or allows one.

use super::CauseSearch;
use crate::coach::ideas::{Attack, Idea, Reason, Tactic};
use crate::coach::line::attack::ForcedWin;
use crate::coach::line::prover;
use crate::coach::scores::{is_proved_as, likely_result};
use crate::coach::search::reply_in_line;
use crate::game::score::Value;
use crate::rules::Point;

impl CauseSearch<'_> {
    pub(super) fn misses_win_in_one(&mut self) -> Option<Reason> {
        let win = self.own_win.clone()?;
        if win.attack != Attack::Line
            || self
                .played
                .before
                .wins_at(self.played.point, self.played.side)
        {
            return None;
        }
        Some(Reason::of_miss(win.first_move, win.into_merit()))
    }

    /// The move misses a win, and allows one that is easier to see. That is the one to tell first.
    pub(super) fn allows_plainer_win(&mut self) -> Option<Reason> {
        let own_win = self.own_win.as_ref()?;
        let missed = Idea::Misses(own_win.first_move, Tactic::Wins(own_win.attack));
        let leaves_line = self.played.leaves_win_in_two() && own_win.attack != Attack::OpenFour;

        let allowed = self.allows_win()?;
        let is_plainer = allowed.idea.is_plain_to_see() && !missed.is_plain_to_see();
        if !leaves_line && !is_plainer {
            return None;
        }
        Some(allowed)
    }

    /// The prover has a win for the opponent after the move, and no such win after the best one.
    pub(super) fn allows_win(&mut self) -> Option<Reason> {
        let win =
            prover::forced_win(self.engine, &self.after).or_else(|| self.long_refutation())?;
        let anyway = prover::forced_win(self.engine, &self.after_best);
        if anyway.is_some() || is_proved_as(self.slip.best.score, Value::Loss) {
            // In a lost game, it is still worth saying that a four or an open three was left.
            let is_quick = matches!(win.attack, Attack::Line | Attack::OpenFour | Attack::Fork);
            if !is_quick || anyway.is_some_and(|anyway| anyway.attack == win.attack) {
                return None;
            }
        }

        let reply = win.first_move;
        let tactic = Tactic::Wins(win.attack);
        let threat = prover::threatened_win(self.engine, self.slip.position);

        // On a small board nearly any move threatens a win of several moves.
        let is_worth_naming =
            self.played.before.is_five_in_a_row() || !matches!(win.attack, Attack::Fours(_));
        let idea = if self.both_block_a_three() {
            Idea::WrongBlock(reply, tactic)
        } else if self.is_forced_reply(reply) {
            Idea::ForcesReply(reply, tactic)
        } else if is_worth_naming && threat.is_some_and(|threat| is_same_attack(&threat, &win)) {
            Idea::Ignores(reply, win.attack)
        } else {
            Idea::Allows(reply, tactic)
        };

        let merit = prover::merit_of_attack(win, &self.after);
        Some(Reason::of_reply(self.played.point, idea, merit))
    }

    pub(super) fn allows_unproved_win(&mut self) -> Option<Reason> {
        if likely_result(self.slip.best.score) == Some(Value::Loss) {
            return None;
        }
        let merit = prover::merit_of_unproved_win(&self.after, &reply_in_line(&self.slip.played)?)?;
        let idea = Idea::Allows(self.reply?, merit.idea);
        Some(Reason::of_reply(self.played.point, idea, merit))
    }

    pub(super) fn misses_unproved_win(&mut self) -> Option<Reason> {
        if self.still_wins() {
            return None;
        }
        let merit = prover::merit_of_unproved_win(self.slip.position, &self.slip.best)?;
        Some(Reason::of_miss(self.best.point, merit))
    }

    /// Whether the move is a four or an open three, and the reply blocks it.
    fn is_forced_reply(&self, reply: Point) -> bool {
        let made = self.played.four().or_else(|| self.played.open_threes());
        let is_block = made.is_some_and(|made| made.marks.points.contains(&reply));
        is_block && !self.played.after.wins_at(reply, self.played.opponent())
    }

    /// The opponent's win, if the review has proved one that is too long for a quick search.
    fn long_refutation(&mut self) -> Option<ForcedWin> {
        let refutation = reply_in_line(&self.slip.played)?;
        prover::long_win(self.engine, &self.after, &refutation)
    }

    /// The prover had a win before the move, and the move does not keep one.
    pub(super) fn misses_win(&mut self) -> Option<Reason> {
        let win = self.own_win.clone()?;
        if win.first_move == self.played.point || self.still_wins() {
            return None;
        }

        let first_move = win.first_move;
        let counter = self.invites_counter().map(|reason| reason.idea);
        let merit = prover::merit_of_attack(win, self.slip.position);
        Some(Reason::of_miss(first_move, merit).followed_by(counter))
    }

    /// Whether the played move wins too, as far as the grade has found.
    fn still_wins(&self) -> bool {
        likely_result(self.slip.played.score) == Some(Value::Win)
    }
}

/// Whether two wins are the same to a player. An open three can become an open four at either end.
fn is_same_attack(one: &ForcedWin, other: &ForcedWin) -> bool {
    one.first_move == other.first_move
        || (one.attack == other.attack && one.attack == Attack::OpenFour)
}
