//! What a move on a clue adds to its strategy's lowest rating, in tenths.

use crate::strategies::Tenths;
use crate::strategies::prelude::*;

fn count<L: Layout>(step: &DeductionOf<L>, role: Role) -> Tenths {
    step.parts.iter().filter(|part| part.role == role).count().min(20) as Tenths
}

/// The empty cells whose notes the step reads.
fn cells_read<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    step.parts.iter().filter(|part| part.role == Role::Base).map(|part| part.cells.len()).sum::<usize>().min(20)
        as Tenths
}

pub(in crate::strategies) fn lonely<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    2 * Tenths::from(step.has_form(PartnerForm::Never))
}

/// All of the range if it reads any notes, and not just digits that are placed.
pub(in crate::strategies) fn use_of_notes<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    if count(step, Role::Base) + count(step, Role::RuledOut) + count(step, Role::Off) > 0 { 99 } else { 0 }
}

/// A thermometer's bound needs no notes if it starts from a filled cell, from the 1, or from the highest digit.
pub(in crate::strategies) fn thermo_notes<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    let is_plain = |part: &PartOf<L>| {
        part.numbers().eq([1, 1]) || part.numbers().eq([step.parts[0].numbers().next().unwrap_or(0), -1])
    };
    if step.parts.iter().any(|part| part.role == Role::Base && !is_plain(part)) { 99 } else { 0 }
}

/// Up to three added cells are as easy as a single.
pub(in crate::strategies) fn cells_added<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    let cells = cells_read(step);
    if cells <= 3 { 2 * cells.saturating_sub(1) } else { 4 * (cells - 2) }
}

pub(in crate::strategies) fn cells_tried<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    6 * cells_read(step).saturating_sub(2)
}

pub(in crate::strategies) fn end_places<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    if count(step, Role::Base) == 2 { 99 } else { 0 }
}

pub(in crate::strategies) fn fillings<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    (4 * count(step, Role::Pivot) + 2 * count(step, Role::Set)).saturating_sub(6)
}

pub(in crate::strategies) fn ways_or_cells<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    if count(step, Role::Set) > 0 { 0 } else { 3 * cells_read(step) }
}

/// The cells that the note's clues narrow, and more for those whose digit then acts too.
pub(in crate::strategies) fn effects<L: Layout>(step: &DeductionOf<L>) -> Tenths {
    2 * count(step, Role::Clue).saturating_sub(1) + 5 * count(step, Role::On)
}
