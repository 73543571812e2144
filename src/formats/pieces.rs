//! Regions and cages, from which cells belong together.

use super::sheet::{fault, place};
use crate::Error;
use crate::grid::{Cage, Rules};

/// The two cells of each edge: between left and right neighbours row by row, then the others column by column.
pub fn edges(size: usize) -> Vec<(usize, usize)> {
    let mut edges = Vec::new();
    for (along, across) in [(1, size), (size, 1)] {
        for edge in 0..size * (size - 1) {
            let cell = edge / (size - 1) * across + edge % (size - 1) * along;
            edges.push((cell, cell + along));
        }
    }
    edges
}

/// Each cell's piece, numbered in reading order, where each pair of cells in `links` is in one piece.
pub fn join(size: usize, links: &[(usize, usize)]) -> Vec<u8> {
    let mut firsts: Vec<usize> = (0..size * size).collect();
    for &(one, other) in links {
        let (first, second) = (firsts[one].min(firsts[other]), firsts[one].max(firsts[other]));
        firsts.iter_mut().filter(|piece| **piece == second).for_each(|piece| *piece = first);
    }
    numbered(&firsts)
}

/// Each cell's piece, where the cells with one label are one piece.
pub fn numbered(labels: &[usize]) -> Vec<u8> {
    let (mut pieces, mut count) = (Vec::new(), 0);
    for label in labels {
        let first = labels.iter().position(|other| other == label).unwrap_or(0);
        pieces.push(pieces.get(first).copied().unwrap_or(count as u8));
        count += usize::from(first + 1 == pieces.len());
    }
    pieces
}

/// Each cell's piece, where neighbours with one label are one piece.
pub fn connected(size: usize, labels: &[u8]) -> Vec<u8> {
    let mut links = edges(size);
    links.retain(|&(one, other)| labels[one] == labels[other]);
    join(size, &links)
}

/// How many pieces there are.
pub fn count(pieces: &[u8]) -> usize {
    pieces.iter().max().map_or(0, |&last| usize::from(last) + 1)
}

/// `rules` with each piece as a cage. Its sum stands in one of its cells, or in all of them, and the others have 0.
pub fn with_cages(rules: Rules, pieces: &[u8], sums: &[usize]) -> Result<Rules, Error> {
    let mut cages = vec![Cage { sum: 0, cells: Vec::new() }; count(pieces)];
    let mut counts = vec![0; cages.len()];
    for (cell, (&piece, &sum)) in pieces.iter().zip(sums).enumerate() {
        let cage = &mut cages[usize::from(piece)];
        cage.cells.push(cell as u8);
        if sum > 0 && sum as u32 != cage.sum {
            cage.sum = sum as u32;
            counts[usize::from(piece)] += 1;
        }
    }
    match cages.iter().zip(counts).find(|&(_, count)| count != 1) {
        Some((cage, _)) => {
            Err(fault(format_args!("the cage from {} must have one sum", place(cage.cells[0].into(), rules.size()))))
        }
        None => rules.with_cages(cages),
    }
}
