//! The game screen.

mod history;
mod status;

pub(super) use status::{colours, figure, player, swatch};

use super::board::{self, Scene};
use super::canvas::Canvas;
use super::{coach, overlay};
use crate::app::{Context, Cursor, Play};
use crate::coach::Opening;
use crate::game::Game;
use crate::rules::{Move, Point, Position};

pub(super) fn title(play: &Play, cx: &Context) -> String {
    let (variant, lang) = (play.game().variant(), cx.lang);
    let (name, size, goal) = (lang.game_name(variant.kind()), variant.size(), lang.goal(variant));
    let opening = Opening::of(play.game()).map(|opening| format!(" · {}", lang.opening(opening)));
    format!("{name} · {}×{} · {goal}{}", size.width, size.height, opening.unwrap_or_default())
}

pub(super) fn draw(canvas: &mut Canvas, play: &Play, cx: &Context) {
    let (layout, panel, note) = (play.layout(cx), play.panel(cx), play.note(cx));
    let mut scene = scene(play, cx);
    scene.cursor = scene.cursor.filter(|_| panel.is_none());
    note.iter().for_each(|note| scene.annotate(note));
    board::draw(canvas, &layout.board, &scene, cx.config.coordinates);
    match play.view() {
        Some(view) => coach::study::draw(canvas, play, view, &layout, cx),
        None => status::draw(canvas, play, &layout, cx),
    }
    note.iter().for_each(|note| coach::note(canvas, note, &layout));
    match panel {
        Some((dialog, place)) => overlay::dialog(canvas, &dialog, &place, cx),
        None => history::draw(canvas, play, &layout, cx),
    }
}

/// A position in which a person is choosing a move.
pub(super) fn aiming<'a>(position: &'a Position, cursor: &Cursor) -> Scene<'a> {
    Scene {
        cursor: Some(cursor.point),
        ghost: cursor.pointer().filter(|&point| position.check(Move::Place(point)).is_ok()),
        threatened: position.flips(cursor.pointer().unwrap_or(cursor.point)),
        ..Scene::of(position)
    }
}

fn scene<'a>(play: &'a Play, cx: &Context) -> Scene<'a> {
    let (game, position) = (play.game(), play.game().position());
    let (has_person, is_open) = (play.controller.person().is_some(), game.result_here().is_none());
    let mut scene = match play.invites_move() {
        true => aiming(position, &play.cursor),
        false if play.view().is_some() => Scene { legal: false, ..Scene::of(position) },
        false => Scene {
            cursor: (has_person && is_open).then_some(play.cursor.point),
            legal: is_open && !has_person,
            ..Scene::of(position)
        },
    };
    if let Some(turning) =
        play.flip.as_ref().and_then(|flip| Some((&flip.discs[..], flip.face(cx.now)?)))
    {
        (scene.turning, scene.threatened) = (turning, Vec::new());
    }
    if cx.config.move_numbers {
        scene.labels = move_numbers(game);
    }
    scene
}

fn move_numbers(game: &Game) -> Vec<(Point, String)> {
    let points = game.tree().moves_to(game.cursor()).into_iter().filter_map(Move::point);
    points.zip(1..).map(|(point, number): (_, u32)| (point, number.to_string())).collect()
}
