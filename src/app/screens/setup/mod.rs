//! The set-up screen: who plays, on what board, under which rule and clock.

mod step;

use crate::app::shared::{
    Command, Context, Form, Input, Preview, Prompt, Purpose, Response, Selection, Tone, Touch,
    Value, Visit, choices, sample,
};
use crate::config::Symbol;
use crate::engine::Level;
use crate::game::{Game, GameSettings, OpeningRule, Seat, Start};
use crate::rules::{GameKind, Pair, Position, Side, Variant};
use crate::session::GameAction;
use crate::text::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Go,
    /// Goes, and keeps the set-up as the default.
    Keep,
    Seat(Side),
    Name(Side),
    Level(Side),
    Starter,
    Size,
    Width,
    Height,
    Length,
    Rule,
    Start,
    Clock,
    Symbols,
}

/// What is being set up.
enum Goal {
    NewGame,
    /// Only the players, of the game in progress at this position.
    Players(Position),
    /// Only the players, of a game that branches off another. The words say where.
    Branch(Box<Game>, String),
}

pub(crate) struct Setup {
    /// Its players are player 1 and player 2, whoever starts.
    settings: GameSettings,
    /// The level that each has, or would have as a computer.
    levels: Pair<Level>,
    /// Which of them moves first; `None` leaves it to chance.
    starter: Option<Side>,
    goal: Goal,
    selection: Selection,
}

impl Setup {
    pub fn new(kind: GameKind, cx: &Context) -> Self {
        Setup::like(cx.set_ups.get(&kind).cloned().unwrap_or_else(|| cx.config.game_settings(kind)))
    }

    pub fn like(settings: GameSettings) -> Self {
        Setup::of(settings, Goal::NewGame)
    }

    pub fn for_players_of(game: &Game) -> Self {
        Setup::of(players_of(game), Goal::Players(game.position().clone()))
    }

    pub fn for_branch(game: Box<Game>, place: String) -> Self {
        Setup::of(players_of(&game), Goal::Branch(game, place))
    }

    fn of(settings: GameSettings, goal: Goal) -> Self {
        let levels = Pair::from_fn(|side| match settings.players[side].seat {
            Seat::Computer(level) => level,
            _ => Level::DEFAULT,
        });
        Setup {
            settings,
            levels,
            starter: Some(Side::First),
            goal,
            selection: Selection::default(),
        }
    }

    pub fn variant(&self) -> Variant {
        self.settings.variant
    }

    fn kind(&self) -> GameKind {
        self.settings.variant.kind()
    }

    /// The position, if play goes on from one.
    fn in_progress(&self) -> Option<&Position> {
        match &self.goal {
            Goal::NewGame => None,
            Goal::Players(position) => Some(position),
            Goal::Branch(game, _) => Some(game.position()),
        }
    }

