//! A full grid of any kind, by a search that is part of the promise: unlike the solver, it can never change.

use super::patterns::take_steps;
use super::sheet::{Sheet, Units};
use super::{Jigsaw, Level};
use crate::bits::bits;
use crate::grid::Rules;
use crate::{Error, Random};

/// The units that the rules state, and if asked those that follow from them.
pub(super) fn units_of(rules: &Rules, with_implied: bool) -> Units {
    let mut cells = Vec::new();
    rules.each_group(&mut |group| cells.extend(group.cells));
    if with_implied {
        rules.each_implied_unit(&mut |group| cells.extend(group.cells));
    }
    Units::new(rules.size(), cells)
}

/// A solution of `plain`, with its rules. A jigsaw gets new pieces.
pub(super) fn full_grid(plain: &Rules, random: &mut Random) -> Result<(Rules, Vec<u8>), Error> {
    let (size, cells, is_jigsaw) = (plain.size(), plain.cell_count(), plain.box_shape().is_none());
    let mut free_walk = 0;
    loop {
        let (mut rules, mut jigsaw) = (plain.clone(), Jigsaw::plain(size));
        // Freely bent pieces are hard to fill, the more so on a large grid. So they do most of their bending afterwards.
        if is_jigsaw {
            free_walk = if free_walk > 1 {
                free_walk / 3
            } else if size < 10 {
                cells
            } else {
                size
            };
            jigsaw.walk(free_walk, None, random);
            rules = rules.with_regions(jigsaw.regions())?;
        }
        let units = units_of(&rules, true);
        // After as many wrong guesses as half the cells, it is quicker to start again.
        let Some(solution) = guess(Sheet::new(&units, &[0; 256][..cells]), &mut (cells / 2), random) else {
            continue;
        };
        if !is_jigsaw {
            return Ok((rules, solution));
        }
        if jigsaw.bend_around(&solution, random) {
            return Ok((rules.with_regions(jigsaw.regions())?, solution));
        }
    }
}

/// Fills all singles, and then tries a random note of the first cell that has the fewest.
pub(super) fn guess(mut sheet: Sheet, slips_left: &mut usize, random: &mut Random) -> Option<Vec<u8>> {
    loop {
        sheet.has_changed = true;
        while std::mem::take(&mut sheet.has_changed) {
            take_steps(&mut sheet, Level::Easy);
        }
        if sheet.is_broken() {
            return None;
        }
        let empty = (0..sheet.cell_count()).filter(|&cell| sheet.notes[cell] != 0);
        let Some(cell) = empty.min_by_key(|&cell| sheet.notes[cell].count_ones()) else {
            return Some(sheet.values());
        };
        let choice = random.below(sheet.notes[cell].count_ones()) as usize;
        let (digit, mut trial) = (1 << bits(sheet.notes[cell]).nth(choice)?, sheet.clone());
        trial.place(cell, digit);
        if let Some(solution) = guess(trial, slips_left, random) {
            return Some(solution);
        }
        *slips_left = slips_left.checked_sub(1)?;
        sheet.remove(cell, digit);
    }
}
