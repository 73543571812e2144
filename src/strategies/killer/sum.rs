//! Cells whose total is known, where that knowledge comes from, and how a step tells it.

use super::MOST_LISTED;
use super::filling::{Equation, Notes, mark_used, union};
use super::surcharges::effort;
use crate::grid::bits::share_out;
use crate::grid::{Area, Crossing, each_combination};
use crate::strategies::prelude::*;

/// The most open cells of a hidden cage, and of any other sum by the rule of 45, that a person will work through.
const LONGEST_HIDDEN: usize = 7;
const LONGEST_SPLIT: usize = 5;

#[derive(Clone, Copy)]
enum Source<'a, L: Layout> {
    Cage(UnitOf<L>),
    /// With a bit for each crossing cage that is counted, and so gives outies in place of innies.
    Area(&'a Area<L>, u32),
}

/// The open cells of a cage, or those that the rule of 45 leaves over.
pub(super) struct Sum<'a, L: Layout> {
    source: Source<'a, L>,
    pub open: L::Cells,
    /// Those of the open cells that are outies.
    pub outies: L::Cells,
    /// What the open cells make, with the outies subtracted if there are innies too.
    pub total: i32,
}

impl<'a, L: Layout> Sum<'a, L> {
    pub fn of_cage(board: &BoardOf<L>, cage: UnitOf<L>) -> Self {
        let layout = board.layout();
        let total = layout.sum_of(cage) as i32 - filled_total(board, layout.cells_in(cage));
        Self { source: Source::Cage(cage), open: board.empty_in(cage), outies: L::Cells::EMPTY, total }
    }

    fn of_area(board: &BoardOf<L>, area: &'a Area<L>, counted: u32) -> Self {
        let (innies, outies, total) = sides(area, counted);
        let total = total - filled_total(board, innies) + filled_total(board, outies);
        let (innies, outies) = (innies & board.empty_cells(), outies & board.empty_cells());
        let total = if innies.is_empty() { -total } else { total };
        Self { source: Source::Area(area, counted), open: innies | outies, outies, total }
    }

    /// The cages with two open cells or more, shortest first.
    pub fn cages(board: &BoardOf<L>) -> Vec<Self> {
        let unfinished = board.layout().cages().filter(|&cage| board.empty_in(cage).len() > 1);
        easiest_first(unfinished.map(|cage| Self::of_cage(board, cage)).collect())
    }

    /// The sums of one open cell that the rule of 45 gives, those of fewest units first.
    pub fn of_one_cell(board: &'a BoardOf<L>) -> impl Iterator<Item = Self> {
        board.layout().areas().iter().flat_map(|area| {
            let mut found = Vec::new();
            each_choice(board, area, 1, false, &mut |counted| found.push(Self::of_area(board, area, counted)));
            found
        })
    }

    /// The hidden cages, easiest first.
    pub fn hidden_cages(board: &'a BoardOf<L>) -> Vec<Self> {
        Self::by_rule_of_45(board, true)
    }

    /// The other sums by the rule of 45 with several open cells, easiest first.
    pub fn split_sums(board: &'a BoardOf<L>) -> Vec<Self> {
        Self::by_rule_of_45(board, false)
    }

    /// The cages and the hidden ones, easiest first.
    pub fn all_cages(board: &'a BoardOf<L>) -> Vec<Self> {
        let mut sums = Self::cages(board);
        sums.append(&mut Self::hidden_cages(board));
        easiest_first(sums)
    }

    /// Every sum with several open cells, easiest first.
    pub fn every(board: &'a BoardOf<L>) -> Vec<Self> {
        let mut sums = Self::all_cages(board);
        sums.append(&mut Self::split_sums(board));
        easiest_first(sums)
    }

    fn by_rule_of_45(board: &'a BoardOf<L>, hidden: bool) -> Vec<Self> {
        let (layout, mut sums) = (board.layout(), Vec::<Self>::new());
        for area in layout.areas() {
            each_choice(board, area, if hidden { LONGEST_HIDDEN } else { LONGEST_SPLIT }, !hidden, &mut |counted| {
                let (innies, outies, _) = sides(area, counted);
                let (open, outies) = ((innies | outies) & board.empty_cells(), outies & board.empty_cells());
                let acts_as_cage = (outies.is_empty() || outies == open) && all_see_each_other(layout, open);
                // All that a unit or a cage has left is no news.
                let is_new = || {
                    layout.groups_holding(open).iter().all(|group| board.empty_in(group) != open)
                        && !sums
                            .iter()
                            .any(|sum| sum.open == open && (sum.outies == outies || sum.outies == open - outies))
                };
                if open.len() > 1 && acts_as_cage == hidden && is_new() {
                    sums.push(Self::of_area(board, area, counted));
                }
            });
        }
        easiest_first(sums)
    }

