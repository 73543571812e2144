//! The tutor and its pattern finders, on generated puzzles.

mod advice;
mod definitions;
mod finders;
mod samples;
