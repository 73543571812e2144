//! The finders that work on packed bits miss nothing: each removes just what its plain definition does.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use sudokuru_core::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, Unit, UnitSet};
use sudokuru_core::strategies::Strategy::{self, *};

use crate::samples::boards;

pub type Notes = BTreeSet<Candidate>;

pub fn removed_by(strategy: Strategy, board: &Board) -> Notes {
    strategy.find_all(board).into_iter().flat_map(|step| step.removals).collect()
}

static BOARDS: LazyLock<Vec<Board>> =
    LazyLock::new(|| boards("definitions", 100).into_iter().map(|pair| pair.0).collect());

/// On every board, the strategy removes just what `definition` does, and on several that is something.
pub fn assert_defined_by(strategy: Strategy, definition: impl Fn(&Board) -> Notes) {
    assert_on_boards(strategy, |board| {
        let expected = definition(board);
        assert_eq!(removed_by(strategy, board), expected, "{strategy:?} on {:?}", board.to_position());
        expected
    });
}

/// `check` gives the notes that it compared.
pub fn assert_on_boards(strategy: Strategy, check: impl Fn(&Board) -> Notes) {
    let met = BOARDS.iter().filter(|board| !check(board).is_empty()).count();
    assert!(met >= 5, "only {met} boards have {strategy:?}");
}

/// Every choice of `size` of the items.
pub fn choices<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    let masks = (0..1u32 << items.len()).filter(|mask| mask.count_ones() as usize == size);
    masks
        .map(|mask| (0..items.len()).filter(|index| mask >> index & 1 == 1).map(|index| items[index]).collect())
        .collect()
}

fn intersections(board: &Board, from: UnitSet, sizes: &[usize]) -> Notes {
    let mut removed = Notes::new();
    for (unit, digit) in from.iter().flat_map(|unit| Digit::all().map(move |digit| (unit, digit))) {
        let cells = board.places_in(unit, digit);
        for other in Unit::all().filter(|other| sizes.contains(&cells.len()) && cells.is_subset_of(other.cells())) {
            removed.extend(board.candidates_among(other.cells() - cells, DigitSet::only(digit)));
        }
    }
    removed
}

fn sets(board: &Board, size: usize) -> [Notes; 2] {
    let [mut obvious, mut hidden] = [Notes::new(), Notes::new()];
    for unit in Unit::all() {
        let cells: Vec<Cell> = unit.cells().iter().filter(|&cell| board.candidates(cell).len() > 1).collect();
        for cells in choices(&cells, size).into_iter().map(CellSet::from_iter) {
            if board.digits_in(cells).len() == size {
                obvious.extend(board.candidates_among(unit.cells() - cells, board.digits_in(cells)));
            }
        }
        let digits: Vec<Digit> = Digit::all().filter(|&digit| board.places_in(unit, digit).len() > 1).collect();
        for digits in choices(&digits, size).into_iter().map(DigitSet::from_iter) {
            let cells = board.places_of_any(digits) & unit.cells();
            if cells.len() == size {
                hidden.extend(board.candidates_among(cells, !digits));
            }
        }
    }
    [obvious, hidden]
}

fn fish(board: &Board, size: usize) -> [Notes; 2] {
    let [mut plain, mut finned] = [Notes::new(), Notes::new()];
    for digit in Digit::all() {
        let places = |lines: &[Unit]| lines.iter().flat_map(|&line| board.places_in(line, digit)).collect::<CellSet>();
        for (lines, crossing) in [(UnitSet::ROWS, UnitSet::COLUMNS), (UnitSet::COLUMNS, UnitSet::ROWS)] {
            let lines: Vec<Unit> = lines.iter().filter(|&line| places(&[line]).len() > 1).collect();
            for base in choices(&lines, size) {
                let in_base = places(&base);
                let crossing: Vec<Unit> = crossing.iter().filter(|line| line.cells().intersects(in_base)).collect();
                for in_cover in choices(&crossing, size).iter().map(|cover| places(cover)) {
                    let (fins, targets) = (in_base - in_cover, in_cover - in_base);
                    match fins.first().map(|fin| fin.box_().cells()) {
                        None => plain.extend(board.candidates_among(targets, DigitSet::only(digit))),
                        Some(box_)
                            if fins.is_subset_of(box_) && base.iter().all(|line| line.cells().intersects(in_cover)) =>
                        {
                            finned.extend(board.candidates_among(targets & box_, DigitSet::only(digit)));
                        }
                        Some(_) => {}
                    }
                }
            }
        }
    }
    [plain, finned]
}

#[test]
fn finders_match_their_definitions() {
    let by_size = [
        (2, [ObviousPair, HiddenPair], [XWing, FinnedXWing]),
        (3, [ObviousTriplet, HiddenTriplet], [Swordfish, FinnedSwordfish]),
        (4, [ObviousQuadruplet, HiddenQuadruplet], [Jellyfish, FinnedJellyfish]),
    ];
    assert_defined_by(PointingPair, |board| intersections(board, UnitSet::BOXES, &[2]));
    assert_defined_by(PointingTriplet, |board| intersections(board, UnitSet::BOXES, &[3]));
    assert_defined_by(BoxLineReduction, |board| intersections(board, !UnitSet::BOXES, &[2, 3]));
    for (size, set_strategies, fish_strategies) in by_size {
        for kind in 0..2 {
            assert_defined_by(set_strategies[kind], |board| sets(board, size)[kind].clone());
            assert_defined_by(fish_strategies[kind], |board| fish(board, size)[kind].clone());
        }
    }
}
