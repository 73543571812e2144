//! The last resorts.

use std::ops::ControlFlow;

use super::Findings;
use crate::grid::Board;

pub(super) fn chain(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn net(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn trial(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
