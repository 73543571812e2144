//! What every finder of this family needs: the parts that a move begins with, and a list to report moves in.

pub(super) use crate::clues::Law;
pub(super) use crate::grid::Constraint;
use crate::grid::Source;
pub(super) use crate::strategies::Needs;
pub(super) use crate::strategies::prelude::*;

/// A cell's notes, or its digit if it is filled.
pub(in crate::strategies) fn held<L: Layout>(board: &BoardOf<L>, cell: CellOf<L>) -> u16 {
    board.values().digit_in(cell).map_or(board.candidates(cell), DigitSetOf::only).bits()
}

/// The constraints that a strategy is about, if they have an empty cell and their notes have changed.
pub(super) fn unfinished<'a, L: Layout>(
    board: &'a BoardOf<L>,
    findings: &Findings<L>,
    needs: Needs,
) -> Vec<&'a Constraint<L>> {
    let is_wanted = |rule: &&Constraint<L>| {
        rule.set.intersects(findings.changed.cells)
            && rule.set.intersects(board.empty_cells())
            && needs.covers(board.layout(), rule)
    };
    board.layout().constraints().iter().filter(is_wanted).collect()
}

/// The part, as one that rests on `rule`. It always has a number, which tells it from one that rests on peers.
pub(crate) fn by_rule<L: Layout>(mut part: PartOf<L>, rule: &Constraint<L>) -> PartOf<L> {
    part.units = rule.group().into_iter().collect();
    part.with_numbers(&[if let Source::Unmarked(kind) = rule.source { kind as i32 } else { 0 }])
}

pub(super) fn clue_part<L: Layout>(layout: &L, rule: &Constraint<L>) -> PartOf<L> {
    by_rule(part(Role::Clue, rule.group().map_or(rule.set, |group| layout.cells_in(group)), 0), rule)
}

pub(super) fn part<L: Layout>(role: Role, cells: L::Cells, digits: u16) -> PartOf<L> {
    PartOf::new(role, cells, DigitSetOf::from_bits(digits), L::Units::EMPTY)
}

pub(super) fn cell_part<L: Layout>(role: Role, cell: CellOf<L>, digits: u16) -> PartOf<L> {
    part(role, L::Cells::only(cell), digits)
}

/// The part that says what a cell holds, or may hold.
pub(super) fn holding<L: Layout>(board: &BoardOf<L>, cell: CellOf<L>, digits: u16) -> PartOf<L> {
    cell_part(if board.empty_cells().contains(cell) { Role::Base } else { Role::Blocker }, cell, digits)
}

/// Adds to `lost` the candidates of `cell` that are not among `kept`. Tells whether there are any.
pub(super) fn keep<L: Layout>(board: &BoardOf<L>, lost: &mut NoteSet<L>, cell: CellOf<L>, kept: u16) -> bool {
    let gone = board.candidates(cell) - DigitSetOf::from_bits(kept);
    gone.iter().for_each(|digit| lost.add(digit, L::Cells::only(cell)));
    !gone.is_empty()
}

/// The steps that a finder has found, to be reported with the lowest-rated first.
pub(super) struct Moves<L: Layout>(Strategy, Shortlist<DeductionOf<L>>);

impl<L: Layout> Moves<L> {
    pub(super) fn new(strategy: Strategy) -> Self {
        Self(strategy, Shortlist::unbounded())
    }

    /// Passes over a move that removes nothing.
    pub(super) fn remove(&mut self, form: u8, lost: &NoteSet<L>, parts: &[PartOf<L>]) {
        if !lost.is_empty() {
            self.offer(DeductionOf::removing(self.0, lost.to_vec(), parts).with_form(form));
        }
    }

    pub(super) fn place(&mut self, form: u8, cell: CellOf<L>, digit: u16, parts: &[PartOf<L>]) {
        let note = CandidateOf::new(cell, DigitOf::from_index(digit.trailing_zeros() as usize));
        self.offer(DeductionOf::placing(self.0, note, parts).with_form(form));
    }

    pub(super) fn offer(&mut self, step: DeductionOf<L>) {
        self.1.offer_by_rating(step);
    }

    pub(super) fn report(self, findings: &mut Findings<L>) -> ControlFlow<()> {
        self.1.report(findings)
    }
}
