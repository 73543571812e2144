//! The formats of particular programs. Each recognises its own text exactly, and is tried before the general reader.
//!
//! To add one, write a file with a function of either kind below, and give it a row in [`FORMATS`].

mod hodoku;
pub mod html;
mod opensudoku;
pub mod quoted_json;
mod sadman;
mod share_link;
pub mod simple_sudoku;
pub mod solo;
mod sudoku_exchange;
mod sudokuwiki;
pub mod sukaku;
mod unread;

use super::fault::Fault;
use super::line::Line;
use super::plain::other_size;
use super::sheet::Sheet;
use super::slot::CELLS;
use super::text::{head, is_mark, leading_cells};

enum Format {
    /// A line that means something as a whole.
    Line(fn(text: &[u8]) -> Option<Line<'static>>),
    /// A puzzle that may stand anywhere: in a sentence, a record, a tag or a JSON string. The function is called at the
    /// start of each word, so it must look only a bounded way in each direction, except at what it then takes.
    Word(fn(before: &[u8], rest: &[u8]) -> Option<Match>),
}

const FORMATS: &[Format] = &[
    Format::Line(sadman::section),
    Format::Line(simple_sudoku::line),
    Format::Word(hodoku::read),
    Format::Word(opensudoku::read),
    Format::Word(quoted_json::read),
    Format::Word(share_link::read),
    Format::Word(solo::read),
    Format::Word(sudoku_exchange::read),
    Format::Word(sudokuwiki::read),
    Format::Word(unread::recognise),
    Format::Word(other_size::in_one_run),
];

/// The text of a named format.
pub struct Match {
    /// How many bytes it takes, which is at least 1.
    pub length: usize,
    pub result: Result<Sheet, Fault>,
}

/// The line, if it belongs to a named format as a whole.
pub fn whole_line(text: &[u8]) -> Option<Line<'static>> {
    FORMATS.iter().find_map(|format| if let Format::Line(read) = format { read(text) } else { None })
}

/// The first puzzle in a named format that starts at `from` or later, and where it starts.
#[inline(never)]
pub fn find(text: &[u8], from: usize) -> Option<(usize, Match)> {
    /// As in `2x2:p`.
    const SHORTEST: usize = 5;
    let mut start = from;
    while start + SHORTEST <= text.len() {
        let (before, rest) = text.split_at(start);
        let starts_word = match *before {
            [] | [.., b'\\', b'n'] => true,
            [.., last] if last.is_ascii_alphanumeric() => false,
            [.., last] => rest[0].is_ascii_alphabetic() || !(is_mark(last) || last == b'+'),
        };
        if starts_word && rest[0] != b' ' && rest[1] != b' ' {
            // Most of a large collection is plain puzzles, which no format need be asked about.
            if is_plain_puzzle(rest) {
                start += CELLS;
                continue;
            }
            for format in FORMATS {
                if let Format::Word(read) = format
                    && let Some(found) = read(before, rest)
                {
                    return Some((start, found));
                }
            }
        }
        start += 1;
    }
    None
}

fn is_plain_puzzle(text: &[u8]) -> bool {
    leading_cells(head(text, CELLS)) == CELLS
        && matches!(text.get(CELLS), None | Some(b' ' | b',' | b';' | b'\t' | b'"'))
}
