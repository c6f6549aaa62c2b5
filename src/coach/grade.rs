//! Grades a move by what it gave up.

use super::chances::Evaluation;
use crate::game::Assessment;
use crate::game::score::{Proof, Score, Value};
use crate::rules::{Move, Position};

// The least loss of winning chance that earns each grade. A smaller loss is `Grade::Best`.
const BLUNDER_LOSS: f64 = 0.25;
const MISTAKE_LOSS: f64 = 0.14;
const INACCURACY_LOSS: f64 = 0.07;
const GOOD_LOSS: f64 = 0.005;

// The same in discs. A move gets the worse of its two grades.
const BLUNDER_DISCS: f64 = 20.0;
const MISTAKE_DISCS: f64 = 12.0;
const INACCURACY_DISCS: f64 = 6.0;
const GOOD_DISCS: f64 = 0.5;
/// However far the chances fall, an estimated loss counts as no more than this many times its
/// discs.
const CLOSE_GAME_FACTOR: f64 = 2.0;

/// A move in a lost game is an inaccuracy if it loses within this many plies, as one that ignores
/// an open three does, while the best move holds out for this many more.
const QUICK_LOSS_PLIES: u16 = 4;

// The least estimates that earn each grade, for a k-in-a-row move that gives up a proved win. The
// engine itself would still win 99 games in 100 at the first, then 19 in 20, and then 3 in 4.
const AS_GOOD_AS_WON_ESTIMATE: i32 = 1000;
const STILL_WINNING_ESTIMATE: i32 = 600;
const STILL_AHEAD_ESTIMATE: i32 = 220;

/// To give up a win of no more plies than this is a mistake, however good the game stays.
const PLAIN_WIN_PLIES: u16 = 5;

/// The grade of a move. Worse grades compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn of(position: &Position, mv: Move, assessment: &Assessment) -> Grade {
        if mv == assessment.best || is_only_move(position, mv) {
            return Grade::Best;
        }

        let best = Evaluation::of(position, assessment.best_score);
        let played = Evaluation::of(position, assessment.played_score);
        if let Some(grade) = Grade::of_win_given_up(best, played) {
            return grade;
        }
        if let Some(grade) = Grade::of_loss_allowed(best, played) {
            return grade;
        }
        let by_result = Grade::by_result(best, played);
        if !position.variant().counts_pieces() {
            return by_result;
        }
        let Some(discs) = best.discs_more_than(played) else {
            return by_result;
        };

        // In a close game a disc or two moves the chances far, and an estimate is not that exact.
        let by_discs = Grade::of_discs(discs);
        if best.proof().is_some() && played.proof().is_some() {
            return by_discs.max(by_result);
        }
        let worst_for_its_size = Grade::of_discs(CLOSE_GAME_FACTOR * discs);
        by_discs.max(by_result.min(worst_for_its_size))
    }

    /// The grade of a k-in-a-row move that has only an estimate, where the best move is proved to
    /// win. The move may well win too, so its estimate is judged alone and not against the proof.
    fn of_win_given_up(best: Evaluation, played: Evaluation) -> Option<Grade> {
        let win = best.proof()?;
        let Score::Estimate(estimate) = played.score else {
            return None;
        };
        if win.value != Value::Win || win.discs.is_some() {
            return None;
        }

        let is_plain_win = win.plies.is_some_and(|plies| plies <= PLAIN_WIN_PLIES);
        Some(match estimate {
            Score::DECISIVE.. => Grade::Good,
            AS_GOOD_AS_WON_ESTIMATE.. if !is_plain_win => Grade::Good,
            STILL_WINNING_ESTIMATE.. if !is_plain_win => Grade::Inaccuracy,
            STILL_AHEAD_ESTIMATE.. => Grade::Mistake,
            _ => Grade::Blunder,
        })
    }

    /// The grade of a k-in-a-row move that loses by force, if the best move was poor too. That
    /// move may well lose as surely, so its estimate is judged alone.
    fn of_loss_allowed(best: Evaluation, played: Evaluation) -> Option<Grade> {
        let Score::Estimate(estimate) = best.score else {
            return None;
        };
        let loss = played.proof()?;
        if loss.value != Value::Loss || loss.discs.is_some() {
            return None;
        }

        match -estimate {
            AS_GOOD_AS_WON_ESTIMATE.. if !is_quick_loss(loss) => Some(Grade::Good),
            STILL_WINNING_ESTIMATE.. => Some(Grade::Inaccuracy),
            _ => None,
        }
    }

    /// The grade for what the move does to the result, or to the chances of it.
    fn by_result(best: Evaluation, played: Evaluation) -> Grade {
        if let Some(best) = best.proof()
            && let Some(played) = played.proof()
        {
            return Grade::between_proofs(best, played);
        }

        // It is more than inaccurate to turn a game that was still alive into a certain loss.
        let grade = Grade::of_loss(best.chance - played.chance);
        if grade == Grade::Inaccuracy && played.chance == 0.0 {
            return Grade::Mistake;
        }
        if played.proof().is_some_and(is_quick_loss) {
            return grade.max(Grade::Inaccuracy);
        }
        grade
    }

    fn of_discs(lost_discs: f64) -> Grade {
        match lost_discs {
            BLUNDER_DISCS.. => Grade::Blunder,
            MISTAKE_DISCS.. => Grade::Mistake,
            INACCURACY_DISCS.. => Grade::Inaccuracy,
            GOOD_DISCS.. => Grade::Good,
            _ => Grade::Best,
        }
    }

    /// The grade for losing this much winning chance.
    pub fn of_loss(lost_chance: f64) -> Grade {
        match lost_chance {
            BLUNDER_LOSS.. => Grade::Blunder,
            MISTAKE_LOSS.. => Grade::Mistake,
            INACCURACY_LOSS.. => Grade::Inaccuracy,
            GOOD_LOSS.. => Grade::Good,
            _ => Grade::Best,
        }
    }

    /// The grade when both scores are proved. A worse result is a blunder, and giving in at once
    /// to a loss that was still far off is an inaccuracy.
    fn between_proofs(best: Proof, played: Proof) -> Grade {
        if played.value < best.value {
            return Grade::Blunder;
        }
        if played == best {
            return Grade::Best;
        }

        let is_far_off = best.plies.is_none_or(|plies| plies >= 2 * QUICK_LOSS_PLIES);
        if is_quick_loss(played) && is_far_off {
            return Grade::Inaccuracy;
        }
        Grade::Good
    }

    /// Whether the move was the best one or a good one.
    pub fn is_sound(self) -> bool {
        self <= Grade::Good
    }

    /// Its word in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Good => "good",
            Grade::Inaccuracy => "inaccuracy",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        }
    }

    /// The sign that annotators write after such a move.
    pub const fn sign(self) -> &'static str {
        match self {
            Grade::Best | Grade::Good => "",
            Grade::Inaccuracy => "?!",
            Grade::Mistake => "?",
            Grade::Blunder => "??",
        }
    }
}

