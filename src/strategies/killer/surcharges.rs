//! What a killer step adds to its strategy's lowest rating. These numbers are judged, not fitted to data.

use crate::strategies::Tenths;
use crate::strategies::prelude::*;

/// What it takes to see a sum in one unit, beyond one that is printed in a cage.
const FINDING: Tenths = 6;

/// How hard a sum is to work with, by the units that it adds up, if any, and its open cells.
pub(super) fn effort(units: usize, open: usize) -> Tenths {
    [0, FINDING, FINDING + 4, FINDING + 7, FINDING + 10][units.min(4)] + [0, 0, 0, 2, 5, 8, 10][open.min(6)]
}

/// One of the numbers of the step's first sum.
fn number<L: Layout>(step: &DeductionOf<L>, place: usize) -> usize {
    let counted = step.parts.iter().find(|part| matches!(part.role, Role::Cage | Role::Innies));
    counted.and_then(|part| part.numbers().nth(place)).unwrap_or(0) as usize
}

/// The effort of the step's first sum.
pub(in crate::strategies) fn first_sum<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    let area = step.parts.first().filter(|part| part.role == Role::Area);
    effort(area.map_or(0, |area| area.units.len()), number(step, 1))
}

/// The same for a strategy whose sums all come from the rule of 45.
pub(in crate::strategies) fn found_sum<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    first_sum(step).saturating_sub(FINDING)
}

/// The same, and a tenth for each further combination of the sum that a player has to try.
pub(in crate::strategies) fn tried_sum<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    first_sum(step) + number(step, 3).clamp(1, 12) as Tenths - 1
}

/// Two tenths for each cage after the first. It takes five more if one needs its candidates, and one for each other.
pub(in crate::strategies) fn cages_seen<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    let cages = step.parts.iter().filter(|part| part.role == Role::Cage);
    let by_notes = cages.clone().filter(|cage| !cage.digits.is_empty()).count() as Tenths;
    2 * cages.skip(1).count() as Tenths + if by_notes > 0 { 4 + by_notes } else { 0 }
}

/// A third digit adds as much as a hidden cage among the members.
pub(in crate::strategies) fn members<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    let has_hidden = step.parts.iter().any(|part| part.role == Role::Area);
    4 * (Tenths::from(step.has_form(KillerSetForm::Triplet)) + Tenths::from(has_hidden))
}
