//! Wings: a few small cells, one of which must hold a certain digit.
//!
//! Parts of an XY- or XYZ-Wing: a `Wing`, the `Pivot` and the other `Wing`, each with its notes. Of a
//! W-Wing: a `Wing`, the two ends of the strong link (`Base`, with its unit), and the other `Wing`.

use std::ops::ControlFlow;

use super::toolkit::geometry::ends;
use super::{Deduction, Findings, Link, Part, Role, Strategy};
use crate::grid::{Board, Cell, CellSet, DigitSet, Unit, UnitSet};

pub(super) fn xy(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    pivoted(board, findings, Strategy::XyWing)
}

pub(super) fn xyz(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    pivoted(board, findings, Strategy::XyzWing)
}

fn pivoted(board: &Board, findings: &mut Findings, strategy: Strategy) -> ControlFlow<()> {
    let [_, two_notes, three_notes] = board.cells_by_count();
    for pivot in if strategy == Strategy::XyWing { two_notes } else { three_notes } {
        let own = board.candidates(pivot);
        let mut wings = two_notes & pivot.peers();
        for one in wings {
            wings.remove(one);
            let notes = board.candidates(one);
            if (own | notes).len() != 3 {
                continue;
            }
            // Wings that see each other make a triplet.
            for other in wings - one.peers() {
                let other_notes = board.candidates(other);
                let shared = notes & other_notes;
                if shared.len() != 1 || notes ^ other_notes != own - shared {
                    continue;
                }
                let holders = CellSet::from_iter([one, pivot, other]) & board.places_of_any(shared);
                findings.add_removing(board.candidates_among(holders.common_peers(), shared), |removals| {
                    let parts = [
                        whole(board, Role::Wing, one),
                        whole(board, Role::Pivot, pivot),
                        whole(board, Role::Wing, other),
                    ];
                    let links = [0, 2].map(|to| Link { from: 1, to, strong: false }).to_vec();
                    Deduction { links, ..Deduction::removing(strategy, removals, &parts) }
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn w(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let [_, mut later, _] = board.cells_by_count();
    for one in later {
        later.remove(one);
        let notes = board.candidates(one);
        for other in notes.iter().fold(later - one.peers(), |twins, digit| twins & board.places(digit)) {
            for linked in notes {
                let doomed = notes.without(linked);
                let targets = one.peers() & other.peers() & board.places_of_any(doomed);
                if targets.is_empty() {
                    continue;
                }
                let seen = one.peers() | other.peers();
                for unit in Unit::boxes_first() {
                    let places = board.places_in(unit, linked);
                    if places.len() != 2 || !places.is_subset_of(seen) {
                        continue;
                    }
                    let Some((a, b)) = ends(places) else { continue };
                    let (near, far) = if a.sees(one) && b.sees(other) { (a, b) } else { (b, a) };
                    if near.sees(one) && far.sees(other) {
                        let end = |cell| {
                            Part::new(Role::Base, CellSet::only(cell), DigitSet::only(linked), UnitSet::only(unit))
                        };
                        let parts =
                            [whole(board, Role::Wing, one), end(near), end(far), whole(board, Role::Wing, other)];
                        let deduction =
                            Deduction::removing(Strategy::WWing, board.candidates_among(targets, doomed), &parts);
                        findings.add(deduction.with_links(&[false, true, false]))?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn whole(board: &Board, role: Role, cell: Cell) -> Part {
    Part::new(role, CellSet::only(cell), board.candidates(cell), UnitSet::EMPTY)
}
