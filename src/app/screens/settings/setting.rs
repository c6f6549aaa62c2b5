//! The settings that are a choice among values: their keys, their words and their values.

use toml_edit::Value;

use crate::app::shared::{Context, choices, cycle};
use crate::config::{AmbiguousWidth, Config, Coordinates, Depth, Edit};
use crate::game::Start;
use crate::rules::{GameKind, LineRule, Side, Variant};
use crate::text::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Language,
    Theme,
    Coordinates,
    Sound,
    Volume,
    Mouse,
    ConfirmClick,
    Animations,
    MoveNumbers,
    Warnings,
    Colors,
    Width,
    Size,
    Length,
    Rule,
    Start,
    Player(Side),
    Clock,
}

/// A setting's words now, and its next value if it has one.
struct Stepped {
    shown: String,
    key: &'static str,
    next: Option<Value>,
}

impl Setting {
    pub const GENERAL: [Setting; 10] = [
        Setting::Language,
        Setting::Theme,
        Setting::Coordinates,
        Setting::Sound,
        Setting::Volume,
        Setting::Mouse,
        Setting::ConfirmClick,
        Setting::Animations,
        Setting::MoveNumbers,
        Setting::Warnings,
    ];
    pub const TERMINAL: [Setting; 2] = [Setting::Colors, Setting::Width];

    pub fn of_game(kind: GameKind) -> Vec<Setting> {
        let applies = |setting: &Setting| match setting {
            Setting::Length => kind.has_line_options(),
            Setting::Rule => kind == GameKind::Gomoku,
            Setting::Start => Start::named(kind).len() > 1,
            _ => true,
        };
        let [first, second] = Side::BOTH.map(Setting::Player);
        let all = [
            Setting::Size,
            Setting::Length,
            Setting::Rule,
            Setting::Start,
            first,
            second,
            Setting::Clock,
        ];
        all.into_iter().filter(applies).collect()
    }

    pub fn label(self, kind: GameKind, lang: Lang) -> String {
        let label = match self {
            Setting::Language => lang.setting_language(),
            Setting::Theme => lang.setting_theme(),
            Setting::Coordinates => lang.setting_coordinates(),
            Setting::Sound => lang.setting_sound(),
            Setting::Volume => lang.setting_volume(),
            Setting::Mouse => lang.setting_mouse(),
            Setting::ConfirmClick => lang.setting_confirm_click(),
            Setting::Animations => lang.setting_animations(),
            Setting::MoveNumbers => lang.act_numbers(),
            Setting::Warnings => lang.setting_warnings(),
            Setting::Colors => lang.setting_colors(),
            Setting::Width => lang.setting_width(),
            Setting::Size => lang.board(),
            Setting::Length => lang.line_length(),
            Setting::Rule => lang.rule(),
            Setting::Start => lang.start_label(),
            Setting::Player(side) => lang.side_name(kind, side),
            Setting::Clock => lang.clock(),
        };
        if Self::of_game(kind).contains(&self) { format!("  {label}") } else { label.to_owned() }
    }

