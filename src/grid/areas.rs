//! The rule of 45: units that don't overlap add up to a known total. Take away the equations of the constraints
//! that lie in them, and an equation is left for the other cells.

use std::sync::Arc;

use super::{Constraint, GroupKind, Layout, Set, UnitOf};
use crate::bits::bits;

/// The most regions that players add up, unless they fill whole lines.
const MOST_REGIONS: usize = 4;

/// An area of several units is dropped if even its shortest sum has more cells than this. By the time that enough of
/// them are filled, smaller areas say as much.
const MOST_CELLS: usize = 9;

/// The equation of a constraint: the `added` cells make the `total`, and an arrow's `circle` besides.
#[derive(Clone, Debug)]
pub struct Summand<L: Layout> {
    pub(crate) group: UnitOf<L>,
    pub(crate) added: L::Cells,
    pub(crate) circle: L::Cells,
    pub(crate) total: i32,
}

impl<L: Layout> Summand<L> {
    /// None unless it adds cells up. Two cells that are merely equal, as on a palindrome, tell too little.
    pub(crate) fn of(constraint: &Constraint<L>) -> Option<Self> {
        let (group, equation) = (constraint.group()?, constraint.law.equation()?);
        let circle: L::Cells = constraint.cells[..equation.head].iter().copied().collect();
        let added = constraint.set - circle;
        (equation.head == 0 || added.len() > 1).then_some(Self { group, added, circle, total: equation.total })
    }
}

/// Some units, with the summands sorted by how they lie to them. No two of those add the same cell.
#[derive(Debug)]
pub struct Area<L: Layout> {
    pub(crate) units: L::Units,
    /// The summands that lie wholly inside, which are always counted.
    pub(crate) whole: Vec<Summand<L>>,
    /// The cells inside that no summand adds.
    pub(crate) loose: L::Cells,
    /// The summands that may be counted or not.
    pub(crate) crossing: Vec<Crossing<L>>,
    /// Every cell that one of its sums may have.
    pub(crate) reach: L::Cells,
    /// What the units make, less the `whole` summands.
    pub(crate) rest: i32,
}

/// A summand that lies partly in an area, or has a circle.
#[derive(Debug)]
pub(crate) struct Crossing<L: Layout> {
    pub summand: Summand<L>,
    /// The cells that are left over if it is not counted.
    pub inside: L::Cells,
    /// Those that come in if it is.
    pub outside: L::Cells,
}

impl<L: Layout> Area<L> {
    /// None if it has no summand, or only long sums.
    fn new(layout: &L, units: L::Units, summands: &[Summand<L>]) -> Option<Self> {
        let cells = layout.cells_of(units);
        let rest = (cells.len() * (layout.size() + 1) / 2) as i32;
        let mut area = Self { units, whole: Vec::new(), loose: cells, crossing: Vec::new(), reach: cells, rest };
        let mut taken = L::Cells::EMPTY;
        for summand in summands.iter().filter(|summand| summand.added.intersects(cells)) {
            let (inside, outside) = (summand.added & cells, (summand.added - cells) | summand.circle);
            if summand.added.intersects(taken) {
                continue;
            }
            taken |= summand.added;
            if outside.is_empty() {
                area.whole.push(summand.clone());
                area.rest -= summand.total;
            } else {
                area.crossing.push(Crossing { summand: summand.clone(), inside, outside });
            }
        }
        area.loose -= taken;
        area.reach = area.loose;
        let mut shortest = area.loose.len();
        for crossing in &mut area.crossing {
            crossing.outside -= area.loose;
            area.reach |= crossing.inside | crossing.outside;
            shortest += crossing.inside.len().min(crossing.outside.len());
        }
        let is_short = (shortest <= MOST_CELLS || units.len() == 1) && area.crossing.len() <= u32::BITS as usize;
        (shortest > 0 && is_short && !taken.is_empty()).then_some(area)
    }
}

/// Every unit, every run of rows or of columns, and every few regions that summands join, those of fewest units first.
/// Where summands overlap, an area takes the first. The `passing` ones hold only in the position at hand.
pub(crate) fn list_areas<L: Layout>(layout: &L, mut passing: Vec<Summand<L>>) -> Vec<Arc<Area<L>>> {
    passing.extend(layout.constraints().iter().filter_map(Summand::of));
    let (size, summands) = (layout.size(), passing);
    let (mut joined, mut covered) = ([0u16; 16], L::Cells::EMPTY);
    for Summand { added, .. } in &summands {
        let regions = added.iter().fold(0, |regions, cell| regions | 1 << layout.region_of(cell).number());
        bits(regions).for_each(|region| joined[region] |= regions);
        covered |= *added;
    }

    let mut areas = Vec::new();
    let mut add = |units: L::Units| areas.extend(Area::new(layout, units, &summands).map(Arc::new));
    layout.units_blocks_first().for_each(|unit| add(L::Units::only(unit)));
    let mut groups: Vec<u16> = (0..size).map(|region| 1 << region).collect();
    for count in 2..=size {
        for kind in [GroupKind::Row, GroupKind::Column] {
            for first in 0..=size - count {
                // Where summands cover the grid, the lines that a run from the edge leaves out give the same sums.
                let is_at_edge = first == 0 || first + count == size;
                if !(is_at_edge && 2 * count > size && covered == layout.all_cells()) {
                    add((first..first + count).map(|line| UnitOf::of_kind(kind, line)).collect());
                }
            }
        }
        if count <= MOST_REGIONS {
            for group in std::mem::take(&mut groups) {
                let beside = bits(group).fold(0, |beside, region| beside | joined[region]) & !group;
                for grown in bits(beside).map(|region| group | 1 << region) {
                    if !groups.contains(&grown) {
                        groups.push(grown);
                        add(bits(grown).map(|region| UnitOf::of_kind(GroupKind::Region, region)).collect());
                    }
                }
            }
        }
    }
    areas
}
