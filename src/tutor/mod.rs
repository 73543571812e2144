//! Mistakes, the next step and the whole solve path.
