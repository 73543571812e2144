//! Chains of strong and weak links.

use std::ops::ControlFlow;

use super::Findings;
use crate::grid::Board;

pub(super) fn remote_pair(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn simple_coloring(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn x_chain(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn xy_chain(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn aic(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn grouped_aic(_: &Board, _: &mut Findings) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
