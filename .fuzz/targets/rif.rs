//! Any bytes, through the rif reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan::internals::records::fuzz("rif", bytes));
