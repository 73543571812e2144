use std::fmt;
use std::marker::PhantomData;

use serde::{Serialize, Serializer};

use super::set::{plain_value, set_queries, set_traits, small_set, standard_set};
use super::{Layout, Standard};

/// One of the digits 1 to 9.
pub type Digit = DigitOf<Standard>;

/// A set of the digits 1 to 9, such as the notes of a cell.
pub type DigitSet = DigitSetOf<Standard>;

/// A digit, from 1 to the size of the grid. [`Layout::digits`] lists them.
#[derive(Clone, PartialEq, Eq)]
pub struct DigitOf<L>(u8, PhantomData<L>);

plain_value!(DigitOf, |digit| digit.0);

impl<L: Layout> DigitOf<L> {
    /// The digit written as `value`, if that is 1 to [`Layout::SIDE`].
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value as usize <= L::SIDE { Some(Self(value - 1, PhantomData)) } else { None }
    }

    /// The digit with this index. Panics from [`Layout::SIDE`] on.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < L::SIDE);
        Self::in_slot(index)
    }

    #[inline]
    pub(super) const fn in_slot(index: usize) -> Self {
        Self(index as u8, PhantomData)
    }

    /// The digit as written, from 1.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0 + 1
    }

    /// The digit's place in a table, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Digit {
    /// The digits 1 to 9.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Standard.digits()
    }
}

impl<L: Layout> fmt::Display for DigitOf<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.index() + 1)
    }
}

impl<L: Layout> fmt::Debug for DigitOf<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As its value.
impl<L: Layout> Serialize for DigitOf<L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.value())
    }
}

/// A set of digits, such as the notes of a cell. [`Layout::all_digits`] is the full one.
#[derive(Clone, PartialEq, Eq)]
pub struct DigitSetOf<L>(u16, PhantomData<L>);

plain_value!(DigitSetOf, |set| set.0);
small_set!([L: Layout] DigitSetOf<L>, DigitOf<L>, u16);
standard_set!(DigitSet, Digit);

impl<L: Layout> DigitSetOf<L> {
    /// The set with these bits; those from [`Layout::SIDE`] on are dropped.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self::of_bits(bits & u16::MAX >> (16 - L::SIDE))
    }

    #[inline]
    const fn of_bits(bits: u16) -> Self {
        Self(bits, PhantomData)
    }
}

impl<L: Layout> Default for DigitSetOf<L> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl DigitSet {
    /// Every digit.
    pub const ALL: Self = Self::from_bits(u16::MAX);
}
