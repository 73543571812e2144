//! All that exists only to match the `sudokuru` package.
