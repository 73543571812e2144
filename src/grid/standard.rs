use super::layout::Sealed;
use super::table::Item;
use super::{Cell, CellSet, DigitSet, Grid, Layout, Unit, UnitKind, UnitSet, scan};

/// The layout of ordinary 9×9 Sudoku.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standard;

thread_local! {
    static WORK_LEFT: std::cell::Cell<u32> = const { std::cell::Cell::new(u32::MAX) };
}

impl Standard {
    /// Bounds the [work](Layout::work_left) of `call`. Outside such a call, the standard grid has no bound.
    pub fn within<T>(max_work: u32, call: impl FnOnce() -> T) -> T {
        let outer = WORK_LEFT.replace(max_work);
        let result = call();
        WORK_LEFT.set(outer);
        result
    }
}

pub(super) static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::from_index(0); 9]; 27];
    let mut index = 0;
    while index < 81 {
        let (number, slot) = (index / 9, index % 9);
        members[number][slot] = Cell::at(number, slot);
        members[9 + number][slot] = Cell::at(slot, number);
        members[18 + number][slot] = Cell::at(number / 3 * 3 + slot / 3, number % 3 * 3 + slot % 3);
        index += 1;
    }
    members
};

pub(super) static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        cells[index / 9].insert(MEMBERS[index / 9][index % 9]);
        index += 1;
    }
    cells
};

pub(super) static UNITS: [[Unit; 3]; 81] = {
    let mut units = [[Unit::row(0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        units[index] = [Unit::row(row), Unit::column(column), Unit::box_(row / 3 * 3 + column / 3)];
        index += 1;
    }
    units
};

pub(super) static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, box_] = UNITS[index];
        peers[index] = row.cells().union(column.cells()).union(box_.cells());
        peers[index].remove(Cell::from_index(index));
        index += 1;
    }
    peers
};

/// The three boxes that each line crosses, and the six lines that cross each box.
static CROSSINGS: [[Unit; 6]; 27] = {
    let mut crossings = [[Unit::row(0); 6]; 27];
    let mut index = 0;
    while index < 9 * 3 {
        let (number, third) = (index / 3, index % 3);
        crossings[number][third] = Unit::box_(number / 3 * 3 + third);
        crossings[9 + number][third] = Unit::box_(third * 3 + number / 3);
        crossings[18 + number][2 * third] = Unit::row(number / 3 * 3 + third);
        crossings[18 + number][2 * third + 1] = Unit::column(number % 3 * 3 + third);
        index += 1;
    }
    crossings
};

impl Sealed for Standard {}

impl Layout for Standard {
    const SIDE: usize = 9;
    const IS_STANDARD: bool = true;
    const NO_VALUES: [u8; 81] = [0; 81];

    type Cells = CellSet;
    type Units = UnitSet;
    type PerCell<T: Item> = [T; 81];
    type PerDigit<T: Item> = [T; 9];
    type Numbers = [i16; 0];

    #[inline]
    fn work_left(&self) -> u32 {
        WORK_LEFT.get()
    }

    fn spend(&self, work: u32) {
        if self.work_left() != u32::MAX {
            WORK_LEFT.set(self.work_left().saturating_sub(work));
        }
    }

    #[inline]
    fn size(&self) -> usize {
        9
    }

    #[inline]
    fn all_cells(&self) -> CellSet {
        CellSet::ALL
    }

    #[inline]
    fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        Unit::all()
    }

    #[inline]
    fn units_blocks_first(&self) -> impl Iterator<Item = Unit> {
        (0..27).map(|place| Unit::in_slot(if place < 9 { 18 + place } else { place - 9 }))
    }

    #[inline]
    fn cells_in(&self, unit: Unit) -> CellSet {
        unit.cells()
    }

    #[inline]
    fn members(&self, unit: Unit) -> &[Cell] {
        unit.members()
    }

    #[inline]
    fn units_of(&self, cell: Cell) -> &[Unit] {
        &UNITS[cell.index()]
    }

    #[inline]
    fn peers(&self, cell: Cell) -> CellSet {
        cell.peers()
    }

    #[inline]
    fn crossings(&self, unit: Unit) -> &[Unit] {
        &CROSSINGS[unit.index()][..if unit.kind() == UnitKind::Box { 6 } else { 3 }]
    }

    #[inline]
    fn is_jigsaw(&self) -> bool {
        false
    }

    #[inline]
    fn candidates(&self, grid: &Grid) -> [DigitSet; 81] {
        grid.candidates()
    }

    fn filled(grid: &Grid) -> CellSet {
        let mut bands = [0; 3];
        for (band, values) in bands.iter_mut().zip(grid.values().chunks_exact(27)) {
            *band = values.iter().rev().fold(0, |bits, &value| bits << 1 | u32::from(value != 0));
        }
        CellSet::from_bands(bands)
    }

    #[inline]
    fn rows_of(cells: CellSet) -> [u16; 9] {
        scan::rows_of(cells)
    }

    #[inline]
    fn alone_in_a_unit(&self, places: CellSet) -> CellSet {
        scan::alone_in_a_unit(places)
    }

    #[inline]
    fn units_with_two(&self, cells: CellSet) -> UnitSet {
        scan::units_with_two(cells)
    }

    #[inline]
    fn confining_units(&self, places: CellSet, are_blocks: bool) -> UnitSet {
        scan::confining_units(places) & if are_blocks { UnitSet::BOXES } else { !UnitSet::BOXES }
    }
}
