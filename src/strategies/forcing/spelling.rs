//! Spells each kind of law out as [`Fillings`].

use super::fillings::{Amount, Filling, Fillings, Member};
use crate::bits::{bits, highest, lowest};
use crate::clues::filling::{each_combination, union};
use crate::clues::{Law, sandwich_spans};
use crate::grid::Constraint as Rule;
use crate::strategies::clues::bounds::cliques;
use crate::strategies::prelude::*;

/// A law with more members than this is left out. Only a long arrow or a large grid has one.
pub(super) const MOST_MEMBERS: usize = 30_000;

/// A law as it is spelt out. Cells go by their places in the law's list.
pub(super) struct Draft {
    pub law: Fillings,
    /// For each cell, its notes or its digit, and where its notes start in the law's.
    pub held: Vec<u16>,
    pub starts: Vec<usize>,
    pub open: Vec<usize>,
}

impl Draft {
    pub fn spell<L: Layout>(&mut self, layout: &L, rule: &Rule<L>, open_cells: L::Cells) {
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
                let cliques = cliques(layout, rule, equation.head, open_cells);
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

    pub fn spell_sets<L: Layout>(&mut self, sets: &[DigitSetOf<L>]) {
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
