//! Checks what a lesson claims, by the rules and with the engine. The tests run it on every lesson,
//! and `coach-tools` on a file that is being written.

use std::ops::RangeInclusive;

use super::step::StepGoal;
use super::{Bilingual, Lesson, LessonStep};
use crate::coach::{CoachEngine, Effort, Evaluation, is_proved_as};
use crate::config::Coordinates;
use crate::engine::{Candidate, Scope};
use crate::game::score::Value;
use crate::learn::challenge::{is_clearly_worse, is_even};
use crate::learn::{Challenge, Listing, TryOutcome};
use crate::rules::{GameKind, Move, Position};
use crate::text::{Lang, width, wrap};

/// The width of the text beside the board in a window of 80 by 24, and the rows that each text has.
const TEXT_COLUMNS: u16 = 24;
const SAY_ROWS: usize = 12;
const THEN_ROWS: usize = 10;
const WHY_NOT_ROWS: usize = 9;
/// A title leaves room for the stars in the list of lessons.
const TITLE_COLUMNS: usize = 30;
/// A lesson has at least this many positions to solve. Tic-tac-toe has too few to go round.
const LEAST_TASKS: usize = 5;

/// "The third row" is not the row that the board labels 3, so a text does not count rows.
const ORDINALS: [&str; 8] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
];

/// A taught move may be this many discs, or this much winning chance, short of the best.
const NEARLY_BEST_DISCS: f64 = 2.0;
const NEARLY_BEST_CHANCE: f64 = 0.06;
/// A position is still a game if the taught move leaves such a lead in discs, or at least this
/// chance.
const LEAD_OF_A_GAME: RangeInclusive<f64> = -8.0..=32.0;
const LEAST_CHANCE_OF_A_GAME: f64 = 0.25;

/// All that is wrong with a lesson, as far as searches of this size can tell.
pub(crate) fn faults_of_lesson(lesson: &Lesson, effort: Effort) -> Vec<String> {
    let mut faults = Vec::new();
    if let Err(why) = check_outline(lesson) {
        faults.push(format!("{}: {why}", lesson.key()));
    }

    for (number, step) in (1..).zip(&lesson.steps) {
        let moves = check_moves(&mut CoachEngine::default(), step, effort);
        for result in [check_texts(step), check_fouls(step), moves] {
            if let Err(why) = result {
                faults.push(format!("{} {number}: {why}", lesson.key()));
            }
        }
    }
    faults
}

