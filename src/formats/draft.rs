//! One puzzle while its parts come in, and the last checks before it is given.

use super::claim::Claim;
use super::sheet::{Leftover, Role, Sheet, Slot, fault, malformed, place};
use crate::{Error, ErrorCode};

/// A position that may get more parts. Those that it lacks have no cells.
#[derive(Default)]
pub struct Draft {
    pub line: u32,
    /// Whether a heading has named a part. If not, it takes no more grids after a blank line or a title.
    pub is_named: bool,
    pub is_parted: bool,
    pub is_one_line: bool,
    /// Whether its map came before it, so that the next map belongs to the next puzzle.
    pub is_led: bool,
    pub givens: Sheet,
    pub progress: Sheet,
    pub notes: Sheet,
    /// For each cell, the candidates that moves have erased.
    pub erased: Vec<u16>,
    /// What stands before it and is not accounted for.
    pub leftover: Option<(u32, Leftover)>,
    pub claim: Option<(u32, Claim)>,
    /// The line of a fault just before it or after it.
    pub doubt: Option<u32>,
}

impl Draft {
    pub fn part(&mut self, role: Role) -> &mut Sheet {
        match role {
            Role::Progress => &mut self.progress,
            Role::Notes => &mut self.notes,
            _ => &mut self.givens,
        }
    }

    /// Takes `leftover` as its regions if they fit it.
    pub fn take_map(&mut self, leftover: &Leftover) -> bool {
        let Some(jigsaw) = leftover.jigsaw.as_ref().filter(|rules| rules.cell_count() == self.givens.slots.len())
        else {
            return false;
        };
        let is_plain = self.givens.rules.as_ref().is_none_or(|rules| rules.box_shape().is_some());
        let mapped = Sheet { rules: Some(jigsaw.clone()), ..self.givens.clone() };
        let fits = is_plain && mapped.repeats(true).is_empty();
        if fits {
            self.givens = mapped;
        }
        fits
    }

    pub fn join(self) -> Result<Sheet, Error> {
        let Self { givens: mut sheet, progress, notes, erased, leftover, claim, doubt, .. } = self;
        if sheet.slots.is_empty() {
            sheet = if progress.slots.is_empty() { &notes } else { &progress }.clone();
        }
        let unmet = claim.filter(|(_, claim)| !claim.is_met_by(&sheet)).map(|(line, claim)| (line, claim.leftover));
        if let Some((line, Leftover { why, .. })) = leftover.or(unmet) {
            return Err(fault(format_args!("the puzzle is left out, since on line {line} {why}")));
        }
        let size = sheet.size();
        let repeats = if sheet.is_inferred { sheet.repeats(true) } else { Vec::new() };
        if let Some(&(first, second)) = repeats.first() {
            let (first, second) = (place(first, size), place(second, size));
            let clause = format!("{first} and {second} hold the same digit, so a row or a cell may be out of place");
            return Err(Error::new(ErrorCode::DuplicateValue, clause));
        }
        if let Some(line) = doubt.filter(|_| !sheet.is_whole && !sheet.has_enough_givens()) {
            return Err(fault(format_args!("the puzzle has too few givens, and line {line} may hold the rest of it")));
        }
        if [&progress, &notes].iter().any(|part| !part.slots.is_empty() && part.size() != size) {
            return Err(malformed("the givens, values and notes are not all of one size"));
        }
        let is_changed = |(given, now): (&Slot, &Slot)| given.is_filled() && now.value() != given.value();
        if let Some(cell) = sheet.slots.iter().zip(&progress.slots).position(is_changed) {
            return Err(fault(format_args!(
                "the game in progress lacks or changes the given in {}",
                place(cell, size)
            )));
        }
        sheet.overlay(&progress);
        for (slot, noted) in sheet.slots.iter_mut().zip(&notes.slots) {
            if !slot.is_filled() && noted.bits() != 0 {
                *slot = Slot::Notes(noted.bits());
            }
        }
        if !erased.is_empty() {
            sheet.erase_notes(&erased)?;
        }
        Ok(sheet)
    }
}

/// Which part of `draft` an unnamed grid can be. Simple Sudoku copies the givens, the values and the pencil marks.
pub fn next_part(Draft { givens, progress, notes, .. }: &Draft, sheet: &Sheet) -> Role {
    let has_notes = |sheet: &Sheet| sheet.count(Slot::is_notes) > 0;
    if !notes.slots.is_empty() || has_notes(givens) || has_notes(progress) {
        Role::Unnamed
    } else if progress.slots.is_empty() && sheet.keeps_givens(givens) {
        Role::Progress
    } else if has_notes(sheet) && sheet.keeps_givens(progress) {
        Role::Notes
    } else {
        Role::Unnamed
    }
}
