//! Any bytes, through the quest reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan::internals::records::fuzz("quest", bytes));
