//! The rules that define the levels, for good. They are not the tutor's finders, which a release may change.
//!
//! Each level's set is monotone: whatever one of its steps would remove, the set can still remove after any other
//! step, if need be with a smaller pattern. So taking steps until none is left ends in one position, the set's
//! closure, whichever steps are taken and in whatever order.

use std::ops::RangeInclusive;

use super::Level;
use super::sheet::Sheet;
use crate::bits::bits;

/// Further rules, which take their steps of one level at a time.
pub(super) type MoreRules<'a> = &'a mut dyn FnMut(&mut Sheet, Level);

/// Takes the steps of the last of `levels` and of all below it, and tells whether they fill `goal`, or with no goal the
/// grid. It starts with those of the first, so the ones below that must have nothing to add, or be the beginner's.
pub(super) fn finishes(sheet: &mut Sheet, levels: RangeInclusive<Level>, goal: &[usize], more: MoreRules) -> bool {
    let is_done = |sheet: &Sheet| sheet.empty == 0 || !goal.is_empty() && goal.iter().all(|&at| sheet.digits[at] != 0);
    let level = *levels.end();
    let mut stage = level.min(*levels.start()) as usize;
    while !is_done(sheet) {
        if stage > level as usize {
            return false;
        }
        sheet.has_changed = false;
        take_steps(sheet, Level::ALL[stage]);
        more(sheet, Level::ALL[stage]);
        // The easy rules include the beginner's.
        stage = if sheet.has_changed { level.min(Level::Easy) as usize } else { stage + 1 };
    }
    true
}

/// Takes steps that a level has and the one below lacks. It takes at least one if there is any.
pub(super) fn take_steps(sheet: &mut Sheet, level: Level) {
    let units = sheet.units;
    match level {
        Level::Beginner => units.all().enumerate().for_each(|(number, unit)| {
            let is_region = number / units.size == 2;
            if is_region || sheet.digits_in(unit).count_ones() as usize == units.size - 1 {
                sheet.fill_hidden_singles(unit);
            }
        }),
        Level::Easy => {
            sheet.fill_obvious_singles();
            units.all().for_each(|unit| sheet.fill_hidden_singles(unit));
        }
        Level::Medium => units.all().enumerate().for_each(|(number, unit)| {
            intersections(sheet, number);
            obvious_sets(sheet, unit, 2);
        }),
        Level::Hard => {
            for unit in units.all() {
                obvious_sets(sheet, unit, 3);
                hidden_patterns(sheet, unit);
            }
            if !sheet.has_changed {
                fish(sheet);
                wings(sheet);
            }
        }
        Level::Expert => two_note_chains(sheet),
    }
}

/// Where a digit's places in a unit all lie in another, the rest of that one loses it.
fn intersections(sheet: &mut Sheet, number: usize) {
    let (units, mut holders, mut digits) = (sheet.units, [[u32::MAX; 2]; 16], 0);
    for &cell in units.unit(number) {
        let ([low, high], notes) = (units.memberships[usize::from(cell)], sheet.notes[usize::from(cell)]);
        digits |= notes;
        bits(notes).for_each(|digit| holders[digit] = [holders[digit][0] & low, holders[digit][1] & high]);
    }
    for digit in bits(digits) {
        holders[digit][number / 32] ^= 1 << (number % 32);
        for other in bits(holders[digit][0]).chain(bits(holders[digit][1]).map(|bit| 32 + bit)) {
            for &cell in units.unit(other) {
                if units.memberships[usize::from(cell)][number / 32] >> (number % 32) & 1 == 0 {
                    sheet.remove(cell.into(), 1 << digit);
                }
            }
        }
    }
}

/// Finds two lines that have two bits between them, or up to `most` that have as many. `clear` hears of each other
/// line that has any of those bits.
fn locked_sets(lines: &[u16], most: u32, clear: &mut dyn FnMut(usize, u16)) {
    let is_short = |line: usize| lines[line] != 0 && (2..=most).contains(&lines[line].count_ones());
    let short = (0..lines.len()).filter(|&line| is_short(line)).fold(0u32, |short, line| short | 1 << line);
    let after = |line: usize| bits(short & !1 << line);
    let mut lock = |members: u32, held: u16| {
        let others = (0..lines.len()).filter(|&line| lines[line] & held != 0 && members >> line & 1 == 0);
        others.for_each(|line| clear(line, lines[line] & held));
    };
    for first in bits(short) {
        for second in after(first) {
            let (members, held) = (1 << first | 1 << second, lines[first] | lines[second]);
            if held.count_ones() == 2 {
                lock(members, held);
            } else if held.count_ones() <= most {
                after(second)
                    .filter(|&third| lines[third] & !held == 0)
                    .for_each(|third| lock(members | 1 << third, held));
            }
        }
    }
}

fn obvious_sets(sheet: &mut Sheet, unit: &[u8], most: u32) {
    let mut notes = [0; 16];
    notes.iter_mut().zip(unit).for_each(|(notes, &cell)| *notes = sheet.notes[usize::from(cell)]);
    locked_sets(&notes[..unit.len()], most, &mut |place, digits| sheet.remove(unit[place].into(), digits));
}

fn hidden_patterns(sheet: &mut Sheet, unit: &[u8]) {
    let mut places = [0u16; 16];
    for (place, &cell) in unit.iter().enumerate() {
        bits(sheet.notes[usize::from(cell)]).for_each(|digit| places[digit] |= 1 << place);
    }
    for (digit, &places) in places[..unit.len()].iter().enumerate() {
        if places != 0 && places.count_ones() <= 3 {
            crossovers(sheet, unit, digit, places);
        }
    }
    locked_sets(&places[..unit.len()], 3, &mut |digit, places| {
        bits(places).for_each(|place| sheet.remove(unit[place].into(), 1 << digit));
    });
}

