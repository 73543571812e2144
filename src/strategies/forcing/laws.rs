//! What laws rule out, under many assumptions at once.
//!
//! [`Law::narrow`] serves one assumption at a time, and a sweep follows hundreds. So each law is spelt out here as the
//! sets of digits that its open cells could hold, which can be tested in all lanes together.

use crate::bits::{bits, highest, lowest};
use crate::clues::filling::{each_combination, union};
use crate::clues::{Law, sandwich_spans};
use crate::grid::Constraint as Rule;
use crate::strategies::clues::bounds::cliques;
use crate::strategies::clues::{by_rule, held};
use crate::strategies::killer::HiddenSum;
use crate::strategies::prelude::*;

/// A law with more members than this is left out. Only a long arrow or a large grid has one.
const MOST_MEMBERS: usize = 30_000;

/// Where a law comes from.
#[derive(Clone)]
pub(super) enum Origin<'a, L: Layout> {
    Stated(&'a Rule<L>),
    /// By the rule of 45, with its place among such.
    Hidden(&'a HiddenSum<L>, usize),
}

/// A law on the cells that are still open.
pub(super) struct OpenLaw<'a, L: Layout> {
    origin: Origin<'a, L>,
    pub open: L::Cells,
    /// The notes of the open cells.
    pub notes: Vec<CandidateOf<L>>,
    /// For a pair: the notes that can stand together.
    partners: Vec<[u16; 2]>,
    /// For the rest: the ways to fill each clique, a set of cells that see each other. Only a sum has several cliques.
    fillings: Vec<Filling>,
    members: Vec<Member>,
    /// The amounts that each clique can add to a sum, beyond its least, and what they must add up to.
    amounts: Vec<Amount>,
    total: usize,
}

/// A set of digits, one for each cell of a clique.
struct Filling {
    /// Where its notes end in `members`.
    end: usize,
    size: usize,
    amount: usize,
}

struct Amount {
    clique: usize,
    value: usize,
}

/// A note in a filling. The clique's cells are numbered from 0, and then the filling's digits.
struct Member {
    note: u16,
    cell: u8,
    digit: u8,
}

impl<'a, L: Layout> OpenLaw<'a, L> {
    /// The laws that have an empty cell, and then these hidden ones.
    pub fn all(board: &'a BoardOf<L>, hidden: &'a [HiddenSum<L>]) -> Vec<Self> {
        if L::IS_STANDARD {
            return Vec::new();
        }
        let stated = board.layout().constraints().iter().map(Origin::Stated);
        let origins = stated.chain(hidden.iter().enumerate().map(|(place, sum)| Origin::Hidden(sum, place)));
        origins.filter_map(|origin| Self::new(board, origin, board.empty_cells())).collect()
    }

    /// The law later on, when only the `open` cells are.
    pub fn narrowed(&self, board: &BoardOf<L>, open: L::Cells) -> Option<Self> {
        Self::new(board, self.origin.clone(), open)
    }

    /// None, unless some of its cells are `open`. The others count as filled, with their value or their one note.
    fn new(board: &BoardOf<L>, origin: Origin<'a, L>, open: L::Cells) -> Option<Self> {
        let (cells, open) = match origin {
            Origin::Stated(rule) => (&rule.cells, rule.set & open),
            Origin::Hidden(sum, _) => (&sum.cells.iter().collect(), sum.cells & open),
        };
        if open.is_empty() {
            return None;
        }
        let own =
            |&cell: &CellOf<L>| held(board, cell);
        let held: Vec<u16> = cells.iter().map(own).collect();
        let (fillings, members, amounts) = (Vec::new(), Vec::new(), Vec::new());
        let law = Self {
            origin: origin.clone(),
            open,
            notes: Vec::new(),
            partners: Vec::new(),
            fillings,
            members,
            amounts,
            total: 0,
        };
        let mut draft = Draft { law, starts: Vec::new(), open: Vec::new(), held };
        for (at, &cell) in cells.iter().enumerate() {
            draft.starts.push(draft.law.notes.len());
            if open.contains(cell) {
                draft.open.push(at);
                draft.law.notes.extend(board.candidates(cell).iter().map(|digit| CandidateOf::new(cell, digit)));
            }
        }
        match origin {
            Origin::Stated(rule) => draft.spell(board.layout(), rule),
            Origin::Hidden(sum, _) => draft.spell_sets(&sum.combinations),
        }
        board.layout().spend(1 + draft.law.cost() as u32 / 100);
        Some(draft.law).filter(|law| law.cost() <= MOST_MEMBERS)
    }

