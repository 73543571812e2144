use std::fmt;
use std::marker::PhantomData;

use serde::{Serialize, Serializer};

use super::set::plain_value;
use super::standard::{PEERS, UNITS};
use super::{CellSet, DigitOf, Layout, Standard, Unit, UnitOf};

/// One of the 81 cells. It displays as `r1c1` to `r9c9`.
pub type Cell = CellOf<Standard>;

/// A digit in one of the 81 cells.
pub type Candidate = CandidateOf<Standard>;

/// A cell. It knows its row and column, and the [`Layout`] knows the rest. Cells compare in reading order.
#[derive(Clone, PartialEq, Eq)]
pub struct CellOf<L>(u8, PhantomData<L>);

plain_value!(CellOf, |cell| cell.0);

impl<L: Layout> CellOf<L> {
    /// The cell in this row and column. Panics if either is [`Layout::SIDE`] or more.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(row < L::SIDE && column < L::SIDE);
        Self::in_slot(row * L::SIDE + column)
    }

    #[inline]
    pub(super) const fn in_slot(slot: usize) -> Self {
        Self(slot as u8, PhantomData)
    }

    /// The cell's place in a [`Layout::PerCell`] table. For its place in reading order see [`Layout::index_of`].
    #[inline]
    pub const fn slot(self) -> usize {
        self.0 as usize
    }

    /// The row that holds the cell.
    #[inline]
    pub const fn row(self) -> UnitOf<L> {
        UnitOf::in_slot(self.slot() / L::SIDE)
    }

    /// The column that holds the cell.
    #[inline]
    pub const fn column(self) -> UnitOf<L> {
        UnitOf::in_slot(L::SIDE + self.slot() % L::SIDE)
    }
}

impl Cell {
    /// The cell with this place in reading order. Panics above 80.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 81);
        Self::in_slot(index)
    }

    /// All cells in reading order.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self::in_slot)
    }

    /// The cell's place in reading order, 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.slot()
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn units(self) -> [Unit; 3] {
        UNITS[self.index()]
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

impl<L: Layout> fmt::Display for CellOf<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.slot() / L::SIDE + 1, self.slot() % L::SIDE + 1)
    }
}

impl<L: Layout> fmt::Debug for CellOf<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As `[row, column]`.
impl<L: Layout> Serialize for CellOf<L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0 / L::SIDE as u8, self.0 % L::SIDE as u8].serialize(serializer)
    }
}

/// A digit in a cell, as a note or as a value. It displays as `5 in r1c2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CandidateOf<L: Layout> {
    /// Where.
    pub cell: CellOf<L>,
    /// Which.
    pub digit: DigitOf<L>,
}

plain_value!(CandidateOf, |note| (note.cell, note.digit));

impl<L: Layout> CandidateOf<L> {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: CellOf<L>, digit: DigitOf<L>) -> Self {
        Self { cell, digit }
    }

    /// The candidate's place in a table of [`Layout::note_slots`] items.
    #[inline]
    pub const fn slot(self) -> usize {
        self.cell.slot() * L::SIDE + self.digit.index()
    }
}

impl<L: Layout> fmt::Display for CandidateOf<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}