/// X-Wings and swordfish.
fn fish(sheet: &mut Sheet) {
    let (units, size) = (sheet.units, sheet.units.size);
    for first in [0, size] {
        let mut places = [[0; 16]; 16];
        for (line, unit) in units.all().skip(first).take(size).enumerate() {
            for (place, &cell) in unit.iter().enumerate() {
                bits(sheet.notes[usize::from(cell)]).for_each(|digit| places[digit][line] |= 1 << place);
            }
        }
        for (digit, lines) in places[..size].iter().enumerate() {
            locked_sets(&lines[..size], 3, &mut |line, places| {
                bits(places).for_each(|place| sheet.remove(units.unit(first + line)[place].into(), 1 << digit));
            });
        }
    }
}

/// XY-Wings, XYZ-Wings, and the two equal cells that an XYZ-Wing shrinks to.
fn wings(sheet: &mut Sheet) {
    let (notes, mut wings) = (sheet.notes, Vec::new());
    for pivot in (0..sheet.cell_count()).filter(|&cell| (2..=3).contains(&notes[cell].count_ones())) {
        wings.clear();
        wings.extend(
            sheet.units.peers(pivot).filter(|&at| notes[at] & notes[pivot] != 0 && notes[at].count_ones() == 2),
        );
        for (index, &one) in wings.iter().enumerate() {
            if notes[one] == notes[pivot] {
                sheet.remove_where_seen(&[one, pivot], notes[one]);
            }
            for &other in &wings[..index] {
                let shared = notes[one] & notes[other];
                if shared.count_ones() == 1 && notes[one] ^ notes[other] == notes[pivot] & !shared {
                    let holders = if notes[pivot] & shared == 0 { 2 } else { 3 };
                    sheet.remove_where_seen(&[one, other, pivot][..holders], shared);
                }
            }
        }
    }
}

/// A digit goes from each cell that sees its two or three places in a unit. On the standard grid, intersections do all of that.
fn crossovers(sheet: &mut Sheet, unit: &[u8], digit: usize, places: u16) {
    let mut cells = [0; 3];
    cells.iter_mut().zip(bits(places)).for_each(|(cell, place)| *cell = unit[place].into());
    sheet.remove_where_seen(&cells[..places.count_ones() as usize], 1 << digit);
}

/// Suppose that a cell with two notes lacks one of them, and follow what that forces in other such cells. Any that
/// then holds the digit, or else the first cell, does hold it, so no cell that sees both can.
fn two_note_chains(sheet: &mut Sheet) {
    let notes = sheet.notes;
    let links: Vec<usize> = (0..sheet.cell_count()).filter(|&cell| notes[cell].count_ones() == 2).collect();
    let mut forced = Vec::new();
    for &first in &links {
        for digit in bits(notes[first]).map(|index| 1 << index) {
            let mut lost = [0; 256];
            forced.push((first, notes[first] ^ digit));
            while let Some((cell, held)) = forced.pop() {
                if held == digit {
                    sheet.remove_where_seen(&[first, cell], digit);
                }
                for &loser in &links {
                    if notes[loser] & held & !lost[loser] != 0 && sheet.units.sees(cell, loser) {
                        lost[loser] |= held;
                        forced.push((loser, notes[loser] ^ held));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::deal::standard::standard_units;
    use crate::deal::{Digger, Symmetry, random_solution};
    use crate::grid::{Board, Cell};
    use crate::strategies::Strategy::{self, *};

    const MEDIUM: &[Strategy] =
        &[HiddenSingle, ObviousSingle, PointingPair, PointingTriplet, BoxLineReduction, ObviousPair];
    const HARD: &[Strategy] = &[HiddenPair, XyWing, XyzWing, ObviousTriplet, HiddenTriplet, XWing, Swordfish];

    /// Takes any instance of any of the tutor's strategies, until there is none.
    fn wander(mut board: Board, mut strategies: Vec<Strategy>, random: &mut Random) -> Board {
        loop {
            random.shuffle(&mut strategies);
            let steps = strategies.iter().map(|strategy| strategy.find_all(&board)).find(|steps| !steps.is_empty());
            let Some(step) = steps.as_ref().and_then(|steps| random.pick(steps)) else { return board };
            step.apply_to(&mut board);
        }
    }

    #[test]
    fn a_closure_is_where_the_tutors_steps_end_in_any_order() {
        let (mut random, units, mut unfinished) = (Random::from_seed("closures"), standard_units(), 0);
        for _ in 0..300 {
            let mut digger = Digger::new(&random_solution(&mut random));
            let mut cells = Symmetry::None.groups();
            random.shuffle(&mut cells);
            digger.dig(&cells, 0);
            let puzzle = digger.puzzle();
            for (level, strategies) in [(Level::Medium, MEDIUM.to_vec()), (Level::Hard, [MEDIUM, HARD].concat())] {
                let mut sheet = Sheet::new(&units, puzzle.values());
                unfinished += usize::from(!finishes(&mut sheet, Level::Easy..=level, &[], &mut |_, _| {}));
                let board = wander(Board::new(&puzzle), strategies, &mut random);
                assert!(Cell::all().all(|cell| board.candidates(cell).bits() == sheet.notes[cell.index()]), "{puzzle}");
            }
        }
        assert!(unfinished >= 100, "{unfinished}");
    }
}
