//! Words that name a rule, which the puzzles near them must have.

use super::sheet::{Leftover, Sheet};
use super::text::{find, head, is_alphanumeric, is_letter, is_one_of, quote, runs, split_while, starts_with, trim};

const JIGSAW: &[u8] = b"jigsaw irregular squiggly nonomino region";
const OTHER: &[u8] = b"cage diagonal windoku hyper thermo thermometer arrow kropki consecutive nonconsecutive knight \
    antiknight antiking sandwich whisper renban palindrome disjoint asterisk girandola argyle samurai futoshiki kenken \
    calcudoku sudokux xsudoku pzprv";
/// After the name of a rule, these say that it is off or that something else is meant.
const DENIALS: &[u8] = b"false null none no off 0 classic standard normal regular default keys wing chain cycle";

#[derive(Clone)]
pub struct Claim {
    pub leftover: Leftover,
    jigsaw: bool,
    killer: bool,
    other: bool,
}

impl Claim {
    /// What a remark or a link's path claims.
    pub fn of(text: &[u8]) -> Option<Self> {
        let (mut jigsaw, mut killer, mut other, mut first) = (false, false, false, None);
        let (mut words, mut previous) = (runs(text, is_alphanumeric), &b""[..]);
        while let Some(word) = words.next() {
            let name = split_while(word, is_letter).0;
            let stem = match name.len().checked_sub(b"sudoku".len()) {
                Some(length @ 4..) if starts_with(&name[length..], b"sudoku") => &name[..length],
                _ => name.strip_suffix(b"s").unwrap_or(name),
            };
            let is_x = |one, other| is_one_of(one, b"sudoku") && is_one_of(other, b"x");
            let is_pair = is_x(previous, word) || is_x(word, previous);
            previous = word;
            if name.len() < 4 && !is_pair {
                continue;
            }
            let is_key = is_one_of(word, b"variant") && matches!(trim(head(words.rest, 3), b" \""), [b':' | b'=', ..]);
            let named =
                [is_one_of(stem, JIGSAW), is_one_of(stem, b"killer"), is_one_of(stem, OTHER) || is_key || is_pair];
            if named.contains(&true)
                && !runs(words.rest, is_alphanumeric).next().is_some_and(|next| is_one_of(next, DENIALS))
            {
                (jigsaw, killer, other) = (jigsaw || named[0], killer || named[1], other || named[2]);
                first.get_or_insert(if is_pair { b"Sudoku X" } else { word });
            }
        }
        // The givens of an ordinary puzzle may be laid out with diagonal symmetry.
        let name = quote(first.filter(|_| find(text, b"symmetr").is_none())?);
        let why = format!("{name} names a rule that can't be accounted for");
        Some(Self { leftover: Leftover { why, jigsaw: None }, jigsaw, killer, other })
    }

    /// A short title, a table's header or a tag may name the rules of the puzzles under it. A sentence only talks of them.
    pub fn of_title(text: &[u8]) -> Option<Self> {
        const MOST_WORDS: usize = 6;
        let mut words = runs(text, |byte| byte != b' ').filter(|word| word.iter().any(|&byte| is_letter(byte)));
        (trim(text, b" \t").starts_with(b"<") || words.nth(MOST_WORDS).is_none()).then(|| Self::of(text))?
    }

    /// Whether `sheet` has what is claimed. "Killer" is also just a word for hard.
    pub fn is_met_by(&self, sheet: &Sheet) -> bool {
        let is_jigsaw = sheet.rules.as_ref().is_some_and(|rules| rules.box_shape().is_none());
        sheet.is_whole || !(self.other || (self.jigsaw && !is_jigsaw) || (self.killer && !sheet.has_enough_givens()))
    }
}
