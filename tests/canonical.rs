//! The canonical form is promised for good, so it is checked against its definition and against recorded values.

mod support;

use sudokuru_core::deal::random_solution;
use sudokuru_core::grid::{Cell, Grid};
use sudokuru_core::rating::{Disguise, canonicalize};
use sudokuru_core::search::unique_solution;
use sudokuru_core::{ErrorCode, Random};
use support::dig;

/// The solution with the most symmetries, 648, so that the givens have to break the tie.
fn regular_solution() -> Grid {
    Grid::from_values(std::array::from_fn(|cell| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8)).unwrap()
}

/// All 1,296 orders of nine lines.
fn line_orders() -> Vec<[usize; 9]> {
    const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order =
        |code: usize, line: usize| ORDERS[code % 6][line / 3] * 3 + ORDERS[code / [6, 36, 216][line / 3] % 6][line % 3];
    (0..1296).map(|code| std::array::from_fn(|line| order(code, line))).collect()
}

/// Tries all 3,359,232 arrangements, each with the names of digits that make its first row least.
fn by_definition(puzzle: &Grid) -> Grid {
    let solution = unique_solution(puzzle).unwrap();
    let grids = [solution.values(), puzzle.values()];
    let orders = line_orders();
    let mut least = [u8::MAX; 162];
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            for columns in &orders {
                let value =
                    |at: usize| usize::from(grids[at / 81][rows[at % 81 / 9] * down + columns[at % 9] * across]);
                let mut names = [0; 10];
                (0..9).for_each(|at| names[value(at)] = at as u8 + 1);
                if (0..9).map(|at| at + 1).chain((9..162).map(|at| names[value(at)])).lt(least.iter().copied()) {
                    least = std::array::from_fn(|at| names[value(at)]);
                }
            }
        }
    }
    Grid::from_values(least[81..].try_into().unwrap()).unwrap()
}

#[test]
fn agrees_with_the_definition() {
    let mut random = Random::from_seed("definition");
    for round in 0..8 {
        let solution = if round < 2 { regular_solution() } else { random_solution(&mut random) };
        let puzzle = dig(&solution, [0, 78][round % 2], &mut random);
        assert_eq!(canonicalize(&puzzle).unwrap(), by_definition(&puzzle), "{puzzle}");
    }
}

#[test]
fn never_changes() {
    for (puzzle, canonical) in GOLDEN {
        let puzzle = puzzle.parse().unwrap();
        assert_eq!(canonicalize(&puzzle).unwrap().to_string(), canonical);
        assert_eq!(by_definition(&puzzle).to_string(), canonical);
    }
}

const GOLDEN: [(&str, &str); 3] = [
    (
        "080634105060280700350901006000310070010000040070059000100807039006092050804563010",
        "103050000000189230690000000004890000385000062000302000572630400801947005940501803",
    ),
    (
        "000400020000000508000056003400000001530800904980010000000005007150280000020070000",
        "000006780407080230600000400000005010500200000000018620300902000010040000802000000",
    ),
    (
        "825769341139284576467135892543896217716542938298317465951623784382471659674958123",
        "123456789457189236869273154296547813374918625518362497641895372735621948982734561",
    ),
];

#[test]
fn is_the_same_for_every_disguise_and_differs_for_another_puzzle() {
    let mut random = Random::from_seed("disguises");
    for round in 0..3000 {
        let solution = if round % 30 == 0 { regular_solution() } else { random_solution(&mut random) };
        let puzzle = dig(&solution, round % 80, &mut random);
        let canonical = canonicalize(&puzzle).unwrap();
        assert_eq!(canonicalize(&Disguise::random(&mut random).grid(&puzzle)).unwrap(), canonical, "{puzzle}");
        assert_eq!(canonicalize(&canonical).unwrap(), canonical);

        let (mut fuller, cell) = (puzzle, (!puzzle.filled()).first().unwrap());
        fuller.set(cell, solution.get(cell).unwrap());
        assert_ne!(canonicalize(&fuller).unwrap(), canonical);
    }
}

#[test]
fn needs_exactly_one_solution() {
    assert_eq!(canonicalize(&Grid::EMPTY).unwrap_err().code(), ErrorCode::MultipleSolutions);
    let mut doubled = regular_solution();
    doubled.set(Cell::at(0, 0), doubled.get(Cell::at(0, 1)).unwrap());
    assert_eq!(canonicalize(&doubled).unwrap_err().code(), ErrorCode::DuplicateValue);
}
