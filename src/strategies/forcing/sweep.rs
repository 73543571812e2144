use super::constraint::Constraint;
use super::sums::CageSum;
use crate::strategies::prelude::*;

/// A sum that costs more than this is left out until it has fewer combinations. None on 9×9 does.
const DEAREST_SUM: usize = 1000;

/// Supposes every note true at once, each in its own lane, and follows the singles in all lanes together.
///
/// It tells which assumptions are worth writing out, for about the cost of following twenty of them one by one.
/// Notes go by their places in `notes`, which are also their lanes.
pub(super) struct Sweep<L: Layout> {
    layout: L,
    pub notes: Vec<CandidateOf<L>>,
    /// The constraints that have only one note to begin with.
    pub singles: Vec<Constraint<L>>,
    /// By the cage's number.
    pub sums: Vec<Option<CageSum<L>>>,
    /// The notes of each of those, in its order.
    sum_members: Vec<Vec<u16>>,
    /// For each batch and each of those cages, the lanes in which its notes were open when its sum was last followed.
    last_open: Vec<Vec<Lanes>>,
    /// The places of a digit in a cage, of which at most one is true.
    exclusions: Vec<Vec<u16>>,
    /// Each constraint, and where its notes end in `members`.
    constraints: Vec<(Constraint<L>, u16)>,
    members: Vec<u16>,
    /// A row of all notes for each batch of lanes.
    verdicts: Vec<Verdict>,
    /// For each batch, the lanes that have met a contradiction.
    failed: Vec<Lanes>,
}

/// The lanes in which a note is known to be true, and known to be false.
#[derive(Clone, Copy, Default)]
pub(super) struct Verdict {
    on: Lanes,
    pub off: Lanes,
}

impl<L: Layout> Sweep<L> {
    /// Takes the notes of `cells`, which no digit placed elsewhere may see.
    pub fn new(board: &BoardOf<L>, cells: L::Cells, sums: Vec<Option<CageSum<L>>>) -> Self {
        let mut notes = Vec::with_capacity(256);
        let mut constraints = Vec::with_capacity(256);
        let mut members = Vec::with_capacity(1024);
        let mut numbers = vec![0; board.layout().note_slots()];
        for cell in cells {
            for digit in board.candidates(cell) {
                numbers[CandidateOf::new(cell, digit).slot()] = notes.len() as u16;
                members.push(notes.len() as u16);
                notes.push(CandidateOf::new(cell, digit));
            }
            constraints.push((Constraint::Cell(cell), members.len() as u16));
        }
        for digit in board.layout().digits() {
            for unit in board.layout().units() {
                let places = board.places_in(unit, digit) & cells;
                if !places.is_empty() {
                    places.iter().for_each(|cell| members.push(numbers[CandidateOf::new(cell, digit).slot()]));
                    constraints.push((Constraint::Unit(unit, digit), members.len() as u16));
                }
            }
        }
        let mut singles = Vec::new();
        for (constraint, notes) in split(&constraints, &members) {
            if notes.len() == 1 {
                singles.push(constraint);
            }
        }
        let (mut sum_members, mut exclusions) = (Vec::<Vec<_>>::new(), Vec::new());
        for sum in sums.iter().flatten().filter(|_| !L::IS_STANDARD) {
            let number = |note: &CandidateOf<L>| numbers[note.slot()];
            sum_members.push(sum.notes.iter().map(number).collect());
            // A unit that holds the whole cage does this already.
            if board.layout().groups_holding(sum.open) == L::Units::only(sum.cage) {
                let of_digit = |digit| sum.notes.iter().filter(|note| note.digit == digit).map(number).collect();
                exclusions.extend(board.layout().digits().map(of_digit).filter(|notes: &Vec<u16>| notes.len() > 1));
            }
        }
        let batches = notes.len().div_ceil(Lanes::COUNT);
        let mut verdicts = vec![Verdict::default(); batches * notes.len()];
        for note in 0..notes.len() {
            verdicts[note / Lanes::COUNT * notes.len() + note].on.insert(note);
        }
        Self {
            layout: board.layout().clone(),
            notes,
            singles,
            sums,
            last_open: vec![Vec::new(); batches * sum_members.len()],
            sum_members,
            exclusions,
            constraints,
            members,
            verdicts,
            failed: vec![Lanes::NONE; batches],
        }
    }

    /// A new sweep that has followed its singles to the end.
    pub fn finished(board: &BoardOf<L>, cells: L::Cells, sums: Vec<Option<CageSum<L>>>) -> Self {
        let mut sweep = Self::new(board, cells, sums);
        while sweep.follow_singles() {}
        sweep
    }

    /// Each constraint with its notes, ascending.
    pub fn constraints(&self) -> impl Iterator<Item = (Constraint<L>, &[u16])> {
        split(&self.constraints, &self.members)
    }

