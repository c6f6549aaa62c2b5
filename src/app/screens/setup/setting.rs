//! The settings that hold for every game: their groups, their words, their values and their keys.

use crate::app::controls::cycle;
use crate::coach::Audience;
use crate::config::{
    AmbiguousWidth, ColourDepth, Config, ConfigEdit, Coordinates, Graphics, Stones,
};
use crate::text::Lang;
use crate::view::Env;

const VOLUME_STEP: i64 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowGroup {
    Board,
    Players,
    Look,
    Help,
    Sound,
    Terminal,
}

impl RowGroup {
    pub fn words(self, lang: Lang) -> &'static str {
        match self {
            RowGroup::Board => lang.board(),
            RowGroup::Players => lang.players(),
            RowGroup::Look => lang.group_look(),
            RowGroup::Help => lang.group_help(),
            RowGroup::Sound => lang.group_sound(),
            RowGroup::Terminal => lang.group_terminal(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Language,
    Theme,
    Graphics,
    Stones,
    Coordinates,
    MoveNumbers,
    Marks,
    Warnings,
    Coach,
    Remarks,
    Animations,
    Sound,
    Volume,
    Mouse,
    ConfirmClick,
    Colors,
    Width,
}

impl Setting {
    pub fn of(group: RowGroup) -> &'static [Setting] {
        match group {
            RowGroup::Board | RowGroup::Players => &[],
            RowGroup::Look => &[Self::Language, Self::Theme, Self::Graphics, Self::Stones],
            RowGroup::Help => &[
                Self::Coordinates,
                Self::MoveNumbers,
                Self::Marks,
                Self::Warnings,
                Self::Coach,
                Self::Remarks,
                Self::Animations,
            ],
            RowGroup::Sound => &[Self::Sound, Self::Volume, Self::Mouse, Self::ConfirmClick],
            RowGroup::Terminal => &[Self::Colors, Self::Width],
        }
    }

    pub fn label(self, lang: Lang) -> &'static str {
        match self {
            Setting::Language => lang.setting_language(),
            Setting::Theme => lang.setting_theme(),
            Setting::Graphics => lang.setting_graphics(),
            Setting::Stones => lang.setting_stones(),
            Setting::Coordinates => lang.setting_coordinates(),
            Setting::MoveNumbers => lang.act_numbers(),
            Setting::Warnings => lang.setting_warnings(),
            Setting::Coach => lang.setting_coach(),
            Setting::Remarks => lang.setting_remarks(),
            Setting::Marks => lang.setting_marks(),
            Setting::Animations => lang.setting_animations(),
            Setting::Sound => lang.setting_sound(),
            Setting::Volume => lang.setting_volume(),
            Setting::Mouse => lang.setting_mouse(),
            Setting::ConfirmClick => lang.setting_confirm_click(),
            Setting::Colors => lang.setting_colors(),
            Setting::Width => lang.setting_width(),
        }
    }

