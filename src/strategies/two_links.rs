//! Two strong links on one digit whose inner ends see each other, so that one of the outer ends is true.
//!
//! Parts, in a chain: an outer end (`Wing`, with its link's unit), the two inner ends (`Base`, with the unit that
//! they share), and the other outer end. In an empty rectangle the last two are the arms of the box's cross.

use super::prelude::*;
use super::toolkit::geometry::{across, along, ends};

/// A line with two places for a digit, taken in one direction.
struct StrongLink<L: Layout> {
    digit: DigitOf<L>,
    line: UnitOf<L>,
    outer: CellOf<L>,
    inner: CellOf<L>,
    /// All the units with two places for the digit.
    strong_units: L::Units,
}

/// The other strong link, and the unit through which the first reaches it.
struct Partner<L: Layout> {
    bridge: UnitOf<L>,
    unit: UnitOf<L>,
    inner: L::Cells,
    outer: L::Cells,
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 1 3   6 5 4   2 . 9
///     . . 4   1 . 2   6 . .
///     6 . 2   3 . .   . 4 .
///
///     1 3 9   2 4 .   . . 6
///     4 7 5   o 6 1   3 o 2
///     2 6 8   7 3 .   . 1 4
///
///     . 2 1   5 . 3   4 6 7
///     . . 6   4 2 7   . o .
///     . 4 7   o 1 6   x 2 .
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::Skyscraper.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "9 in r9c7");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn skyscraper<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    each_strong_link(board, findings.changed.digits, &mut |link| {
        let bridge = across(link.line, link.inner);
        for inner in board.places_in(bridge, link.digit) {
            let unit = along(link.line, inner);
            if unit > link.line && link.strong_units.contains(unit) {
                let outer = board.places_in(unit, link.digit).without(inner);
                // Level tops would make an X-Wing.
                if !outer.intersects(board.layout().cells_in(across(link.line, link.outer))) {
                    let partner = Partner { bridge, unit, inner: L::Cells::only(inner), outer };
                    conclude(board, findings, Strategy::Skyscraper, link, &partner)?;
                }
            }
        }
        ControlFlow::Continue(())
    })
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 7 .   . 1 8   . . 4
///     1 5 .   . . 3   . . 9
///     . 8 .   . x 6   . 1 o
///
///     6 1 8   . . 2   . 9 o
///     9 . 5   6 8 7   1 4 .
///     4 . 7   1 o 9   o 6 8
///
///     7 6 2   3 9 4   . . 1
///     8 4 1   2 7 5   9 3 6
///     5 9 3   8 6 1   4 . .
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::TwoStringKite.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "5 in r3c5");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn kite<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    each_strong_link(board, findings.changed.digits, &mut |link| {
        let bridge = board.layout().region_of(link.inner);
        for inner in board.places_in(bridge, link.digit) - board.layout().cells_in(link.line) {
            let unit = across(link.line, inner);
            if unit > link.line && link.strong_units.contains(unit) {
                let outer = board.places_in(unit, link.digit).without(inner);
                if !outer.intersects(board.layout().cells_in(bridge).with(link.outer)) {
                    let partner = Partner { bridge, unit, inner: L::Cells::only(inner), outer };
                    conclude(board, findings, Strategy::TwoStringKite, link, &partner)?;
                }
            }
        }
        ControlFlow::Continue(())
    })
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 3 7   8 1 5   4 6 .
///     . 5 1   7 4 o   o 8 3
///     . 4 8   o 3 9   1 5 7
///
///     8 7 5   . 2 .   . . .
///     1 6 9   5 8 7   3 2 4
///     4 2 3   9 6 1   8 7 5
///
///     5 9 4   x 7 .   o . 8
///     3 1 2   . 5 8   7 . .
///     7 8 6   . 9 .   5 . .
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::EmptyRectangle.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "2 in r7c4");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn empty_rectangle<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let layout = board.layout();
    each_strong_link(board, findings.changed.digits, &mut |link| {
        let bridge = across(link.line, link.inner);
        let mut on_bridge = board.places_in(bridge, link.digit) - layout.cells_in(layout.region_of(link.inner));
        while let Some(unit) = on_bridge.first().map(|cell| layout.region_of(cell)) {
            on_bridge -= layout.cells_in(unit);
            let places = board.places_in(unit, link.digit);
            let off_bridge = places - layout.cells_in(bridge);
            let Some(first) = off_bridge.first() else { continue };
            let outer = places & layout.cells_in(along(link.line, first));
            if off_bridge.is_subset_of(outer) && outer != places && !places.contains(link.outer) {
                let partner = Partner { bridge, unit, inner: places - outer, outer };
                conclude(board, findings, Strategy::EmptyRectangle, link, &partner)?;
            }
        }
        ControlFlow::Continue(())
    })
}

/// Visits the links from both ends. One that lies within a box is left to the intersections.
fn each_strong_link<L: Layout>(
    board: &BoardOf<L>,
    digits: DigitSetOf<L>,
    visit: &mut dyn FnMut(&StrongLink<L>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let layout = board.layout();
    let is_apart = |&(a, b): &(CellOf<L>, CellOf<L>)| layout.region_of(a) != layout.region_of(b);
    for digit in digits {
        let strong_units = layout.units_with_two(board.places(digit));
        for line in strong_units.iter().take_while(|unit| unit.group_kind() <= GroupKind::Column) {
            if let Some((one, other)) = ends(board.places_in(line, digit)).filter(is_apart) {
                visit(&StrongLink { digit, line, outer: one, inner: other, strong_units })?;
                visit(&StrongLink { digit, line, outer: other, inner: one, strong_units })?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn conclude<L: Layout>(
    board: &BoardOf<L>,
    findings: &mut Findings<L>,
    strategy: Strategy,
    link: &StrongLink<L>,
    partner: &Partner<L>,
) -> ControlFlow<()> {
    let seen = board.places(link.digit) & board.layout().common_peers(partner.outer.with(link.outer));
    let targets = seen.without(link.inner) - partner.inner;
    if targets.is_empty() {
        return ControlFlow::Continue(());
    }
    let digits = DigitSetOf::only(link.digit);
    let part = |role, cells, unit| PartOf::new(role, cells, digits, L::Units::only(unit));
    let parts = [
        part(Role::Wing, L::Cells::only(link.outer), link.line),
        part(Role::Base, L::Cells::only(link.inner), partner.bridge),
        part(Role::Base, partner.inner, partner.bridge),
        part(Role::Wing, partner.outer, partner.unit),
    ];
    let removals = board.candidates_among(targets, digits);
    findings.add(DeductionOf::removing(strategy, removals, &parts).with_links(&[true, false, true]))
}
