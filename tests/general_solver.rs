//! The solver for any rules against a naive one that shares no code with it.

use sudokuru_core::grid::{Cage, Flag, General, Layout, Rules};
use sudokuru_core::search::general::Solver;
use sudokuru_core::{ErrorCode, Random};

/// The rules as lists of cells that differ, some with a sum.
struct Oracle {
    size: usize,
    groups_of: Vec<Vec<(Vec<u8>, Option<u32>)>>,
}

impl Oracle {
    fn new(rules: &Rules) -> Self {
        let layout = General::new(rules);
        let indices = |unit| layout.members(unit).iter().map(|&cell| layout.index_of(cell) as u8).collect::<Vec<_>>();
        let units = layout.units().map(|unit| (indices(unit), None));
        let groups: Vec<_> =
            units.chain(rules.cages().iter().map(|cage| (cage.cells.clone(), Some(cage.sum)))).collect();
        let holding = |cell| groups.iter().filter(|(cells, _)| cells.contains(&(cell as u8))).cloned().collect();
        Self { size: rules.size(), groups_of: (0..rules.cell_count()).map(holding).collect() }
    }

    fn allows(&self, values: &[u8], cell: usize, digit: u8) -> bool {
        self.groups_of[cell].iter().all(|(cells, sum)| {
            let others = || {
                cells.iter().map(|&other| usize::from(other)).filter(|&other| other != cell).map(|other| values[other])
            };
            let reaches = |sum| {
                let made = others().map(u32::from).sum::<u32>() + u32::from(digit);
                let empty = others().filter(|&value| value == 0).count() as u32;
                (made + empty..=made + empty * self.size as u32).contains(&sum)
            };
            others().all(|value| value != digit) && sum.is_none_or(reaches)
        })
    }

    fn holds(&self, values: &[u8]) -> bool {
        (0..values.len()).all(|cell| values[cell] == 0 || self.allows(values, cell, values[cell]))
    }

    fn count(&self, values: &[u8], limit: u32) -> u32 {
        if self.holds(values) { self.descend(&mut values.to_vec(), limit) } else { 0 }
    }

    fn descend(&self, values: &mut [u8], limit: u32) -> u32 {
        let digits = |cell| (1..=self.size as u8).filter(|&digit| self.allows(values, cell, digit)).collect::<Vec<_>>();
        let empty = (0..values.len()).filter(|&cell| values[cell] == 0).map(|cell| (cell, digits(cell)));
        let Some((cell, digits)) = empty.min_by_key(|(_, digits)| digits.len()) else { return 1 };
        let mut count = 0;
        for digit in digits {
            if count < limit {
                values[cell] = digit;
                count += self.descend(values, limit - count);
            }
        }
        values[cell] = 0;
        count
    }

    fn assert_solves(&self, solution: &[u8], puzzle: &[u8]) {
        let keeps_givens =
            puzzle.iter().zip(solution).all(|(&given, &value)| value != 0 && (given == 0 || given == value));
        assert!(keeps_givens && solution.len() == puzzle.len() && self.holds(solution), "{solution:?}");
    }
}

fn pick(random: &mut Random, bound: usize) -> usize {
    random.below(bound as u32) as usize
}

/// Any mix of rules but cages. A jigsaw's pieces are rows that have swapped cells, which need not be connected.
fn random_rules(random: &mut Random, size: usize) -> Rules {
    let mut rules = Rules::of_size(size).ok().filter(|_| random.below(3) > 0).unwrap_or_else(|| {
        let mut regions: Vec<u8> = (0..size * size).map(|cell| (cell / size) as u8).collect();
        for _ in 0..size {
            let cell = pick(random, size * size - size);
            regions.swap(cell, cell / size * size + size + pick(random, size));
        }
        Rules::of_regions(size, regions).unwrap()
    });
    if random.below(3) == 0 {
        rules = rules.with(Flag::Diagonals).unwrap();
    }
    if size == 9 && random.below(3) == 0 { rules.with(Flag::Windows).unwrap() } else { rules }
}

/// Cages that `solution` keeps, along a winding path, with `gaps` in ten of them left out.
fn random_cages(random: &mut Random, solution: &[u8], longest: usize, gaps: u32) -> Vec<Cage> {
    let size = solution.len().isqrt();
    let mut order: Vec<usize> = (0..solution.len()).collect();
    order.sort_by_cached_key(|cell| (cell / size / 2, cell % size + pick(random, 2)));
    let (mut cages, mut room) = (Vec::<Cage>::new(), 0);
    for cell in order {
        if room == 0 || cages[cages.len() - 1].cells.iter().any(|&other| solution[usize::from(other)] == solution[cell])
        {
            cages.push(Cage { sum: 0, cells: Vec::new() });
            room = 1 + pick(random, longest);
        }
        let cage = cages.last_mut().unwrap();
        cage.sum += u32::from(solution[cell]);
        cage.cells.push(cell as u8);
        room -= 1;
    }
    cages.retain(|_| random.below(10) >= gaps);
    cages
}

