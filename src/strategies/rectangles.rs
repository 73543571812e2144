//! Unique and hidden rectangles. Four cells in two rows, two columns and two boxes can't end up with just two
//! digits, because those could be swapped to give a second solution.
//!
//! Parts: the `Base` (the corners and the two digits) and the `Extra` (the corners with other notes, and those
//! notes). The variant of a unique rectangle is its type, 1 to 6. Type 3 adds the `Set` that the extra notes
//! complete, with its unit. Types 4 and 6 and the hidden rectangle add a `Cover`: the digit that is confined to the
//! rectangle, and the units that confine it. The hidden rectangle ends with its two-note corner as `Pivot`.

use std::ops::ControlFlow;

use super::toolkit::geometry::{cells_of, crossing, units_holding};
use super::toolkit::subsets::{each_tight_subset, members, notes_in};
use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, Cell, CellSet, Digit, DigitSet, UnitSet};

/// Four corners that all have both digits as notes, and at least one of which has no others.
struct Rectangle<'a> {
    board: &'a Board,
    /// A corner with just the two digits.
    anchor: Cell,
    /// The corner diagonally across from it.
    opposite: Cell,
    corners: CellSet,
    digits: DigitSet,
    /// The corners with further notes.
    roof: CellSet,
    /// Those notes.
    extras: DigitSet,
}

/// Every rectangle, once for each of its two-note corners.
fn rectangles(board: &Board) -> Vec<Rectangle<'_>> {
    let [_, two_notes, _] = board.cells_by_count();
    let mut found = Vec::new();
    for anchor in two_notes {
        let digits = board.candidates(anchor);
        let both = digits.iter().fold(!CellSet::only(anchor), |cells, digit| cells & board.places(digit));
        for beside in both & anchor.row().cells() {
            for below in both & anchor.column().cells() {
                let opposite = crossing(below, beside);
                if both.contains(opposite) && (beside.box_() == anchor.box_()) != (below.box_() == anchor.box_()) {
                    let corners = CellSet::from_iter([anchor, beside, below, opposite]);
                    let (roof, extras) = (corners - two_notes, board.digits_in(corners) - digits);
                    found.push(Rectangle { board, anchor, opposite, corners, digits, roof, extras });
                }
            }
        }
    }
    found
}

pub(super) fn unique(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut rectangles = rectangles(board);
    rectangles.retain(|rectangle| (rectangle.corners - rectangle.roof).first() == Some(rectangle.anchor));
    let easiest_first = [
        Rectangle::one_way_out,
        Rectangle::one_extra_digit,
        Rectangle::locked_in_roof,
        Rectangle::locked_in_both_lines,
        Rectangle::extras_in_a_set,
    ];
    for form in easiest_first {
        for rectangle in &rectangles {
            form(rectangle, findings)?;
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn hidden(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    for rectangle in rectangles(board).iter().filter(|rectangle| rectangle.roof.len() >= 2) {
        let Rectangle { anchor, opposite, digits, .. } = *rectangle;
        let lines = UnitSet::from_iter([opposite.row(), opposite.column()]);
        for digit in digits {
            if let Some(cover) = rectangle.confinement(digit, lines) {
                let pivot = Part::new(Role::Pivot, CellSet::only(anchor), digits, UnitSet::EMPTY);
                rectangle.conclude(findings, 0, CellSet::only(opposite), digits.without(digit), &[cover, pivot])?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Rectangle<'_> {
    /// Type 1.
    fn one_way_out(&self, findings: &mut Findings) -> ControlFlow<()> {
        if self.roof.len() != 1 {
            return ControlFlow::Continue(());
        }
        self.conclude(findings, 1, self.roof, self.digits, &[])
    }

    /// Type 2, or type 5 where the corners with the extra digit share no line.
    fn one_extra_digit(&self, findings: &mut Findings) -> ControlFlow<()> {
        if self.roof.len() < 2 || self.extras.len() != 1 {
            return ControlFlow::Continue(());
        }
        let variant = if self.roof_units().is_empty() { 5 } else { 2 };
        self.conclude(findings, variant, self.roof.common_peers(), self.extras, &[])
    }

    /// Type 3: the roof acts as one cell with the extra notes.
    fn extras_in_a_set(&self, findings: &mut Findings) -> ControlFlow<()> {
        if self.extras.len() < 2 {
            return ControlFlow::Continue(());
        }
        for unit in self.roof_units() {
            let mut notes = notes_in(self.board, unit);
            for (notes, &cell) in notes.iter_mut().zip(unit.members()) {
                *notes = if *notes == 0 || self.roof.contains(cell) { 0 } else { *notes | self.extras.bits() };
            }
            // At least one cell must be left over to lose a note.
            let others = notes.iter().filter(|&&notes| notes != 0).count() as u32;
            for size in 1..others {
                each_tight_subset(&notes, size, size + 1, &mut |slots, digits| {
                    let (cells, digits) = (members(unit, slots), DigitSet::from_bits(digits));
                    let set = Part::new(Role::Set, cells, digits, units_holding(cells | self.roof));
                    self.conclude(findings, 3, (cells | self.roof).common_peers(), digits, &[set])
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Type 4.
    fn locked_in_roof(&self, findings: &mut Findings) -> ControlFlow<()> {
        for unit in self.roof_units() {
            for digit in self.digits {
                if let Some(cover) = self.confinement(digit, UnitSet::only(unit)) {
                    self.conclude(findings, 4, self.roof, self.digits.without(digit), &[cover])?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Type 6.
    fn locked_in_both_lines(&self, findings: &mut Findings) -> ControlFlow<()> {
        if self.roof.len() != 2 || self.roof.contains(self.opposite) {
            return ControlFlow::Continue(());
        }
        let lines = UnitSet::from_iter(self.anchor.units()) | UnitSet::from_iter(self.opposite.units());
        for kind in [UnitSet::ROWS, UnitSet::COLUMNS] {
            for digit in self.digits {
                if let Some(cover) = self.confinement(digit, lines & kind) {
                    self.conclude(findings, 6, self.roof, DigitSet::only(digit), &[cover])?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The units that hold a roof of two cells.
    #[inline(never)]
    fn roof_units(&self) -> UnitSet {
        if self.roof.len() == 2 { units_holding(self.roof) } else { UnitSet::EMPTY }
    }

    /// The evidence that in each of `units`, `digit` has no place outside the rectangle.
    #[inline(never)]
    fn confinement(&self, digit: Digit, units: UnitSet) -> Option<Part> {
        let places = self.board.places(digit) & cells_of(units);
        places.is_subset_of(self.corners).then_some(Part::new(Role::Cover, places, DigitSet::only(digit), units))
    }

    /// Variant 0 is the hidden rectangle.
    #[inline(never)]
    fn conclude(
        &self,
        findings: &mut Findings,
        variant: u8,
        targets: CellSet,
        doomed: DigitSet,
        more: &[Part],
    ) -> ControlFlow<()> {
        findings.add_removing(self.board.candidates_among(targets, doomed), |removals| {
            let strategy = if variant == 0 { Strategy::HiddenRectangle } else { Strategy::UniqueRectangle };
            let base = Part::new(Role::Base, self.corners, self.digits, UnitSet::EMPTY);
            let extra = Part::new(Role::Extra, self.roof, self.extras, UnitSet::EMPTY);
            let mut deduction = Deduction::removing(strategy, removals, &[base, extra]);
            deduction.parts.extend_from_slice(more);
            deduction.with_variant(variant)
        })
    }
}
