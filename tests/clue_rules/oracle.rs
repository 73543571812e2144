//! What rules mean, said plainly and with none of the crate's code, and random rules that a grid obeys.

use sudokuru_core::Random;
use sudokuru_core::clues::{Clue, ClueKind, Shape};
use sudokuru_core::grid::{Cage, Flag, Rules};
use sudokuru_core::search::general::Solver;

/// The kinds that the oracle knows. A new kind can be tested by a line in `holds`.
pub const KINDS: &[ClueKind] = ClueKind::ALL.split_at(15).0;

/// Whether a clue holds with these digits in its cells.
pub fn holds(clue: &Clue, size: usize, digits: &[i32]) -> bool {
    let number = clue.number.map(i32::from);
    let links = |test: &dyn Fn(i32, i32) -> bool| digits.windows(2).all(|pair| test(pair[0], pair[1]));
    let differ = (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]));
    match clue.kind.id() {
        "thermo" => links(&|a, b| a < b),
        "greater" => links(&|a, b| a > b),
        "whiteDot" => links(&|a, b| (a - b).abs() == 1),
        "blackDot" => links(&|a, b| a.max(b) == 2 * a.min(b)),
        "x" => links(&|a, b| a + b == 10),
        "v" => links(&|a, b| a + b == 5),
        "whisper" => links(&|a, b| (a - b).abs() >= number.unwrap_or((size as i32 + 1) / 2)),
        "odd" => digits.iter().all(|digit| digit % 2 == 1),
        "even" => digits.iter().all(|digit| digit % 2 == 0),
        "palindrome" => digits.iter().eq(digits.iter().rev()),
        "renban" => differ && digits.iter().all(|a| digits.iter().all(|b| a - b < digits.len() as i32)),
        "distinct" => differ,
        "littleKiller" => Some(digits.iter().sum()) == number,
        "arrow" => {
            let (pill, shaft) = digits.split_at(number.unwrap_or(1) as usize);
            pill.iter().fold(0, |value, digit| 10 * value + digit) == shaft.iter().sum::<i32>()
        }
        "sandwich" => {
            digits.split(|&digit| digit == 1 || digit == size as i32).nth(1).map(|part| part.iter().sum()) == number
        }
        id => panic!("the oracle doesn't know {id}"),
    }
}

fn must_differ(rules: &Rules, one: usize, other: usize) -> bool {
    let size = rules.size();
    let ([r, c], [s, d]) = ([one / size, one % size], [other / size, other % size]);
    let (rows, columns) = (r.abs_diff(s), c.abs_diff(d));
    let (height, width) = rules.box_shape().unwrap();
    let both_in = |cells: &[u8]| cells.contains(&(one as u8)) && cells.contains(&(other as u8));
    rows * columns == 0
        || (r / height, c / width) == (s / height, d / width)
        || rules.has(Flag::Diagonals) && (r == c && s == d || r + c == size - 1 && s + d == size - 1)
        || rules.has(Flag::AntiKnight) && rows * columns == 2
        || rules.has(Flag::AntiKing) && rows * columns == 1
        || rules.has(Flag::Disjoint) && rows % height + columns % width == 0
        || rules.cages().iter().any(|cage| both_in(&cage.cells))
}

/// Whether the digit in `cell` keeps every rule all of whose cells are filled.
pub fn fits(rules: &Rules, values: &[u8], cell: usize) -> bool {
    let size = rules.size();
    let digits = |cells: &[u8]| {
        let digits: Vec<_> = cells.iter().map(|&cell| i32::from(values[usize::from(cell)])).collect();
        (cells.contains(&(cell as u8)) && !digits.contains(&0)).then_some(digits)
    };
    let lacks_mark = |kind: ClueKind, other: usize| {
        let clue = Clue { kind, cells: vec![cell as u8, other as u8], number: None };
        let is_kin = |mark: &Clue| {
            ["whiteDot blackDot", "x v"]
                .iter()
                .any(|family| [mark.kind, kind].iter().all(|kind| family.split(' ').any(|id| id == kind.id())))
        };
        (cell / size).abs_diff(other / size) + (cell % size).abs_diff(other % size) == 1
            && digits(&clue.cells).is_some_and(|digits| holds(&clue, size, &digits))
            && !rules.clues().iter().any(|mark| is_kin(mark) && mark.cells.iter().all(|cell| clue.cells.contains(cell)))
    };
    let mut others = (0..values.len()).filter(|&other| other != cell && values[other] != 0);
    others.all(|other| {
        (values[other] != values[cell] || !must_differ(rules, cell, other))
            && !rules.all_marked().iter().any(|&kind| lacks_mark(kind, other))
    }) && rules
        .cages()
        .iter()
        .all(|cage| digits(&cage.cells).is_none_or(|digits| digits.iter().sum::<i32>() == cage.sum as i32))
        && rules.clues().iter().all(|clue| digits(&clue.cells).is_none_or(|digits| holds(clue, size, &digits)))
}

