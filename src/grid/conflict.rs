use serde::Serialize;

use super::{CellSet, Digit, DigitSet, Grid, Unit};
use crate::{Error, ErrorCode};

/// A digit that stands more than once in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Conflict {
    /// The repeated digit.
    pub digit: Digit,
    /// The unit that repeats it.
    #[serde(rename = "group")]
    pub unit: Unit,
    /// Every cell of the unit that holds it.
    pub cells: CellSet,
}

impl Grid {
    /// Every broken rule, in unit order and then by digit.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        Unit::all().flat_map(move |unit| {
            self.repeated_in(unit).iter().map(move |digit| {
                let cells = unit.cells().iter().filter(|&cell| self.get(cell) == Some(digit)).collect();
                Conflict { digit, unit, cells }
            })
        })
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

    fn repeated_in(&self, unit: Unit) -> DigitSet {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in unit.members().iter().filter_map(|&cell| self.get(cell)) {
            repeated |= seen & DigitSet::only(digit);
            seen.insert(digit);
        }
        repeated
    }
}
