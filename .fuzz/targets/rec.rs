//! Any bytes, through the rec reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan::internals::records::fuzz("rec", bytes));
