//! Everything that outlives a screen. Only a controller takes the whole of it: any other function
//! takes the parts that it uses, which are most often the [`Env`] and the [`Outbox`].

mod config_changes;
mod database;
mod disk;
mod effect;
mod job;
mod outbox;

use std::collections::BTreeMap;
use std::time::Duration;

use crate::coach::Audience;
use crate::coach_task::{AnalysisBound, AnalysisBreadth};
use crate::engine::SolveRequest;
use crate::game::{Game, GameSettings, Seat};
use crate::learn::{Day, LevelResult, Progress, ProgressEntry};
use crate::rules::{GameKind, Pair};
use crate::session::{LocalGame, Origin, Policy, Session, Study, StudyOrigin, Travel};
use crate::store::{GameId, GameKey};
use crate::view::{Env, FrontEnd};
use config_changes::ConfigPreview;

pub(crate) use database::Database;
pub(crate) use disk::{
    DiskJob, DiskReply, Export, ExportJob, Failure, FileInTheWay, Folder, GameSource, IndexScope,
    Loaded, OpenFor, OpenRequest, Opened, Original, PictureRequest, Unsaved,
};
pub(crate) use effect::{CoachRequest, Cue, Effect};
pub(crate) use job::Job;
pub(crate) use outbox::Outbox;

/// How long the computer seems to think on the screen, at the least.
const COMPUTER_PACE: Duration = Duration::from_millis(350);

/// The game that a screen is about when nothing suggests another.
pub(crate) const DEFAULT_GAME: GameKind = GameKind::Gomoku;

pub(crate) struct Context {
    pub env: Env,
    pub out: Outbox,
    /// It is read from its file at the start, and whenever a screen that is about it is opened.
    pub progress: Progress,
    pub recent: Recent,
    pub database: Database,
    pub ids: Ids,
    config_preview: Option<ConfigPreview>,
}

/// What the player has done lately, to go back to.
#[derive(Default)]
pub(crate) struct Recent {
    /// The saved game that "Continue" opens when none is in progress.
    pub resumable: Option<GameId>,
    /// That game, once it has been read for the menu's preview.
    pub resumable_game: Option<Game>,
    /// Each game as it was last set up in this run, until its settings change.
    pub set_ups: BTreeMap<GameKind, GameSettings>,
    /// The folder that a file was last opened from, as it was typed.
    pub folder: String,
    pub analysis_options: AnalysisOptions,
}

impl Recent {
    /// The kind of the current game if there is one, or else of the game that "Continue" would open.
    pub fn latest_kind(&self, current_game: Option<&Game>) -> GameKind {
        match current_game.or(self.resumable_game.as_ref()) {
            Some(game) => game.variant().kind(),
            None => DEFAULT_GAME,
        }
    }

    /// Asks the disk for the game that "Continue" would open, so that the menu can show it.
    pub fn preview_resumable(&self, out: &mut Outbox) {
        if self.resumable.is_some() && self.resumable_game.is_none() {
            out.disk(DiskJob::FindLatest);
        }
    }
}

/// How positions are analysed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct AnalysisOptions {
    pub breadth: AnalysisBreadth,
    pub bound: AnalysisBound,
    /// What to ask the solver. `None` stands for the usual search for the best moves.
    pub solve_request: Option<SolveRequest>,
    /// The name of an engine in the config, to use in place of ours.
    pub engine: Option<String>,
}

/// The source of new seeds, and of the keys that games are saved under.
pub(crate) struct Ids {
    next_seed: u64,
    last_key: GameKey,
}

impl Ids {
    pub fn new_key(&mut self) -> GameKey {
        self.last_key.0 += 1;
        self.last_key
    }

    /// Gives the run's own seed first, so that `--seed` decides the first game.
    pub fn new_seed(&mut self) -> u64 {
        // Steps of 2^64 divided by the golden ratio spread the seeds evenly.
        const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(STEP);
        seed
    }
}

impl Context {
    pub fn new(env: Env, seed: u64) -> Self {
        // The line mode waits for each search, so there an analysis has to end by itself.
        let mut recent = Recent::default();
        if env.front_end == FrontEnd::Lines {
            recent.analysis_options.bound = AnalysisBound::Seconds(1);
        }

        Context {
            env,
            out: Outbox::default(),
            progress: Progress::default(),
            recent,
            database: Database::default(),
            ids: Ids {
                next_seed: seed,
                last_key: GameKey::default(),
            },
            config_preview: None,
        }
    }

