//! The settings screen. Each change takes effect at once and is written to the config.

mod setting;

use crate::app::shared::{
    Context, Cue, Form, Input, Preview, Prompt, Purpose, Response, Selection, Touch, Value, cycle,
    sample,
};
use crate::config::Edit;
use crate::rules::{GameKind, Pair, Side};
use setting::Setting;

/// The rows that are not a plain choice among values of one key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Setting(Setting),
    Name(Side),
    /// Which game the rows below it, and the preview, are about.
    Game,
    Symbol(Side),
}

pub(crate) struct Settings {
    kind: GameKind,
    selection: Selection,
}

impl Settings {
    pub fn new(kind: GameKind) -> Self {
        Settings { kind, selection: Selection::default() }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<_> = Setting::GENERAL.map(Row::Setting).into();
        rows.extend(Side::BOTH.map(Row::Name));
        rows.push(Row::Game);
        rows.extend(Setting::of_game(self.kind).into_iter().map(Row::Setting));
        rows.extend(Side::BOTH.map(Row::Symbol));
        rows.extend(Setting::TERMINAL.map(Row::Setting));
        rows
    }

    pub fn form(&self, cx: &Context) -> Form {
        let (rows, lang) = (self.rows(), cx.lang);
        let field = |row: &Row| match *row {
            Row::Setting(setting) => {
                (setting.label(self.kind, lang), Value::Choice(setting.shown(self.kind, cx)))
            }
            Row::Name(side) => {
                let text = cx.config.names(self.kind)[side].clone().unwrap_or_default();
                (
                    lang.name_of(side as usize + 1),
                    Value::Text { text, placeholder: lang.no_name().into() },
                )
            }
            Row::Game => {
                (lang.setting_game().into(), Value::Choice(lang.game_name(self.kind).into()))
            }
            Row::Symbol(side) => {
                let text = cx.appearance().symbols(self.kind)[side].as_str().to_owned();
                let label = format!("  {}", lang.symbol_of(lang.side_name(self.kind, side)));
                (label, Value::Text { text, placeholder: String::new() })
            }
        };
        let begins_group = |row: Row| row == Row::Game || row == Row::Setting(Setting::TERMINAL[0]);
        let gaps = (0..rows.len()).filter(|&index| begins_group(rows[index])).collect();
        Form::new(rows.iter().map(field).collect(), gaps, self.selection, cx)
    }

    pub fn preview(&self, cx: &Context) -> Preview {
        let caption = match self.rows().get(self.selection.index) {
            Some(Row::Setting(setting)) => setting.about(cx.lang),
            Some(Row::Symbol(_)) => Some(cx.lang.about_symbol()),
            _ => None,
        };
        let caption = caption.unwrap_or(cx.lang.about_saving_settings()).to_owned();
        Preview { position: Some(sample(cx.config.game(self.kind).variant)), caption }
    }

    pub fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Response> {
        let form = self.form(cx);
        let (index, touch) = form.update(&mut self.selection, input)?;
        let step = if let Touch::Step(step) = touch { step } else { 1 };
        let (about, purpose) = match self.rows()[index] {
            Row::Setting(setting) => {
                cx.change(setting.stepped(self.kind, step, cx)?);
                if setting == Setting::Volume {
                    cx.sound(Cue::Place);
                }
                return None;
            }
            Row::Game => {
                self.kind = cycle(&GameKind::ALL, &self.kind, step);
                return None;
            }
            Row::Name(side) => (cx.lang.name(), Purpose::Name(self.kind, side)),
            Row::Symbol(side) => (cx.lang.about_symbol(), Purpose::Symbol(self.kind, side)),
        };
        let (label, value) = &form.fields[index];
        // A symbol is always replaced whole.
        let initial = match (value, &purpose) {
            (Value::Text { text, .. }, Purpose::Name(..)) => text,
            _ => "",
        };
        Some(Prompt::new(label.trim(), about, initial, purpose).into())
    }

    /// For every game, unless this one has names of its own.
    pub fn set_name(kind: GameKind, side: Side, name: String, cx: &mut Context) {
        let mut names = cx.config.names(kind).clone();
        names[side] = Some(name);
        let game = cx.config.game(kind).names.is_some().then_some(kind);
        cx.change(Edit { game, key: "names", value: Edit::names_value(&names) });
    }

    pub fn set_symbol(kind: GameKind, side: Side, symbol: &str, cx: &mut Context) {
        let mut symbols = Pair::from_fn(|side| cx.config.game(kind).symbols[side].as_str());
        // Taking the other side's symbol trades the two.
        if symbols[side.opponent()] == symbol {
            symbols.swap();
        } else if !symbol.is_empty() {
            symbols[side] = symbol;
        }
        let value = toml_edit::Value::from_iter(symbols.0);
        cx.change(Edit { game: Some(kind), key: "symbols", value });
    }
}
