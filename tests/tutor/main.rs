//! The tutor and its finders, on generated puzzles.

mod advice;
mod chains;
mod definitions;
mod finders;
mod samples;
#[path = "../support/mod.rs"]
mod support;
mod verifier;
