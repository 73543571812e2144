//! The general reader: puzzles that are only their cells, on one line or drawn as a grid.
//!
//! A [`row`] waits in the [`stack`] until it is clear where the grids start ([`cut`]) and what their size is
//! ([`other_size`]). The rows of a grid are then read as a [`table`], and the grid waits in the [`window`].

mod aligned;
mod cut;
mod fields;
pub mod inline;
mod margins;
pub mod other_size;
pub mod row;
pub mod stack;
mod suspect;
mod table;
mod window;
