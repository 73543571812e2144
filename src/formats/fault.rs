//! What is wrong with a text, and where.

use std::fmt::Write;

use crate::grid::Cell;
use crate::{Error, ErrorCode};

/// A cause and its line. In `template` each `#` stands for the next value as a number, `@` as a cell and `^` as a
/// character: one formatter for all messages keeps the module small.
#[derive(Clone, Copy)]
pub struct Fault {
    pub line: u32,
    template: &'static str,
    values: [usize; 2],
}

impl Fault {
    pub fn new(line: u32, template: &'static str) -> Self {
        Self::with(line, template, 0, 0)
    }

    pub fn with(line: u32, template: &'static str, first: usize, second: usize) -> Self {
        Self { line, template, values: [first, second] }
    }

    /// `byte` stands where a cell should.
    pub fn stray(line: u32, byte: u8) -> Self {
        let template = if byte.is_ascii_graphic() {
            "\"^\" is neither a digit nor a mark for an empty cell"
        } else {
            "a character is neither a digit nor a mark for an empty cell"
        };
        Self::with(line, template, byte.into(), 0)
    }

    pub fn into_error(self, code: ErrorCode) -> Error {
        let mut message = format!("Line {}: ", self.line as usize);
        let [mut value, next] = self.values;
        for byte in self.template.bytes() {
            // Writing to a string can't fail.
            let _ = match byte {
                b'#' => write!(message, "{value}"),
                b'@' => write!(message, "{}", Cell::from_index(value)),
                b'^' => message.write_char(char::from(value as u8)),
                _ => {
                    message.push(char::from(byte));
                    continue;
                }
            };
            value = next;
        }
        message.push('.');
        Error::new(code, message)
    }
}
