//! The sums that follow from the cages and the rule of 45: units that don't overlap add up to a known total.

use super::geometry::Units;
use crate::grid::Rules;
use crate::grid::bits::bits;

/// The digits of `cells[..added]`, less those of the rest, make `total`.
#[derive(PartialEq)]
pub struct Equation {
    pub total: i32,
    pub added: usize,
    pub cells: CellList,
}

/// Up to 15 cells.
#[derive(Default, PartialEq)]
pub struct CellList {
    len: usize,
    cells: [u8; 16],
}

impl CellList {
    fn push_if(&mut self, cell: u8, wanted: bool) {
        self.cells[self.len % 16] = u8::from(wanted) * cell;
        self.len += usize::from(wanted);
    }

    pub fn as_slice(&self) -> &[u8] {
        &self.cells[..self.len]
    }
}

/// The cages that lie partly in an area, and what the area makes without those that lie wholly in it.
struct Edge {
    crossing: [u8; 256],
    count: usize,
    total: i32,
}

/// Which of the cages that cross an area's edge are counted whole, and so give outies in place of innies.
#[derive(Clone, Copy)]
enum Count {
    None,
    All,
    MostlyInside,
}

/// The most cells in an equation. On hard killers, 4 takes 1.9 times the guesses, and 8 no fewer.
const LONGEST: usize = 6;

/// The most innies of one unit, which are worth more since they all differ.
const LONGEST_IN_A_UNIT: usize = 8;

const NO_CAGE: usize = 256;

struct Deriver<'a> {
    rules: &'a Rules,
    cage_of: [u16; 256],
    /// The area's cells, and how many of them each cage has. The last count is for the cells in no cage.
    in_area: [bool; 256],
    inside: [u8; NO_CAGE + 1],
    area: Vec<u8>,
    found: Vec<Equation>,
}

/// The short equations that single units, runs of lines and pairs of regions that share a cage give.
pub fn derive(rules: &Rules, units: &Units) -> Vec<Equation> {
    let size = rules.size();
    let mut deriver = Deriver {
        rules,
        cage_of: [NO_CAGE as u16; 256],
        in_area: [false; 256],
        inside: [0; NO_CAGE + 1],
        area: Vec::new(),
        found: Vec::new(),
    };
    for (index, cage) in rules.cages().iter().enumerate() {
        cage.cells.iter().for_each(|&cell| deriver.cage_of[usize::from(cell)] = index as u16);
    }
    for first in 0..units.count {
        deriver.clear();
        let end = if first < 2 * size { (first / size + 1) * size } else { first + 1 };
        for unit in first..end {
            deriver.extend(units.cells_of(unit));
            deriver.record();
        }
    }

    let regions = rules.regions();
    let mut touching = [0u16; 16];
    for cage in rules.cages() {
        let met = cage.cells.iter().fold(0, |met, &cell| met | 1 << regions[usize::from(cell)]);
        bits(met).for_each(|region| touching[region] |= met);
    }
    for (first, touched) in touching.into_iter().enumerate() {
        for second in bits(touched).filter(|&second| second > first) {
            deriver.clear();
            [first, second].iter().for_each(|region| deriver.extend(units.cells_of(2 * size + region)));
            deriver.record();
        }
    }
    deriver.found
}

impl Deriver<'_> {
    fn clear(&mut self) {
        (self.in_area, self.inside) = ([false; 256], [0; NO_CAGE + 1]);
        self.area.clear();
    }

    fn extend(&mut self, cells: &[u8]) {
        self.area.extend(cells);
        for &cell in cells {
            self.in_area[usize::from(cell)] = true;
            self.inside[usize::from(self.cage_of[usize::from(cell)])] += 1;
        }
    }

    fn record(&mut self) {
        let size = self.rules.size();
        let mut edge = Edge { crossing: [0; 256], count: 0, total: (self.area.len() * (size + 1) / 2) as i32 };
        let [mut innies, mut outies, mut fewest] = [usize::from(self.inside[NO_CAGE]); 3];
        for (index, (cage, &inside)) in self.rules.cages().iter().zip(&self.inside).enumerate() {
            let (inside, outside) = (usize::from(inside), cage.cells.len() - usize::from(inside));
            let crosses = usize::from(inside.min(outside) > 0);
            innies += crosses * inside;
            outies += crosses * outside;
            fewest += inside.min(outside);
            edge.total -= i32::from(outside == 0) * cage.sum as i32;
            edge.crossing[edge.count % 256] = index as u8;
            edge.count += crosses;
        }
        if innies <= if self.area.len() == size { (size - 1).min(LONGEST_IN_A_UNIT) } else { LONGEST } {
            self.add(&edge, Count::None);
        }
        if outies <= LONGEST {
            self.add(&edge, Count::All);
        }
        if fewest < innies.min(outies) && fewest <= LONGEST {
            self.add(&edge, Count::MostlyInside);
        }
    }

    fn add(&mut self, edge: &Edge, count: Count) {
        let (mut innies, mut outies, mut total) = (CellList::default(), CellList::default(), edge.total);
        if self.inside[NO_CAGE] > 0 {
            let loose = self.area.iter().filter(|&&cell| usize::from(self.cage_of[usize::from(cell)]) == NO_CAGE);
            loose.for_each(|&cell| innies.push_if(cell, true));
        }
        for index in edge.crossing[..edge.count].iter().map(|&index| usize::from(index)) {
            let cage = &self.rules.cages()[index];
            let counted = match count {
                Count::None => false,
                Count::All => true,
                Count::MostlyInside => 2 * usize::from(self.inside[index]) > cage.cells.len(),
            };
            total -= i32::from(counted) * cage.sum as i32;
            let list = if counted { &mut outies } else { &mut innies };
            cage.cells.iter().for_each(|&cell| list.push_if(cell, self.in_area[usize::from(cell)] != counted));
        }
        // One sign for an equation and its negation, so that the two are found equal.
        if innies.len == 0 || (outies.len > 0 && outies.cells[0] < innies.cells[0]) {
            (innies, outies, total) = (outies, innies, -total);
        }
        let added = innies.len;
        outies.as_slice().iter().for_each(|&cell| innies.push_if(cell, true));
        let equation = Equation { total, added, cells: innies };
        if (added > 0 || total != 0) && !self.found.contains(&equation) {
            self.found.push(equation);
        }
    }
}
