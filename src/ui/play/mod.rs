//! The game screen.

mod history;
mod status;

use super::board::{self, Scene};
use super::canvas::Canvas;
use super::overlay;
use crate::app::{Context, Play};
use crate::game::Game;
use crate::rules::{Move, Point};

pub(super) fn title(play: &Play, cx: &Context) -> String {
    let (variant, lang) = (play.game().variant(), cx.lang);
    let size = variant.size();
    format!(
        "{} · {}×{} · {}",
        lang.game_name(variant.kind()),
        size.width,
        size.height,
        lang.goal(variant)
    )
}

pub(super) fn draw(canvas: &mut Canvas, play: &Play, cx: &Context) {
    let (layout, panel) = (play.layout(cx), play.panel(cx));
    let mut scene = scene(play, cx);
    scene.cursor = scene.cursor.filter(|_| panel.is_none());
    board::draw(canvas, &layout.board, &scene, cx.config.coordinates);
    status::draw(canvas, play, &layout, cx);
    match panel {
        Some((dialog, place)) => overlay::dialog(canvas, &dialog, &place, cx),
        None => history::draw(canvas, play, &layout, cx),
    }
}

fn scene<'a>(play: &'a Play, cx: &Context) -> Scene<'a> {
    let (game, invited) = (play.game(), play.invites_move());
    let position = game.position();
    let pointer = play.hover.or(play.aimed).filter(|_| invited);
    let face = play.flip.as_ref().and_then(|flip| Some((&flip.discs[..], flip.face(cx.now)?)));
    let has_person = play.controller.person().is_some();
    Scene {
        cursor: (has_person && game.finish().is_none()).then_some(play.cursor),
        ghost: pointer.filter(|&point| position.check(Move::Place(point)).is_ok()),
        legal: game.finish().is_none() && (invited || !has_person),
        threatened: if invited && face.is_none() {
            position.flips(pointer.unwrap_or(play.cursor))
        } else {
            Vec::new()
        },
        turning: face.unwrap_or((&[], 1.0)),
        labels: if cx.config.move_numbers { move_numbers(game) } else { Vec::new() },
        ..Scene::of(position)
    }
}

fn move_numbers(game: &Game) -> Vec<(Point, String)> {
    let points = game.tree().moves_to(game.cursor()).into_iter().filter_map(Move::point);
    points.zip(1..).map(|(point, number): (_, u32)| (point, number.to_string())).collect()
}
