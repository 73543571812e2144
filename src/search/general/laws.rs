//! What follows from the rules' laws, and from the sums derived from them. A law is looked at again only
//! when the notes of one of its cells have changed.

use std::ops::Range;

use super::cells::{Cells, Sheet};
use super::combinations::list_combinations;
use super::derive::derive;
use super::equations::{Scratch, Term, group_terms};
use super::geometry::Geometry;
use super::notes::{ByCell, Changes};
use super::pairs::Pairs;
use super::state::{State, Trail};
use crate::clues::Law;
use crate::grid::Rules;
use crate::grid::lanes::Stored;

/// Room for all that rules can state: a sum in every cell, and the most clues. Derived sums take what is left.
const MOST_SUMS: usize = 256 + Rules::MOST_CLUES;

/// Most killers are solved sooner than their sums are derived: waiting saves a quarter of their time.
const GUESSES_BEFORE_DERIVING: u32 = 8;

/// Equations whose digits may repeat take longer to combine, and only the hardest puzzles gain by it.
const GUESSES_BEFORE_COMBINING: u32 = 500;

/// The leverage that a sum shares out among its open cells.
const LEVERAGE: u32 = 128;

/// A bit for each sum.
pub type SumSet = [u32; MOST_SUMS / 32];

/// A law on more than a pair of cells.
pub struct Sum {
    /// Where its cells lie in `Laws::terms`.
    pub terms: Range<usize>,
    pub method: Method,
    /// Its cells as a sheet.
    cells: Cells<2>,
    /// What each of them gained in leverage at the last guess.
    leverage: u16,
}

pub enum Method {
    /// Its cells all see each other, and this is where its sets of digits lie in `Laws::combinations`.
    Combinations(Range<usize>),
    /// Its terms come to this total.
    Equation(i32),
    /// The law's own method.
    Plain(Box<Law>),
}

#[derive(Default)]
pub struct Laws {
    /// The cells that only some digits may take.
    limits: Vec<(u8, u16)>,
    pub pairs: Pairs,
    pub sums: Vec<Sum>,
    pub terms: Vec<Term>,
    pub combinations: Vec<Stored>,
    /// For each word of a set of sums, and each slot, those that the cell is in.
    pub watchers: Vec<[u32; 256]>,
    /// The sums whose cells have changed since they were last looked at.
    pub due: SumSet,
    /// A bit for each cell that is in a law.
    pub watched: [u32; 8],
    pub changes: Changes,
    /// Whether a law has taken notes from cells other than its own, which only the planes show.
    pub has_reached_out: bool,
    /// How many of the sums the rules state. The rest are derived.
    stated: usize,
    has_derived: bool,
    /// Every search that deepens is charged this, so that its work doesn't depend on earlier ones.
    ticks_to_derive: u32,
    /// How many guesses a search should make before it [deepens](Self::deepen).
    pub patience: u32,
    /// How many of the sums the search looks at.
    pub in_use: usize,
    leverage: ByCell,
    pub scratch: Box<Scratch>,
}

impl Laws {
    pub fn new<const V: usize>(rules: &Rules, geometry: &Geometry<V>) -> Self {
        let mut laws = Self { patience: GUESSES_BEFORE_DERIVING, ..Self::default() };
        laws.terms.reserve(rules.cell_count());
        rules.each_law(&mut |_, cells, law| {
            if let Law::Digits(digits) = law {
                return laws.limits.push((cells[0], *digits));
            }
            if let Law::Pair(relation) = law {
                let ends = [cells[0], cells[1]];
                ends.into_iter().for_each(|cell| watch(&mut laws.watched, cell));
                return laws.pairs.add(geometry.size(), ends, relation, geometry.are_peers(cells[0], cells[1]));
            }
            let start = laws.terms.len();
            for (place, &cell) in cells.iter().enumerate() {
                laws.terms.push(Term::new(cell, if let Law::Sum(sum) = law { sum.weight(place) } else { 1 }));
            }
            match law {
                Law::Sum(equation) => {
                    laws.patience = GUESSES_BEFORE_COMBINING;
                    laws.add_equation(geometry, start, equation.total);
                }
                _ => laws.add(geometry.size(), start, law),
            }
        });
        laws.stated = laws.sums.len();
        if !laws.is_empty() {
            laws.changes = Changes::new(geometry.size());
        }
        laws
    }

    /// Adds the equation of the terms from `start` on.
    fn add_equation<const V: usize>(&mut self, geometry: &Geometry<V>, start: usize, total: i32) {
        let terms = &mut self.terms[start..];
        if group_terms(terms, &|one, other| geometry.are_peers(one, other)) == 1 && terms[0].weight.abs() == 1 {
            let total = total * i32::from(terms[0].weight);
            self.add(geometry.size(), start, &Law::Combination { total });
        } else {
            self.push(start, Method::Equation(total));
        }
    }

