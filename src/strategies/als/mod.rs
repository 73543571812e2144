//! Almost locked sets.

use std::ops::ControlFlow;

use super::Findings;
use crate::grid::Board;

pub(super) fn xz(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn xy_wing(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn chain(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn death_blossom(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
