//! The section headings of SadMan's `.sdk` files: `[Puzzle]`, `[State]`, `[PencilMarks]`, `[Colours]`.

use crate::collector::Role;
use crate::line::Line;
use crate::text::{find, first_word, trim};

pub fn section(text: &[u8]) -> Option<Line<'static>> {
    let [b'[', name @ .., b']'] = trim(text, b" \t,;\"") else { return None };
    let is_colours = first_word(name) == name && find(name, b"colo").is_some();
    match if is_colours { Role::Colours } else { Role::named(name) } {
        Role::Unnamed => None,
        role => Some(Line::Section(role)),
    }
}
