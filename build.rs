//! Turns `assets/messages/*.toml` into methods of `Lang`, so that a missing translation, a
//! mismatched placeholder or a misspelt message fails the build. Translation libraries look messages
//! up by name at run time, where such a fault would reach a player.
//!
//! It also sets `cfg(sound)` when the audio crate is part of the build, and `COACH_FINGERPRINT`,
//! which changes whenever the coach might judge a game differently.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MESSAGES_FOLDER: &str = "assets/messages";

/// All that a review depends on. A cached review is used only while these folders stay the same.
const COACH_FOLDERS: [&str; 8] = [
    "assets/book",
    "assets/line",
    "assets/openings",
    "assets/reversi",
    "src/coach",
    "src/engine",
    "src/game",
    "src/rules",
];

/// The targets that have sound. The `cfg` that brings in the audio crate in `Cargo.toml` must hold
/// for each of them.
const SOUND_TARGETS: [&str; 12] = [
    "aarch64-apple-darwin",
    "aarch64-linux-android",
    "aarch64-pc-windows-msvc",
    "aarch64-unknown-linux-gnu",
    "i686-unknown-linux-gnu",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-dragonfly",
    "x86_64-unknown-freebsd",
    "x86_64-unknown-linux-gnu",
    "x86_64-unknown-netbsd",
    "x86_64-unknown-openbsd",
];

struct Language {
    /// The language's key in the message files.
    key: &'static str,
    /// The name of its variant of `Lang`.
    variant: &'static str,
    /// Whether a space beside a placeholder is dropped when wide characters meet there.
    has_optional_spaces: bool,
}

const ENGLISH: Language = Language {
    key: "en",
    variant: "En",
    has_optional_spaces: false,
};
const CHINESE: Language = Language {
    key: "zh",
    variant: "Zh",
    has_optional_spaces: true,
};
const LANGUAGES: [Language; 2] = [ENGLISH, CHINESE];

/// Stands for a space that may be dropped. `src/text/lang.rs` has the same constant, and decides.
const OPTIONAL_SPACE: char = '\u{1}';

fn main() -> Result<()> {
    // `.cargo-ok` marks a checkout that Cargo made itself. Cargo watches no file in one, so with
    // this instruction it would keep the messages of an older commit.
    if !Path::new(".cargo-ok").exists() {
        println!("cargo::rerun-if-changed={MESSAGES_FOLDER}");
        for folder in COACH_FOLDERS {
            println!("cargo::rerun-if-changed={folder}");
        }
    }

    let mut hasher = DefaultHasher::new();
    for folder in COACH_FOLDERS {
        hash_folder(Path::new(folder), &mut hasher)?;
    }
    println!("cargo::rustc-env=COACH_FINGERPRINT={:x}", hasher.finish());

    println!("cargo::rustc-check-cfg=cfg(sound)");
    if has_sound()? {
        println!("cargo::rustc-cfg=sound");
    }

    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("messages.rs"), messages_code()?)?;
    Ok(())
}

/// Feeds every file in the folder and below it to the hasher.
fn hash_folder(folder: &Path, hasher: &mut DefaultHasher) -> Result<()> {
    for path in sorted_paths(folder)? {
        if path.is_dir() {
            hash_folder(&path, hasher)?;
        } else {
            hasher.write(&fs::read(path)?);
        }
    }
    Ok(())
}

