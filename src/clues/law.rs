use super::filling::{Notes, each_combination, mark_used, union};
use super::{Equation, Relation, sandwich};

/// What a rule asks of a list of cells, beyond digits that differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    /// One cell holds one of these digits.
    Digits(u16),
    /// Two cells hold one of these pairs.
    Pair(Relation),
    /// Different digits add up, as in a cage.
    Combination {
        /// Their sum.
        total: i32,
    },
    /// Digits that may repeat solve an equation.
    Sum(Equation),
    /// Different digits are consecutive, in any order.
    Run,
    /// The cells are a whole line, and the digits between its 1 and its highest add up.
    Sandwich {
        /// Their sum.
        total: i32,
    },
}

impl Law {
    /// Drops notes that the law rules out, and tells whether it can still hold. If not, the notes mean nothing.
    ///
    /// A filled cell has its digit as its only note, and once all are filled the answer is exact. Before that, a `Sum`
    /// goes by bounds and a `Sandwich` by [`sandwich_spans`](super::sandwich_spans). The others drop every note that is
    /// part of no way to obey them.
    pub fn narrow(&self, notes: &mut [u16]) -> bool {
        if notes.contains(&0) {
            return false;
        }
        let mut used: Notes = [0; 16];
        match self {
            Self::Sum(equation) => return equation.narrow(notes),
            Self::Digits(digits) => used[0] = *digits,
            Self::Pair(relation) => {
                (used[0], used[1]) = (relation.partners(1, notes[1]), relation.partners(0, notes[0]))
            }
            Self::Sandwich { total } => used = sandwich::used(notes, *total),
            Self::Combination { .. } | Self::Run => {
                self.each_combination(union(notes), notes.len(), &mut |digits| mark_used(notes, digits, &mut used));
            }
        }
        notes.iter_mut().zip(used).for_each(|(own, used)| *own &= used);
        !notes.contains(&0)
    }

    /// Whether the law is that the cells hold one of some sets of different digits, in any order.
    pub fn has_combinations(&self) -> bool {
        matches!(self, Self::Combination { .. } | Self::Run)
    }

    /// Calls `visit` with each such set of `count` of the `available` digits, in the order of their digits.
    pub fn each_combination(&self, available: u16, count: usize, visit: &mut dyn FnMut(u16)) {
        match *self {
            Self::Combination { total } => each_combination(available, count, total, visit),
            Self::Run => {
                let runs = (0..=16 - count).map(|start| u16::MAX >> (16 - count) << start);
                runs.filter(|run| run & !available == 0).for_each(visit);
            }
            _ => {}
        }
    }

    /// The equation that the cells' digits solve, if there is one.
    pub fn equation(&self) -> Option<Equation> {
        match *self {
            Self::Pair(ref relation) => relation.equation(),
            Self::Combination { total } => Some(Equation { head: 0, total }),
            Self::Sum(equation) => Some(equation),
            _ => None,
        }
    }

    /// Whether cells that obey the law are sure to go on obeying it when two digits trade places, whichever way round.
    ///
    /// `digits` are their indices. In `sides`, each cell has 1 or -1 for the one or the other, or 0 if it is left alone.
    pub fn survives_swap(&self, digits: [usize; 2], sides: &[i32]) -> bool {
        let [a, b] = digits;
        match (self, sides) {
            _ if sides.iter().all(|&side| side == 0) => true,
            (Self::Digits(allowed), _) => allowed >> a & 1 == allowed >> b & 1,
            (Self::Pair(relation), [_, 0]) => relation.table(0)[a] == relation.table(0)[b],
            (Self::Pair(relation), [0, _]) => relation.table(1)[a] == relation.table(1)[b],
            (Self::Pair(relation), [one, other]) if one == other => relation.allows(a, a) == relation.allows(b, b),
            (Self::Pair(relation), _) => relation.allows(a, b) == relation.allows(b, a),
            (Self::Combination { .. } | Self::Run, _) => sides.iter().sum::<i32>() == 0,
            (Self::Sum(sum), _) => sides.iter().enumerate().map(|(at, side)| side * sum.weight(at)).sum::<i32>() == 0,
            (Self::Sandwich { .. }, _) => false,
        }
    }
}
