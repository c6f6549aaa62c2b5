//! Steps a row of the set-up to its next value, and keeps the other rows consistent with it.

use super::{Field, Setup};
use crate::app::shared::{Context, choices, cycle};
use crate::engine::Level;
use crate::game::{Player, Seat, Start};
use crate::rules::{LineRule, Side, Size, Variant};

impl Setup {
    pub(super) fn step(&mut self, field: Field, step: isize, cx: &mut Context) {
        let (kind, variant) = (self.kind(), self.settings.variant);
        let (size, length, rule) = (variant.size(), variant.line_length(), variant.line_rule());
        let nudge = |number: u8| number.saturating_add_signed(step as i8);
        match field {
            Field::Go | Field::Keep | Field::Name(_) => {}
            Field::Symbols => cx.change(choices::next_symbols(kind, step, cx)),
            Field::Seat(side) => self.step_player(side, step, cx),
            Field::Level(side) => {
                self.levels[side] =
                    cycle(&Level::all().collect::<Vec<_>>(), &self.levels[side], step);
                self.settings.players[side].seat = Seat::Computer(self.levels[side]);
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
                self.settings.start = cycle(&Start::choices(variant), &self.settings.start, step)
            }
            Field::Clock => {
                self.settings.clock = cycle(&choices::clocks(), &self.settings.clock, step)
            }
        }
    }

    fn step_player(&mut self, side: Side, step: isize, cx: &Context) {
        let mut kinds = choices::players(self.settings.variant, cx);
        kinds.retain(|seat| !matches!(seat, Seat::Computer(level) if *level != self.levels[side]));
        let seat = cycle(&kinds, &self.settings.players[side].seat, step);
        // A person's name does not pass to the computer.
        let name = cx.config.names(self.kind())[side].clone().filter(|_| seat.is_human());
        self.settings.players[side] = Player { seat, name };
    }

    /// A line length that the user has not touched follows the size.
    fn resize(&mut self, size: Size, cx: &Context) {
        let variant = self.settings.variant;
        let usual = |size| variant.kind().usual_line(size);
        let length = match variant.line_length() {
            length if length == usual(variant.size()) && usual(size).is_some() => None,
            length => length.map(|length| length.min(size.longer_side())),
        };
        self.vary(size, length, variant.line_rule(), cx);
    }

    /// Changes the variant if the game allows it, and drops what the new one rules out.
    fn vary(&mut self, size: Size, length: Option<u8>, rule: Option<LineRule>, cx: &Context) {
        let Ok(variant) = Variant::custom(self.kind(), size, length, rule) else { return };
        self.settings.variant = variant;
        if !Start::choices(variant).contains(&self.settings.start) {
            self.settings.start = Start::Standard;
        }
        let able = choices::players(variant, cx);
        for side in Side::BOTH {
            if !able.contains(&self.settings.players[side].seat) {
                self.settings.players[side] = Seat::Computer(self.levels[side]).into();
            }
        }
    }
}