    /// About how many steps [`Self::keep_possible`] takes.
    pub fn cost(&self) -> usize {
        self.members.len() + self.partners.len() + self.amounts.len() * self.total / 2
    }

    /// Given the lanes in which each note is open, keeps those in which some filling has room for it: every other
    /// digit still has another cell, and every other cell another digit. For up to three cells that is exact.
    pub fn keep_possible(&self, open: &mut [Lanes]) {
        let mut possible = vec![Lanes::NONE; open.len()];
        for [one, other] in self.partners.iter().map(|pair| pair.map(usize::from)) {
            possible[one] |= open[one] & open[other];
            possible[other] |= open[one] & open[other];
        }
        let wanted = self.wanted_amounts(open);
        let [mut places, mut taken] = [[Tally::default(); 32]; 2];
        for (filling, members) in self.each_filling() {
            let wanted = wanted.get(filling.amount).copied().unwrap_or(Lanes::ALL);
            let alive = if wanted.is_empty() { wanted } else { wanted & tally(filling, members, open, &mut places) };
            if alive.is_empty() {
                continue;
            }
            // A digit's last place takes its cell, and a cell's last note takes its digit.
            let takes = |member: &Member| {
                [member.digit, member.cell].map(|at| open[usize::from(member.note)] - places[usize::from(at)].twice)
            };
            taken[..2 * filling.size].fill(Tally::default());
            for member in members {
                let [cell, digit] = takes(member);
                taken[usize::from(member.cell)].add(cell);
                taken[usize::from(member.digit)].add(digit);
            }
            for member in members {
                let ([cell, digit], note) = (takes(member), usize::from(member.note));
                let by_others =
                    taken[usize::from(member.cell)].besides(cell) | taken[usize::from(member.digit)].besides(digit);
                possible[note] |= (alive & open[note]) - by_others;
            }
        }
        open.copy_from_slice(&possible);
    }

    fn each_filling(&self) -> impl Iterator<Item = (&Filling, &[Member])> {
        let mut start = 0;
        self.fillings
            .iter()
            .map(move |filling| (filling, &self.members[std::mem::replace(&mut start, filling.end)..filling.end]))
    }

    /// For each amount, the lanes in which the other cliques can make up the rest of the total.
    fn wanted_amounts(&self, open: &[Lanes]) -> Vec<Lanes> {
        let Some(last) = self.amounts.last() else { return Vec::new() };
        let (mut alive, mut places) = (vec![Lanes::NONE; self.amounts.len()], [Tally::default(); 32]);
        self.each_filling()
            .for_each(|(filling, members)| alive[filling.amount] |= tally(filling, members, open, &mut places));
        // A row for each clique and one more: the sums that those before it can make, and those that can be finished.
        let width = self.total + 1;
        let mut made = vec![Lanes::NONE; (last.clique + 2) * width];
        let mut ending = made.clone();
        (made[0], ending[(last.clique + 2) * width - 1]) = (Lanes::ALL, Lanes::ALL);
        let sums = |amount: &Amount| amount.clique * width..((amount.clique + 1) * width).saturating_sub(amount.value);
        for (amount, &alive) in self.amounts.iter().zip(&alive) {
            for at in sums(amount) {
                let lanes = made[at] & alive;
                made[at + width + amount.value] |= lanes;
            }
        }
        for (amount, alive) in self.amounts.iter().zip(&mut alive).rev() {
            let own = std::mem::take(alive);
            for at in sums(amount) {
                let lanes = ending[at + width + amount.value] & own;
                ending[at] |= lanes;
                *alive |= lanes & made[at];
            }
        }
        alive
    }

