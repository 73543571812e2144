//! Small facts about the shape of the grid that several finders use.

use crate::grid::{Cell, CellSet, Unit, UnitKind, UnitSet};

/// The units that hold all of `cells`.
#[inline(never)]
pub(crate) fn units_holding(cells: CellSet) -> UnitSet {
    cells.iter().fold(UnitSet::ALL, |units, cell| units & UnitSet::from_iter(cell.units()))
}

/// The cells that lie in any of `units`.
pub(crate) fn cells_of(units: UnitSet) -> CellSet {
    units.iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
}

/// One unit that holds all of `cells`, a line before a box. A lone cell needs none.
pub(crate) fn shared_unit(cells: CellSet) -> UnitSet {
    units_holding(cells).first().filter(|_| cells.len() > 1).map_or(UnitSet::EMPTY, UnitSet::only)
}

/// The line through `cell` that runs the same way as `line`.
pub(crate) fn along(line: Unit, cell: Cell) -> Unit {
    if line.kind() == UnitKind::Row { cell.row() } else { cell.column() }
}

/// The line through `cell` that crosses `line`.
pub(crate) fn across(line: Unit, cell: Cell) -> Unit {
    if line.kind() == UnitKind::Row { cell.column() } else { cell.row() }
}

/// The cell in the row of one cell and the column of another.
pub(crate) fn crossing(in_row: Cell, in_column: Cell) -> Cell {
    Cell::at(in_row.row().number(), in_column.column().number())
}

/// The first two of `cells`.
pub(crate) fn ends(cells: CellSet) -> Option<(Cell, Cell)> {
    let mut cells = cells.iter();
    cells.next().zip(cells.next())
}

/// The units that hold exactly two of `cells`.
pub(crate) fn units_with_two(cells: CellSet) -> UnitSet {
    let mut boxes = 0;
    for (band, bits) in cells.bands().into_iter().enumerate() {
        for stack in 0..3 {
            boxes |= u32::from((bits & 0o007_007_007 << (3 * stack)).count_ones() == 2) << (3 * band + stack);
        }
    }
    lines_with_two(cells) | UnitSet::from_bits(boxes << 18)
}

/// The rows and columns that hold exactly two of `cells`.
pub(crate) fn lines_with_two(cells: CellSet) -> UnitSet {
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
pub(crate) fn rows_of(cells: CellSet) -> [u16; 9] {
    let bands = cells.bands();
    std::array::from_fn(|row| (bands[row / 3] >> (row % 3 * 9)) as u16 & 0o777)
}
