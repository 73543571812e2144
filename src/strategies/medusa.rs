//! 3D Medusa: colouring through all the digits. Notes joined by strong links, in units and in two-note cells, take two
//! colours by turns, and one colour is true throughout.
//!
//! There is a part for each note, `On` or `Off` by its colour, and each after the first has a strong link from an
//! earlier one: in the part's unit, or with none, in its cell. Unless the [`MedusaForm`] is a trap, the colour `On` is
//! removed, and the last part is the `Contradiction` that it leads to.

use super::prelude::*;
use super::toolkit::geometry::shared_group;

/// The smallest colouring comes first.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 9 4   o 5 .   2 3 6
///     3 . 6   4 . .   9 . 5
///     . 2 .   3 9 6   8 . 4
///
///     6 4 .   8 1 .   5 2 9
///     . . 1   2 4 .   3 6 7
///     . . 2   . 6 .   1 4 8
///
///     4 x 8   o . o   6 5 .
///     . . .   6 8 4   7 9 .
///     . 6 9   5 3 .   4 8 1
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::Medusa.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "1 in r7c2");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut found = Shortlist::unbounded();
    let mut colored = NoteSet::new();
    // Without a two-note cell it would be simple colouring.
    for cell in board.cells_by_count()[1] {
        let start = board.candidates(cell).first().map(|digit| CandidateOf::new(cell, digit));
        if let Some(start) = start.filter(|&start| !colored.contains(start)) {
            let cluster = Cluster::grow(board, start, &mut colored);
            if let Some(deduction) = cluster.deduce(board) {
                found.offer_by_size(deduction);
            }
        }
    }
    found.report(findings)
}

struct Member<L: Layout> {
    note: CandidateOf<L>,
    color: usize,
    /// The earlier member that it hangs on, and the unit of that link.
    parent: usize,
    units: L::Units,
}

struct Cluster<L: Layout> {
    members: Vec<Member<L>>,
}

impl<L: Layout> Cluster<L> {
    /// Colours outwards from `start`, and adds each note to `colored`.
    fn grow(board: &BoardOf<L>, start: CandidateOf<L>, colored: &mut NoteSet<L>) -> Self {
        let mut members = vec![Member { note: start, color: 0, parent: 0, units: L::Units::EMPTY }];
        colored.add_each(&[start]);
        let mut parent = 0;
        while let Some(&Member { note: CandidateOf { cell, digit }, color, .. }) = members.get(parent) {
            let in_cell = board.candidates(cell).without(digit).single();
            let in_units = board.layout().units_of(cell).iter().filter_map(|&unit| {
                let partner = board.places_in(unit, digit).without(cell).single()?;
                Some((CandidateOf::new(partner, digit), L::Units::only(unit)))
            });
            for (note, units) in
                in_cell.map(|other| (CandidateOf::new(cell, other), L::Units::EMPTY)).into_iter().chain(in_units)
            {
                if !colored.contains(note) {
                    colored.add_each(&[note]);
                    members.push(Member { note, color: 1 - color, parent, units });
                }
            }
            parent += 1;
        }
        Self { members }
    }

    fn notes(&self, color: usize) -> impl Iterator<Item = CandidateOf<L>> {
        self.members.iter().filter(move |member| member.color == color).map(|member| member.note)
    }

    fn deduce(&self, board: &BoardOf<L>) -> Option<DeductionOf<L>> {
        if self.members.len() < 4 {
            return None;
        }
        let [mut rivals, other_rivals] = [0, 1].map(|color| {
            let mut rivals = NoteSet::new();
            self.notes(color).for_each(|note| rivals.add_rivals(board, note));
            rivals
        });
        for (color, rivals) in [&rivals, &other_rivals].into_iter().enumerate() {
            if let Some((form, contradiction)) = self.contradiction(board, color, rivals) {
                let mut evidence = self.evidence(color);
                evidence.add(contradiction);
                let mut removals = NoteSet::new();
                self.notes(color).for_each(|note| removals.add_each(&[note]));
                return Some(evidence.conclude(Strategy::Medusa, form, &removals));
            }
        }
        // No colour rules out a note of its own, so what both rule out has no colour.
        rivals.keep_only(&other_rivals);
        (!rivals.is_empty()).then(|| self.evidence(0).conclude(Strategy::Medusa, MedusaForm::Trap, &rivals))
    }

    /// What goes wrong if `color` is true, and so its `rivals` are false.
    fn contradiction(&self, board: &BoardOf<L>, color: usize, rivals: &NoteSet<L>) -> Option<(MedusaForm, PartOf<L>)> {
        if let Some(one) = self.notes(color).find(|&note| rivals.contains(note)) {
            let clashing = NoteSet::rivals(board, one);
            let other = self.notes(color).find(|&note| clashing.contains(note))?;
            let (cells, digits) =
                (L::Cells::only(one.cell).with(other.cell), DigitSetOf::only(one.digit).with(other.digit));
            return Some((
                MedusaForm::Wrap,
                PartOf::new(Role::Contradiction, cells, digits, shared_group(board.layout(), cells)),
            ));
        }
        let with_a_note_left = |cells, digit| cells | (board.places(digit) - rivals.cells(digit));
        let colored: L::Cells = self.members.iter().map(|member| member.note.cell).collect();
        let cell = (board.empty_cells() - board.layout().digits().fold(colored, with_a_note_left)).first()?;
        let emptied = PartOf::new(Role::Contradiction, L::Cells::only(cell), board.candidates(cell), L::Units::EMPTY);
        Some((MedusaForm::EmptiedCell, emptied))
    }

    fn evidence(&self, on: usize) -> Evidence<L> {
        let mut evidence = Evidence::new();
        for member in &self.members {
            let part =
                evidence.add_note(if member.color == on { Role::On } else { Role::Off }, member.note, member.units);
            if part > 0 {
                evidence.link(member.parent, part, true);
            }
        }
        evidence
    }
}
