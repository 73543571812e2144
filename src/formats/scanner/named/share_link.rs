//! The demo's links, `#play?v=1&puzzle=PUZZLE&progress=PROGRESS`. docs/demo.md defines both versions.

use super::Match;
use crate::fault::Fault;
use crate::sheet::{Place, Sheet, Topic, size_for};
use crate::slot::{Alphabet, CELLS, LARGEST, STANDARD, Slot};
use crate::text::{base_36, find, has, split_number, split_while, trim};

const NAME: &str = "the link's progress";
const DAMAGED: Fault = Fault::Malformed("the demo's link is damaged or cut short");
const ANY: Alphabet = Alphabet::of(LARGEST);
/// In version 1, lower codes are sets of notes. An entry is this plus its digit.
const ENTRY: u16 = 512;

pub fn read(before: &[u8], rest: &[u8]) -> Option<Match> {
    if !before.ends_with(b"#") || !rest.starts_with(b"play?") {
        return None;
    }
    let query = split_while(rest, |byte| byte.is_ascii_alphanumeric() || has(b"?=&;.-", byte)).0;
    let (version, puzzle) = (value(query, b"v=")?, value(query, b"puzzle=")?);
    let mut sheet = Sheet::new(ANY.cells(puzzle));
    let result = match version {
        _ if size_for(puzzle.len()).is_none() => Err(Fault::CellCount(puzzle.len())),
        _ if sheet.slots.len() < puzzle.len() => Err(DAMAGED),
        b"1" => first_version(&mut sheet, query),
        b"2" => second_version(&mut sheet, query).ok_or(DAMAGED),
        _ => Err(Fault::Unread("a link from a later version of the demo")),
    };
    let result = result.and_then(|()| if sheet.fits() { Ok(sheet) } else { Err(DAMAGED) });
    Some(Match { length: query.len(), result })
}

/// A parameter, without the full stop of a sentence.
#[inline(never)]
fn value<'a>(query: &'a [u8], key: &[u8]) -> Option<&'a [u8]> {
    let rest = &query[find(query, key)? + key.len()..];
    Some(trim(split_while(rest, |byte| !has(b"&;?", byte)).0, b".-"))
}

/// Two characters in base 36 for each cell that is not a given.
fn first_version(sheet: &mut Sheet, query: &[u8]) -> Result<(), Fault> {
    if sheet.slots.len() != CELLS {
        return Err(Fault::CellCount(sheet.slots.len()));
    }
    let Some(progress) = value(query, b"progress=") else { return Ok(()) };
    let expected = 2 * (CELLS - sheet.count(Slot::is_given));
    if progress.len() != expected {
        return Err(Fault::CodeLength { format: NAME, expected, found: progress.len() });
    }
    let open = sheet.slots.iter_mut().enumerate().filter(|(_, slot)| !slot.is_given());
    for ((cell, slot), pair) in open.zip(progress.chunks(2)) {
        *slot = match base_36(pair) {
            notes @ ..ENTRY => Slot::Notes(notes),
            code if (1..=9).contains(&(code - ENTRY)) => Slot::Entry((code - ENTRY) as u8),
            _ => return Err(Fault::BadCell { format: NAME, cell: Place::of(cell, STANDARD) }),
        };
    }
    Ok(())
}

/// Rules, and `INDEX-[entry][n notes]` for each cell that is touched. Corner marks and colours are no part of a position.
fn second_version(sheet: &mut Sheet, query: &[u8]) -> Option<()> {
    let size = sheet.size() as u16;
    let parts = |key| value(query, key).unwrap_or_default().split(|&byte| byte == b'.').filter(|part| !part.is_empty());
    let size_text = value(query, b"size=").unwrap_or(b"9");
    (numbers(size_text)? == [size]).then(|| sheet.state(Topic::Size, &[size]))?;
    for (key, topic) in [(&b"box="[..], Topic::Box), (b"diagonals=", Topic::Diagonals), (b"windows=", Topic::Windows)] {
        sheet.state(topic, &numbers(value(query, key).unwrap_or_default())?);
    }
    let regions = value(query, b"regions=").unwrap_or_default();
    (regions.len() <= sheet.slots.len()).then_some(())?;
    sheet.state(Topic::Regions, &regions.chunks(1).map(base_36).collect::<Vec<_>>());
    for (count, cage) in parts(b"cages=").enumerate() {
        let numbers = numbers(cage).filter(|_| count < sheet.slots.len())?;
        let (sum, cells) = numbers.split_at_checked(1)?;
        sheet.state(Topic::Sum, sum);
        sheet.state(Topic::Cells, &cells.iter().flat_map(|cell| [cell / size, cell % size]).collect::<Vec<_>>());
    }
    for cell in parts(b"progress=") {
        let (index, marks) = split_number(cell)?;
        let (entry, marks) = split_while(marks.strip_prefix(b"-")?, |byte| !byte.is_ascii_lowercase());
        let notes = split_while(marks.strip_prefix(b"n").unwrap_or_default(), |byte| !byte.is_ascii_lowercase()).0;
        *sheet.slots.get_mut(usize::from(index)).filter(|slot| !slot.is_given())? = match entry {
            [] => Slot::Notes(ANY.set(notes)?),
            &[digit] => ANY.cell(digit)?.entered(),
            _ => return None,
        };
    }
    Some(())
}

/// Numbers with one character between them: at most those of a cage.
#[inline(never)]
fn numbers(mut text: &[u8]) -> Option<Vec<u16>> {
    let mut numbers = Vec::new();
    while !text.is_empty() {
        let (number, rest) = split_number(text).filter(|_| numbers.len() <= LARGEST)?;
        numbers.push(number);
        text = rest.get(1..).unwrap_or_default();
    }
    Some(numbers)
}
