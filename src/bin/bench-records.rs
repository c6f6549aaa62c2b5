//! Times large collections and a large store. See docs/internals/performance.md.

fn main() -> color_eyre::Result<()> {
    qipan::internals::records::bench()
}
