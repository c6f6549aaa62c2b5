//! The rules, told as stories and checked against known counts.
