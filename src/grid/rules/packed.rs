//! The one encoding of rules, in which they pass to JavaScript and back. `variants/rules.ts` is its other half.
//!
//! Every call sets its rules up afresh, and reading them through serde would take longer than solving does.
//!
//! ```text
//! size, box height or 0, has regions, a bit for each Flag
//! each cell's region, if it has regions
//! for each kind that is all marked: its place in ClueKind::ALL plus 1; and then 0
//! for each cage: its number of cells, its sum, its cells; and then 0
//! for each clue: its kind plus 1, its number of cells, its number plus 1 or else 0, its cells; and then 0
//! ```
//!
//! Each item is a byte, but a clue's two numbers have two bytes each, the low one first.

use serde::{Serialize, Serializer};

use super::{Cage, Flag, Rules, invalid};
use crate::Error;
use crate::clues::{Clue, ClueKind};

struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..count).ok_or_else(|| invalid("The packed rules are cut short.".into()))
    }

    fn byte(&mut self) -> Result<usize, Error> {
        Ok(self.take(1)?[0].into())
    }

    fn word(&mut self) -> Result<usize, Error> {
        Ok(self.byte()? | self.byte()? << 8)
    }

    fn kind(&mut self) -> Result<Option<ClueKind>, Error> {
        let unknown = || invalid("The packed rules have an unknown kind of clue.".into());
        self.byte()?.checked_sub(1).map(|place| ClueKind::ALL.get(place).copied().ok_or_else(unknown)).transpose()
    }
}

impl Rules {
    /// The most bytes that rules within the limits take, well formed or not.
    pub const MOST_BYTES: usize =
        8 + 256 + ClueKind::ALL.len() + 256 * 18 + 5 * Self::MOST_CLUES + Self::MOST_CLUE_CELLS;

    /// The rules as bytes.
    pub fn pack(&self) -> Vec<u8> {
        let height = self.box_shape.map_or(0, |(height, _)| height as u8);
        let mut bytes = vec![self.size as u8, height, u8::from(height == 0), self.flags];
        if height == 0 {
            bytes.extend_from_slice(&self.regions);
        }
        self.all_marked.iter().for_each(|&kind| bytes.push(kind as u8 + 1));
        bytes.push(0);
        for Cage { sum, cells } in &self.cages {
            bytes.extend_from_slice(&[cells.len() as u8, *sum as u8]);
            bytes.extend_from_slice(cells);
        }
        bytes.push(0);
        for Clue { kind, cells, number } in &self.clues {
            let (count, number) = (cells.len(), number.map_or(0, |number| number + 1));
            bytes.extend_from_slice(&[
                *kind as u8 + 1,
                count as u8,
                (count >> 8) as u8,
                number as u8,
                (number >> 8) as u8,
            ]);
            bytes.extend_from_slice(cells);
        }
        bytes.push(0);
        bytes
    }

    /// The rules at the start of `bytes`. Fails if they are malformed.
    pub fn unpack(bytes: &[u8]) -> Result<Self, Error> {
        let mut bytes = Bytes(bytes);
        let (size, box_height, has_regions, flags) = (bytes.byte()?, bytes.byte()?, bytes.byte()?, bytes.byte()?);
        let mut rules = match (has_regions, box_height) {
            (0, 0) => Self::of_size(size)?,
            (0, _) => Self::of_boxes(box_height, size / box_height)?,
            _ => Self::of_regions(size, bytes.take(size * size)?.to_vec())?,
        };
        for &flag in Flag::ALL.iter().filter(|&&flag| flags >> flag as u8 & 1 == 1) {
            rules = rules.with(flag)?;
        }
        let (mut all_marked, mut cages, mut clues) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(kind) = bytes.kind()? {
            all_marked.push(kind);
        }
        while let count @ 1.. = bytes.byte()? {
            cages.push(Cage { sum: bytes.byte()? as u32, cells: bytes.take(count)?.to_vec() });
        }
        while let Some(kind) = bytes.kind()? {
            let (count, number) = (bytes.word()?, (bytes.word()? as u16).checked_sub(1));
            clues.push(Clue { kind, cells: bytes.take(count)?.to_vec(), number });
        }
        rules.with_all_marked(all_marked)?.with_cages(cages)?.with_clues(clues)
    }
}

/// As its packed bytes.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.pack())
    }
}
