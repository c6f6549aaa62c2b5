//! Proofreads a file of lessons, and shows an author what the engine makes of each step.

use std::fs;
use std::path::Path;

use crate::coach::{CoachEngine, Effort, Evaluation};
use crate::config::Config;
use crate::engine::Scope;
use crate::learn::{Challenge, CourseStage, Lesson, LessonStep, faults_of_lesson, read_lessons};
use crate::rules::GameKind;
use crate::text::Lang;
use crate::view::Diagrams;

/// How many of a position's best moves are shown, and how many moves of each one's line.
const SHOWN_MOVES: usize = 4;
const SHOWN_PLIES: usize = 11;

/// Prints the faults of the lessons with these ids, or of all if there are none. The tests search
/// less than a careful author would, so the lessons have to pass at both efforts.
pub(super) fn print_report(kind: GameKind, file: &Path, ids: &[String], shows_steps: bool) {
    let text = fs::read_to_string(file).map_err(|error| error.to_string());
    let lessons = match text.and_then(|text| read_lessons(kind, CourseStage::Club, &text)) {
        Ok(lessons) => lessons,
        Err(why) => return println!("{why}"),
    };

    for lesson in lessons {
        if !ids.is_empty() && !ids.contains(&lesson.id) {
            continue;
        }
        if shows_steps {
            print_steps(&lesson);
        }

        let mut faults = faults_of_lesson(&lesson, Effort::QUICK);
        faults.extend(faults_of_lesson(&lesson, Effort::CAREFUL));
        faults.sort();
        faults.dedup();
        println!("{}: {} faults", lesson.key(), faults.len());
        for fault in faults {
            println!("  {fault}");
        }
    }
}

fn print_steps(lesson: &Lesson) {
    let config = Config::default();
    for (number, step) in (1..).zip(&lesson.steps) {
        let side = config.side_name(lesson.kind, step.position.turn(), Lang::En);
        println!("\n{} {number}, {side} to move", lesson.key());
        println!("{}", Diagrams::with(&config).marked(&step.position));
        if step.position.outcome().is_none() {
            print_moves(&mut CoachEngine::default(), step, &config);
        }
    }
}

fn print_moves(engine: &mut CoachEngine, step: &LessonStep, config: &Config) {
    let position = &step.position;
    let narrator = config.narrator(position.variant(), Lang::En);
    for candidate in engine.analyse(position, &Scope::Top(SHOWN_MOVES), Effort::HINT) {
        let line = &candidate.line[..candidate.line.len().min(SHOWN_PLIES)];
        let worth = Evaluation::of(position, candidate.score);
        let lead = match worth.discs() {
            Some(discs) if position.variant().counts_pieces() => format!("{discs:+.1}"),
            _ => format!("{}%", worth.percent()),
        };
        println!("{lead:>6} {}", narrator.move_names(line));
    }

    let Some(aim) = step.aim() else { return };
    let challenge = Challenge {
        position: position.clone(),
        aim,
    };
    for &mv in step.right.iter().chain(&step.wrong) {
        if position.check(mv).is_ok()
            && let Some(judged) = challenge.judge(engine, mv)
        {
            let reason = narrator.reason(&judged.explained);
            let refutation = narrator.move_names(&judged.refutation());
            println!("{:?}: {reason} {refutation}", judged.outcome);
        }
    }
}
