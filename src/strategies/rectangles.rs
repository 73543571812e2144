//! Unique and hidden rectangles. Four cells in two rows, two columns and two boxes can't end up with just two
//! digits, because those could be swapped to give a second solution. On other grids, every further rule must
//! allow the swap too.
//!
//! Parts: the `Base` (the corners and the two digits) and the `Extra` (the corners with other notes, and those
//! notes). A unique rectangle has a [`RectangleForm`]. Type 3 adds the `Set` that the extra notes
//! complete, with its unit. Types 4 and 6 and the hidden rectangle add a `Cover`: the digit that is confined to the
//! rectangle, and the units that confine it. The hidden rectangle ends with its two-note corner as `Pivot`.

use super::prelude::*;
use super::toolkit::geometry::{allows_a_swap, crossing, units_holding};
use super::toolkit::subsets::{each_tight_subset, members, notes_in};

/// Four corners that all have both digits as notes, and at least one of which has no others.
struct Rectangle<'a, L: Layout> {
    board: &'a BoardOf<L>,
    /// A corner with just the two digits.
    anchor: CellOf<L>,
    /// The corner diagonally across from it.
    opposite: CellOf<L>,
    corners: L::Cells,
    digits: DigitSetOf<L>,
    /// The corners with further notes.
    roof: L::Cells,
    /// Those notes.
    extras: DigitSetOf<L>,
}

