//! What the things on one line are to each other.

use crate::formats::sheet::{CELLS, Find, Leftover, Role, Sheet, fault, malformed};
use crate::formats::symbol::{Symbol, spell};
use crate::formats::text::{is_symbol, runs};

/// Beside a puzzle, a grid that keeps its givens is its progress or, if full, its solution.
pub fn without_solutions(all: Vec<Find>) -> Vec<Find> {
    let has_puzzle = all.iter().any(|find| matches!(find, Find::Grid(sheet) if !sheet.is_full()));
    let (mut finds, mut all) = (Vec::new(), all.into_iter().peekable());
    while let Some(find) = all.next() {
        let Find::Grid(sheet) = &find else {
            finds.push(find);
            continue;
        };
        let last =
            finds.iter_mut().rev().take(2).find_map(|find| if let Find::Grid(last) = find { Some(last) } else { None });
        match (last.filter(|last| sheet.keeps_givens(last)), sheet.is_full()) {
            (Some(_), true) => {}
            (Some(puzzle), false) if puzzle.slots != sheet.slots => Sheet::overlay(puzzle, sheet),
            (_, true) if matches!(all.peek(), Some(Find::Grid(next)) if sheet.keeps_givens(next)) => {}
            (_, true) if has_puzzle => {
                finds.push(Find::Fault(malformed("the full grid beside the puzzle is not its solution")))
            }
            _ => finds.push(find),
        }
    }
    finds
}

/// A small jigsaw may have too few givens to be told from a number, but its map vouches for it.
pub fn faint_jigsaw(text: &[u8], finds: &[Find]) -> Option<Vec<Find>> {
    let map @ Find::Leftover(Leftover { jigsaw: Some(rules), .. }) = finds.last()? else { return None };
    let mut squares = runs(text, is_symbol).filter(|run| run.len() == rules.cell_count() && run.len() < CELLS);
    let puzzle = squares.find_map(|run| {
        Some(spell(&Symbol::of_run(run), Role::Unnamed, run)).filter(|find| matches!(find, Find::Grid(_)))
    })?;
    Some(vec![puzzle, map.clone()])
}

/// All else on the line of a lone puzzle belongs to it. So it is its map, or the puzzle is not given.
pub fn lone_puzzle(mut finds: Vec<Find>) -> Vec<Find> {
    let is_grid = |find: &Find| matches!(find, Find::Grid(_));
    if finds.len() == 1 || finds.iter().filter(|find| is_grid(find)).count() != 1 {
        return finds;
    }
    if !is_grid(&finds[0]) && finds.len() == 2 {
        finds.swap(0, 1);
    }
    match (&finds[..], finds.iter().find(|find| !is_grid(find))) {
        ([Find::Grid(Sheet { is_whole: false, .. }), Find::Leftover(Leftover { jigsaw: Some(_), .. })], _) => finds,
        (_, Some(Find::Leftover(Leftover { why, .. }))) => {
            vec![Find::Fault(fault(format_args!("the puzzle is left out, since {why}")))]
        }
        (_, Some(Find::Fault(error))) => vec![Find::Fault(error.clone())],
        _ => finds,
    }
}
