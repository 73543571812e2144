//! The simd128 solver against its scalar twin, in one WebAssembly module.
#![cfg(target_feature = "simd128")]

#[allow(dead_code, reason = "the solver uses little of it")]
#[path = "../../../../src/bits.rs"]
mod bits;
mod scalar;

// The solver's files, included in `scalar`, look for `Random`, `bits`, `deal` and `grid` at the crate's root.
use sudokuru_core::deal::{self, Digger, Symmetry, random_solution};
use sudokuru_core::grid::{self, Cell, Digit, Grid};
use sudokuru_core::{Random, search};
use wasm_bindgen_test::wasm_bindgen_test;

/// Checks `grid` and gives its count.
fn check(grid: &Grid) -> u32 {
    let found = search::solve(grid, 20);
    assert_eq!((found.count, found.first), scalar::solve(grid, 20), "{grid}");
    found.count
}

#[wasm_bindgen_test]
fn counts_and_first_solutions_agree() {
    let mut random = Random::from_seed("twins");
    let mut by_count = [0; 3];
    for round in 0..3000 {
        let mut grid = random_solution(&mut random);
        for cell in Cell::all().filter(|_| random.below(81) >= round % 60) {
            grid.clear(cell);
        }
        if round % 3 == 0 {
            grid.set(Cell::from_index(random.below(81) as usize), Digit::from_index(random.below(9) as usize));
        }
        by_count[check(&grid).min(2) as usize] += 1;
    }
    assert!(by_count.iter().all(|&grids| grids > 100), "{by_count:?}");
}

#[wasm_bindgen_test]
fn they_agree_on_minimal_puzzles_less_a_given() {
    let mut random = Random::from_seed("minimal twins");
    for _ in 0..300 {
        let mut digger = Digger::new(&random_solution(&mut random));
        let mut groups = Symmetry::None.groups();
        random.shuffle(&mut groups);
        digger.dig(&groups, 0);
        let mut puzzle = digger.puzzle();
        assert_eq!(check(&puzzle), 1);
        puzzle.clear(digger.givens().first().unwrap());
        assert!(check(&puzzle) > 1);
    }
}

#[wasm_bindgen_test]
fn they_agree_once_the_search_turns_wary() {
    for text in [
        "000690000200000901000000476700100000010000000020000000006000000000000000000904000",
        "000040000000007000004050000000000087003000000000800010060020000000080000000000070",
    ] {
        assert!(check(&text.parse().unwrap()) > 0);
    }
}
