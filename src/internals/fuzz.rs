//! The door for the fuzz targets in `fuzz/`.

/// Reads the bytes with the reader of this name, and panics if anything is amiss.
pub fn record(reader: &str, bytes: &[u8]) {
    crate::record::checks::read_and_rewrite(reader, bytes);
}
