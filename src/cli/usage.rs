//! Help and usage errors in the user's language. clap has only English, so Chinese is put in after.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::CommandFactory;

use super::Cli;
use super::context::{Context, Paths};
use crate::text::{Lang, clean};

fn phrases() -> BTreeMap<String, String> {
    toml::from_str(include_str!("../../assets/usage.zh.toml")).unwrap_or_default()
}

/// Prints the help or the mistake that kept the arguments from being parsed.
pub(super) fn explain(error: &clap::Error, arguments: &[OsString]) -> ExitCode {
    // Unwrapped, so that no phrase is broken across lines.
    let unwrapped = || Cli::command().term_width(0).try_get_matches_from(arguments).err();
    let _ = match (language(arguments) == Lang::Zh).then(unwrapped).flatten() {
        Some(error) if error.use_stderr() => write!(io::stderr(), "{}", translated(&error)),
        Some(help) => write!(io::stdout(), "{}", translated(&help)),
        None => error.print(),
    };
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}

/// The language, as far as arguments that cannot be parsed tell it.
fn language(arguments: &[OsString]) -> Lang {
    let words: Vec<_> = arguments
        .iter()
        .filter_map(|word| word.to_str())
        .flat_map(|word| word.splitn(2, '='))
        .collect();
    let value = |flag| words.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1]);
    let configured = || {
        let paths = Paths::find(value("--config").map(PathBuf::from), Lang::En).ok()?;
        Some(Context::load(paths, None).ok()?.lang)
    };
    value("--lang").and_then(Lang::parse).or_else(configured).unwrap_or_else(Lang::of_locale)
}

fn translated(error: &clap::Error) -> String {
    let mut phrases = Vec::from_iter(phrases());
    // The longest first, since a short phrase may be part of a long one.
    phrases.sort_by_key(|(english, _)| Reverse(english.len()));
    let text = phrases
        .iter()
        .fold(error.to_string(), |text, (english, chinese)| text.replace(english, chinese));
    text.lines().map(|line| clean(line) + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_the_games_names_them_all() {
        let phrases = phrases();
        let lists: Vec<_> = phrases.keys().filter(|text| text.contains("tictactoe, ")).collect();
        assert!(!lists.is_empty());
        for kind in crate::rules::GameKind::ALL {
            assert!(lists.iter().all(|list| list.contains(kind.id())), "{kind:?} in {lists:?}");
        }
    }

    #[test]
    fn every_command_and_flag_has_its_chinese() {
        let (phrases, mut commands, mut missing) = (phrases(), vec![Cli::command()], Vec::new());
        while let Some(command) = commands.pop() {
            let helps = command.get_arguments().filter_map(|argument| argument.get_help());
            let texts = helps.chain(command.get_about()).map(ToString::to_string);
            missing.extend(texts.filter(|text| !phrases.contains_key(text)));
            commands.extend(command.get_subcommands().cloned());
        }
        assert_eq!(missing, [""; 0]);
    }
}
