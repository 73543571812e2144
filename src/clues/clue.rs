use super::kinds::Meaning;
use super::{ClueKind, Equation, Law, Number, Relation, Shape};

/// The most cells in an arrow's circle. No shaft is long enough for more.
const LONGEST_PILL: usize = 4;

/// A mark that a setter draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// What it means.
    pub kind: ClueKind,
    /// Indices in reading order, from the bulb, the circle or the sum.
    pub cells: Vec<u8>,
    /// The [`Number`] that its kind states, unless that is left to its default.
    pub number: Option<u16>,
}

impl Clue {
    /// The clue on these cells that `solution` obeys, with the sum that it needs, if there is one and it is well formed.
    pub fn fitting(kind: ClueKind, cells: Vec<u8>, size: usize, solution: &[u8]) -> Option<Self> {
        let mut digits = cells.iter().map(|&cell| u16::from(solution[usize::from(cell)]));
        let is_filling = |digit: &u16| *digit != 1 && usize::from(*digit) != size;
        let number = match kind.meaning() {
            Meaning::Sum => Some(digits.sum()),
            Meaning::Sandwich => digits.find(|digit| !is_filling(digit)).map(|_| digits.take_while(is_filling).sum()),
            _ => None,
        };
        Some(Self { kind, cells, number }).filter(|clue| clue.fault(size).is_none() && clue.is_obeyed(size, solution))
    }

    /// Its number, or the default.
    pub fn number_or_default(&self, size: usize) -> u16 {
        self.kind.number_or_default(size, self.number)
    }

    /// Whether the values of a full grid obey it.
    pub fn is_obeyed(&self, size: usize, values: &[u8]) -> bool {
        let notes = |cells: &[u8]| cells.iter().map(|&cell| 1 << (values[usize::from(cell)] - 1)).collect::<Vec<u16>>();
        let differ = || super::filling::union(&notes(&self.cells)).count_ones() as usize == self.cells.len();
        let mut is_obeyed = !self.kind.differs() || differ();
        self.each_law(size, &mut |cells, law| is_obeyed = is_obeyed && law.narrow(&mut notes(cells)));
        is_obeyed
    }

    /// Calls `visit` with each law that a well-formed clue comes down to, and its cells.
    pub fn each_law(&self, size: usize, visit: &mut dyn FnMut(&[u8], &Law)) {
        self.each_law_with(size, self.kind.relation(size, self.number), visit);
    }

    /// The same for a caller that has kept the clue's [relation](ClueKind::relation).
    pub(crate) fn each_law_with(&self, size: usize, relation: Option<Relation>, visit: &mut dyn FnMut(&[u8], &Law)) {
        let (cells, number) = (&self.cells[..], self.number_or_default(size));
        match (self.kind.meaning(), relation.map(Law::Pair)) {
            (Meaning::Mirrored(_), Some(law)) => {
                (0..cells.len() / 2).for_each(|at| visit(&[cells[at], cells[cells.len() - 1 - at]], &law));
            }
            (_, Some(law)) => cells.windows(2).for_each(|link| visit(link, &law)),
            (Meaning::Digits(digits), _) => cells.chunks(1).for_each(|cell| visit(cell, &Law::Digits(digits))),
            (Meaning::Arrow, _) => visit(cells, &Law::Sum(Equation { head: number.into(), total: 0 })),
            (Meaning::Sum, _) => visit(cells, &Law::Sum(Equation { head: 0, total: number.into() })),
            (Meaning::Run, _) => visit(cells, &Law::Run),
            (Meaning::Sandwich, _) => visit(cells, &Law::Sandwich { total: number.into() }),
            _ => {}
        }
    }

    /// What is wrong with it on a grid of this size, as the end of a sentence that begins with its name.
    pub fn fault(&self, size: usize) -> Option<String> {
        self.fault_of_cells(size).or_else(|| self.fault_of_number(size))
    }

    fn fault_of_cells(&self, size: usize) -> Option<String> {
        let (shape, cells) = (self.kind.shape(), &self.cells[..]);
        let cells = match cells {
            [first, _, .., last] if shape == Shape::Loop && first == last => &cells[1..],
            _ => cells,
        };
        let place = |cell: u8| (usize::from(cell) / size, usize::from(cell) % size);
        let mut seen = [0u32; 8];
        for &cell in cells {
            let (word, bit) = (&mut seen[usize::from(cell / 32)], 1 << (cell % 32));
            if usize::from(cell) >= size * size {
                return Some("has a cell outside the grid".into());
            } else if *word & bit != 0 {
                return Some(format!("has r{}c{} twice", place(cell).0 + 1, place(cell).1 + 1));
            }
            *word |= bit;
        }
        let least = if matches!(shape, Shape::Anywhere | Shape::Diagonal) { 1 } else { 2 };
        let most = if self.kind.differs() { size } else { size * size };
        let demand = match shape {
            Shape::Neighbours if cells.len() != 2 || !matches!(step(cells, size), Some((0, 1 | -1) | (1 | -1, 0))) => {
                "must be two cells that share a side"
            }
            Shape::Lane if cells.len() != size || !matches!(step(cells, size), Some((0, _) | (_, 0))) => {
                "must be a whole row or column, in order"
            }
            Shape::Diagonal if !is_whole_diagonal(cells, size) => "must be a diagonal from edge to edge, in order",
            _ if (least..=most).contains(&cells.len()) => return None,
            _ => return Some(format!("must have {least} to {most} cells, not {}", cells.len())),
        };
        Some(demand.into())
    }

    fn fault_of_number(&self, size: usize) -> Option<String> {
        let Some(number) = self.kind.number() else { return self.number.map(|_| "takes no number".into()) };
        let count = self.cells.len();
        let (least, most) = match number {
            Number::Pill => (1, LONGEST_PILL.min(count - 1)),
            Number::Difference => (1, size - 1),
            Number::Sum if self.number.is_none() => return Some("needs a sum".into()),
            Number::Sum if matches!(self.kind.meaning(), Meaning::Sandwich) => (0, size * (size - 1) / 2 - 1),
            Number::Sum => (count, count * size),
        };
        let stated = usize::from(self.number_or_default(size));
        (stated < least || stated > most)
            .then(|| format!("must have a {} from {least} to {most}, not {stated}", number.id()))
    }
}

/// The rows and columns from each cell to the next, if there are several cells and that is always the same.
fn step(cells: &[u8], size: usize) -> Option<(i32, i32)> {
    let size = size as i32;
    let mut steps = cells.windows(2).map(|link| {
        let (from, to) = (i32::from(link[0]), i32::from(link[1]));
        (to / size - from / size, to % size - from % size)
    });
    steps.next().filter(|&first| steps.all(|step| step == first))
}

fn is_whole_diagonal(cells: &[u8], size: usize) -> bool {
    let side = size as i32;
    let leaves_grid = |cell: Option<&u8>, down: i32, right: i32| {
        let is_outside = |line: i32| line < 0 || line >= side;
        cell.is_some_and(|&cell| {
            is_outside(i32::from(cell) / side + down) || is_outside(i32::from(cell) % side + right)
        })
    };
    let ends =
        |down: i32, right: i32| leaves_grid(cells.first(), -down, -right) && leaves_grid(cells.last(), down, right);
    match step(cells, size) {
        Some((down @ (1 | -1), right @ (1 | -1))) => ends(down, right),
        _ => cells.len() == 1 && (ends(1, 1) || ends(1, -1)),
    }
}
