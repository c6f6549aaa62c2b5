//! What every command starts from: the user's folders, config, themes and language.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use color_eyre::eyre::{Report, Result, bail, eyre};
use etcetera::BaseStrategy;

use crate::coach::{Audience, CoachEngine};
use crate::config::{Config, ConfigEdit, ConfigFile, Themes, load_themes};
use crate::engine::{Engine, Searcher, Stop};
use crate::game::Seat;
use crate::rules::{GameKind, Variant};
use crate::store::Store;
use crate::text::{Describe, Lang, clean};

/// Where the user's files are.
#[derive(Clone)]
pub(super) struct UserPaths {
    /// The config file, which need not exist.
    pub config: PathBuf,
    /// The folder for saved games and progress.
    pub data: PathBuf,
}

impl UserPaths {
    /// Finds the system's usual places. `config_flag` is the file that `--config` names.
    pub fn find(config_flag: Option<PathBuf>, lang: Lang) -> Result<UserPaths> {
        let Ok(folders) = etcetera::choose_base_strategy() else {
            bail!(lang.no_home());
        };
        let usual_config = folders.config_dir().join("qipan").join("config.toml");
        Ok(UserPaths {
            config: config_flag.unwrap_or(usual_config),
            data: folders.data_dir().join("qipan"),
        })
    }
}

/// The user's settings, as a command gets them.
pub(super) struct Context {
    pub lang: Lang,
    pub config: Config,
    pub themes: Themes,
    pub paths: UserPaths,
}

impl Context {
    /// Reads the config and the themes beside it. The language is that of `--lang`, or else of the
    /// config, or else of the locale.
    pub fn load(paths: UserPaths, lang_flag: Option<Lang>) -> Result<Context> {
        let fallback_lang = lang_flag.unwrap_or_else(Lang::of_locale);
        let file = ConfigFile::read(&paths.config)
            .map_err(|error| eyre!(error.describe(fallback_lang)))?;

        // Mistakes are told in the language that the file asks for, if that much can be read.
        let error_lang = lang_flag
            .or_else(|| file.language())
            .unwrap_or(fallback_lang);
        let themes =
            load_themes(&paths.config).map_err(|error| eyre!(error.describe(error_lang)))?;
        let mut config = file
            .config(&themes)
            .map_err(|error| eyre!(error.describe(error_lang)))?;

        // The flag is applied as an edit, so that it lasts when other settings are changed later.
        if let Some(value) = lang_flag.and_then(config_value_for) {
            let edited = ConfigEdit::top("language", value).applied(&config, &themes);
            config = edited.map_err(|problems| eyre!(problems.brief(error_lang)))?;
        }

        Ok(Context {
            lang: config.language.unwrap_or(fallback_lang),
            config,
            themes,
            paths,
        })
    }

    /// The user's saved games and progress.
    pub fn store(&self) -> Store {
        Store::new(self.paths.data.clone())
    }

    /// An engine for one piece of the coach's work, which shares its cache with the screen.
    pub fn coach_engine(&self) -> CoachEngine {
        let threads = Engine::new(self.config.resources()).threads();
        CoachEngine::new(self.store().coach_cache(), Stop::default(), threads)
    }

    /// Whom the coach speaks to: the flag says, or else the config, or else the player's rating.
    pub fn audience(&self, flag: Option<Audience>, kind: GameKind) -> Audience {
        if let Some(audience) = flag.or(self.config.coach) {
            return audience;
        }
        // Progress that cannot be read is no reason to refuse a review.
        self.store().progress().unwrap_or_default().audience(kind)
    }

    /// Turns an error into a report in the user's language.
    pub fn error(&self, error: impl Describe) -> Report {
        eyre!(error.describe(self.lang))
    }

    /// Fails if the player is an engine that the config lacks, or that cannot play this game.
    pub fn check_player(&self, seat: &Seat, variant: Variant) -> Result<()> {
        let Seat::Engine(name) = seat else {
            return Ok(());
        };
        let Some(spec) = self.config.engines.get(name) else {
            bail!(self.lang.unknown_engine(clean(name)));
        };
        if !spec.protocol.plays(variant) {
            bail!(
                self.lang
                    .engine_cannot_play(clean(name), spec.protocol.id())
            );
        }
        Ok(())
    }
}

/// The value of the config's `language` key that selects this language.
fn config_value_for(wanted: Lang) -> Option<&'static str> {
    for (value, lang) in Config::LANGUAGES {
        if lang == Some(wanted) {
            return Some(value);
        }
    }
    None
}

/// A random seed, for when the user gave none.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
