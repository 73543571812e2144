//! The stretches of a killer that players apply the rule of 45 to.

use super::bits::bits;
use super::{GroupKind, Layout, Set, UnitOf};

/// The most regions that players add up, unless they fill whole lines.
const MOST_REGIONS: usize = 4;

/// An area of several units is dropped if even its shortest sum has more cells than this. By the time that enough of
/// them are filled, smaller areas say as much.
const MOST_CELLS: usize = 9;

/// Units that don't overlap, and so add up to a known total, with the cages sorted by how they lie to them.
#[derive(Debug)]
pub struct Area<L: Layout> {
    pub(crate) units: L::Units,
    /// The cells of the cages that lie wholly inside.
    pub(crate) whole: L::Cells,
    /// The cells inside that are in no cage.
    pub(crate) loose: L::Cells,
    pub(crate) crossing: Vec<Crossing<L>>,
    /// What the cells inside make, but for `whole`.
    pub(crate) rest: i32,
}

/// A cage that lies partly in an area.
#[derive(Debug)]
pub(crate) struct Crossing<L: Layout> {
    pub inside: L::Cells,
    pub outside: L::Cells,
    pub sum: i32,
}

/// Every unit, every run of rows or of columns, and every few regions that cages join, those of fewest units first.
pub(super) fn list_areas<L: Layout>(layout: &L) -> Vec<Area<L>> {
    let size = layout.size();
    let cages: Vec<_> = layout.cages().map(|cage| (layout.cells_in(cage), layout.sum_of(cage) as i32)).collect();
    let caged = cages.iter().fold(L::Cells::EMPTY, |caged, &(cells, _)| caged | cells);
    let mut joined = [0u16; 16];
    for &(cells, _) in &cages {
        let regions = cells.iter().fold(0, |regions, cell| regions | 1 << layout.region_of(cell).number());
        bits(regions).for_each(|region| joined[region] |= regions);
    }

    let mut areas = Vec::new();
    let mut add = |units: L::Units| {
        let cells = layout.cells_of(units);
        let rest = (cells.len() * (size + 1) / 2) as i32;
        let mut area = Area::<L> { units, whole: L::Cells::EMPTY, loose: cells - caged, crossing: Vec::new(), rest };
        let mut shortest = area.loose.len();
        for &(cage, sum) in cages.iter().filter(|(cage, _)| cage.intersects(cells)) {
            let (inside, outside) = (cage & cells, cage - cells);
            if outside.is_empty() {
                area.whole |= inside;
                area.rest -= sum;
            } else {
                shortest += inside.len().min(outside.len());
                area.crossing.push(Crossing { inside, outside, sum });
            }
        }
        if shortest > 0 && (shortest <= MOST_CELLS || units.len() == 1) {
            areas.push(area);
        }
    };
    layout.units_blocks_first().for_each(|unit| add(L::Units::only(unit)));
    let mut groups: Vec<u16> = (0..size).map(|region| 1 << region).collect();
    for count in 2..=size {
        for kind in [GroupKind::Row, GroupKind::Column] {
            for first in 0..=size - count {
                // Where cages cover the grid, the lines that a run from the edge leaves out give the same sums.
                let is_at_edge = first == 0 || first + count == size;
                if !(is_at_edge && 2 * count > size && caged == layout.all_cells()) {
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
