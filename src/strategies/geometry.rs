//! Small facts about the shape of the grid that several finders use.

use crate::grid::{Cell, CellSet, Unit, UnitKind, UnitSet};

/// All units in the order that people scan them: the boxes, the rows, the columns.
pub(super) fn boxes_first() -> impl Iterator<Item = Unit> {
    (18..45).map(|index| Unit::from_index(if index < 27 { index } else { index - 27 }))
}

/// The units that hold all of `cells`.
#[inline(never)]
pub(super) fn units_holding(cells: CellSet) -> UnitSet {
    cells.iter().fold(UnitSet::ALL, |units, cell| units & UnitSet::from_iter(cell.units()))
}

/// The line through `cell` that runs the same way as `line`.
pub(super) fn along(line: Unit, cell: Cell) -> Unit {
    if line.kind() == UnitKind::Row { cell.row() } else { cell.column() }
}

/// The line through `cell` that crosses `line`.
pub(super) fn across(line: Unit, cell: Cell) -> Unit {
    if line.kind() == UnitKind::Row { cell.column() } else { cell.row() }
}

/// The cell in the row of one cell and the column of another.
pub(super) fn crossing(in_row: Cell, in_column: Cell) -> Cell {
    Cell::at(in_row.row().number(), in_column.column().number())
}

/// The first two of `cells`.
pub(super) fn ends(cells: CellSet) -> Option<(Cell, Cell)> {
    let mut cells = cells.iter();
    cells.next().zip(cells.next())
}

/// The cells of `unit` at the set bits of `slots`.
pub(super) fn members(unit: Unit, slots: u16) -> CellSet {
    super::subsets::bits(slots).map(|slot| unit.members()[slot]).collect()
}

/// The rows and columns that hold exactly two of `cells`.
pub(super) fn lines_with_two(cells: CellSet) -> UnitSet {
    let (mut rows, mut once, mut twice, mut thrice) = (0, 0, 0, 0);
    for (number, row) in rows_of(cells).into_iter().enumerate() {
        rows |= u32::from(row.count_ones() == 2) << number;
        thrice |= twice & row;
        twice |= once & row;
        once |= row;
    }
    UnitSet::from_bits(rows | u32::from(twice & !thrice) << 9)
}

/// For each row, the columns in which it has one of `cells`.
#[inline]
pub(super) fn rows_of(cells: CellSet) -> [u16; 9] {
    let bands = cells.bands();
    std::array::from_fn(|row| (bands[row / 3] >> (row % 3 * 9)) as u16 & 0o777)
}
