//! Whom the coach speaks to. That chooses its words, and never changes a grade.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// A beginner gets a few moments, in everyday words and without percentages.
    Beginner,
    /// A club player gets every slip, in the terms that players use.
    Club,
}