    /// For each note, whether it is possible while only those that `is_open` tells are.
    pub fn possible(
        &self,
        is_open: &dyn Fn(CandidateOf<L>) -> bool,
    ) -> impl Iterator<Item = (CandidateOf<L>, bool)> + use<'_, 'a, L> {
        let lanes = |&note: &CandidateOf<L>| if is_open(note) { Lanes::ALL } else { Lanes::NONE };
        let mut open: Vec<_> = self.notes.iter().map(lanes).collect();
        self.keep_possible(&mut open);
        self.notes.iter().copied().zip(open.into_iter().map(|lanes| !lanes.is_empty()))
    }

    /// A line that rests on the law: it rules out a note, or with none it is broken. A hidden law goes by a negative
    /// number, until [`tell_hidden_laws`].
    pub fn line(&self, note: Option<CandidateOf<L>>) -> PartOf<L> {
        let none = L::Units::EMPTY;
        let line = |cells| match note {
            Some(note) => PartOf::new(Role::Off, L::Cells::only(note.cell), DigitSetOf::only(note.digit), none),
            None => PartOf::new(Role::Contradiction, cells, DigitSetOf::EMPTY, none),
        };
        match self.origin {
            Origin::Stated(rule) => by_rule(line(rule.set), rule),
            Origin::Hidden(sum, place) => line(sum.cells).with_numbers(&[!(place as i32)]),
        }
    }
}

/// Counts the open notes of each cell and digit of a filling, and gives the lanes in which all have some.
fn tally(filling: &Filling, members: &[Member], open: &[Lanes], places: &mut [Tally; 32]) -> Lanes {
    let places = &mut places[..2 * filling.size];
    places.fill(Tally::default());
    for member in members {
        places[usize::from(member.cell)].add(open[usize::from(member.note)]);
        places[usize::from(member.digit)].add(open[usize::from(member.note)]);
    }
    places.iter().fold(Lanes::ALL, |lanes, tally| lanes & tally.once)
}

/// An [`OpenLaw`] as it is spelt out. Cells go by their places in the law's list.
struct Draft<'a, L: Layout> {
    law: OpenLaw<'a, L>,
    /// For each cell, its notes or its digit, and where its notes start in the law's.
    held: Vec<u16>,
    starts: Vec<usize>,
    open: Vec<usize>,
}

