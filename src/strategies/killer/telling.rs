//! How a step tells a sum, and why some notes can't be part of it. `docs/evidence.md` lists the parts and their numbers.

use super::sum::{Leftovers, Source, Sum, worth};
use crate::bits::{bits, highest, lowest, share_out};
use crate::clues::filling::{Notes, Ways, union};
use crate::grid::Area;
use crate::strategies::prelude::*;

/// As many combinations as any sum has on a 9×9 grid.
pub(super) const MOST_LISTED: usize = 12;

impl<L: Layout> Sum<L> {
    /// The parts that tell the sum and its `combinations`, with the notes that those use.
    pub fn parts(&self, board: &BoardOf<L>, combinations: &[u16]) -> Vec<PartOf<L>> {
        self.parts_marking(board, combinations, DigitSetOf::from_bits(union(combinations)))
    }

    /// The same with all the combinations that make the total, whatever the notes are.
    pub fn plain_parts(&self, board: &BoardOf<L>) -> Vec<PartOf<L>> {
        self.parts_marking(board, &self.plain_combinations(board), DigitSetOf::EMPTY)
    }

    /// The notes of the `marked` digits are drawn. Where the notes play no part, there are none.
    pub fn parts_marking(&self, board: &BoardOf<L>, combinations: &[u16], marked: DigitSetOf<L>) -> Vec<PartOf<L>> {
        let (layout, none) = (board.layout(), L::Units::EMPTY);
        let plain = if marked.is_empty() || combinations.is_empty() {
            combinations.len()
        } else {
            self.plain_combinations(board).len()
        };
        let numbers = [self.total, self.open.len() as i32, combinations.len() as i32, plain as i32];
        let (mut parts, cells) = match &self.source {
            Source::Cage(cage) => {
                let cells = layout.cells_in(*cage);
                (vec![PartOf::new(Role::Cage, cells, marked, L::Units::only(*cage)).with_numbers(&numbers)], cells)
            }
            Source::Area(area, counted) => {
                let left = Leftovers::of(area, *counted);
                let mut parts = counted_parts(board, area, *counted, marked);
                parts.insert(1, PartOf::new(Role::Innies, left.innies, marked, none).with_numbers(&numbers));
                parts.insert(2, PartOf::new(Role::Outies, left.outies, marked, none));
                (parts, left.cells())
            }
        };
        for cell in cells - board.empty_cells() {
            let digit = board.values().digit_in(cell).into_iter().collect();
            parts.push(PartOf::new(Role::Blocker, L::Cells::only(cell), digit, none));
        }
        parts.extend(combinations.iter().take(MOST_LISTED).map(|&digits| digits_part(Role::Set, digits)));
        parts
    }

    /// Tells why no combination can have one of the `lost` notes, where its digit is in one: some of the combination's
    /// digits fit only as many cells, or some cells only as many of its digits.
    pub fn tell_misplaced(&self, notes: &Notes, combinations: &[u16], lost: &Notes, parts: &mut Vec<PartOf<L>>) {
        let notes = &notes[..self.open.len()];
        for &combination in combinations {
            let mut untold = lost.map(|lost| lost & combination);
            let Some(owners) = share_out(notes, combination) else { continue };
            let notes_of = |digit: usize| notes[usize::from(owners[digit])] & combination;
            for own in bits(combination) {
                while let Some(digit) = bits(untold[usize::from(owners[own])]).next() {
                    // The digits that fill their cells, from the lost one on, and those that have only their cells.
                    let (mut filling, mut confined) = (1u16 << digit, 1u16 << own);
                    for _ in notes {
                        filling = bits(filling).fold(filling, |all, digit| all | notes_of(digit));
                        confined |=
                            bits(combination).fold(0, |all, at| all | u16::from(notes_of(at) & confined != 0) << at);
                    }
                    let is_confined = confined.count_ones() <= filling.count_ones();
                    let digits = if is_confined { confined } else { filling };
                    let places = bits(digits).fold(0u16, |places, digit| places | 1 << owners[digit]);
                    for (_, untold) in
                        untold.iter_mut().enumerate().filter(|(at, _)| (places >> at & 1 == 1) == is_confined)
                    {
                        *untold &= if is_confined { digits } else { !digits };
                    }
                    let cells =
                        self.open.iter().enumerate().filter(|(at, _)| places >> at & 1 == 1).map(|(_, cell)| cell);
                    let reason = PartOf::new(Role::Base, cells.collect(), DigitSetOf::from_bits(digits), Set::EMPTY);
                    parts.extend([
                        digits_part(Role::AssumedOn, combination),
                        reason.with_numbers(&[is_confined.into()]),
                    ]);
                }
            }
        }
    }