fn is_quick_loss(proof: Proof) -> bool {
    proof.value == Value::Loss && proof.plies.is_some_and(|plies| plies <= QUICK_LOSS_PLIES)
}

/// Whether the side to move has no legal point other than this move.
fn is_only_move(position: &Position, mv: Move) -> bool {
    position
        .legal_points()
        .into_iter()
        .all(|point| Move::Place(point) == mv)
}

/// What a move gave up, compared with the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MoveLoss {
    pub chance: f64,
    /// This is `None` unless the game counts pieces.
    pub discs: Option<f64>,
}

/// Whether the score of a k-in-a-row game leaves no real hope, though it may be no proof.
pub(super) fn is_as_good_as_lost(score: Score) -> bool {
    matches!(score, Score::Estimate(estimate) if -estimate >= AS_GOOD_AS_WON_ESTIMATE)
}

/// The winning chance that a move lost. Where only one of the two scores is a proof, that is no
/// more than the move's grade stands for.
pub(super) fn lost_chance(best: Evaluation, played: Evaluation) -> f64 {
    let grade = Grade::of_win_given_up(best, played).or(Grade::of_loss_allowed(best, played));
    let most = match grade {
        Some(Grade::Good) => GOOD_LOSS,
        Some(Grade::Inaccuracy) => MISTAKE_LOSS,
        Some(Grade::Mistake) => BLUNDER_LOSS,
        _ => 1.0,
    };
    (best.chance - played.chance).clamp(0.0, most)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::drawn;
    use crate::rules::{GameKind, Point, Side, Variant};

    /// A proof that the game ends with this lead in discs.
    fn proved_lead(discs: i16) -> Score {
        let value = match discs {
            ..0 => Value::Loss,
            0 => Value::Draw,
            1.. => Value::Win,
        };
        Score::Proved(Proof {
            value,
            plies: None,
            discs: Some(discs),
        })
    }

    /// The grade on the first legal move, if some other move is the best.
    fn grade(position: &Position, best_lead: i16, played_lead: i16) -> Grade {
        let played = Move::Place(position.legal_points()[0]);
        let best = Move::Place(Point::new(9, 9));
        let assessment = Assessment::new(best, proved_lead(best_lead), proved_lead(played_lead));
        Grade::of(position, played, &assessment)
    }

    #[test]
    fn two_discs_are_a_blunder_when_they_change_the_result() {
        let position = Position::new(Variant::standard(GameKind::Reversi));
        assert_eq!(grade(&position, 2, 0), Grade::Blunder);
        assert_eq!(grade(&position, 0, -2), Grade::Blunder);

        assert_eq!(grade(&position, 4, 4), Grade::Best);
        assert_eq!(grade(&position, 4, 2), Grade::Good);
    }

    #[test]
    fn the_signs_follow_the_discs_lost_even_when_the_result_stays() {
        let position = Position::new(Variant::standard(GameKind::Reversi));
        for lead in [30, -10] {
            assert_eq!(grade(&position, lead, lead - 4), Grade::Good);
            assert_eq!(grade(&position, lead, lead - 8), Grade::Inaccuracy);
            assert_eq!(grade(&position, lead, lead - 14), Grade::Mistake);
            assert_eq!(grade(&position, lead, lead - 24), Grade::Blunder);
        }
    }

    #[test]
    fn the_only_legal_move_is_never_a_blunder() {
        let position = drawn(GameKind::Reversi, "xo../..../..../....", Side::First);
        assert_eq!(grade(&position, 10, -10), Grade::Best);
    }

    #[test]
    fn a_move_that_gives_up_a_proved_win_is_graded_by_what_it_keeps() {
        let position = Position::new(Variant::standard(GameKind::Gomoku));
        let grade = |plies, estimate| {
            let win = Score::Proved(Proof {
                value: Value::Win,
                plies: Some(plies),
                discs: None,
            });
            let assessment = Assessment::new(Move::Pass, win, Score::Estimate(estimate));
            Grade::of(&position, Move::Place(Point::new(7, 7)), &assessment)
        };

        assert_eq!(grade(15, Score::DECISIVE + 1), Grade::Good);
        assert_eq!(grade(15, 700), Grade::Inaccuracy);
        assert_eq!(grade(3, 700), Grade::Mistake);
        assert_eq!(grade(15, 300), Grade::Mistake);
        assert_eq!(grade(15, 0), Grade::Blunder);
    }
}
