//! Tests of the coach as a whole.

mod grades;
mod one_truth;
mod reasons;
mod review;
mod words;
