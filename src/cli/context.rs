//! What every command starts from: the user's folders, config, themes and language.

use std::path::{Path, PathBuf};
use std::{fs, io};

use color_eyre::eyre::{Report, Result, bail, eyre};
use encoding_rs::UTF_8;
use etcetera::BaseStrategy;

use crate::config::{Config, Themes};
use crate::game::Who;
use crate::rules::Variant;
use crate::text::{Describe, Lang, clean};

#[derive(Clone)]
pub(super) struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Paths {
    pub fn find(config: Option<PathBuf>, lang: Lang) -> Result<Paths> {
        let base = etcetera::choose_base_strategy().map_err(|_| eyre!(lang.no_home()))?;
        let config = config.unwrap_or_else(|| base.config_dir().join("qipan").join("config.toml"));
        Ok(Paths { config, data: base.data_dir().join("qipan") })
    }
}

pub(super) struct Context {
    pub lang: Lang,
    pub config: Config,
    pub themes: Themes,
    pub paths: Paths,
}

impl Context {
    /// Reads the config and the themes beside it. `--lang` beats the config's language.
    pub fn load(paths: Paths, lang_flag: Option<Lang>) -> Result<Context> {
        let fallback = lang_flag.unwrap_or_else(Lang::of_locale);
        let text = read_text(&paths.config, fallback)?.unwrap_or_default();
        // Mistakes are told in the language that the file asks for, if that much can be read.
        let lang = lang_flag.or_else(|| Config::language_of(&text)).unwrap_or(fallback);
        let themes = load_themes(&paths.config.with_file_name("themes"), lang)?;
        let mut config = Config::built_in(&themes)
            .and_then(|base| base.overlaid(&text, &paths.config.to_string_lossy(), &themes))
            .map_err(|problems| eyre!(problems.describe(lang)))?;
        config.language = lang_flag.or(config.language);
        Ok(Context { lang: config.language.unwrap_or(fallback), config, themes, paths })
    }

    /// An error in the user's language.
    pub fn error(&self, error: impl Describe) -> Report {
        eyre!(error.describe(self.lang))
    }

    /// Fails if the player is an engine that the config lacks, or that cannot play this game.
    pub fn check_player(&self, who: &Who, variant: Variant) -> Result<()> {
        let Who::Engine(name) = who else { return Ok(()) };
        match self.config.engines.get(name) {
            None => bail!(self.lang.unknown_engine(clean(name))),
            Some(spec) if spec.protocol.plays(variant) => Ok(()),
            Some(spec) => bail!(self.lang.engine_cannot_play(clean(name), spec.protocol.id())),
        }
    }
}

fn load_themes(folder: &Path, lang: Lang) -> Result<Themes> {
    let mut themes = Themes::built_in().map_err(|problems| eyre!(problems.describe(lang)))?;
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|e| e.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "toml"));
    files.sort();
    for file in files {
        let name = clean(file.file_stem().unwrap_or_default().to_string_lossy());
        let text = read_text(&file, lang)?.unwrap_or_default();
        let added = themes.add(&name, &text, &file.to_string_lossy());
        added.map_err(|problems| eyre!(problems.describe(lang)))?;
    }
    Ok(themes)
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark; `None` if there is no file.
fn read_text(file: &Path, lang: Lang) -> Result<Option<String>> {
    let name = clean(file.to_string_lossy());
    let bytes = match fs::read(file) {
        Ok(bytes) => bytes,
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            return Ok(None);
        }
        Err(error) => bail!(lang.config_unreadable(name, error)),
    };
    let (text, _, malformed) = UTF_8.decode(&bytes);
    if malformed {
        let line = text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1;
        bail!(lang.config_not_text(name, line));
    }
    Ok(Some(text.into_owned()))
}
