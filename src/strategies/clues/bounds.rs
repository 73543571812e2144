//! The least and the most that an arrow or a little killer can come to, and how much that leaves to spare.
//!
//! The clue's numbers are 1 if the added cells are at their highest and 0 if at their lowest, what they then make, the
//! number that they must make, and what is to spare. An arrow's circle follows as a `Pivot`, with a number 1 if it is
//! filled. Then come the added cells, in sets that see each other, each with its extreme digits. Last is a `Cover` for
//! each cell that loses notes, with its bound and 1 if that is a least one.

use super::moves::*;
use crate::bits::{between, bits, highest, lowest, share_out};
use crate::clues::Equation;

/// The places of a sum's cells, in sets whose cells see each other and have one weight. Those not `open` stand alone.
pub(in crate::strategies) fn cliques<L: Layout>(
    layout: &L,
    rule: &Constraint<L>,
    head: usize,
    open: L::Cells,
) -> Vec<Vec<usize>> {
    let (mut left, mut found): (Vec<_>, Vec<_>) =
        (0..rule.cells.len()).partition(|&at| at >= head && open.contains(rule.cells[at]));
    let mut cliques: Vec<Vec<usize>> = found.drain(..).map(|at| vec![at]).collect();
    while !left.is_empty() {
        // The largest sets bound a sum best. A few seeds find them on any arrow of a usual length.
        let mut largest = Vec::new();
        for &seed in left.iter().take(6) {
            let (mut clique, mut seeing) = (vec![seed], layout.peers(rule.cells[seed]));
            for &at in &left {
                if seeing.contains(rule.cells[at]) {
                    clique.push(at);
                    seeing &= layout.peers(rule.cells[at]);
                }
            }
            if clique.len() > largest.len() {
                largest = clique;
            }
        }
        left.retain(|at| !largest.contains(at));
        cliques.push(largest);
    }
    cliques
}

/// What a set of digits adds up to.
pub(in crate::strategies) fn total_of(digits: u16) -> i32 {
    bits(digits).map(|digit| digit as i32 + 1).sum()
}

/// The lowest or highest digits that cells with these notes can hold, if they all differ. Taking each digit that still
/// leaves every earlier one a cell is exact, as for any matroid.
pub(super) fn extreme(notes: &[u16], is_high: bool) -> Option<u16> {
    let (mut places, mut count, mut chosen) = ([0; 16], 0, 0u16);
    let mut untried = crate::clues::filling::union(notes);
    while count < notes.len() && untried != 0 {
        let digit = if is_high { highest(untried) } else { lowest(untried) } - 1;
        untried &= !(1 << digit);
        places[count] = notes.iter().rev().fold(0, |places, own| places << 1 | own >> digit & 1);
        if count == 0 || share_out(&places[..=count], u16::MAX).is_some() {
            (count, chosen) = (count + 1, chosen | 1 << digit);
        }
    }
    (count == notes.len()).then_some(chosen)
}

/// A sum with the added cells at one extreme, and the circle at the other.
struct Extreme {
    is_high: bool,
    /// For each clique.
    digits: Vec<u16>,
    added: i32,
    wanted: i32,
}

impl Extreme {
    fn new(cliques: &[Vec<usize>], equation: Equation, notes: &[u16], is_high: bool) -> Option<Self> {
        let mut sum = Self { is_high, digits: Vec::new(), added: 0, wanted: equation.total };
        for clique in cliques {
            let weight = equation.weight(clique[0]);
            let digits = extreme(&notes_of(clique, notes)[..clique.len()], is_high == (weight > 0))?;
            *(if weight > 0 { &mut sum.added } else { &mut sum.wanted }) += weight.abs() * total_of(digits);
            sum.digits.push(digits);
        }
        Some(sum)
    }

    fn spare(&self) -> i32 {
        if self.is_high { self.added - self.wanted } else { self.wanted - self.added }
    }

