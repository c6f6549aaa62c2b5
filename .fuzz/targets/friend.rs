//! Any bytes, as the messages of a friend's program.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan::internals::online::fuzz(bytes));