fn emptied(random: &mut Random, solution: &[u8], count: usize) -> Vec<u8> {
    let mut cells: Vec<usize> = (0..solution.len()).collect();
    random.shuffle(&mut cells);
    let mut values = solution.to_vec();
    cells.iter().take(count).for_each(|&cell| values[cell] = 0);
    values
}

#[test]
fn counts_agree_with_the_oracle_for_every_size_and_mix() {
    let mut random = Random::from_seed("any rules");
    let mut by_count = [0; 3];
    for round in 0..260 {
        let size = 4 + round % 13;
        let mut rules = random_rules(&mut random, size);
        let Some(solution) = Solver::new(&rules).random_solution(&mut random).unwrap() else {
            assert!(size > 5 || Oracle::new(&rules).count(&vec![0; size * size], 1) == 0, "{rules:?}");
            continue;
        };
        if round % 2 == 0 {
            let mut cages = random_cages(&mut random, &solution, size, round as u32 / 2 % 3 * 4);
            if let Some(cage) = cages.first_mut().filter(|_| round % 10 == 0) {
                cage.sum += 1;
            }
            rules = rules.clone().with_cages(cages).unwrap_or(rules);
        }
        let blanks = 5 * size + pick(&mut random, size + 1);
        let mut puzzle = emptied(&mut random, &solution, blanks);
        if round % 7 == 0 {
            puzzle[pick(&mut random, size * size)] = 1 + pick(&mut random, size) as u8;
        }

        let (oracle, mut solver) = (Oracle::new(&rules), Solver::new(&rules));
        let (found, work) = (solver.solve(&puzzle, 40).unwrap(), solver.work());
        assert_eq!(found.count, oracle.count(&puzzle, 40), "{rules:?} {puzzle:?}");
        assert_eq!([found.first.is_some(), found.second.is_some()], [found.count > 0, found.count > 1]);
        assert!(found.count == 0 || found.first != found.second);
        found.first.iter().chain(&found.second).for_each(|solution| oracle.assert_solves(solution, &puzzle));
        assert_eq!(solver.solve(&puzzle, 1).unwrap().first, found.first, "the first solution depends on the limit");
        assert_eq!(
            (solver.solve(&puzzle, 40).unwrap(), solver.work()),
            (found.clone(), work),
            "calls are not independent"
        );
        by_count[found.count.min(2) as usize] += 1;
    }
    assert!(by_count.iter().all(|&puzzles| puzzles > 25), "{by_count:?}");
}

#[test]
fn derived_sums_lose_no_solution() {
    let mut random = Random::from_seed("derived sums");
    for round in 0..60 {
        let size = [6, 8, 9][round % 3];
        let plain = random_rules(&mut random, size);
        let Some(solution) = Solver::new(&plain).random_solution(&mut random).unwrap() else { continue };
        let rules = plain.with_cages(random_cages(&mut random, &solution, size, round as u32 % 2)).unwrap();
        let (mut solver, empty) = (Solver::new(&rules), vec![0; size * size]);
        let found = solver.solve(&empty, 200).unwrap();
        Oracle::new(&rules).assert_solves(&found.first.unwrap(), &empty);
        // The solutions split by the digit in any one cell.
        if found.count < 200 {
            let cell = pick(&mut random, size * size);
            let with = |digit| (0..size * size).map(|other| if other == cell { digit } else { 0 }).collect::<Vec<u8>>();
            let counts = (1..=size as u8).map(|digit| solver.solve(&with(digit), 200).unwrap().count);
            assert_eq!(counts.sum::<u32>(), found.count, "{rules:?}");
        }
    }
}

#[test]
fn it_counts_the_known_numbers_of_grids() {
    let count = |rules: Rules, values: &[u8]| Solver::new(&rules).solve(values, u32::MAX).unwrap().count;
    assert_eq!(count(Rules::of_size(4).unwrap(), &[0; 16]), 288);
    assert_eq!(count(Rules::of_size(4).unwrap().with(Flag::Diagonals).unwrap(), &[0; 16]), 48);
    let first_row: Vec<u8> = (1..=36).map(|cell| if cell <= 6 { cell } else { 0 }).collect();
    assert_eq!(count(Rules::of_size(6).unwrap(), &first_row), 28_200_960 / 720);
}

