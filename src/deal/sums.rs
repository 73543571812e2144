//! The rules of a killer's levels, for good. Like those of [`super::patterns`], they are monotone.

use super::Level;
use super::sheet::{Sheet, Units};
use crate::bits::bits;
use crate::clues::filling::{Ways, each_combination, mark_used};
use crate::grid::Cage;

/// The most rows or columns that the rule of 45 adds up.
const MOST_LINES: usize = 3;

/// Where a sum comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Cage,
    /// The innies or the outies of one unit.
    Unit,
    /// Those of some neighbouring rows or columns.
    Lines,
}

/// The cages of a killer, and the sums that the rule of 45 makes of them.
pub(super) struct Sums(Vec<Sum>);

struct Sum {
    source: Source,
    cells: [u8; 16],
    len: usize,
    total: i32,
    /// By level, the sum of its cells' notes when it was last looked at. Notes only go, so this tells of any change.
    seen: [u32; 4],
}

impl Sums {
    /// The sums that the rules of `level` use.
    pub fn new(units: &Units, cages: &[Cage], level: Level) -> Self {
        let (size, mut sums, mut owners) = (units.size, Self(Vec::new()), [0; 256]);
        for (number, cage) in cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| owners[usize::from(cell)] = number as u8);
            sums.add(Source::Cage, &cage.cells, cage.sum as i32);
        }
        let most_lines = [0, 1, MOST_LINES][(level as usize).min(2)];
        for count in 1..=most_lines {
            let is_run = |&first: &usize| count == 1 || first < 2 * size && first % size + count <= size;
            for first in (0..units.all().len()).filter(is_run) {
                let source = if count == 1 { Source::Unit } else { Source::Lines };
                sums.add_area(source, units.run(first, count), size, cages, &owners);
            }
        }
        sums
    }

    fn add_area(&mut self, source: Source, area: &[u8], size: usize, cages: &[Cage], owners: &[u8; 256]) {
        let (mut is_inside, mut is_counted) = ([false; 256], [false; 256]);
        area.iter().for_each(|&cell| is_inside[usize::from(cell)] = true);
        let (mut innies, mut outies) = (Vec::with_capacity(48), Vec::with_capacity(48));
        let (mut inner_total, mut crossing_total) = ((area.len() * (size + 1) / 2) as i32, 0);
        for &cell in area {
            let number = usize::from(owners[usize::from(cell)]);
            if std::mem::replace(&mut is_counted[number], true) {
                continue;
            }
            let Cage { sum, cells } = &cages[number];
            if cells.iter().all(|&cell| is_inside[usize::from(cell)]) {
                inner_total -= *sum as i32;
            } else {
                crossing_total += *sum as i32;
                cells
                    .iter()
                    .for_each(|&cell| if is_inside[usize::from(cell)] { &mut innies } else { &mut outies }.push(cell));
            }
        }
        self.add(source, &innies, inner_total);
        self.add(source, &outies, crossing_total - inner_total);
    }

    /// A sum of more than eight innies or outies is of no use to a player.
    fn add(&mut self, source: Source, members: &[u8], total: i32) {
        if source == Source::Cage || (1..=8).contains(&members.len()) {
            let mut cells = [0; 16];
            cells[..members.len()].copy_from_slice(members);
            self.0.push(Sum { source, cells, len: members.len(), total, seen: [0; 4] });
        }
    }

    /// Call this before the sums serve another sheet.
    pub fn forget(&mut self) {
        self.0.iter_mut().for_each(|sum| sum.seen = [0; 4]);
    }

    /// Takes the steps of one level, if those of the other rules have found nothing.
    pub fn take_steps(&mut self, sheet: &mut Sheet, level: Level) {
        if sheet.has_changed {
            return;
        }
        for sum in &mut self.0 {
            // The most empty cells with which the level works a sum out.
            let reach = match sum.source {
                Source::Cage => [1, 16, 16, 0],
                Source::Unit => [0, 1, 0, 4],
                Source::Lines => [0, 0, 1, 3],
            }[level as usize];
            if reach == 0 {
                continue;
            }
            let (mut open, mut count, mut notes) = ([0; 16], 0, 0);
            for &cell in &sum.cells[..sum.len] {
                if sheet.notes[usize::from(cell)] != 0 {
                    notes += u32::from(sheet.notes[usize::from(cell)]);
                    open[count] = usize::from(cell);
                    count += 1;
                }
            }
            if (1..=reach).contains(&count) && std::mem::replace(&mut sum.seen[level as usize], notes) != notes {
                sum.narrow(sheet, &open[..count], level);
            }
        }
    }
}

impl Sum {
    fn narrow(&self, sheet: &mut Sheet, open: &[usize], level: Level) {
        let (cells, mut notes, mut used) = (&self.cells[..self.len], [0; 16], [0; 16]);
        let placed = cells.iter().flat_map(|&cell| bits(sheet.digits[usize::from(cell)]));
        let rest = placed.fold(self.total, |rest, digit| rest - digit as i32 - 1);
        if let [last] = *open {
            return sheet.place(last, 1 << (rest - 1));
        }
        notes.iter_mut().zip(open).for_each(|(notes, &cell)| *notes = sheet.notes[cell]);
        let unplaced = sheet.all_digits() & !sheet.digits_in(cells);
        if self.source != Source::Cage {
            let seen_by =
                |cell| (0..open.len()).fold(0, |seen, at| seen | u16::from(sheet.units.sees(cell, open[at])) << at);
            let sees = std::array::from_fn(|place| open.get(place).map_or(0, |&cell| seen_by(cell)));
            used = Ways { len: open.len(), sees, weights: [1; 16], total: rest }.used(&notes);
        } else if level == Level::Easy {
            each_combination(unplaced, open.len(), rest, &mut |digits| used[0] |= digits);
            used = [used[0]; 16];
        } else {
            let (notes, mut needed) = (&notes[..open.len()], unplaced);
            each_combination(unplaced & notes.iter().fold(0, |all, own| all | own), open.len(), rest, &mut |digits| {
                let mut own = [0; 16];
                mark_used(notes, digits, &mut own);
                if own[0] != 0 {
                    needed &= digits;
                    (0..open.len()).for_each(|place| used[place] |= own[place]);
                }
            });
            for digit in bits(needed).map(|index| 1 << index) {
                let places: Vec<usize> =
                    (0..open.len()).filter(|&at| used[at] & digit != 0).map(|at| open[at]).collect();
                sheet.remove_where_seen(&places, digit);
            }
        }
        open.iter().zip(used).for_each(|(&cell, used)| sheet.remove(cell, !used));
    }
}
