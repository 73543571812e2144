//! The exact total of an arrow or a little killer: its last cell, and digits that leave the others a sum out of reach.
//!
//! Parts: the clue with its total, and what each of its cells holds, with its weight. Then a `Cover` has the last cell's
//! digit. Or an `Off` has each note that goes, or a `Contradiction` the cells that fail. These two have a sign
//! for the weights of the other empty cells, the number that those would have to make, and the nearest that they can.

use super::moves::*;
use super::pairs;
use crate::bits::{between, bits, lowest};
use crate::clues::Equation;
use crate::clues::filling::{Notes, Ways};

/// The most empty cells that a person will work through.
const LONGEST: usize = 5;
/// How far from a sum that can't be made it is worth naming one that can.
const FURTHEST: i32 = 6;

fn terms<L: Layout>(board: &BoardOf<L>, rule: &Constraint<L>, equation: Equation, notes: &[u16]) -> Vec<PartOf<L>> {
    let mut parts = vec![clue_part(board.layout(), rule).with_numbers(&[equation.total])];
    for (at, &cell) in rule.cells.iter().enumerate() {
        parts.push(holding(board, cell, notes[at]).with_numbers(&[equation.weight(at)]));
    }
    parts
}

/// The sum of the empty cells but `given`, with their notes, unless there are more than `longest`.
fn rest_of<L: Layout>(
    board: &BoardOf<L>,
    rule: &Constraint<L>,
    equation: Equation,
    notes: &[u16],
    given: L::Cells,
    longest: usize,
) -> Option<(Ways, Notes)> {
    let open = Some((rule.set & board.empty_cells()) - given).filter(|open| (1..=longest).contains(&open.len()))?;
    let mut ways = Ways { len: open.len(), sees: [0; 16], weights: [1; 16], total: equation.total };
    let (mut own, mut count) = ([0; 16], 0);
    for (at, &cell) in rule.cells.iter().enumerate() {
        if !open.contains(cell) {
            ways.total -= equation.weight(at) * lowest(notes[at]);
            continue;
        }
        let others = rule.cells.iter().filter(|&&other| open.contains(other));
        ways.sees[count] = others.rev().fold(0, |sees, &other| sees << 1 | u16::from(board.layout().sees(cell, other)));
        (ways.weights[count], own[count]) = (equation.weight(at), notes[at]);
        count += 1;
    }
    board.layout().spend(1 << count >> 3);
    Some((ways, own))
}

/// Keeps only the notes of a short sum that are part of some way to make it. Tells whether there is one.
pub(super) fn narrow_exactly<L: Layout>(board: &BoardOf<L>, rule: &Constraint<L>, notes: &mut [u16]) -> bool {
    let Law::Sum(equation) = rule.law else { return true };
    if let Some((ways, own)) = rest_of(board, rule, equation, notes, L::Cells::EMPTY, LONGEST - 1) {
        let open = notes.iter_mut().zip(&rule.cells).filter(|&(_, &cell)| board.empty_cells().contains(cell));
        open.zip(ways.used(&own)).for_each(|((own, _), used)| *own = used);
    }
    !notes.contains(&0)
}

/// The total that `ways` can't make, and the nearest on each side that they can.
fn miss(mut ways: Ways, notes: &Notes) -> Vec<i32> {
    let (total, sign) =
        (ways.total, if ways.weights[0] < 0 && (ways.total <= 0 || ways.weights[ways.len - 1] < 0) { -1 } else { 1 });
    let mut numbers = vec![sign, sign * total];
    for step in [-sign, sign] {
        let mut totals = (1..=FURTHEST).map(|distance| total + step * distance);
        let nearest = totals.find(|&other| {
            ways.total = other;
            ways.solve(notes).is_some()
        });
        numbers.extend(nearest.map(|other| sign * other));
    }
    numbers
}

pub(super) fn why_broken<L: Layout>(
    board: &BoardOf<L>,
    rule: &Constraint<L>,
    equation: Equation,
    notes: &[u16],
) -> Option<Vec<PartOf<L>>> {
    let (ways, own) = rest_of(board, rule, equation, notes, L::Cells::EMPTY, LONGEST - 1)?;
    ways.solve(&own).is_none().then(|| {
        let mut parts = terms(board, rule, equation, notes);
        parts.push(part(Role::Contradiction, rule.set & board.empty_cells(), 0).with_numbers(&miss(ways, &own)));
        parts
    })
}

/// A sum or a pair has one empty cell, and allows it one digit whatever its notes are. A pair has a pair's parts.
pub(in crate::strategies) fn last_cell<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, mut moves) = (board.layout(), Moves::new(Strategy::ClueLastCell));
    for rule in unfinished(board, findings, Needs::Clues) {
        let Some(cell) = (rule.set & board.empty_cells()).single().filter(|_| rule.group().is_some()) else { continue };
        let (notes, place) = (rule.notes(board), rule.cells.iter().take_while(|&&other| other != cell).count());
        let (form, parts) = match rule.law {
            Law::Pair(_) => {
                let [from, to] = pairs::direction(board, rule, 1 - place, notes[1 - place]);
                (MoveForm::Pair, vec![clue_part(layout, rule), from, to])
            }
            Law::Sum(equation) => {
                let Some((ways, _)) = rest_of(board, rule, equation, &notes, L::Cells::EMPTY, 1) else { continue };
                let digit = ways.total / ways.weights[0];
                let mut parts = terms(board, rule, equation, &notes);
                parts.push(cell_part(Role::Cover, cell, between(digit, digit)));
                (MoveForm::Sum, parts)
            }
            _ => continue,
        };
        let allowed = parts[parts.len() - 1].digits.bits();
        if allowed.is_power_of_two() && allowed & notes[place] != 0 {
            moves.place(form.into(), cell, allowed, &parts);
        }
    }
    moves.report(findings)
}

/// With some digit in one cell, the others' notes skip the total that is left.
pub(in crate::strategies) fn gap<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, mut moves) = (board.layout(), Moves::new(Strategy::SumGap));
    for rule in unfinished(board, findings, Needs::Arrows) {
        let (Law::Sum(equation), notes) = (rule.law, rule.notes(board)) else { continue };
        let Some((ways, own)) = rest_of(board, rule, equation, &notes, L::Cells::EMPTY, LONGEST) else { continue };
        let open = rule.cells.iter().enumerate().filter(|&(_, &cell)| board.empty_cells().contains(cell));
        for ((at, &cell), used) in open.zip(ways.used(&own)).filter(|_| ways.len > 1) {
            let mut lost = NoteSet::new();
            if used == 0 || !keep(board, &mut lost, cell, used) {
                continue;
            }
            let mut parts = terms(board, rule, equation, &notes);
            for digit in bits(notes[at] & !used) {
                let left = |(&other, &own): (&CellOf<L>, &u16)| own & !(u16::from(layout.sees(cell, other)) << digit);
                let mut trial: Vec<_> = rule.cells.iter().zip(&notes).map(left).collect();
                trial[at] = 1 << digit;
                if let Some((rest, own)) = rest_of(board, rule, equation, &trial, L::Cells::only(cell), LONGEST) {
                    parts.push(cell_part(Role::Off, cell, 1 << digit).with_numbers(&miss(rest, &own)));
                }
            }
            moves.remove(0, &lost, &parts);
        }
    }
    moves.report(findings)
}
