//! The solver against a naive one that shares no code with it.

mod support;

use sudokuru_core::deal::{Digger, random_solution};
use sudokuru_core::grid::{Cell, CellSet, Digit, Grid};
use sudokuru_core::rating::Disguise;
use sudokuru_core::search::{count_solutions, solve, unique_solution};
use sudokuru_core::{ErrorCode, Random};
use support::dig;

fn are_peers(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

fn has_duplicates(values: &[u8; 81]) -> bool {
    (0..81).any(|a| (0..a).any(|b| values[a] != 0 && values[a] == values[b] && are_peers(a, b)))
}

fn naive_count(grid: &Grid, limit: u32) -> u32 {
    fn descend(values: &mut [u8; 81], limit: u32) -> u32 {
        let units = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        let mut used = [0u16; 27];
        for (cell, value) in values.iter().enumerate() {
            units(cell).into_iter().for_each(|unit| used[unit] |= 1 << value);
        }
        let free = |cell: usize| units(cell).into_iter().fold(0x3fe, |free, unit| free & !used[unit]);
        let empty = (0..81).filter(|&cell| values[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| free(cell).count_ones()) else { return 1 };
        let mut count = 0;
        for digit in (1..=9).filter(|digit| free(cell) >> digit & 1 == 1) {
            if count < limit {
                values[cell] = digit;
                count += descend(values, limit - count);
            }
        }
        values[cell] = 0;
        count
    }
    if has_duplicates(grid.values()) { 0 } else { descend(&mut grid.values().clone(), limit) }
}

fn assert_solves(solution: &Grid, puzzle: &Grid) {
    let keeps_givens = puzzle.filled().iter().all(|cell| puzzle.get(cell) == solution.get(cell));
    assert!(keeps_givens && !solution.values().contains(&0) && !has_duplicates(solution.values()), "{puzzle}");
}

/// Checks `grid` and gives its count.
fn check(grid: &Grid, limit: u32) -> u32 {
    let found = solve(grid, limit);
    assert_eq!(found.count, naive_count(grid, limit), "{grid}");
    assert_eq!(found.count, count_solutions(grid, limit), "{grid}");
    assert_eq!(found.first.is_some(), found.count > 0, "{grid}");
    assert_eq!(found.first, solve(grid, 1).first, "{grid}");
    found.first.inspect(|first| assert_solves(first, grid));
    found.count
}

fn random_cell(random: &mut Random) -> Cell {
    Cell::from_index(random.below(81) as usize)
}

fn keep(grid: &Grid, cells: CellSet) -> Grid {
    let mut kept = *grid;
    (!cells).iter().for_each(|cell| kept.clear(cell));
    kept
}

#[test]
fn counts_agree_on_grids_of_every_density() {
    let mut random = Random::from_seed("densities");
    let mut by_count = [0; 3];
    for round in 0..4000 {
        let share = 24 + round % 58;
        let kept = Cell::all().filter(|_| random.below(81) < share).collect();
        let mut grid = keep(&random_solution(&mut random), kept);
        if round % 3 == 0 {
            grid.set(random_cell(&mut random), Digit::from_index(random.below(9) as usize));
        }
        by_count[check(&grid, 1 + random.below(200)).min(2) as usize] += 1;
    }
    assert!(by_count.iter().all(|&grids| grids > 500), "{by_count:?}");
}

#[test]
fn counts_agree_near_minimal_puzzles() {
    let mut random = Random::from_seed("minimal");
    for _ in 0..150 {
        let solution = random_solution(&mut random);
        let puzzle = dig(&solution, 0, &mut random);
        assert_eq!(check(&puzzle, 10), 1);

        let given = puzzle.filled().iter().nth(random.below(17) as usize).unwrap();
        assert!(check(&keep(&puzzle, puzzle.filled().without(given)), 2000) > 1);

        // A wrong digit that repeats nothing makes the solver exhaust a whole tree.
        let candidates = puzzle.candidates();
        let cell = Cell::all().max_by_key(|cell| candidates[cell.index()].len()).unwrap();
        let mut wrong = puzzle;
        wrong.set(cell, candidates[cell.index()].without(solution.get(cell).unwrap()).first().unwrap());
        assert_eq!(check(&wrong, 10), 0);
    }
}

#[test]
fn any_two_equal_peers_mean_no_solution() {
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut values = [0; 81];
        (values[a], values[b]) = (1 + a as u8 % 9, 1 + a as u8 % 9);
        assert_eq!(count_solutions(&Grid::from_values(values).unwrap(), 1), u32::from(!are_peers(a, b)), "{a} {b}");
    }
}

/// Each has three digits that share two cells of a box. A search that never notices takes seconds on some disguises.
#[test]
fn sparse_contradictions_are_found_in_any_disguise() {
    let mut random = Random::from_seed("sparse");
    for text in [
        "000005080000601043000000000010500000000106000300000005530000061000000004000000000",
        "000430050000050430000000000003004020005000070000000000000000000004000000000940080",
    ] {
        let grid: Grid = text.parse().unwrap();
        assert_eq!(grid.conflicts(&sudokuru_core::grid::Standard).count(), 0);
        for _ in 0..300 {
            assert_eq!(count_solutions(&Disguise::random(&mut random).grid(&grid), 2), 0);
        }
    }
}

#[test]
fn a_large_count_is_the_same_in_any_disguise() {
    let mut random = Random::from_seed("large");
    let solution = random_solution(&mut random);
    let grid = keep(&solution, Cell::all().filter(|cell| cell.index() < 27 || cell.index() % 7 == 0).collect());
    let count = naive_count(&grid, u32::MAX);
    assert!(count > 1000, "{count}");
    for _ in 0..10 {
        assert_eq!(count_solutions(&Disguise::random(&mut random).grid(&grid), u32::MAX), count);
    }
}

#[test]
fn counting_stops_at_the_limit() {
    for limit in [0, 1, 2, 100_000] {
        assert_eq!(count_solutions(&Grid::EMPTY, limit), limit);
    }
}

#[test]
fn unique_solution_names_what_is_wrong() {
    let code = |start: &str| unique_solution(&format!("{start:0<81}").parse().unwrap()).unwrap_err().code();
    assert_eq!(code("11"), ErrorCode::DuplicateValue);
    assert_eq!(code("123456780000000009"), ErrorCode::NoSolution);
    assert_eq!(code("12"), ErrorCode::MultipleSolutions);
}

#[test]
fn conflicts_name_exactly_the_equal_peers() {
    let mut random = Random::from_seed("conflicts");
    for round in 0..500 {
        let kept = Cell::all().filter(|_| random.below(4) <= round % 4).collect();
        let mut grid = keep(&random_solution(&mut random), kept);
        for _ in 0..round % 7 {
            grid.set(random_cell(&mut random), Digit::from_index(random.below(9) as usize));
        }
        let values = grid.values();
        let clashes = |a: usize| values[a] != 0 && (0..81).any(|b| values[a] == values[b] && are_peers(a, b));
        let mut named = CellSet::EMPTY;
        for conflict in grid.conflicts(&sudokuru_core::grid::Standard) {
            let holders = conflict.unit.cells().iter().filter(|&cell| grid.get(cell) == Some(conflict.digit));
            assert!(conflict.cells.len() > 1 && conflict.cells == holders.collect(), "{grid}");
            named |= conflict.cells;
        }
        assert_eq!(named, Cell::all().filter(|cell| clashes(cell.index())).collect(), "{grid}");
    }
}

#[test]
fn a_digger_removes_exactly_what_keeps_the_solution_unique() {
    let mut random = Random::from_seed("digger");
    for _ in 0..12 {
        let solution = random_solution(&mut random);
        let mut digger = Digger::new(&solution);
        for step in 0..150 {
            let cells: CellSet = (0..=random.below(4)).map(|_| random_cell(&mut random)).collect();
            let before = digger.givens();
            let expected = if step % 10 == 9 {
                digger.restore(cells);
                before | cells
            } else {
                let stays_unique = naive_count(&keep(&solution, before - cells), 2) == 1;
                assert_eq!(digger.try_remove(cells), stays_unique);
                if stays_unique { before - cells } else { before }
            };
            assert_eq!(digger.puzzle(), keep(&solution, expected));
        }
    }
}
