//! What one line is to a drawn grid, whose size is not yet known.

use super::margins::{without_labels, without_words};
use super::split::{Split, Way, split, words};
use crate::formats::sheet::{LARGEST, SMALLEST, STANDARD};
use crate::formats::symbol::{BLANK, Symbol};
use crate::formats::text::{
    MARKS, digits, has, head, is_separator, is_symbol, occurrences, split_number, split_while, trim,
};

/// No row is longer, even with every note written and the columns padded.
pub const MAX_ROW_LENGTH: usize = 1000;
/// Four grids side by side, and a label at each end.
pub const MAX_ROW_CELLS: usize = 4 * STANDARD + 2;

/// In [`Row::marks`]: the first of [`MARKS`].
const DOT: u16 = 1;
/// In [`Row::marks`]: its empty cells, if it has any, are left out.
pub const LEFT_OUT: u16 = 1 << MARKS.len();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Cells for certain, though perhaps too few or too many.
    Cells,
    /// Only dots: an empty row if it is as wide as the others.
    Dots,
    /// Only some other mark, or nothing: an empty row, or else a rule or a spacer.
    Hollow,
    /// A short number, a date, or cells with letters among them: a heading, or else a row.
    Doubtful,
    /// Part of a frame.
    Rule,
}

#[derive(Clone)]
pub struct Row {
    pub line: u32,
    pub kind: Kind,
    /// The line with its name blanked out. A row in Sukaku's notation keeps none.
    pub text: Vec<u8>,
    pub way: Way,
    pub symbols: Vec<Symbol>,
    pub stray: Option<u8>,
    /// The marks for an empty cell that it uses, one bit for each of [`MARKS`].
    pub marks: u16,
    /// Whether words stood beside it.
    pub is_annotated: bool,
    /// Whether a blank line or the like stands above it.
    pub follows_gap: bool,
}

impl Row {
    /// The line as a row, unless it is prose or has too many cells.
    pub fn read(source: &[u8]) -> Option<Self> {
        let row = Self::of_cells(without_labels(source));
        if row.as_ref().is_some_and(|row| row.stray.is_none()) {
            return row;
        }
        let text = without_labels(source);
        let bare =
            without_words(&text).into_iter().find_map(|text| Self::of_cells(text).filter(|row| row.is_whole(source)));
        bare.map(|row| Self { is_annotated: true, ..row }).or(row)
    }

    /// Nine digits and dots: side by side, between commas, or between spaces and the bars of boxes. Most rows are such,
    /// and [`Self::read`] gives the same for them. A collection of grids takes half the time this way.
    pub fn plain(text: &[u8]) -> Option<Self> {
        let (mut symbols, mut is_apart, mut commas, mut bars) = ([BLANK; STANDARD], true, 0, 0);
        let (mut count, mut last, mut dots) = (0, b' ', 0);
        for &byte in head(text, 4 * STANDARD + 1) {
            match byte {
                b'.' | b'0'..=b'9' => {
                    *symbols.get_mut(count)? = Symbol::Char(byte);
                    is_apart &= matches!(last, b' ' | b'|' | b',');
                    (count, dots) = (count + 1, dots + usize::from(byte == b'.'));
                }
                b',' if last != b',' && count > 0 && count < STANDARD => commas += 1,
                b'|' => bars += 1,
                b' ' => {}
                _ => return None,
            }
            last = byte;
        }
        let way = match (text.len(), commas) {
            _ if count < STANDARD || dots == STANDARD => return None,
            (STANDARD, _) if !is_date(text) => Way::Packed,
            (17, 8) if is_apart => Way::Fields,
            (..=36, 0) if is_apart && bars <= 4 => Way::Words,
            _ => return None,
        };
        let marks = if dots > 0 { DOT } else { 0 };
        Some(Self::with_marks(text.to_vec(), Split { way, symbols: symbols.to_vec(), stray: None }, marks))
    }

    /// A row in Sukaku's notation.
    pub fn of_notes(symbols: Vec<Symbol>) -> Self {
        Self::new(Vec::new(), Split { way: Way::Words, symbols, stray: None })
    }

