//! Turns, undo, clocks and series, with the computer played by the test.
