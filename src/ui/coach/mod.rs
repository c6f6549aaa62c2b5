//! The coach's notes, and the screens that are a board with a note: exercises and the editor.

mod chart;
pub(super) mod standing;
pub(super) mod study;

use ratatui::layout::{Alignment, Rect};

use super::board::{self, Scene};
use super::canvas::Canvas;
use super::{overlay, play};
use crate::app::Context;
use crate::app::coach::{Buttons, Editor, Exercise, Note};
use crate::config::{Action, Role};
use crate::layout::{PlayLayout, cut_top, inset, row};

impl Scene<'_> {
    /// Adds the note's marks. Its labels take the place of any others.
    pub(super) fn annotate(&mut self, note: &Note) {
        self.pointed.clone_from(&note.pointed);
        self.labels.retain(|(point, _)| note.labels.iter().all(|(at, _)| at != point));
        self.labels.extend(note.labels.iter().cloned());
    }
}

/// The note in its box, or on the last line of a narrow window.
pub(super) fn note(canvas: &mut Canvas, note: &Note, layout: &PlayLayout) {
    if layout.is_narrow() {
        canvas.fill(layout.status, canvas.on(Role::Text, Role::Background));
        let text = note.text.replace('\n', " ");
        return canvas.paragraph(layout.status, &text, canvas.ink(note.role), Alignment::Center);
    }
    canvas.frame(layout.note, &note.title, note.role);
    canvas.paragraph(inset(layout.note, 2, 1), &note.text, canvas.ink(Role::Text), Alignment::Left);
}

pub(super) fn exercise(canvas: &mut Canvas, exercise: &Exercise, cx: &Context) {
    const BRIEF_HEIGHT: u16 = 7;
    let (buttons, said) = (exercise.buttons(cx), exercise.note(cx));
    let layout = exercise.cursor.layout(cx).above_buttons(BRIEF_HEIGHT, buttons.layout.frame.y);
    let position = exercise.game.position();
    let mut scene = Scene { legal: false, ..Scene::of(position) };
    if exercise.invites_move() {
        scene = play::aiming(position, &exercise.cursor);
    }
    said.iter().for_each(|said| scene.annotate(said));
    board::draw(canvas, &layout.board, &scene, cx.config.coordinates);
    brief(canvas, exercise, &layout, cx);
    match &said {
        Some(said) => note(canvas, said, &layout),
        None if layout.is_narrow() => {}
        None => {
            let tip = cx.lang.exercise_tip(cx.config.keys.label(Action::Hint));
            canvas.frame(layout.note, "", Role::Border);
            canvas.paragraph(
                inset(layout.note, 2, 1),
                &tip,
                canvas.ink(Role::Muted),
                Alignment::Left,
            );
        }
    }
    draw_buttons(canvas, &buttons, cx);
}

fn brief(canvas: &mut Canvas, exercise: &Exercise, layout: &PlayLayout, cx: &Context) {
    let (number, task, detail) = exercise.brief(cx);
    let (start, style) = (exercise.game.start(), canvas.ink(Role::Accent).bold());
    if layout.is_narrow() {
        return canvas.text(row(layout.status, 1), &task, style, Alignment::Center);
    }
    canvas.frame(layout.status, &number, Role::Border);
    let inside = inset(layout.status, 2, 1);
    let rest = play::swatch(canvas, row(inside, 0), start.variant().kind(), start.turn());
    canvas.text(rest, &task, style, Alignment::Left);
    canvas.paragraph(cut_top(inside, 2).1, &detail, canvas.ink(Role::Text), Alignment::Left);
    if let Some(discs) = exercise.game.position().discs() {
        let count = format!("{} : {}", discs[start.turn()], discs[start.turn().opponent()]);
        let line = Rect { y: inside.bottom().saturating_sub(1), ..row(inside, 0) };
        canvas.text(line, &count, canvas.ink(Role::Muted), Alignment::Right);
    }
}

pub(super) fn editor(canvas: &mut Canvas, editor: &Editor, cx: &Context) {
    let buttons = editor.buttons(cx);
    let layout = editor.cursor.layout(cx).above_buttons(0, buttons.layout.frame.y);
    let cursor = Some(editor.cursor.point);
    let scene = Scene { cursor, legal: false, ..Scene::of(&editor.position) };
    board::draw(canvas, &layout.board, &scene, cx.config.coordinates);
    note(canvas, &editor.note(cx), &layout);
    draw_buttons(canvas, &buttons, cx);
}

fn draw_buttons(canvas: &mut Canvas, buttons: &Buttons, cx: &Context) {
    canvas.frame(buttons.layout.frame, "", Role::Border);
    overlay::choices(canvas, &buttons.dialog, &buttons.layout, cx);
}
