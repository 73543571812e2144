//! What follows from clues, in the moves that players make. The finders read [laws](crate::clues::Law), so a new kind
//! of pair clue needs nothing here.
//!
//! A move's parts begin with a `Clue`: all its cells, with the clue as its unit. Two neighbours that lack a mark have
//! no unit, and have the kind of that mark as their first number. Each file lists the parts that follow. A part about
//! one cell's notes is a `Blocker` if the cell is filled, and otherwise a `Base`.

pub(super) mod bounds;
pub(super) mod needed;
pub(super) mod pairs;
mod rivals;
pub(super) mod runs;
pub(super) mod sandwich;
pub(super) mod sides;
pub(super) mod sums;
pub(super) mod supposing;
pub(super) mod surcharges;
pub(super) mod thermo;

use super::Needs;
use super::prelude::*;
use crate::clues::Law;
use crate::grid::{Constraint, Source};
pub(super) use rivals::{each_rival, rule_between};

/// The constraints that a strategy is about, if they have an empty cell and their notes have changed.
fn unfinished<'a, L: Layout>(board: &'a BoardOf<L>, findings: &Findings<L>, needs: Needs) -> Vec<&'a Constraint<L>> {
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

fn clue_part<L: Layout>(layout: &L, rule: &Constraint<L>) -> PartOf<L> {
    by_rule(part(Role::Clue, rule.group().map_or(rule.set, |group| layout.cells_in(group)), 0), rule)
}

fn part<L: Layout>(role: Role, cells: L::Cells, digits: u16) -> PartOf<L> {
    PartOf::new(role, cells, DigitSetOf::from_bits(digits), L::Units::EMPTY)
}

fn cell_part<L: Layout>(role: Role, cell: CellOf<L>, digits: u16) -> PartOf<L> {
    part(role, L::Cells::only(cell), digits)
}

/// The part that says what a cell holds, or may hold.
fn holding<L: Layout>(board: &BoardOf<L>, cell: CellOf<L>, digits: u16) -> PartOf<L> {
    cell_part(if board.empty_cells().contains(cell) { Role::Base } else { Role::Blocker }, cell, digits)
}

/// Adds to `lost` the candidates of `cell` that are not among `kept`. Tells whether there are any.
fn keep<L: Layout>(board: &BoardOf<L>, lost: &mut NoteSet<L>, cell: CellOf<L>, kept: u16) -> bool {
    let gone = board.candidates(cell) - DigitSetOf::from_bits(kept);
    gone.iter().for_each(|digit| lost.add(digit, L::Cells::only(cell)));
    !gone.is_empty()
}

/// The steps that a finder has found, to be reported with the lowest-rated first.
struct Moves<L: Layout>(Strategy, Shortlist<DeductionOf<L>>);

impl<L: Layout> Moves<L> {
    fn new(strategy: Strategy) -> Self {
        Self(strategy, Shortlist::unbounded())
    }

    /// Passes over a move that removes nothing.
    fn remove(&mut self, form: u8, lost: &NoteSet<L>, parts: &[PartOf<L>]) {
        if !lost.is_empty() {
            self.offer(DeductionOf::removing(self.0, lost.to_vec(), parts).with_form(form));
        }
    }

    fn place(&mut self, form: u8, cell: CellOf<L>, digit: u16, parts: &[PartOf<L>]) {
        let note = CandidateOf::new(cell, DigitOf::from_index(digit.trailing_zeros() as usize));
        self.offer(DeductionOf::placing(self.0, note, parts).with_form(form));
    }

    fn offer(&mut self, step: DeductionOf<L>) {
        self.1.offer(step.tenths().into(), step);
    }

    fn report(self, findings: &mut Findings<L>) -> ControlFlow<()> {
        self.1.report(findings)
    }
}

/// The move by which `notes` break a rule, as its form and parts, if a simple one shows that they do.
fn why_broken<L: Layout>(
    board: &BoardOf<L>,
    rule: &Constraint<L>,
    notes: &[u16],
) -> Option<(MoveForm, Vec<PartOf<L>>)> {
    match rule.law {
        Law::Pair(_) => Some((MoveForm::Pair, pairs::why_broken(board, rule, notes)?)),
        Law::Run => {
            Some(runs::list(board, rule, notes)).filter(|runs| runs.any == 0).map(|runs| (MoveForm::Run, runs.parts))
        }
        Law::Sum(equation) => match bounds::why_broken(board, rule, equation, notes) {
            Some(parts) => Some((MoveForm::Bounds, parts)),
            None => Some((MoveForm::Sum, sums::why_broken(board, rule, equation, notes)?)),
        },
        _ => None,
    }
}
