//! Pointing pairs and triplets. Each box offers only its lowest pointing digit, whichever size that has.

use super::sheet::Sheet;
use super::{Hint, HintStrategy};
use crate::grid::{CellSet, Digit, DigitSet, Unit, UnitSet};

/// A digit whose places in a box lie on one line.
pub(super) struct Pointer {
    pub cells: CellSet,
    digit: Digit,
    line: Unit,
    targets: CellSet,
}

pub(super) fn first(sheet: &Sheet, strategy: HintStrategy, size: usize) -> Option<Hint> {
    UnitSet::BOXES.iter().find_map(|box_| {
        let Pointer { cells, digit, line, targets } = among(lined_up(sheet, box_, size)?, sheet, box_, size)?;
        Some(Hint::new(strategy, cells).removing(DigitSet::only(digit), targets, UnitSet::only(line).with(box_)))
    })
}

/// The digits whose places in a box lie on one line, and those that lie in one row, if any of the first has `size`
/// places. This much depends on the box alone.
pub(super) fn lined_up(sheet: &Sheet, box_: Unit, size: usize) -> Option<[DigitSet; 2]> {
    let options = |slot: usize| sheet.options(box_.members()[slot]);
    let any = |i, j, k| options(i) | options(j) | options(k);
    let all = |i, j, k| options(i) & options(j) & options(k);
    let in_one = |a: DigitSet, b: DigitSet, c: DigitSet| (a ^ b ^ c) - (a & b & c);
    let in_one_row = in_one(any(0, 1, 2), any(3, 4, 5), any(6, 7, 8));
    let in_one_column = in_one(any(0, 3, 6), any(1, 4, 7), any(2, 5, 8));
    // A digit in one row and one column has a single place.
    let lined_up = (in_one_row ^ in_one_column) - sheet.placed_in(box_);
    let thrice = all(0, 1, 2) | all(3, 4, 5) | all(6, 7, 8) | all(0, 3, 6) | all(1, 4, 7) | all(2, 5, 8);
    lined_up.intersects(if size == 3 { thrice } else { !thrice }).then_some([lined_up, in_one_row])
}

/// The box's pointing digit among those that are [`lined_up`], if it has `size` places.
pub(super) fn among([lined_up, in_one_row]: [DigitSet; 2], sheet: &Sheet, box_: Unit, size: usize) -> Option<Pointer> {
    let pointer = lined_up.iter().find_map(|digit| {
        let cells = sheet.places(digit) & box_.cells();
        let start = cells.first()?;
        let line = if in_one_row.contains(digit) { start.row() } else { start.column() };
        let targets = (sheet.places(digit) & sheet.noted & line.cells()) - cells;
        (!targets.is_empty() && !looks_like_a_set(sheet, cells)).then_some(Pointer { cells, digit, line, targets })
    })?;
    (pointer.cells.len() == size).then_some(pointer)
}

/// Whether, for some j, some of the first j cells have exactly j options between them.
fn looks_like_a_set(sheet: &Sheet, cells: CellSet) -> bool {
    let mut unions = [DigitSet::EMPTY; 8];
    // Bit n is set once some of the cells so far have n options.
    let mut sizes = 0_u32;
    cells.iter().take(3).enumerate().any(|(index, cell)| {
        let known = 1 << index;
        for subset in 0..known {
            unions[known + subset] = unions[subset] | sheet.options(cell);
            sizes |= 1 << unions[known + subset].len();
        }
        sizes >> (index + 1) & 1 != 0
    })
}
