//! The walls and sums of a Solo game ID, and whole IDs written. The scanner reads the rest.
//!
//! Walls are listed for the edges between left and right neighbours row by row, then for those between upper and lower
//! neighbours column by column, then for one closing wall. `_` is a wall, and `a` to `y` are 1 to 25 open edges and then
//! a wall. Longer runs are written with `z`; they hardly occur, and are refused.

use std::fmt::Write;

use sudokuru_scanner::solo_numbers as numbers;

use super::invalid;
use crate::Error;
use crate::grid::{Cage, Rules};

const LONGEST_OPENING: usize = 25;
const LONGEST_EMPTY_RUN: usize = 26;

/// The two cells of each edge, in Solo's order.
fn edges(size: usize) -> impl Iterator<Item = (usize, usize)> {
    let places = move || (0..size).flat_map(move |line| (0..size - 1).map(move |place| (line, place)));
    let across = places().map(move |(row, column)| (row * size + column, row * size + column + 1));
    across.chain(places().map(move |(column, row)| (row * size + column, (row + 1) * size + column)))
}

/// Each cell's piece, numbered in reading order, where these edges are open.
fn join(size: usize, open: impl Iterator<Item = (usize, usize)>) -> Vec<u8> {
    let mut firsts: Vec<usize> = (0..size * size).collect();
    for (one, other) in open {
        let (first, second) = (firsts[one].min(firsts[other]), firsts[one].max(firsts[other]));
        firsts.iter_mut().filter(|piece| **piece == second).for_each(|piece| *piece = first);
    }
    let (mut pieces, mut count) = (Vec::new(), 0_usize);
    for (cell, &first) in firsts.iter().enumerate() {
        pieces.push(if first == cell { count as u8 } else { pieces[first] });
        count += usize::from(first == cell);
    }
    pieces
}

/// Each cell's region or cage.
pub fn pieces(walls: &[u16], size: usize) -> Result<Vec<u8>, Error> {
    let mut is_open = Vec::new();
    for &code in walls {
        let openings = match code as u8 {
            b'_' => 0,
            run @ b'a'..=b'y' => run - b'a' + 1,
            other => return Err(invalid(format!("The walls of a Solo game ID can't have \"{}\".", char::from(other)))),
        };
        is_open.extend(std::iter::repeat_n(true, openings.into()).chain([false]));
    }
    if is_open.len() != edges(size).count() + 1 {
        return Err(invalid("The walls of the Solo game ID don't fit its size."));
    }
    Ok(join(size, edges(size).zip(is_open).filter_map(|(edge, is_open)| is_open.then_some(edge))))
}

pub fn cages(walls: &[u16], sums: &[u16], size: usize) -> Result<Vec<Cage>, Error> {
    let sums =
        numbers(&sums.iter().map(|&code| code as u8).collect::<Vec<_>>()).filter(|sums| sums.len() == size * size);
    let sums = sums.ok_or_else(|| invalid("The sums of the Solo game ID don't fit its size."))?;
    let (mut cages, mut counts) = (Vec::<Cage>::new(), Vec::new());
    for (cell, (piece, sum)) in pieces(walls, size)?.into_iter().map(usize::from).zip(sums).enumerate() {
        if piece == cages.len() {
            cages.push(Cage { sum: 0, cells: Vec::new() });
            counts.push(0);
        }
        cages[piece].cells.push(cell as u8);
        cages[piece].sum += u32::from(sum);
        counts[piece] += usize::from(sum > 0);
    }
    match counts.iter().position(|&count| count != 1) {
        Some(cage) => {
            let cell = usize::from(cages[cage].cells[0]);
            Err(invalid(format!("The cage from r{}c{} must have one sum.", cell / size + 1, cell % size + 1)))
        }
        None => Ok(cages),
    }
}

/// The game ID of a puzzle with these givens. Fails for rules that an ID can't hold.
pub fn write(rules: &Rules, givens: &[u8]) -> Result<String, Error> {
    let (size, cages) = (rules.size(), rules.cages());
    let cannot = |what| invalid(format!("A Solo game ID can't hold {what}; write the position as json."));
    if rules.has_windows() {
        return Err(cannot("windows"));
    }
    let mut id = rules.box_shape().map_or_else(|| format!("{size}j"), |(height, width)| format!("{height}x{width}"));
    id.extend(rules.has_diagonals().then_some('x').into_iter().chain((!cages.is_empty()).then_some('k')));
    id.push(':');
    push_numbers(&mut id, givens.iter().map(|&given| given.into()));
    if rules.box_shape().is_none() {
        id.push(',');
        id += &walls(rules.regions(), size, size).ok_or_else(|| cannot("regions of this shape"))?;
    }
    if !cages.is_empty() {
        if cages.iter().map(|cage| cage.cells.len()).sum::<usize>() != size * size {
            return Err(cannot("cells outside every cage"));
        }
        let (mut owners, mut sums) = (vec![0; size * size], vec![0; size * size]);
        for (index, Cage { sum, cells }) in cages.iter().enumerate() {
            cells.iter().for_each(|&cell| owners[usize::from(cell)] = index as u8);
            sums[usize::from(cells[0])] = *sum;
        }
        id.push(',');
        id += &walls(&owners, size, cages.len()).ok_or_else(|| cannot("cages of this shape"))?;
        id.push(',');
        push_numbers(&mut id, sums.into_iter());
    }
    Ok(id)
}

/// The walls between `count` pieces, unless one is not connected or a run of open edges is too long.
fn walls(pieces: &[u8], size: usize, count: usize) -> Option<String> {
    let is_open = |&(one, other): &(usize, usize)| pieces[one] == pieces[other];
    let (mut text, mut openings) = (String::new(), 0);
    for is_open in edges(size).map(|edge| is_open(&edge)).chain([false]) {
        match openings {
            _ if is_open => openings += 1,
            0 => text.push('_'),
            1..=LONGEST_OPENING => text.push(letter(std::mem::take(&mut openings))),
            _ => return None,
        }
    }
    let last = join(size, edges(size).filter(is_open)).into_iter().max()?;
    (usize::from(last) + 1 == count).then_some(text)
}

fn push_numbers(id: &mut String, numbers: impl Iterator<Item = u32>) {
    let (mut empty, mut after_number) = (0, false);
    for number in numbers {
        if empty == LONGEST_EMPTY_RUN || (empty > 0 && number > 0) {
            id.push(letter(std::mem::take(&mut empty)));
        }
        if number == 0 {
            empty += 1;
        } else {
            // Writing to a string can't fail.
            let _ = write!(id, "{}{number}", if after_number { "_" } else { "" });
        }
        after_number = number > 0;
    }
    id.extend((empty > 0).then(|| letter(empty)));
}

fn letter(run: usize) -> char {
    char::from(b'a' + run as u8 - 1)
}
