//! The line mode: the board as text and one move a line, with no escape codes.

use std::io::{self, BufRead, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::coach;
use super::thinker::Thinker;
use crate::app::controller::{Controller, News};
use crate::coach::{Entry, Reason, Warning};
use crate::config::Config;
use crate::game::{Game, GameResult, Start};
use crate::rules::{Move, Position, Side};
use crate::store::{Slot, Store};
use crate::text::{Describe, Lang};

struct Lines<'a> {
    controller: Controller,
    thinker: Thinker,
    config: &'a Config,
    lang: Lang,
    store: Store,
    slot: Slot,
    /// Whether the last save failed, so that the warning is not repeated at every move.
    unsaved: bool,
    board_is_stale: bool,
    /// The position whose idea was last given, and the hint for it.
    hint: Option<(Position, Reason)>,
}

/// How the line mode ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Left {
    Done,
    EngineFailed,
}

/// Plays until the player quits or the input ends. `slot` is where a resumed game is saved.
pub(crate) fn play_plain(
    (game, slot): (Game, Slot),
    (start, seed): (Start, u64),
    config: &Config,
    lang: Lang,
    store: Store,
) -> io::Result<Left> {
    let mut controller = Controller::new(game, start, seed, Duration::ZERO, Instant::now());
    controller.play_from_here();
    let thinker = Thinker::new(config);
    let mut lines = Lines {
        controller,
        thinker,
        config,
        lang,
        store,
        slot,
        unsaved: false,
        board_is_stale: true,
        hint: None,
    };
    lines.introduce()?;
    say(lang.plain_help())?;
    let left = lines.run();
    lines.controller.tick(Instant::now());
    lines.controller.set_away(true);
    if lines.unsaved {
        lines.controller.save_again();
    }
    lines.save()?;
    left
}

fn say(text: impl AsRef<str>) -> io::Result<()> {
    writeln!(io::stdout(), "{}", text.as_ref())
}

/// The next line of input in lower case, or `None` at its end.
fn ask(question: &str) -> io::Result<Option<String>> {
    write!(io::stdout(), "{question} ")?;
    io::stdout().flush()?;
    let mut line = Vec::new();
    let read = io::stdin().lock().read_until(b'\n', &mut line)?;
    // Only a terminal echoes the line's end.
    if read == 0 || !io::stdin().is_terminal() {
        say("")?;
    }
    let line = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_lowercase();
    Ok((read > 0).then_some(line))
}

