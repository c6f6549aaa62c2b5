//! The JSON that `qipan review --json` prints for each game.

use serde::Serialize;

use crate::cli::fact_json::FactJson;
use crate::coach::{Grade, OpeningDecision, Review, Turn};
use crate::game::Game;
use crate::rules::Side;
use crate::text::Narrator;

#[derive(Serialize)]
pub(super) struct ReviewJson {
    moves: Vec<MoveJson>,
    /// Each side's accuracy in percent, the first side's first.
    accuracy: [Option<f64>; 2],
    /// The indices in `moves` of the moves that the player should look at.
    moments: Vec<usize>,
    /// The one habit that a beginner should take away.
    habit: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<ChoiceJson>,
}

impl ReviewJson {
    pub fn of(game: &Game, review: &Review, narrator: &Narrator) -> ReviewJson {
        let turns = review.turns().iter();
        let decisions = review.decisions().iter();
        ReviewJson {
            moves: turns
                .filter_map(|turn| MoveJson::of(turn, narrator))
                .collect(),
            accuracy: Side::BOTH.map(|side| review.accuracy(side).map(round_to_tenths)),
            moments: review.moments(&Review::own_sides(game), narrator.audience),
            habit: narrator.habit(game, review),
            choices: decisions
                .filter_map(|decision| ChoiceJson::of(game, decision, narrator))
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct MoveJson {
    #[serde(rename = "move")]
    played: String,
    side: &'static str,
    best: String,
    verdict: &'static str,
    reason: String,
    /// The first side's winning chance after the move, in percent.
    chance: u8,
    /// The first is the cause. There are none if no cause was found.
    facts: Vec<FactJson>,
    /// The opponent's move on which the reason rests.
    reply: Option<String>,
    book: bool,
    /// The play that is expected after the move.
    line: Vec<String>,
    /// The best move and the play that follows it. Only a slip has any.
    better: Vec<String>,
    /// This is false for a stone that was preset, or that an opening rule asked for.
    judged: bool,
    /// How many discs the move gave up, in a game that counts them.
    loss: Option<f64>,
}

impl MoveJson {
    /// Returns `None` if the engine has not assessed the move.
    fn of(turn: &Turn, narrator: &Narrator) -> Option<MoveJson> {
        let variant = turn.position.variant();
        let graded = turn.graded?;
        let explained = turn.explained.as_ref()?;

        let mut facts = FactJson::of_reason(explained, variant);
        if let Some(better) = explained.untold_better() {
            facts.extend(FactJson::of_reason(better, variant));
        }

        let mut better = Vec::new();
        if let Some(best) = &explained.better
            && turn.is_slip()
        {
            better = variant.move_names(&best.line(&turn.position));
        }

        // The line starts with the move itself.
        let continuation = explained.line(&turn.position).into_iter().skip(1);
        Some(MoveJson {
            played: variant.move_name(turn.mv),
            side: turn.side().id(),
            best: variant.move_name(turn.best_move()?),
            verdict: graded.grade.id(),
            reason: narrator.move_comment(turn, explained),
            chance: graded.standing.percent(),
            facts,
            reply: explained.reply().map(|mv| variant.move_name(mv)),
            book: turn.is_book,
            line: continuation.map(|mv| variant.move_name(mv)).collect(),
            better,
            judged: !turn.is_given,
            loss: graded.loss.discs.map(round_to_tenths),
        })
    }
}

/// A choice under an opening rule. `choice` and `best` are spelt as `--moves` takes them.
#[derive(Serialize)]
struct ChoiceJson {
    choice: String,
    /// How many stones were on the board once the choice was made.
    stones: usize,
    side: &'static str,
    best: String,
    verdict: &'static str,
    reason: String,
}

impl ChoiceJson {
    /// Returns `None` if the engine has not graded the choice.
    fn of(game: &Game, decision: &OpeningDecision, narrator: &Narrator) -> Option<ChoiceJson> {
        let situation = &decision.situation;
        let coachs_choice = &decision.weighed.as_ref()?.best;
        let grade = decision.grade()?;
        let best_steps = if grade == Grade::Best {
            &decision.taken
        } else {
            &coachs_choice.steps
        };

        Some(ChoiceJson {
            choice: situation.spell(&decision.taken),
            stones: decision.stones(),
            side: situation.actor().id(),
            best: situation.spell(best_steps),
            verdict: grade.id(),
            reason: narrator.decision_comment(game, decision)?,
        })
    }
}

fn round_to_tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}
