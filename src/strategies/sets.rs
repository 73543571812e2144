//! Pairs, triplets and quadruplets: as many cells as digits within a unit, which therefore belong to each other.
//!
//! Parts: one `Base`, with the cells, the digits and the unit. An obvious set that lies in a box and a line acts on
//! both at once, and names each in which it removes something.

use std::ops::ControlFlow;

use super::toolkit::geometry::units_holding;
use super::toolkit::subsets::{bits, each_tight_subset, members, notes_in, transpose};
use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, DigitSet, Unit, UnitSet};

const OBVIOUS: [Strategy; 3] = [Strategy::ObviousPair, Strategy::ObviousTriplet, Strategy::ObviousQuadruplet];
const HIDDEN: [Strategy; 3] = [Strategy::HiddenPair, Strategy::HiddenTriplet, Strategy::HiddenQuadruplet];

pub(super) fn obvious<const SIZE: u32>(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    find(board, findings, SIZE, false)
}

pub(super) fn hidden<const SIZE: u32>(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    find(board, findings, SIZE, true)
}

#[inline(never)]
fn find(board: &Board, findings: &mut Findings, size: u32, hidden: bool) -> ControlFlow<()> {
    for unit in Unit::boxes_first() {
        if (board.empty_cells() & unit.cells()).len() <= size as usize {
            continue;
        }
        let notes = notes_in(board, unit);
        let masks = if hidden { transpose(&notes) } else { notes };
        each_tight_subset(&masks, size, size, &mut |chosen, union| {
            // Most sets have done their work already: no other mask reaches into them.
            if bits(0o777 ^ chosen).all(|other| masks[other] & union == 0) {
                return ControlFlow::Continue(());
            }
            let (slots, digits) = if hidden { (union, chosen) } else { (chosen, union) };
            let (cells, digits) = (members(unit, slots), DigitSet::from_bits(digits));
            let (strategies, targets, doomed) =
                if hidden { (HIDDEN, cells, !digits) } else { (OBVIOUS, cells.common_peers(), digits) };
            let targets = targets & board.places_of_any(doomed);
            let acting = units_holding(cells).iter().filter(|unit| unit.cells().intersects(targets));
            let base =
                Part::new(Role::Base, cells, digits, if hidden { UnitSet::only(unit) } else { acting.collect() });
            findings.add(Deduction::removing(
                strategies[size as usize - 2],
                board.candidates_among(targets, doomed),
                &[base],
            ))
        })?;
    }
    ControlFlow::Continue(())
}
