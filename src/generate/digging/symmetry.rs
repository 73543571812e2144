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
    /// Every symmetry, in the order that [`Self::from_index`] counts.
    pub const ALL: [Self; 5] = [Self::Rotational, Self::Quarter, Self::Mirror, Self::Diagonal, Self::None];

    /// The symmetry with this place in [`Self::ALL`].
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The cells that are given or empty together with `cell`, itself included.
    pub fn group_of(self, cell: Cell) -> CellSet {
        let mut group = CellSet::only(cell);
        let mut image = self.image(cell);
        while image != cell {
            group.insert(image);
            image = self.image(image);
        }
        group
    }

    /// The cells and all their mirror images.
    pub(crate) fn with_images(self, cells: CellSet) -> CellSet {
        cells.iter().fold(cells, |all, cell| all | self.group_of(cell))
    }

    /// Every group once, in the order of their first cells.
    pub fn groups(self) -> Vec<CellSet> {
        self.groups_meeting(CellSet::ALL)
    }

    /// Once each, the groups that hold any of the cells.
    pub(crate) fn groups_meeting(self, mut left: CellSet) -> Vec<CellSet> {
        let mut groups = Vec::with_capacity(left.len());
        while let Some(cell) = left.first() {
            let group = self.group_of(cell);
            groups.push(group);
            left -= group;
        }
        groups
    }

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        match self {
            Self::Rotational => Cell::at(8 - row, 8 - column),
            Self::Quarter => Cell::at(column, 8 - row),
            Self::Mirror => Cell::at(row, 8 - column),
            Self::Diagonal => Cell::at(column, row),
            Self::None => cell,
        }
    }
}
