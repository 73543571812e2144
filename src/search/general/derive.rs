//! The equations that follow from the stated ones and the rule of 45: each unit adds up to a known total.

use super::combine::{Combiner, Derived};
use super::geometry::Units;
use crate::bits::bits;
use crate::clues::Law;
use crate::grid::Rules;

/// The pieces that lie partly in an area, and what the area makes without those that lie wholly in it.
struct Edge {
    crossing: [u8; 256],
    count: usize,
    total: i32,
}

/// Which of the pieces that cross an area's edge are counted whole, and so give outies in place of innies.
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

const NO_PIECE: usize = 256;

struct Deriver<'a> {
    size: usize,
    /// Plain sums that don't overlap.
    pieces: Vec<&'a Derived>,
    piece_of: [u16; 256],
    /// The area's cells, and how many of them each piece has. The last count is for the cells in no piece.
    in_area: [bool; 256],
    inside: [u8; NO_PIECE + 1],
    area: Vec<u8>,
    found: Vec<Derived>,
}

/// The innies and outies of single units, of runs of lines and of pairs of regions that share a sum. Then each long
/// equation whose cells may repeat digits, and all of those added up, where they can be made tighter. The work of that
/// last part is added to `ticks`.
pub fn derive(rules: &Rules, units: &Units, ticks: &mut u32) -> Vec<Derived> {
    let (mut known, mut repeating) = (Vec::new(), Vec::new());
    rules.each_law(&mut |_, cells, law| {
        let Some(equation) = law.equation() else { return };
        repeating.extend(matches!(law, Law::Sum(_)).then_some(known.len()));
        let terms = cells.iter().enumerate().map(|(place, &cell)| (cell, equation.weight(place))).collect();
        known.push(Derived { total: equation.total, terms });
    });
    let mut found = innies_and_outies(rules, units, &known);
    if !repeating.is_empty() {
        let total = (units.size * (units.size + 1) / 2) as i32;
        let of_unit = |unit| Derived { total, terms: units.cells_of(unit).iter().map(|&cell| (cell, 1)).collect() };
        known.extend((0..units.count).map(of_unit).chain(found.iter().cloned()));
        let long = repeating.chunks(1).filter(|own| known[own[0]].terms.len() > units.size / 2);
        found.extend(
            long.chain((repeating.len() > 1).then_some(&repeating[..]))
                .filter_map(|own| Combiner::tighten(own, &known, units, rules.regions(), ticks)),
        );
    }
    found
}

fn innies_and_outies(rules: &Rules, units: &Units, stated: &[Derived]) -> Vec<Derived> {
    let size = rules.size();
    let mut deriver = Deriver {
        size,
        pieces: Vec::new(),
        piece_of: [NO_PIECE as u16; 256],
        in_area: [false; 256],
        inside: [0; NO_PIECE + 1],
        area: Vec::new(),
        found: Vec::new(),
    };
    let mut touching = [0u16; 16];
    for piece in stated {
        let cells = || piece.terms.iter().map(|&(cell, _)| usize::from(cell));
        if piece.terms[0].1 == 1 && cells().all(|cell| usize::from(deriver.piece_of[cell]) == NO_PIECE) {
            cells().for_each(|cell| deriver.piece_of[cell] = deriver.pieces.len() as u16);
            deriver.pieces.push(piece);
            let met = cells().fold(0, |met, cell| met | 1 << rules.regions()[cell]);
            bits(met).for_each(|region| touching[region] |= met);
        }
    }
    for first in 0..if deriver.pieces.is_empty() { 0 } else { units.count } {
        deriver.clear();
        let end = if first < 2 * size { (first / size + 1) * size } else { first + 1 };
        for unit in first..end {
            deriver.extend(units.cells_of(unit));
            deriver.record();
        }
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
        (self.in_area, self.inside) = ([false; 256], [0; NO_PIECE + 1]);
        self.area.clear();
    }

    fn extend(&mut self, cells: &[u8]) {
        self.area.extend(cells);
        for &cell in cells {
            self.in_area[usize::from(cell)] = true;
            let count = &mut self.inside[usize::from(self.piece_of[usize::from(cell)])];
            *count = count.saturating_add(1);
        }
    }

    fn record(&mut self) {
        let size = self.size;
        if usize::from(self.inside[NO_PIECE]) > LONGEST_IN_A_UNIT {
            return;
        }
        let mut edge = Edge { crossing: [0; 256], count: 0, total: (self.area.len() * (size + 1) / 2) as i32 };
        let [mut innies, mut outies, mut fewest] = [usize::from(self.inside[NO_PIECE]); 3];
        for (index, (piece, &inside)) in self.pieces.iter().zip(&self.inside).enumerate() {
            let (inside, outside) = (usize::from(inside), piece.terms.len() - usize::from(inside));
            let crosses = usize::from(inside.min(outside) > 0);
            innies += crosses * inside;
            outies += crosses * outside;
            fewest += inside.min(outside);
            edge.total -= i32::from(outside == 0) * piece.total;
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
        let mut equation = Derived { total: edge.total, terms: Vec::with_capacity(LONGEST_IN_A_UNIT) };
        // The terms are kept in order of cell, so that equal equations are found equal.
        let mut insert = |cell: u8, weight: i32| {
            equation.terms.insert(equation.terms.iter().take_while(|term| term.0 < cell).count(), (cell, weight));
        };
        if self.inside[NO_PIECE] > 0 {
            let loose = self.area.iter().filter(|&&cell| usize::from(self.piece_of[usize::from(cell)]) == NO_PIECE);
            loose.for_each(|&cell| insert(cell, 1));
        }
        for index in edge.crossing[..edge.count].iter().map(|&index| usize::from(index)) {
            let piece = self.pieces[index];
            let counted = match count {
                Count::None => false,
                Count::All => true,
                Count::MostlyInside => 2 * usize::from(self.inside[index]) > piece.terms.len(),
            };
            equation.total -= i32::from(counted) * piece.total;
            for &(cell, _) in piece.terms.iter().filter(|term| self.in_area[usize::from(term.0)] != counted) {
                insert(cell, if counted { -1 } else { 1 });
            }
        }
        // Likewise an equation and its negation.
        if equation.terms.first().is_some_and(|term| term.1 < 0) {
            equation.terms.iter_mut().for_each(|term| term.1 = -term.1);
            equation.total = -equation.total;
        }
        if (!equation.terms.is_empty() || equation.total != 0) && !self.found.contains(&equation) {
            self.found.push(equation);
        }
    }
}
