//! Any bytes, through the ggf reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan::internals::fuzz::record("ggf", bytes));
