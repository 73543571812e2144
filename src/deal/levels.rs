//! What the daily levels mean, for good.
//!
//! Each set of rules here is monotone: whatever one of its steps would remove, the set can still remove after any
//! other step, if need be with a smaller pattern. So taking steps until none is left ends in one position, the set's
//! closure, whichever steps are taken and in whatever order. Levels are defined on closures alone.
//!
//! The tutor's finders serve for the strategies that have one textbook definition. Its chains, finned fish and
//! rectangles come in variants that a release may add to, so the expert level states its own rules.

use super::Level;
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, Grid};
use crate::rating::fill_singles;
use crate::strategies::Strategy::{self, *};

/// Singles belong to every set.
const MEDIUM: &[Strategy] = &[PointingPair, PointingTriplet, BoxLineReduction, ObviousPair];
const HARD: &[Strategy] = &[
    PointingPair,
    PointingTriplet,
    BoxLineReduction,
    ObviousPair,
    HiddenPair,
    XyWing,
    XyzWing,
    ObviousTriplet,
    HiddenTriplet,
    XWing,
    Swordfish,
];

/// A rule that takes all its steps at once.
type Sweep = fn(&mut Board);

/// Whether the level's rules finish the puzzle, and those of the level below do not.
pub(super) fn has_level(puzzle: &Grid, level: Level) -> bool {
    let board = &mut Board::new(puzzle);
    match level {
        Level::Beginner | Level::Easy => finishes(board, &[]),
        Level::Medium => !finishes(board, &[]) && finishes(board, MEDIUM),
        Level::Hard => !finishes(board, MEDIUM) && finishes(board, HARD),
        // Players know more hard strategies than those in the set, so these must be of no use either.
        Level::Expert => {
            !finishes(board, HARD)
                && !has_rectangle(board)
                && finishes_with(&mut board.clone(), follow_two_note_chains)
                && !finishes_with(board, keep_whole_patterns)
        }
    }
}

/// Takes the board to the closure of `strategies` and singles, and says whether that is full.
fn finishes(board: &mut Board, strategies: &[Strategy]) -> bool {
    loop {
        fill_singles(board);
        if board.empty_cells().is_empty() {
            return true;
        }
        match strategies.iter().find_map(|strategy| strategy.find_simplest(board)) {
            Some(step) => step.apply_to(board),
            None => return false,
        }
    }
}

/// The same for the hard set with one more rule, from that set's closure.
fn finishes_with(board: &mut Board, sweep: Sweep) -> bool {
    loop {
        let before = board.clone();
        sweep(board);
        if *board == before {
            return false;
        }
        if finishes(board, HARD) {
            return true;
        }
    }
}

fn two_note_cells(board: &Board) -> CellSet {
    board.empty_cells().iter().filter(|&cell| board.candidates(cell).len() == 2).collect()
}

/// Suppose that a cell with two notes lacks one of them, and follow what that forces in other such cells. Any that
/// then holds the digit, or else the first cell, does hold it, so no cell that sees both can.
fn follow_two_note_chains(board: &mut Board) {
    let (start, links) = (board.clone(), two_note_cells(board));
    let other_note = |cell: Cell, digit: Digit| start.candidates(cell).without(digit).iter();
    let mut forced = Vec::new();
    for first in links {
        for digit in start.candidates(first) {
            let mut reached = [CellSet::EMPTY; 9];
            forced.extend(other_note(first, digit).map(|other| (first, other)));
            while let Some((cell, held)) = forced.pop() {
                if held == digit {
                    let seeing_both = start.places(digit) & first.peers() & cell.peers();
                    seeing_both.iter().for_each(|cell| board.remove(Candidate::new(cell, digit)));
                }
                let losers = (links & start.places(held) & cell.peers()) - reached[held.index()];
                reached[held.index()] |= losers;
                for loser in losers {
                    forced.extend(other_note(loser, held).map(|other| (loser, other)));
                }
            }
        }
    }
}