fn require(holds: bool, fault: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn check_outline(lesson: &Lesson) -> Result<(), String> {
    for lang in [Lang::En, Lang::Zh] {
        let columns = usize::from(width(lesson.title.get(lang)));
        require(columns <= TITLE_COLUMNS, "the title is too long")?;
        check_names_no_place(lesson.title.get(lang))?;
    }
    if let Some(theme) = lesson.theme {
        let themes = Listing::themes(lesson.kind);
        require(themes.contains(&theme), "its theme has no puzzles")?;
    }
    if lesson.kind == GameKind::TicTacToe {
        return Ok(());
    }

    let is_read = |step: &&LessonStep| step.goal == StepGoal::Read;
    let tasks = lesson.steps.len() - lesson.steps.iter().filter(is_read).count();
    require(tasks >= LEAST_TASKS, "it has too few positions to solve")?;
    require(is_read(&&lesson.steps[0]), "it has no demonstration")
}

fn check_texts(step: &LessonStep) -> Result<(), String> {
    require(!step.say.en.is_empty(), "it says nothing")?;
    let has_closing_words = !step.then.en.is_empty();
    require(
        has_closing_words == (step.goal != StepGoal::Read),
        "a task has a `then`, and nothing else has",
    )?;

    for (words, rows) in [
        (&step.say, SAY_ROWS),
        (&step.then, THEN_ROWS),
        (&step.why_not, WHY_NOT_ROWS),
    ] {
        check_text(words, rows, &step.position)?;
    }
    Ok(())
}

/// Checks that a text is given in both languages or in neither, names only places that there are
/// and only in braces, and takes at most so many rows however the board is labelled.
pub(super) fn check_text(
    words: &Bilingual,
    rows: usize,
    position: &Position,
) -> Result<(), String> {
    let is_translated = words.en.is_empty() == words.zh.is_empty();
    require(is_translated, "a text is not in both languages")?;

    for lang in [Lang::En, Lang::Zh] {
        check_places_are_in_braces(words.get(lang))?;

        for (_, coordinates) in Coordinates::WORDS {
            let narrator = coordinates.narrator(position.variant(), lang);
            let text = narrator.with_points_named(words.get(lang));
            require(!text.contains(['{', '}']), format!("no such place: {text}"))?;

            let length = wrap(&text, TEXT_COLUMNS).len();
            require(length <= rows, format!("{length} rows of {rows}: {text}"))?;
        }
    }
    Ok(())
}

/// Checks a text that is shown as it is written, such as a title, and so can name no place at all.
pub(super) fn check_names_no_place(text: &str) -> Result<(), String> {
    require(!text.contains(['{', '}']), format!("braces: {text}"))?;
    check_places_are_in_braces(text)
}

/// Checks that a text names no point, row or column outside braces, where the name would not follow
/// the board's labels.
pub(super) fn check_places_are_in_braces(text: &str) -> Result<(), String> {
    let words = words_of(text);
    for (index, word) in words.iter().enumerate() {
        let is_bare =
            !word.starts_with('{') && names_place(&words[..index], word, &words[index + 1..]);
        require(!is_bare, format!("`{word}` is not in braces: {text}"))?;
    }
    Ok(())
}

/// Whether a word names a point, a row or a column, going by the words before and after it.
fn names_place(before: &[String], word: &str, after: &[String]) -> bool {
    let is_column_letter = |text: &str| matches!(text.as_bytes(), [b'a'..=b'o']);
    let is_number = |text: &str| text.parse::<u8>().is_ok();
    let is_point = word
        .split_at_checked(1)
        .is_some_and(|(letter, number)| is_column_letter(letter) && is_number(number));
    if is_point {
        return true;
    }

    let previous = before.last().map_or("", String::as_str);
    let next = after.first().map_or("", String::as_str);
    let is_label = is_number(word) || is_column_letter(word);
    let is_ordinal = ORDINALS.contains(&word) || previous == "第";

    match next {
        "行" | "列" if is_label || is_ordinal => true,
        "row" | "column" if is_ordinal => true,
        // This finds "row 7", and also the 8 of "rows {7} and 8".
        _ => is_label && follows_row_or_column(before),
    }
}

/// Whether these words end with "row" or "column", or with "rows" or "columns" and a list of them.
fn follows_row_or_column(before: &[String]) -> bool {
    let is_in_list =
        |word: &str| word.starts_with('{') || matches!(word, "and" | "or" | "to" | ",");
    let words: Vec<&str> = before.iter().map(String::as_str).collect();
    if matches!(words.last(), Some(&("row" | "column"))) {
        return true;
    }

    let list_start = words.iter().rposition(|word| !is_in_list(word));
    match list_start.map(|start| &words[start..]) {
        Some(["rows" | "columns"]) => true,
        Some(["rows" | "columns", first, ..]) => first.starts_with('{'),
        _ => false,
    }
}

/// The words of a text in lower case, with their braces. Each Chinese character and each mark of
/// punctuation is a word of its own.
fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in text.to_lowercase().chars() {
        if character.is_ascii_alphanumeric() || matches!(character, '{' | '}') {
            spaced.push(character);
        } else {
            spaced.extend([' ', character, ' ']);
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn check_fouls(step: &LessonStep) -> Result<(), String> {
    let position = &step.position;
    let name = |point| position.variant().point_name(point);
    let fouls = position.forbidden_points();
    let is_foul = |point| fouls.iter().any(|&(foul, _)| foul == point);

    for &point in &step.forbidden {
        require(is_foul(point), format!("{} is no foul", name(point)))?;
    }
    for &point in &step.allowed {
        let is_legal = position.check(Move::Place(point)).is_ok();
        require(is_legal, format!("{} is not allowed", name(point)))?;
    }

    if step.goal == StepGoal::Foul {
        let is_right = |&(point, _): &_| step.right.contains(&Move::Place(point));
        let are_all_right = fouls.len() == step.right.len() && fouls.iter().all(is_right);
        require(are_all_right, "`right` is not the list of fouls")?;
    }
    Ok(())
}

fn check_moves(engine: &mut CoachEngine, step: &LessonStep, effort: Effort) -> Result<(), String> {
    let position = &step.position;
    if step.goal == StepGoal::Read {
        return check_numbered_moves(step);
    }
    require(!step.right.is_empty(), "there is no right move")?;

    let mut playable = step.wrong.clone();
    if step.goal != StepGoal::Foul {
        playable.extend(&step.right);
    }
    for &mv in &playable {
        let name = position.variant().move_name(mv);
        require(position.check(mv).is_ok(), format!("{name} is illegal"))?;
    }

    match step.goal {
        StepGoal::Foul => Ok(()),
        StepGoal::Even => check_evenness(engine, step, effort),
        StepGoal::Opening(_) | StepGoal::EvenTurn(_) => check_rulings(engine, step),
        StepGoal::Best => check_worth(engine, step, effort),
        _ => check_rulings(engine, step).and_then(|()| check_worth(engine, step, effort)),
    }
}

fn check_numbered_moves(step: &LessonStep) -> Result<(), String> {
    let mut position = step.position.clone();
    for &point in &step.numbered {
        let is_legal = position.play(Move::Place(point)).is_ok();
        require(is_legal, "the numbered moves cannot be played")?;
    }
    Ok(())
}

/// Checks that the coach accepts the right moves, and holds the wrong ones against the learner.
fn check_rulings(engine: &mut CoachEngine, step: &LessonStep) -> Result<(), String> {
    let challenge = Challenge {
        position: step.position.clone(),
        aim: step.aim().ok_or("there is no aim")?,
    };
    for &mv in step.right.iter().chain(&step.wrong) {
        let outcome = challenge
            .outcome(engine, mv)
            .ok_or("the engine was stopped")?;
        let is_as_claimed = if step.right.contains(&mv) {
            outcome == TryOutcome::Right
        } else {
            outcome.is_miss()
        };
        let name = step.position.variant().move_name(mv);
        require(is_as_claimed, format!("{name} is judged {outcome:?}"))?;
    }
    Ok(())
}

fn check_evenness(
    engine: &mut CoachEngine,
    step: &LessonStep,
    effort: Effort,
) -> Result<(), String> {
    let position = &step.position;
    for &mv in step.right.iter().chain(&step.wrong) {
        let score = engine.value_of_move(position, mv, effort);
        let name = position.variant().move_name(mv);
        require(
            is_even(score) == step.right.contains(&mv),
            format!("{name} scores {score:?}"),
        )?;
    }
    Ok(())
}

/// Checks that each taught move is the best or nearly so, in a position that is still a game.
/// Where only the taught moves are accepted, every other has to be clearly worse.
fn check_worth(engine: &mut CoachEngine, step: &LessonStep, effort: Effort) -> Result<(), String> {
    let position = &step.position;
    let leading = engine.analyse(position, &Scope::Top(step.right.len() + 1), effort);
    let best = leading.first().ok_or("there is no move")?;
    let name = |mv| position.variant().move_name(mv);

    for &mv in &step.right {
        let score = match leading.iter().find(|candidate| candidate.mv == mv) {
            Some(candidate) => candidate.score,
            None => engine.value_of_move(position, mv, effort),
        };
        check_taught_move(position, Evaluation::of(position, score), best)
            .map_err(|why| format!("{} {why}", name(mv)))?;

        let loses = is_seen_to_lose(engine, position, mv, effort);
        require(!loses, format!("{} loses by force", name(mv)))?;
    }

    if step.goal != StepGoal::Best {
        return Ok(());
    }
    require(!step.wrong.is_empty(), "there is no tempting move")?;
    for rival in leading
        .iter()
        .filter(|other| !step.right.contains(&other.mv))
    {
        let is_worse = is_clearly_worse(position, rival.score, best.score);
        require(is_worse, format!("{} is about as good", name(rival.mv)))?;
    }
    Ok(())
}

/// A careful proofreading looks for a loss as hard as the coach does, which takes too long for a
/// quick one.
fn is_seen_to_lose(
    engine: &mut CoachEngine,
    position: &Position,
    mv: Move,
    effort: Effort,
) -> bool {
    if effort > Effort::QUICK {
        return engine.is_proved_to_lose(position, mv);
    }
    !position.variant().counts_pieces()
        && is_proved_as(engine.solve_move(position, mv, effort).score, Value::Loss)
}

fn check_taught_move(
    position: &Position,
    worth: Evaluation,
    best: &Candidate,
) -> Result<(), String> {
    let best_worth = Evaluation::of(position, best.score);
    let falls_short = format!("falls short of {}", position.variant().move_name(best.mv));

    if position.variant().counts_pieces() {
        let lead = worth.discs().unwrap_or_default();
        let loss = best_worth.discs_more_than(worth).unwrap_or_default();
        require(loss <= NEARLY_BEST_DISCS, falls_short)?;
        return require(
            LEAD_OF_A_GAME.contains(&lead),
            format!("leaves no game, but a lead of {lead:.0}"),
        );
    }

    let loss = best_worth.chance - worth.chance;
    require(loss <= NEARLY_BEST_CHANCE, falls_short)?;
    require(
        worth.chance >= LEAST_CHANCE_OF_A_GAME,
        format!("leaves no game, but a chance of {:.2}", worth.chance),
    )
}
