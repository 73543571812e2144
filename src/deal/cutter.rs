//! Cutting a solution into a killer's cages.

use super::square::neighbours;
use crate::Random;
use crate::deal::Symmetry;
use crate::grid::Cage;

/// What kind of cages to cut.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    /// The sizes to aim for, each as often as it is listed.
    pub sizes: &'static [usize],
    /// Each cage is the most telling of this many: the one whose sum is nearest to the least or the most possible.
    pub choices: usize,
}

impl Cut {
    /// A cage may outgrow the sizes by a cell that has nowhere else to go.
    fn largest(self) -> usize {
        self.sizes.iter().fold(0, |largest, &size| size.max(largest)) + 1
    }
}

/// Connected cages that cover the grid, repeat no digit, and whose outlines have a symmetry.
#[derive(Clone)]
pub(crate) struct Cages {
    size: usize,
    symmetry: Symmetry,
    /// For each cell, the one cell that stands for its cage.
    leaders: Vec<u8>,
    /// For each leader, its cage's digits as bits.
    digits: Vec<u16>,
}

impl Cages {
    pub fn new(solution: &[u8], size: usize, symmetry: Symmetry, cut: Cut, random: &mut Random) -> Self {
        let leaders = (0..solution.len()).map(|cell| cell as u8).collect();
        let digits = solution.iter().map(|value| 1 << (value - 1)).collect();
        let mut cages = Self { size, symmetry, leaders, digits };
        cages.gather_single_cells(cut, random);
        cages
    }

    /// The cages that [`Self::to_list`] gave.
    pub fn of_list(list: &[Cage], solution: &[u8], size: usize, symmetry: Symmetry) -> Self {
        let mut cages = Self { size, symmetry, leaders: vec![0; solution.len()], digits: vec![0; solution.len()] };
        for Cage { cells, .. } in list {
            for &cell in cells {
                cages.leaders[usize::from(cell)] = cells[0];
                cages.digits[usize::from(cells[0])] |= 1 << (solution[usize::from(cell)] - 1);
            }
        }
        cages
    }

    /// The cages in the order of their first cells.
    pub fn to_list(&self) -> Vec<Cage> {
        let mut list: Vec<Cage> = Vec::new();
        let mut places = vec![None; self.leaders.len()];
        for (cell, &leader) in self.leaders.iter().enumerate() {
            let place = *places[usize::from(leader)].get_or_insert(list.len());
            if place == list.len() {
                list.push(Cage { sum: self.sum(cell) as u32, cells: Vec::new() });
            }
            list[place].cells.push(cell as u8);
        }
        list
    }

    /// A cage of one cell is a given by another name, so a 9×9 may have three.
    pub fn has_few_single_cells(&self) -> bool {
        let cells = self.leaders.len();
        (0..cells).filter(|&cell| self.len(cell) == 1).count() <= (cells / 27).max(1)
    }

    /// Cuts the cages of `cell` and of its neighbours anew, with their mirror images.
    pub fn recut_around(&mut self, cell: usize, solution: &[u8], cut: Cut, random: &mut Random) {
        let around = neighbours(cell, self.size).chain([cell]).flat_map(|cell| self.symmetry.images(cell, self.size));
        let doomed: Vec<u8> = around.map(|cell| self.leaders[cell]).collect();
        for (cell, leader) in self.leaders.iter_mut().enumerate().filter(|(_, leader)| doomed.contains(leader)) {
            (*leader, self.digits[cell]) = (cell as u8, 1 << (solution[cell] - 1));
        }
        self.gather_single_cells(cut, random);
    }

    /// Makes two neighbouring cages one, with their mirror images, unless no two fit together.
    pub fn join_two(&mut self, cut: Cut, random: &mut Random) {
        let mut cells: Vec<_> = (0..self.leaders.len()).collect();
        random.shuffle(&mut cells);
        let pairs = cells.into_iter().flat_map(|cell| neighbours(cell, self.size).map(move |next| (cell, next)));
        let mut walls = pairs.filter(|&(cell, next)| self.leaders[cell] != self.leaders[next]);
        if let Some(joined) = walls.find_map(|(cell, next)| self.joined(cell, next, cut.largest())) {
            *self = joined;
        }
    }