pub fn obeys(rules: &Rules, values: &[u8]) -> bool {
    (0..values.len()).all(|cell| values[cell] == 0 || fits(rules, values, cell))
}

/// The number of solutions, by trying every digit in every cell.
pub fn count(rules: &Rules, values: &mut [u8]) -> u32 {
    let Some(cell) = values.iter().position(|&value| value == 0) else { return obeys(rules, values).into() };
    let mut found = 0;
    for digit in 1..=rules.size() as u8 {
        values[cell] = digit;
        found += if fits(rules, values, cell) { count(rules, values) } else { 0 };
    }
    values[cell] = 0;
    found
}

pub fn below(random: &mut Random, bound: usize) -> usize {
    random.below(bound as u32) as usize
}

/// A well-formed clue of this kind that `solution` obeys, if a few tries find one.
pub fn random_clue(random: &mut Random, kind: ClueKind, size: usize, solution: &[u8]) -> Option<Clue> {
    (0..200).find_map(|_| {
        let (start, side) = (below(random, size), size as i32);
        let (mut at, mut step, length) = match kind.shape() {
            Shape::Lane => ([start as i32, 0], [0, 1], size),
            Shape::Diagonal => ([start as i32, 0], [*random.pick(&[-1, 1])?, 1], size),
            shape => (
                [start as i32, below(random, size) as i32],
                [0, 1],
                if shape == Shape::Neighbours { 2 } else { 2 + below(random, size - 1) },
            ),
        };
        let (turned, mut cells) = (random.below(2) == 0, Vec::new());
        while cells.len() < length && at.iter().all(|line| (0..side).contains(line)) {
            cells.push(if turned { at[1] * side + at[0] } else { at[0] * side + at[1] } as u8);
            if matches!(kind.shape(), Shape::Line | Shape::Loop | Shape::Anywhere) {
                step = [0; 2].map(|_| random.below(3) as i32 - 1);
            }
            at = [at[0] + step[0], at[1] + step[1]];
        }
        let digits: Vec<_> = cells.iter().map(|&cell| i32::from(solution[usize::from(cell)])).collect();
        let clue = match kind.id() {
            "arrow" | "whisper" if random.below(2) == 0 => Clue { kind, cells, number: Some(2) },
            _ => Clue::fitting(kind, cells, size, solution)?,
        };
        (clue.fault(size).is_none() && holds(&clue, size, &digits)).then_some(clue)
    })
}

/// Any mix of rules with about `count` clues, and a grid that obeys them.
pub fn random_mix(random: &mut Random, size: usize, count: usize) -> (Rules, Vec<u8>) {
    let plain = Rules::of_size(size).unwrap();
    let flag = random
        .pick([Flag::Diagonals, Flag::AntiKnight, Flag::AntiKing, Flag::Disjoint])
        .filter(|_| random.below(2) == 0);
    let tried = [flag.map_or(plain.clone(), |flag| plain.clone().with(flag).unwrap()), plain];
    let filled = |rules: Rules| Some((Solver::new(&rules).random_solution(random).unwrap()?, rules));
    let (solution, rules) = tried.into_iter().find_map(filled).unwrap();

    let kinds: Vec<_> = (0..3).map(|_| *random.pick(KINDS).unwrap()).collect();
    let mut clues: Vec<_> = (0..count).filter_map(|at| random_clue(random, kinds[at % 3], size, &solution)).collect();
    let all_marked: Vec<_> = kinds.into_iter().filter(|kind| kind.is_markable() && random.below(2) == 0).collect();
    for &kind in &all_marked {
        let pairs = (0..size * size)
            .flat_map(|cell| [[cell, cell + 1], [cell, cell + size]])
            .filter(|pair| pair[1] < size * size);
        clues.extend(
            pairs.filter_map(|pair| Clue::fitting(kind, pair.map(|cell| cell as u8).to_vec(), size, &solution)),
        );
    }
    let cage = |Clue { cells, .. }| Cage {
        sum: cells.iter().map(|&cell| u32::from(solution[usize::from(cell)])).sum(),
        cells,
    };
    let cages = random_clue(random, ClueKind::Distinct, size, &solution).filter(|_| random.below(2) == 0).map(cage);
    let rules = rules.with_clues(clues).unwrap().with_all_marked(all_marked).unwrap();
    (rules.with_cages(cages.into_iter().collect()).unwrap(), solution)
}