#[test]
fn another_solution_differs_where_it_was_asked_to() {
    let mut random = Random::from_seed("another");
    let mut by_answer = [0; 2];
    for round in 0..200 {
        let size = 4 + round % 6;
        let rules = random_rules(&mut random, size);
        let (oracle, mut solver) = (Oracle::new(&rules), Solver::new(&rules));
        let Some(solution) = solver.random_solution(&mut random).unwrap() else { continue };
        let puzzle = emptied(&mut random, &solution, size * size * 2 / 3);
        let cells: Vec<usize> = (0..3).map(|_| pick(&mut random, size * size)).collect();
        let can_differ = |&cell: &usize| {
            let with = |digit| [&puzzle[..cell], &[digit], &puzzle[cell + 1..]].concat();
            puzzle[cell] == 0
                && (1..=size as u8).any(|digit| digit != solution[cell] && oracle.count(&with(digit), 1) > 0)
        };
        let other = solver.other_solution(&puzzle, &solution, &cells).unwrap();
        assert_eq!(other.is_some(), cells.iter().any(can_differ));
        by_answer[usize::from(other.is_some())] += 1;
        if let Some(other) = other {
            oracle.assert_solves(&other, &puzzle);
            assert!(cells.iter().any(|&cell| other[cell] != solution[cell]));
        }
    }
    assert!(by_answer.iter().all(|&puzzles| puzzles > 30), "{by_answer:?}");
}

#[test]
fn well_hidden_contradictions_take_little_work() {
    let assert_refuted = |rules: Rules, values: &[u8]| {
        let mut solver = Solver::new(&rules);
        solver.set_max_work(50_000);
        assert_eq!(solver.solve(values, 2).unwrap().count, 0);
    };
    // Seven digits have the same six cells of the first box.
    let mut values = [0; 256];
    for (at, digit) in (1..=7).enumerate() {
        for cell in [16 + 4 + at, 32 + 4 + (at + 8) % 12, (4 + at) * 16] {
            values[cell] = digit;
        }
    }
    assert_refuted(Rules::of_size(16).unwrap(), &values);

    // Two rows swap a cell of the same column, so by the law of leftovers those cells are equal.
    let mut regions: Vec<u8> = (0..=255).map(|cell| cell / 16).collect();
    regions.swap(15 * 16 + 9, 14 * 16 + 9);
    assert_refuted(Rules::of_regions(16, regions).unwrap(), &[0; 256]);

    // One sum is mistyped, so the cages don't add up to the grid's total.
    let mut random = Random::from_seed("mistyped");
    let solution = Solver::new(&Rules::standard()).random_solution(&mut random).unwrap().unwrap();
    let mut cages = random_cages(&mut random, &solution, 9, 0);
    cages.iter_mut().find(|cage| cage.cells.len() == 4).unwrap().sum += 1;
    assert_refuted(Rules::standard().with_cages(cages).unwrap(), &[0; 81]);
}

#[test]
fn each_failure_has_its_error() {
    let rules = Rules::of_size(4)
        .unwrap()
        .with(Flag::Diagonals)
        .unwrap()
        .with_cages(vec![Cage { sum: 7, cells: vec![1, 6] }])
        .unwrap();
    let mut solver = Solver::new(&rules);
    let mut error = |givens: &[(usize, u8)]| {
        let mut values = [0; 16];
        givens.iter().for_each(|&(cell, value)| values[cell] = value);
        solver.unique_solution(&values).map_err(|error| (error.code(), error.to_string())).unwrap_err()
    };
    let duplicate = |text: &str| (ErrorCode::DuplicateValue, text.to_owned());
    assert_eq!(
        error(&[(0, 2), (15, 2)]),
        duplicate("The digit 2 stands more than once in diagonal 1: in r1c1 and r4c4.")
    );
    assert_eq!(error(&[(1, 3), (6, 3)]), duplicate("The digit 3 stands more than once in a cage: in r1c2 and r2c3."));
    assert_eq!(error(&[(1, 1)]).0, ErrorCode::NoSolution);
    assert_eq!(error(&[]).0, ErrorCode::MultipleSolutions);
    assert_eq!(error(&[(5, 5)]), (ErrorCode::InvalidInput, "r2c2 must hold a digit from 1 to 4, not 5.".to_owned()));
    assert_eq!(solver.solve(&[0; 15], 2).unwrap_err().code(), ErrorCode::InvalidInput);

    let mut solver = Solver::new(&Rules::of_size(16).unwrap());
    solver.set_max_work(1000);
    assert_eq!(solver.solve(&[0; 256], u32::MAX).unwrap_err().code(), ErrorCode::TargetNotReached);
    assert!((1000..1100).contains(&solver.work()));
    assert_eq!(solver.solve(&[0; 256], 2).unwrap().count, 2);
}