impl<L: Layout> Draft<'_, L> {
    fn spell(&mut self, layout: &L, rule: &Rule<L>) {
        let (open, held) = (self.open.clone(), self.held.clone());
        match rule.law {
            _ if rule.law.has_combinations() => self.spell_sets(rule.combinations()),
            Law::Pair(relation) if open.len() == 2 => {
                for first in bits(held[0]) {
                    for second in bits(relation.table(0)[first] & held[1]) {
                        self.law.partners.push([self.note(0, first), self.note(1, second)]);
                    }
                }
            }
            Law::Sum(equation) if !held.contains(&0) => {
                let (least, most) = equation.bounds(&held);
                let Ok(total) = usize::try_from(equation.total - least) else { return };
                self.law.total = total;
                let cliques = cliques(layout, rule, equation.head, self.law.open);
                for (clique, cells) in cliques.iter().filter(|cells| open.contains(&cells[0])).enumerate() {
                    let weight = equation.weight(cells[0]);
                    let digits = cells.iter().fold(0, |digits, &at| digits | held[at]);
                    let [low, high] = [lowest, highest].map(|end| cells.iter().map(|&at| end(held[at])).sum::<i32>());
                    let (amounts, width) = (self.law.amounts.len(), (high - low) * weight.abs());
                    for sum in low..=high {
                        let value = if weight > 0 { sum - low } else { (sum - high) * weight };
                        if value <= total as i32
                            && width - value <= most - equation.total
                            && self.law.cost() <= MOST_MEMBERS
                        {
                            each_combination(digits, cells.len(), sum, &mut |digits| {
                                self.add(cells, digits, &|_| digits)
                            });
                            self.law.amounts.push(Amount { clique, value: value as usize });
                        }
                    }
                    if self.law.amounts.len() == amounts {
                        self.law.amounts.push(Amount { clique, value: 0 });
                    }
                }
            }
            Law::Sandwich { total } => {
                let (unused, ends) = (self.unused(), 1 | 1 << (held.len() - 1));
                sandwich_spans(&held, total, &mut |first, last, filling| {
                    let inside = |at| if first < at && at < last { filling } else { !filling & !ends };
                    let own = |at| if at == first || at == last { ends } else { inside(at) };
                    self.add(&open, unused & layout.all_digits().bits(), &own);
                });
            }
            _ => {
                let mut kept = held;
                if rule.law.narrow(&mut kept) {
                    bits(kept[open[0]]).for_each(|digit| self.add(&open[..1], 1 << digit, &|_| 1 << digit));
                }
            }
        }
    }

    /// The digits that no filled cell holds.
    fn unused(&self) -> u16 {
        (0..self.held.len()).filter(|at| !self.open.contains(at)).fold(u16::MAX, |unused, at| unused & !self.held[at])
    }

    fn spell_sets(&mut self, sets: &[DigitSetOf<L>]) {
        let (open, unused, within_reach) = (self.open.clone(), self.unused(), union(&self.held));
        for set in sets.iter().map(|set| set.bits()).filter(|set| set | unused == u16::MAX && set & !within_reach == 0)
        {
            self.add(&open, set & unused, &|_| set & unused);
        }
    }

    /// Adds the filling of `cells` with `digits`, where each cell may take only its `own` share of them.
    fn add(&mut self, cells: &[usize], digits: u16, own: &dyn Fn(usize) -> u16) {
        if digits.count_ones() as usize != cells.len() || self.law.members.len() > MOST_MEMBERS {
            return;
        }
        for (cell, &at) in cells.iter().enumerate() {
            for digit in bits(self.held[at] & digits & own(at)) {
                let member = Member {
                    note: self.note(at, digit),
                    cell: cell as u8,
                    digit: (cells.len() + rank(digits, digit)) as u8,
                };
                self.law.members.push(member);
            }
        }
        self.law.fillings.push(Filling {
            end: self.law.members.len(),
            size: cells.len(),
            amount: self.law.amounts.len(),
        });
    }

    fn note(&self, at: usize, digit: usize) -> u16 {
        (self.starts[at] + rank(self.held[at], digit)) as u16
    }
}

/// How many of `digits` are below this one.
fn rank(digits: u16, digit: usize) -> usize {
    (digits & ((1 << digit) - 1)).count_ones() as usize
}

/// Appends the sum of each hidden law that `proof` uses, and links it to its lines.
pub(super) fn tell_hidden_laws<L: Layout>(hidden: &[HiddenSum<L>], proof: &mut DeductionOf<L>) {
    let mut starts = vec![None; hidden.len()];
    for line in 0..proof.parts.len() {
        let Some(place) = proof.parts[line].numbers().next().and_then(|number| usize::try_from(!number).ok()) else {
            continue;
        };
        let start = *starts[place].get_or_insert_with(|| {
            proof.parts.extend(&hidden[place].parts);
            proof.parts.len() - hidden[place].parts.len()
        });
        proof.parts[line] = proof.parts[line].with_numbers(&[0]);
        proof.links.push(Link { from: start as u16, to: line as u16, strong: false });
    }
}
