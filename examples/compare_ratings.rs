//! Compares `rating` with another program's, to tune the ladder in `src/rating/scale.rs`.
//!
//!     cargo run --release --example compare_ratings -- RATED.txt
//!
//! Each line of the file has a puzzle, a space and its rating.

mod support;

use std::collections::BTreeMap;
use std::error::Error;

use sudokuru_core::rating::rate;
use support::spearman;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("Give the path of the rated puzzles.")?;
    let mut pairs = Vec::new();
    let mut by_step = BTreeMap::<_, Vec<f64>>::new();
    for line in std::fs::read_to_string(path)?.lines() {
        let (puzzle, theirs) = line.split_once(' ').ok_or(format!("Expected a puzzle and a rating in \"{line}\"."))?;
        let (ours, theirs) = (rate(&puzzle.parse()?)?, theirs.trim().parse()?);
        pairs.push((ours.rating, theirs));
        by_step.entry(((ours.rating * 10.0).round() as u32, ours.hardest)).or_default().push(theirs);
    }
    println!("ours  hardest             puzzles  theirs: least, quartiles, most");
    for ((tenths, hardest), mut theirs) in by_step {
        theirs.sort_by(f64::total_cmp);
        let quartiles = [0, 1, 2, 3, 4].map(|quarter| theirs[(theirs.len() - 1) * quarter / 4]);
        println!("{:4.1}  {:20}{:7}  {quartiles:?}", f64::from(tenths) / 10.0, format!("{hardest:?}"), theirs.len());
    }
    let error = pairs.iter().map(|(ours, theirs)| (ours - theirs).abs()).sum::<f64>() / pairs.len() as f64;
    println!("{} puzzles: Spearman {:.4}, mean difference {error:.2}", pairs.len(), spearman(&pairs));
    Ok(())
}
