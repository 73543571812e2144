use serde::Serialize;

use super::{DigitOf, DigitSetOf, Grid, GridOf, Layout, Set, Standard, UnitOf};
use crate::{Error, ErrorCode};

/// A digit that stands more than once in a row, column or box.
pub type Conflict = ConflictOf<Standard>;

/// A digit that stands more than once in a unit or a cage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(bound = "")]
pub struct ConflictOf<L: Layout> {
    /// The repeated digit.
    pub digit: DigitOf<L>,
    /// The unit or cage that repeats it.
    #[serde(rename = "group")]
    pub unit: UnitOf<L>,
    /// Every cell of the group that holds it.
    pub cells: L::Cells,
}

impl<L: Layout> Copy for ConflictOf<L> {}

/// A cage that is full and has the wrong sum, or has reached its sum with cells still to fill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct WrongSum<L: Layout> {
    /// The cage.
    #[serde(rename = "group")]
    pub cage: UnitOf<L>,
    /// Its filled cells.
    pub cells: L::Cells,
    /// What it should add up to.
    pub sum: u32,
    /// What its digits do add up to.
    pub total: u32,
}

impl<L: Layout> GridOf<L> {
    /// Every repeated digit, in the order of the units and cages, and then by digit.
    pub fn conflicts_in(&self, layout: &L) -> impl Iterator<Item = ConflictOf<L>> {
        layout.units().chain(layout.cages()).flat_map(move |unit| {
            self.repeated_in(layout, unit).iter().map(move |digit| {
                let cells = layout.cells_in(unit).iter().filter(|&cell| self.digit_in(cell) == Some(digit)).collect();
                ConflictOf { digit, unit, cells }
            })
        })
    }

    /// Every cage whose sum is wrong or already exceeded, in order.
    pub fn wrong_sums(&self, layout: &L) -> impl Iterator<Item = WrongSum<L>> {
        let filled = self.filled();
        layout.cages().filter_map(move |cage| {
            let (cells, sum) = (layout.cells_in(cage) & filled, layout.sum_of(cage));
            let total = cells.iter().filter_map(|cell| self.digit_in(cell)).map(|digit| u32::from(digit.value())).sum();
            let is_wrong = if cells == layout.cells_in(cage) { total != sum } else { total >= sum };
            is_wrong.then_some(WrongSum { cage, cells, sum, total })
        })
    }

    fn repeated_in(&self, layout: &L, unit: UnitOf<L>) -> DigitSetOf<L> {
        let (mut seen, mut repeated) = (DigitSetOf::EMPTY, DigitSetOf::EMPTY);
        for digit in layout.members(unit).iter().filter_map(|&cell| self.digit_in(cell)) {
            repeated |= seen & DigitSetOf::only(digit);
            seen.insert(digit);
        }
        repeated
    }
}

impl Grid {
    /// Every broken rule, in unit order and then by digit.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        self.conflicts_in(&Standard)
    }

    /// Fails with [`ErrorCode::DuplicateValue`], naming the first conflict, if there is one.
    pub fn check_no_duplicates(&self) -> Result<(), Error> {
        let Some(Conflict { digit, unit, cells }) = self.conflicts().next() else { return Ok(()) };
        let mut message = format!("The digit {digit} stands more than once in {unit}");
        for (joint, cell) in [": in ", " and "].into_iter().zip(cells) {
            message += &format!("{joint}{cell}");
        }
        Err(Error::new(ErrorCode::DuplicateValue, message + ".").in_unit(unit))
    }
}
