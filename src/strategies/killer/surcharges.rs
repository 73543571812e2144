//! What a killer step adds to its strategy's lowest rating. These numbers are judged, not fitted to data.

use crate::strategies::Tenths;
use crate::strategies::prelude::*;

/// What it takes to see a sum in one unit, beyond one that is printed in a cage.
const FINDING: Tenths = 6;

/// How hard a sum is to work with, by the units that it adds up, if any, and its open cells.
pub(super) fn effort(units: usize, open: usize) -> Tenths {
    [0, FINDING, FINDING + 4, FINDING + 7, FINDING + 10][units.min(4)] + [0, 0, 0, 2, 5, 8, 10][open.min(6)]
}

/// The effort of the step's first sum.
pub(in crate::strategies) fn first_sum<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    let (units, cells, rest) = match &step.parts[..] {
        [area, innies, outies, rest @ ..] if area.role == Role::Area => {
            (area.units.len(), innies.cells | outies.cells, rest)
        }
        [cage, rest @ ..] => (0, cage.cells, rest),
        [] => return 0,
    };
    effort(units, cells.len() - rest.iter().take_while(|part| part.role == Role::Blocker).count())
}

/// The same for a strategy whose sums all come from the rule of 45.
pub(in crate::strategies) fn found_sum<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    first_sum(step).saturating_sub(FINDING)
}

/// A third digit adds as much as a hidden cage among the members.
pub(in crate::strategies) fn members<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    let has_hidden = step.parts.iter().any(|part| part.role == Role::Area);
    4 * (Tenths::from(step.has_form(KillerSetForm::Triplet)) + Tenths::from(has_hidden))
}
