//! The law of leftovers. Some lines of a jigsaw hold each digit as often as that many regions do. So where the two
//! nearly coincide, the cells that only the lines have hold the same digits as those that only the regions have.
//!
//! Parts: the lines as an `Area`, the regions as another, and the `Innies` (of the lines) and `Outies` (of the regions),
//! each with the digits that they hold or may. The [`LeftoversForm`] that places a digit adds a `Blocker`: the cell on
//! the other side that holds it.

use super::prelude::*;

/// The most cells on each side. More can hold nearly any digit, and are no longer seen at a glance.
const MOST_LEFTOVERS: usize = 5;

/// The fewest leftovers come first, and then the fewest lines.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let layout = General::new(&Rules::of_regions(5, vec![
///     0, 0, 0, 1, 1,
///     0, 0, 1, 1, 1,
///     2, 2, 2, 2, 2,
///     3, 3, 3, 4, 4,
///     3, 3, 4, 4, 4,
/// ])?);
/// let drawing = "
///     3 . o 1 .
///     . . . . 4
///     o 2 1 . .
///     . . x . .
///     . . . 5 .
/// ";
/// # let values: Vec<u8> = drawing.split_whitespace().map(|mark| mark.parse().unwrap_or(0)).collect();
/// # let board = BoardOf::of_puzzle(&layout, &layout.grid(&values)?);
/// let step = Strategy::LawOfLeftovers.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "3 in r4c3");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, size) = (board.layout(), board.layout().size());
    let mut found = Shortlist::unbounded();
    for (kind, first) in
        [GroupKind::Row, GroupKind::Column].into_iter().flat_map(|kind| (0..size).map(move |n| (kind, n)))
    {
        let (mut lines, mut in_lines) = (L::Units::EMPTY, L::Cells::EMPTY);
        for line in (first..size).map(|number| UnitOf::of_kind(kind, number)) {
            lines.insert(line);
            in_lines |= layout.cells_in(line);
            let regions = nearest_regions(layout, in_lines, lines.len());
            let in_regions = layout.cells_of(regions);
            let count = (in_lines - in_regions).len();
            if (1..=MOST_LEFTOVERS).contains(&count) {
                let area = |units| PartOf::new(Role::Area, L::Cells::EMPTY, DigitSetOf::EMPTY, units);
                let side = |role, cells| {
                    PartOf::new(role, cells, held(board, cells) | board.digits_in(cells), L::Units::EMPTY)
                };
                let parts = [
                    area(lines),
                    area(regions),
                    side(Role::Innies, in_lines - in_regions),
                    side(Role::Outies, in_regions - in_lines),
                ];
                deduce(board, parts, |deduction| found.offer(count * size + lines.len(), deduction));
            }
        }
    }
    found.report(findings)
}

/// The `count` regions that have the most of `cells`.
fn nearest_regions<L: Layout>(layout: &L, cells: L::Cells, count: usize) -> L::Units {
    let mut nearest = Shortlist::new(count);
    for region in (0..layout.size()).map(|number| UnitOf::of_kind(GroupKind::Region, number)) {
        nearest.offer((layout.cells_in(region) - cells).len(), region);
    }
    nearest.into_items().collect()
}

fn held<L: Layout>(board: &BoardOf<L>, cells: L::Cells) -> DigitSetOf<L> {
    cells.iter().filter_map(|cell| board.values().digit_in(cell)).collect()
}

fn deduce<L: Layout>(board: &BoardOf<L>, parts: [PartOf<L>; 4], mut report: impl FnMut(DeductionOf<L>)) {
    let [.., innies, outies] = parts;
    for (side, other) in [(innies, outies), (outies, innies)] {
        for digit in held(board, side.cells) - held(board, other.cells) {
            if let (Some(cell), Some(holder)) =
                ((board.places(digit) & other.cells).single(), (board.placed(digit) & side.cells).first())
            {
                let mut deduction =
                    DeductionOf::placing(Strategy::LawOfLeftovers, CandidateOf::new(cell, digit), &parts);
                deduction.parts.push(PartOf::new(
                    Role::Blocker,
                    L::Cells::only(holder),
                    DigitSetOf::only(digit),
                    L::Units::EMPTY,
                ));
                report(deduction.with_form(LeftoversForm::Placing));
            }
        }
    }
    let removals = board.candidates_among(innies.cells | outies.cells, innies.digits ^ outies.digits);
    if !removals.is_empty() {
        report(DeductionOf::removing(Strategy::LawOfLeftovers, removals, &parts).with_form(LeftoversForm::Removing));
    }
}
