//! Wings: a few small cells, one of which must hold a certain digit.
//!
//! Parts of an XY- or XYZ-Wing: a `Wing`, the `Pivot` and the other `Wing`, each with its notes. Of a
//! W-Wing: a `Wing`, the two ends of the strong link (`Base`, with its unit), and the other `Wing`.

use super::prelude::*;
use super::toolkit::geometry::ends;

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     1 . 2   . 3 5   . 8 .
///     9 . 3   . 8 6   1 . .
///     . . .   . 2 1   . . 3
///
///     2 . .   5 1 8   3 7 o
///     7 1 .   2 9 3   . 4 5
///     3 . .   6 4 7   . o 1
///
///     . . 9   1 5 2   4 3 7
///     5 2 7   3 6 4   9 1 8
///     4 3 1   8 7 9   . x o
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::XyWing.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "2 in r9c8");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn xy<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    pivoted(board, findings, Strategy::XyWing)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     o . 4   1 . 9   o x 2
///     . 2 1   3 . 7   6 . .
///     . . 5   2 . 8   o 1 .
///
///     6 3 9   8 1 5   4 2 7
///     2 1 8   4 7 6   5 . .
///     5 4 7   9 2 3   1 8 6
///
///     7 9 6   5 . 2   . 4 1
///     1 5 2   7 . 4   9 6 .
///     4 8 3   6 9 1   2 7 5
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::XyzWing.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "3 in r1c8");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn xyz<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    pivoted(board, findings, Strategy::XyzWing)
}

fn pivoted<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>, strategy: Strategy) -> ControlFlow<()> {
    let layout = board.layout();
    let [_, two_notes, three_notes] = board.cells_by_count();
    for pivot in if strategy == Strategy::XyWing { two_notes } else { three_notes } {
        let own = board.candidates(pivot);
        let mut wings = two_notes & layout.peers(pivot);
        for one in wings {
            wings.remove(one);
            let notes = board.candidates(one);
            if (own | notes).len() != 3 {
                continue;
            }
            // Wings that see each other make a triplet.
            for other in wings - layout.peers(one) {
                let other_notes = board.candidates(other);
                let shared = notes & other_notes;
                if shared.len() != 1 || notes ^ other_notes != own - shared {
                    continue;
                }
                let holders = L::Cells::from_iter([one, pivot, other]) & board.places_of_any(shared);
                findings.add_removing(board.candidates_among(layout.common_peers(holders), shared), |removals| {
                    let parts = [
                        whole(board, Role::Wing, one),
                        whole(board, Role::Pivot, pivot),
                        whole(board, Role::Wing, other),
                    ];
                    let links = [0, 2].map(|to| Link { from: 1, to, strong: false }).to_vec();
                    DeductionOf { links, ..DeductionOf::removing(strategy, removals, &parts) }
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     7 5 4   . 9 .   6 8 1
///     3 2 6   1 8 5   7 9 4
///     9 1 8   4 7 6   2 3 5
///
///     1 9 .   8 . 4   . . 7
///     4 6 7   . . 1   . 2 .
///     5 8 .   7 . .   1 4 .
///
///     8 4 o   6 1 o   x 7 2
///     2 3 1   . 4 7   . . .
///     6 7 o   x x 8   4 1 o
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::WWing.find_simplest(&board).unwrap();
/// assert!(step.removals.iter().map(|note| note.to_string()).eq(["3 in r7c7", "3 in r9c4", "3 in r9c5"]));
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn w<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let layout = board.layout();
    let [_, mut later, _] = board.cells_by_count();
    for one in later {
        later.remove(one);
        let notes = board.candidates(one);
        for other in notes.iter().fold(later - layout.peers(one), |twins, digit| twins & board.places(digit)) {
            for linked in notes {
                let doomed = notes.without(linked);
                let targets = layout.peers(one) & layout.peers(other) & board.places_of_any(doomed);
                if targets.is_empty() {
                    continue;
                }
                let seen = layout.peers(one) | layout.peers(other);
                for unit in layout.units_blocks_first() {
                    let places = board.places_in(unit, linked);
                    if places.len() != 2 || !places.is_subset_of(seen) {
                        continue;
                    }
                    let Some((a, b)) = ends(places) else { continue };
                    let (near, far) = if layout.sees(a, one) && layout.sees(b, other) { (a, b) } else { (b, a) };
                    if layout.sees(near, one) && layout.sees(far, other) {
                        let end = |cell| {
                            PartOf::new(
                                Role::Base,
                                L::Cells::only(cell),
                                DigitSetOf::only(linked),
                                L::Units::only(unit),
                            )
                        };
                        let parts =
                            [whole(board, Role::Wing, one), end(near), end(far), whole(board, Role::Wing, other)];
                        let deduction =
                            DeductionOf::removing(Strategy::WWing, board.candidates_among(targets, doomed), &parts);
                        findings.add(deduction.with_links(&[false, true, false]))?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn whole<L: Layout>(board: &BoardOf<L>, role: Role, cell: CellOf<L>) -> PartOf<L> {
    PartOf::new(role, L::Cells::only(cell), board.candidates(cell), L::Units::EMPTY)
}