    /// A line on the settings whose label does not say it all.
    pub fn about(self, lang: Lang) -> Option<&'static str> {
        match self {
            Setting::ConfirmClick => Some(lang.about_confirm_click()),
            Setting::Warnings => Some(lang.about_warnings()),
            Setting::Colors => Some(lang.about_colors()),
            Setting::Width => Some(lang.about_width()),
            _ => None,
        }
    }

    pub fn shown(self, kind: GameKind, cx: &Context) -> String {
        self.step(kind, 0, cx).shown
    }

    pub fn stepped(self, kind: GameKind, step: isize, cx: &Context) -> Option<Edit> {
        let Stepped { key, next, .. } = self.step(kind, step, cx);
        Some(Edit { game: Self::of_game(kind).contains(&self).then_some(kind), key, value: next? })
    }

    fn step(self, kind: GameKind, step: isize, cx: &Context) -> Stepped {
        let (config, lang) = (&cx.config, cx.lang);
        let switch = |key, on: bool| {
            (key, (if on { lang.on() } else { lang.off() }).into(), Some((!on).into()))
        };
        let (key, shown, next): (_, String, Option<Value>) = match self {
            Setting::Language => {
                let shown = config.language.map_or(lang.automatic(), Lang::own_name);
                ("language", shown.into(), next_word(&Config::LANGUAGES, config.language, step))
            }
            Setting::Theme => {
                let names: Vec<_> = ["auto"].into_iter().chain(cx.themes.names()).collect();
                let name = config.theme.as_deref().unwrap_or("auto");
                ("theme", theme_words(name, lang).into(), Some(cycle(&names, &name, step).into()))
            }
            Setting::Coordinates => {
                let shown = match config.coordinates {
                    Coordinates::Letters => lang.coordinates_letters(),
                    Coordinates::Numbers => lang.coordinates_numbers(),
                    Coordinates::Index => lang.coordinates_index(),
                };
                (
                    "coordinates",
                    shown.into(),
                    next_word(&Coordinates::WORDS, config.coordinates, step),
                )
            }
            Setting::Sound => switch("sound", config.sound),
            Setting::Volume => {
                let next = (i64::from(config.volume) + 10 * step as i64).clamp(0, 100);
                ("volume", format!("{}%", config.volume), Some(next.into()))
            }
            Setting::Mouse => switch("mouse", config.mouse),
            Setting::ConfirmClick => switch("confirm_click", config.confirm_click),
            Setting::Animations => switch("animations", config.animations),
            Setting::MoveNumbers => switch("move_numbers", config.move_numbers),
            Setting::Warnings => switch("warnings", config.warnings),
            Setting::Colors => {
                let shown = config.colors.map_or(lang.automatic(), |depth| match depth {
                    Depth::True => lang.colors_true(),
                    Depth::Indexed => "256",
                    Depth::Ansi => "16",
                    Depth::None => lang.colors_none(),
                });
                ("colors", shown.into(), next_word(&Config::COLORS, config.colors, step))
            }
            Setting::Width => {
                let shown = config.ambiguous_width.map_or(lang.automatic(), |width| match width {
                    AmbiguousWidth::Narrow => lang.width_narrow(),
                    AmbiguousWidth::Wide => lang.width_wide(),
                });
                (
                    "ambiguous_width",
                    shown.into(),
                    next_word(&Config::WIDTHS, config.ambiguous_width, step),
                )
            }
            _ => return self.step_game(kind, step, cx),
        };
        Stepped { shown, key, next }
    }

    fn step_game(self, kind: GameKind, step: isize, cx: &Context) -> Stepped {
        let (game, lang) = (cx.config.game(kind), cx.lang);
        let variant = game.variant;
        let (key, shown, next): (_, String, Option<Value>) = match self {
            Setting::Length => {
                let length = variant.line_length().unwrap_or_default();
                let next = length.saturating_add_signed(step as i8);
                let fits = Variant::custom(kind, variant.size(), Some(next), None).is_ok();
                ("win", length.to_string(), fits.then(|| i64::from(next).into()))
            }
            Setting::Rule => {
                let rule = variant.line_rule().unwrap_or(LineRule::Freestyle);
                (
                    "rule",
                    lang.rule_name(rule).into(),
                    Some(cycle(&LineRule::CHOICES, &rule, step).id().into()),
                )
            }
            Setting::Start => {
                let shown = choices::start_words(game.start, kind, lang);
                ("start", shown, next_word(Start::named(kind), game.start, step))
            }
            Setting::Player(side) => {
                let mut players = game.players.clone();
                players[side] = cycle(&choices::players(variant, cx), &players[side], step);
                let next = Edit::players_value(&players);
                ("players", choices::seat_words(&game.players[side], lang), Some(next))
            }
            Setting::Clock => {
                let next = Edit::clock_value(cycle(&choices::clocks(), &game.clock, step));
                ("clock", choices::clock_words(game.clock, lang), Some(next))
            }
            _ => {
                // A size that the configured line does not fit would leave the file unreadable.
                let mut sizes = choices::sizes(kind);
                sizes.retain(|size| game.win.is_none_or(|win| win <= size.width));
                let next = cycle(&sizes, &variant.size(), step);
                let next = (next != variant.size()).then(|| Edit::size_value(next));
                ("size", choices::size_words(variant.size()), next)
            }
        };
        Stepped { shown, key, next }
    }
}

/// The config's word for the value `step` places after the current one.
fn next_word<T: Copy + PartialEq>(words: &[(&str, T)], current: T, step: isize) -> Option<Value> {
    let current = words.iter().find(|(_, value)| *value == current)?;
    Some(cycle(words, current, step).0.into())
}

fn theme_words(name: &str, lang: Lang) -> &str {
    match name {
        "auto" => lang.automatic(),
        "dark" => lang.theme_dark(),
        "light" => lang.theme_light(),
        "contrast" => lang.theme_contrast(),
        "ascii" => "ASCII",
        own => own,
    }
}
