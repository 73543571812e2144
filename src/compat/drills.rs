//! The last moment of a path at which each strategy makes a good exercise.
//!
//! A strategy is *drillable* when it has an instance, all its instances have the same cause, and that cause shares
//! no cell with the cause of a drillable prerequisite. Since only the last such moment is wanted, the path is read
//! backwards, and a strategy is dropped once it is found.

use super::HintStrategy;
use super::sets::{self, Instances};
use super::sheet::Sheet;
use super::strategy::SetKind;
use super::{pointing, strategy::Rule};
use crate::grid::{CellSet, UnitSet};

/// Drills are for the strategies numbered 2 to 11.
pub(super) const FIRST: usize = 2;
pub(super) const COUNT: usize = 10;

/// For each strategy, the number of filled cells in the last of `moments` at which it is drillable.
pub(super) fn last_moments(moments: &[Sheet]) -> [Option<u8>; COUNT] {
    let mut found = [None; COUNT];
    let mut surveys = [Survey::UNKNOWN; COUNT];
    let mut later: Option<&Sheet> = None;
    for sheet in moments.iter().rev() {
        let changed_cells = later.map_or(CellSet::EMPTY, |later| sheet.differences(later));
        let changed = changed_cells.iter().flat_map(|cell| cell.units()).collect();
        later = Some(sheet);
        for survey in &mut surveys {
            survey.forget(changed);
        }
        for (strategy, found) in HintStrategy::all().skip(FIRST).zip(&mut found) {
            if found.is_none() && !drillable_cause(&mut surveys, sheet, strategy).is_empty() {
                *found = Some(81 - sheet.empty.len() as u8);
            }
        }
    }
    found
}

/// The strategy's cause if it is drillable, and otherwise no cell.
fn drillable_cause(surveys: &mut [Survey; COUNT], sheet: &Sheet, strategy: HintStrategy) -> CellSet {
    let index = strategy.number() - FIRST;
    if let Some(cause) = surveys[index].verdict {
        return cause;
    }
    let cause = surveys[index].only_cause(sheet, strategy.rule()).filter(|cause| {
        !strategy.prerequisites().any(|earlier| drillable_cause(surveys, sheet, earlier).intersects(*cause))
    });
    *surveys[index].verdict.insert(cause.unwrap_or_default())
}

/// What is known of one strategy's instances. A unit is looked at only when it matters, and again only if it changes.
#[derive(Clone, Copy)]
struct Survey {
    unseen: UnitSet,
    with_one: UnitSet,
    with_several: UnitSet,
    causes: [CellSet; 27],
    /// For the present moment.
    verdict: Option<CellSet>,
}

impl Survey {
    const UNKNOWN: Self = Self {
        unseen: UnitSet::ALL,
        with_one: UnitSet::EMPTY,
        with_several: UnitSet::EMPTY,
        causes: [CellSet::EMPTY; 27],
        verdict: None,
    };

    fn forget(&mut self, units: UnitSet) {
        self.unseen |= units;
        self.with_one -= units;
        self.with_several -= units;
        self.verdict = None;
    }

    /// The cause that every instance has, if they agree and there are any.
    fn only_cause(&mut self, sheet: &Sheet, rule: Rule) -> Option<CellSet> {
        match rule {
            Rule::Amend | Rule::Simplify => None,
            Rule::Set(SetKind::Obvious, 1) => Some(sheet.with_at_most(1)).filter(|singles| singles.len() == 1),
            Rule::Set(kind, size) => self.only_set(sheet, kind, size.into()),
            Rule::Pointing(size) => self.only_pointer(sheet, size.into()),
        }
    }

    /// A pointer depends on the lines through its box too, so all that is kept is which boxes have nothing lined up.
    fn only_pointer(&mut self, sheet: &Sheet, size: usize) -> Option<CellSet> {
        let mut only = None;
        for box_ in self.unseen & UnitSet::BOXES {
            let Some(lined_up) = pointing::lined_up(sheet, box_, size) else {
                self.unseen.remove(box_);
                continue;
            };
            if let Some(pointer) = pointing::among(lined_up, sheet, box_, size)
                && only.replace(pointer.cells).is_some()
            {
                return None;
            }
        }
        only
    }

    fn only_set(&mut self, sheet: &Sheet, kind: SetKind, size: usize) -> Option<CellSet> {
        let mut agreed = None;
        let mut agrees = |cause| *agreed.get_or_insert(cause) == cause;
        if !self.with_several.is_empty() || !self.with_one.iter().all(|unit| agrees(self.causes[unit.index()])) {
            return None;
        }
        for unit in self.unseen {
            self.unseen.remove(unit);
            let Some(Instances { cause, several }) = sets::in_unit(sheet, unit, kind, size) else { continue };
            if several { &mut self.with_several } else { &mut self.with_one }.insert(unit);
            self.causes[unit.index()] = cause;
            if several || !agrees(cause) {
                return None;
            }
        }
        agreed
    }
}
