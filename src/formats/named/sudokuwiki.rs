//! SudokuWiki's links, whose page gives the rules, and its `S9B` code.

use crate::Error;
use crate::formats::pieces;
use crate::formats::sheet::{CELLS, Find, STANDARD, Sheet, Slot, cell_count, fault, malformed, packed, place};
use crate::formats::text::{
    base_36, count, digits, find, has, head, is_alphanumeric, is_cell, is_one_of, quote, runs, split_number,
    split_while, starts_with,
};
use crate::grid::{Flag, Rules};

const HOST: &[u8] = b"sudokuwiki.org/";
const LONGEST_LINK: usize = 1000;

/// `bd` is the puzzle. A jigsaw's `jigmap` has each cell's region.
pub fn link(_before: &[u8], text: &[u8]) -> Option<(usize, Find)> {
    let link = starts_with(text, HOST).then(|| head(text, LONGEST_LINK))?;
    let link = split_while(link, |byte| is_alphanumeric(byte) || has(b"/?=&;,.-_", byte)).0;
    let value = |key: &[u8]| {
        let pair = runs(link, |byte| !has(b"?&;", byte)).find(|pair| starts_with(pair, key))?;
        Some(&pair[key.len()..])
    };
    let (board, page) = (value(b"bd=")?, split_while(&link[HOST.len()..], |byte| !has(b".?", byte)).0);
    let puzzle = || {
        let rules = Rules::standard();
        let rules = match value(b"jigmap=") {
            Some(map) if is_one_of(page, b"jigsaw") => {
                let labels: Vec<usize> =
                    split_while(map, is_alphanumeric).0.iter().map(|&label| label.into()).collect();
                Rules::of_regions(STANDARD, pieces::numbered(&labels))?
            }
            None if is_one_of(page, b"jigsaw") => {
                return Err(malformed(
                    "the link gives its jigsaw only by number; it needs a \"jigmap\" of the regions",
                ));
            }
            None if is_one_of(page, b"killersudoku") => return killer(board),
            None if is_one_of(page, b"sudokux") => rules.with(Flag::Diagonals)?,
            None if is_one_of(page, b"windoku") => rules.with(Flag::Windows)?,
            None if page.is_empty() || is_one_of(page, b"sudoku sudokumobile") => rules,
            _ => return Err(fault(format_args!("the rules of SudokuWiki's page {} are not known", quote(page)))),
        };
        Sheet::whole(cells(board)?, rules)
    };
    // A comma or a full stop after the link is the sentence's, or parts the fields of a record.
    let commas = usize::from(is_one_of(page, b"killersudoku"));
    let length = link.split(|&byte| byte == b',').take(1 + commas).map(|part| part.len() + 1).sum::<usize>() - 1;
    Some((length, puzzle().into()))
}

fn cells(board: &[u8]) -> Result<Vec<Slot>, Error> {
    if let Some(code) = board.strip_prefix(b"S9B") {
        return position(split_while(code, is_alphanumeric).0);
    }
    let board = split_while(board, |byte| byte != b',').0;
    let board = board.strip_suffix(b".").filter(|board| board.len() == CELLS || !has(board, b'.')).unwrap_or(board);
    match (count(board, is_cell) == board.len(), board.len()) {
        (true, CELLS) => Ok(board.iter().map(|&byte| Slot::from_byte(byte)).collect()),
        (true, cells) => Err(cell_count(cells)),
        (false, _) => Err(packed("the link's ", board)),
    }
}

/// 81 colours, a comma, and 81 sums of two digits. Cells of one colour that share a side are one cage.
fn killer(board: &[u8]) -> Result<Sheet, Error> {
    let (colours, rest) = split_while(board, is_alphanumeric);
    let sums = split_while(rest.get(1..).unwrap_or_default(), is_alphanumeric).0;
    if colours.len() != CELLS || find(rest, b",") != Some(0) || [sums.len(), digits(sums)] != [2 * CELLS; 2] {
        return Err(malformed("SudokuWiki's killer needs 81 colours, a comma, and 81 sums of two digits"));
    }
    let sums: Vec<usize> = sums.chunks(2).map(|sum| split_number(sum).map_or(0, |(sum, _)| sum)).collect();
    Sheet::whole(Vec::new(), pieces::with_cages(Rules::standard(), &pieces::connected(STANDARD, colours), &sums)?)
}

/// `S9B` and 81 pairs in base 36: 0 is empty, 1 to 9 a given, 10 to 18 an entry, and above that 18 plus the notes as bits.
pub fn code(_before: &[u8], rest: &[u8]) -> Option<(usize, Find)> {
    /// A shorter word only happens to start so.
    const SHORTEST: usize = 20;
    let code = split_while(rest.strip_prefix(b"S9B")?, is_alphanumeric).0;
    (code.len() >= SHORTEST).then(|| ("S9B".len() + code.len(), position(code).map(Sheet::new).into()))
}

fn position(code: &[u8]) -> Result<Vec<Slot>, Error> {
    if code.len() != 2 * CELLS {
        return Err(fault(format_args!("an S9B code has 162 characters, not {}", code.len())));
    }
    let mut slots = Vec::new();
    for (cell, pair) in code.chunks(2).enumerate() {
        slots.push(match u16::from(base_36(pair[0])) * 36 + u16::from(base_36(pair[1])) {
            given @ 0..=9 => Slot::given(given as u8),
            entry @ 10..=18 => Slot::Entry(entry as u8 - 9),
            notes @ 19..=529 => Slot::Notes(notes - 18),
            _ => {
                return Err(fault(format_args!(
                    "in an S9B code, {} is neither a digit nor notes",
                    place(cell, STANDARD)
                )));
            }
        });
    }
    Ok(slots)
}
