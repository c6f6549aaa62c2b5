//! Makes the puzzles and fits the winning chances. See docs/internals/coach.md.

fn main() {
    qipan::internals::coach::run();
}
