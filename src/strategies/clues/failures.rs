//! What can go wrong under a supposition. Each test takes the board before and after, and the cells that have lost notes.

use super::broken::why_broken;
use super::moves::*;
use super::pairs;

/// A form, and the parts that tell a failure. The first of them has the cells that fail.
pub(super) type Failure<L> = (u8, Vec<PartOf<L>>);

/// A cell with no digit, a digit with no place in a unit, or cells of a group with too few digits.
pub(super) fn lacks_room<L: Layout>(board: &BoardOf<L>, after: &BoardOf<L>, changed: L::Cells) -> Option<Failure<L>> {
    let layout = board.layout();
    let failure = |form: SqueezeForm, cells, digits, group: Option<UnitOf<L>>| {
        Some((form.into(), vec![PartOf::new(Role::Contradiction, cells, digits, group.into_iter().collect())]))
    };
    let narrowed = changed & after.empty_cells();
    if let Some(cell) = narrowed.iter().find(|&cell| after.candidates(cell).is_empty()) {
        return failure(SqueezeForm::EmptiedCell, L::Cells::only(cell), board.candidates(cell), None);
    }
    for cell in changed {
        for digit in board.candidates(cell) - after.candidates(cell) {
            let room = after.places(digit) | after.placed(digit);
            if let Some(&unit) = layout.units_of(cell).iter().find(|&&unit| !room.intersects(layout.cells_in(unit))) {
                return failure(
                    SqueezeForm::EmptiedUnit,
                    board.places_in(unit, digit),
                    DigitSetOf::only(digit),
                    Some(unit),
                );
            }
        }
    }
    for (cell, digits) in
        narrowed.iter().map(|cell| (cell, after.candidates(cell))).filter(|(_, digits)| digits.len() <= 4)
    {
        let confined = after.empty_cells() - after.places_of_any(layout.all_digits() - digits);
        if let Some(group) =
            layout.groups_of(cell).find(|&group| (confined & layout.cells_in(group)).len() > digits.len())
        {
            return failure(SqueezeForm::Crowded, confined & layout.cells_in(group), digits, Some(group));
        }
    }
    None
}

/// A clue that a simple move shows to be broken.
pub(super) fn breaks_clue<L: Layout>(board: &BoardOf<L>, after: &BoardOf<L>, changed: L::Cells) -> Option<Failure<L>> {
    let narrowed = changed & after.empty_cells();
    board
        .layout()
        .constraints()
        .iter()
        .filter(|rule| rule.set.intersects(narrowed) && !pairs::is_settled(after, rule))
        .find_map(|rule| {
            let notes = Some(rule.notes(after)).filter(|notes| !notes.contains(&0))?;
            why_broken(after, rule, &notes).map(|(form, parts)| (form.into(), parts))
        })
}
