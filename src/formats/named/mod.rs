//! The formats of particular programs. Each recognises its own text exactly, and is tried before the plain reader.

mod codes;
mod hodoku;
mod killers;
mod opensudoku;
mod puzzlink;
pub mod simple_sudoku;
mod solo;
mod sudoku_exchange;
mod sudokuwiki;
pub mod sukaku;

use super::sheet::{CELLS, Find};
use super::text::{has, head, is_mark, split_number, start_of_run};

/// A puzzle that may stand anywhere: in a sentence, a record, a tag or a string. It gives how many bytes it takes, which
/// is at least 1, and gives none unless the text is certainly its own. It is asked at the start of each word, so it must
/// look only a bounded way in each direction, except at what it then takes.
type Format = fn(before: &[u8], rest: &[u8]) -> Option<(usize, Find)>;

const FORMATS: &[Format] = &[
    codes::read,
    hodoku::read,
    killers::jsudoku,
    killers::short,
    opensudoku::read,
    puzzlink::read,
    solo::read,
    sudoku_exchange::read,
    sudokuwiki::link,
    sudokuwiki::code,
];

/// The first puzzle in a named format that starts at `from` or later, with where it starts and ends.
pub fn find(text: &[u8], from: usize) -> Option<(usize, usize, Find)> {
    /// As in `2x2:p`.
    const SHORTEST: usize = 5;
    let mut start = from;
    while start + SHORTEST <= text.len() {
        let (before, rest) = text.split_at(start);
        let starts_word = match *before {
            [] => true,
            [.., last] if last.is_ascii_alphanumeric() => false,
            [.., last] => rest[0].is_ascii_alphabetic() || !(is_mark(last) || last == b'+'),
        };
        if starts_word && rest[0] != b' ' && rest[1] != b' ' {
            // Most of a large collection is plain puzzles, which no format need be asked about.
            let is_apart = matches!(rest.get(CELLS), None | Some(b' ' | b',' | b';' | b'\t' | b'"'));
            if is_apart && start_of_run(head(rest, CELLS), CELLS - 1).is_some() {
                start += CELLS;
                continue;
            }
            // No format starts with a plain number, as ids and ratings are.
            let is_number = matches!(split_number(rest), Some((_, [b',' | b';' | b' ' | b'\t', ..] | [b'.', _] | [])));
            if (!is_number || has(head(rest, CELLS), b'^'))
                && let Some((length, find)) = FORMATS.iter().find_map(|read| read(before, rest))
            {
                return Some((start, start + length, find));
            }
        }
        start += 1;
    }
    None
}
