use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, Unit, UnitSet};
use crate::strategies::{Part, Role};

/// Notes of which exactly one is true: those of a cell, or those of one digit in a unit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum House {
    Cell(Cell),
    Unit(Unit, Digit),
}

impl House {
    /// The four houses of a note, the easiest to scan first.
    #[inline]
    pub fn around(Candidate { cell, digit }: Candidate) -> [Self; 4] {
        let [row, column, box_] = cell.units();
        [Self::Cell(cell), Self::Unit(box_, digit), Self::Unit(row, digit), Self::Unit(column, digit)]
    }

    /// The notes that the board has left in the house: every one of these digits in every one of these cells.
    #[inline]
    pub fn on(self, board: &Board) -> (CellSet, DigitSet) {
        match self {
            Self::Cell(cell) => (CellSet::only(cell), board.candidates(cell)),
            Self::Unit(unit, digit) => (board.places_in(unit, digit), DigitSet::only(digit)),
        }
    }

    #[inline]
    pub fn len(self, board: &Board) -> usize {
        match self {
            Self::Cell(cell) => board.candidates(cell).len(),
            Self::Unit(unit, digit) => board.places_in(unit, digit).len(),
        }
    }

    #[inline]
    pub fn notes(self, board: &Board) -> impl Iterator<Item = Candidate> + use<> {
        let (mut cells, mut digits) = self.on(board);
        std::iter::from_fn(move || {
            let note = Candidate::new(cells.first()?, digits.first()?);
            match self {
                Self::Cell(_) => digits.remove(note.digit),
                Self::Unit(..) => cells.remove(note.cell),
            }
            Some(note)
        })
    }

    pub fn units(self) -> UnitSet {
        match self {
            Self::Cell(_) => UnitSet::EMPTY,
            Self::Unit(unit, _) => UnitSet::only(unit),
        }
    }

    pub fn to_part(self, role: Role, board: &Board) -> Part {
        let (cells, digits) = self.on(board);
        Part { role, cells, digits, units: self.units() }
    }
}