    /// The line of help that is shown while it is selected.
    pub fn help(self, lang: Lang) -> &'static str {
        match self {
            Setting::Language => lang.about_language(),
            Setting::Theme => lang.about_theme(),
            Setting::Graphics => lang.about_graphics(),
            Setting::Stones => lang.about_stones(),
            Setting::Coordinates => lang.about_coordinates(),
            Setting::MoveNumbers => lang.about_numbers(),
            Setting::Warnings => lang.about_warnings(),
            Setting::Coach => lang.about_coach(),
            Setting::Remarks => lang.about_remarks(),
            Setting::Marks => lang.about_marks(),
            Setting::Animations => lang.about_animations(),
            Setting::Sound => lang.about_sound(),
            Setting::Volume => lang.about_volume(),
            Setting::Mouse => lang.about_mouse(),
            Setting::ConfirmClick => lang.about_confirm_click(),
            Setting::Colors => lang.about_colors(),
            Setting::Width => lang.about_width(),
        }
    }

    /// Its present value, in words.
    pub fn value_words(self, config: &Config, lang: Lang) -> String {
        let on_or_off = |is_on: bool| if is_on { lang.on() } else { lang.off() };
        let words = match self {
            Setting::Language => config.language.map_or(lang.automatic(), Lang::own_name),
            Setting::Theme => theme_words(config.theme.as_deref(), lang),
            Setting::Graphics => match config.graphics {
                None => lang.automatic(),
                Some(Graphics::Text) => lang.graphics_text(),
                Some(Graphics::Kitty) => "kitty",
                Some(Graphics::Sixel) => "sixel",
                Some(Graphics::Iterm2) => "iTerm2",
            },
            Setting::Stones => match config.stones {
                None => lang.automatic(),
                Some(stones) => stones_words(stones, lang),
            },
            Setting::Coordinates => match config.coordinates {
                Coordinates::Letters => lang.coordinates_letters(),
                Coordinates::Numbers => lang.coordinates_numbers(),
                Coordinates::Index => lang.coordinates_index(),
            },
            Setting::MoveNumbers => on_or_off(config.move_numbers),
            Setting::Warnings => on_or_off(config.warnings),
            Setting::Coach => match config.coach {
                None => lang.automatic(),
                Some(Audience::Beginner) => lang.coach_beginner(),
                Some(Audience::Club) => lang.coach_club(),
            },
            Setting::Remarks => on_or_off(config.remarks),
            Setting::Marks => on_or_off(config.marks),
            Setting::Animations => on_or_off(config.animations),
            Setting::Sound => on_or_off(config.sound),
            Setting::Volume => &format!("{}%", config.volume),
            Setting::Mouse => on_or_off(config.mouse),
            Setting::ConfirmClick => on_or_off(config.confirm_click),
            Setting::Colors => match config.colors {
                None => lang.automatic(),
                Some(ColourDepth::True) => lang.colors_true(),
                Some(ColourDepth::Indexed) => "256",
                Some(ColourDepth::Ansi) => "16",
                Some(ColourDepth::None) => lang.colors_none(),
            },
            Setting::Width => match config.ambiguous_width {
                None => lang.automatic(),
                Some(AmbiguousWidth::Narrow) => lang.width_narrow(),
                Some(AmbiguousWidth::Wide) => lang.width_wide(),
            },
        };
        words.to_owned()
    }

    /// The edit that changes it to the value `step` places after the present one.
    pub fn stepped(self, step: isize, env: &Env) -> ConfigEdit {
        let config = &env.config;
        match self {
            Setting::Language => ConfigEdit::top(
                "language",
                next_word(&Config::LANGUAGES, config.language, step),
            ),
            Setting::Theme => {
                let mut names = vec!["auto"];
                names.extend(env.themes.names());
                let current = config.theme.as_deref().unwrap_or("auto");
                ConfigEdit::top("theme", cycle(&names, &current, step))
            }
            Setting::Graphics => ConfigEdit::top(
                "graphics",
                next_word(&Config::GRAPHICS, config.graphics, step),
            ),
            Setting::Stones => {
                ConfigEdit::top("stones", next_word(&Config::STONES, config.stones, step))
            }
            Setting::Coordinates => ConfigEdit::top(
                "coordinates",
                next_word(&Coordinates::WORDS, config.coordinates, step),
            ),
            Setting::MoveNumbers => ConfigEdit::top("move_numbers", !config.move_numbers),
            Setting::Warnings => ConfigEdit::top("warnings", !config.warnings),
            Setting::Coach => {
                ConfigEdit::top("coach", next_word(&Config::AUDIENCES, config.coach, step))
            }
            Setting::Remarks => ConfigEdit::top("remarks", !config.remarks),
            Setting::Marks => ConfigEdit::top("marks", !config.marks),
            Setting::Animations => ConfigEdit::top("animations", !config.animations),
            Setting::Sound => ConfigEdit::top("sound", !config.sound),
            Setting::Volume => {
                let volume = i64::from(config.volume) + VOLUME_STEP * step as i64;
                ConfigEdit::top("volume", volume.clamp(0, 100))
            }
            Setting::Mouse => ConfigEdit::top("mouse", !config.mouse),
            Setting::ConfirmClick => ConfigEdit::top("confirm_click", !config.confirm_click),
            Setting::Colors => {
                ConfigEdit::top("colors", next_word(&Config::COLORS, config.colors, step))
            }
            Setting::Width => ConfigEdit::top(
                "ambiguous_width",
                next_word(&Config::WIDTHS, config.ambiguous_width, step),
            ),
        }
    }
}

/// The config's word for the value `step` places after the current one, in a table of words and values.
fn next_word<T: Copy + PartialEq>(
    table: &[(&'static str, T)],
    current: T,
    step: isize,
) -> &'static str {
    let current_entry = table
        .iter()
        .find(|(_, value)| *value == current)
        .unwrap_or(&table[0]);
    let (word, _) = cycle(table, current_entry, step);
    word
}

pub(super) fn stones_words(stones: Stones, lang: Lang) -> &'static str {
    match stones {
        Stones::Round => lang.stones_round(),
        Stones::Emoji => lang.stones_emoji(),
        Stones::Plain => lang.stones_plain(),
    }
}

fn theme_words(name: Option<&str>, lang: Lang) -> &str {
    match name {
        None => lang.automatic(),
        Some("dark") => lang.theme_dark(),
        Some("light") => lang.theme_light(),
        Some("contrast") => lang.theme_contrast(),
        Some("ascii") => "ASCII",
        Some(users_own) => users_own,
    }
}
