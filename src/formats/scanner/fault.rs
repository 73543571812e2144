//! What can be wrong with a text.

use std::fmt;

use super::sheet::Place;

/// It displays as a clause in ASCII.
#[derive(Clone, Copy)]
pub enum Fault {
    // Lines.
    LineTooLong {
        limit: usize,
    },
    CellCount(usize),
    CutShort,
    UnevenGroups,
    BadFields,
    /// This character stands where a cell should.
    Stray(u8),
    RoundedNumber,
    RecordWithoutPuzzle,
    WrongSolution,

    // Drawn grids.
    RowWidth {
        size: usize,
        cells: usize,
    },
    RowCount {
        size: usize,
        rows: usize,
        last_line: u32,
    },
    BadField,
    OpenStart,
    Unaligned,
    CrowdedNotes,
    SeveralDigits(Place),
    RepeatedGiven(Place, Place),
    Misaligned {
        line: u32,
    },
    /// The grids of a stack were dropped for a bad row at this line.
    Unsure {
        line: u32,
    },

    // Bracketed values.
    Unclosed,
    TooDeep {
        limit: usize,
    },
    BadList,
    NoGridInBrackets,

    // Progress, notes and rules.
    GivenChanged(Place),
    PartsDiffer,
    NoCandidate(Place),
    MisplacedCandidate(Place),
    RulesWithoutPuzzle,

    // Named formats.
    CodeLength {
        format: &'static str,
        expected: usize,
        found: usize,
    },
    BadCell {
        format: &'static str,
        cell: Place,
    },
    /// A whole clause, from a format's own file.
    Malformed(&'static str),
    /// What the text seems to be.
    Unread(&'static str),
    OtherSymbols {
        cells: usize,
    },
    /// The standard reader has met a puzzle of another size, or of the `kind` named.
    OtherGrid {
        size: usize,
        kind: &'static str,
    },
}

/// A fault and the line where it lies.
pub type Located = (u32, Fault);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clause = match *self {
            Self::LineTooLong { limit } => return write!(f, "a line may have {limit} characters at most"),
            Self::CellCount(cells) => return write!(f, "a puzzle has 81 cells, not {cells}"),
            Self::CutShort => "the puzzle seems to be cut short",
            Self::UnevenGroups => "the 81 cells are in uneven groups, so some may not be cells",
            Self::BadFields => "the fields are not 81 single cells",
            Self::Stray(byte) => {
                if byte.is_ascii_graphic() {
                    write!(f, "\"{}\"", char::from(byte))
                } else {
                    f.write_str("a character")
                }?;
                " is neither a digit nor a mark for an empty cell"
            }
            Self::RoundedNumber => "a spreadsheet has rounded the puzzle to a number; save that column as text",
            Self::RecordWithoutPuzzle => "the record has no puzzle, unlike those before it",
            Self::WrongSolution => "the full grid beside the puzzle is not its solution",

            Self::RowWidth { size, cells } => {
                return write!(f, "a row has {size} cells and a puzzle {}, not {cells}", size * size);
            }
            Self::RowCount { size, rows, last_line } => {
                return write!(f, "a grid has {size} rows, but the rows from here to line {last_line} number {rows}");
            }
            Self::BadField => "a field of the row is neither a digit nor notes",
            Self::OpenStart => "empty rows leave it open where the grid starts; mark them with 0",
            Self::Unaligned => "the digits don't line up in nine columns; mark the empty cells with 0 or a dot",
            Self::CrowdedNotes => "a row of notes needs space between its cells",
            Self::SeveralDigits(cell) => return write!(f, "{cell} holds more than one digit"),
            Self::RepeatedGiven(first, second) => {
                return write!(f, "{first} and {second} hold the same digit, so a row or a cell may be out of place");
            }
            Self::Misaligned { line } => {
                write!(f, "a row seems to be lost or doubled, since by line {line} two grids repeat a digit")?;
                "; the rest of this stack is left out"
            }

            Self::Unsure { line } => {
                return write!(f, "the grids from here on are left out, since line {line} puts their bounds in doubt");
            }

            Self::Unclosed => "a bracket or a quotation mark is never closed",
            Self::TooDeep { limit } => return write!(f, "brackets nest more than {limit} deep"),
            Self::BadList => "the list is neither 9 rows of 9 cells nor 81 cells",
            Self::NoGridInBrackets => "the brackets hold many digits, but no 9 rows of 9 cells",

            Self::GivenChanged(cell) => return write!(f, "the game in progress lacks or changes the given in {cell}"),
            Self::PartsDiffer => "the givens, values and notes are not all of one size",
            Self::NoCandidate(cell) => return write!(f, "{cell} is left with no candidate"),
            Self::MisplacedCandidate(cell) => {
                return write!(f, "among 729 candidates, a digit of {cell} is out of its place");
            }
            Self::RulesWithoutPuzzle => "the rules belong to no puzzle; write them before it",

            Self::CodeLength { format, expected, found } => {
                return write!(f, "{format} has {expected} characters, not {found}");
            }
            Self::BadCell { format, cell } => return write!(f, "in {format}, {cell} is neither a digit nor notes"),
            Self::Malformed(clause) => clause,
            Self::Unread(what) => return write!(f, "this seems to be {what}, which is not supported"),
            Self::OtherSymbols { cells } => {
                write!(f, "this seems to be a puzzle of {cells} cells with letters among them")?;
                "; a grid has 4 to 16 rows, and its digits are 1 to 9 and then A to G"
            }
            Self::OtherGrid { size, kind } => {
                return write!(f, "this is a {size}x{size} {kind}, which only sudokuru-wasm/variants reads");
            }
        };
        f.write_str(clause)
    }
}
