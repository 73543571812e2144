//! Ratings, and puzzles and drills made to order.
//!
//! Steps leave as words, so ratings do too: the rating in tenths, the effort, and the places of the level and the
//! hardest strategy in their `ALL` lists. Levels, strategies and symmetries arrive as such places, and one past the
//! end means none.

use sudokuru_bridge::{Failure, with_exchange};
use sudokuru_core::generate::{self, Order, Symmetry};
use sudokuru_core::grid::{Board, Position};
use sudokuru_core::rating::{self, Level, Rating};
use sudokuru_core::strategies::Strategy;
use wasm_bindgen::prelude::*;

use crate::seed::random_from_seed;
use crate::tutor::pack_step;

/// The rating of the first grid.
#[wasm_bindgen]
pub fn rate() -> Result<Vec<u32>, Failure> {
    Ok(pack_rating(&rating::rate(&with_exchange(|exchange| exchange.values())?)?))
}

/// The rating of the first grid, the number of steps, each step's rating, and the steps. Leaves the solution as the
/// first grid.
#[wasm_bindgen]
pub fn analyze() -> Result<Vec<u32>, Failure> {
    let puzzle = with_exchange(|exchange| exchange.values())?;
    let analysis = rating::analyze(&puzzle)?;
    let mut words = pack_rating(&analysis.rating);
    words.reserve(32 * analysis.steps.len());
    words.push(analysis.steps.len() as u32);
    words.extend(analysis.steps.iter().map(|step| tenths(step.rating)));
    let mut board = Board::new(&puzzle);
    for step in &analysis.steps {
        pack_step(&mut words, &board, &step.deduction);
        step.deduction.apply_to(&mut board);
    }
    with_exchange(|exchange| exchange.set_values(&analysis.solution));
    Ok(words)
}

/// Replaces the first grid with its canonical form.
#[wasm_bindgen]
pub fn canonicalize() -> Result<(), Failure> {
    with_exchange(|exchange| {
        exchange.set_values(&rating::canonicalize(&exchange.values()?)?);
        Ok(())
    })
}

/// The new puzzle's rating. Leaves its solution as the first grid and the puzzle as the second.
#[wasm_bindgen(js_name = generatePuzzle)]
pub fn generate_puzzle(
    level: usize,
    strategy: usize,
    symmetry: usize,
    max_work: Option<u32>,
    seed_length: i32,
) -> Result<Vec<u32>, Failure> {
    let order = Order {
        level: Level::ALL.get(level).copied(),
        strategy: Strategy::ALL.get(strategy).copied(),
        symmetry: Symmetry::ALL[symmetry],
        max_work: max_work.unwrap_or(Order::default().max_work),
    };
    let made = generate::generate_puzzle(&order, &mut random_from_seed(seed_length))?;
    with_exchange(|exchange| exchange.set_position(&Position { values: made.solution, ..Position::new(made.puzzle) }));
    Ok(pack_rating(&made.rating))
}

/// The drill's step. Leaves its position in the exchange buffer.
#[wasm_bindgen(js_name = makeDrill)]
pub fn make_drill(strategy: usize, max_work: Option<u32>, seed_length: i32) -> Result<Vec<u32>, Failure> {
    let max_work = max_work.unwrap_or(generate::DEFAULT_DRILL_WORK);
    let drill = generate::make_drill(Strategy::ALL[strategy], max_work, &mut random_from_seed(seed_length))?;
    let mut words = Vec::new();
    pack_step(&mut words, &Board::from_position(&drill.position), &drill.step);
    with_exchange(|exchange| exchange.set_position(&drill.position));
    Ok(words)
}

fn pack_rating(rating: &Rating) -> Vec<u32> {
    vec![tenths(rating.rating), rating.effort, rating.level as u32, rating.hardest as u32]
}

fn tenths(rating: f64) -> u32 {
    (rating * 10.0 + 0.5) as u32
}
