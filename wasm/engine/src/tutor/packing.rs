//! Steps as 32-bit words. A solve path has dozens of steps of dozens of objects each, and building those through
//! serde would take several times as long as finding them. `pkg-template/src/tutor/unpack.ts` reads this layout:
//!
//! ```text
//! step    kind | variant << 8,  list of placements,  list of other changes,  list of parts,  list of links
//! list    the number of items, then the items
//! cell    index | digits << 7
//! part    role | digits << 7,  units,  list of cells, each with those of the digits that it has as notes
//! link    from,  to << 1 | strong
//! ```
//!
//! The kind is a place in `Strategy::ALL`, or a mistake. The other changes are a deduction's removals, or a
//! mistake's erasures or additions.

use sudokuru_core::grid::{Board, Candidate, Cell, DigitSet};
use sudokuru_core::strategies::{Deduction, Link, Part};
use sudokuru_core::tutor::{Change, Mistake};

const WRONG_VALUE: u32 = 254;
const MISSING_NOTE: u32 = 255;

/// Appends a deduction that was found on `board`.
#[inline(never)]
pub fn pack_step(words: &mut Vec<u32>, board: &Board, step: &Deduction) {
    words.push(step.strategy as u32 | u32::from(step.variant) << 8);
    pack_candidates(words, &step.placements);
    pack_candidates(words, &step.removals);
    pack_evidence(words, board, &step.parts, &step.links);
}

/// Appends a mistake that was found on `board`.
pub fn pack_mistake(words: &mut Vec<u32>, board: &Board, mistake: &Mistake) {
    let Change { erasures, additions, .. } = Change::from(mistake);
    if erasures.is_empty() {
        words.extend([MISSING_NOTE, 0]);
        pack_candidates(words, &additions);
    } else {
        words.extend([WRONG_VALUE, 0, erasures.len() as u32]);
        words.extend(erasures.iter().map(|cell| cell_word(cell, DigitSet::EMPTY)));
    }
    pack_evidence(words, board, &mistake.parts(), &[]);
}

fn cell_word(cell: Cell, digits: DigitSet) -> u32 {
    cell.index() as u32 | u32::from(digits.bits()) << 7
}

fn pack_candidates(words: &mut Vec<u32>, candidates: &[Candidate]) {
    let count_at = words.len();
    words.push(0);
    for run in candidates.chunk_by(|a, b| a.cell == b.cell) {
        words.push(cell_word(run[0].cell, run.iter().map(|candidate| candidate.digit).collect()));
        words[count_at] += 1;
    }
}

fn pack_evidence(words: &mut Vec<u32>, board: &Board, parts: &[Part], links: &[Link]) {
    words.push(parts.len() as u32);
    for &Part { role, cells, digits, units } in parts {
        words.extend([role as u32 | u32::from(digits.bits()) << 7, units.bits(), cells.len() as u32]);
        for cell in cells {
            words.push(cell_word(cell, board.candidates(cell) & digits));
        }
    }
    words.push(links.len() as u32);
    for link in links {
        words.extend([link.from.into(), u32::from(link.to) << 1 | u32::from(link.strong)]);
    }
}
