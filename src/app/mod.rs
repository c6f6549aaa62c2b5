//! The state machine: events come in, the screens change, and effects go out. It does no I/O.

mod browser;
mod choices;
pub(crate) mod coach;
mod command;
mod context;
pub(crate) mod controller;
mod cursor;
mod dialog;
mod effect;
mod files;
mod form;
mod help;
mod hints;
mod input;
mod look;
mod menu;
mod play;
mod prompt;
mod replies;
mod sample;
mod selection;
mod settings;
mod setup;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Instant;

use ratatui::layout::Rect;

pub(crate) use browser::{Browser, Listed};
pub(crate) use context::{Context, Message, Tone};
pub(crate) use cursor::Cursor;
pub(crate) use dialog::Dialog;
pub(crate) use effect::{Cue, DiskJob, DiskReply, Effect, Event, Failure, GameKey, Opened};
pub(crate) use files::{Files, Folder};
pub(crate) use form::{Form, Value};
pub(crate) use help::{Help, HelpLine};
pub(crate) use look::{Look, Terminal};
pub(crate) use menu::{Item, Menu};
pub(crate) use play::{Play, View};
pub(crate) use prompt::{Prompt, TextField};
pub(crate) use sample::Preview;
pub(crate) use settings::Settings;
pub(crate) use setup::Setup;

use crate::config::{Action, Key};
use crate::layout::Page;
use coach::{Decks, Editor, Exercise, Standing};
pub(crate) use command::Command;
use input::Input;

/// What fills the window.
pub(crate) enum Screen {
    Menu(Menu),
    Setup(Setup),
    /// The game itself is [`App::play`], which outlives a visit to the other screens.
    Play,
    Browser(Box<Browser>),
    Files(Files),
    Settings(Settings),
    Decks(Decks),
    Exercise(Box<Exercise>),
    Editor(Editor),
    Standing(Standing),
}

/// What lies over the screen and takes all input.
pub(crate) enum Overlay {
    Dialog(Dialog),
    Prompt(Prompt),
    Help(Help),
}

pub(crate) struct App {
    pub cx: Context,
    pub screen: Screen,
    /// The screens that going back returns to, the nearest last. Below them all is the menu.
    below: Vec<Screen>,
    pub overlay: Option<Overlay>,
    pub play: Option<Play>,
    /// Whether the game that is being read was asked for to be reviewed.
    review_next: bool,
}

impl App {
    /// The app at its menu.
    pub fn new(cx: Context) -> App {
        let screen = Screen::Menu(Menu::default());
        let mut app =
            App { cx, screen, below: Vec::new(), overlay: None, play: None, review_next: false };
        app.preview_resumable();
        app
    }