    /// Adds to the player's progress, here and in its file.
    pub fn record(&mut self, entry: ProgressEntry) {
        if let Some(time) = entry.practice_time() {
            for day in self.progress.days_to_enter(Day::of(time)) {
                self.record(ProgressEntry::Practised(day));
            }
        }

        self.progress.enter(entry.clone());
        self.out.disk(DiskJob::AddProgress(entry));
    }

    /// A new key, under which a study is saved rather than a game.
    pub fn new_study_key(&mut self) -> GameKey {
        let key = self.ids.new_key();
        self.out.disk(DiskJob::BeginStudy(key));
        key
    }

    /// Adds the result of the game with this key to the player's progress. The file takes it only if
    /// no other qipan has counted that game.
    pub fn record_result(&mut self, key: GameKey, result: LevelResult) {
        let entry = ProgressEntry::Played(result);
        self.progress.enter(entry.clone());
        self.out.disk(DiskJob::AddResult(key, entry));
        self.suit_coach_to_ratings();
    }

    /// Takes the progress as its file has it.
    pub fn set_progress(&mut self, progress: Progress) {
        self.progress = progress;
        self.suit_coach_to_ratings();
    }

    fn suit_coach_to_ratings(&mut self) {
        let is_club_game = |&kind: &GameKind| self.progress.audience(kind) == Audience::Club;
        self.env.club_games = GameKind::ALL.into_iter().filter(is_club_game).collect();
    }

    /// The game as it was last set up in this run, or else as the config has it. Unless that names
    /// the players, the opponent is the one that suits the player.
    pub fn latest_set_up(&self, kind: GameKind) -> GameSettings {
        if let Some(settings) = self.recent.set_ups.get(&kind) {
            return settings.clone();
        }

        let config = &self.env.config;
        let mut settings = config.game_settings(kind);
        if !config.has_own_players(kind) {
            let suited = Seat::Computer(self.progress.suggested_level(kind));
            settings.players = config.players_in_seats(kind, Pair([Seat::Human, suited]));
        }
        settings
    }

    /// A session for a game at this keyboard, with the position at the game's cursor in view.
    pub fn casual_session(&mut self, mut game: Game, origin: Origin) -> Session {
        number_nameless_friends(&mut game, &self.env);

        let place = game.bookmark();
        let local = self.local_game(game, origin, Policy::CASUAL, COMPUTER_PACE);
        let mut session = Session::from(local);
        session.look(Travel::ToBookmark(place));
        session
    }

    /// The same for a study.
    pub fn study_session(&self, mut game: Game, origin: StudyOrigin) -> Session {
        number_nameless_friends(&mut game, &self.env);
        let place = game.bookmark();
        let mut session = Session::from(Study::new(game, origin));
        session.look(Travel::ToBookmark(place));
        session
    }

    /// Makes a game ready to be played, with a new seed. `pace` is the least time that the computer
    /// seems to take on the screen. The line mode has each move on a line of its own, and need not
    /// wait.
    pub fn local_game(
        &mut self,
        game: Game,
        origin: Origin,
        policy: Policy,
        pace: Duration,
    ) -> LocalGame {
        let seed = self.ids.new_seed();
        let local = LocalGame::new(game, origin, policy, seed, self.env.now.instant);
        match self.env.front_end {
            FrontEnd::Screen => local.with_pace(pace),
            FrontEnd::Lines => local,
        }
    }
}

/// Calls two nameless people "Player 1" and "Player 2", if the user has symbols of their own. They
/// would otherwise be called after pieces that the board does not show.
fn number_nameless_friends(game: &mut Game, env: &Env) {
    let has_own_symbols = env.appearance().has_own_symbols(game.variant().kind());
    if !has_own_symbols || game.human_sides().count() < 2 {
        return;
    }
    for (index, player) in game.players.0.iter_mut().enumerate() {
        player
            .name
            .get_or_insert_with(|| env.lang.player_number(index + 1));
    }
}
