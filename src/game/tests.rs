//! Games as they are played, taken back and varied.