    fn new(text: Vec<u8>, mut cells: Split) -> Self {
        let symbols = &mut cells.symbols;
        // A spreadsheet may have any number of empty columns after its grid.
        while symbols.len() > MAX_ROW_CELLS && symbols.last() == Some(&BLANK) {
            symbols.pop();
        }
        let bit = |symbol: &Symbol| MARKS.iter().position(|&mark| mark == symbol.byte()).map_or(0, |bit| 1 << bit);
        let mut marks = symbols.iter().fold(0, |marks, symbol| marks | bit(symbol));
        if !symbols.iter().any(|symbol| symbol.is_written_empty())
            && (symbols.len() < STANDARD || symbols.contains(&BLANK))
        {
            marks = LEFT_OUT;
        }
        Self::with_marks(text, cells, marks)
    }

    fn with_marks(text: Vec<u8>, Split { way, symbols, stray }: Split, marks: u16) -> Self {
        Self { line: 0, kind: Kind::Cells, text, way, symbols, stray, marks, is_annotated: false, follows_gap: false }
    }

    pub fn width(&self) -> usize {
        self.symbols.len()
    }

    pub fn has_fields(&self) -> bool {
        self.way == Way::Fields
    }

    /// How many of its cells pass `test`.
    pub fn count(&self, test: fn(Symbol) -> bool) -> usize {
        self.symbols.iter().filter(|&&symbol| test(symbol)).count()
    }

    /// Whether it says in writing that some cell is empty.
    pub fn has_written_empty(&self) -> bool {
        self.symbols.iter().any(|symbol| symbol.is_written_empty())
    }

    fn labels(&self) -> Vec<usize> {
        self.symbols.iter().filter(|&&symbol| symbol != BLANK).map(|symbol| symbol.label()).collect()
    }

    fn of_cells(text: Vec<u8>) -> Option<Self> {
        let cells = split(&text);
        let mut row = Self::new(text, cells);
        let (text, width, letters) = (&row.text, row.width(), row.count(Symbol::is_letter));
        row.kind = match row.stray {
            _ if digits(text) + letters + row.count(Symbol::is_word) == 0
                && (row.way != Way::Fields || row.stray.is_none()) =>
            {
                row.kind_without_digits()
            }
            _ if width > MAX_ROW_CELLS => return None,
            Some(_) if row.way == Way::Fields => Kind::Doubtful,
            Some(stray) => {
                let strays = row.count(|symbol| !is_symbol(symbol.byte())) + letters;
                let is_prose = occurrences(text, stray) < strays && digits(text) * 2 <= width;
                (!is_prose && width >= STANDARD * 2 / 3).then_some(Kind::Doubtful)?
            }
            None if letters > 0 => row.kind_with_letters(letters)?,
            None if is_date(text) || (width <= STANDARD && is_size(text)) || (width < STANDARD && is_number(text)) => {
                Kind::Doubtful
            }
            None => Kind::Cells,
        };
        Some(row)
    }

    fn kind_without_digits(&self) -> Kind {
        let is_row = match self.marks {
            LEFT_OUT => self.way == Way::Fields || has(&self.text, b'|'),
            marks => marks.is_power_of_two() && (SMALLEST..=MAX_ROW_CELLS).contains(&self.width()),
        };
        match self.marks {
            _ if !is_row || self.stray.is_some() || has(&self.text, b'+') => Kind::Rule,
            DOT => Kind::Dots,
            _ => Kind::Hollow,
        }
    }

    /// A letter is a row's label, a digit above 9, a region's name, or part of a word.
    fn kind_with_letters(&self, letters: usize) -> Option<Kind> {
        let (text, width) = (trim(&self.text, b" \t|\">"), self.width());
        let is_label = |letter: Option<&u8>, next: Option<&u8>| {
            letter.is_some_and(|&byte| Symbol::Char(byte).is_letter()) && next.is_none_or(|&byte| is_separator(byte))
        };
        let labels = usize::from(is_label(text.first(), text.get(1)))
            + usize::from(is_label(text.last(), text.iter().nth_back(1)));
        if letters <= labels && (width >= SMALLEST || has(&self.text, b'|')) {
            return Some(Kind::Cells);
        }
        let named = self.labels();
        if letters == named.len() && named.windows(2).all(|pair| pair[0] < pair[1] && pair[1] - pair[0] <= 2) {
            // It heads the columns.
            return (letters >= SMALLEST).then_some(Kind::Rule);
        }
        let mut groups = words(text);
        groups.retain(|group| group.len() > 1);
        let is_word =
            |group: &[u8]| matches!(group, [b'A'..=b'Z', b'a'..=b'z', third @ b'a'..=b'z', ..] if group[1] != *third);
        let are_even = groups.iter().all(|group| group.len() == groups[0].len() && !is_word(group));
        // Without a numeral or a mark, a map repeats a letter, and a full grid is large.
        let is_lettered = letters < width || width > STANDARD || named.windows(2).any(|pair| pair[0] == pair[1]);
        (width >= SMALLEST && (self.way != Way::Packed || (are_even && is_lettered))).then_some(Kind::Doubtful)
    }

