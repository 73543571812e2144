use crate::grid::{Board, Candidate, CellSet, Digit};

/// A set of notes, as each digit's cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct NoteSet([CellSet; 9]);

impl NoteSet {
    /// `digit` in each of `cells`.
    pub fn of(digit: Digit, cells: CellSet) -> Self {
        let mut notes = Self::default();
        notes.add(digit, cells);
        notes
    }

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

    pub fn add_each(&mut self, notes: &[Candidate]) {
        notes.iter().for_each(|note| self.0[note.digit.index()].insert(note.cell));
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
