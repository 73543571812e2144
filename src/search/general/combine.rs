//! Adding and subtracting equations and units, as setters of little killers expect, to find one with little slack.
//!
//! An equation's slack is how far its total lies from the most, or the least, that its cells could make if only the
//! regions had to hold different digits. With weights `w`, a region of `n` cells makes `(n + 1) / 2 × Σ w`, give or take
//! half of `Σ |w[i] - w[j]|` over its pairs of cells.

use super::geometry::Units;

/// The most ticks that combining takes for one set of rules. A heavy pill could otherwise go on for a thousand rounds.
const MOST_TICKS: u32 = 2_000_000;

/// The digits of some cells, each times its weight, make `total`.
#[derive(Clone, PartialEq)]
pub struct Derived {
    pub total: i32,
    pub terms: Vec<(u8, i32)>,
}

/// A sum of equations, with what it takes to know its slack.
pub struct Combiner<'a> {
    units: &'a Units,
    regions: &'a [u8],
    weights: [i32; 256],
    total: i32,
    weight_sum: i32,
    /// `Σ |w[i] - w[j]|` over the pairs of every region.
    spread: i32,
}

impl<'a> Combiner<'a> {
    /// The sum of the equations at `places` and any others that lessen its slack, if that is likely to tell something.
    pub fn tighten(
        places: &[usize],
        known: &[Derived],
        units: &'a Units,
        regions: &'a [u8],
        ticks: &mut u32,
    ) -> Option<Derived> {
        let mut sum = Self { units, regions, weights: [0; 256], total: 0, weight_sum: 0, spread: 0 };
        places.iter().for_each(|&place| sum.add(&known[place], 1));
        let mut is_news = false;
        let round = known.iter().map(|other| other.terms.len() * units.size).sum::<usize>() as u32 / 2;
        while *ticks < MOST_TICKS {
            *ticks += round;
            let mut best = (sum.slack(), None);
            for (_, other) in known.iter().enumerate().filter(|(place, _)| !places.contains(place)) {
                for sign in [-1, 1] {
                    sum.add(other, sign);
                    best = if sum.slack() < best.0 { (sum.slack(), Some((other, sign))) } else { best };
                    sum.add(other, -sign);
                }
            }
            // Slack below 0 proves that there is no solution, and could be made to fall for ever.
            let Some((other, sign)) = best.1.filter(|_| sum.slack() >= 0) else { break };
            sum.add(other, sign);
            is_news = true;
        }
        let is_tight = sum.slack() <= units.size as i32;
        is_news |= sum.cancel_regions();
        let terms: Vec<_> = (0..=u8::MAX).zip(sum.weights).filter(|&(_, weight)| weight != 0).collect();
        let fits = terms.iter().all(|&(_, weight)| i16::try_from(weight).is_ok());
        (fits && if places.len() == 1 { is_news } else { is_tight }).then_some(Derived { total: sum.total, terms })
    }

    fn region(&self, number: usize) -> &'a [u8] {
        self.units.cells_of(2 * self.units.size + number)
    }

    fn slack(&self) -> i32 {
        (self.spread - (2 * self.total - (self.units.size as i32 + 1) * self.weight_sum).abs()) / 2
    }

    fn add(&mut self, other: &Derived, sign: i32) {
        self.total += sign * other.total;
        for &(cell, weight) in &other.terms {
            let old = self.weights[usize::from(cell)];
            let new = old + sign * weight;
            self.weight_sum += new - old;
            // The cell is among its own region's, and that one pair is taken off again.
            self.spread -= weight.abs();
            for &mate in self.region(self.regions[usize::from(cell)].into()) {
                self.spread +=
                    (new - self.weights[usize::from(mate)]).abs() - (old - self.weights[usize::from(mate)]).abs();
            }
            self.weights[usize::from(cell)] = new;
        }
    }

    /// Subtracts each region as often as leaves its cells the least weight. Tells whether it subtracted any.
    fn cancel_regions(&mut self) -> bool {
        let (size, mut changed) = (self.units.size, false);
        for cells in (0..size).map(|number| self.units.cells_of(2 * size + number)) {
            let weights = || cells.iter().map(|&cell| self.weights[usize::from(cell)]);
            let left = |&times: &i32| weights().map(|weight| (weight - times).abs()).sum::<i32>();
            let times = [0].into_iter().chain(weights()).min_by_key(left).unwrap_or(0);
            cells.iter().for_each(|&cell| self.weights[usize::from(cell)] -= times);
            self.total -= times * (size * (size + 1) / 2) as i32;
            changed |= times != 0;
        }
        changed
    }
}
