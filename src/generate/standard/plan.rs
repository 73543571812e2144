use super::tridagon;
use crate::Random;
use crate::deal::{Symmetry, random_solution};
use crate::generate::draft::Draft;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Standard, Unit};
use crate::strategies::Strategy::{self, *};

/// A solution, and how to dig it so that a strategy's pattern is likely. Each set holds its own mirror images.
pub(super) struct Plan {
    pub draft: Draft<Standard>,
    /// The cells to dig before the others.
    pub first: CellSet,
}

impl Plan {
    pub fn new(strategy: Option<Strategy>, symmetry: Symmetry, random: &mut Random) -> Self {
        let mut kept = CellSet::EMPTY;
        if strategy == Some(Trial) {
            let (solution, room) = tridagon::plant(symmetry, random);
            return Self {
                draft: Draft { room, ..Draft::new(Standard, solution, !room) },
                first: !tridagon::corner_boxes(),
            };
        }
        let solution = random_solution(random);
        // A set or a fish has a twin in the rest of its unit or of its digit's lines. A large one is the simpler of
        // the two only if that unit or digit is nearly empty.
        let room = match strategy {
            Some(HiddenTriplet | ObviousQuadruplet) => box_to_empty(symmetry, random).cells(),
            Some(HiddenQuadruplet) => {
                let crossing = box_to_empty(symmetry, random).members()[random.below(9) as usize];
                let (box_, cross) = (crossing.box_().cells(), crossing.row().cells() | crossing.column().cells());
                // These givens keep four digits out of five of the box's cells.
                let four = (box_ - cross).iter().filter_map(|cell| solution.get(cell)).collect();
                kept = symmetry.with_images(cross & homes_of(four, &solution));
                box_
            }
            Some(Swordfish | Jellyfish | FinnedJellyfish) => {
                let digit = Digit::from_index(random.below(9) as usize);
                let homes = homes_of(DigitSet::only(digit), &solution);
                // With their mirror images these would give most of the grid.
                if strategy == Some(Jellyfish) && symmetry == Symmetry::None {
                    kept = around_a_jellyfish(homes, random);
                }
                homes
            }
            _ => CellSet::EMPTY,
        };
        let room = symmetry.with_images(room);
        Self { draft: Draft { room, kept, ..Draft::new(Standard, solution, CellSet::ALL) }, first: room }
    }
}

/// The cells that hold any of `digits`.
fn homes_of(digits: DigitSet, solution: &Grid) -> CellSet {
    Cell::all().filter(|&cell| solution.get(cell).is_some_and(|digit| digits.contains(digit))).collect()
}

fn box_to_empty(symmetry: Symmetry, random: &mut Random) -> Unit {
    // Few puzzles can spare four boxes.
    Unit::box_(if symmetry == Symmetry::Quarter { 4 } else { random.below(9) as usize })
}

/// The givens that confine a digit in four rows to four columns, or the other way round.
fn around_a_jellyfish(mut homes: CellSet, random: &mut Random) -> CellSet {
    let (mut rows, mut columns) = (CellSet::EMPTY, CellSet::EMPTY);
    for _ in 0..4 {
        let Some(home) = random.pick(homes) else { break };
        homes.remove(home);
        rows |= home.row().cells();
        columns |= home.column().cells();
    }
    if random.below(2) == 0 { rows - columns } else { columns - rows }
}
