//! Some pairs always have one digit of each *side*: odd and even across a white dot, low and high on a whisper. Along a
//! run of such pairs the cells take turns.
//!
//! Parts: a `Wing` with every other cell and the digits of one side, and a `Cover` with the cells between and the other
//! side. Then comes what one of the first holds, or else the `Contradiction`: cells of a group that would have too few
//! digits if the turns went that way round. Last is each clue.

use super::moves::*;
use super::pairs;
use crate::bits::between;

/// Cells that are joined by pairs, in the two sets that take turns.
struct Turns<L: Layout> {
    form: SidesForm,
    sides: [u16; 2],
    cells: [L::Cells; 2],
    clues: Vec<PartOf<L>>,
}

fn each_run<L: Layout>(board: &BoardOf<L>, visit: &mut dyn FnMut(&Turns<L>)) {
    let (layout, size) = (board.layout(), board.layout().size() as i32);
    let all = layout.all_digits().bits();
    let halves = [between(1, size / 2), between(size + 1 - size / 2, size)];
    for (form, sides) in [(SidesForm::OddAndEven, [all & 0x5555, all & 0xaaaa]), (SidesForm::LowAndHigh, halves)] {
        let turns = |rule: &&Constraint<L>| {
            Needs::Pairs.covers(layout, rule)
                && rule.set.is_subset_of(board.empty_cells())
                && board.digits_in(rule.set).bits() & !(sides[0] | sides[1]) == 0
                && sides.iter().all(|&side| pairs::partners(layout, rule, 0, side) & side == 0)
        };
        let mut links: Vec<_> = layout.constraints().iter().filter(turns).collect();
        while let Some(first) = links.first() {
            let mut run =
                Turns { form, sides, cells: [L::Cells::only(first.cells[0]), L::Cells::EMPTY], clues: Vec::new() };
            while let Some(at) = links.iter().position(|link| link.set.intersects(run.cells[0] | run.cells[1])) {
                let link = links.remove(at);
                let known = usize::from(!link.set.intersects(run.cells[0]));
                run.cells[1 - known] |= link.set - run.cells[known];
                let clue = clue_part(layout, link);
                if !run.clues.contains(&clue) {
                    run.clues.push(clue);
                }
            }
            for _ in 0..2 {
                for _ in 0..2 {
                    visit(&run);
                    run.sides.reverse();
                }
                run.cells.reverse();
            }
        }
    }
}

impl<L: Layout> Turns<L> {
    /// Gives the first cells the side at `first`, and the others the other.
    fn conclude(&self, board: &BoardOf<L>, moves: &mut Moves<L>, first: usize, reason: PartOf<L>) {
        let mut lost = NoteSet::new();
        for (cells, side) in self.cells.into_iter().zip([first, 1 - first]) {
            cells.iter().for_each(|cell| _ = keep(board, &mut lost, cell, self.sides[side]));
        }
        let [firsts, others] =
            [(Role::Wing, 0), (Role::Cover, 1)].map(|(role, at)| part(role, self.cells[at], self.sides[at]));
        moves.remove(self.form.into(), &lost, &[&[firsts, others, reason][..], &self.clues].concat());
    }
}

/// One cell of three or more has notes of one side only.
pub(in crate::strategies) fn known<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut moves = Moves::new(Strategy::AlternatingSides);
    each_run(board, &mut |run| {
        let is_known = |cell: &CellOf<L>| board.candidates(*cell).bits() & run.sides[1] == 0;
        if let Some(cell) = run.cells[0].iter().find(is_known).filter(|_| (run.cells[0] | run.cells[1]).len() > 2) {
            run.conclude(board, &mut moves, 0, holding(board, cell, board.candidates(cell).bits()));
        }
    });
    moves.report(findings)
}

/// One way round, a group would have more cells of one side than digits for them.
pub(in crate::strategies) fn counted<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, mut moves) = (board.layout(), Moves::new(Strategy::SideCount));
    each_run(board, &mut |run| {
        let side = DigitSetOf::from_bits(run.sides[0]);
        let sided = (board.empty_cells() - board.places_of_any(layout.all_digits() - side)) | run.cells[0];
        let crowd = layout.groups().find_map(|group| {
            let cells = Some(sided & layout.cells_in(group)).filter(|cells| cells.intersects(run.cells[0]))?;
            let digits = board.digits_in(cells) & side;
            (digits.len() < cells.len() && !digits.is_empty())
                .then(|| PartOf::new(Role::Contradiction, cells, digits, L::Units::only(group)))
        });
        crowd.into_iter().for_each(|crowd| run.conclude(board, &mut moves, 1, crowd));
    });
    moves.report(findings)
}
