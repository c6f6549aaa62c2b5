//! Scaffolding.
pub(super) struct Context {
    pub lang: crate::text::Lang,
}