    pub fn is_cage(&self) -> bool {
        matches!(self.source, Source::Cage(_))
    }

    pub fn is_difference(&self) -> bool {
        !self.outies.is_empty() && self.outies != self.open
    }

    pub fn effort(&self) -> u8 {
        let units = if let Source::Area(area, _) = self.source { area.units.len() } else { 0 };
        effort(units, self.open.len())
    }

    pub fn notes(&self, board: &BoardOf<L>) -> Notes {
        let mut notes = [0; 16];
        notes.iter_mut().zip(self.open).for_each(|(notes, cell)| *notes = board.candidates(cell).bits());
        notes
    }

    /// `notes` without `digit` in `cells`.
    pub fn without(&self, mut notes: Notes, digit: DigitOf<L>, cells: L::Cells) -> Notes {
        for (notes, cell) in notes.iter_mut().zip(self.open) {
            *notes &= !(u16::from(cells.contains(cell)) << digit.index());
        }
        notes
    }

    /// The digits in a real cage's filled cells.
    pub fn placed_digits(&self, board: &BoardOf<L>) -> DigitSetOf<L> {
        let Source::Cage(cage) = self.source else { return DigitSetOf::EMPTY };
        board.placed_in(cage)
    }

    /// The sets among `digits` that make the total of a cage or a hidden one, whatever the notes are.
    pub fn combinations_among(&self, digits: u16) -> Vec<u16> {
        let mut found = Vec::new();
        each_combination(digits, self.open.len(), self.total, &mut |digits| found.push(digits));
        found
    }

    /// Those that `notes` can make.
    pub fn combinations(&self, notes: &Notes) -> Vec<u16> {
        let (mut found, notes) = (self.combinations_among(union(notes)), &notes[..self.open.len()]);
        found.retain(|&digits| share_out(notes, digits).is_some());
        found
    }

    /// Those of `notes` that take part in one of `combinations`.
    pub fn used_by(&self, notes: &Notes, combinations: &[u16]) -> Notes {
        let (mut used, len) = ([0; 16], self.open.len());
        for &digits in combinations {
            if notes[..len].iter().zip(used).any(|(notes, used)| notes & digits & !used != 0) {
                mark_used(&notes[..len], digits, &mut used);
            }
        }
        used
    }

    pub fn equation(&self, layout: &L) -> Equation {
        let among = |cells: L::Cells| {
            self.open.iter().enumerate().fold(0, |found, (at, cell)| found | u16::from(cells.contains(cell)) << at)
        };
        let mut sees = [0; 16];
        sees.iter_mut().zip(self.open).for_each(|(sees, cell)| *sees = among(layout.peers(cell)));
        let subtracted = if self.is_difference() { among(self.outies) } else { 0 };
        Equation { len: self.open.len(), sees, subtracted, total: self.total }
    }

    /// The open cells' candidates that are not among `kept`.
    pub fn removals(&self, board: &BoardOf<L>, kept: &Notes) -> Vec<CandidateOf<L>> {
        let mut removals = Vec::new();
        for (cell, &kept) in self.open.iter().zip(kept) {
            let lost = board.candidates(cell) - DigitSetOf::from_bits(kept);
            removals.extend(lost.iter().map(|digit| CandidateOf::new(cell, digit)));
        }
        removals
    }

