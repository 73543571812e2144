//! Lines that a solution obeys. They go from cell to cell by sides and corners, never turn by more than a right angle,
//! and neither cross nor touch themselves.

use super::Sheet;
use crate::Random;
use crate::clues::{ClueKind, Relation};
use crate::deal::neighbours;

/// Each line is the best-looking of up to this many.
const CHOICES: usize = 4;
/// How many cells the search for one line may try.
const MOST_TRIED: u32 = 150;
/// As rows and columns, by sides and then by corners.
const STEPS: [(isize, isize); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

/// A line being drawn.
struct Stroke {
    kind: ClueKind,
    relation: Option<Relation>,
    length: usize,
    cells: Vec<usize>,
    tries_left: u32,
}

impl Sheet<'_> {
    pub(super) fn line(&self, kind: ClueKind, random: &mut Random) -> Option<Vec<usize>> {
        let size = self.size;
        // A shorter line says little. A long shaft says little more than that its digits are low.
        let (shortest, longest) = match kind {
            ClueKind::Arrow => (3, (size / 2 + 1).min(5)),
            _ => (if size < 8 { 3 } else { 4 }, (size * 2 / 3 + 1).min(8)),
        };
        let length = shortest + random.below((longest - shortest + 1) as u32) as usize;
        let mut stroke = Stroke { kind, relation: kind.relation(size, None), length, cells: Vec::new(), tries_left: 0 };
        let lines = (0..CHOICES).filter_map(|_| {
            stroke.cells = vec![random.pick((0..size * size).filter(|&cell| !self.is_covered[cell]))?];
            stroke.tries_left = MOST_TRIED;
            self.extend(&mut stroke, None, random).then(|| stroke.cells.clone())
        });
        // Lines that run side by side are hard to tell apart.
        let best = lines.min_by_key(|line| 2 * self.contacts(line) + bends(line));
        best.filter(|line| self.contacts(line) <= length * 70 / 100)
    }

    /// Draws the stroke to its full length, if it can be.
    fn extend(&self, stroke: &mut Stroke, heading: Option<(isize, isize)>, random: &mut Random) -> bool {
        let (size, count) = (self.size, stroke.cells.len());
        if count == stroke.length {
            return true;
        }
        let last = stroke.cells[count - 1];
        let mut steps = STEPS;
        random.shuffle(&mut steps[..4]);
        random.shuffle(&mut steps[4..]);
        // Going straight on comes first, and then the sides, so that lines look calm.
        for step in heading.into_iter().chain(steps.into_iter().filter(|&step| Some(step) != heading)) {
            let (row, column) = ((last / size).wrapping_add_signed(step.0), (last % size).wrapping_add_signed(step.1));
            if row >= size || column >= size || heading.is_some_and(|(down, right)| down * step.0 + right * step.1 < 0)
            {
                continue;
            }
            let next = row * size + column;
            let touches = |&cell: &usize| (cell / size).abs_diff(row) <= 1 && (cell % size).abs_diff(column) <= 1;
            if stroke.tries_left == 0
                || self.is_covered[next]
                || !self.may_follow(stroke, next)
                || stroke.cells[..count.saturating_sub(2)].iter().any(touches)
                || self.corner(last, next).is_some_and(|corner| self.crossings.contains(&corner))
            {
                continue;
            }
            stroke.tries_left -= 1;
            stroke.cells.push(next);
            if self.extend(stroke, Some(step), random) {
                return true;
            }
            stroke.cells.pop();
        }
        false
    }

    /// Whether the line could still obey its rule with `next` as its next cell.
    fn may_follow(&self, Stroke { kind, relation, length, cells, .. }: &Stroke, next: usize) -> bool {
        let (digit, to_come) = (|cell: usize| usize::from(self.solution[cell]), length - 1 - cells.len());
        match kind {
            ClueKind::Arrow => {
                let shaft = cells[1..].iter().map(|&cell| digit(cell)).sum::<usize>() + digit(next);
                if to_come == 0 { shaft == digit(cells[0]) } else { shaft + to_come <= digit(cells[0]) }
            }
            ClueKind::Renban => cells.iter().all(|&cell| (1..*length).contains(&digit(cell).abs_diff(digit(next)))),
            ClueKind::Palindrome => cells.get(to_come).is_none_or(|&mirror| digit(mirror) == digit(next)),
            _ => relation.is_none_or(|relation| relation.allows(digit(cells[cells.len() - 1]) - 1, digit(next) - 1)),
        }
    }

    /// The corner at which two cells of a line meet, unless they share a side.
    pub(super) fn corner(&self, from: usize, to: usize) -> Option<usize> {
        (from / self.size != to / self.size && from % self.size != to % self.size).then_some(from + to)
    }

    /// How many of the line's cells lie beside another clue's.
    fn contacts(&self, line: &[usize]) -> usize {
        line.iter().filter(|&&cell| neighbours(cell, self.size).any(|next| self.is_covered[next])).count()
    }
}

fn bends(line: &[usize]) -> usize {
    line.windows(3).filter(|three| three[0] + three[2] != 2 * three[1]).count()
}
