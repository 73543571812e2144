//! The plain reader: squares of cells, on one line or drawn, in any size and any symbols.
//!
//! A line is searched by [`inline`]. A [`row`] waits in the [`stack`] until it is clear what [`size`] the grids have and
//! where they start ([`cut`]). The rows of each grid are then read as a [`table`].

mod cut;
pub mod inline;
mod margins;
mod neighbours;
pub mod row;
mod size;
mod split;
pub mod stack;
mod table;