    fn add(&mut self, size: usize, start: usize, law: &Law) {
        let first = self.combinations.len();
        list_combinations(size, self.terms.len() - start, law, &mut self.combinations);
        let listed = Method::Combinations(first..self.combinations.len());
        self.push(start, if law.has_combinations() { listed } else { Method::Plain(Box::new(*law)) });
    }

    fn push(&mut self, start: usize, method: Method) {
        let index = self.sums.len();
        self.watchers.resize_with(index / 32 + 1, || [0; 256]);
        let mut cells = Cells::none();
        for term in &mut self.terms[start..] {
            term.sum = index as u16;
            cells.add_to_sheet(term.cell);
            watch(&mut self.watched, term.cell);
            self.watchers[index / 32][usize::from(term.cell)] |= 1 << (index % 32);
        }
        self.sums.push(Sum { terms: start..self.terms.len(), method, cells, leverage: 0 });
    }

    /// Whether there is nothing to do after [`Self::begin`].
    pub fn is_empty(&self) -> bool {
        self.sums.is_empty() && self.pairs.is_empty()
    }

    /// Whether the digits could be renamed at will.
    pub fn treats_digits_alike(&self) -> bool {
        self.is_empty() && self.limits.is_empty()
    }

    /// Starts a search from an empty grid, with the stated laws.
    pub fn begin<const V: usize>(&mut self, geometry: &Geometry<V>, state: &mut State<V>) {
        for &(cell, digits) in &self.limits {
            state.forbid(geometry, cell, !digits & u16::MAX >> (16 - geometry.size()));
        }
        self.wake(self.stated);
    }

    /// Brings in the derived sums for the rest of this search, unless it has them. Tells whether it did.
    pub fn deepen<const V: usize>(&mut self, rules: &Rules, geometry: &Geometry<V>, trail: &mut Trail) -> bool {
        if self.is_empty() || self.in_use > self.stated {
            return false;
        }
        if !std::mem::replace(&mut self.has_derived, true) {
            for equation in
                derive(rules, &geometry.units, &mut self.ticks_to_derive).iter().take(MOST_SUMS - self.stated)
            {
                let start = self.terms.len();
                self.terms.extend(equation.terms.iter().map(|&(cell, weight)| Term::new(cell, weight)));
                self.add_equation(geometry, start, equation.total);
            }
        }
        trail.ticks += self.ticks_to_derive + (geometry.size() * geometry.size() * self.stated) as u32;
        self.wake(MOST_SUMS + 1);
        self.sums.len() > self.stated
    }

    /// Starts to use the first `count` sums.
    fn wake(&mut self, count: usize) {
        self.rest();
        self.in_use = count;
        (0..self.sums.len()).for_each(|sum| self.due[sum / 32] |= 1 << (sum % 32));
    }

    /// Makes nothing due, for a return to a state that was settled.
    pub fn rest(&mut self) {
        self.due = Default::default();
    }

    /// How far a guess in each cell is likely to reach through laws, as merit: more for each sum that is nearly full and
    /// each open partner. It saves a fifth of the guesses, on dug puzzles and on hard killers.
    pub fn leverage<const V: usize>(&mut self, state: &State<V>, trail: &mut Trail) -> &ByCell {
        let (leverage, count) = (&mut self.leverage, self.in_use.min(self.sums.len()));
        if self.terms.is_empty() && self.pairs.is_empty() {
            return leverage;
        }
        *leverage = ByCell::default();
        // Among many sums, each counts for less.
        let share = 24 * LEVERAGE / (24 + count as u32);
        for sum in &mut self.sums[..count] {
            sum.leverage = (share / ((Sheet(sum.cells.sheet().0) & state.open.sheet()).count() + 1)) as u16;
        }
        let terms = &self.terms[..self.sums.get(count).map_or(self.terms.len(), |unused| unused.terms.start)];
        for term in terms {
            leverage.add(term.cell, self.sums[usize::from(term.sum)].leverage);
        }
        trail.ticks += terms.len() as u32 / 8 + self.pairs.add_leverage(&state.notes, leverage);
        leverage
    }

    pub fn cells_of(&self, sum: usize) -> impl Iterator<Item = u8> {
        self.terms[self.sums[sum].terms.clone()].iter().map(|term| term.cell)
    }
}

fn watch(watched: &mut [u32; 8], cell: u8) {
    watched[usize::from(cell / 32)] |= 1 << (cell % 32);
}
