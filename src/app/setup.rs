//! The set-up screen: who plays, on what board, under which rule and clock.

use super::form::{Touch, cycle};
use super::prompt::Purpose;
use super::selection::Selection;
use super::{Command, Context, Form, Input, Preview, Prompt, Value, choices, sample};
use crate::config::Symbol;
use crate::engine::Level;
use crate::game::{Game, Player, Recipe, Start, Who};
use crate::rules::{GameKind, LineRule, Pair, Position, Side, Size, Variant};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Go,
    Who(Side),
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

pub(crate) struct Setup {
    /// Its players are player 1 and player 2, whoever starts.
    recipe: Recipe,
    /// The level that each has, or would have as a computer.
    levels: Pair<Level>,
    /// Which of them moves first; `None` leaves it to chance.
    starter: Option<Side>,
    /// The position, when only the players of a game in progress are being changed.
    in_progress: Option<Position>,
    selection: Selection,
}

impl Setup {
    pub fn new(kind: GameKind, cx: &Context) -> Self {
        Setup::of(cx.recipes.get(&kind).cloned().unwrap_or_else(|| cx.config.recipe(kind)), None)
    }

    pub fn for_players_of(game: &Game) -> Self {
        let (variant, players) = (game.variant(), game.players.clone());
        let recipe = Recipe { variant, start: Start::Standard, players, clock: None };
        Setup::of(recipe, Some(game.position().clone()))
    }

    fn of(recipe: Recipe, in_progress: Option<Position>) -> Self {
        let levels = Pair::from_fn(|side| match recipe.players[side].who {
            Who::Computer(level) => level,
            _ => Level::DEFAULT,
        });
        Setup {
            recipe,
            levels,
            starter: Some(Side::First),
            in_progress,
            selection: Selection::default(),
        }
    }

    pub fn variant(&self) -> Variant {
        self.recipe.variant
    }

    fn kind(&self) -> GameKind {
        self.recipe.variant.kind()
    }