    /// Handles one event that happened at `now`, and says what is to be done about it.
    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.cx.now = now;
        if let Some(play) = &mut self.play {
            play.controller.tick(now);
        }
        match event {
            Event::Key(Key::INTERRUPT) | Event::Terminate => self.run(Command::Quit),
            Event::Key(Key::SUSPEND) | Event::Suspend => self.cx.suspended = true,
            Event::Resumed => self.cx.suspended = false,
            Event::Key(key) => {
                if let Some(input) = Input::of_key(key, &self.cx.config.keys, self.is_typing()) {
                    self.input(input);
                }
            }
            Event::Mouse(mouse) => {
                if let Some(input) = Input::of_mouse(mouse).filter(|_| self.cx.config.mouse) {
                    self.input(self.through_footer(input));
                }
            }
            Event::Paste(text) => self.input(Input::Paste(text)),
            Event::Resize(width, height) => self.cx.window = Rect::new(0, 0, width, height),
            Event::Terminal(terminal) => self.cx.terminal = terminal,
            Event::Thought(id, answer) => {
                if let Some(play) = &mut self.play {
                    play.controller.receive(id, answer);
                }
            }
            Event::Coach(id, answer) => self.take_answer(id, &answer),
            Event::Disk(reply) => self.take_reply(reply),
            Event::Tick => {}
        }
        self.settle();
        self.cx.take_effects()
    }

    /// When something will next change by itself, and a [`Event::Tick`] is due.
    pub fn next_wake(&self) -> Option<Instant> {
        match &self.screen {
            Screen::Exercise(exercise) => exercise.next_wake(),
            _ => self.play.as_ref()?.next_wake(&self.cx),
        }
    }

    /// The game, while it is on screen.
    pub fn shown_play(&self) -> Option<&Play> {
        self.play.as_ref().filter(|_| matches!(self.screen, Screen::Play))
    }

    /// The move that is being typed, on whichever board is on screen.
    pub fn typed_move(&self) -> Option<&TextField> {
        match &self.screen {
            Screen::Exercise(exercise) => exercise.cursor.typed.as_ref(),
            Screen::Editor(editor) => editor.cursor.typed.as_ref(),
            _ => self.shown_play()?.cursor.typed.as_ref(),
        }
    }

    /// Whether letters are text rather than commands.
    fn is_typing(&self) -> bool {
        match (&self.overlay, &self.screen) {
            (Some(overlay), _) => matches!(overlay, Overlay::Prompt(_)),
            (None, Screen::Browser(browser)) => browser.searching,
            (None, screen) => matches!(screen, Screen::Files(_)) || self.typed_move().is_some(),
        }
    }

    fn input(&mut self, input: Input) {
        // Nothing is drawn in a cramped window, so nothing may be played there by accident.
        if Page::of(self.cx.window).is_cramped() && input != Input::Action(Action::Quit) {
            return;
        }
        if self.shown_play().is_none() && !matches!(input, Input::Hover(_)) {
            (self.cx.message, self.review_next) = (None, false);
        }
        let cx = &mut self.cx;
        let command = match (&mut self.overlay, &mut self.screen) {
            (Some(Overlay::Dialog(dialog)), _) => dialog.update(&input, &dialog.centred(cx)),
            (Some(Overlay::Prompt(prompt)), _) => prompt.update(&input, cx),
            (Some(Overlay::Help(help)), _) => help.update(&input, cx),
            (None, Screen::Menu(menu)) => menu.update(&input, self.play.as_ref(), cx),
            (None, Screen::Setup(setup)) => setup.update(&input, cx),
            (None, Screen::Play) => self.play.as_mut().and_then(|play| play.update(&input, cx)),
            (None, Screen::Browser(browser)) => browser.update(&input, cx),
            (None, Screen::Files(files)) => files.update(&input, cx),
            (None, Screen::Settings(settings)) => settings.update(&input, cx),
            (None, Screen::Decks(decks)) => decks.update(&input, cx),
            (None, Screen::Exercise(exercise)) => exercise.update(&input, cx),
            (None, Screen::Editor(editor)) => editor.update(&input, cx),
            (None, Screen::Standing(standing)) => standing.update(&input, cx),
        };
        match (command, input) {
            (Some(command), _) => {
                self.overlay = None;
                self.run(command);
            }
            (None, Input::Action(Action::Quit)) => self.run(Command::Quit),
            (None, Input::Action(Action::Back)) if self.overlay.is_some() => self.overlay = None,
            (None, Input::Action(action)) if self.overlay.is_none() => self.act(action),
            (None, Input::Paste(text)) if !self.is_typing() && self.overlay.is_none() => {
                self.offer_pasted(&text);
            }
            (None, _) => {}
        }
    }

    /// Lets the game react to whatever the event changed, and start what is due.
    fn settle(&mut self) {
        let shown = matches!(self.screen, Screen::Play) && !self.cx.suspended && !self.cx.quitting;
        if let Screen::Exercise(exercise) = &mut self.screen {
            exercise.settle(&mut self.cx);
        }
        let Some(play) = &mut self.play else { return };
        play.over_list = self.below.iter().any(|screen| matches!(screen, Screen::Browser(_)));
        if let Some(dialog) = play.settle(shown, &mut self.cx) {
            self.overlay = Some(Overlay::Dialog(dialog));
        }
    }
}
