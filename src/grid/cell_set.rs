use super::Cell;
use super::set::{set_queries, set_traits, standard_set};

/// A set of cells, as three bands of 27 bits.
///
/// ```text
/// band 0:  bits  0..9  row 0    bits 9..18  row 1    bits 18..27  row 2
/// band 1:              row 3                row 4                 row 5
/// band 2:              row 6                row 7                 row 8
/// ```
///
/// Rows and boxes then lie within one word, and the plain-JS build needs no 64-bit arithmetic.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CellSet([u32; 3]);

const BAND: u32 = (1 << 27) - 1;

static ONLY: [CellSet; 81] = {
    let mut sets = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        sets[index].0[index / 27] = 1 << (index % 27);
        index += 1;
    }
    sets
};

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self([0; 3]);
    /// Every cell.
    pub const ALL: Self = Self([BAND; 3]);

    /// The set of one cell.
    #[inline]
    pub const fn only(cell: Cell) -> Self {
        ONLY[cell.index()]
    }

    /// The set with these bands; bits above the 27th are dropped.
    #[inline]
    pub const fn from_bands([top, middle, bottom]: [u32; 3]) -> Self {
        Self([top & BAND, middle & BAND, bottom & BAND])
    }

    /// The three bands, top first.
    #[inline]
    pub const fn bands(self) -> [u32; 3] {
        self.0
    }

    /// One band. Indexing [`Self::bands`] would copy all three to the stack.
    #[inline]
    pub const fn band(&self, number: usize) -> u32 {
        self.0[number]
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()) as usize
    }

    /// Whether there is no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// Whether `cell` is a member.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        let only = Self::only(cell).0;
        (self.0[0] & only[0]) | (self.0[1] & only[1]) | (self.0[2] & only[2]) != 0
    }

    /// Adds `cell`.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        *self = self.union(Self::only(cell));
    }

    /// Takes `cell` out.
    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        let only = Self::only(cell).0;
        self.0 = [self.0[0] & !only[0], self.0[1] & !only[1], self.0[2] & !only[2]];
    }

    /// `self | other`, for constants.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1], self.0[2] | other.0[2]])
    }

    /// The cells that see every member. For the empty set, that is every cell.
    #[must_use]
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The cells in reading order.
    #[inline]
    pub const fn iter(self) -> Members {
        Members { bands: self.0, start: 0 }
    }

    set_queries!(Cell, pub);

    #[inline]
    fn combine(self, other: Self, operator: impl Fn(u32, u32) -> u32) -> Self {
        Self([operator(self.0[0], other.0[0]), operator(self.0[1], other.0[1]), operator(self.0[2], other.0[2])])
    }
}

/// The cells of a set, in reading order.
#[derive(Clone, Debug)]
pub struct Members {
    /// Shifted down as they empty, so that they stay in registers.
    bands: [u32; 3],
    start: u32,
}

impl Iterator for Members {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.bands[0] == 0 {
            if self.bands[1] | self.bands[2] == 0 {
                return None;
            }
            self.bands = [self.bands[1], self.bands[2], 0];
            self.start += 27;
        }
        let index = self.start + self.bands[0].trailing_zeros();
        self.bands[0] &= self.bands[0] - 1;
        Some(Cell::in_slot(index as usize))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Members;
    #[inline]
    fn into_iter(self) -> Members {
        self.iter()
    }
}

set_traits!([] CellSet, Cell);
standard_set!(CellSet, Cell);