    fn parts<L: Layout>(
        &self,
        board: &BoardOf<L>,
        rule: &Constraint<L>,
        head: usize,
        cliques: &[Vec<usize>],
    ) -> Vec<PartOf<L>> {
        let numbers = [self.is_high.into(), self.added, self.wanted, self.spare()];
        let mut parts = vec![clue_part(board.layout(), rule).with_numbers(&numbers)];
        if head > 0 {
            let circle: L::Cells = rule.cells[..head].iter().copied().collect();
            let is_filled = !circle.intersects(board.empty_cells());
            parts.push(
                part(Role::Pivot, circle, if head == 1 { self.digits[0] } else { 0 }).with_numbers(&[is_filled.into()]),
            );
        }
        for (clique, &digits) in cliques.iter().zip(&self.digits).skip(head) {
            let cells = clique.iter().map(|&at| rule.cells[at]).collect();
            parts.push(part(holding(board, rule.cells[clique[0]], 0).role, cells, digits));
        }
        parts
    }
}

fn notes_of(clique: &[usize], notes: &[u16]) -> [u16; 16] {
    let mut own = [0; 16];
    own.iter_mut().zip(clique).for_each(|(own, &at)| *own = notes[at]);
    own
}

/// The extreme that misses the sum, if one does.
pub(super) fn why_broken<L: Layout>(
    board: &BoardOf<L>,
    rule: &Constraint<L>,
    equation: Equation,
    notes: &[u16],
) -> Option<Vec<PartOf<L>>> {
    let cliques = cliques(board.layout(), rule, equation.head, board.empty_cells());
    board.layout().spend(notes.len() as u32 / 4);
    let broken = |is_high| Extreme::new(&cliques, equation, notes, is_high).filter(|sum| sum.spare() < 0);
    Some(broken(false).or_else(|| broken(true))?.parts(board, rule, equation.head, &cliques))
}

pub(in crate::strategies) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, mut moves) = (board.layout(), Moves::new(Strategy::SumBounds));
    for rule in unfinished(board, findings, Needs::Arrows) {
        let Law::Sum(equation) = rule.law else { continue };
        let (notes, cliques) = (rule.notes(board), cliques(layout, rule, equation.head, board.empty_cells()));
        for sum in [false, true].into_iter().filter_map(|is_high| Extreme::new(&cliques, equation, &notes, is_high)) {
            let (mut lost, mut covers) = (NoteSet::new(), Vec::new());
            for (clique, &digits) in cliques.iter().zip(&sum.digits) {
                let weight = equation.weight(clique[0]);
                let (is_high, spare) = (sum.is_high == (weight > 0), sum.spare() / weight.abs());
                for (member, &at) in clique.iter().enumerate() {
                    let bound = bound_of(&notes_of(clique, &notes)[..clique.len()], member, digits, is_high, spare);
                    let kept = if is_high { between(bound, 16) } else { between(1, bound) };
                    if keep(board, &mut lost, rule.cells[at], kept) {
                        covers.push(
                            cell_part(Role::Cover, rule.cells[at], kept & notes[at])
                                .with_numbers(&[bound, is_high.into()]),
                        );
                    }
                }
            }
            if !covers.is_empty() {
                moves.remove(0, &lost, &[sum.parts(board, rule, equation.head, &cliques), covers].concat());
            }
        }
    }
    moves.report(findings)
}

/// How far one cell of a clique can go from the clique's extreme `digits` before their sum changes by over `spare`.
fn bound_of(notes: &[u16], member: usize, digits: u16, is_high: bool, spare: i32) -> i32 {
    let (mut bound, near, inwards) = match is_high {
        true => (lowest(notes[member]), highest(digits), 1),
        false => (highest(notes[member]), lowest(digits), -1),
    };
    let mut trial = notes.to_vec();
    while (near - bound) * inwards > spare.max(0) {
        trial[member] = between(bound, bound);
        if extreme(&trial, is_high).is_some_and(|other| (total_of(digits) - total_of(other)) * inwards <= spare) {
            break;
        }
        bound += inwards;
    }
    bound
}
