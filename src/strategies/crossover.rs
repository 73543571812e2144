//! A cell that sees all of a digit's places in a unit can't hold that digit. On the standard grid those places then lie
//! in one other unit, and this is pointing. On other grids the cell may see each through a different group.
//!
//! Parts: the `Base` (the places, and their unit), and the `Cover` (the cells that see them all, and the groups through
//! which they do).

use super::prelude::*;
use super::toolkit::geometry::linking_groups;

/// The fewest places come first.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let layout = General::new(&Rules::of_size(6)?.with(Flag::Diagonals)?);
/// let drawing = "
///     . . .   . . .
///     . . .   6 . .
///
///     . 5 .   . 6 1
///     . . x   . 3 .
///
///     . . .   1 2 .
///     o 2 o   3 4 .
/// ";
/// # let values: Vec<u8> = drawing.split_whitespace().map(|mark| mark.parse().unwrap_or(0)).collect();
/// # let board = BoardOf::of_puzzle(&layout, &layout.grid(&values)?);
/// let step = Strategy::Crossover.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "1 in r4c3");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let layout = board.layout();
    let mut found = Shortlist::unbounded();
    for digit in findings.changed.digits {
        for unit in layout.units() {
            let places = board.places_in(unit, digit);
            if places.len() < 2 {
                continue;
            }
            let seeing = layout.common_peers(places) & board.places(digit);
            if seeing.is_empty() {
                continue;
            }
            let (victims, digits) = (seeing - layout.cells_of(layout.groups_holding(places)), DigitSetOf::only(digit));
            if !victims.is_empty() {
                let parts = [
                    PartOf::new(Role::Base, places, digits, L::Units::only(unit)),
                    PartOf::new(Role::Cover, victims, digits, linking_groups(layout, victims, places)),
                ];
                found.offer(
                    places.len(),
                    DeductionOf::removing(Strategy::Crossover, board.candidates_among(victims, digits), &parts),
                );
            }
        }
    }
    found.report(findings)
}
