//! What each rule means, in plain code that uses none of the engine's laws.

use std::rc::Rc;

use sudokuru_core::clues::Clue;

type Test = dyn Fn(&[i32]) -> bool;

/// Some cells, and a test of their digits.
#[derive(Clone)]
pub struct Condition {
    pub cells: Vec<usize>,
    pub holds: Rc<Test>,
}

fn condition(cells: &[usize], holds: impl Fn(&[i32]) -> bool + 'static) -> Condition {
    Condition { cells: cells.to_vec(), holds: Rc::new(holds) }
}

pub fn adding_up(cells: &[usize], sum: i32) -> Condition {
    condition(cells, move |digits| digits.iter().sum::<i32>() == sum)
}

fn are_related(kind: &str, a: i32, b: i32, difference: i32) -> bool {
    match kind {
        "thermo" => a < b,
        "greater" => a > b,
        "whiteDot" => (a - b).abs() == 1,
        "blackDot" => a == 2 * b || b == 2 * a,
        "x" => a + b == 10,
        "v" => a + b == 5,
        "whisper" => (a - b).abs() >= difference,
        other => panic!("the verifier doesn't know {other}"),
    }
}

pub fn of_clue(clue: &Clue, size: usize) -> Vec<Condition> {
    let (cells, kind): (Vec<usize>, _) = (clue.cells.iter().map(|&cell| cell.into()).collect(), clue.kind.id());
    let (number, top) = (clue.number.map(i32::from), size as i32);
    let whole = |holds: Box<Test>| vec![Condition { cells: cells.clone(), holds: holds.into() }];
    match kind {
        "distinct" => Vec::new(),
        "odd" | "even" => {
            cells.chunks(1).map(|cell| condition(cell, move |own| (own[0] % 2 == 1) == (kind == "odd"))).collect()
        }
        "palindrome" => (0..cells.len() / 2)
            .map(|at| condition(&[cells[at], cells[cells.len() - 1 - at]], |pair| pair[0] == pair[1]))
            .collect(),
        "littleKiller" => vec![adding_up(&cells, number.unwrap())],
        "renban" => {
            whole(Box::new(|run| run.iter().max().unwrap() - run.iter().min().unwrap() + 1 == run.len() as i32))
        }
        "arrow" => whole(Box::new(move |digits| {
            let (circle, shaft) = digits.split_at(number.unwrap_or(1) as usize);
            circle.iter().fold(0, |spelt, digit| 10 * spelt + digit) == shaft.iter().sum::<i32>()
        })),
        "sandwich" => whole(Box::new(move |line| {
            line.split(|&digit| digit == 1 || digit == top).nth(1).map(|between| between.iter().sum()) == number
        })),
        _ => {
            let difference = number.unwrap_or((top + 1) / 2);
            cells
                .windows(2)
                .map(|link| condition(link, move |pair| are_related(kind, pair[0], pair[1], difference)))
                .collect()
        }
    }
}

/// The negative rule of one kind of mark.
pub fn of_unmarked(kind: &'static str, clues: &[Clue], size: usize) -> Vec<Condition> {
    let family = if kind.ends_with("Dot") { ["whiteDot", "blackDot"] } else { ["x", "v"] };
    let is_marked = |pair: &[usize; 2]| {
        clues
            .iter()
            .any(|clue| family.contains(&clue.kind.id()) && pair.iter().all(|&cell| clue.cells.contains(&(cell as u8))))
    };
    let across = (0..size * size).filter(|cell| cell % size + 1 < size).map(|cell| [cell, cell + 1]);
    let pairs = across.chain((size..size * size).map(|cell| [cell - size, cell])).filter(|pair| !is_marked(pair));
    pairs.map(|pair| condition(&pair, move |pair| !are_related(kind, pair[0], pair[1], 0))).collect()
}
