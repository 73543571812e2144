use crate::grid::{Cell, CellSet};

/// How the givens of a puzzle mirror each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// The same when turned by 180°.
    #[default]
    Rotational,
    /// The same when turned by 90°.
    Quarter,
    /// The same from left to right.
    Mirror,
    /// The same about the diagonal from the top left.
    Diagonal,
    /// Any pattern.
    None,
}

impl Symmetry {
    /// Every symmetry. As a number, each is its place here.
    pub const ALL: [Self; 5] = [Self::Rotational, Self::Quarter, Self::Mirror, Self::Diagonal, Self::None];

    /// The cells that are given or empty together with `cell`, itself included.
    pub fn group_of(self, cell: Cell) -> CellSet {
        self.images(cell.index(), 9).map(Cell::from_index).collect()
    }

    /// The cells and all their mirror images.
    pub(crate) fn with_images(self, cells: CellSet) -> CellSet {
        cells.iter().fold(cells, |all, cell| all | self.group_of(cell))
    }

    /// Every group once, in the order of their first cells.
    pub fn groups(self) -> Vec<CellSet> {
        let (mut left, mut groups) = (CellSet::ALL, Vec::with_capacity(81));
        while let Some(cell) = left.first() {
            let group = self.group_of(cell);
            groups.push(group);
            left -= group;
        }
        groups
    }

    /// The cell that `cell` is mirrored or turned to, in a grid of this size. Cells are indices in reading order.
    #[inline]
    pub(crate) fn image(self, cell: usize, size: usize) -> usize {
        let (row, column, last) = (cell / size, cell % size, size - 1);
        let (row, column) = match self {
            Self::Rotational => (last - row, last - column),
            Self::Quarter => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
            Self::None => (row, column),
        };
        row * size + column
    }

    /// `cell` and its other images, once each.
    #[inline]
    pub(crate) fn images(self, cell: usize, size: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(cell), move |&last| Some(self.image(last, size)).filter(|&image| image != cell))
    }

    /// The most cells that a group has.
    pub(crate) fn period(self) -> usize {
        match self {
            Self::Quarter => 4,
            Self::Rotational | Self::Mirror | Self::Diagonal => 2,
            Self::None => 1,
        }
    }
}
