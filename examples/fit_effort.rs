//! Fits the constants of `src/rating/effort.rs` to players' times, and cross-validates the fit.
//!
//!     cargo run --release --example fit_effort -- TIMES.csv
//!
//! After a heading, each line of the file has a puzzle, the number of players and their mean time in seconds.

mod support;

use std::error::Error;

use sudokuru_core::Random;
use sudokuru_core::grid::Board;
use sudokuru_core::rating::analyze;
use sudokuru_core::rating::effort::{FITTED, Model, Workload};
use sudokuru_core::strategies::Strategy;
use support::spearman;

const FOLDS: usize = 10;

struct Game {
    workload: Workload,
    seconds: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("Give the path of the players' times.")?;
    let mut games = std::fs::read_to_string(path)?.lines().skip(1).map(read_game).collect::<Result<Vec<_>, _>>()?;
    if games.len() < FOLDS {
        return Err(format!("A fit needs at least {FOLDS} puzzles.").into());
    }
    Random::from_seed("folds").shuffle(&mut games);

    let fold = |wanted: &dyn Fn(usize) -> bool| -> Vec<&Game> {
        games.iter().enumerate().filter(|(index, _)| wanted(index % FOLDS)).map(|(_, game)| game).collect()
    };
    let models: Vec<Model> = (0..FOLDS).map(|held_out| fit(&fold(&|fold| fold != held_out))).collect();
    let best = fit(&fold(&|_| true));

    let report = |name: &str, model_for: &dyn Fn(usize) -> Model| {
        let predict = |(index, game): (usize, &Game)| (game.workload.seconds(&model_for(index)), game.seconds);
        let pairs: Vec<(f64, f64)> = games.iter().enumerate().map(predict).collect();
        let mut errors: Vec<f64> = pairs.iter().map(|(predicted, real)| (predicted / real - 1.0).abs()).collect();
        errors.sort_by(f64::total_cmp);
        println!("{name}: Spearman {:.3}, median error {:.0}%", spearman(&pairs), 100.0 * errors[errors.len() / 2]);
    };
    println!("{} puzzles", games.len());
    report("the library's constants", &|_| FITTED);
    report("fitted to all", &|_| best);
    report("cross-validated", &|index| models[index % FOLDS]);
    println!("{best:.3?}");
    Ok(())
}

fn read_game(line: &str) -> Result<Game, Box<dyn Error>> {
    let [puzzle, _, seconds] = line.split(',').collect::<Vec<_>>()[..] else {
        return Err(format!("Expected three fields in \"{line}\".").into());
    };
    let puzzle = sudokuru_core::rating::canonicalize(&puzzle.parse()?)?;
    let mut steps = analyze(&puzzle)?.steps;
    steps.retain(|step| step.deduction.strategy > Strategy::ObviousSingle);
    Ok(Game { workload: Workload::of(&Board::new(&puzzle), &steps), seconds: seconds.trim().parse()? })
}

/// Scales one constant at a time while that helps, by ever smaller factors. It starts from round numbers, so that no
/// fold learns from the library's constants.
fn fit(games: &[&Game]) -> Model {
    let mut best = Model { base: 100.0, searching: 1.0, reasoning: 10.0, salience: [1.0; 4] };
    let mut least = loss(&best, games);
    let mut factor: f64 = 2.0;
    while factor > 1.005 {
        let before = least;
        for constant in 0..6 {
            for scale in [factor, 1.0 / factor] {
                let mut model = best;
                // A single in a box is the unit of salience.
                let Model { base, searching, reasoning, salience: [_, also_in_line, in_line, other] } = &mut model;
                *[base, searching, reasoning, also_in_line, in_line, other][constant] *= scale;
                let loss = loss(&model, games);
                if loss < least {
                    (best, least) = (model, loss);
                }
            }
        }
        if least == before {
            factor = factor.sqrt();
        }
    }
    best
}

/// Squares small errors in the logarithm but not large ones, since one player's long break can double a mean.
fn loss(model: &Model, games: &[&Game]) -> f64 {
    games.iter().map(|game| (game.workload.seconds(model) / game.seconds).ln().hypot(0.2)).sum()
}
