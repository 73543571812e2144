//! A line split into cells that each stand alone.

use super::slot::Slot;
use super::text::{SEPARATORS, has, occurrences, split_while, trim};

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
    pub fn of(text: &[u8]) -> Self {
        let mut text = trim(text, b" ");
        let boxed = occurrences(text, b'|') >= 8;
        let Some(&delimiter) = b"|\t;,".iter().find(|&&byte| if byte == b'|' { boxed } else { has(text, byte) }) else {
            return Self::default();
        };
        match text {
            [b'|', inner @ .., b'|'] if boxed && occurrences(inner, b'|') >= 8 => text = inner,
            // The comma after a row of a list, or after a line of 81 fields.
            [inner @ .., b']' | b')' | b'}', b','] => text = inner,
            [inner @ .., last] if *last == delimiter && occurrences(text, delimiter) == 81 => text = inner,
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
            fields.push(field);
        }
        fields
    }

    /// Splits at any run of separators. A plus sign before a digit is part of its word.
    pub fn words(mut text: &[u8]) -> Self {
        let mut fields = Self { sound: true, ..Self::default() };
        while !text.is_empty() {
            let (word, rest) = split_while(text, |byte| byte == b'+' || !has(SEPARATORS, byte));
            if !matches!(word, [] | [b'+']) {
                fields.push(word);
            }
            text = rest.get(1..).unwrap_or_default();
        }
        fields
    }

    #[inline(never)]
    fn push(&mut self, field: &[u8]) {
        let slot = Slot::from_field(field);
        self.sound &= slot.is_some();
        self.has_digit |= slot.is_some_and(Slot::is_filled);
        self.slots.push(slot.unwrap_or_default());
    }
}
