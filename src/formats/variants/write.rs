//! Positions on any grid as text.

use super::{VariantPosition, invalid, solo};
use crate::Error;
use crate::formats::write::{Format, draw, format_position, line};
use crate::grid::{DigitSet, General, Grid, Layout, Position, Rules};

/// A way to write a position on any grid. Only the last two keep its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum VariantFormat {
    /// The values, one character each: `0` for empty, `1` to `9`, then `A` to `G`.
    #[default]
    Line,
    /// The values in rows, with dots for empty cells and rules between the boxes. A jigsaw's walls are not drawn.
    Grid,
    /// The same with notes, in a frame. A cell with one note looks filled.
    Pencilmarks,
    /// HoDoKu's library line, for standard puzzles only.
    Hodoku,
    /// A game ID of Simon Tatham's Solo: the rules, and the values as givens.
    Solo,
    /// JavaScript's `Position` on one line, which keeps everything.
    Json,
}

impl VariantFormat {
    /// Every format, with the default first.
    pub const ALL: [Self; 6] = [Self::Line, Self::Grid, Self::Pencilmarks, Self::Hodoku, Self::Solo, Self::Json];

    /// Its name in JavaScript and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Line => Format::Line.id(),
            Self::Grid => Format::Grid.id(),
            Self::Pencilmarks => Format::Pencilmarks.id(),
            Self::Hodoku => Format::Hodoku.id(),
            Self::Solo => "solo",
            Self::Json => "json",
        }
    }
}

/// `position` as text, with no line end after the last line.
///
/// Fails if the position doesn't fit its own rules' size, or if HoDoKu's line or Solo's ID can't hold those rules.
pub fn format_variant(position: &VariantPosition, format: VariantFormat) -> Result<String, Error> {
    let VariantPosition { rules, givens, values, notes } = position;
    let size = rules.size();
    let fits = [givens.len(), values.len(), notes.len()] == [rules.cell_count(); 3]
        && givens.iter().chain(values).all(|&digit| usize::from(digit) <= size)
        && notes.iter().all(|&notes| u32::from(notes) >> size == 0);
    if !fits {
        return Err(invalid(format!("The position must have {} cells, with digits up to {size}.", size * size)));
    }
    let shape = rules.box_shape().unwrap_or((size, size));
    Ok(match format {
        VariantFormat::Line => line(values),
        VariantFormat::Grid => draw(values, shape, None),
        VariantFormat::Pencilmarks => {
            let layout = General::new(rules);
            let candidates = layout.candidates(&layout.grid(values)?);
            let all = |cell| candidates[layout.cell(cell).slot()].bits();
            draw(values, shape, Some(&|cell| if notes[cell] == 0 { all(cell) } else { notes[cell] }))
        }
        VariantFormat::Hodoku => format_position(&standard(position)?, Format::Hodoku),
        VariantFormat::Solo => solo::write(rules, values)?,
        VariantFormat::Json => json(position),
    })
}

fn standard(position: &VariantPosition) -> Result<Position, Error> {
    let grid = |values: &[u8]| Grid::from_values(values.try_into().ok()?).filter(|_| position.rules.is_standard());
    let (Some(givens), Some(values)) = (grid(&position.givens), grid(&position.values)) else {
        return Err(invalid("HoDoKu's line holds only standard puzzles; write the position as json."));
    };
    Ok(Position { givens, values, notes: std::array::from_fn(|cell| DigitSet::from_bits(position.notes[cell])) })
}

fn json(VariantPosition { rules, givens, values, notes }: &VariantPosition) -> String {
    let mut text =
        format!(r#"{{"rules":{},"givens":"{}","values":"{}""#, rules_to_json(rules), line(givens), line(values));
    if notes.iter().any(|&notes| notes != 0) {
        let digits = |&notes: &u16| list(&mut (1..=16).filter(|digit| notes >> (digit - 1) & 1 != 0).map(number));
        text += &format!(r#","notes":{}"#, list(&mut notes.iter().map(digits)));
    }
    text + "}"
}

/// JavaScript's `Rules`, without the fields that don't apply.
pub fn rules_to_json(rules: &Rules) -> String {
    let size = rules.size();
    let pair = |first, second| format!("[{first},{second}]");
    let mut text = format!(r#"{{"size":{size},"#);
    text += &match rules.box_shape() {
        Some((height, width)) => format!(r#""box":{}"#, pair(height, width)),
        None => format!(r#""regions":{}"#, list(&mut rules.regions().iter().map(|&region| number(region.into())))),
    };
    text += if rules.has_diagonals() { r#","diagonals":true"# } else { "" };
    text += if rules.has_windows() { r#","windows":true"# } else { "" };
    if !rules.cages().is_empty() {
        let mut cages = rules.cages().iter().map(|cage| {
            let mut cells = cage.cells.iter().map(|&cell| pair(usize::from(cell) / size, usize::from(cell) % size));
            format!(r#"{{"sum":{},"cells":{}}}"#, cage.sum, list(&mut cells))
        });
        text += &format!(r#","cages":{}"#, list(&mut cages));
    }
    text + "}"
}

fn number(number: usize) -> String {
    number.to_string()
}

fn list(items: &mut dyn Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
