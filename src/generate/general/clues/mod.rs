//! Lays clues on a solution as a setter would: plenty of them, but none on top of another. The setter then drops those
//! that the puzzle can do without.
//!
//! A kind is placed by its [`Shape`](ClueShape), and [`Clue::fitting`] says whether the solution obeys it there. So a
//! new kind of pair clue needs no code here.

mod lines;

use super::shape::Shape;
use crate::Random;
use crate::clues::{Clue, ClueKind, Shape as ClueShape};
use crate::deal::neighbours;
use crate::generate::search::Bench;

/// How often in a row a kind may find no place before the grid is taken to be full.
const MOST_MISSES: usize = 40;

/// The clues for an order, unless some kind has no place in this solution.
pub(super) async fn lay(shape: &Shape, solution: &[u8], bench: &mut Bench) -> Option<Vec<Clue>> {
    let (size, cells) = (shape.size, solution.len());
    let mut sheet = Sheet { size, solution, clues: Vec::new(), is_covered: vec![false; cells], crossings: Vec::new() };
    for &kind in shape.clues.iter().filter(|kind| shape.all_marked.contains(kind)) {
        sheet.mark_every_pair(kind);
    }
    // The kinds take turns, each until it has had its share of the grid or finds no more room.
    let mut shares: Vec<_> =
        shape.clues.iter().map(|&kind| (kind, (cells * coverage(kind) / 100).div_ceil(shape.clues.len()))).collect();
    shares.retain(|(kind, _)| !shape.all_marked.contains(kind));
    while !shares.is_empty() {
        for (kind, share) in &mut shares {
            let mut found = None;
            for _ in 0..MOST_MISSES {
                found = sheet.propose(*kind, &mut bench.random);
                bench.spend(if is_line(*kind) { 10 } else { 1 }).await;
                if found.is_some() {
                    break;
                }
            }
            *share = found.as_ref().map_or(0, |clue| share.saturating_sub(clue.cells.len()));
            found.into_iter().for_each(|clue| sheet.add(clue));
        }
        shares
            .retain(|&(_, share)| share > 0 && sheet.clues.len() + shape.clues.len() < crate::grid::Rules::MOST_CLUES);
    }
    shape.clues.iter().all(|&kind| sheet.clues.iter().any(|clue| clue.kind == kind)).then_some(sheet.clues)
}

/// How many cells the clues of a kind have in all, in percent of the grid, if it is the only kind.
fn coverage(kind: ClueKind) -> usize {
    match kind.shape() {
        ClueShape::Line | ClueShape::Loop => 58,
        ClueShape::Anywhere if kind.differs() => 45,
        ClueShape::Anywhere => 85,
        ClueShape::Neighbours => 130,
        ClueShape::Diagonal => 70,
        ClueShape::Lane => 200,
    }
}

fn is_line(kind: ClueKind) -> bool {
    matches!(kind.shape(), ClueShape::Line | ClueShape::Loop)
}

/// A solution with the clues laid so far. Cells are indices in reading order.
struct Sheet<'a> {
    size: usize,
    solution: &'a [u8],
    clues: Vec<Clue>,
    /// Whether each cell has a line, a shape or a shade in it.
    is_covered: Vec<bool>,
    /// The corners that lines pass through, each as the sum of two cells that meet there.
    crossings: Vec<usize>,
}