    /// The step that leaves the open cells only the notes that `combinations` use. `parts` say why there are no others.
    pub fn keeping(
        &self,
        board: &BoardOf<L>,
        strategy: Strategy,
        notes: &Notes,
        combinations: &[u16],
        mut parts: Vec<PartOf<L>>,
    ) -> DeductionOf<L> {
        let used = self.used_by(notes, combinations);
        self.tell_misplaced(notes, combinations, &std::array::from_fn(|at| notes[at] & !used[at]), &mut parts);
        DeductionOf::removing(strategy, self.removals(board, &used), &parts)
    }

    /// Tells why the other cells can't make the rest of the total with each of the `lost` notes.
    pub fn tell_misses(&self, board: &BoardOf<L>, lost: &[CandidateOf<L>], parts: &mut Vec<PartOf<L>>) {
        let (whole, all_notes) = (self.ways(board.layout()), self.notes(board));
        for &CandidateOf { cell, digit } in lost {
            let at = self.places_of(L::Cells::only(cell)).trailing_zeros() as usize;
            let (mut ways, mut notes) = (Ways { ..whole }, all_notes);
            // The cell is taken apart from its peers, so that a sum which needs its digit twice shows as such.
            ways.sees = ways.sees.map(|sees| sees & !(1 << at));
            (ways.sees[at], notes[at]) = (0, 1 << digit.index());
            let own = ways.weights[at] * i32::from(digit.value());
            let numbers: Vec<_> = miss(ways, &notes).iter().map(|total| total - own).collect();
            let part = PartOf::new(Role::Off, L::Cells::only(cell), DigitSetOf::only(digit), L::Units::EMPTY);
            parts.push(part.with_numbers(&numbers));
        }
    }
}

/// The total, and then the nearest that `notes` can make below it and above it, unless they can make it.
pub(super) fn miss(mut ways: Ways, notes: &Notes) -> Vec<i32> {
    let mut totals = vec![ways.total];
    if ways.solve(notes).is_none() && !notes[..ways.len].contains(&0) {
        let (mut least, mut most) = (0, 0);
        for (&own, weight) in notes.iter().zip(ways.weights).take(ways.len) {
            let ends = [lowest(own) * weight, highest(own) * weight];
            (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
        }
        let total = ways.total;
        let mut can_make = |&total: &i32| {
            ways.total = total;
            ways.solve(notes).is_some()
        };
        totals.extend((least..total.min(most + 1)).rev().find(&mut can_make));
        totals.extend((least.max(total + 1)..most + 1).find(&mut can_make));
    }
    totals
}

/// The area with its counted cages, and then each counted clue with the cells of its circle.
fn counted_parts<L: Layout>(board: &BoardOf<L>, area: &Area<L>, counted: u32, marked: DigitSetOf<L>) -> Vec<PartOf<L>> {
    let (layout, left) = (board.layout(), Leftovers::of(area, counted));
    let each = (layout.size() * (layout.size() + 1) / 2) as i32;
    let all = each * area.units.len() as i32;
    let head = PartOf::new(Role::Area, L::Cells::EMPTY, DigitSetOf::EMPTY, area.units);
    let (mut parts, mut in_cages) = (vec![head], 0);
    for summand in area.whole.iter().chain(bits(counted).map(|at| &area.crossing[at].summand)) {
        if summand.group.is_cage() {
            parts[0].cells |= summand.added;
            in_cages += summand.total;
            continue;
        }
        let clue = PartOf::new(Role::Clue, summand.added, DigitSetOf::EMPTY, L::Units::only(summand.group));
        parts.push(clue.with_numbers(&[summand.total]));
        for cell in summand.circle {
            let numbers = [worth(layout, summand.group, cell), left.weight(layout, area, cell)];
            parts.push(PartOf::new(Role::Pivot, L::Cells::only(cell), marked, L::Units::EMPTY).with_numbers(&numbers));
        }
    }
    parts[0] = parts[0].with_numbers(&[each, all, in_cages]);
    parts
}

/// A part that is only a combination.
pub(super) fn digits_part<L: Layout>(role: Role, digits: u16) -> PartOf<L> {
    PartOf::new(role, L::Cells::EMPTY, DigitSetOf::from_bits(digits), L::Units::EMPTY)
}
