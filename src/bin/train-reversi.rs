//! Trains the 8x8 Reversi evaluation. See docs/internals/reversi-engine.md.

fn main() -> color_eyre::Result<()> {
    qipan::internals::reversi::run()
}
