/// Gives a set type the operators `&`, `|`, `^`, `-` and `!`, from its `combine` and `ALL`.
macro_rules! set_operators {
    ($set:ident) => {
        set_operators!($set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        set_operators!($set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        set_operators!($set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        set_operators!($set, Sub sub, SubAssign sub_assign, |a, b| a & !b);

        impl std::ops::Not for $set {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self::ALL ^ self
            }
        }
    };
    ($set:ident, $op:ident $method:ident, $assign_op:ident $assign:ident, $combine:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $combine)
            }
        }

        impl std::ops::$assign_op for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.combine(other, $combine);
            }
        }
    };
}

/// Gives a set type what follows from its `only`, `len`, `is_empty` and operators.
macro_rules! set_methods {
    ($set:ident, $item:ident) => {
        impl $set {
            /// Whether the two sets share a member.
            #[inline]
            pub fn intersects(self, other: Self) -> bool {
                !(self & other).is_empty()
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub fn is_subset_of(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            /// The set with `item` added.
            #[inline]
            #[must_use]
            pub fn with(mut self, item: $item) -> Self {
                self.insert(item);
                self
            }

            /// The set with `item` taken out.
            #[inline]
            #[must_use]
            pub fn without(mut self, item: $item) -> Self {
                self.remove(item);
                self
            }

            /// The lowest member.
            #[inline]
            pub fn first(self) -> Option<$item> {
                self.iter().next()
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$item> {
                if self.len() == 1 { self.first() } else { None }
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Members;
            #[inline]
            fn into_iter(self) -> Members {
                self.iter()
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

/// Defines a set of up to 32 items as one integer, in which bit `i` stands for the item with index `i`.
macro_rules! small_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $count:literal $item:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $set($bits);

        impl $set {
            /// No member.
            pub const EMPTY: Self = Self(0);
            /// Every member.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// The set of one member.
            #[inline]
            pub const fn only(item: $item) -> Self {
                Self(1 << item.0)
            }

            /// The set with these bits; bits that stand for no member are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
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
            pub const fn iter(self) -> Members {
                Members(self.0 as u32)
            }

            #[inline]
            fn combine(self, other: Self, operator: impl Fn($bits, $bits) -> $bits) -> Self {
                Self(operator(self.0, other.0))
            }
        }

        /// The members of a set, lowest first.
        #[derive(Clone, Debug)]
        pub struct Members(u32);

        impl Iterator for Members {
            type Item = $item;
            #[inline]
            fn next(&mut self) -> Option<$item> {
                if self.0 == 0 {
                    return None;
                }
                let index = self.0.trailing_zeros();
                self.0 &= self.0 - 1;
                Some($item(index as u8))
            }
        }

        set_operators!($set);
        set_methods!($set, $item);
    };
}

pub(super) use {set_methods, set_operators, small_set};
