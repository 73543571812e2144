use super::mistakes::{self, Mistake};
use crate::grid::{BoardOf, CandidateOf, CellOf, DigitSetOf, Layout, PositionOf, Set, Standard};
use crate::strategies::DeductionOf;
use crate::{Error, ErrorCode};

/// What a step does to a position on the standard grid.
pub type Change = ChangeOf<Standard>;

/// What a step does to a position, without the reasons. The fields apply in their order here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangeOf<L: Layout> {
    /// The entries to take back. Their digits return to their peers' notes.
    pub erasures: L::Cells,
    /// The notes to write.
    pub additions: Vec<CandidateOf<L>>,
    /// The notes to rub out.
    pub removals: Vec<CandidateOf<L>>,
    /// The digits to enter.
    pub placements: Vec<CandidateOf<L>>,
}

impl<L: Layout> Default for ChangeOf<L> {
    fn default() -> Self {
        Self { erasures: L::Cells::EMPTY, additions: Vec::new(), removals: Vec::new(), placements: Vec::new() }
    }
}

impl<L: Layout> From<&DeductionOf<L>> for ChangeOf<L> {
    fn from(deduction: &DeductionOf<L>) -> Self {
        Self { removals: deduction.removals.clone(), placements: deduction.placements.clone(), ..Self::default() }
    }
}

impl<L: Layout> From<&Mistake<L>> for ChangeOf<L> {
    fn from(mistake: &Mistake<L>) -> Self {
        match *mistake {
            Mistake::WrongValues(ref entries) => {
                Self { erasures: entries.iter().map(|wrong| wrong.entry.cell).collect(), ..Self::default() }
            }
            Mistake::MissingNote { cell, missing } => Self {
                additions: missing.iter().map(|digit| CandidateOf::new(cell, digit)).collect(),
                ..Self::default()
            },
        }
    }
}

impl<L: Layout> ChangeOf<L> {
    /// The next position, with all notes written and tidied. Fails if the change does not fit the position; whether
    /// it agrees with the solution is not checked.
    pub fn apply_to(&self, layout: &L, position: &PositionOf<L>) -> Result<PositionOf<L>, Error> {
        mistakes::check_givens(position)?;
        let mut next = tidied(layout, position);
        for cell in self.erasures {
            erase(layout, &mut next, cell)?;
        }
        for &CandidateOf { cell, digit } in &self.additions {
            notes_of(&mut next, cell)?.insert(digit);
        }
        let mut allowed = layout.candidates(&next.values);
        for &CandidateOf { cell, digit } in &self.removals {
            let (notes, allowed) = (notes_of(&mut next, cell)?, &mut allowed[cell.slot()]);
            notes.remove(digit);
            allowed.remove(digit);
            if allowed.is_empty() {
                return Err(misfit(cell, "would have no digit left"));
            }
            // Partial notes can run out, and none at all would bring the removed digit back.
            if !notes.intersects(*allowed) {
                *notes = *allowed;
            }
        }
        for &CandidateOf { cell, digit } in &self.placements {
            notes_of(&mut next, cell)?;
            if layout.peers(cell).iter().any(|peer| next.values.digit_in(peer) == Some(digit)) {
                return Err(misfit(cell, "already sees the digit to be placed there"));
            }
            next.values.write(cell, Some(digit));
        }
        Ok(tidied(layout, &next))
    }
}

fn tidied<L: Layout>(layout: &L, position: &PositionOf<L>) -> PositionOf<L> {
    BoardOf::of_position(layout, position).to_position()
}

fn erase<L: Layout>(layout: &L, position: &mut PositionOf<L>, cell: CellOf<L>) -> Result<(), Error> {
    let Some(digit) = position.values.digit_in(cell).filter(|_| position.givens.digit_in(cell).is_none()) else {
        return Err(misfit(cell, "holds no entry to take back"));
    };
    position.values.write(cell, None);
    for peer in layout.peers(cell) {
        let notes = &mut position.notes[peer.slot()];
        if !notes.is_empty() {
            notes.insert(digit);
        }
    }
    Ok(())
}

fn notes_of<L: Layout>(position: &mut PositionOf<L>, cell: CellOf<L>) -> Result<&mut DigitSetOf<L>, Error> {
    match position.values.digit_in(cell) {
        Some(_) => Err(misfit(cell, "is already filled")),
        None => Ok(&mut position.notes[cell.slot()]),
    }
}

fn misfit<L: Layout>(cell: CellOf<L>, fault: &str) -> Error {
    Error::new(ErrorCode::InvalidInput, format!("The step does not fit the position: {cell} {fault}."))
}
