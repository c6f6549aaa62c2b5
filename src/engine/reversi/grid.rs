//! Boards of any size up to 12x12, with an evaluation made of the game's rules of thumb.

use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::sync::LazyLock;

use super::endgame::Endgame;
use super::node::{DISC, Node, Square, final_margin, stir};
use crate::rules::{Point, Position};

const LONGEST_SIDE: u8 = 12;

/// A spare column after each row stops shifts from wrapping.
const STRIDE: u8 = LONGEST_SIDE + 1;

/// A step along each axis.
const STEPS: [u8; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

// What each of these is worth, in hundredths of a disc.
const MOVE: i32 = 90;
const FRONTIER_SQUARE: i32 = -35;
const CORNER: i32 = 500;
const STABLE_DISC: i32 = 110;
const DIAGONAL_TO_FREE_CORNER: i32 = -450;
const BESIDE_FREE_CORNER: i32 = -140;
const TURN: i32 = 100;

/// A set of squares, which gives them up lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Set([u64; 3]);

macro_rules! wordwise {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Set {
            type Output = Set;

            #[inline]
            fn $method(self, Set([x, y, z]): Set) -> Set {
                let Set([a, b, c]) = self;
                Set([a.$method(x), b.$method(y), c.$method(z)])
            }
        }
    )*};
}
wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Set {
    type Output = Set;

    #[inline]
    fn not(self) -> Set {
        self ^ Set([u64::MAX; 3])
    }
}

impl Set {
    #[inline]
    fn only(square: Square) -> Set {
        let mut set = Set::default();
        set.0[usize::from(square / 64)] = 1 << (square % 64);
        set
    }

    fn of(points: impl IntoIterator<Item = Point>) -> Set {
        let sets = points.into_iter().map(|point| Set::only(point.row * STRIDE + point.col));
        sets.fold(Set::default(), Set::bitor)
    }

    #[inline]
    fn is_some(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] != 0
    }

    #[inline]
    fn size(self) -> i32 {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()) as i32
    }

    #[inline]
    fn up(self, by: u8) -> Set {
        let Set([a, b, c]) = self;
        Set([a << by, b << by | a >> (64 - by), c << by | b >> (64 - by)])
    }

    #[inline]
    fn down(self, by: u8) -> Set {
        let Set([a, b, c]) = self;
        Set([a >> by | b << (64 - by), b >> by | c << (64 - by), c >> by])
    }

    /// The squares one step away in either direction.
    #[inline]
    fn beside(self, step: u8) -> Set {
        self.up(step) | self.down(step)
    }

    #[inline]
    fn neighbours(self) -> Set {
        let row = self.beside(1);
        row | (row | self).beside(STRIDE)
    }

    /// Steps on from these squares over `prey`. Gives the squares crossed, and those reached.
    #[inline]
    fn cross(self, prey: Set, step: impl Fn(Set) -> Set) -> (Set, Set) {
        let (mut crossed, mut front) = (Set::default(), step(self) & prey);
        while front.is_some() {
            crossed = crossed | front;
            front = step(front) & prey;
        }
        (crossed, step(crossed) & !prey)
    }
}

impl Iterator for Set {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let bit = self.0[index].trailing_zeros();
        self.0[index] ^= 1 << bit;
        Some(64 * index as Square + bit as Square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.size() as usize, Some(self.size() as usize))
    }
}

impl ExactSizeIterator for Set {}

/// The fixed facts of one size of board.
struct Shape {
    side: u8,
    squares: Set,
    corners: Set,
    /// For each axis, the squares at the ends of its lines.
    ends: [Set; 4],
}

static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let shape = |side| {
        let squares = Set::of(crate::rules::Size::square(side).points());
        let ends = STEPS.map(|step| squares & !(squares.up(step) & squares.down(step)));
        Shape { side, squares, corners: ends[0] & ends[1], ends }
    };
    (0..=LONGEST_SIDE).map(shape).collect()
});