impl Lines<'_> {
    fn run(&mut self) -> io::Result<Left> {
        loop {
            let failed = self.tell_news()?;
            self.save()?;
            if failed {
                return Ok(Left::EngineFailed);
            }
            if let Some(request) = self.controller.request() {
                let answer = self.thinker.answer(&request);
                self.controller.tick(Instant::now());
                self.controller.receive(request.id, answer);
                self.board_is_stale = true;
                continue;
            }
            if std::mem::take(&mut self.board_is_stale) {
                self.show_board()?;
            }
            let goes_on = match self.game().result_here() {
                Some(finish) => self.offer_another(&News::Finished(finish))?,
                None => self.take_turn()?,
            };
            if !goes_on {
                return Ok(Left::Done);
            }
        }
    }

    fn game(&self) -> &Game {
        self.controller.game()
    }

    fn introduce(&self) -> io::Result<()> {
        let (game, lang) = (self.game(), self.lang);
        let variant = game.variant();
        say(format!(
            "{} {}, {}",
            lang.game_name(variant.kind()),
            variant.size(),
            lang.goal(variant)
        ))
    }

    /// True if an engine has failed.
    fn tell_news(&mut self) -> io::Result<bool> {
        let mut failed = false;
        for news in self.controller.take_news() {
            let words = news.words(self.game(), self.config.coordinates, self.lang);
            self.board_is_stale = true;
            match news {
                News::Finished(_) => self.count_game()?,
                News::Failed(..) => {
                    failed = true;
                    writeln!(io::stderr(), "qipan: {words}")?;
                }
                _ => say(words)?,
            }
        }
        Ok(failed)
    }

    fn save(&mut self) -> io::Result<()> {
        let Some(game) = self.controller.take_unsaved() else { return Ok(()) };
        let saved = self.store.save(&mut self.slot, game);
        match (std::mem::replace(&mut self.unsaved, saved.is_err()), saved) {
            (false, Err(error)) => writeln!(io::stderr(), "qipan: {}", error.describe(self.lang)),
            _ => Ok(()),
        }
    }

    fn show_board(&self) -> io::Result<()> {
        let (game, lang) = (self.game(), self.lang);
        let position = game.position();
        say(format!("\n{}", self.config.diagram(position)))?;
        say(self.config.players_line(game, lang))?;
        let name = |point| self.config.coordinates.name(game.variant(), Move::Place(point), lang);
        let forbidden: Vec<_> =
            position.forbidden_points().into_iter().map(|(point, _)| name(point)).collect();
        if game.result_here().is_none() && position.discs().is_some() {
            say(lang.plain_legal(
                position.legal_points().into_iter().map(name).collect::<Vec<_>>().join(" "),
            ))?;
        } else if game.result_here().is_none() && !forbidden.is_empty() {
            say(lang.plain_forbidden(forbidden.join(" ")))?;
        }
        if self.config.warnings
            && game.result_here().is_none()
            && let Some(Warning { danger, marks }) = Warning::of(position)
        {
            let narrator = self.config.coordinates.narrator(game.variant(), lang);
            let marked: Vec<_> = marks.pieces.into_iter().chain(marks.points).map(name).collect();
            say(format!("{} ({})", narrator.danger(position.turn(), danger), marked.join(" ")))?;
        }
        Ok(())
    }

    /// False if the player has had enough.
    fn offer_another(&mut self, result: &News) -> io::Result<bool> {
        say(result.words(self.game(), self.config.coordinates, self.lang))?;
        say(self.controller.series_line(self.lang))?;
        loop {
            match ask(self.lang.plain_again())?.as_deref() {
                Some("y" | "yes" | "是") => return self.next_game().map(|()| true),
                Some("u" | "undo") => {
                    return self.step(Controller::undo, self.lang.nothing_to_undo()).map(|()| true);
                }
                None | Some("n" | "no" | "q" | "quit" | "否") => return Ok(false),
                Some(_) => {}
            }
        }
    }

    fn next_game(&mut self) -> io::Result<()> {
        self.controller.tick(Instant::now());
        self.controller = self.controller.next_game(self.lang);
        (self.slot, self.board_is_stale) = (Slot::default(), true);
        self.introduce()
    }

    /// False if the player has had enough.
    fn take_turn(&mut self) -> io::Result<bool> {
        let (lang, choices) = (self.lang, self.game().choices());
        let numbered = (1..)
            .zip(choices)
            .map(|(number, &choice)| format!("{number} {}", lang.choice_name(choice)));
        let task = self.controller.opening_task(lang).into_iter().chain(numbered);
        let question =
            [lang.turn_line(self.game())].into_iter().chain(task).collect::<Vec<_>>().join(", ");
        let Some(line) = ask(&format!("{question}:"))? else { return Ok(false) };
        self.controller.tick(Instant::now());
        let side = self.game().actor();
        let chosen =
            line.parse::<usize>().ok().and_then(|number| choices.get(number.checked_sub(1)?));
        match (line.as_str(), chosen) {
            ("q" | "quit" | "exit", _) => return Ok(false),
            _ if self.game().result_here().is_some() => {}
            (_, Some(&choice)) => self.controller.choose(choice),
            ("", _) => {}
            ("?" | "help", _) => say(lang.plain_help())?,
            ("t" | "hint", _) => self.hint()?,
            ("board", _) => self.board_is_stale = true,
            ("n" | "new", _) => self.next_game()?,
            ("u" | "undo", _) => self.step(Controller::undo, lang.nothing_to_undo())?,
            ("r" | "redo", _) => self.step(Controller::redo, lang.nothing_to_redo())?,
            ("resign", _) => self.controller.resign(),
            ("draw", _) => self.offer_draw(side)?,
            (text, _) => self.play(text)?,
        }
        Ok(true)
    }

    fn count_game(&mut self) -> io::Result<()> {
        let entry = self.controller.take_bout().map(Entry::Played);
        match entry.map(|entry| self.store.add_progress(&entry)) {
            Some(Err(error)) => writeln!(io::stderr(), "qipan: {}", error.describe(self.lang)),
            _ => Ok(()),
        }
    }

    /// Gives the idea, and when asked again the move.
    fn hint(&mut self) -> io::Result<()> {
        if let Some(why) = self.controller.why_no_hint(self.lang) {
            return say(why);
        }
        let position = self.game().position().clone();
        let narrator = self.config.coordinates.narrator(position.variant(), self.lang);
        if let Some((_, reason)) = self.hint.as_ref().filter(|(hinted, _)| *hinted == position) {
            return say(narrator.reason(reason));
        }
        self.controller.assist();
        let Some(reason) = Reason::hint(&mut coach::engine(self.config), &position) else {
            return Ok(());
        };
        say(format!("{}\n{}", narrator.idea(&reason), self.lang.plain_hint_again()))?;
        self.hint = Some((position, reason));
        Ok(())
    }

    fn step(&mut self, step: fn(&mut Controller) -> bool, otherwise: &str) -> io::Result<()> {
        self.controller.tick(Instant::now());
        self.board_is_stale = step(&mut self.controller);
        self.controller.play_from_here();
        if !self.board_is_stale {
            return say(otherwise);
        }
        say(self.lang.plain_now_at(self.game().ply()))
    }

    fn offer_draw(&mut self, side: Side) -> io::Result<()> {
        let (game, lang) = (self.game(), self.lang);
        if game.players[side.opponent()].who.is_human() {
            let question = lang.ask_draw(
                lang.distinct_name(game, side),
                lang.distinct_name(game, side.opponent()),
            );
            if matches!(ask(&format!("{question} (y/n)"))?.as_deref(), Some("y" | "yes" | "是")) {
                self.controller.declare(GameResult::AgreedDraw);
                return Ok(());
            }
        } else if self.controller.offer_draw() {
            return Ok(());
        }
        say(lang.draw_declined())
    }

    fn play(&mut self, text: &str) -> io::Result<()> {
        let (coordinates, lang) = (self.config.coordinates, self.lang);
        match coordinates.parse(self.game().variant(), text).map(|mv| self.controller.play(mv)) {
            Ok(Ok(())) => Ok(()),
            Ok(Err(refusal)) => say(refusal.words(self.game(), coordinates, lang)),
            Err(error) => say(lang.bad_notation(text, error)),
        }
    }
}
