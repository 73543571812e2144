use super::prelude::*;

/// Where notes have gone since a strategy last found nothing.
///
/// A finder whose patterns each rest on one digit, or on one or two units, may pass over the others. Most steps touch
/// only a digit or two, so this spares a rating about a sixth of its time.
#[derive(Clone, Debug)]
pub(crate) struct Changes<L: Layout> {
    pub digits: DigitSetOf<L>,
    pub cells: L::Cells,
}

impl<L: Layout> Changes<L> {
    const NONE: Self = Self { digits: DigitSetOf::EMPTY, cells: L::Cells::EMPTY };

    /// For a strategy that has not been tried.
    pub fn everything(layout: &L) -> Self {
        Self { digits: layout.all_digits(), cells: layout.all_cells() }
    }

    pub fn between(before: &BoardOf<L>, after: &BoardOf<L>) -> Self {
        let mut changes = Self::NONE;
        for digit in after.layout().digits() {
            let gone = before.places(digit) - after.places(digit);
            if !gone.is_empty() {
                changes.digits.insert(digit);
                changes.cells |= gone;
            }
        }
        changes
    }

    pub fn sum(all: &[Self]) -> Self {
        all.iter().fold(Self::NONE, |sum, own| Self { digits: sum.digits | own.digits, cells: sum.cells | own.cells })
    }
}
