//! Proper killers with no givens and cages as large as one likes, made with no regard for how they are to be solved.

use sudokuru_core::Random;
use sudokuru_core::grid::{Cage, Rules};
use sudokuru_core::search::general::Solver;

/// Starts from a cage for each cell, and joins neighbours while the solution stays unique, the smallest first, down to
/// `count` cages of at most `longest` cells.
pub fn killer(plain: &Rules, count: usize, longest: usize, random: &mut Random) -> (Rules, Vec<u8>) {
    let solution = Solver::new(plain).random_solution(random).unwrap().unwrap();
    let (size, empty) = (plain.size(), vec![0; solution.len()]);
    let alone = |(cell, &digit): (usize, &u8)| Cage { sum: digit.into(), cells: vec![cell as u8] };
    let mut rules = plain.clone().with_cages(solution.iter().enumerate().map(alone).collect()).unwrap();
    let mut edges: Vec<_> = (0..solution.len()).flat_map(|cell| [(cell, cell + 1), (cell, cell + size)]).collect();
    edges.retain(|&(cell, other)| other < solution.len() && (other != cell + 1 || other % size != 0));
    for smallest in 1..=longest / 2 {
        random.shuffle(&mut edges);
        for &(cell, other) in &edges {
            let mut cages = rules.cages().to_vec();
            let [one, two] =
                [cell, other].map(|cell| cages.iter().position(|cage| cage.cells.contains(&(cell as u8))).unwrap());
            let cells = [&cages[one].cells[..], &cages[two].cells[..]].concat();
            let digits = cells.iter().fold(0u32, |digits, &cell| digits | 1 << solution[usize::from(cell)]);
            let is_small = cages[one].cells.len().min(cages[two].cells.len()) <= smallest && cells.len() <= longest;
            if cages.len() > count && is_small && digits.count_ones() as usize == cells.len() {
                cages[one] = Cage { sum: cages[one].sum + cages[two].sum, cells };
                cages.remove(two);
                let joined = plain.clone().with_cages(cages).unwrap();
                if Solver::new(&joined).solve(&empty, 2).is_ok_and(|found| found.count == 1) {
                    rules = joined;
                }
            }
        }
    }
    (rules, solution)
}
