//! Random solutions, and puzzles dug out of them.
