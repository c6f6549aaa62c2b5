//! The config as people write it, well and badly.