    /// The parts that tell the sum, and then its `combinations`.
    pub fn parts(&self, board: &BoardOf<L>, combinations: &[u16]) -> Vec<PartOf<L>> {
        let (layout, none) = (board.layout(), L::Units::EMPTY);
        let all = layout.all_digits();
        let (mut parts, cells) = match self.source {
            Source::Cage(cage) => {
                let cells = layout.cells_in(cage);
                (vec![PartOf::new(Role::Cage, cells, all, L::Units::only(cage))], cells)
            }
            Source::Area(area, counted) => {
                let (innies, outies, _) = sides(area, counted);
                let counted = (layout.cells_of(area.units) - innies) | outies;
                let parts = vec![
                    PartOf::new(Role::Area, counted, DigitSetOf::EMPTY, area.units),
                    PartOf::new(Role::Innies, innies, all, none),
                    PartOf::new(Role::Outies, outies, all, none),
                ];
                (parts, innies | outies)
            }
        };
        for cell in cells - self.open {
            let digit = board.values().digit_in(cell).into_iter().collect();
            parts.push(PartOf::new(Role::Blocker, L::Cells::only(cell), digit, none));
        }
        parts.extend(combinations.iter().take(MOST_LISTED).map(|&digits| digits_part(Role::Set, digits)));
        parts
    }
}

/// A part that is only a combination.
pub(super) fn digits_part<L: Layout>(role: Role, digits: u16) -> PartOf<L> {
    PartOf::new(role, L::Cells::EMPTY, DigitSetOf::from_bits(digits), L::Units::EMPTY)
}

/// Keeps the order among equals. A sort would add more to the module than these few lines.
fn easiest_first<L: Layout>(sums: Vec<Sum<'_, L>>) -> Vec<Sum<'_, L>> {
    let mut by_effort: Vec<Vec<_>> = Vec::new();
    let mut sorted = Vec::with_capacity(sums.len());
    for sum in sums {
        let effort = usize::from(sum.effort());
        by_effort.resize_with(by_effort.len().max(effort + 1), Vec::new);
        by_effort[effort].push(sum);
    }
    by_effort.iter_mut().for_each(|equals| sorted.append(equals));
    sorted
}

fn all_see_each_other<L: Layout>(layout: &L, cells: L::Cells) -> bool {
    cells.iter().all(|cell| cells.without(cell).is_subset_of(layout.peers(cell)))
}

fn filled_total<L: Layout>(board: &BoardOf<L>, cells: L::Cells) -> i32 {
    let digits = (cells - board.empty_cells()).iter().filter_map(|cell| board.values().digit_in(cell));
    digits.map(|digit| i32::from(digit.value())).sum()
}

/// The innies, the outies, and the first less the second.
fn sides<L: Layout>(area: &Area<L>, counted: u32) -> (L::Cells, L::Cells, i32) {
    let (mut innies, mut outies, mut total) = (area.loose, L::Cells::EMPTY, area.rest);
    for (at, Crossing { inside, outside, sum }) in area.crossing.iter().enumerate() {
        if counted >> at & 1 == 1 {
            (outies, total) = (outies | *outside, total - sum);
        } else {
            innies |= *inside;
        }
    }
    (innies, outies, total)
}

/// Calls `visit` with each choice of crossing cages to count that leaves 1 to `longest` open cells. Unless `mixed`,
/// those are all innies or all outies. A cage that is filled on one side always gives that side.
fn each_choice<L: Layout>(board: &BoardOf<L>, area: &Area<L>, longest: usize, mixed: bool, visit: &mut dyn FnMut(u32)) {
    let open = |cells: L::Cells| (cells & board.empty_cells()).len();
    let loose = open(area.loose);
    let (mut settled, mut shortest) = (0, loose);
    let (mut undecided, mut count) = ([(0, 0, 0); LONGEST_HIDDEN], 0);
    for (at, cage) in area.crossing.iter().enumerate() {
        let (inside, outside) = (open(cage.inside), open(cage.outside));
        shortest += inside.min(outside);
        if shortest > longest {
            return;
        }
        if inside > 0 && outside == 0 {
            settled |= 1 << at;
        } else if inside > 0 {
            undecided[count] = (at, inside, outside);
            count += 1;
        }
    }
    let all = (1u32 << count) - 1;
    for choice in (0..=all).step_by(if mixed { 1 } else { all.max(1) as usize }) {
        let (mut counted, mut length) = (settled, loose);
        for (bit, &(at, inside, outside)) in undecided[..count].iter().enumerate() {
            counted |= (choice >> bit & 1) << at;
            length += if choice >> bit & 1 == 1 { outside } else { inside };
        }
        if (1..=longest).contains(&length) {
            visit(counted);
        }
    }
}
