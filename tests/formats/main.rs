//! The reader and the writers: forms that must be read, forms that must be refused, and seeded properties.

mod accepted;
mod named;
mod other_grids;
mod properties;
mod refused;
mod stacks;
mod styles;

use proptest::test_runner::{Config, RngSeed};
use sudokuru_core::formats::{Entry, Reader};

const A: &str = "310084002200150006570003010423708095760030000009562030050006070007000900000001500";
const A_SOLVED: &str = "316984752298157346574623819423718695765439128189562437851396274637245981942871563";
const B: &str = "000085010000000542000200030007001250051040980026500400060003000894000000070950000";
const B_SOLVED: &str = "732485619618379542549216837487691253351742986926538471165823794894167325273954168";
/// Its first row, last row and last column are empty.
const HOLLOW: &str = "000000000200150000570003010423708090760030000009562030050006070007000900000000000";

/// The same cases on every run, with no file of past failures.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

fn entries(text: &str) -> Vec<Entry> {
    let mut reader = Reader::default();
    let mut entries = reader.read(text);
    entries.append(&mut reader.finish());
    entries
}

/// Each entry as its givens or as its message.
fn read(text: &str) -> Vec<String> {
    let show = |entry: Entry| entry.result.map_or_else(|error| error.to_string(), |found| found.givens.to_string());
    entries(text).into_iter().map(show).collect()
}