impl Sheet<'_> {
    fn add(&mut self, clue: Clue) {
        if is_line(clue.kind) || clue.kind.shape() == ClueShape::Anywhere {
            clue.cells.iter().for_each(|&cell| self.is_covered[usize::from(cell)] = true);
        }
        if is_line(clue.kind) {
            let corners: Vec<_> =
                clue.cells.windows(2).filter_map(|link| self.corner(link[0].into(), link[1].into())).collect();
            self.crossings.extend(corners);
        }
        self.clues.push(clue);
    }

    fn fitting(&self, kind: ClueKind, cells: &[usize]) -> Option<Clue> {
        Clue::fitting(kind, cells.iter().map(|&cell| cell as u8).collect(), self.size, self.solution)
    }

    /// One try at a new clue of this kind.
    fn propose(&self, kind: ClueKind, random: &mut Random) -> Option<Clue> {
        let size = self.size;
        let start = random.below(self.solution.len() as u32) as usize;
        let cells = match kind.shape() {
            ClueShape::Neighbours => return self.pair_at(kind, start, random),
            ClueShape::Line | ClueShape::Loop => self.line(kind, random)?,
            ClueShape::Anywhere if self.is_covered[start] => return None,
            ClueShape::Anywhere if kind.differs() => self.patch(start, random)?,
            ClueShape::Anywhere => vec![start],
            ClueShape::Lane if random.below(2) == 0 => (0..size).map(|row| row * size + start % size).collect(),
            ClueShape::Lane => (0..size).map(|column| start / size * size + column).collect(),
            ClueShape::Diagonal => return self.telling_diagonal(kind, random),
        };
        self.fitting(kind, &cells).filter(|clue| self.has_room_outside(clue))
    }

    fn pair_at(&self, kind: ClueKind, cell: usize, random: &mut Random) -> Option<Clue> {
        let marks_at = |cell: usize| self.pairs().filter(|clue| clue.cells.contains(&(cell as u8))).count();
        // A mark between two covered cells could lie on a line, and a cell with marks all round is hard to read.
        let is_free = |&next: &usize| {
            !(self.is_covered[cell] && self.is_covered[next])
                && marks_at(cell).max(marks_at(next)) < 2
                && self.mark_between(cell, next).is_none()
        };
        let clues: Vec<_> =
            neighbours(cell, self.size).filter(is_free).filter_map(|next| self.fitting(kind, &[cell, next])).collect();
        random.pick(&clues).cloned()
    }

    fn mark_every_pair(&mut self, kind: ClueKind) {
        for cell in 0..self.solution.len() {
            for next in neighbours(cell, self.size).filter(|&next| next > cell) {
                if !self.mark_between(cell, next).is_some_and(|mark| mark.excuses(kind)) {
                    let mark = self.fitting(kind, &[cell, next]).or_else(|| self.fitting(kind, &[next, cell]));
                    self.clues.extend(mark);
                }
            }
        }
    }

    fn pairs(&self) -> impl DoubleEndedIterator<Item = &Clue> {
        self.clues.iter().filter(|clue| clue.kind.shape() == ClueShape::Neighbours)
    }

    fn mark_between(&self, cell: usize, next: usize) -> Option<ClueKind> {
        let is_between = |clue: &&Clue| clue.cells.contains(&(cell as u8)) && clue.cells.contains(&(next as u8));
        self.pairs().rfind(is_between).map(|clue| clue.kind)
    }

    /// As many cells as there are digits, joined by their sides and with no digit twice.
    fn patch(&self, start: usize, random: &mut Random) -> Option<Vec<usize>> {
        let mut cells = vec![start];
        // Patches that touch can't be told apart, so these keep a cell's distance from anything else.
        let is_clear = |cell| neighbours(cell, self.size).chain([cell]).all(|near| !self.is_covered[near]);
        while cells.len() < self.size {
            let is_new = |&next: &usize| cells.iter().all(|&cell| self.solution[cell] != self.solution[next]);
            let border = cells.iter().flat_map(|&cell| neighbours(cell, self.size));
            cells.push(random.pick(border.filter(|&next| is_clear(next)).filter(is_new))?);
        }
        is_clear(start).then_some(cells)
    }

    /// Of a few diagonals, the one whose digits are furthest from the average.
    fn telling_diagonal(&self, kind: ClueKind, random: &mut Random) -> Option<Clue> {
        let size = self.size;
        let clues = (0..3).filter_map(|_| {
            let (length, turns) = (2 + random.below(size as u32 - 1) as usize, random.below(4));
            // These run down to the left from the top edge, and a quarter turn takes them to the next edge.
            let turned = |cell: usize| (0..turns).fold(cell, |cell, _| cell % size * size + size - 1 - cell / size);
            let cells: Vec<_> = (0..length).map(|row| turned(row * size + length - 1 - row)).collect();
            self.fitting(kind, &cells).filter(|clue| self.has_room_outside(clue))
        });
        clues.max_by_key(|clue| {
            let (sum, count) = (usize::from(clue.number.unwrap_or(0)), clue.cells.len());
            (2 * sum).abs_diff(count * (size + 1)) * size / count
        })
    }

    /// Whether no other clue has the same cells, or its sum in the same place outside the grid.
    fn has_room_outside(&self, clue: &Clue) -> bool {
        let size = self.size as i32;
        let place_of_sum = |clue: &Clue| match (clue.kind.shape(), &clue.cells[..]) {
            (ClueShape::Diagonal | ClueShape::Lane, &[first, second, ..]) => {
                let (first, second) = (i32::from(first), i32::from(second));
                Some((2 * (first / size) - second / size, 2 * (first % size) - second % size))
            }
            _ => None,
        };
        let clashes =
            |other: &Clue| place_of_sum(other) == place_of_sum(clue) || other.cells.iter().rev().eq(&clue.cells);
        place_of_sum(clue).is_none() || !self.clues.iter().any(clashes)
    }
}
