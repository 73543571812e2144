use std::fmt;

use serde::{Serialize, Serializer};

use super::small_set::{set_methods, set_operators, small_set};
use super::{Cell, CellSet};

/// A row, column or box. It displays as `row 1` to `box 9`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Unit(u8);

/// The three kinds of [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum UnitKind {
    /// Across.
    Row,
    /// Down.
    Column,
    /// Three by three.
    Box,
}

static MEMBERS: [[Cell; 9]; 27] = {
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

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        cells[index / 9].insert(MEMBERS[index / 9][index % 9]);
        index += 1;
    }
    cells
};

impl Unit {
    /// The unit with this place in unit order. Panics above 26.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 27);
        Self(index as u8)
    }

    /// The unit of this kind and number. Panics if `number` is above 8.
    #[inline]
    pub const fn new(kind: UnitKind, number: usize) -> Self {
        assert!(number < 9);
        Self(kind as u8 * 9 + number as u8)
    }

    /// Row 0 to 8.
    #[inline]
    pub const fn row(number: usize) -> Self {
        Self::new(UnitKind::Row, number)
    }

    /// Column 0 to 8.
    #[inline]
    pub const fn column(number: usize) -> Self {
        Self::new(UnitKind::Column, number)
    }

    /// Box 0 to 8.
    #[inline]
    pub const fn box_(number: usize) -> Self {
        Self::new(UnitKind::Box, number)
    }

    /// All units in unit order: the rows, the columns, the boxes.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// All units in the order that people scan them: the boxes, the rows, the columns.
    #[inline]
    pub(crate) fn boxes_first() -> impl Iterator<Item = Self> {
        (18..45).map(|index| Self(if index < 27 { index } else { index - 27 }))
    }

    /// The unit's place in unit order, 0 to 26.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Row, column or box.
    #[inline]
    pub const fn kind(self) -> UnitKind {
        match self.0 {
            0..9 => UnitKind::Row,
            9..18 => UnitKind::Column,
            _ => UnitKind::Box,
        }
    }

    /// The unit's place among those of its kind, 0 to 8.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() % 9
    }

    /// The unit's cells as a set.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The unit's cells in reading order.
    #[inline]
    pub const fn members(self) -> &'static [Cell; 9] {
        &MEMBERS[self.index()]
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["row ", "column ", "box "][self.kind() as usize])?;
        write!(f, "{}", self.number() + 1)
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As `[kind, number]`.
impl Serialize for Unit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0 / 9, self.0 % 9].serialize(serializer)
    }
}

small_set! {
    /// A set of units.
    UnitSet(u32) of 27 Unit
}

impl UnitSet {
    /// The nine rows.
    pub const ROWS: Self = Self(0o777);
    /// The nine columns.
    pub const COLUMNS: Self = Self(0o777 << 9);
    /// The nine boxes.
    pub const BOXES: Self = Self(0o777 << 18);
}

/// As a list of units in unit order.
impl Serialize for UnitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
