use std::fmt;
use std::marker::PhantomData;

use serde::{Serialize, Serializer};

use super::set::{plain_value, set_queries, set_traits, small_set, standard_set};
use super::standard::{CELLS, MEMBERS};
use super::{Cell, CellSet, GroupKind, Layout, Standard};

/// A row, column or box. It displays as `row 1` to `box 9`.
pub type Unit = UnitOf<Standard>;

/// A group of cells: a *unit*, which holds every digit once, or else a cage or a clue.
///
/// Groups compare by [`GroupKind`] and then by number.
#[derive(Clone, PartialEq, Eq)]
pub struct UnitOf<L>(u16, PhantomData<L>);

plain_value!(UnitOf, |unit| unit.0);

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

impl<L: Layout> UnitOf<L> {
    /// The group of this kind and number, which the layout must have.
    #[inline]
    pub(crate) const fn of_kind(kind: GroupKind, number: usize) -> Self {
        Self::in_slot(Self::first_slot(kind) + number)
    }

    /// Each kind has a slot for each row of the grid, but cages have one for each cell.
    #[inline]
    const fn first_slot(kind: GroupKind) -> usize {
        (kind as usize + if kind as u8 > GroupKind::Cage as u8 { L::SIDE - 1 } else { 0 }) * L::SIDE
    }

    #[inline]
    pub(super) const fn in_slot(slot: usize) -> Self {
        Self(slot as u16, PhantomData)
    }

    /// The group's place in a table with [`Layout::SIDE`] places for each kind, but more for cages and clues.
    #[inline]
    pub const fn slot(self) -> usize {
        self.0 as usize
    }

    /// What the group is. A box is a [`GroupKind::Region`].
    #[inline]
    pub const fn group_kind(self) -> GroupKind {
        match self.slot() / L::SIDE {
            0 => GroupKind::Row,
            1 => GroupKind::Column,
            _ if L::IS_STANDARD => GroupKind::Region,
            2 => GroupKind::Region,
            3 => GroupKind::Diagonal,
            4 => GroupKind::Window,
            _ if self.slot() < Self::first_slot(GroupKind::Disjoint) => GroupKind::Cage,
            _ if self.slot() < Self::first_slot(GroupKind::Clue) => GroupKind::Disjoint,
            _ => GroupKind::Clue,
        }
    }

    /// The group's place among those of its kind, from 0.
    #[inline]
    pub const fn number(self) -> usize {
        match self.group_kind() {
            kind @ (GroupKind::Cage | GroupKind::Clue) => self.slot() - Self::first_slot(kind),
            _ => self.slot() % L::SIDE,
        }
    }

    /// Whether it is a cage.
    #[inline]
    pub const fn is_cage(self) -> bool {
        matches!(self.group_kind(), GroupKind::Cage)
    }

    /// Whether it is a box, a jigsaw's piece or a window, which people scan first.
    #[inline]
    pub const fn is_block(self) -> bool {
        matches!(self.group_kind(), GroupKind::Region | GroupKind::Window)
    }
}

impl Unit {
    /// The unit with this place in unit order. Panics above 26.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 27);
        Self::in_slot(index)
    }

    /// The unit of this kind and number. Panics if `number` is above 8.
    #[inline]
    pub const fn new(kind: UnitKind, number: usize) -> Self {
        assert!(number < 9);
        Self::in_slot(kind as usize * 9 + number)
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
        (0..27).map(Self::in_slot)
    }

    /// The unit's place in unit order, 0 to 26.
    #[inline]
    pub const fn index(self) -> usize {
        self.slot()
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

impl<L: Layout> fmt::Display for UnitOf<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.group_kind() {
            GroupKind::Row => "row ",
            GroupKind::Column => "column ",
            GroupKind::Region if L::IS_STANDARD => "box ",
            GroupKind::Region => "region ",
            GroupKind::Diagonal => "diagonal ",
            GroupKind::Window => "window ",
            GroupKind::Cage => "cage ",
            GroupKind::Disjoint => "disjoint group ",
            GroupKind::Clue => "clue ",
        })?;
        write!(f, "{}", self.number() + 1)
    }
}

impl<L: Layout> fmt::Debug for UnitOf<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As `[kind, number]`.
impl<L: Layout> Serialize for UnitOf<L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.group_kind() as u8, self.number() as u8].serialize(serializer)
    }
}

/// A set of the standard grid's units.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct UnitSet(u32);

small_set!([] UnitSet, Unit, u32);
standard_set!(UnitSet, Unit);

impl UnitSet {
    /// Every unit.
    pub const ALL: Self = Self((1 << 27) - 1);
    /// The nine rows.
    pub const ROWS: Self = Self(0o777);
    /// The nine columns.
    pub const COLUMNS: Self = Self(0o777 << 9);
    /// The nine boxes.
    pub const BOXES: Self = Self(0o777 << 18);

    /// The set with these bits; bits that stand for no unit are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline]
    const fn of_bits(bits: u32) -> Self {
        Self(bits)
    }
}
