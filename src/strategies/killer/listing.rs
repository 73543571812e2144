//! Lists the sums of a board, easiest first.

use std::borrow::Cow;
use std::sync::Arc;

use super::sum::{Leftovers, Sum, all_see_each_other, cages};
use crate::clues::Law;
use crate::grid::{Area, Constraint, Summand, list_areas};
use crate::strategies::prelude::*;

/// The most open cells of a hidden cage, and of any other sum by the rule of 45, that a person will work through.
const LONGEST_HIDDEN: usize = 7;
const LONGEST_SPLIT: usize = 5;

/// A kind of sum.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A cage with two open cells or more.
    Cage,
    /// One open cell by the rule of 45.
    OneCell,
    /// Several that act as a cage.
    Hidden,
    /// Several that don't.
    Split,
}

/// The sums of these kinds that have one of the `changed` cells, be it open or filled.
pub(super) fn sums<L: Layout>(board: &BoardOf<L>, kinds: &[Kind], changed: L::Cells) -> Vec<Sum<L>> {
    let mut found = Shortlist::unbounded();
    for &kind in kinds {
        if kind == Kind::Cage {
            let is_due =
                |cage: &&Constraint<L>| cage.set.intersects(changed) && (cage.set & board.empty_cells()).len() > 1;
            for sum in cages(board.layout()).filter(is_due).filter_map(|cage| Sum::of_cage(board, cage)) {
                found.offer(sum.effort(), sum);
            }
        } else {
            by_rule_of_45(board, kind, changed).into_iter().for_each(|sum| found.offer(sum.effort(), sum));
        }
    }
    found.into_items().collect()
}

fn by_rule_of_45<L: Layout>(board: &BoardOf<L>, kind: Kind, changed: L::Cells) -> Vec<Sum<L>> {
    let (layout, mut sums) = (board.layout(), Vec::<Sum<L>>::new());
    let sandwiches: Vec<_> = layout.constraints().iter().filter_map(|line| filling_of(board, line)).collect();
    // A sandwich's ends make new sums of cells that have not changed.
    let (areas, changed): (Cow<[Arc<Area<L>>]>, _) = if sandwiches.is_empty() {
        (layout.areas().into(), changed)
    } else {
        (list_areas(layout, sandwiches).into(), layout.all_cells())
    };
    let empty = board.empty_cells();
    for area in areas.iter().filter(|area| area.reach.intersects(changed) && area.reach.intersects(empty)) {
        each_choice(board, area, kind, &mut |counted| {
            let leftovers = Leftovers::of(area, counted);
            if !leftovers.cells().intersects(changed) || (counted == 0 && area.whole.is_empty()) {
                return;
            }
            // Most sums fail this, which is far quicker to see than their totals.
            if kind == Kind::Hidden && !all_see_each_other(layout, leftovers.plain_cells() & empty) {
                return;
            }
            let sum = Sum::of_area(board, area, &leftovers);
            let own_kind = match sum.open.len() {
                0 => return,
                1 => Kind::OneCell,
                _ if sum.acts_as_cage(layout) => Kind::Hidden,
                _ => Kind::Split,
            };
            // All that a unit or a cage has left is no news.
            let is_known = || {
                let is_all_of = |group| board.empty_in(group) == sum.open && (layout.is_unit(group) || group.is_cage());
                kind == Kind::Hidden && layout.groups_holding(sum.open).iter().any(is_all_of)
            };
            let is_same = |other: &Sum<L>| {
                other.total.abs() == sum.total.abs()
                    && other.open == sum.open
                    && (other.weights == sum.weights || other.weights == sum.weights.map(|own| -own))
            };
            if own_kind == kind && !is_known() && !sums.iter().any(is_same) {
                sums.push(sum);
            }
        });
    }
    sums
}

/// The cells between the ends of a sandwich, once both ends are filled.
fn filling_of<L: Layout>(board: &BoardOf<L>, line: &Constraint<L>) -> Option<Summand<L>> {
    let Law::Sandwich { total } = line.law else { return None };
    let place = |index| line.cells.iter().position(|&cell| board.placed(DigitOf::from_index(index)).contains(cell));
    let (low, high) = (place(0)?, place(line.cells.len() - 1)?);
    let added: L::Cells = line.cells[low.min(high) + 1..low.max(high)].iter().copied().collect();
    added.intersects(board.empty_cells()).then_some(Summand { group: line.group()?, added, circle: Set::EMPTY, total })
}

/// Calls `visit` with each choice of crossing summands to count that leaves few enough open cells for this kind. Only a
/// split sum counts some and not others. A summand that is filled on one side always gives that side.
fn each_choice<L: Layout>(board: &BoardOf<L>, area: &Area<L>, kind: Kind, visit: &mut dyn FnMut(u32)) {
    let longest = match kind {
        Kind::Hidden => LONGEST_HIDDEN,
        Kind::Split => LONGEST_SPLIT,
        _ => 1,
    };
    let open = |cells: L::Cells| (cells & board.empty_cells()).len();
    let loose = open(area.loose);
    let (mut settled, mut shortest, mut with_none, mut with_all) = (0, loose, loose, loose);
    let (mut undecided, mut count) = ([(0, 0, 0); LONGEST_HIDDEN], 0);
    for (at, crossing) in area.crossing.iter().enumerate() {
        let (inside, outside) = (open(crossing.inside), open(crossing.outside));
        shortest += inside.min(outside);
        if inside > 0 && outside > 0 {
            (with_none, with_all) = (with_none + inside, with_all + outside);
        }
        if longest < if kind == Kind::Split { shortest } else { with_none.min(with_all) } {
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
    for choice in (0..=all).step_by(if kind == Kind::Split { 1 } else { all.max(1) as usize }) {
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
