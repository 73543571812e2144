//! The tutor and its finders, on generated puzzles.

mod advice;
mod chains;
mod clues;
mod crossover;
mod definitions;
mod finders;
mod leftovers;
mod patterns;
mod planner;
mod samples;
#[path = "../support/mod.rs"]
mod support;
mod variants;
mod verifier;
mod work;
mod wxyz_wing;
