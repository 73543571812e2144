use crate::grid::{Board, Candidate, Cell, CellSet, Digit, UnitSet};

/// A set of notes, as each digit's cells.
#[derive(Clone, Copy, Default)]
pub(in crate::strategies) struct Notes([CellSet; 9]);

impl Notes {
    /// The notes that can't be true together with `note`.
    pub fn rivals(board: &Board, note: Candidate) -> Self {
        let mut rivals = Self::default();
        for digit in board.candidates(note.cell) {
            rivals.0[digit.index()] = CellSet::only(note.cell);
        }
        rivals.0[note.digit.index()] = board.places(note.digit) & note.cell.peers();
        rivals
    }

    #[inline]
    pub fn add(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] |= cells;
    }

    #[inline(never)]
    pub fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &cells)| *own |= cells);
    }

    #[inline(never)]
    pub fn keep_only(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &cells)| *own &= cells);
    }

    pub fn contains(&self, note: Candidate) -> bool {
        self.0[note.digit.index()].contains(note.cell)
    }

    /// In order of cell and then digit.
    pub fn to_vec(self) -> Vec<Candidate> {
        let mut notes = Vec::new();
        for cell in self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells) {
            notes.extend(Digit::all().map(|digit| Candidate::new(cell, digit)).filter(|&note| self.contains(note)));
        }
        notes
    }
}

/// A note's place in a table of all 729.
#[inline]
pub(in crate::strategies) fn slot(cell: Cell, digit: Digit) -> usize {
    cell.index() * 9 + digit.index()
}

/// One unit that holds all of `cells`, a line before a box. A lone cell needs none.
pub(in crate::strategies) fn shared_unit(cells: CellSet) -> UnitSet {
    let Some(first) = cells.first().filter(|_| cells.len() > 1) else { return UnitSet::EMPTY };
    first.units().into_iter().find(|unit| cells.is_subset_of(unit.cells())).map_or(UnitSet::EMPTY, UnitSet::only)
}
