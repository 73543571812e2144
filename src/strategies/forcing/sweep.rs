use super::house::House;
use crate::grid::{Board, Candidate, CellSet, Digit, Unit};
use crate::strategies::toolkit::{Lanes, Tally};

/// Supposes every note true at once, each in its own lane, and follows the singles in all lanes together.
///
/// It tells which assumptions are worth writing out, for about the cost of following twenty of them one by one.
/// Notes go by their places in `notes`, which are also their lanes.
pub(super) struct Sweep {
    pub notes: Vec<Candidate>,
    /// The houses that have only one note to begin with.
    pub singles: Vec<House>,
    /// Each house, and where its notes end in `members`.
    houses: Vec<(House, u16)>,
    members: Vec<u16>,
    /// A row of all notes for each batch of lanes.
    claims: Vec<Claim>,
    /// For each batch, the lanes that have met a contradiction.
    failed: Vec<Lanes>,
}

/// The lanes in which a note is known to be true, and known to be false.
#[derive(Clone, Copy, Default)]
pub(super) struct Claim {
    on: Lanes,
    pub off: Lanes,
}

impl Sweep {
    /// Takes the notes of `cells`, which no digit placed elsewhere may see.
    pub fn new(board: &Board, cells: CellSet) -> Self {
        let mut notes = Vec::with_capacity(256);
        let mut houses = Vec::with_capacity(256);
        let mut members = Vec::with_capacity(1024);
        let mut numbers = [0; Candidate::COUNT];
        for cell in cells {
            for digit in board.candidates(cell) {
                numbers[Candidate::new(cell, digit).index()] = notes.len() as u16;
                members.push(notes.len() as u16);
                notes.push(Candidate::new(cell, digit));
            }
            houses.push((House::Cell(cell), members.len() as u16));
        }
        for digit in Digit::all() {
            for unit in Unit::all() {
                let places = board.places(digit) & cells & unit.cells();
                if !places.is_empty() {
                    places.iter().for_each(|cell| members.push(numbers[Candidate::new(cell, digit).index()]));
                    houses.push((House::Unit(unit, digit), members.len() as u16));
                }
            }
        }
        let mut singles = Vec::new();
        for (house, notes) in split(&houses, &members) {
            if notes.len() == 1 {
                singles.push(house);
            }
        }
        let batches = notes.len().div_ceil(Lanes::COUNT);
        let mut claims = vec![Claim::default(); batches * notes.len()];
        for note in 0..notes.len() {
            claims[note / Lanes::COUNT * notes.len() + note].on.insert(note);
        }
        Self { notes, singles, houses, members, claims, failed: vec![Lanes::NONE; batches] }
    }

    /// A new sweep that has followed its singles to the end.
    pub fn finished(board: &Board, cells: CellSet) -> Self {
        let mut sweep = Self::new(board, cells);
        while sweep.follow_singles() {}
        sweep
    }

    /// Each house with its notes, ascending.
    pub fn houses(&self) -> impl Iterator<Item = (House, &[u16])> {
        split(&self.houses, &self.members)
    }

    /// Each batch's claims about every note.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    #[inline(never)]
    pub fn has_failed(&self, lane: u16) -> bool {
        self.failed[usize::from(lane) / Lanes::COUNT].contains(lane.into())
    }

    pub fn has_failures(&self) -> bool {
        self.failed.iter().any(|lanes| !lanes.is_empty())
    }

    /// Whether supposing `lane` has ruled out `note`.
    pub fn rules_out(&self, lane: u16, note: usize) -> bool {
        self.claims[usize::from(lane) / Lanes::COUNT * self.notes.len() + note].off.contains(lane.into())
    }

    /// How many notes supposing `lane` has ruled out.
    #[inline(never)]
    pub fn reach(&self, lane: u16) -> usize {
        let claims = &self.claims[usize::from(lane) / Lanes::COUNT * self.notes.len()..][..self.notes.len()];
        claims.iter().filter(|claim| claim.off.contains(lane.into())).count()
    }

    /// Looks once at every house for singles. Tells whether any lane that has not failed learnt something.
    pub fn follow_singles(&mut self) -> bool {
        let mut goes_on = false;
        for (claims, failed) in self.claims.chunks_exact_mut(self.notes.len().max(1)).zip(&mut self.failed) {
            let mut news = Lanes::NONE;
            for (_, notes) in split(&self.houses, &self.members) {
                let (mut on, mut open) = (Tally::default(), Tally::default());
                for &note in notes {
                    let claim = claims[usize::from(note)];
                    on.add(claim.on);
                    open.add(Lanes::ALL - claim.off);
                }
                *failed |= on.twice | (Lanes::ALL - open.once);
                let single = Lanes::ALL - open.twice;
                for &note in notes {
                    let claim = &mut claims[usize::from(note)];
                    let (now_on, now_off) = (single - claim.off, on.once - claim.on);
                    news |= (now_on - claim.on) | (now_off - claim.off);
                    *claim = Claim { on: claim.on | now_on, off: claim.off | now_off };
                }
            }
            goes_on |= !(news - *failed).is_empty();
        }
        goes_on
    }

    /// Adds exactly one weak link to every chain, and then one strong link. Tells whether any chain grew.
    pub fn follow_links(&mut self) -> bool {
        let mut news = Lanes::NONE;
        for claims in self.claims.chunks_exact_mut(self.notes.len().max(1)) {
            for (_, notes) in split(&self.houses, &self.members) {
                let mut on = Tally::default();
                notes.iter().for_each(|&note| on.add(claims[usize::from(note)].on));
                for &note in notes {
                    let claim = &mut claims[usize::from(note)];
                    claim.off |= on.besides(claim.on);
                }
            }
            for (_, notes) in split(&self.houses, &self.members) {
                if let [a, b] = *notes {
                    for (from, to) in [(a, b), (b, a)] {
                        let lanes = claims[usize::from(from)].off;
                        news |= lanes - claims[usize::from(to)].on;
                        claims[usize::from(to)].on |= lanes;
                    }
                }
            }
        }
        !news.is_empty()
    }
}

fn split<'a>(houses: &'a [(House, u16)], members: &'a [u16]) -> impl Iterator<Item = (House, &'a [u16])> {
    let mut start = 0;
    houses.iter().map(move |&(house, end)| (house, &members[std::mem::replace(&mut start, end.into())..end.into()]))
}
