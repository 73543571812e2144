//! A line split into cells that each stand alone.

use crate::slot::{Alphabet, CELLS, STANDARD, Slot};
use crate::text::{has, is_separator, occurrences, split_while, trim};

/// What forum posts and HoDoKu put at the cells of a step.
const STEP_MARKS: &[u8] = b"*#@^-";

#[derive(Default)]
pub struct Fields {
    pub slots: Vec<Slot>,
    /// Whether there are fields and each is a cell.
    pub sound: bool,
    /// Whether an empty field lies between two others.
    pub gaps: bool,
    /// Whether some field holds a digit and nothing else.
    pub has_digit: bool,
}

impl Fields {
    /// Splits at tabs, commas or semicolons, or at bars if there is one between all cells.
    #[inline(never)]
    pub fn of(text: &[u8], alphabet: Alphabet) -> Self {
        let mut text = trim(text, b" ");
        let (bars, between) = (occurrences(text, b'|'), alphabet.size - 1);
        // A small grid's frame has as many bars around its boxes.
        let around = if alphabet.size < STANDARD && matches!(text, [b'|', .., b'|']) { 2 } else { 0 };
        let boxed = bars >= between + around;
        let Some(&delimiter) = b"|\t;,".iter().find(|&&byte| if byte == b'|' { boxed } else { has(text, byte) }) else {
            return Self::default();
        };
        match text {
            [b'|', inner @ .., b'|'] if bars >= between + 2 => text = inner,
            // The comma after a row of a list, or after a line of 81 fields.
            [inner @ .., b']' | b')' | b'}', b','] => text = inner,
            [inner @ .., last] if *last == delimiter && occurrences(text, delimiter) == CELLS => text = inner,
            _ => {}
        }
        // Where cells are padded, doubled bars are the thick lines between boxes.
        let padded = boxed && has(text, b' ');
        let mut fields = Self { sound: true, ..Self::default() };
        let (mut started, mut skipped) = (false, false);
        for field in text.split(|&byte| byte == delimiter).filter(|field| !(padded && field.is_empty())) {
            let empty = trim(field, b" \"").is_empty();
            fields.gaps |= skipped && !empty && !boxed;
            skipped = started && empty;
            started |= !empty;
            fields.push(alphabet.field(field));
        }
        fields
    }

    /// Splits at any run of separators.
    #[inline(never)]
    pub fn words(text: &[u8], alphabet: Alphabet) -> Self {
        let mut fields = Self { sound: true, ..Self::default() };
        each_word(text, &mut |word| fields.push(alphabet.field(word)));
        // Among notes, `-1` is a marked cell and not an empty one.
        let is_odd =
            !fields.sound || (fields.slots.contains(&Slot::Empty) && fields.slots.iter().any(|s| s.is_notes()));
        if is_odd && fields.slots.len() >= alphabet.size {
            Self::marked(text, alphabet).unwrap_or(fields)
        } else {
            fields
        }
    }

    /// A row of pencil marks, some of whose cells have a step's marks, or a letter in front.
    fn marked(text: &[u8], alphabet: Alphabet) -> Option<Self> {
        let (mut fields, mut plain) = (Self { sound: true, ..Self::default() }, false);
        each_word(text, &mut |word| {
            let mut digits = Vec::new();
            digits.extend(word.iter().filter(|&&byte| !has(STEP_MARKS, byte)));
            let digits = match digits[..] {
                [b'A'..=b'Z', _, ..] | [b'a'..=b'z', _, _, ..] if alphabet.size <= STANDARD => &digits[1..],
                _ => &digits,
            };
            plain |= digits.len() == word.len() || !word[0].is_ascii_alphabetic();
            fields.push(alphabet.set(digits).filter(|&bits| bits != 0).map(Slot::candidates));
        });
        // A header such as `C1 C2 C3` has a letter in every word.
        (fields.sound && plain).then_some(fields)
    }

    #[inline(never)]
    fn push(&mut self, slot: Option<Slot>) {
        self.sound &= slot.is_some();
        self.has_digit |= slot.is_some_and(Slot::is_filled);
        self.slots.push(slot.unwrap_or_default());
    }
}

/// Visits what lies between separators. A plus sign before a digit is part of its word.
#[inline(never)]
pub fn each_word(mut text: &[u8], visit: &mut dyn FnMut(&[u8])) {
    while !text.is_empty() {
        let (word, rest) = split_while(text, |byte| byte == b'+' || !is_separator(byte));
        if !matches!(word, [] | [b'+']) {
            visit(word);
        }
        text = rest.get(1..).unwrap_or_default();
    }
}
