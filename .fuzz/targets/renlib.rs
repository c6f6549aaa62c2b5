//! Any bytes, through the renlib reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan::internals::records::fuzz("renlib", bytes));
