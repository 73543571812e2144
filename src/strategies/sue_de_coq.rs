//! Sue de Coq: two or three cells where a box meets a line, with further cells in the line and in the box.
//!
//! Each digit of the line's cells can stand once among them and the core, and likewise for the box; a digit that
//! only the core has can stand there once. If that makes exactly as many digits as cells, every one is used.
//!
//! Parts: the core as `Base`, then a `Wing` for the line and one for the box, each with its notes and its unit.

use std::ops::ControlFlow;

use super::toolkit::Shortlist;
use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, Candidate, CellSet, DigitSet, Unit, UnitSet};

/// Some cells, and their notes.
#[derive(Clone, Copy, Default)]
struct Group {
    cells: CellSet,
    digits: DigitSet,
    size: u8,
}

impl Group {
    /// How many of the `core` digits these cells must take.
    fn demand(&self, core: DigitSet) -> i32 {
        i32::from(self.size) - (self.digits - core).len() as i32
    }
}

/// The smallest pattern comes first.
pub(super) fn find(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut found = Shortlist::unbounded();
    let [mut cores, mut line_wings, mut box_wings] = [const { Vec::new() }; 3];
    for line in UnitSet::ROWS | UnitSet::COLUMNS {
        for third in [0, 3, 6] {
            let box_ = line.members()[third].box_();
            let (in_line, in_box) = (board.empty_cells() & line.cells(), board.empty_cells() & box_.cells());
            let overlap = in_line & in_box;
            if overlap.len() < 2 || board.digits_in(overlap).len() < 4 {
                continue;
            }
            list_groups(board, overlap, &mut cores);
            for core in cores.iter().filter(|core| core.size >= 2 && core.digits.len() >= core.cells.len() + 2) {
                list_wings(board, in_line - core.cells, core, &mut line_wings);
                if line_wings.is_empty() {
                    continue;
                }
                list_wings(board, in_box - core.cells, core, &mut box_wings);
                for line_wing in &line_wings {
                    for box_wing in box_wings.iter().filter(|box_wing| completes(core, line_wing, box_wing)) {
                        if let Some(deduction) = deduction(board, core, [(line, line_wing), (box_, box_wing)]) {
                            found.offer(usize::from(core.size + line_wing.size + box_wing.size), deduction);
                        }
                    }
                }
            }
        }
    }
    found.report(findings)
}

/// Every subset of `cells`.
#[inline(never)]
fn list_groups(board: &Board, cells: CellSet, groups: &mut Vec<Group>) {
    groups.clear();
    groups.push(Group::default());
    for cell in cells {
        for index in 0..groups.len() {
            let Group { cells, digits, size } = groups[index];
            groups.push(Group { cells: cells.with(cell), digits: digits | board.candidates(cell), size: size + 1 });
        }
    }
}

/// The subsets of `cells` that take some of the core's digits, and leave at least two for the other wing.
#[inline(never)]
fn list_wings(board: &Board, cells: CellSet, core: &Group, wings: &mut Vec<Group>) {
    let leaves_two = |digits: DigitSet| (core.digits - digits).len() >= 2;
    list_groups(board, cells.iter().filter(|&cell| leaves_two(board.candidates(cell))).collect(), wings);
    wings
        .retain(|wing| wing.demand(core.digits) > 0 && wing.digits.len() > wing.size.into() && leaves_two(wing.digits));
}

fn completes(core: &Group, one: &Group, other: &Group) -> bool {
    !(one.digits & other.digits).intersects(core.digits)
        && one.demand(core.digits) + other.demand(core.digits) == core.digits.len() as i32 - i32::from(core.size)
        && !one.cells.intersects(other.cells)
}

#[inline(never)]
fn deduction(board: &Board, core: &Group, wings: [(Unit, &Group); 2]) -> Option<Deduction> {
    let [(line, line_wing), (box_, box_wing)] = wings;
    let mut removals = Vec::new();
    for cell in (line.cells() | box_.cells()) - core.cells - line_wing.cells - box_wing.cells {
        let mut doomed = DigitSet::EMPTY;
        for (unit, own, other) in [(line, line_wing, box_wing), (box_, box_wing, line_wing)] {
            if unit.cells().contains(cell) {
                doomed |= own.digits | (core.digits - other.digits);
            }
        }
        removals.extend((doomed & board.candidates(cell)).iter().map(|digit| Candidate::new(cell, digit)));
    }
    let parts = [
        Part::new(Role::Base, core.cells, core.digits, UnitSet::EMPTY),
        Part::new(Role::Wing, line_wing.cells, line_wing.digits, UnitSet::only(line)),
        Part::new(Role::Wing, box_wing.cells, box_wing.digits, UnitSet::only(box_)),
    ];
    (!removals.is_empty()).then(|| Deduction::removing(Strategy::SueDeCoq, removals, &parts))
}
