//! What a step adds to its strategy's lowest rating, in tenths. The table names one of these for each strategy.

use super::forms::{RectangleForm, SingleForm};
use super::{DeductionOf, Role, Tenths};
use crate::grid::{Layout, Set};

pub(super) fn nothing<L: Layout>(_: &DeductionOf<L>) -> Tenths {
    0
}

/// A unit's last cell is the easiest single, and then one in a box.
pub(super) fn kind_of_unit<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    if step.has_form(SingleForm::LastCell) {
        0
    } else if step.parts[0].units.iter().any(|unit| unit.is_block()) {
        2
    } else {
        5
    }
}

pub(super) fn leftover_cells<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    let innies = step.parts.iter().filter(|part| part.role == Role::Innies);
    innies.map(|part| 2 * (part.cells.len() as Tenths - 1)).sum()
}

pub(super) fn set_in_roof<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    step.has_form(RectangleForm::ExtrasInSet).into()
}

pub(super) fn places_seen<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    4 * (step.parts[0].cells.len() as Tenths - 2)
}

/// A tenth for each of 4, 6, 8, 12, 16, 24, 32 and so on that the number of parts exceeds.
pub(super) fn length<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    let limits = (0..24).map(|rank| (4 + 2 * (rank % 2)) << (rank / 2));
    limits.take_while(|&limit| step.parts.len() > limit).count() as Tenths
}

/// Up to three strong links are no harder than colouring, but then the rating climbs quickly.
pub(super) fn steep_length<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    length(step).saturating_sub(1) * 4
}

/// No proof is shorter than the first two limits.
pub(super) fn proof_length<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    length(step).saturating_sub(2)
}
