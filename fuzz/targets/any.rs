//! Any bytes, through the search for their encoding and format.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan::internals::fuzz::record("any", bytes));
