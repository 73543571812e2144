use crate::strategies::prelude::*;

/// A set of notes, as each digit's cells.
#[derive(Clone)]
pub(crate) struct NoteSet<L: Layout>(L::PerDigit<L::Cells>);

impl<L: Layout> NoteSet<L> {
    pub fn new() -> Self {
        Self(Table::filled(L::Cells::EMPTY))
    }

    /// `digit` in each of `cells`.
    pub fn of(digit: DigitOf<L>, cells: L::Cells) -> Self {
        let mut notes = Self::new();
        notes.add(digit, cells);
        notes
    }

    /// The notes that can't be true together with `note`.
    pub fn rivals(board: &BoardOf<L>, note: CandidateOf<L>) -> Self {
        let mut rivals = Self::new();
        rivals.add_rivals(board, note);
        rivals
    }

    pub fn add_rivals(&mut self, board: &BoardOf<L>, CandidateOf { cell, digit }: CandidateOf<L>) {
        for other in board.candidates(cell).without(digit) {
            self.0[other.index()].insert(cell);
        }
        self.add(digit, board.places(digit) & board.layout().peers(cell));
    }

    #[inline]
    pub fn add(&mut self, digit: DigitOf<L>, cells: L::Cells) {
        self.0[digit.index()] |= cells;
    }

    pub fn add_each(&mut self, notes: &[CandidateOf<L>]) {
        notes.iter().for_each(|note| self.0[note.digit.index()].insert(note.cell));
    }

    pub fn add_all(&mut self, other: &Self) {
        self.0.items_mut().iter_mut().zip(other.0.items()).for_each(|(own, &cells)| *own |= cells);
    }

    pub fn keep_only(&mut self, other: &Self) {
        self.0.items_mut().iter_mut().zip(other.0.items()).for_each(|(own, &cells)| *own &= cells);
    }

    /// The cells in which it has `digit`.
    pub fn cells(&self, digit: DigitOf<L>) -> L::Cells {
        self.0[digit.index()]
    }

    pub fn is_empty(&self) -> bool {
        self.0.items().iter().all(|cells| cells.is_empty())
    }

    pub fn contains(&self, note: CandidateOf<L>) -> bool {
        self.0[note.digit.index()].contains(note.cell)
    }

    /// In order of cell and then digit.
    pub fn to_vec(&self) -> Vec<CandidateOf<L>> {
        let mut notes = Vec::new();
        for cell in self.0.items().iter().fold(L::Cells::EMPTY, |all, &cells| all | cells) {
            notes.extend(
                (0..L::SIDE)
                    .map(|digit| CandidateOf::new(cell, DigitOf::from_index(digit)))
                    .filter(|&note| self.contains(note)),
            );
        }
        notes
    }
}
