mod meaning;
mod packed;

use std::ops::RangeInclusive;

pub(crate) use meaning::{Origin, StatedGroup};

use crate::clues::{Clue, ClueKind};
use crate::{Error, ErrorCode};

/// What must hold on a grid of any size and kind, checked to be well formed. It may still have no solution.
///
/// Rows and columns always hold each digit once, and so do the regions, which are boxes or a jigsaw's pieces. Cells
/// are indices in reading order.
///
/// ```
/// use sudokuru_core::grid::{Cage, Flag, Rules};
///
/// let rules = Rules::of_size(6)?.with(Flag::Diagonals)?.with_cages(vec![Cage { sum: 3, cells: vec![0, 1] }])?;
/// assert_eq!(rules.box_shape(), Some((2, 3)));
/// assert!(Rules::of_size(7).is_err());
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    size: usize,
    box_shape: Option<(usize, usize)>,
    regions: Vec<u8>,
    /// A bit for each [`Flag`].
    flags: u8,
    cages: Vec<Cage>,
    clues: Vec<Clue>,
    all_marked: Vec<ClueKind>,
}

/// A rule that has no marks, and is simply on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    /// Both long diagonals hold each digit once.
    Diagonals,
    /// So do windoku's four windows. The size must be 9.
    Windows,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// The cells in the same place of each box hold each digit once. It needs boxes.
    Disjoint,
}

impl Flag {
    /// Every flag, in the order of their bits in packed rules.
    pub const ALL: &[Self] = &[Self::Diagonals, Self::Windows, Self::AntiKnight, Self::AntiKing, Self::Disjoint];

    /// Its field in JavaScript.
    pub const fn id(self) -> &'static str {
        ["diagonals", "windows", "antiKnight", "antiKing", "disjoint"][self as usize]
    }
}

/// Cells that hold different digits, which add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// What the digits add up to.
    pub sum: u32,
    /// In reading order, once the cage is part of [`Rules`].
    pub cells: Vec<u8>,
}

/// What a group of cells is. Its number is the `kind` of a `Group` in JavaScript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GroupKind {
    /// Counted from the top.
    Row,
    /// Counted from the left.
    Column,
    /// A box, or a jigsaw's piece.
    Region,
    /// The one from the top left, then the one from the top right.
    Diagonal,
    /// One of windoku's four extra boxes, in reading order.
    Window,
    /// It is no unit, since it need not hold every digit.
    Cage,
    /// The cells in one place of every box, by that place in reading order.
    Disjoint,
    /// Its cells may repeat digits, unless its kind [differs](ClueKind::differs).
    Clue,
}

impl Rules {
    /// How many rows a grid may have.
    pub const SIZES: RangeInclusive<usize> = 4..=16;

    /// The most clues. With this many, a group's number still fits a byte.
    pub const MOST_CLUES: usize = 256;

    /// The most cells in all the clues together.
    pub const MOST_CLUE_CELLS: usize = 4096;

    /// The rules of ordinary 9×9 Sudoku.
    pub fn standard() -> Self {
        Self::boxed(3, 3)
    }

    /// A grid with the squarest boxes that are not taller than wide. Fails for a prime size.
    pub fn of_size(size: usize) -> Result<Self, Error> {
        check_size(size)?;
        match (2..size).rfind(|&height| height * height <= size && size.is_multiple_of(height)) {
            Some(height) => Ok(Self::boxed(height, size / height)),
            None => Err(invalid(format!("A grid of size {size} can't be cut into boxes, so it needs regions."))),
        }
    }

    /// A grid whose boxes have this shape, and so whose size is their product.
    pub fn of_boxes(height: usize, width: usize) -> Result<Self, Error> {
        check_size(height.saturating_mul(width))?;
        if height.min(width) < 2 {
            return Err(invalid(format!("A box has at least 2 rows and 2 columns, not {height} and {width}.")));
        }
        Ok(Self::boxed(height, width))
    }

    /// A jigsaw, from each cell's region. Each region from 0 to `size - 1` must have `size` cells.
    pub fn of_regions(size: usize, regions: Vec<u8>) -> Result<Self, Error> {
        check_size(size)?;
        if regions.len() != size * size {
            return Err(invalid(format!("The regions must cover {} cells, not {}.", size * size, regions.len())));
        }
        let mut counts = [0; 256];
        regions.iter().for_each(|&region| counts[usize::from(region)] += 1);
        if let Some(region) = (0..size).find(|&region| counts[region] != size) {
            return Err(invalid(format!("The region numbered {region} has {} cells, not {size}.", counts[region])));
        }
        Ok(Self::plain(size, None, regions))
    }

    fn boxed(height: usize, width: usize) -> Self {
        let size = height * width;
        let mut regions = Vec::with_capacity(size * size);
        for row in 0..size {
            for stack in 0..height {
                regions.extend(std::iter::repeat_n((row / height * height + stack) as u8, width));
            }
        }
        Self::plain(size, Some((height, width)), regions)
    }

    fn plain(size: usize, box_shape: Option<(usize, usize)>, regions: Vec<u8>) -> Self {
        Self { size, box_shape, regions, flags: 0, cages: Vec::new(), clues: Vec::new(), all_marked: Vec::new() }
    }

    /// The same flags on a jigsaw with other regions.
    pub(crate) fn with_regions(&self, regions: Vec<u8>) -> Result<Self, Error> {
        Ok(Self { flags: self.flags, ..Self::of_regions(self.size, regions)? })
    }

