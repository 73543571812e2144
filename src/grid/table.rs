use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

/// An array whose length the [`Layout`](super::Layout) chooses. It may be longer than the grid needs.
pub trait Table<T>: Copy + Debug + Ord + Hash + Index<usize, Output = T> + IndexMut<usize> {
    /// The table with `item` everywhere.
    fn filled(item: T) -> Self;

    /// Every item, those that the grid doesn't use included.
    fn items(&self) -> &[T];

    /// The same, to change.
    fn items_mut(&mut self) -> &mut [T];
}

/// What a [`Table`] can hold.
pub trait Item: Copy + Debug + Ord + Hash {}

impl<T: Copy + Debug + Ord + Hash> Item for T {}

impl<T: Item, const N: usize> Table<T> for [T; N] {
    #[inline]
    fn filled(item: T) -> Self {
        [item; N]
    }

    #[inline]
    fn items(&self) -> &[T] {
        self
    }

    #[inline]
    fn items_mut(&mut self) -> &mut [T] {
        self
    }
}
