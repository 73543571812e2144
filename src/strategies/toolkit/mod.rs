//! What several finders share. Nothing here knows of any one strategy.

mod evidence;
pub(super) mod geometry;
mod lanes;
mod note_set;
mod shortlist;
pub(super) mod subsets;

pub(super) use evidence::Evidence;
pub(super) use lanes::{Lanes, Tally};
pub(super) use note_set::NoteSet;
pub(super) use shortlist::Shortlist;
