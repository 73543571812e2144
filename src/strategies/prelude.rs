//! What nearly every finder needs.

pub(super) use std::ops::ControlFlow;

pub(super) use super::forms::*;
pub(super) use super::toolkit::{Evidence, Lanes, NoteSet, Shortlist, Tally};
pub(super) use super::{DeductionOf, Findings, Link, PartOf, Role, Strategy};
pub(super) use crate::grid::{
    BoardOf, CandidateOf, CellOf, DigitOf, DigitSetOf, GroupKind, Layout, Set, Table, UnitOf,
};
