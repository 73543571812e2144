use std::ops::RangeInclusive;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::{Error, ErrorCode};

/// What must hold on a grid of any size and kind, checked to be well formed. It may still have no solution.
///
/// Rows and columns always hold each digit once, and so do the regions, which are boxes or a jigsaw's pieces. Cells
/// are indices in reading order.
///
/// ```
/// use sudokuru_core::grid::{Cage, Rules};
///
/// let rules = Rules::of_size(6)?.with_diagonals().with_cages(vec![Cage { sum: 3, cells: vec![0, 1] }])?;
/// assert_eq!(rules.box_shape(), Some((2, 3)));
/// assert_eq!(rules.units().len(), 6 + 6 + 6 + 2);
/// assert!(Rules::of_size(7).is_err());
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    size: usize,
    box_shape: Option<(usize, usize)>,
    regions: Vec<u8>,
    diagonals: bool,
    windows: bool,
    cages: Vec<Cage>,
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
    /// Unlike the others it is no unit, since it need not hold every digit.
    Cage,
}

impl Rules {
    /// How many rows a grid may have.
    pub const SIZES: RangeInclusive<usize> = 4..=16;

    /// The rules of ordinary 9×9 Sudoku.
    pub fn standard() -> Self {
        Self::boxed(3, 3)
    }

    /// A grid with the squarest boxes that are not taller than wide. Fails for a prime size.
    pub fn of_size(size: usize) -> Result<Self, Error> {
        check_size(size)?;
        match (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)) {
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
        Ok(Self { size, box_shape: None, regions, diagonals: false, windows: false, cages: Vec::new() })
    }

    fn boxed(height: usize, width: usize) -> Self {
        let size = height * width;
        let mut regions = Vec::with_capacity(size * size);
        for row in 0..size {
            for stack in 0..height {
                regions.extend(std::iter::repeat_n((row / height * height + stack) as u8, width));
            }
        }
        Self { size, box_shape: Some((height, width)), regions, diagonals: false, windows: false, cages: Vec::new() }
    }

    /// The same, where both long diagonals hold each digit once.
    pub fn with_diagonals(self) -> Self {
        Self { diagonals: true, ..self }
    }

    /// The same, where windoku's four windows hold each digit once. Fails unless the size is 9.
    pub fn with_windows(self) -> Result<Self, Error> {
        if self.size != 9 {
            return Err(invalid(format!("Windows need a grid of size 9, not {}.", self.size)));
        }
        Ok(Self { windows: true, ..self })
    }

    /// The same with these cages in place of any others. Fails if they overlap, or a sum is out of reach.
    pub fn with_cages(self, mut cages: Vec<Cage>) -> Result<Self, Error> {
        let size = self.size;
        let mut owners = vec![None; self.cell_count()];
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

    /// Whether the long diagonals are units.
    pub fn has_diagonals(&self) -> bool {
        self.diagonals
    }

    /// Whether windoku's windows are units.
    pub fn has_windows(&self) -> bool {
        self.windows
    }

    /// The cages, which need not cover the grid.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// Whether these are the rules of ordinary 9×9 Sudoku.
    pub fn is_standard(&self) -> bool {
        self.box_shape == Some((3, 3)) && !self.diagonals && !self.windows && self.cages.is_empty()
    }

    /// The groups that hold every digit once, in order of kind and index, each with its cells in reading order.
    pub fn units(&self) -> Vec<(GroupKind, usize, Vec<u8>)> {
        let size = self.size;
        let mut units = Vec::with_capacity(3 * size + 6);
        let mut add = |kind, count, cell_of: &dyn Fn(usize, usize) -> usize| {
            for index in 0..count {
                units.push((kind, index, (0..size).map(|place| cell_of(index, place) as u8).collect()));
            }
        };
        let (mut by_region, mut filled) = ([[0; 16]; 16], [0; 16]);
        for (cell, region) in self.regions.iter().map(|&region| usize::from(region)).enumerate() {
            by_region[region][filled[region]] = cell;
            filled[region] += 1;
        }
        add(GroupKind::Row, size, &|row, column| row * size + column);
        add(GroupKind::Column, size, &|column, row| row * size + column);
        add(GroupKind::Region, size, &|region, place| by_region[region][place]);
        if self.diagonals {
            add(GroupKind::Diagonal, 2, &|index, row| row * size + if index == 0 { row } else { size - 1 - row });
        }
        if self.windows {
            add(GroupKind::Window, 4, &|index, at| (1 + index / 2 * 4 + at / 3) * size + 1 + index % 2 * 4 + at % 3);
        }
        units
    }

    /// A cell's name for people, from `r1c1`.
    pub fn cell_name(&self, cell: u8) -> String {
        format!("r{}c{}", usize::from(cell) / self.size + 1, usize::from(cell) % self.size + 1)
    }
}

/// As JavaScript's `Rules`, without the fields that don't apply.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct PlacedCage {
            sum: u32,
            cells: Vec<[u8; 2]>,
        }
        let size = self.size as u8;
        let count = 2 + usize::from(self.diagonals) + usize::from(self.windows) + usize::from(!self.cages.is_empty());
        let mut fields = serializer.serialize_struct("Rules", count)?;
        fields.serialize_field("size", &size)?;
        match self.box_shape {
            Some((height, width)) => fields.serialize_field("box", &[height as u8, width as u8])?,
            None => fields.serialize_field("regions", &self.regions)?,
        }
        for (name, applies) in [("diagonals", self.diagonals), ("windows", self.windows)] {
            if applies {
                fields.serialize_field(name, &true)?;
            }
        }
        if !self.cages.is_empty() {
            let place = |Cage { sum, cells }: &Cage| PlacedCage {
                sum: *sum,
                cells: cells.iter().map(|cell| [cell / size, cell % size]).collect(),
            };
            fields.serialize_field("cages", &self.cages.iter().map(place).collect::<Vec<_>>())?;
        }
        fields.end()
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
