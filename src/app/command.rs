//! What screens and dialogs ask of the app as a whole, and how it is done.

use std::path::PathBuf;

use super::coach::{Decks, Editor, Exercise, Lesson, Standing};
use super::controller::Controller;
use super::prompt::Purpose;
use super::{
    App, Browser, Context, Dialog, DiskJob, Files, GameKey, Help, Menu, Overlay, Play, Prompt,
    Screen, Settings, Setup, Tone,
};
use crate::config::{Action, Edit};
use crate::game::{Choice, Game, GameResult, GameSettings, Player, Start};
use crate::record::Overwrite;
use crate::rules::{GameKind, Pair, Variant};
use crate::store::GameId;

#[derive(Clone)]
pub(crate) enum Command {
    /// The input was dealt with. Like every command, this closes the overlay.
    Nothing,
    /// As if the action's key had been pressed on the screen.
    Act(Action),
    Dialog(Dialog),
    Prompt(Prompt),
    Entered(Purpose, String),
    /// Goes back to the screen below.
    Leave,
    Library,
    Quit,
    SetUp(GameKind),
    Start(GameSettings),
    /// Shows a game that is not in the library.
    View(Box<Game>),
    /// Shows a set-up position with its analysis.
    Analyse(Box<Game>),
    /// Asks who is to play a game that branches off another. The words say where.
    Branch(Box<Game>, String),
    Edit,
    Puzzles,
    Exercise(Box<Lesson>),
    Progress,
    Load(GameId),
    Delete(GameId),
    Continue,
    NextGame,
    ChangePlayers,
    Seat(Pair<Player>),
    Choose(Choice),
    Resign,
    AgreeDraw,
    OfferDraw,
    Export(PathBuf, Overwrite),
}

impl Command {
    pub fn action(&self) -> Option<Action> {
        if let Command::Act(action) = self { Some(*action) } else { None }
    }

    /// Asks where to export a game to.
    pub(super) fn export(game: &Game, cx: &Context) -> Command {
        let name = format!("{}.sgf", game.variant().kind().id());
        Command::Prompt(Prompt::new(
            cx.lang.act_export(),
            cx.lang.ask_export(),
            &name,
            Purpose::Export,
        ))
    }
}

impl App {
    /// Starts a game at once, as `qipan play` does.
    pub fn start(&mut self, game: Game, start: Start) {
        let (controller, key) = (self.cx.controller(game, start), self.cx.new_key());
        self.go_to_menu();
        self.begin(controller, key);
    }

    pub(super) fn begin(&mut self, controller: Controller, key: GameKey) {
        let mut play = Play::new(controller, key);
        play.show_comment(&mut self.cx);
        if std::mem::take(&mut self.review_next) {
            play.open_review(&mut self.cx);
        }
        // Leaving saves the clocks of the game before.
        if let Some(mut old) = self.play.replace(play) {
            old.settle(false, &mut self.cx);
        }
        // A list stays below the game, to go back to; the screens that only lead here do not.
        self.show(Screen::Play);
        self.below.retain(|screen| matches!(screen, Screen::Browser(_)));
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.overlay = None;
        self.below.push(std::mem::replace(&mut self.screen, screen));
    }

    /// Shows a list in place of any other, so that lists do not pile up.
    pub(super) fn show_list(&mut self, browser: Browser) {
        self.go_to_menu();
        self.show(Screen::Browser(Box::new(browser)));
    }

    fn go_back(&mut self) {
        self.cx.message = None;
        self.screen = self.below.pop().unwrap_or(Screen::Menu(Menu::default()));
        if matches!(&self.screen, Screen::Browser(browser) if browser.is_library()) {
            self.settle();
            self.cx.disk(DiskJob::List);
        }
        self.preview_resumable();
    }

    pub(super) fn go_to_menu(&mut self) {
        self.below.clear();
        self.go_back();
    }

    /// The actions that work on every screen.
    pub(super) fn act(&mut self, action: Action) {
        let cx = &mut self.cx;
        match (action, &self.screen) {
            (Action::Back, Screen::Menu(_))
            | (Action::Settings, Screen::Settings(_))
            | (Action::Open, Screen::Files(_) | Screen::Settings(_) | Screen::Setup(_)) => {}
            (Action::Back, _) => self.go_back(),
            (Action::Review, Screen::Browser(browser)) => {
                if let Some(open) = browser.opening(cx.lang) {
                    self.review_next = true;
                    self.run(open);
                }
            }
            (Action::Help, _) => {
                self.overlay = Some(Overlay::Help(Help::new(self.variant_in_view())))
            }
            (Action::Mute, _) => {
                cx.change(Edit::top("sound", !cx.config.sound));
                cx.say(
                    Tone::Plain,
                    if cx.config.sound { cx.lang.sound_on() } else { cx.lang.sound_off() },
                );
            }
            (Action::Settings, _) => {
                let kind = self.variant_in_view().map_or(GameKind::Gomoku, Variant::kind);
                self.cx.message = None;
                self.show(Screen::Settings(Settings::new(kind)));
            }
            (Action::Open, _) => {
                cx.message = None;
                let files = Files::new(cx);
                self.show(Screen::Files(files));
            }
            _ => {}
        }
    }

    fn variant_in_view(&self) -> Option<Variant> {
        match &self.screen {
            Screen::Setup(setup) => Some(setup.variant()),
            Screen::Exercise(exercise) => Some(exercise.game.variant()),
            Screen::Editor(editor) => Some(editor.position.variant()),
            _ => self.game_in_view().map(Game::variant),
        }
    }