#[derive(Clone, Copy)]
pub(super) struct Grid {
    own: Set,
    other: Set,
    shape: &'static Shape,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        let board = position.board();
        let discs =
            |side| Set::of(board.pieces().filter(|piece| piece.1 == side).map(|piece| piece.0));
        Grid {
            own: discs(position.turn()),
            other: discs(position.turn().opponent()),
            shape: &SHAPES[usize::from(board.size().width)],
        }
    }

    #[inline]
    fn empty(self) -> Set {
        self.shape.squares & !(self.own | self.other)
    }

    /// The side to move's discs that are anchored in a corner.
    fn stable(self) -> Set {
        let (mut stable, mut grown) = (Set::default(), self.own & self.shape.corners);
        while grown != stable {
            stable = grown;
            grown = self.own;
            for (step, ends) in STEPS.into_iter().zip(self.shape.ends) {
                grown = grown & (ends | stable.beside(step));
            }
        }
        stable
    }

    /// What speaks for the side to move, which has these moves.
    fn assets(self, moves: Set) -> i32 {
        let (corners, empty) = (self.shape.corners, self.empty());
        let free = corners & empty;
        let beside = free.beside(1) | free.beside(STRIDE);
        MOVE * (moves.size() + 2 * (moves & corners).size())
            + FRONTIER_SQUARE * (self.own.neighbours() & empty).size()
            + CORNER * (self.own & corners).size()
            + STABLE_DISC * self.stable().size()
            + DIAGONAL_TO_FREE_CORNER * (self.own & free.neighbours() & !beside).size()
            + BESIDE_FREE_CORNER * (self.own & beside).size()
    }
}

impl Node for Grid {
    type Moves = Set;

    const SOLVER_EMPTIES: u8 = 5;

    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn side(self) -> u8 {
        self.shape.side
    }

    fn stride(self) -> u8 {
        STRIDE
    }

    fn empties(self) -> u8 {
        self.empty().size() as u8
    }

    fn moves(self) -> Set {
        let mut reached = Set::default();
        for step in STEPS {
            reached = reached | self.own.cross(self.other, |set| set.up(step)).1;
            reached = reached | self.own.cross(self.other, |set| set.down(step)).1;
        }
        reached & self.empty()
    }

    fn mobility(self) -> i32 {
        let moves = self.moves();
        moves.size() + (moves & self.shape.corners).size()
    }

    fn play(self, square: Square) -> Self {
        let disc = Set::only(square);
        let mut flips = Set::default();
        for step in STEPS {
            let up = disc.cross(self.other, |set| set.up(step));
            let down = disc.cross(self.other, |set| set.down(step));
            for (crossed, reached) in [up, down] {
                if (reached & self.own).is_some() {
                    flips = flips | crossed;
                }
            }
        }
        Grid { own: self.other ^ flips, other: self.own | flips | disc, ..self }
    }

    fn pass(self) -> Self {
        Grid { own: self.other, other: self.own, ..self }
    }

    fn margin(self) -> i32 {
        final_margin(
            self.own.size() as u32,
            self.other.size() as u32,
            u32::from(self.side()).pow(2),
        )
    }

    fn key(self) -> u64 {
        let words = self.own.0.into_iter().chain(self.other.0);
        words.fold(stir(self.side().into()), |key, word| stir(key ^ word))
    }

    fn evaluate(self) -> i32 {
        let (moves, replies) = (self.moves(), self.pass().moves());
        if !(moves | replies).is_some() {
            return DISC * self.margin();
        }
        let most = DISC * i32::from(self.side()).pow(2) - 1;
        (TURN + self.assets(moves) - self.pass().assets(replies)).clamp(-most, most)
    }

    fn solve(self, alpha: i32, endgame: &mut Endgame) -> i32 {
        endgame.nodes += 1;
        let mut best = None;
        for square in self.moves() {
            best = best.max(Some(-self.play(square).solve(!alpha, endgame)));
            if best > Some(alpha) {
                break;
            }
        }
        match best {
            Some(best) => best,
            None if self.pass().moves().is_some() => -self.pass().solve(!alpha, endgame),
            None => self.margin(),
        }
    }
}
