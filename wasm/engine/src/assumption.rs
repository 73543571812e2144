//! Following an assumption.
