//! Sue de Coq: two or three cells where a box meets a line, with further cells in the line and in the box.
//!
//! Each digit of the line's cells can stand once among them and the core, and likewise for the box; a digit that
//! only the core has can stand there once. If that makes exactly as many digits as cells, every one is used.
//! On other grids any two units that overlap will do.
//!
//! Parts: the core as `Base`, then a `Wing` for the line and one for the box, each with its notes and its unit.

use super::prelude::*;
use super::toolkit::subsets::largest_set;

/// Some cells, and their notes.
#[derive(Clone)]
struct Group<L: Layout> {
    cells: L::Cells,
    digits: DigitSetOf<L>,
    size: u8,
}

impl<L: Layout> Group<L> {
    /// How many of the `core` digits these cells must take.
    fn demand(&self, core: DigitSetOf<L>) -> i32 {
        i32::from(self.size) - (self.digits - core).len() as i32
    }
}

/// The smallest pattern comes first.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     1 2 3   8 4 .   9 x o
///     8 6 .   . . 5   4 3 o
///     . 5 4   . 3 .   1 8 o
///
///     3 9 6   . . 8   7 4 1
///     5 7 1   9 6 4   3 2 8
///     2 4 8   . 7 .   . 9 o
///
///     . 1 5   . 8 .   . . 4
///     4 3 2   . . .   8 1 9
///     . 8 .   4 . .   . . 3
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::SueDeCoq.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "7 in r1c8");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut found = Shortlist::unbounded();
    let [mut cores, mut line_wings, mut box_wings] = [const { Vec::new() }; 3];
    for line in board.layout().units() {
        for &box_ in board.layout().crossings(line).iter().filter(|&&other| other > line) {
            let (in_line, in_box) = (board.empty_in(line), board.empty_in(box_));
            let overlap = in_line & in_box;
            let both = board.layout().cells_in(line) | board.layout().cells_in(box_);
            if !both.intersects(findings.changed.cells) || overlap.len() < 2 || board.digits_in(overlap).len() < 4 {
                continue;
            }
            list_groups(board, overlap, |_| true, &mut cores);
            for core in cores.iter().filter(|core| core.size >= 2 && core.digits.len() >= core.cells.len() + 2) {
                if board.layout().is_spent() {
                    return found.report(findings);
                }
                list_wings(board, in_line - core.cells, core, &mut line_wings);
                if line_wings.is_empty() {
                    continue;
                }
                list_wings(board, in_box - core.cells, core, &mut box_wings);
                board.layout().spend((line_wings.len() * box_wings.len() / 100) as u32);
                for line_wing in line_wings.iter().take_while(|_| !board.layout().is_spent()) {
                    for box_wing in box_wings.iter().filter(|box_wing| completes(core, line_wing, box_wing)) {
                        board.layout().spend(1);
                        if let Some(deduction) = deduction(board, core, [(line, line_wing), (box_, box_wing)]) {
                            board.layout().spend(found.len() as u32 / 64);
                            found.offer(usize::from(core.size + line_wing.size + box_wing.size), deduction);
                        }
                    }
                }
            }
        }
    }
    found.report(findings)
}

/// Every subset of `cells` that is small enough, and whose digits are `wanted` at each step of its growth.
fn list_groups<L: Layout>(
    board: &BoardOf<L>,
    cells: L::Cells,
    wanted: impl Fn(DigitSetOf<L>) -> bool,
    groups: &mut Vec<Group<L>>,
) {
    let largest = largest_set(board.layout());
    groups.clear();
    groups.push(Group { cells: L::Cells::EMPTY, digits: DigitSetOf::EMPTY, size: 0 });
    for cell in cells.iter().filter(|&cell| wanted(board.candidates(cell))) {
        for index in 0..groups.len() {
            let Group { cells, digits, size } = groups[index];
            let digits = digits | board.candidates(cell);
            if usize::from(size) < largest && wanted(digits) {
                groups.push(Group { cells: cells.with(cell), digits, size: size + 1 });
            }
        }
    }
    board.layout().spend(groups.len() as u32 / 16);
}

/// The subsets of `cells` that take some of the core's digits, and leave at least two for the other wing.
fn list_wings<L: Layout>(board: &BoardOf<L>, cells: L::Cells, core: &Group<L>, wings: &mut Vec<Group<L>>) {
    list_groups(board, cells, |digits| (core.digits - digits).len() >= 2, wings);
    wings.retain(|wing| wing.demand(core.digits) > 0 && wing.digits.len() > wing.size.into());
}

fn completes<L: Layout>(core: &Group<L>, one: &Group<L>, other: &Group<L>) -> bool {
    !(one.digits & other.digits).intersects(core.digits)
        && one.demand(core.digits) + other.demand(core.digits) == core.digits.len() as i32 - i32::from(core.size)
        && !one.cells.intersects(other.cells)
}

fn deduction<L: Layout>(
    board: &BoardOf<L>,
    core: &Group<L>,
    wings: [(UnitOf<L>, &Group<L>); 2],
) -> Option<DeductionOf<L>> {
    let [(line, line_wing), (box_, box_wing)] = wings;
    let (layout, mut removals) = (board.layout(), Vec::new());
    for cell in (layout.cells_in(line) | layout.cells_in(box_)) - core.cells - line_wing.cells - box_wing.cells {
        let mut doomed = DigitSetOf::EMPTY;
        for (unit, own, other) in [(line, line_wing, box_wing), (box_, box_wing, line_wing)] {
            if layout.cells_in(unit).contains(cell) {
                doomed |= own.digits | (core.digits - other.digits);
            }
        }
        removals.extend((doomed & board.candidates(cell)).iter().map(|digit| CandidateOf::new(cell, digit)));
    }
    let parts = [
        PartOf::new(Role::Base, core.cells, core.digits, L::Units::EMPTY),
        PartOf::new(Role::Wing, line_wing.cells, line_wing.digits, L::Units::only(line)),
        PartOf::new(Role::Wing, box_wing.cells, box_wing.digits, L::Units::only(box_)),
    ];
    (!removals.is_empty()).then(|| DeductionOf::removing(Strategy::SueDeCoq, removals, &parts))
}
