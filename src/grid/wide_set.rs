//! The sets of the general layout, in which bit `i` stands for the member in slot `i`.
//!
//! The words have 32 bits, so that the plain-JS build needs no 64-bit arithmetic. Four make a vector where the target
//! has them.

use std::marker::PhantomData;

use super::lanes::Lanes;
use super::set::set_traits;
use super::{CellOf, General, Set, UnitOf};

/// Up to 256 cells: two rows of 16 in each word.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WideCellSet {
    pub(super) vectors: [[u32; 4]; 2],
}

/// Groups: 16 bits for each of the six kinds of unit, and 256 for each of the other two kinds.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WideUnitSet {
    vectors: [[u32; 4]; 5],
}

/// The members of a wide set, lowest first.
#[derive(Clone, Debug)]
pub struct WideMembers<T, const N: usize> {
    vectors: [[u32; 4]; N],
    /// What is left of the word before `next`.
    word: u32,
    next: usize,
    item: PhantomData<T>,
}

/// The vectors are named one by one, since a loop over them would stay a loop in a module that is compiled for size.
macro_rules! wide_set {
    ($set:ident of $item:ty, in $count:literal vectors: $($at:literal)+) => {
        impl $set {
            #[inline(always)]
            fn lanes(self, at: usize) -> Lanes {
                Lanes::of_words(self.vectors[at])
            }

            #[inline(always)]
            fn combine(self, other: Self, operator: impl Fn(Lanes, Lanes) -> Lanes) -> Self {
                Self { vectors: [$(operator(self.lanes($at), other.lanes($at)).words()),+] }
            }
        }

        impl Set<$item> for $set {
            const EMPTY: Self = Self { vectors: [[0; 4]; $count] };

            // Inlining both this and `PartOf::new` adds over 10 kB to the variants' module.
            #[inline(never)]
            fn only(item: $item) -> Self {
                Self::EMPTY.with(item)
            }

            #[inline]
            fn len(self) -> usize {
                (0 $(+ self.lanes($at).count())+) as usize
            }

            #[inline]
            fn is_empty(self) -> bool {
                !($(self.lanes($at))|+).any()
            }

            #[inline]
            fn contains(self, item: $item) -> bool {
                self.vectors.as_flattened()[item.slot() / 32] >> (item.slot() % 32) & 1 != 0
            }

            #[inline]
            fn insert(&mut self, item: $item) {
                self.vectors.as_flattened_mut()[item.slot() / 32] |= 1 << (item.slot() % 32);
            }

            #[inline]
            fn remove(&mut self, item: $item) {
                self.vectors.as_flattened_mut()[item.slot() / 32] &= !(1 << (item.slot() % 32));
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = WideMembers<$item, $count>;
            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                WideMembers { vectors: self.vectors, word: 0, next: 0, item: PhantomData }
            }
        }

        impl Iterator for WideMembers<$item, $count> {
            type Item = $item;
            #[inline]
            fn next(&mut self) -> Option<$item> {
                while self.word == 0 {
                    self.word = *self.vectors.as_flattened().get(self.next)?;
                    self.next += 1;
                }
                let bit = self.word.trailing_zeros() as usize;
                self.word &= self.word - 1;
                Some(<$item>::in_slot((self.next - 1) * 32 + bit))
            }
        }

        set_traits!([] $set, $item);
    };
}

wide_set!(WideCellSet of CellOf<General>, in 2 vectors: 0 1);
wide_set!(WideUnitSet of UnitOf<General>, in 5 vectors: 0 1 2 3 4);

impl WideCellSet {
    /// The cells that are alone in their row or their column. This spares a scan two thirds of the units.
    pub(super) fn alone_in_a_line(self) -> Self {
        let (mut once, mut twice) = (0, 0);
        for &two_rows in self.vectors.as_flattened() {
            twice |= once & two_rows;
            once |= two_rows;
        }
        let crowded = Lanes::splat((twice | twice >> 16 | once & once >> 16) as u16);
        self.combine(self, |rows, _| rows & (rows.without_lowest().where_zero() | !crowded))
    }
}
