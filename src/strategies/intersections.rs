//! Where a box meets a line: a digit confined to the overlap within one of them leaves the rest of the other.
//!
//! Parts: the `Base` (the places, and the unit that confines them) and the `Cover` (the other unit).

use std::ops::ControlFlow;

use super::toolkit::geometry::units_holding;
use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, CellSet, Digit, DigitSet, UnitSet};

pub(super) fn pointing_pair(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    find(board, findings, Strategy::PointingPair)
}

pub(super) fn pointing_triplet(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    find(board, findings, Strategy::PointingTriplet)
}

pub(super) fn box_line_reduction(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    find(board, findings, Strategy::BoxLineReduction)
}

fn find(board: &Board, findings: &mut Findings, strategy: Strategy) -> ControlFlow<()> {
    for digit in Digit::all() {
        let (boxes, lines) = confining_units(board.places(digit));
        for unit in if strategy == Strategy::BoxLineReduction { lines } else { boxes } {
            let cells = board.places_in(unit, digit);
            let fits = match strategy {
                Strategy::PointingPair => cells.len() == 2,
                Strategy::PointingTriplet => cells.len() == 3,
                _ => cells.len() >= 2,
            };
            if fits {
                let digits = DigitSet::only(digit);
                let parts = [
                    Part::new(Role::Base, cells, digits, UnitSet::only(unit)),
                    Part::new(Role::Cover, CellSet::EMPTY, digits, units_holding(cells).without(unit)),
                ];
                let removals = board.candidates_among(cells.common_peers(), digits);
                findings.add_removing(removals, |removals| Deduction::removing(strategy, removals, &parts))?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The boxes whose places lie on one line that has more, and the lines whose places lie in one box that has more.
fn confining_units(places: CellSet) -> (UnitSet, UnitSet) {
    // Each overlap of a box and a line is one bit of a word laid out like a band: in `rows` at the overlap's first
    // cell, in `columns` at its band and column. Turning a word twice meets the other overlaps of a box or a line.
    const FEET: u32 = 0o111_111_111;
    let beside = |bits: u32| (bits >> 1 & 0o333_333_333) | (bits << 2 & 0o444_444_444);
    let next_stack = |bits: u32| (bits >> 3 & 0o077_077_077) | (bits << 6 & 0o700_700_700);
    let below = |bits: u32| (bits >> 9 | bits << 18) & 0o777_777_777;
    let (mut boxes, mut lines, mut columns) = (0, 0, 0);
    for (band, bits) in (0..).zip(places.bands()) {
        columns |= ((bits | bits >> 9 | bits >> 18) & 0o777) << (band * 9);
        let rows = (bits | bits >> 1 | bits >> 2) & FEET;
        let more_in_line = next_stack(rows | next_stack(rows));
        let more_in_box = below(rows | below(rows));
        let mut found = rows & (more_in_line ^ more_in_box);
        while found != 0 {
            let bit = found.trailing_zeros();
            found &= found - 1;
            boxes |= (more_in_line >> bit & 1) << (band * 3 + bit % 9 / 3);
            lines |= (more_in_box >> bit & 1) << (band * 3 + bit / 9);
        }
    }
    let more_in_line = below(columns | below(columns));
    let more_in_box = beside(columns | beside(columns));
    let mut found = columns & (more_in_line ^ more_in_box);
    while found != 0 {
        let bit = found.trailing_zeros();
        found &= found - 1;
        boxes |= (more_in_line >> bit & 1) << (bit / 3);
        lines |= (more_in_box >> bit & 1) << (9 + bit % 9);
    }
    (UnitSet::from_bits(boxes << 18), UnitSet::from_bits(lines))
}