    /// Whether this is all of a row or a rule, so that the rest of its `line` can't belong to it.
    fn is_whole(&self, line: &[u8]) -> bool {
        /// Shorter rules decorate titles.
        const SHORTEST_RULE: usize = 11;
        let (text, width) = (trim(&self.text, b" "), self.width());
        let is_other_size = (SMALLEST..=LARGEST).contains(&width) && self.marks & !LEFT_OUT != 0;
        // A letter at the end is rather a key that the words explain.
        self.stray.is_none()
            && !self.symbols.last().is_some_and(|last| last.is_letter() && last.byte().is_ascii_lowercase())
            && match self.kind {
                Kind::Doubtful => is_other_size && self.way == Way::Words && self.count(Symbol::is_letter) > 0,
                // `----------- Puzzle 2 -----------` is a title.
                Kind::Rule | Kind::Hollow if self.marks != LEFT_OUT && width != STANDARD => {
                    text.len() >= SHORTEST_RULE && trim(line, b" ").last().is_some_and(|&last| !has(text, last))
                }
                Kind::Rule => text.len() >= SHORTEST_RULE && !line.ends_with(&text[..1]),
                _ if self.way == Way::Fields => width >= STANDARD || has(text, b'|'),
                _ if self.marks == LEFT_OUT && matches!(text, [b'|', .., b'|']) => true,
                _ => width.is_multiple_of(STANDARD) || (is_other_size && self.way == Way::Words),
            }
    }

    /// Whether the cells count up from 0 or 1, as the heading of the columns does.
    pub fn is_ruler(&self, size: usize) -> bool {
        let labels = self.labels();
        labels.len() == size && labels[0] <= 1 && labels.windows(2).all(|pair| pair[0] + 1 == pair[1])
    }
}

/// Whether `text` is a date in this century, with the year first or last, and perhaps a time.
fn is_date(text: &[u8]) -> bool {
    let (date, time) = split_while(trim(text, b" \t,;\"([])"), |byte| !is_separator(byte));
    let year = matches!(date, [b'2', b'0', _, _, b'-' | b'.', ..] | [.., b'-' | b'.', b'2', b'0', _, _]);
    year && date.len() <= "2026-03-01".len() && digits(date) + 2 == date.len() && (time.is_empty() || has(time, b':'))
}

/// Whether `text` gives the size of a grid or a box: `9x9`, `2 x 3`, `9,9`, `9 9 9`, `3 3 9`.
fn is_size(text: &[u8]) -> bool {
    let Some((first, rest)) = split_number(trim(text, b" \t,;\"([])")) else { return false };
    let (joint, rest) = split_while(rest, |byte| has(b" \t,;xX*\"", byte));
    let Some((second, rest)) = split_number(rest).filter(|_| (2..=LARGEST).contains(&first)) else { return false };
    match (trim(joint, b" \""), trim(rest, b" \t,;\"")) {
        (b"x" | b"X", []) => second <= LARGEST,
        ([] | [_], [] | [b'1'..=b'9']) => first == second,
        _ => false,
    }
}

/// Whether `text` is a number or two, decorated or not: `12`, `3.`, `4.5`, `-- 7 --`, `9 9`, `12:30:05`.
fn is_number(text: &[u8]) -> bool {
    let number = trim(text, b" -*_.:()[]");
    let joints = occurrences(number, b':') + usize::from(has(number, b'.') || has(number, b' '));
    digits(number) > 0 && digits(number) + joints == number.len()
}