    /// The game last played, for a screen that has to begin with one.
    fn latest_kind(&self) -> GameKind {
        let game = self.play.as_ref().map(Play::game).or(self.cx.resumable_game.as_ref());
        game.map_or(GameKind::Gomoku, |game| game.variant().kind())
    }

    /// Another qipan may have added to the progress, so it is read afresh.
    fn show_with_progress(&mut self, screen: Screen) {
        self.cx.disk(DiskJob::ReadProgress);
        self.show(screen);
    }

    fn game_in_view(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Browser(browser) => browser.selected_game(),
            _ => self.shown_play().map(Play::game),
        }
    }

    pub(crate) fn run(&mut self, command: Command) {
        match command {
            Command::Nothing => {}
            Command::Act(action)
                if matches!(self.screen, Screen::Menu(_)) && action != Action::Quit =>
            {
                self.act(action);
            }
            Command::Act(action) => self.input(super::Input::Action(action)),
            Command::Dialog(dialog) => self.overlay = Some(Overlay::Dialog(dialog)),
            Command::Prompt(prompt) => self.overlay = Some(Overlay::Prompt(prompt)),
            Command::Entered(purpose, text) => self.enter(purpose, text),
            Command::Leave => self.go_back(),
            Command::Library => {
                self.show_list(Browser::library());
                self.cx.disk(DiskJob::List);
            }
            Command::Quit => self.cx.quitting = true,
            Command::SetUp(kind) => self.show(Screen::Setup(Setup::new(kind, &self.cx))),
            Command::Start(settings) => {
                // What the set-up had to say is still to be read.
                let said =
                    self.cx.message.take().filter(|_| matches!(self.screen, Screen::Setup(_)));
                self.start(settings.game(), settings.start);
                self.cx.message = said;
            }
            Command::View(game) => {
                let (controller, key) =
                    (self.cx.controller(*game, Start::Standard), self.cx.new_key());
                self.begin(controller, key);
            }
            Command::Analyse(game) => {
                self.run(Command::View(game));
                self.run(Command::Act(Action::Analyse));
            }
            Command::Branch(game, place) => {
                self.show(Screen::Setup(Setup::for_branch(game, place)))
            }
            Command::Puzzles => {
                self.show_with_progress(Screen::Decks(Decks::new(self.latest_kind())))
            }
            Command::Progress => {
                self.show_with_progress(Screen::Standing(Standing::new(self.latest_kind())));
            }
            Command::Exercise(lesson) => {
                self.show(Screen::Exercise(Box::new(Exercise::new(*lesson))))
            }
            Command::Load(id) => {
                let key = self.cx.new_key();
                self.cx.disk(DiskJob::Load(key, id));
            }
            Command::Delete(id) => self.cx.disk(DiskJob::Delete(id)),
            Command::Continue => match (&self.play, self.cx.resumable.clone()) {
                (Some(_), _) => self.show(Screen::Play),
                (None, Some(id)) => self.run(Command::Load(id)),
                (None, None) => {}
            },
            Command::Export(path, overwrite) => {
                if let Some(game) = self.game_in_view().cloned() {
                    self.cx.disk(DiskJob::Export(path, Box::new(game), overwrite));
                }
            }
            for_the_game => self.run_on_game(for_the_game),
        }
    }

    fn run_on_game(&mut self, command: Command) {
        let (Some(play), cx) = (&mut self.play, &mut self.cx) else { return };
        match command {
            Command::NextGame => {
                let (controller, key) = (play.controller.next_game(cx.lang), cx.new_key());
                let swapped = controller.game().players != play.game().players;
                self.begin(controller, key);
                if swapped {
                    self.cx.say(Tone::Plain, self.cx.lang.sides_swapped());
                }
            }
            Command::ChangePlayers => {
                // A finished game stays with those who played it.
                let setup = match play.game().result_here() {
                    Some(_) => Setup::like(play.controller.game_settings()),
                    None => Setup::for_players_of(play.game()),
                };
                cx.message = None;
                self.show(Screen::Setup(setup));
            }
            Command::Edit => {
                // The editor leads to an analysis of the same position.
                play.controller.assist();
                let editor = Editor::new(play.game());
                cx.message = None;
                self.show(Screen::Editor(editor));
            }
            Command::Seat(players) => {
                play.controller.set_players(players);
                self.go_back();
            }
            Command::Choose(choice) => play.controller.choose(choice),
            Command::Resign => play.controller.resign(),
            Command::AgreeDraw => play.controller.declare(GameResult::AgreedDraw),
            Command::OfferDraw => {
                let declined = !play.controller.offer_draw();
                cx.say(Tone::Warning, if declined { cx.lang.draw_declined() } else { "" });
            }
            _ => {}
        }
    }

    fn enter(&mut self, purpose: Purpose, text: String) {
        match (purpose, &mut self.screen) {
            (Purpose::Seat(side), Screen::Setup(setup)) => setup.set_name(side, text),
            (Purpose::Name(kind, side), _) => Settings::set_name(kind, side, text, &mut self.cx),
            (Purpose::Symbol(kind, side), _) => {
                Settings::set_symbol(kind, side, &text, &mut self.cx)
            }
            (Purpose::Export, _) if !text.is_empty() => {
                self.run(Command::Export(text.into(), Overwrite::Refuse))
            }
            _ => {}
        }
    }
}
