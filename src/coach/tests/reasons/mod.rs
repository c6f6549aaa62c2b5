//! Checks every kind of reason against an oracle: a slow computation that only plays moves by the
//! rules, and shares no code with the coach.

mod examples;
mod filler;
mod helpers;
mod line;
mod line_oracle;
mod reversi;
mod reversi_oracle;
