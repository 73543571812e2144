use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use serde::Serialize;

/// A set of cells or of units, for code that is written for any [`Layout`](super::Layout).
///
/// It has no `!`, since only the layout knows what else there is.
pub trait Set<T>:
    Copy
    + Debug
    + Default
    + Ord
    + Hash
    + Serialize
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + SubAssign
    + FromIterator<T>
    + IntoIterator<Item = T, IntoIter: Clone>
{
    /// No member.
    const EMPTY: Self;

    /// The number of members.
    fn len(self) -> usize;

    /// Whether there is no member.
    fn is_empty(self) -> bool;

    /// Whether `item` is a member.
    fn contains(self, item: T) -> bool;

    /// Adds `item`.
    fn insert(&mut self, item: T);

    /// Takes `item` out.
    fn remove(&mut self, item: T);

    /// The set of one member.
    #[inline]
    fn only(item: T) -> Self {
        Self::EMPTY.with(item)
    }

    /// The members, lowest first.
    #[inline]
    fn iter(self) -> Self::IntoIter {
        self.into_iter()
    }

    set_queries!(T);
}

/// What follows from a set's own methods and operators. The released sets have these without importing [`Set`].
macro_rules! set_queries {
    ($item:ty $(, $public:tt)?) => {
        /// Whether the two sets share a member.
        #[inline]
        $($public)? fn intersects(self, other: Self) -> bool {
            !(self & other).is_empty()
        }

        /// Whether every member is also in `other`.
        #[inline]
        $($public)? fn is_subset_of(self, other: Self) -> bool {
            (self - other).is_empty()
        }

        /// The set with `item` added.
        #[inline]
        #[must_use]
        $($public)? fn with(mut self, item: $item) -> Self {
            self.insert(item);
            self
        }

        /// The set with `item` taken out.
        #[inline]
        #[must_use]
        $($public)? fn without(mut self, item: $item) -> Self {
            self.remove(item);
            self
        }

        /// The lowest member.
        #[inline]
        $($public)? fn first(self) -> Option<$item> {
            self.into_iter().next()
        }

        /// The member, if there is exactly one.
        #[inline]
        $($public)? fn single(self) -> Option<$item> {
            if self.len() == 1 { self.first() } else { None }
        }
    };
}

/// Gives a set the operators `&`, `|`, `^` and `-` from its `combine`, and lets it be collected, shown and serialized.
macro_rules! set_traits {
    ([$($generics:tt)*] $set:ty, $item:ty) => {
        set_traits!([$($generics)*] $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        set_traits!([$($generics)*] $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        set_traits!([$($generics)*] $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        set_traits!([$($generics)*] $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);

        impl<$($generics)*> FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                let mut set = Self::EMPTY;
                items.into_iter().for_each(|item| set.insert(item));
                set
            }
        }

        impl<$($generics)*> std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        /// As a list of the members, lowest first.
        impl<$($generics)*> serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }
    };
    ([$($generics:tt)*] $set:ty, $op:ident $method:ident, $assign_op:ident $assign:ident, $combine:expr) => {
        impl<$($generics)*> std::ops::$op for $set {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $combine)
            }
        }

        impl<$($generics)*> std::ops::$assign_op for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.combine(other, $combine);
            }
        }
    };
}

/// Gives a set of the standard grid `!`, and makes it a [`Set`] by its own constant methods.
macro_rules! standard_set {
    ($set:ty, $item:ty) => {
        impl std::ops::Not for $set {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self::ALL ^ self
            }
        }

        impl super::Set<$item> for $set {
            const EMPTY: Self = Self::EMPTY;
            #[inline]
            fn only(item: $item) -> Self {
                Self::only(item)
            }
            #[inline]
            fn len(self) -> usize {
                Self::len(self)
            }
            #[inline]
            fn is_empty(self) -> bool {
                Self::is_empty(self)
            }
            #[inline]
            fn contains(self, item: $item) -> bool {
                Self::contains(self, item)
            }
            #[inline]
            fn insert(&mut self, item: $item) {
                Self::insert(self, item);
            }
            #[inline]
            fn remove(&mut self, item: $item) {
                Self::remove(self, item);
            }
        }
    };
}

/// Fills in a set whose first field is an integer, in which bit `i` stands for the item with index `i`.
macro_rules! small_set {
    ([$($generics:tt)*] $set:ty, $item:ty, $bits:ty) => {
        impl<$($generics)*> $set {
            /// No member.
            pub const EMPTY: Self = Self::of_bits(0);

            /// The set of one member.
            #[inline]
            pub const fn only(item: $item) -> Self {
                Self::of_bits(1 << item.0)
            }

            /// Bit `i` stands for the member with index `i`.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.0 & 1 != 0
            }

            /// Adds `item`.
            #[inline]
            pub const fn insert(&mut self, item: $item) {
                self.0 |= 1 << item.0;
            }

            /// Takes `item` out.
            #[inline]
            pub const fn remove(&mut self, item: $item) {
                self.0 &= !(1 << item.0);
            }

            /// The members, lowest first.
            #[inline]
            pub const fn iter(self) -> super::set::SmallMembers<$item> {
                super::set::SmallMembers::of_bits(self.0 as u32)
            }

            set_queries!($item, pub);

            #[inline]
            fn combine(self, other: Self, operator: impl Fn($bits, $bits) -> $bits) -> Self {
                Self::of_bits(operator(self.0, other.0))
            }
        }

        impl<$($generics)*> Iterator for super::set::SmallMembers<$item> {
            type Item = $item;
            #[inline]
            fn next(&mut self) -> Option<$item> {
                if self.0 == 0 {
                    return None;
                }
                let index = self.0.trailing_zeros();
                self.0 &= self.0 - 1;
                Some(<$item>::in_slot(index as usize))
            }
        }

        impl<$($generics)*> IntoIterator for $set {
            type Item = $item;
            type IntoIter = super::set::SmallMembers<$item>;
            #[inline]
            fn into_iter(self) -> super::set::SmallMembers<$item> {
                self.iter()
            }
        }

        set_traits!([$($generics)*] $set, $item);
    };
}

/// Makes a type `Copy`, ordered and hashed by `$key`. Deriving these would ask the same of the layout.
macro_rules! plain_value {
    ($name:ident, |$own:ident| $key:expr) => {
        impl<L: Layout> Copy for $name<L> {}

        impl<L: Layout> Ord for $name<L> {
            #[inline]
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                let key = |$own: &Self| $key;
                key(self).cmp(&key(other))
            }
        }

        impl<L: Layout> PartialOrd for $name<L> {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl<L: Layout> std::hash::Hash for $name<L> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                let $own = self;
                $key.hash(state);
            }
        }
    };
}

pub(super) use {plain_value, set_queries, set_traits, small_set, standard_set};

/// The members of a set that is one integer, lowest first.
#[derive(Clone, Debug)]
pub struct SmallMembers<T>(pub(super) u32, std::marker::PhantomData<T>);

impl<T> SmallMembers<T> {
    #[inline]
    pub(super) const fn of_bits(bits: u32) -> Self {
        Self(bits, std::marker::PhantomData)
    }
}