    /// Grows cages from the single cells, most hemmed in first. One that is stranded joins a neighbouring cage.
    fn gather_single_cells(&mut self, cut: Cut, random: &mut Random) {
        let mut singles: Vec<_> = (0..self.leaders.len()).filter(|&cell| self.len(cell) == 1).collect();
        let largest = cut.largest();
        random.shuffle(&mut singles);
        let mut waiting = singles.clone();
        while let Some(&seed) = waiting.iter().min_by_key(|&&cell| self.single_neighbours(cell).count()) {
            // A cage of every digit would say nothing.
            let wanted = random.pick(cut.sizes).map_or(2, |&wanted| wanted.min(self.size - 1));
            let choices = (0..cut.choices).map(|_| self.grown(seed, wanted, largest, random));
            if let Some(best) = choices.min_by_key(|cages| (cages.len(seed) < wanted, cages.slack(seed))) {
                *self = best;
            }
            waiting.retain(|&cell| cell != seed && self.len(cell) == 1);
        }
        for cell in singles {
            if self.len(cell) == 1 {
                let choices = neighbours(cell, self.size).filter_map(|next| self.joined(cell, next, largest));
                if let Some(best) = choices.min_by_key(|cages| cages.len(cell)) {
                    *self = best;
                }
            }
        }
    }

    fn grown(&self, seed: usize, wanted: usize, largest: usize, random: &mut Random) -> Self {
        let mut cages = self.clone();
        let mut border: Vec<_> = self.single_neighbours(seed).collect();
        while cages.len(seed) < wanted && !border.is_empty() {
            // Long straight cages make a dull picture and a dull puzzle, so the nearer of two cells goes first.
            let distance = |&place: &usize| {
                let cell: usize = border[place];
                (cell / self.size).abs_diff(seed / self.size).max((cell % self.size).abs_diff(seed % self.size))
            };
            let places = [(); 2].map(|()| random.below(border.len() as u32) as usize);
            let next = border.swap_remove(places.into_iter().min_by_key(distance).unwrap_or(0));
            if cages.len(next) == 1
                && let Some(joined) = cages.joined(seed, next, largest)
            {
                cages = joined;
                border.extend(cages.single_neighbours(next));
            }
        }
        cages
    }

    /// With the cages of two cells made one, and likewise their mirror images, if all of those can be.
    fn joined(&self, mut one: usize, mut other: usize, largest: usize) -> Option<Self> {
        let mut cages = self.clone();
        for _ in 0..self.symmetry.period() {
            let [kept, lost] = [one, other].map(|cell| cages.leaders[cell]);
            if kept != lost {
                let added = cages.digits_of(other);
                if cages.digits_of(one) & added != 0 || cages.len(one) + cages.len(other) > largest.min(self.size - 1) {
                    return None;
                }
                cages.digits[usize::from(kept)] |= added;
                cages.leaders.iter_mut().for_each(|leader| *leader = if *leader == lost { kept } else { *leader });
            }
            [one, other] = [one, other].map(|cell| self.symmetry.image(cell, self.size));
        }
        Some(cages)
    }

    fn single_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        neighbours(cell, self.size).filter(|&next| self.len(next) == 1)
    }

    /// How far the sums of the cell's cage and its mirror images are from the least or the most that they could be.
    fn slack(&self, cell: usize) -> usize {
        let slack = |cell| {
            let len = self.len(cell);
            let above_least = self.sum(cell) - len * (len + 1) / 2;
            above_least.min(len * (self.size - len) - above_least)
        };
        self.symmetry.images(cell, self.size).map(slack).sum()
    }

    fn digits_of(&self, cell: usize) -> u16 {
        self.digits[usize::from(self.leaders[cell])]
    }

    /// The number of cells in the cell's cage.
    pub fn len(&self, cell: usize) -> usize {
        self.digits_of(cell).count_ones() as usize
    }

    fn sum(&self, cell: usize) -> usize {
        (1..=self.size).filter(|digit| self.digits_of(cell) >> (digit - 1) & 1 == 1).sum()
    }
}
