//! Any bytes, through the c5 reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan::internals::records::fuzz("c5", bytes));
