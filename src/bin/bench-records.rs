//! Times large collections and a large store. See docs/records.md.

fn main() -> color_eyre::Result<()> {
    qipan::internals::records::bench()
}