/// The paths in a folder, sorted so that the build is the same on every system.
fn sorted_paths(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

fn has_sound() -> Result<bool> {
    let is_feature_on = env::var_os("CARGO_FEATURE_SOUND").is_some();
    let target = env::var("TARGET")?;
    Ok(is_feature_on && SOUND_TARGETS.contains(&target.as_str()))
}

/// The source of an `impl Lang` block with a method for every message.
fn messages_code() -> Result<String> {
    let mut code = String::from("impl Lang {\n");
    for file in message_files()? {
        let name = file.display();
        let source = fs::read_to_string(&file)?;
        let messages: toml::Table = source.parse().map_err(|error| format!("{name}: {error}"))?;
        for (key, texts) in &messages {
            code += &method_code(key, texts).map_err(|error| format!("{name}: {key}: {error}"))?;
        }
    }
    code += "}\n";
    Ok(code)
}

fn message_files() -> Result<Vec<PathBuf>> {
    let mut files = sorted_paths(Path::new(MESSAGES_FOLDER))?;
    files.retain(|path| path.extension() == Some("toml".as_ref()));
    Ok(files)
}

/// The source of one message's method. Its parameters are the placeholders of the English text, in
/// their order there.
fn method_code(key: &str, texts: &toml::Value) -> Result<String> {
    let placeholders = Template::of_language(texts, &ENGLISH)?.placeholders;

    let mut arms = String::new();
    for language in &LANGUAGES {
        let template = Template::of_language(texts, language)?;
        if BTreeSet::from_iter(&template.placeholders) != BTreeSet::from_iter(&placeholders) {
            return Err(format!("the `{}` text has other placeholders", language.key).into());
        }
        writeln!(
            arms,
            "Lang::{} => {},",
            language.variant,
            template.expression(language)
        )?;
    }

    let mut parameters = String::from("self");
    for name in &placeholders {
        write!(parameters, ", {name}: impl Display")?;
    }
    let return_type = if placeholders.is_empty() {
        "&'static str"
    } else {
        "String"
    };
    Ok(format!(
        "pub fn {key}({parameters}) -> {return_type} {{ match self {{\n{arms}}} }}\n"
    ))
}

/// A message's text in one language, taken apart for use in `format!`.
#[derive(Default)]
struct Template {
    format_string: String,
    /// The names of the placeholders, each once, in the order of their first use.
    placeholders: Vec<String>,
    /// The source of the arguments that choose plural forms, each with a comma before it.
    plural_arguments: String,
}

impl Template {
    /// Parses this language's text from a message's table of texts.
    fn of_language(texts: &toml::Value, language: &Language) -> Result<Template> {
        match texts.get(language.key).and_then(toml::Value::as_str) {
            None | Some("") => Err(format!("no `{}` text", language.key).into()),
            Some(text) => Template::parse(text),
        }
    }

    fn parse(text: &str) -> Result<Template> {
        let mut template = Template::default();
        let mut rest = text;
        while let Some((literal, after_brace)) = rest.split_once('{') {
            let (field, after_field) =
                after_brace.split_once('}').ok_or("a brace is not closed")?;
            template.format_string += literal;
            template.push_field(field)?;
            rest = after_field;
        }
        template.format_string += rest;
        Ok(template)
    }

    /// Adds what stood between a pair of braces: `name` or `name|singular|plural`.
    fn push_field(&mut self, field: &str) -> Result<()> {
        let parts: Vec<&str> = field.split('|').collect();
        match parts[..] {
            [name] => write!(self.format_string, "{{{name}}}")?,
            [name, singular, plural] => {
                self.format_string += "{}";
                write!(
                    self.plural_arguments,
                    ", plural(&{name}, {singular:?}, {plural:?})"
                )?;
            }
            _ => return Err("a plural is written {name|singular|plural}".into()),
        }

        let name = parts[0].to_owned();
        if !self.placeholders.contains(&name) {
            self.placeholders.push(name);
        }
        Ok(())
    }

    /// The source of an expression that gives the text with its placeholders filled in.
    fn expression(&self, language: &Language) -> String {
        let text = &self.format_string;
        let arguments = &self.plural_arguments;
        if self.placeholders.is_empty() {
            return format!("{text:?}");
        }
        if !language.has_optional_spaces {
            return format!("format!({text:?}{arguments})");
        }

        let marked = text
            .replace("} ", &format!("}}{OPTIONAL_SPACE}"))
            .replace(" {", &format!("{OPTIONAL_SPACE}{{"));
        format!("resolve_optional_spaces(format!({marked:?}{arguments}))")
    }
}
