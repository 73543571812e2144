use super::constraint::Constraint;
use super::laws::OpenLaw;
use crate::strategies::prelude::*;

/// A law that costs more than this is left out until it has fewer fillings. Few on 9×9 do.
const DEAREST_LAW: usize = 4000;
/// Ends each list of `exclusions`.
const END: u16 = u16::MAX;

/// Supposes every note true at once, each in its own lane, and follows the singles in all lanes together.
///
/// It tells which assumptions are worth writing out, for about the cost of following twenty of them one by one.
/// Notes go by their places in `notes`, which are also their lanes.
pub(super) struct Sweep<'a, L: Layout> {
    layout: L,
    pub notes: Vec<CandidateOf<L>>,
    /// The constraints that have only one note to begin with.
    pub singles: Vec<Constraint<L>>,
    pub laws: Vec<OpenLaw<'a, L>>,
    /// The notes of each of those, in its order.
    law_members: Vec<Vec<u16>>,
    /// For each batch and each law, the lanes in which its notes were open when it was last followed.
    last_open: Vec<Vec<Lanes>>,
    /// Lists of a digit's places that see each other but share no unit. At most one of each list is true.
    exclusions: Vec<u16>,
    /// Each constraint, and where its notes end in `members`.
    constraints: Vec<(Constraint<L>, usize)>,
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

impl<'a, L: Layout> Sweep<'a, L> {
    /// Takes the notes of `cells`, which no digit placed elsewhere may see.
    pub fn new(board: &BoardOf<L>, cells: L::Cells, laws: Vec<OpenLaw<'a, L>>) -> Self {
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
            constraints.push((Constraint::Cell(cell), members.len()));
        }
        for digit in board.layout().digits() {
            for unit in board.layout().units() {
                let places = board.places_in(unit, digit) & cells;
                if !places.is_empty() {
                    places.iter().for_each(|cell| members.push(numbers[CandidateOf::new(cell, digit).slot()]));
                    constraints.push((Constraint::Unit(unit, digit), members.len()));
                }
            }
        }
        let mut singles = Vec::new();
        for (constraint, notes) in split(&constraints, &members) {
            if notes.len() == 1 {
                singles.push(constraint);
            }
        }
        let number = |note: &CandidateOf<L>| numbers[note.slot()];
        let law_members: Vec<Vec<_>> =
            laws.iter().filter(|_| !L::IS_STANDARD).map(|law| law.notes.iter().map(number).collect()).collect();
        let mut exclusions = Vec::new();
        for peers in peers_beyond_units(board.layout(), cells) {
            for digit in board.digits_in(peers) {
                let places = board.places(digit) & peers;
                if places.len() > 1 {
                    exclusions.extend(places.iter().map(|cell| number(&CandidateOf::new(cell, digit))));
                    exclusions.push(END);
                }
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
            laws,
            last_open: vec![Vec::new(); batches * law_members.len()],
            law_members,
            exclusions,
            constraints,
            members,
            verdicts,
            failed: vec![Lanes::NONE; batches],
        }
    }

    /// A new sweep that has followed its singles to the end.
    pub fn finished(board: &BoardOf<L>, cells: L::Cells, laws: Vec<OpenLaw<'a, L>>) -> Self {
        let mut sweep = Self::new(board, cells, laws);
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
        let (mut goes_on, mut effort) = (false, 0);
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
                self.exclusions.split(|&note| note == END).for_each(|notes| news |= follow_weak_links(verdicts, notes));
                for ((law, notes), last_open) in self.laws.iter().zip(&self.law_members).zip(&mut last_open) {
                    if law.fillings.cost() <= DEAREST_LAW {
                        news |= follow_law(verdicts, law, notes, last_open, *failed, &mut effort);
                    }
                }
            }
            goes_on |= !(news - *failed).is_empty();
        }
        self.pay_for_round(effort) && goes_on
    }

    /// Adds exactly one weak link to every chain, and then one strong link. Tells whether any chain grew.
    pub fn follow_links(&mut self) -> bool {
        let mut news = Lanes::NONE;
        for verdicts in self.verdicts.chunks_exact_mut(self.notes.len().max(1)) {
            for (_, notes) in split(&self.constraints, &self.members) {
                follow_weak_links(verdicts, notes);
            }
            for notes in self.exclusions.split(|&note| note == END).filter(|_| !L::IS_STANDARD) {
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
        self.pay_for_round(0) && !news.is_empty()
    }

    /// Tells whether there is work left for another.
    fn pay_for_round(&self, for_laws: usize) -> bool {
        self.layout.spend((((self.members.len() + self.exclusions.len()) * self.failed.len() + for_laws) / 100) as u32);
        !self.layout.is_spent()
    }
}

/// Sets of `open` cells that see each other, and between them have each two peers that share no unit.
fn peers_beyond_units<L: Layout>(layout: &L, open: L::Cells) -> Vec<L::Cells> {
    if L::IS_STANDARD {
        return Vec::new();
    }
    let is_in_no_unit = |cells: &L::Cells| layout.groups_holding(*cells).iter().all(|group| !layout.is_unit(group));
    let groups = layout.groups().filter(|&group| !layout.is_unit(group));
    let mut sets: Vec<_> = groups.map(|group| layout.cells_in(group) & open).filter(is_in_no_unit).collect();
    for cell in open {
        let leaps =
            layout.groups_of(cell).fold(layout.peers(cell) & open, |leaps, group| leaps - layout.cells_in(group));
        sets.extend(leaps.iter().filter(|&other| other > cell).map(|other| L::Cells::only(cell).with(other)));
    }
    sets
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

/// Rules out what `law` has no room for, in the lanes that have not `failed`. Gives those that learnt something.
fn follow_law<L: Layout>(
    verdicts: &mut [Verdict],
    law: &OpenLaw<L>,
    notes: &[u16],
    open: &mut Vec<Lanes>,
    failed: Lanes,
    effort: &mut usize,
) -> Lanes {
    *effort += notes.len() / 2;
    let going = Lanes::ALL - failed;
    let now_open = notes.iter().map(|&note| going - verdicts[usize::from(note)].off);
    if !open.is_empty() && now_open.clone().zip(open.iter()).all(|(now, &before)| ((before & going) - now).is_empty()) {
        return Lanes::NONE;
    }
    open.clear();
    open.extend(now_open);
    *effort += law.fillings.cost() + 2 * notes.len();
    law.fillings.keep_possible(open);
    let mut news = Lanes::NONE;
    for (&note, &possible) in notes.iter().zip(open.iter()) {
        let verdict = &mut verdicts[usize::from(note)];
        news |= going - possible - verdict.off;
        verdict.off |= going - possible;
    }
    news
}

fn split<'a, L: Layout>(
    constraints: &'a [(Constraint<L>, usize)],
    members: &'a [u16],
) -> impl Iterator<Item = (Constraint<L>, &'a [u16])> {
    let mut start = 0;
    constraints.iter().map(move |&(constraint, end)| (constraint, &members[std::mem::replace(&mut start, end)..end]))
}
