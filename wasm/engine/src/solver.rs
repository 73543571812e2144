//! Solving and digging.
