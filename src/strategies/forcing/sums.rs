//! What a cage's sum rules out, under many assumptions at once.

use crate::strategies::killer::HiddenCage;
use crate::strategies::prelude::*;

/// A cage's open cells, and the sets of digits that could fill them.
pub(super) struct CageSum<L: Layout> {
    /// A hidden cage goes by a number beyond those of the layout's cages, until [`tell_hidden_cages`].
    pub cage: UnitOf<L>,
    pub open: L::Cells,
    combinations: Vec<DigitSetOf<L>>,
    /// The notes of the open cells, in order of cell and then digit.
    pub notes: Vec<CandidateOf<L>>,
    cell_count: usize,
    /// The notes that each combination could use, one combination after another.
    members: Vec<Member>,
    /// Where each combination ends in `members`.
    ends: Vec<usize>,
}

/// A note in a combination. The open cells are numbered from 0, and then the combination's digits.
struct Member {
    note: u8,
    cell: u8,
    digit: u8,
}

impl Member {
    fn note(&self) -> usize {
        self.note.into()
    }

    fn cell(&self) -> usize {
        self.cell.into()
    }

    fn digit(&self) -> usize {
        self.digit.into()
    }
}

impl<L: Layout> CageSum<L> {
    /// For each cage, its sum unless it is full.
    pub fn all(board: &BoardOf<L>) -> Vec<Option<Self>> {
        let layout = board.layout();
        let open = board.empty_cells();
        layout
            .cages()
            .map(|cage| Self::new(board, cage, layout.cells_in(cage), open, layout.combinations(cage)))
            .collect()
    }

    /// The same, and then the sums of these hidden cages.
    pub fn with_hidden(board: &BoardOf<L>, hidden: &[HiddenCage<L>]) -> Vec<Option<Self>> {
        let mut sums = Self::all(board);
        for HiddenCage { cells, combinations, .. } in hidden {
            sums.push(Self::new(board, UnitOf::of_kind(GroupKind::Cage, sums.len()), *cells, *cells, combinations));
        }
        sums
    }

    /// The sum later on, when only the `open` cells are.
    pub fn narrowed(&self, board: &BoardOf<L>, open: L::Cells) -> Option<Self> {
        Self::new(board, self.cage, self.open, open, &self.combinations)
    }

    /// None, unless some of the `cells` are `open`. The others count as filled, with their value or their one note.
    fn new(
        board: &BoardOf<L>,
        cage: UnitOf<L>,
        cells: L::Cells,
        open: L::Cells,
        combinations: &[DigitSetOf<L>],
    ) -> Option<Self> {
        let (layout, open) = (board.layout(), Some(cells & open).filter(|open| !open.is_empty())?);
        let digit_in = |cell| board.values().digit_in(cell).or(board.candidates(cell).first());
        let used: DigitSetOf<L> = (cells - open).iter().filter_map(digit_in).collect();
        let within_reach = used | board.digits_in(open);
        let fits = |digits: &&DigitSetOf<L>| used.is_subset_of(**digits) && digits.is_subset_of(within_reach);
        let combinations: Vec<_> = combinations.iter().filter(fits).map(|&digits| digits - used).collect();
        let notes = board.candidates_among(open, layout.all_digits());
        let (cell_count, mut members, mut ends) = (open.len(), Vec::new(), Vec::new());
        for digits in &combinations {
            let mut cell = 0;
            for (index, note) in notes.iter().enumerate() {
                cell += u8::from(index > 0 && notes[index - 1].cell != note.cell);
                if digits.contains(note.digit) {
                    let rank = (digits.bits() & ((1 << note.digit.index()) - 1)).count_ones() as usize;
                    members.push(Member { note: index as u8, cell, digit: (cell_count + rank) as u8 });
                }
            }
            ends.push(members.len());
        }
        Some(Self { cage, open, combinations, notes, cell_count, members, ends })
    }

    /// About how many steps [`Self::keep_possible`] takes.
    pub fn cost(&self) -> usize {
        self.members.len()
    }

    /// Given the lanes in which each note is open, keeps those in which some combination has room for it: every other
    /// digit still has another cell, and every other cell another digit. For up to three cells that is exact.
    pub fn keep_possible(&self, open: &mut [Lanes]) {
        let mut possible = vec![Lanes::NONE; open.len()];
        let mut tallies = vec![Tally::default(); 4 * self.cell_count];
        let mut start = 0;
        for &end in &self.ends {
            let members = &self.members[std::mem::replace(&mut start, end)..end];
            tallies.fill(Tally::default());
            let (places, taken) = tallies.split_at_mut(2 * self.cell_count);
            for member in members {
                places[member.cell()].add(open[member.note()]);
                places[member.digit()].add(open[member.note()]);
            }
            let alive = places.iter().fold(Lanes::ALL, |lanes, tally| lanes & tally.once);
            if alive.is_empty() {
                continue;
            }
            // A digit's last place takes its cell, and a cell's last note takes its digit.
            let takes =
                |member: &Member| [member.digit(), member.cell()].map(|at| open[member.note()] - places[at].twice);
            for member in members {
                let [cell, digit] = takes(member);
                taken[member.cell()].add(cell);
                taken[member.digit()].add(digit);
            }
            for member in members {
                let [cell, digit] = takes(member);
                let by_others = taken[member.cell()].besides(cell) | taken[member.digit()].besides(digit);
                possible[member.note()] |= (alive & open[member.note()]) - by_others;
            }
        }
        open.copy_from_slice(&possible);
    }

    /// For each note, whether it is possible while only those that `is_open` tells are.
    pub fn possible(&self, is_open: impl Fn(CandidateOf<L>) -> bool) -> impl Iterator<Item = (CandidateOf<L>, bool)> {
        let lanes = |&note: &CandidateOf<L>| if is_open(note) { Lanes::ALL } else { Lanes::NONE };
        let mut open: Vec<_> = self.notes.iter().map(lanes).collect();
        self.keep_possible(&mut open);
        self.notes.iter().copied().zip(open.into_iter().map(|lanes| !lanes.is_empty()))
    }
}

/// Appends the sum of each hidden cage that `proof` uses, and links it to its lines, which then have no unit.
pub(super) fn tell_hidden_cages<L: Layout>(layout: &L, hidden: &[HiddenCage<L>], proof: &mut DeductionOf<L>) {
    let mut starts = vec![None; hidden.len()];
    for line in 0..proof.parts.len() {
        let cage = proof.parts[line].units.first().filter(|unit| unit.is_cage());
        let Some(number) = cage.and_then(|cage| cage.number().checked_sub(layout.cage_count())) else { continue };
        let start = *starts[number].get_or_insert_with(|| {
            proof.parts.extend(&hidden[number].parts);
            proof.parts.len() - hidden[number].parts.len()
        });
        proof.parts[line].units = L::Units::EMPTY;
        proof.links.push(Link { from: start as u16, to: line as u16, strong: false });
    }
}