/// Every rectangle, once for each of its two-note corners.
fn rectangles<L: Layout>(board: &BoardOf<L>) -> Vec<Rectangle<'_, L>> {
    let [_, two_notes, _] = board.cells_by_count();
    let layout = board.layout();
    let mut found = Vec::new();
    for anchor in two_notes {
        let digits = board.candidates(anchor);
        let both = digits.iter().fold(layout.all_cells().without(anchor), |cells, digit| cells & board.places(digit));
        for beside in both & layout.cells_in(anchor.row()) {
            for below in both & layout.cells_in(anchor.column()) {
                let opposite = crossing(below, beside);
                if both.contains(opposite) && allows_a_swap(layout, anchor, opposite, digits) {
                    let corners = L::Cells::from_iter([anchor, beside, below, opposite]);
                    let (roof, extras) = (corners - two_notes, board.digits_in(corners) - digits);
                    found.push(Rectangle { board, anchor, opposite, corners, digits, roof, extras });
                }
            }
        }
    }
    found
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     3 9 2   8 5 7   6 1 4
///     . 6 5   . . .   2 . .
///     . 1 .   2 . .   5 . .
///
///     6 . 4   . . .   o x .
///     9 . .   4 2 .   1 6 .
///     5 . 1   . . 3   8 4 .
///
///     2 4 9   . . .   7 5 1
///     1 5 6   7 4 2   o o 8
///     . . 3   5 9 1   4 2 6
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::UniqueRectangle.find_simplest(&board).unwrap();
/// assert!(step.removals.iter().map(|note| note.to_string()).eq(["3 in r4c8", "9 in r4c8"]));
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn unique<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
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

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . . 4   1 . 9   o o 2
///     . 2 1   3 . 7   6 . .
///     . . 5   2 . 8   . 1 .
///
///     6 3 9   8 1 5   4 2 7
///     2 1 8   4 7 6   x o .
///     5 4 7   9 2 3   1 8 6
///
///     7 9 6   5 . 2   . 4 1
///     1 5 2   7 . 4   9 6 .
///     4 8 3   6 9 1   2 7 5
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::HiddenRectangle.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "3 in r5c7");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn hidden<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    for rectangle in rectangles(board).iter().filter(|rectangle| rectangle.roof.len() >= 2) {
        let Rectangle { anchor, opposite, digits, .. } = *rectangle;
        let lines = L::Units::from_iter([opposite.row(), opposite.column()]);
        for digit in digits {
            if let Some(cover) = rectangle.confinement(digit, lines) {
                let pivot = PartOf::new(Role::Pivot, L::Cells::only(anchor), digits, L::Units::EMPTY);
                rectangle.conclude(findings, None, L::Cells::only(opposite), digits.without(digit), &[cover, pivot])?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl<L: Layout> Rectangle<'_, L> {
    /// Type 1.
    fn one_way_out(&self, findings: &mut Findings<L>) -> ControlFlow<()> {
        if self.roof.len() != 1 {
            return ControlFlow::Continue(());
        }
        self.conclude(findings, Some(RectangleForm::OneExtraCorner), self.roof, self.digits, &[])
    }

    /// Type 2, or type 5 where the corners with the extra digit share no line.
    fn one_extra_digit(&self, findings: &mut Findings<L>) -> ControlFlow<()> {
        if self.roof.len() < 2 || self.extras.len() != 1 {
            return ControlFlow::Continue(());
        }
        let form =
            if self.roof_units().is_empty() { RectangleForm::SharedExtraApart } else { RectangleForm::SharedExtra };
        self.conclude(findings, Some(form), self.board.layout().common_peers(self.roof), self.extras, &[])
    }

    /// Type 3: the roof acts as one cell with the extra notes.
    fn extras_in_a_set(&self, findings: &mut Findings<L>) -> ControlFlow<()> {
        if self.extras.len() < 2 {
            return ControlFlow::Continue(());
        }
        let layout = self.board.layout();
        for unit in self.roof_units() {
            let mut notes = notes_in(self.board, unit);
            for (notes, &cell) in notes.items_mut().iter_mut().zip(layout.members(unit)) {
                *notes = if *notes == 0 || self.roof.contains(cell) { 0 } else { *notes | self.extras.bits() };
            }
            // At least one cell must be left over to lose a note.
            let others = notes.items().iter().filter(|&&notes| notes != 0).count() as u32;
            for size in 1..others {
                each_tight_subset(notes.items(), size, size + 1, &mut |slots, digits| {
                    let (cells, digits) = (members(layout, unit, slots), DigitSetOf::from_bits(digits));
                    let units = units_holding(layout, cells | self.roof);
                    let set = PartOf::new(Role::Set, cells, digits, units);
                    self.conclude(
                        findings,
                        Some(RectangleForm::ExtrasInSet),
                        layout.cells_of(units) - cells - self.roof,
                        digits,
                        &[set],
                    )
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Type 4.
    fn locked_in_roof(&self, findings: &mut Findings<L>) -> ControlFlow<()> {
        for unit in self.roof_units() {
            for digit in self.digits {
                if let Some(cover) = self.confinement(digit, L::Units::only(unit)) {
                    self.conclude(
                        findings,
                        Some(RectangleForm::LockedInRoof),
                        self.roof,
                        self.digits.without(digit),
                        &[cover],
                    )?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Type 6.
    fn locked_in_both_lines(&self, findings: &mut Findings<L>) -> ControlFlow<()> {
        if self.roof.len() != 2 || self.roof.contains(self.opposite) {
            return ControlFlow::Continue(());
        }
        for line_of in [CellOf::row, CellOf::column] {
            let lines = L::Units::from_iter([self.anchor, self.opposite].map(line_of));
            for digit in self.digits {
                if let Some(cover) = self.confinement(digit, lines) {
                    self.conclude(
                        findings,
                        Some(RectangleForm::LockedInBothLines),
                        self.roof,
                        DigitSetOf::only(digit),
                        &[cover],
                    )?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The units that hold a roof of two cells.
    fn roof_units(&self) -> L::Units {
        if self.roof.len() == 2 { units_holding(self.board.layout(), self.roof) } else { L::Units::EMPTY }
    }

    /// The evidence that in each of `units`, `digit` has no place outside the rectangle.
    fn confinement(&self, digit: DigitOf<L>, units: L::Units) -> Option<PartOf<L>> {
        let places = self.board.places(digit) & self.board.layout().cells_of(units);
        places.is_subset_of(self.corners).then_some(PartOf::new(Role::Cover, places, DigitSetOf::only(digit), units))
    }

    /// A hidden rectangle has no `form`.
    fn conclude(
        &self,
        findings: &mut Findings<L>,
        form: Option<RectangleForm>,
        targets: L::Cells,
        doomed: DigitSetOf<L>,
        more: &[PartOf<L>],
    ) -> ControlFlow<()> {
        findings.add_removing(self.board.candidates_among(targets, doomed), |removals| {
            let strategy = if form.is_none() { Strategy::HiddenRectangle } else { Strategy::UniqueRectangle };
            let base = PartOf::new(Role::Base, self.corners, self.digits, L::Units::EMPTY);
            let extra = PartOf::new(Role::Extra, self.roof, self.extras, L::Units::EMPTY);
            let mut deduction = DeductionOf::removing(strategy, removals, &[base, extra]);
            deduction.parts.extend_from_slice(more);
            deduction.with_form(form.map_or(OneForm::Plain.into(), u8::from))
        })
    }
}
