//! The numbers and files that each game gives the coach. A new game needs one more entry here.

#[cfg(feature = "internals")]
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::curve::Curve;
use crate::rules::{GameKind, Position};

/// Everything that the coach knows of one game.
pub(crate) struct GameProfile {
    pub(super) search: SearchProfile,
    /// The winning chances, as `coach-tools GAME chances` prints them.
    pub curve: Curve,
    /// From this many pieces on, or on a full board, only the curve's late slope counts.
    pub(super) late_game_pieces: usize,
    /// The text of the file of opening names, which is empty if the game has none.
    pub(super) openings: &'static str,
    /// The text of the file of those openings' main lines, which is empty if the game has none.
    pub(super) opening_lines: &'static str,
    /// The text of the file of their published verdicts, which is empty if the game has none.
    pub(super) opening_verdicts: &'static str,
    /// The levels whose games the curve is fitted to. They must make mistakes, so that a chance
    /// means something to a person.
    #[cfg(feature = "internals")]
    pub curve_levels: RangeInclusive<u8>,
}

impl GameProfile {
    pub fn of(kind: GameKind) -> &'static GameProfile {
        match kind {
            GameKind::TicTacToe => &TIC_TAC_TOE,
            GameKind::Gomoku => &GOMOKU,
            GameKind::Renju => &RENJU,
            GameKind::Reversi => &REVERSI,
        }
    }
}

/// What the engine of a family of games can do, and at what cost.
pub(super) struct SearchProfile {
    /// How many nodes the engine may search for one unit of effort.
    pub nodes_per_effort_unit: u64,
    /// With no more empty points than this, a position is solved in a moment.
    pub quickly_solvable_empty_points: usize,
    /// The same limit on a board that is larger than 8x8, where the solver may be slower.
    pub quickly_solvable_empty_points_on_large_board: usize,
    /// With up to this many more, the position can still be solved while someone waits.
    pub slowly_solvable_extra_points: usize,
    /// Whether the solver can prove a forced win at any stage of a game. If not, it proves only
    /// endgames, by searching them to the end.
    pub proves_wins_at_any_stage: bool,
    /// A reply is about as good as the best one if its estimate is no more than this much lower.
    pub near_reply_margin: i32,
    /// How many moves an analysis of a large board puts a value on, unless the user asks for a
    /// number.
    pub analysed_moves: usize,
}

impl SearchProfile {
    /// The profile of the game that is played in this position.
    pub fn of(position: &Position) -> &'static SearchProfile {
        &GameProfile::of(position.variant().kind()).search
    }
}

const LINE_SEARCH: SearchProfile = SearchProfile {
    nodes_per_effort_unit: 3_000,
    quickly_solvable_empty_points: 16,
    quickly_solvable_empty_points_on_large_board: 16,
    slowly_solvable_extra_points: 0,
    proves_wins_at_any_stage: true,
    near_reply_margin: 100,
    analysed_moves: 5,
};

const REVERSI_SEARCH: SearchProfile = SearchProfile {
    nodes_per_effort_unit: 25_000,
    quickly_solvable_empty_points: 20,
    quickly_solvable_empty_points_on_large_board: 14,
    slowly_solvable_extra_points: 3,
    proves_wins_at_any_stage: false,
    near_reply_margin: 300,
    analysed_moves: usize::MAX,
};

static TIC_TAC_TOE: GameProfile = GameProfile {
    search: LINE_SEARCH,
    curve: GOMOKU.curve,
    late_game_pieces: GOMOKU.late_game_pieces,
    openings: "",
    opening_lines: "",
    opening_verdicts: "",
    #[cfg(feature = "internals")]
    curve_levels: 5..=7,
};

static GOMOKU: GameProfile = GameProfile {
    search: LINE_SEARCH,
    curve: Curve {
        early: 1.00,
        late: 0.85,
    },
    late_game_pieces: 60,
    // Gomoku has no opening names of its own, and uses Renju's.
    openings: RENJU_OPENINGS,
    opening_lines: "",
    opening_verdicts: "",
    #[cfg(feature = "internals")]
    curve_levels: 5..=7,
};

const RENJU_OPENINGS: &str = include_str!("../../assets/openings/renju.txt");

static RENJU: GameProfile = GameProfile {
    search: LINE_SEARCH,
    curve: Curve {
        early: 0.76,
        late: 1.28,
    },
    late_game_pieces: GOMOKU.late_game_pieces,
    openings: RENJU_OPENINGS,
    opening_lines: include_str!("../../assets/openings/renju-lines.txt"),
    opening_verdicts: include_str!("../../assets/openings/renju-verdicts.txt"),
    #[cfg(feature = "internals")]
    curve_levels: 5..=7,
};

static REVERSI: GameProfile = GameProfile {
    search: REVERSI_SEARCH,
    curve: Curve {
        early: 1.46,
        late: 4.59,
    },
    late_game_pieces: usize::MAX,
    openings: include_str!("../../assets/openings/reversi.txt"),
    opening_lines: include_str!("../../assets/openings/reversi-lines.txt"),
    opening_verdicts: "",
    // Every lower level throws away leads that any club player would keep, so the top level
    // plays, held to a short search.
    #[cfg(feature = "internals")]
    curve_levels: 10..=10,
};

/// A value for each game that is computed on first use, such as a parsed file of its profile.
pub(crate) struct PerGameCache<T>([OnceLock<T>; GameKind::ALL.len()]);

impl<T> PerGameCache<T> {
    pub const fn new() -> Self {
        PerGameCache([const { OnceLock::new() }; GameKind::ALL.len()])
    }

    pub fn get_or_init(&self, kind: GameKind, compute: impl FnOnce() -> T) -> &T {
        self.0[kind as usize].get_or_init(compute)
    }
}
