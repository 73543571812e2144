use std::fmt;

use serde::{Serialize, Serializer};

use super::{CellSet, Digit, Unit};

/// One of the 81 cells. It displays as `r1c1` to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(pub(super) u8);

static UNITS: [[Unit; 3]; 81] = {
    let mut units = [[Unit::row(0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        units[index] = [Unit::row(row), Unit::column(column), Unit::box_(row / 3 * 3 + column / 3)];
        index += 1;
    }
    units
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, box_] = UNITS[index];
        peers[index] = row.cells().union(column.cells()).union(box_.cells());
        peers[index].remove(Cell(index as u8));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell with this place in reading order. Panics above 80.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 81);
        Self(index as u8)
    }

    /// The cell in this row and column. Panics if either is above 8.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(row < 9 && column < 9);
        Self((row * 9 + column) as u8)
    }

    /// All cells in reading order.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell's place in reading order, 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn units(self) -> [Unit; 3] {
        UNITS[self.index()]
    }

    /// The row that holds the cell.
    #[inline]
    pub const fn row(self) -> Unit {
        self.units()[0]
    }

    /// The column that holds the cell.
    #[inline]
    pub const fn column(self) -> Unit {
        self.units()[1]
    }

    /// The box that holds the cell.
    #[inline]
    pub const fn box_(self) -> Unit {
        self.units()[2]
    }

    /// The 20 other cells that share a unit with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is a peer.
    #[inline]
    pub const fn sees(self, other: Self) -> bool {
        PEERS[self.index()].contains(other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.index() / 9 + 1, self.index() % 9 + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As `[row, column]`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0 / 9, self.0 % 9].serialize(serializer)
    }
}

/// A digit in a cell, as a note or as a value. It displays as `5 in r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which.
    pub digit: Digit,
}

impl Candidate {
    /// How many there are.
    pub(crate) const COUNT: usize = 729;

    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The candidate's place in a table of them all.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}