/// Removes each note that is in no way of placing all nine of its digit. No reasoning on one digit can do more.
fn keep_whole_patterns(board: &mut Board) {
    for digit in Digit::all() {
        let places = board.places(digit);
        let used = cells_of_patterns(places, 9 - board.placed(digit).len()).unwrap_or(places);
        (places - used).iter().for_each(|cell| board.remove(Candidate::new(cell, digit)));
    }
}

/// The cells of all the ways to fill `rows` rows from `open` with no two peers, if there is any.
fn cells_of_patterns(open: CellSet, rows: usize) -> Option<CellSet> {
    if rows == 0 {
        return Some(CellSet::EMPTY);
    }
    let choices = open & open.first()?.row().cells();
    let with = |cell: Cell| Some(cells_of_patterns(open.without(cell) - cell.peers(), rows - 1)?.with(cell));
    choices.iter().filter_map(with).reduce(|all, cells| all | cells)
}

/// Whether two digits are notes in all four corners of a rectangle in two boxes, and the only notes in two corners
/// that share a side. The usual arguments from uniqueness start there.
fn has_rectangle(board: &Board) -> bool {
    let links = two_note_cells(board);
    links.iter().any(|one| {
        let holders = board.candidates(one).iter().fold(CellSet::ALL, |cells, digit| cells & board.places(digit));
        (holders & links & one.peers()).iter().any(|two| {
            let ([row, column], [other_row, other_column]) = (place(one), place(two));
            (holders & one.peers()).without(two).iter().any(|three| {
                let four = match place(three) {
                    [across, at] if row == other_row && at == column => Cell::at(across, other_column),
                    [at, across] if column == other_column && at == row => Cell::at(other_row, across),
                    _ => return false,
                };
                holders.contains(four) && (one.box_() == two.box_()) != (one.box_() == three.box_())
            })
        })
    })
}

fn place(cell: Cell) -> [usize; 2] {
    [cell.index() / 9, cell.index() % 9]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::deal::{Digger, Symmetry, random_solution};

    /// Takes any instance of any strategy, singles included, and now and then a sweep.
    fn wander(mut board: Board, set: &[Strategy], sweep: Sweep, random: &mut Random) -> Board {
        let mut strategies = [set, &[HiddenSingle, ObviousSingle]].concat();
        loop {
            let before = board.clone();
            random.shuffle(&mut strategies);
            let mut steps = strategies.iter().map(|strategy| strategy.find_all(&board));
            let steps = steps.find(|steps| !steps.is_empty()).unwrap_or_default();
            if !steps.is_empty() {
                steps[random.below(steps.len() as u32) as usize].apply_to(&mut board);
            }
            if steps.is_empty() || random.below(8) == 0 {
                sweep(&mut board);
            }
            if board == before {
                return board;
            }
        }
    }

    #[test]
    fn a_closure_does_not_depend_on_the_order_of_steps() {
        let mut random = Random::from_seed("closures");
        let sets: [(_, Option<Sweep>); 4] =
            [(MEDIUM, None), (HARD, None), (HARD, Some(follow_two_note_chains)), (HARD, Some(keep_whole_patterns))];
        let mut unfinished = [0; 4];
        for _ in 0..300 {
            let mut digger = Digger::new(&random_solution(&mut random));
            let mut cells = Symmetry::None.groups();
            random.shuffle(&mut cells);
            digger.dig(&cells, 0);
            let start = Board::new(&digger.puzzle());
            for (&(set, sweep), count) in sets.iter().zip(&mut unfinished) {
                let mut closure = start.clone();
                let finished =
                    finishes(&mut closure, set) || sweep.is_some_and(|sweep| finishes_with(&mut closure, sweep));
                *count += usize::from(!finished);
                assert!(!finished || closure.values() == digger.solution());
                assert_eq!(wander(start.clone(), set, sweep.unwrap_or(|_| {}), &mut random), closure);
            }
        }
        assert!(unfinished.iter().all(|&count| count >= 30), "{unfinished:?}");
    }
}
