//! The result of a match, in words and as JSON.

use serde::Serialize;

use super::MatchArgs;
use crate::protocol::Match;
use crate::text::{Lang, clean};

/// Pairs are in the order of the command line. JSON writes an infinite Elo as null.
#[derive(Serialize)]
pub(super) struct Summary {
    game: &'static str,
    players: [String; 2],
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    forfeits: [u32; 2],
    score: Option<f64>,
    elo: Option<f64>,
    elo_interval: Option<[f64; 2]>,
    seconds_per_move: [Option<f64>; 2],
    cpu_seconds_per_move: [Option<f64>; 2],
    seed: u64,
    interrupted: bool,
}

impl Summary {
    pub fn of(contest: &Match, args: &MatchArgs, seed: u64) -> Summary {
        let (both, tally) = (contest.contestants.0.each_ref(), contest.tally);
        // Adding zero turns -0 into 0.
        let tenths = |elo: f64| (elo * 10.0).round() / 10.0 + 0.0;
        let seconds = |time: std::time::Duration| time.as_micros() as f64 / 1e6;
        Summary {
            game: args.game.id(),
            players: both.map(|each| each.player.seat.to_string()),
            games: contest.games(),
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            forfeits: both.map(|each| each.forfeits),
            score: tally.score(),
            elo: tally.elo().map(|elo| tenths(elo.difference)),
            elo_interval: tally.elo().map(|elo| [elo.low, elo.high].map(tenths)),
            seconds_per_move: both.map(|each| each.time_per_move().map(seconds)),
            cpu_seconds_per_move: both.map(|each| each.cpu_time_per_move().map(seconds)),
            seed,
            interrupted: contest.games() < args.games,
        }
    }

    pub fn in_words(&self, lang: Lang) -> String {
        let names = self.players.each_ref().map(clean);
        let mut lines = vec![
            lang.match_heading(&names[0], &names[1], self.games, self.seed),
            lang.match_tally(self.wins, self.draws, self.losses),
        ];
        if let (Some(score), Some(elo), Some([low, high])) =
            (self.score, self.elo, self.elo_interval)
        {
            let percent = format!("{:.1}", score * 100.0);
            lines.push(lang.match_score(percent, signed(elo), signed(low), signed(high)));
        }
        for (index, name) in names.iter().enumerate() {
            if self.forfeits[index] > 0 {
                lines.push(lang.match_forfeits(name, self.forfeits[index]));
            }
            let millis =
                |seconds: Option<f64>| seconds.map(|seconds| format!("{:.1}", seconds * 1e3));
            match (millis(self.seconds_per_move[index]), millis(self.cpu_seconds_per_move[index])) {
                (Some(time), Some(cpu)) => lines.push(lang.match_time_and_cpu(name, time, cpu)),
                (Some(time), None) => lines.push(lang.match_time(name, time)),
                (None, _) => {}
            }
        }
        if self.interrupted {
            lines.push(lang.match_interrupted().to_owned());
        }
        lines.join("\n")
    }
}

fn signed(elo: f64) -> String {
    format!("{:+}", elo.round() + 0.0).replace("inf", "∞")
}