    /// Each batch's verdicts about every note.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn has_failed(&self, lane: u16) -> bool {
        self.failed[usize::from(lane) / Lanes::COUNT].contains(lane.into())
    }

    pub fn has_failures(&self) -> bool {
        self.failed.iter().any(|lanes| !lanes.is_empty())
    }

    /// Whether supposing `lane` has ruled out `note`.
    pub fn rules_out(&self, lane: u16, note: usize) -> bool {
        self.verdicts[usize::from(lane) / Lanes::COUNT * self.notes.len() + note].off.contains(lane.into())
    }

    /// How many notes supposing `lane` has ruled out.
    pub fn reach(&self, lane: u16) -> usize {
        let verdicts = &self.verdicts[usize::from(lane) / Lanes::COUNT * self.notes.len()..][..self.notes.len()];
        verdicts.iter().filter(|verdict| verdict.off.contains(lane.into())).count()
    }

    /// Looks once at every constraint for singles. Tells whether any lane that has not failed learnt something.
    pub fn follow_singles(&mut self) -> bool {
        let mut goes_on = false;
        let mut last_open = self.last_open.iter_mut();
        for (verdicts, failed) in self.verdicts.chunks_exact_mut(self.notes.len().max(1)).zip(&mut self.failed) {
            let mut news = Lanes::NONE;
            for (_, notes) in split(&self.constraints, &self.members) {
                let (mut on, mut open) = (Tally::default(), Tally::default());
                for &note in notes {
                    let verdict = verdicts[usize::from(note)];
                    on.add(verdict.on);
                    open.add(Lanes::ALL - verdict.off);
                }
                *failed |= on.twice | (Lanes::ALL - open.once);
                let single = Lanes::ALL - open.twice;
                for &note in notes {
                    let verdict = &mut verdicts[usize::from(note)];
                    let (now_on, now_off) = (single - verdict.off, on.once - verdict.on);
                    news |= (now_on - verdict.on) | (now_off - verdict.off);
                    *verdict = Verdict { on: verdict.on | now_on, off: verdict.off | now_off };
                }
            }
            if !L::IS_STANDARD {
                self.exclusions.iter().for_each(|notes| news |= follow_weak_links(verdicts, notes));
                for ((sum, notes), last_open) in self.sums.iter().flatten().zip(&self.sum_members).zip(&mut last_open) {
                    if sum.cost() <= DEAREST_SUM {
                        news |= follow_sum(verdicts, sum, notes, last_open, *failed);
                    }
                }
            }
            goes_on |= !(news - *failed).is_empty();
        }
        self.pay_for_round() && goes_on
    }

    /// Adds exactly one weak link to every chain, and then one strong link. Tells whether any chain grew.
    pub fn follow_links(&mut self) -> bool {
        let mut news = Lanes::NONE;
        for verdicts in self.verdicts.chunks_exact_mut(self.notes.len().max(1)) {
            for (_, notes) in split(&self.constraints, &self.members) {
                follow_weak_links(verdicts, notes);
            }
            for notes in self.exclusions.iter().filter(|_| !L::IS_STANDARD) {
                follow_weak_links(verdicts, notes);
            }
            for (_, notes) in split(&self.constraints, &self.members) {
                if let [a, b] = *notes {
                    for (from, to) in [(a, b), (b, a)] {
                        let lanes = verdicts[usize::from(from)].off;
                        news |= lanes - verdicts[usize::from(to)].on;
                        verdicts[usize::from(to)].on |= lanes;
                    }
                }
            }
        }
        self.pay_for_round() && !news.is_empty()
    }

    /// Tells whether there is work left for another.
    fn pay_for_round(&self) -> bool {
        if !L::IS_STANDARD {
            let sums: usize = self.sums.iter().flatten().map(|sum| sum.cost().min(DEAREST_SUM)).sum();
            self.layout.spend(((self.members.len() + sums) * self.failed.len() / 100) as u32);
        }
        !self.layout.is_spent()
    }
}

/// Of `notes` at most one is true. Gives the lanes that learnt something.
#[inline]
fn follow_weak_links(verdicts: &mut [Verdict], notes: &[u16]) -> Lanes {
    let (mut on, mut news) = (Tally::default(), Lanes::NONE);
    notes.iter().for_each(|&note| on.add(verdicts[usize::from(note)].on));
    for &note in notes {
        let verdict = &mut verdicts[usize::from(note)];
        news |= on.besides(verdict.on) - verdict.off;
        verdict.off |= on.besides(verdict.on);
    }
    news
}

/// Rules out what `sum` has no room for, in the lanes that have not `failed`. Gives those that learnt something.
fn follow_sum<L: Layout>(
    verdicts: &mut [Verdict],
    sum: &CageSum<L>,
    notes: &[u16],
    open: &mut Vec<Lanes>,
    failed: Lanes,
) -> Lanes {
    let going = Lanes::ALL - failed;
    let now_open = notes.iter().map(|&note| going - verdicts[usize::from(note)].off);
    if !open.is_empty() && now_open.clone().zip(open.iter()).all(|(now, &before)| ((before & going) - now).is_empty()) {
        return Lanes::NONE;
    }
    open.clear();
    open.extend(now_open);
    sum.keep_possible(open);
    let mut news = Lanes::NONE;
    for (&note, &possible) in notes.iter().zip(open.iter()) {
        let verdict = &mut verdicts[usize::from(note)];
        news |= going - possible - verdict.off;
        verdict.off |= going - possible;
    }
    news
}

fn split<'a, L: Layout>(
    constraints: &'a [(Constraint<L>, u16)],
    members: &'a [u16],
) -> impl Iterator<Item = (Constraint<L>, &'a [u16])> {
    let mut start = 0;
    constraints
        .iter()
        .map(move |&(constraint, end)| (constraint, &members[std::mem::replace(&mut start, end.into())..end.into()]))
}
