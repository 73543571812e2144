//! Puzzles and drills made to order.

use sudokuru_bridge::{Failure, to_js};
use sudokuru_calls::make::{give_drill, give_puzzle, random_from_seed, read_order, start};
use sudokuru_core::clues::ClueKind;
use sudokuru_core::generate::{DEFAULT_WORK, Drill, Shape};
use sudokuru_core::grid::Flag;
use sudokuru_core::strategies::Strategy;
use wasm_bindgen::prelude::*;

/// Starts a search whose result is as [`give_puzzle`] gives it.
#[wasm_bindgen(js_name = startPuzzle)]
pub fn start_puzzle(
    shape: &[u8],
    level: Option<usize>,
    strategy: Option<usize>,
    symmetry: usize,
    max_work: Option<u32>,
    seed_length: i32,
) -> Result<usize, Failure> {
    let order = read_order(level, strategy, symmetry, max_work);
    let search = order.search(&read_shape(shape), &mut random_from_seed(seed_length))?;
    Ok(start(search, |made| give_puzzle(&made, &to_js(made.layout.rules()))))
}

/// Starts a search whose result is as [`give_drill`] gives it.
#[wasm_bindgen(js_name = startDrill)]
pub fn start_drill(shape: &[u8], strategy: usize, max_work: Option<u32>, seed_length: i32) -> Result<usize, Failure> {
    let (strategy, max_work) = (Strategy::EVERY[strategy], max_work.unwrap_or(DEFAULT_WORK));
    let shape = read_shape(shape).for_strategy(strategy);
    let search = Drill::search(&shape, strategy, max_work, &mut random_from_seed(seed_length))?;
    Ok(start(search, |drill| give_drill(&drill, &to_js(drill.layout.rules()))))
}

/// The places in `Level::ALL` of the levels that the generator offers.
#[wasm_bindgen(js_name = generatedLevels)]
pub fn generated_levels(shape: &[u8]) -> Result<Vec<u8>, Failure> {
    Ok(read_shape(shape).levels()?.iter().map(|&level| level as u8).collect())
}

/// The size, the box's height or 0, whether it is a jigsaw and a killer, and a bit for each flag. Then two bytes for
/// each kind of clue: whether to place it, and whether all are marked.
pub fn read_shape(bytes: &[u8]) -> Shape {
    let [size, box_height, jigsaw, killer, flags, ref kinds @ ..] = *bytes else {
        panic!("a shape has five bytes or more")
    };
    let chosen = |at: usize| ClueKind::ALL.iter().copied().filter(|&kind| kinds[2 * kind as usize + at] != 0).collect();
    Shape {
        size: size.into(),
        box_height: (box_height != 0).then_some(box_height.into()),
        jigsaw: jigsaw != 0,
        killer: killer != 0,
        flags: Flag::ALL.iter().copied().filter(|&flag| flags >> flag as u8 & 1 == 1).collect(),
        clues: chosen(0),
        all_marked: chosen(1),
    }
}
