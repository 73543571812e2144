//! A law as the ways to fill its open cells, which can be tested under many assumptions at once.

use crate::strategies::prelude::*;

/// Notes go by their places in the law's list.
#[derive(Default)]
pub(super) struct Fillings {
    /// For a pair: the notes that can stand together.
    pub partners: Vec<[u16; 2]>,
    /// For the rest: the ways to fill each clique, a set of cells that see each other. Only a sum has several cliques.
    pub fillings: Vec<Filling>,
    pub members: Vec<Member>,
    /// The amounts that each clique can add to a sum, beyond its least, and what they must add up to.
    pub amounts: Vec<Amount>,
    pub total: usize,
}

/// A set of digits, one for each cell of a clique.
pub(super) struct Filling {
    /// Where its notes end in `members`.
    pub end: usize,
    pub size: usize,
    pub amount: usize,
}

pub(super) struct Amount {
    pub clique: usize,
    pub value: usize,
}

/// A note in a filling. The clique's cells are numbered from 0, and then the filling's digits.
pub(super) struct Member {
    pub note: u16,
    pub cell: u8,
    pub digit: u8,
}

impl Fillings {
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
