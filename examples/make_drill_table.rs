//! Finds the puzzles whose disguises serve as the rarest drills.
//!
//!     cargo run --release --example make_drill_table > table.txt
//!     mv table.txt src/generate/standard/rare_drills.txt

use sudokuru_core::Random;
use sudokuru_core::generate::{RARE_DRILLS, find_rare_puzzle};

const PUZZLES_EACH: usize = 8;

fn main() -> Result<(), sudokuru_core::Error> {
    for round in 0..PUZZLES_EACH {
        for strategy in RARE_DRILLS {
            println!("{}", find_rare_puzzle(strategy, &mut Random::from_seed(&format!("{strategy:?} {round}")))?);
        }
    }
    Ok(())
}