    /// The same with a further rule. Fails if the grid can't have it.
    pub fn with(mut self, flag: Flag) -> Result<Self, Error> {
        if flag == Flag::Windows && self.size != 9 {
            return Err(invalid(format!("Windows need a grid of size 9, not {}.", self.size)));
        }
        if flag == Flag::Disjoint && self.box_shape.is_none() {
            return Err(invalid("Disjoint groups need boxes, which a jigsaw doesn't have.".into()));
        }
        self.flags |= 1 << flag as u8;
        Ok(self)
    }

    /// The same with these clues in place of any others. Fails, naming it, if one is malformed.
    pub fn with_clues(self, clues: Vec<Clue>) -> Result<Self, Error> {
        let (count, cells) = (clues.len(), clues.iter().map(|clue| clue.cells.len()).sum::<usize>());
        if count > Self::MOST_CLUES || cells > Self::MOST_CLUE_CELLS {
            let (most, most_cells) = (Self::MOST_CLUES, Self::MOST_CLUE_CELLS);
            return Err(invalid(format!(
                "Rules may have {most} clues with {most_cells} cells in all, not {count} with {cells}."
            )));
        }
        for (index, clue) in clues.iter().enumerate() {
            if let Some(fault) = clue.fault(self.size) {
                return Err(invalid(format!("The {} clue at index {index} {fault}.", clue.kind.id())));
            }
        }
        Ok(Self { clues, ..self })
    }

    /// The same with the negative rule of these kinds: two neighbours with no mark don't have the kind's relation.
    pub fn with_all_marked(mut self, kinds: Vec<ClueKind>) -> Result<Self, Error> {
        self.all_marked.clear();
        for kind in kinds {
            if !kind.is_markable() {
                return Err(invalid(format!(
                    "The clue {} has no negative rule, so it can't be all marked.",
                    kind.id()
                )));
            } else if !self.all_marked.contains(&kind) {
                self.all_marked.push(kind);
            }
        }
        Ok(self)
    }

    /// The same with these cages in place of any others. Fails if they overlap, or a sum is out of reach.
    pub fn with_cages(self, mut cages: Vec<Cage>) -> Result<Self, Error> {
        let size = self.size;
        let mut owners = vec![None; if cages.is_empty() { 0 } else { self.cell_count() }];
        for (index, Cage { sum, cells }) in cages.iter().enumerate() {
            let count = cells.len();
            if !(1..=size).contains(&count) {
                return Err(invalid(format!("The cage at index {index} must have 1 to {size} cells, not {count}.")));
            }
            for &cell in cells {
                let fault = match owners.get_mut(usize::from(cell)).map(|owner| owner.replace(index)) {
                    Some(None) => continue,
                    None => "a cell outside the grid".to_owned(),
                    Some(Some(other)) if other == index => format!("{} twice", self.cell_name(cell)),
                    Some(Some(other)) => format!("{}, and so has the cage at index {other}", self.cell_name(cell)),
                };
                return Err(invalid(format!("The cage at index {index} has {fault}.")));
            }
            let least = count * (count + 1) / 2;
            let most = least + count * (size - count);
            if !(least..=most).contains(&(*sum as usize)) {
                let at = self.cell_name(cells[0]);
                return Err(invalid(format!(
                    "The cage at index {index}, from {at}, must have a sum from {least} to {most}, not {sum}."
                )));
            }
        }
        cages.iter_mut().for_each(|cage| cage.cells.clear());
        for (cell, owner) in (0..=u8::MAX).zip(owners) {
            if let Some(index) = owner {
                cages[index].cells.push(cell);
            }
        }
        Ok(Self { cages, ..self })
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The size squared.
    pub fn cell_count(&self) -> usize {
        self.size * self.size
    }

    /// The height and width of a box, or none in a jigsaw.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        self.box_shape
    }

    /// Each cell's box or jigsaw piece.
    pub fn regions(&self) -> &[u8] {
        &self.regions
    }

    /// Whether this rule is on.
    pub fn has(&self, flag: Flag) -> bool {
        self.flags >> flag as u8 & 1 == 1
    }

    /// The cages, which need not cover the grid.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The clues.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The kinds whose negative rule is on.
    pub fn all_marked(&self) -> &[ClueKind] {
        &self.all_marked
    }

    /// Whether these are the rules of ordinary 9×9 Sudoku.
    pub fn is_standard(&self) -> bool {
        self.box_shape == Some((3, 3))
            && self.flags == 0
            && self.cages.len() + self.clues.len() + self.all_marked.len() == 0
    }

    /// Fails with [`ErrorCode::NoSolution`] if the cages' sums can't be those of a full grid, which is a common slip.
    pub fn check_total(&self) -> Result<(), Error> {
        let sum: usize = self.cages.iter().map(|cage| cage.sum as usize).sum();
        let loose = self.cell_count() - self.cages.iter().map(|cage| cage.cells.len()).sum::<usize>();
        let total = self.cell_count() * (self.size + 1) / 2;
        let (least, most) = (total.saturating_sub(loose * self.size), total - loose);
        if (least..=most).contains(&sum) {
            return Ok(());
        }
        let expected = if loose == 0 { format!("{total}") } else { format!("{least} to {most}") };
        Err(Error::new(ErrorCode::NoSolution, format!("The cages' sums add up to {sum}, not {expected}.")))
    }

    /// A cell's name for people, from `r1c1`.
    pub fn cell_name(&self, cell: u8) -> String {
        format!("r{}c{}", usize::from(cell) / self.size + 1, usize::from(cell) % self.size + 1)
    }
}

fn check_size(size: usize) -> Result<(), Error> {
    let (least, most) = Rules::SIZES.into_inner();
    if Rules::SIZES.contains(&size) {
        return Ok(());
    }
    Err(invalid(format!("A grid's size must be from {least} to {most}, not {size}.")))
}

fn invalid(message: String) -> Error {
    Error::new(ErrorCode::InvalidInput, message)
}
