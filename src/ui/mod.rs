//! The widgets. They read the app's state and never change it.

mod board;
mod browser;
mod canvas;
mod coach;
mod form;
mod menu;
mod overlay;
mod play;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::widgets::Widget;

use crate::app::{App, Context, Message, Overlay, Screen, Tone};
use crate::config::Role;
use crate::layout::{Page, centred, cut_left};
use crate::text::{width, wrap};
use canvas::Canvas;

impl Widget for &App {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (cx, page) = (&self.cx, Page::of(area));
        let canvas = &mut Canvas::new(buffer, cx.look());
        canvas.fill(area, canvas.on(Role::Text, Role::Background));
        if page.is_cramped() {
            let style = canvas.ink(Role::Warning);
            return canvas.paragraph(
                centred(area, area.width, 2),
                cx.lang.too_small(),
                style,
                Alignment::Center,
            );
        }
        match &self.screen {
            Screen::Menu(menu) => menu::draw(canvas, menu, self.play.as_ref(), cx),
            Screen::Setup(setup) => form::draw(canvas, &setup.form(cx), &setup.preview(cx), cx),
            Screen::Settings(settings) => {
                form::draw(canvas, &settings.form(cx), &settings.preview(cx), cx)
            }
            Screen::Browser(list) => browser::draw(canvas, list, cx),
            Screen::Files(files) => browser::draw_files(canvas, files, cx),
            Screen::Decks(decks) => form::draw(canvas, &decks.form(cx), &decks.preview(cx), cx),
            Screen::Exercise(exercise) => coach::exercise(canvas, exercise, cx),
            Screen::Editor(editor) => coach::editor(canvas, editor, cx),
            Screen::Standing(standing) => coach::standing::draw(canvas, standing, cx),
            Screen::Play => self.play.iter().for_each(|game| play::draw(canvas, game, cx)),
        }
        header(canvas, self, page.header);
        footer(canvas, self, page.footer);
        match &self.overlay {
            Some(Overlay::Dialog(dialog)) => {
                overlay::dialog(canvas, dialog, &dialog.centred(cx), cx)
            }
            Some(Overlay::Prompt(prompt)) => overlay::prompt(canvas, prompt, cx),
            Some(Overlay::Help(help)) => overlay::help(canvas, help, cx),
            None => {}
        }
    }
}

fn title(app: &App) -> String {
    let lang = app.cx.lang;
    match &app.screen {
        Screen::Menu(_) => lang.tagline().to_owned(),
        Screen::Setup(setup) => lang.game_name(setup.variant().kind()).to_owned(),
        Screen::Settings(_) => lang.act_settings().to_owned(),
        Screen::Browser(browser) => browser.title(lang),
        Screen::Files(_) => lang.act_open().to_owned(),
        Screen::Decks(_) => lang.puzzles().to_owned(),
        Screen::Exercise(exercise) => exercise.title(&app.cx),
        Screen::Editor(_) => lang.act_edit().to_owned(),
        Screen::Standing(_) => lang.progress().to_owned(),
        Screen::Play => app.play.iter().map(|game| play::title(game, &app.cx)).collect(),
    }
}

/// The title, unless there is something to be said that has no other place.
fn header(canvas: &mut Canvas, app: &App, area: Rect) {
    let Context { message, save_warning, .. } = &app.cx;
    let message =
        message.as_ref().filter(|message| app.shown_play().is_none() && !message.text.is_empty());
    let (text, role) = match (message, save_warning) {
        (Some(message), _) => (message.text.clone(), role_of(message)),
        (None, Some(warning)) => (warning.clone(), Role::Danger),
        (None, None) => (title(app), Role::Muted),
    };
    let name = ("qipan  ", canvas.ink(Role::Accent).bold());
    let (left, rest) =
        cut_left(area, if width(&text) + 7 > area.width && role != Role::Muted { 0 } else { 7 });
    canvas.spans(left, &[name]);
    canvas.text(rest, &text, canvas.ink(role), Alignment::Left);
    // What one line cannot hold is laid over the top of the screen.
    if width(&text) > area.width && role != Role::Muted && message.is_some() {
        let band = Rect { height: wrap(&text, area.width).len() as u16, ..area };
        canvas.fill(band, canvas.on(role, Role::Background));
        canvas.paragraph(band, &text, canvas.ink(role), Alignment::Left);
    }
}

fn footer(canvas: &mut Canvas, app: &App, area: Rect) {
    let (key, words) = (canvas.ink(Role::Accent).bold(), canvas.ink(Role::Muted));
    if let Some(typed) = app.typed_move() {
        let rest = canvas.spans(area, &[(": ", key)]);
        let rest = canvas.field(rest, typed, true);
        let example = app.cx.config.coordinates.examples(app.cx.lang);
        return canvas.text(cut_left(rest, 2).1, example, words, Alignment::Right);
    }
    for (hint, place) in app.hints() {
        canvas.spans(place, &[(&hint.keys, key), (" ", words), (hint.words, words)]);
    }
}

fn role_of(message: &Message) -> Role {
    match message.tone {
        Tone::Plain => Role::Text,
        Tone::Good => Role::Good,
        Tone::Warning => Role::Warning,
    }
}
