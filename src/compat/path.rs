use super::choice::first_hint;
use super::notes;
use super::sheet::Sheet;
use super::{Hint, HintStrategy};
use crate::grid::{Candidate, DigitSet, Grid};
use crate::{Error, ErrorCode};

const TIDYING: [HintStrategy; 2] = [HintStrategy::AMEND_NOTES, HintStrategy::SIMPLIFY_NOTES];

/// A walk through a solvable puzzle from no notes at all, one hint at a time.
pub(super) struct Path<'a> {
    pub sheet: Sheet,
    /// By number, the strategies taken so far.
    pub used: [bool; HintStrategy::COUNT],
    strategies: &'a [HintStrategy],
    /// A list that starts with the note strategies takes all their hints before any other, so they are done in bulk.
    tidies_first: bool,
}

impl<'a> Path<'a> {
    /// `puzzle` has an empty cell.
    pub fn new(puzzle: &Grid, strategies: &'a [HintStrategy]) -> Self {
        let rest = strategies.strip_prefix(&TIDYING);
        let tidies_first = rest.is_some();
        let notes = if tidies_first { puzzle.candidates().map(DigitSet::bits) } else { [0; 81] };
        let mut used = [false; HintStrategy::COUNT];
        used[HintStrategy::AMEND_NOTES.number()] = tidies_first;
        Self { sheet: Sheet::new(puzzle, &notes), used, strategies: rest.unwrap_or(strategies), tidies_first }
    }

    /// Whether neither note strategy applies.
    pub fn is_tidy(&self) -> bool {
        self.tidies_first || (self.sheet.empty == self.sheet.noted && notes::simplify(&self.sheet).is_none())
    }

    /// Takes the next hint.
    pub fn advance(&mut self) -> Result<(), Error> {
        let hint = first_hint(&self.sheet, self.strategies, None).ok_or_else(|| {
            let message = format!("The listed strategies get stuck with {} cells empty.", self.sheet.empty.len());
            Error::new(ErrorCode::NoStrategyApplies, message)
        })?;
        self.used[hint.strategy.number()] = true;
        self.apply(&hint);
        Ok(())
    }

    fn apply(&mut self, hint: &Hint) {
        let Some(Candidate { cell, digit }) = hint.placement else {
            let targets = hint.targets[0] | hint.targets[1];
            // A cell without notes has every option, so amending it is a removal too.
            self.sheet.remove(targets, hint.removed_digits);
            self.sheet.noted |= targets;
            return;
        };
        self.sheet.fill(cell, digit);
        if self.tidies_first {
            let stale = self.sheet.places(digit) & cell.peers();
            self.used[HintStrategy::SIMPLIFY_NOTES.number()] |= !stale.is_empty();
            self.sheet.remove(stale, DigitSet::only(digit));
        }
    }
}