    pub fn is_on_name(&self) -> bool {
        matches!(self.fields().get(self.selection.index), Some(Field::Name(_)))
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = vec![Field::Go];
        for side in Side::BOTH {
            let is_computer = matches!(self.recipe.players[side].who, Who::Computer(_));
            fields.extend([
                Field::Who(side),
                if is_computer { Field::Level(side) } else { Field::Name(side) },
            ]);
        }
        if self.in_progress.is_some() {
            return fields;
        }
        fields.extend([Field::Starter, Field::Size]);
        if self.recipe.variant.line_length().is_some() {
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
            |&index: &usize| matches!(fields[index], Field::Who(Side::First) | Field::Size);
        let gaps = (0..fields.len()).filter(begins_group).collect();
        Form::new(
            fields.iter().map(|&field| self.row(field, cx)).collect(),
            gaps,
            self.selection,
            cx,
        )
    }

    fn seat_words(&self, side: Side, cx: &Context) -> String {
        match self.in_progress {
            Some(_) => cx.lang.side_name(self.kind(), side).to_owned(),
            None => cx.lang.player_number(side as usize + 1),
        }
    }

    fn row(&self, field: Field, cx: &Context) -> (String, Value) {
        let (lang, Recipe { variant, start, players, clock }) = (cx.lang, &self.recipe);
        let (label, choice) = match field {
            Field::Go if self.in_progress.is_some() => {
                return (lang.play_on().into(), Value::Button);
            }
            Field::Go => return (lang.start_game().into(), Value::Button),
            Field::Name(side) => {
                let text = players[side].name.clone().unwrap_or_default();
                let value = Value::Text { text, placeholder: lang.no_name().into() };
                return (format!("  {}", lang.name()), value);
            }
            Field::Who(side) => {
                let who = match &players[side].who {
                    Who::Computer(_) => lang.computer().to_owned(),
                    other => choices::who_words(other, lang),
                };
                return (self.seat_words(side, cx), Value::Choice(who));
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
                let symbols = cx.look().symbols(variant.kind());
                (lang.symbols(), symbols.0.each_ref().map(Symbol::as_str).join("  "))
            }
            Field::Clock => (lang.clock(), choices::clock_words(*clock, lang)),
        };
        (label.to_owned(), Value::Choice(choice))
    }

    pub fn preview(&self, cx: &Context) -> Preview {
        let Recipe { variant, start, .. } = self.recipe;
        let caption = match start {
            Start::Swap2 => cx.lang.about_swap2().to_owned(),
            Start::Balanced => cx.lang.about_balanced().to_owned(),
            _ => cx.lang.rules_of(variant),
        };
        Preview {
            position: self.in_progress.clone().or(Some(if variant.line_length().is_some() {
                sample::sample(variant)
            } else {
                start.position(variant)
            })),
            caption,
        }
    }

    pub fn set_name(&mut self, side: Side, name: String) {
        self.recipe.players[side].name = Some(name).filter(|name| !name.is_empty());
    }

    pub fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Command> {
        let (index, touch) = self.form(cx).update(&mut self.selection, input)?;
        match (self.fields()[index], touch) {
            (field, Touch::Step(step)) => {
                self.step(field, step, cx);
                None
            }
            (Field::Name(side), Touch::Press) => {
                let name = self.recipe.players[side].name.as_deref().unwrap_or_default();
                let prompt = Prompt::new(
                    &self.seat_words(side, cx),
                    cx.lang.name(),
                    name,
                    Purpose::Seat(side),
                );
                Some(Command::Prompt(prompt))
            }
            _ if self.in_progress.is_some() => Some(Command::Seat(self.recipe.players.clone())),
            _ => {
                let mut recipe = self.recipe.clone();
                cx.recipes.insert(self.kind(), recipe.clone());
                let by_chance = || Side::BOTH[(cx.new_seed() >> 63) as usize];
                if self.starter.unwrap_or_else(by_chance) == Side::Second {
                    recipe.players.swap();
                }
                Some(Command::Start(recipe))
            }
        }
    }

    fn step(&mut self, field: Field, step: isize, cx: &mut Context) {
        let (kind, variant) = (self.kind(), self.recipe.variant);
        let (size, length, rule) = (variant.size(), variant.line_length(), variant.line_rule());
        let nudge = |number: u8| number.saturating_add_signed(step as i8);
        match field {
            Field::Go | Field::Name(_) => {}
            Field::Symbols => cx.change(choices::next_symbols(kind, step, cx)),
            Field::Who(side) => self.step_player(side, step, cx),
            Field::Level(side) => {
                self.levels[side] =
                    cycle(&Level::all().collect::<Vec<_>>(), &self.levels[side], step);
                self.recipe.players[side].who = Who::Computer(self.levels[side]);
            }
            Field::Starter => {
                self.starter =
                    cycle(&[Some(Side::First), Some(Side::Second), None], &self.starter, step);
            }
            Field::Size => self.resize(cycle(&choices::sizes(kind), &size, step), cx),
            Field::Width => self.resize(Size { width: nudge(size.width), ..size }, cx),
            Field::Height => self.resize(Size { height: nudge(size.height), ..size }, cx),
            Field::Length => self.vary(size, length.map(nudge), rule, cx),
            Field::Rule => self.vary(
                size,
                length,
                Some(cycle(&LineRule::CHOICES, &rule.unwrap_or(LineRule::Freestyle), step)),
                cx,
            ),
            Field::Start => {
                self.recipe.start = cycle(&Start::choices(variant), &self.recipe.start, step)
            }
            Field::Clock => self.recipe.clock = cycle(&choices::clocks(), &self.recipe.clock, step),
        }
    }

    fn step_player(&mut self, side: Side, step: isize, cx: &Context) {
        let mut kinds = choices::players(self.recipe.variant, cx);
        kinds.retain(|who| !matches!(who, Who::Computer(level) if *level != self.levels[side]));
        let who = cycle(&kinds, &self.recipe.players[side].who, step);
        // A person's name does not pass to the computer.
        let name = cx.config.names(self.kind())[side].clone().filter(|_| who.is_human());
        self.recipe.players[side] = Player { who, name };
    }

    /// A line length that the user has not touched follows the size.
    fn resize(&mut self, size: Size, cx: &Context) {
        let variant = self.recipe.variant;
        let usual = |size| Variant::new(variant.kind(), size).ok().and_then(Variant::line_length);
        let length = match variant.line_length() {
            length if length == usual(variant.size()) && usual(size).is_some() => None,
            length => length.map(|length| length.min(size.width.max(size.height))),
        };
        self.vary(size, length, variant.line_rule(), cx);
    }

    /// Changes the variant if the game allows it, and drops what the new one rules out.
    fn vary(&mut self, size: Size, length: Option<u8>, rule: Option<LineRule>, cx: &Context) {
        let Ok(variant) = Variant::custom(self.kind(), size, length, rule) else { return };
        self.recipe.variant = variant;
        if !Start::choices(variant).contains(&self.recipe.start) {
            self.recipe.start = Start::Standard;
        }
        let able = choices::players(variant, cx);
        for side in Side::BOTH {
            if !able.contains(&self.recipe.players[side].who) {
                self.recipe.players[side] = Who::Computer(self.levels[side]).into();
            }
        }
    }
}
