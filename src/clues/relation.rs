use super::Equation;
use crate::bits::bits;

/// The pairs of digits that two cells may hold. The first cell has place 0 and the second place 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relation {
    /// By place and digit index, what the other cell may hold.
    partners: [[u16; 16]; 2],
}

impl Relation {
    /// The pairs of values up to `size` that pass a test.
    pub fn of(size: usize, test: &dyn Fn(u16, u16) -> bool) -> Self {
        let mut partners = [[0; 16]; 2];
        for first in 0..size.min(16) {
            for second in 0..size.min(16) {
                let allowed = u16::from(test(first as u16 + 1, second as u16 + 1));
                partners[0][first] |= allowed << second;
                partners[1][second] |= allowed << first;
            }
        }
        Self { partners }
    }

    /// The pairs up to `size` that this one doesn't allow.
    #[must_use]
    pub fn negated(mut self, size: usize) -> Self {
        for table in &mut self.partners {
            table[..size].iter_mut().for_each(|partners| *partners ^= u16::MAX >> (16 - size));
        }
        self
    }

    /// The pairs of different digits that this one allows, for cells that are peers.
    #[must_use]
    pub fn for_peers(mut self) -> Self {
        for table in &mut self.partners {
            table.iter_mut().enumerate().for_each(|(digit, partners)| *partners &= !(1 << digit));
        }
        self
    }

    /// Whether the first cell may hold the digit with index `first` while the second holds that with index `second`.
    pub fn allows(&self, first: usize, second: usize) -> bool {
        self.partners[0][first] >> second & 1 == 1
    }

    /// What the other cell may hold, if the cell at `place` holds one of `digits`.
    pub fn partners(&self, place: usize, digits: u16) -> u16 {
        bits(digits).fold(0, |partners, digit| partners | self.partners[place][digit % 16])
    }

    /// The same for each single digit, by its index.
    pub fn table(&self, place: usize) -> &[u16; 16] {
        &self.partners[place]
    }

    /// The sum or the difference that all its pairs have in common, if there is one.
    pub fn equation(&self) -> Option<Equation> {
        let first = self.partners[0].iter().position(|&partners| partners != 0)?;
        let (a, b) = (first as i32 + 1, self.partners[0][first].trailing_zeros() as i32 + 1);
        [Equation { head: 0, total: a + b }, Equation { head: 1, total: b - a }].into_iter().find(|equation| {
            let fits = |a: usize, b: usize| equation.weight(0) * (a as i32 + 1) + b as i32 + 1 == equation.total;
            (0..16).all(|a| bits(self.partners[0][a]).all(|b| fits(a, b)))
        })
    }
}
