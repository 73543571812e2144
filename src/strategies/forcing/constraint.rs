use crate::strategies::prelude::*;

/// Notes of which exactly one is true: those of a cell, or those of one digit in a unit.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Constraint<L: Layout> {
    Cell(CellOf<L>),
    Unit(UnitOf<L>, DigitOf<L>),
}

impl<L: Layout> Copy for Constraint<L> {}

impl<L: Layout> Constraint<L> {
    /// The constraints of a note, the easiest to scan first: its cell, its region, its lines, and any others.
    #[inline]
    pub fn around(layout: &L, CandidateOf { cell, digit }: CandidateOf<L>) -> impl Iterator<Item = Self> {
        let units = layout.units_of(cell);
        let in_unit = move |unit: &UnitOf<L>| Self::Unit(*unit, digit);
        [Self::Cell(cell), in_unit(&units[2]), in_unit(&units[0]), in_unit(&units[1])]
            .into_iter()
            .chain(units[3..].iter().map(in_unit))
    }

    /// The notes that the board has left in the constraint: every one of these digits in every one of these cells.
    #[inline]
    pub fn on(self, board: &BoardOf<L>) -> (L::Cells, DigitSetOf<L>) {
        match self {
            Self::Cell(cell) => (L::Cells::only(cell), board.candidates(cell)),
            Self::Unit(unit, digit) => (board.places_in(unit, digit), DigitSetOf::only(digit)),
        }
    }

    #[inline]
    pub fn len(self, board: &BoardOf<L>) -> usize {
        match self {
            Self::Cell(cell) => board.candidates(cell).len(),
            Self::Unit(unit, digit) => board.places_in(unit, digit).len(),
        }
    }

    #[inline]
    pub fn notes(self, board: &BoardOf<L>) -> impl Iterator<Item = CandidateOf<L>> + use<L> {
        let (mut cells, mut digits) = self.on(board);
        std::iter::from_fn(move || {
            let note = CandidateOf::new(cells.first()?, digits.first()?);
            match self {
                Self::Cell(_) => digits.remove(note.digit),
                Self::Unit(..) => cells.remove(note.cell),
            }
            Some(note)
        })
    }

    pub fn units(self) -> L::Units {
        match self {
            Self::Cell(_) => L::Units::EMPTY,
            Self::Unit(unit, _) => L::Units::only(unit),
        }
    }

    pub fn to_part(self, role: Role, board: &BoardOf<L>) -> PartOf<L> {
        let (cells, digits) = self.on(board);
        PartOf::new(role, cells, digits, self.units())
    }
}
