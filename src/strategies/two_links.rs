//! Two strong links on one digit whose inner ends see each other, so that one of the outer ends is true.
//!
//! Parts, in a chain: an outer end (`Wing`, with its link's unit), the two inner ends (`Base`, with the unit that
//! they share), and the other outer end. In an empty rectangle the last two are the arms of the box's cross.

use std::ops::ControlFlow;

use super::toolkit::geometry::{across, along, ends, lines_with_two};
use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, Cell, CellSet, Digit, DigitSet, Unit, UnitSet};

/// A line with two places for a digit, taken in one direction.
#[derive(Clone, Copy)]
struct StrongLink {
    digit: Digit,
    line: Unit,
    outer: Cell,
    inner: Cell,
    /// All the lines with two places for the digit.
    strong_lines: UnitSet,
}

/// The other strong link, and the unit through which the first reaches it.
struct Partner {
    bridge: Unit,
    unit: Unit,
    inner: CellSet,
    outer: CellSet,
}

pub(super) fn skyscraper(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    each_strong_link(board, &mut |link| {
        let bridge = across(link.line, link.inner);
        for inner in board.places_in(bridge, link.digit) {
            let unit = along(link.line, inner);
            if unit > link.line && link.strong_lines.contains(unit) {
                let outer = board.places_in(unit, link.digit).without(inner);
                // Level tops would make an X-Wing.
                if !outer.intersects(across(link.line, link.outer).cells()) {
                    let partner = Partner { bridge, unit, inner: CellSet::only(inner), outer };
                    conclude(board, findings, Strategy::Skyscraper, link, &partner)?;
                }
            }
        }
        ControlFlow::Continue(())
    })
}

pub(super) fn kite(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    each_strong_link(board, &mut |link| {
        let bridge = link.inner.box_();
        for inner in board.places_in(bridge, link.digit) - link.line.cells() {
            let unit = across(link.line, inner);
            if unit > link.line && link.strong_lines.contains(unit) {
                let outer = board.places_in(unit, link.digit).without(inner);
                if !outer.intersects(bridge.cells()) {
                    let partner = Partner { bridge, unit, inner: CellSet::only(inner), outer };
                    conclude(board, findings, Strategy::TwoStringKite, link, &partner)?;
                }
            }
        }
        ControlFlow::Continue(())
    })
}

pub(super) fn empty_rectangle(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    each_strong_link(board, &mut |link| {
        let bridge = across(link.line, link.inner);
        let mut on_bridge = board.places_in(bridge, link.digit) - link.inner.box_().cells();
        while let Some(unit) = on_bridge.first().map(Cell::box_) {
            on_bridge -= unit.cells();
            let places = board.places_in(unit, link.digit);
            let off_bridge = places - bridge.cells();
            let Some(first) = off_bridge.first() else { continue };
            let outer = places & along(link.line, first).cells();
            if off_bridge.is_subset_of(outer) && outer != places {
                let partner = Partner { bridge, unit, inner: places - outer, outer };
                conclude(board, findings, Strategy::EmptyRectangle, link, &partner)?;
            }
        }
        ControlFlow::Continue(())
    })
}

/// Visits the links from both ends. One that lies within a box is left to the intersections.
fn each_strong_link(board: &Board, visit: &mut dyn FnMut(StrongLink) -> ControlFlow<()>) -> ControlFlow<()> {
    for digit in Digit::all() {
        let strong_lines = lines_with_two(board.places(digit));
        for line in strong_lines {
            if let Some((one, other)) = ends(board.places_in(line, digit)).filter(|(a, b)| a.box_() != b.box_()) {
                visit(StrongLink { digit, line, outer: one, inner: other, strong_lines })?;
                visit(StrongLink { digit, line, outer: other, inner: one, strong_lines })?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn conclude(
    board: &Board,
    findings: &mut Findings,
    strategy: Strategy,
    link: StrongLink,
    partner: &Partner,
) -> ControlFlow<()> {
    let seen = board.places(link.digit) & link.outer.peers() & partner.outer.common_peers();
    let targets = seen.without(link.inner) - partner.inner;
    if targets.is_empty() {
        return ControlFlow::Continue(());
    }
    let digits = DigitSet::only(link.digit);
    let part = |role, cells, unit| Part::new(role, cells, digits, UnitSet::only(unit));
    let parts = [
        part(Role::Wing, CellSet::only(link.outer), link.line),
        part(Role::Base, CellSet::only(link.inner), partner.bridge),
        part(Role::Base, partner.inner, partner.bridge),
        part(Role::Wing, partner.outer, partner.unit),
    ];
    let removals = board.candidates_among(targets, digits);
    findings.add(Deduction::removing(strategy, removals, &parts).with_links(&[true, false, true]))
}
