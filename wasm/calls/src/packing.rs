//! Steps as 32-bit words. A solve path has dozens of steps of dozens of objects each, and building those through
//! serde would take several times as long as finding them. `pkg-template/src/tutor/unpack.ts` reads this layout:
//!
//! ```text
//! step    kind | variant << 8 | rating in tenths, or 0, << 16,
//!         then lists of placements, other changes, the pattern's groups, parts and links
//! list    the number of items, then the items
//! cell    column | row << 4 | digits << 8
//! group   number | kind << 8
//! part    role | is of the pattern << 7 | digits << 8 | how many numbers << 24,  the numbers,  list of groups,
//!         list of cells, each with those of the digits that it has as notes
//! link    from,  to << 1 | strong
//! ```
//!
//! The kind is a place in `Strategy::EVERY`, or a mistake. The other changes are a deduction's removals, or a
//! mistake's erasures or additions.

use sudokuru_core::grid::{BoardOf, CandidateOf, CellOf, DigitSetOf, General, Layout, Set};
use sudokuru_core::strategies::{DeductionOf, Link, PartOf, Role};
use sudokuru_core::tutor::RatedStepOf;
use sudokuru_core::tutor::{Advice, ChangeOf, Mistake};

/// The kind of a step that takes entries back.
pub const WRONG_VALUE: u32 = 254;
/// The kind of a step that restores notes.
pub const MISSING_NOTE: u32 = 255;
/// Where a set of digits begins in a word.
pub const DIGITS_SHIFT: u32 = 8;

/// The step for `board`; or one word, 0 for solved and 1 for stuck.
pub fn pack_advice<L: Layout>(board: &BoardOf<L>, advice: &Advice<L>) -> Vec<u32> {
    let mut words = Vec::with_capacity(64);
    match advice {
        Advice::Mend(mistake) => pack_mistake(&mut words, board, mistake),
        Advice::Deduce(step) => pack_step(&mut words, board, step),
        Advice::Solved => words.push(0),
        Advice::Stuck => words.push(1),
    }
    words
}

/// Steps that are taken in turn from `board`, with their ratings.
pub fn pack_path<L: Layout>(mut board: BoardOf<L>, steps: &[RatedStepOf<L>]) -> Vec<u32> {
    let mut words = Vec::with_capacity(32 * steps.len());
    for step in steps {
        let start = words.len();
        pack_step(&mut words, &board, &step.deduction);
        words[start] |= ((step.rating * 10.0 + 0.5) as u32) << 16;
        step.deduction.apply_to(&mut board);
    }
    words
}

/// Appends a deduction that was found on `board`.
pub fn pack_step<L: Layout>(words: &mut Vec<u32>, board: &BoardOf<L>, step: &DeductionOf<L>) {
    words.push(step.strategy.place::<General>() as u32 | u32::from(step.variant) << 8);
    pack_candidates(words, &step.placements);
    pack_candidates(words, &step.removals);
    pack_evidence(words, board, &step.parts, &step.links);
}

/// Appends a mistake that was found on `board`.
pub fn pack_mistake<L: Layout>(words: &mut Vec<u32>, board: &BoardOf<L>, mistake: &Mistake<L>) {
    let ChangeOf { erasures, additions, .. } = ChangeOf::from(mistake);
    if erasures.is_empty() {
        words.extend([MISSING_NOTE, 0]);
        pack_candidates(words, &additions);
    } else {
        words.extend([WRONG_VALUE, 0, erasures.len() as u32]);
        words.extend(erasures.iter().map(|cell| cell_word(cell, DigitSetOf::EMPTY)));
    }
    pack_evidence(words, board, &mistake.parts_on(board), &[]);
}

fn cell_word<L: Layout>(cell: CellOf<L>, digits: DigitSetOf<L>) -> u32 {
    (cell.column().number() | cell.row().number() << 4) as u32 | u32::from(digits.bits()) << DIGITS_SHIFT
}

fn pack_candidates<L: Layout>(words: &mut Vec<u32>, candidates: &[CandidateOf<L>]) {
    let count_at = words.len();
    words.push(0);
    for run in candidates.chunk_by(|a, b| a.cell == b.cell) {
        words.push(cell_word(run[0].cell, run.iter().map(|candidate| candidate.digit).collect()));
        words[count_at] += 1;
    }
}

fn pack_groups<L: Layout>(words: &mut Vec<u32>, groups: L::Units) {
    words.push(groups.len() as u32);
    words.extend(groups.iter().map(|group| group.number() as u32 | (group.group_kind() as u32) << 8));
}

fn pack_evidence<L: Layout>(words: &mut Vec<u32>, board: &BoardOf<L>, parts: &[PartOf<L>], links: &[Link]) {
    // These two only tell why some notes are absent.
    let is_of_pattern = |part: &PartOf<L>| !matches!(part.role, Role::Blocker | Role::RuledOut);
    let own = parts.iter().filter(|part| is_of_pattern(part));
    pack_groups::<L>(words, own.fold(L::Units::EMPTY, |groups, part| groups | part.units));
    words.push(parts.len() as u32);
    for part in parts {
        let (digits, count) = (u32::from(part.digits.bits()), part.numbers().count() as u32);
        words.push(part.role as u32 | u32::from(is_of_pattern(part)) << 7 | digits << DIGITS_SHIFT | count << 24);
        part.numbers().for_each(|number| words.push(number as u32));
        pack_groups::<L>(words, part.units);
        words.push(part.cells.len() as u32);
        words.extend(part.cells.iter().map(|cell| cell_word(cell, board.candidates(cell) & part.digits)));
    }
    words.push(links.len() as u32);
    for link in links {
        words.extend([link.from.into(), u32::from(link.to) << 1 | u32::from(link.strong)]);
    }
}
