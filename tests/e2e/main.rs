//! Tests that drive the real binary. They are one program, so that it is linked once.

#![cfg(test)]

mod commands;
mod engines;
mod records;
mod solve;
mod support;