    /// The footer's word for what Enter does on the chosen row.
    pub fn press_hint(&self, lang: Lang) -> &'static str {
        match self.fields().get(self.selection.index) {
            Some(Field::Name(_)) => lang.hint_edit(),
            _ => lang.hint_start(),
        }
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = vec![Field::Go];
        fields.extend(self.in_progress().is_none().then_some(Field::Keep));
        for side in Side::BOTH {
            let is_computer = matches!(self.settings.players[side].seat, Seat::Computer(_));
            fields.extend([
                Field::Seat(side),
                if is_computer { Field::Level(side) } else { Field::Name(side) },
            ]);
        }
        if self.in_progress().is_some() {
            return fields;
        }
        fields.extend([Field::Starter, Field::Size]);
        if self.settings.variant.line_length().is_some() {
            fields.extend([Field::Width, Field::Height]);
        }
        if self.kind().has_line_options() {
            fields.push(Field::Length);
        }
        if self.kind() == GameKind::Gomoku {
            fields.push(Field::Rule);
        }
        if Start::named(self.kind()).len() > 1 {
            fields.push(Field::Start);
        }
        fields.extend([Field::Clock, Field::Symbols]);
        fields
    }

    pub fn form(&self, cx: &Context) -> Form {
        let fields = self.fields();
        let begins_group =
            |&index: &usize| matches!(fields[index], Field::Seat(Side::First) | Field::Size);
        let gaps = (0..fields.len()).filter(begins_group).collect();
        Form::new(
            fields.iter().map(|&field| self.row(field, cx)).collect(),
            gaps,
            self.selection,
            cx,
        )
    }

    fn seat_words(&self, side: Side, cx: &Context) -> String {
        match self.in_progress() {
            Some(_) => cx.lang.side_name(self.kind(), side).to_owned(),
            None => cx.lang.player_number(side as usize + 1),
        }
    }

    fn row(&self, field: Field, cx: &Context) -> (String, Value) {
        let (lang, GameSettings { variant, start, players, clock }) = (cx.lang, &self.settings);
        let (label, choice) = match field {
            Field::Go if self.in_progress().is_some() => {
                return (lang.play_on().into(), Value::Button);
            }
            Field::Go => return (lang.start_game().into(), Value::Button),
            Field::Keep => return (lang.keep_set_up().into(), Value::Button),
            Field::Name(side) => {
                let text = players[side].name.clone().unwrap_or_default();
                let value = Value::Text { text, placeholder: lang.no_name().into() };
                return (format!("  {}", lang.name()), value);
            }
            Field::Seat(side) => {
                let seat = match &players[side].seat {
                    Seat::Computer(_) => lang.computer().to_owned(),
                    other => choices::seat_words(other, lang),
                };
                return (self.seat_words(side, cx), Value::Choice(seat));
            }
            Field::Level(side) => {
                let level = self.levels[side];
                return (
                    format!("  {}", lang.level_label()),
                    Value::Choice(choices::level_words(level, lang)),
                );
            }
            Field::Starter => {
                let seat = self.starter.map(|side| self.seat_words(side, cx));
                (lang.who_starts(), seat.unwrap_or_else(|| lang.by_chance().into()))
            }
            Field::Size => (lang.board(), choices::size_words(variant.size())),
            Field::Width => (lang.board_width(), variant.size().width.to_string()),
            Field::Height => (lang.board_height(), variant.size().height.to_string()),
            Field::Length => {
                (lang.line_length(), variant.line_length().unwrap_or_default().to_string())
            }
            Field::Rule => {
                (lang.rule(), variant.line_rule().map_or("", |rule| lang.rule_name(rule)).into())
            }
            Field::Start => {
                (lang.start_label(), choices::start_words(*start, variant.kind(), lang))
            }
            Field::Symbols => {
                let symbols = cx.appearance().symbols(variant.kind());
                (lang.symbols(), symbols.0.each_ref().map(Symbol::as_str).join("  "))
            }
            Field::Clock => (lang.clock(), choices::clock_words(*clock, lang)),
        };
        (label.to_owned(), Value::Choice(choice))
    }

    pub fn preview(&self, cx: &Context) -> Preview {
        let GameSettings { variant, start, .. } = self.settings;
        let caption = match (&self.goal, start) {
            (Goal::Branch(_, place), _) => place.clone(),
            (_, Start::Opening(OpeningRule::Swap2)) => cx.lang.about_swap2().to_owned(),
            (_, Start::Balanced) => cx.lang.about_balanced().to_owned(),
            _ => cx.lang.rules_of(variant),
        };
        let position = match self.in_progress() {
            Some(position) => position.clone(),
            None if variant.line_length().is_some() => sample(variant),
            None => start.position(variant),
        };
        Preview { position: Some(position), caption }
    }

    pub fn set_name(&mut self, side: Side, name: String) {
        self.settings.players[side].name = Some(name).filter(|name| !name.is_empty());
    }

    pub fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Response> {
        let (index, touch) = self.form(cx).update(&mut self.selection, input)?;
        match (self.fields()[index], touch) {
            (field, Touch::Step(step)) => {
                self.step(field, step, cx);
                None
            }
            (Field::Name(side), Touch::Press) => {
                let name = self.settings.players[side].name.as_deref().unwrap_or_default();
                let prompt = Prompt::new(
                    &self.seat_words(side, cx),
                    cx.lang.name(),
                    name,
                    Purpose::Seat(side),
                );
                Some(prompt.into())
            }
            (Field::Keep, Touch::Press) => {
                self.keep(cx);
                Some(self.go(cx).into())
            }
            _ => Some(self.go(cx).into()),
        }
    }

    fn keep(&self, cx: &mut Context) {
        match (self.starter, self.settings.start) {
            (None, _) | (_, Start::Corners(..)) => {
                cx.say(Tone::Warning, cx.lang.set_up_partly_kept())
            }
            _ => cx.say(Tone::Good, cx.lang.set_up_kept()),
        }
        let settings = self.settings_started_by(self.starter.unwrap_or(Side::First));
        cx.config.edits_towards(&settings).into_iter().for_each(|edit| cx.change(edit));
    }

    fn go(&self, cx: &mut Context) -> Command {
        match &self.goal {
            Goal::NewGame => {
                cx.set_ups.insert(self.kind(), self.settings.clone());
                let by_chance = || Side::BOTH[(cx.new_seed() >> 63) as usize];
                Command::Start(self.settings_started_by(self.starter.unwrap_or_else(by_chance)))
            }
            Goal::Players(_) => Command::Act(GameAction::Reseat(self.settings.players.clone())),
            Goal::Branch(game, _) => {
                let mut game = game.clone();
                game.players = self.settings.players.clone();
                Command::View(game, Visit::Play)
            }
        }
    }

    fn settings_started_by(&self, starter: Side) -> GameSettings {
        let mut settings = self.settings.clone();
        if starter == Side::Second {
            settings.players.swap();
        }
        settings
    }
}

fn players_of(game: &Game) -> GameSettings {
    let (variant, players) = (game.variant(), game.players.clone());
    GameSettings { variant, start: Start::Standard, players, clock: None }
}
