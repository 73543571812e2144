//! Puzzles of a level or strategy, and drills.
