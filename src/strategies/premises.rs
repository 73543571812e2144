//! What a step rests on: the notes that must be gone before it holds.
//!
//! Every pattern says of some *houses*, each a cell or a digit in a unit, that they have no notes but those that it
//! names. So its premises are the other notes of those houses, and they can be read from any strategy's parts alike:
//!
//! ```text
//! row 1 at the start    5   .   5   5   .   5        A hidden pair that names the first two 5s fills this house.
//! row 1 at the step     5   .   5   .   .   .        Its premises are the other two.
//! ```
//!
//! For a proof this misses nothing. For the rest it is an estimate that guides the search, and the finders have the
//! last word.

use super::{DeductionOf, Family, Role, Strategy};
use crate::grid::{BoardOf, CandidateOf, DigitSetOf, Layout, Set, Table};

type Notes<L> = Vec<CandidateOf<L>>;

/// The notes of `start` whose absence from `board` the step seems to use.
pub(crate) fn premises<L: Layout>(start: &BoardOf<L>, board: &BoardOf<L>, step: &DeductionOf<L>) -> Notes<L> {
    // A BUG names one cell, and speaks of all.
    let is_about_all = step.strategy == Strategy::BugPlusOne;
    let used = if is_about_all { Table::filled(board.layout().all_digits()) } else { used_notes(board, step) };
    let mut premises = Vec::new();
    for cell in start.empty_cells() {
        for digit in used[cell.slot()] & (start.candidates(cell) - board.candidates(cell)) {
            premises.push(CandidateOf::new(cell, digit));
        }
    }
    premises
}

/// For each cell, the digits that the step takes to be absent, whenever they went.
fn used_notes<L: Layout>(board: &BoardOf<L>, step: &DeductionOf<L>) -> L::PerCell<DigitSetOf<L>> {
    let layout = board.layout();
    // A single's other parts only tell where its house's notes went.
    let parts = if step.strategy.is_single() { &step.parts[..1] } else { &step.parts[..] };
    let mut named = L::PerCell::filled(DigitSetOf::<L>::EMPTY);
    for part in parts {
        part.cells.iter().for_each(|cell| named[cell.slot()] |= part.digits);
    }
    // The other moves name each cell whose notes they read.
    let reads_whole_clue = matches!(
        step.strategy,
        Strategy::ClueDigit
            | Strategy::SandwichFilling
            | Strategy::ClueSqueeze
            | Strategy::SpoiledClue
            | Strategy::KnockOn
    );
    let is_plain_set = step.strategy.family() == Family::Sets;

    let mut used = L::PerCell::filled(DigitSetOf::EMPTY);
    for (place, part) in parts.iter().enumerate() {
        // A line that rests on a law may rest on any of its notes.
        if !L::IS_STANDARD && step.strategy.is_proof() && part.numbers().next().is_some() {
            let rules = part.cells.iter().flat_map(|cell| layout.constraints_at(cell));
            for rule in rules.filter(|rule| rule.group() == part.units.first()) {
                rule.cells.iter().for_each(|cell| used[cell.slot()] = layout.all_digits());
            }
        }
        if !L::IS_STANDARD && step.strategy.family() == Family::Clues {
            let is_read = part.role != Role::Cover && (part.role != Role::Clue || reads_whole_clue);
            let (cells, digits) =
                match part.units.first().filter(|_| part.role == Role::Contradiction && part.digits.len() == 1) {
                    Some(unit) => (layout.cells_in(unit), part.digits),
                    None => (part.cells, layout.all_digits()),
                };
            cells.iter().filter(|_| is_read).for_each(|cell| used[cell.slot()] |= digits);
            continue;
        }
        let is_forced = || step.links.iter().any(|link| link.strong && usize::from(link.to) == place);
        let is_supposed = matches!(part.role, Role::Off | Role::AssumedOn | Role::AssumedOff) && !is_forced();
        if is_supposed || part.role == Role::Area {
            continue;
        }
        for unit in part.units.iter().filter(|&unit| layout.is_unit(unit)) {
            for digit in part.digits {
                if board.places_in(unit, digit).iter().all(|cell| named[cell.slot()].contains(digit)) {
                    for cell in layout.members(unit) {
                        used[cell.slot()] |= DigitSetOf::only(digit) - named[cell.slot()];
                    }
                }
            }
        }
        // A line of a chain or a proof is about its unit if it has one, and otherwise about its cell.
        let is_line =
            matches!(part.role, Role::On | Role::Off) || step.strategy.is_proof() || step.strategy.is_single();
        if is_line && !part.units.is_empty() {
            continue;
        }
        // A sum that marks no notes is plain arithmetic.
        let is_sum = part.role.is_sum();
        for cell in part.cells {
            if part.role == Role::Set || is_sum && !part.digits.is_empty() || !board.empty_cells().contains(cell) {
                used[cell.slot()] = layout.all_digits();
            } else if !is_sum && board.candidates(cell).is_subset_of(named[cell.slot()]) {
                // A wing may need a cell to lack one of the pattern's own digits, and a plain set doesn't.
                let spared = if is_plain_set { named[cell.slot()] } else { DigitSetOf::EMPTY };
                used[cell.slot()] |= layout.all_digits() - spared;
            }
        }
    }
    used
}

/// The premises of each way in which `note` could become a single, by one of the `allowed` strategies.
pub(crate) fn ways_to_single<L: Layout>(
    start: &BoardOf<L>,
    note: CandidateOf<L>,
    allowed: &[Strategy],
) -> Vec<Notes<L>> {
    let (layout, mut ways) = (start.layout(), Vec::new());
    for &unit in layout.units_of(note.cell).iter().rev().filter(|_| allowed.contains(&Strategy::HiddenSingle)) {
        ways.push(start.candidates_among(layout.cells_in(unit).without(note.cell), DigitSetOf::only(note.digit)));
    }
    if allowed.contains(&Strategy::ObviousSingle) {
        ways.push(start.candidates_among(L::Cells::only(note.cell), layout.all_digits().without(note.digit)));
    }
    if !L::IS_STANDARD && Strategy::SINGLES_BY_SUMS.iter().all(|strategy| allowed.contains(strategy)) {
        ways.iter_mut().for_each(|way| super::killer::digits::drop_unusable(start, way));
    }
    ways
}
