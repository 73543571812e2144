//! Digits rise along a thermometer, so a cell's lowest note bounds all the cells above it, and its highest those below.
//!
//! Parts: the clue with the highest digit, and then some stretches of it. Each has what its first cell holds, with that cell's bound and 1 for
//! upwards or -1 for downwards, and then a `Cover` for each further cell with its bound.

use super::moves::*;
use crate::bits::{between, highest, lowest};

pub(in crate::strategies) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, mut moves) = (board.layout(), Moves::new(Strategy::ThermoBounds));
    for changed in unfinished(board, findings, Needs::Thermos).chunk_by(|one, other| one.source == other.source) {
        let Some(clue) = changed[0].group().and_then(|group| layout.clue(group)) else { continue };
        let mut cells: Vec<_> = clue.cells.iter().map(|&index| layout.cell(index.into())).collect();
        // First what needs no notes.
        for unknown in [layout.all_digits(), DigitSetOf::EMPTY] {
            let (mut lost, mut parts) =
                (NoteSet::new(), vec![clue_part(layout, changed[0]).with_numbers(&[layout.size() as i32])]);
            for rise in [1, -1] {
                // A stretch is told only as far as the last cell that loses a note.
                let (mut bound, mut told) = (if rise > 0 { -1 } else { 99 }, parts.len());
                for &cell in &cells {
                    let notes =
                        board.values().digit_in(cell).map_or(board.candidates(cell) | unknown, DigitSetOf::only).bits();
                    let own = if rise > 0 { lowest(notes) } else { highest(notes) };
                    bound += rise;
                    if own * rise >= bound * rise {
                        parts.truncate(told);
                        parts.push(holding(board, cell, notes & between(own, own)).with_numbers(&[own, rise]));
                        bound = own;
                    } else {
                        let kept = if rise > 0 { between(bound, 16) } else { between(1, bound) };
                        keep(board, &mut lost, cell, kept);
                        parts.push(cell_part(Role::Cover, cell, kept & notes).with_numbers(&[bound]));
                        told = parts.len();
                    }
                }
                parts.truncate(told);
                cells.reverse();
            }
            moves.remove(0, &lost, &parts);
        }
    }
    moves.report(findings)
}
