//! The tutor and its finders, on generated puzzles.

mod advice;
mod chains;
mod definitions;
mod finders;
mod samples;
mod verifier;
