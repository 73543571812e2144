//! The difficulty number: a simulated player, after Pelánek's refutation and dependency measures.
//!
//! A *step* shuffles the cells and fills the first that has a single. It uses 80 draws of a fixed random sequence,
//! even when it finds nothing. There are 30 runs for each measure, and all take their draws from the one sequence.
//!
//! - *Refutation.* Step until stuck. Then for each empty cell in turn: try each wrong note, count the moves until
//!   a digit repeats or no single is left, and add the least count; then write the right digit but change no notes.
//! - *Dependency.* Add up the number of singles on offer over the first 20 steps.
//!
//! Until a wrong digit is tried, every move is right and spoils no other, so every run gets stuck in the same
//! position after the same number of steps. That part is played once, and so are moves that leave no choice.

mod player;
mod shuffles;
mod sine;

use self::player::Player;
use self::shuffles::{DRAWS_PER_STEP, Shuffles};
use crate::grid::{Candidate, Grid};

const RUNS: u32 = 30;
const DEPENDENCY_STEPS: u32 = 20;

pub(super) fn difficulty(puzzle: &Grid, solution: &Grid) -> f64 {
    let start = Player::new(puzzle);
    let (refutation, dependency) = Shuffles::with(|shuffles| {
        let mut draws = 0;
        (refutation(&start, solution, shuffles, &mut draws), dependency(&start, solution, shuffles, draws))
    });
    combine(refutation / RUNS, dependency / (RUNS * DEPENDENCY_STEPS), start.empty().len() as u32)
}

fn combine(refutation: u32, dependency: u32, empty_cells: u32) -> f64 {
    // The power 1.9 is the square over the tenth root. Newton's method is a fraction of the size of `powf`.
    let cells = f64::from(empty_cells);
    let root = (0..16).fold(1.6, |root: f64, _| {
        let cube = root * root * root;
        (9.0 * root + cells / (cube * cube * cube)) / 10.0
    });
    ((f64::from(refutation) - f64::from(dependency) * root / (cells * cells)) * 1e6 + 0.5).floor()
}

/// A wrong note, followed for as long as there is no choice to make.
struct Attempt {
    moves: u32,
    draws: u32,
    /// Where the choices begin, if they do.
    fork: Option<Box<Player>>,
}

/// The sum over all runs.
fn refutation(start: &Player, solution: &Grid, shuffles: &mut Shuffles, draws: &mut u32) -> u32 {
    let mut stuck = start.clone();
    while let Some(cell) = stuck.singles().first() {
        stuck.put_right_digit(cell, solution);
    }
    let opening_draws = (start.empty() - stuck.empty()).len() as u32 * DRAWS_PER_STEP;
    if stuck.empty().is_empty() {
        *draws += RUNS * (opening_draws + DRAWS_PER_STEP);
        return 0;
    }

    let mut attempts_by_cell: Vec<Vec<Attempt>> = Vec::with_capacity(64);
    for cell in stuck.empty() {
        let Some(right) = solution.get(cell) else { continue };
        let wrong_notes = stuck.notes(cell).without(right);
        attempts_by_cell.push(wrong_notes.iter().map(|digit| attempt(&stuck, Candidate::new(cell, digit))).collect());
        stuck.write(Candidate::new(cell, right));
    }

    let mut sum = 0;
    for _ in 0..RUNS {
        *draws += opening_draws;
        for (index, attempts) in attempts_by_cell.iter().enumerate() {
            // The step that finds the run stuck.
            *draws += DRAWS_PER_STEP;
            sum += attempts.iter().map(|attempt| finish(attempt, shuffles, draws)).min().unwrap_or(0);
            // One draw is passed over for each other empty cell.
            *draws += (attempts_by_cell.len() - index - 1) as u32;
        }
    }
    sum
}

fn attempt(stuck: &Player, wrong: Candidate) -> Attempt {
    let mut player = stuck.clone();
    let mut moves = 1;
    let mut next = wrong;
    loop {
        if !player.put(next) {
            return Attempt { moves, draws: (moves - 1) * DRAWS_PER_STEP, fork: None };
        }
        let singles = player.singles();
        if singles.len() > 1 {
            return Attempt { moves, draws: (moves - 1) * DRAWS_PER_STEP, fork: Some(Box::new(player)) };
        }
        let Some(single) = singles.first().and_then(|cell| player.single(cell)) else {
            return Attempt { moves, draws: moves * DRAWS_PER_STEP, fork: None };
        };
        next = single;
        moves += 1;
    }
}

/// The number of moves that the attempt lasts in this run.
fn finish(attempt: &Attempt, shuffles: &mut Shuffles, draws: &mut u32) -> u32 {
    *draws += attempt.draws;
    let mut moves = attempt.moves;
    let Some(fork) = &attempt.fork else { return moves };
    let mut player = Player::clone(fork);
    while let Some(single) = shuffles.step(draws, player.singles()).and_then(|cell| player.single(cell)) {
        moves += 1;
        if !player.put(single) {
            break;
        }
    }
    moves
}

/// The sum over all runs.
fn dependency(start: &Player, solution: &Grid, shuffles: &mut Shuffles, mut draws: u32) -> u32 {
    let mut sum = 0;
    for _ in 0..RUNS {
        let mut player = start.clone();
        for _ in 0..DEPENDENCY_STEPS {
            let singles = player.singles();
            if singles.is_empty() {
                break;
            }
            sum += singles.len() as u32;
            if let Some(cell) = shuffles.step(&mut draws, singles) {
                player.put_right_digit(cell, solution);
            }
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_tenth_root_rounds_as_the_power_does() {
        for cells in 1..=64 {
            for dependency in 0..=cells {
                for refutation in [0, 1, 57, 400] {
                    let exact = f64::from(refutation) - f64::from(dependency) / f64::from(cells).powf(1.9);
                    assert_eq!(super::combine(refutation, dependency, cells), (exact * 1e6 + 0.5).floor());
                }
            }
        }
    }
}
