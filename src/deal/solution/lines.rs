//! A box's three rows, or its three columns, as three sets of digits in one word.
//!
//! ```text
//! bit   29 28 ..... 20   19 18 ..... 10    9 8 ...... 0
//!        0 digits 9..1    0 digits 9..1    0 digits 9..1
//!          third line       second line      first line
//! ```
//!
//! A *pick* is such a word with one digit in each line: a line that runs across the three.

/// Three lines of digits.
pub type Lines = u32;

const ONES: Lines = 1 | 1 << 10 | 1 << 20;
const ALL: Lines = 0x1ff * ONES;

/// The choices of [`split`].
pub const SPLITS: u32 = 56;
/// The choices of [`cross`].
pub const CROSSINGS: u32 = 36;
/// The orders of three things.
pub const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// For each of the 27 picks, the lines that give their lowest, middle and highest digit. The 28th picks nothing.
static PICKS: [[Lines; 3]; 28] = {
    let mut picks = [[0; 3]; 28];
    let mut index = 0;
    while index < 27 {
        picks[index][index % 3] |= 0x1ff;
        picks[index][index / 3 % 3] |= 0x1ff << 10;
        picks[index][index / 9] |= 0x1ff << 20;
        index += 1;
    }
    picks
};

/// The digits of one line, bit 0 for the digit 1.
#[inline(always)]
pub fn line(lines: Lines, index: u32) -> u32 {
    lines >> (10 * index) & 0x1ff
}

/// One of the 56 ways to deal a box's digits to the same three lines of the next two boxes: the first of those two.
///
/// Either each line moves whole (2 ways), or one digit of each line goes one way and two the other (2 × 27).
#[inline(always)]
pub fn split(lines: Lines, choice: u32) -> Lines {
    let moved = pick(lines, choice / 2) ^ (lines * (choice % 2));
    turn(moved, 1) | turn(lines ^ moved, 2)
}

/// What two boxes leave for the same three lines of the third.
#[inline(always)]
pub fn remainder(first: Lines, second: Lines) -> Lines {
    ALL & !(first | second)
}

/// One of the 36 ways to run three lines across these, in the order of the first line's digits.
#[inline(always)]
pub fn cross(lines: Lines, choice: u32) -> Lines {
    let (second, third) = (ORDERS[choice as usize % 6], ORDERS[choice as usize / 6]);
    let across = |place: usize| pick(lines, place as u32 + 3 * u32::from(second[place]) + 9 * u32::from(third[place]));
    gather(lines, across(0), across(1))
}

/// Rows for the box with these `columns` that share no digit with the `taken` rows of the box beside it.
///
/// A column whose three digits are all in one taken row has no such order, and the result is then nonsense. Any other
/// column has exactly two, and its bit of the three in `coins` chooses.
#[inline(always)]
pub fn dodge(columns: Lines, taken: Lines, coins: u32) -> Lines {
    let heads = ((coins & 1) | (coins & 2) << 9 | (coins & 4) << 18) * 0x1ff;
    let toss = |options: Lines| or_else(without_lowest(options) & heads, options ^ without_lowest(options));
    let in_row = |row| columns & (line(taken, row) * ONES);
    let (top, middle, bottom) = (in_row(0), in_row(1), in_row(2));
    // Two digits from one row need both other rows, so one of them has first claim on the top.
    let first = toss(middle & where_empty(without_lowest(bottom)) | bottom & where_empty(without_lowest(middle)));
    let second = toss(or_else(bottom & !first, top));
    gather(columns, first, second)
}

/// Whether every row meets every column, so that the two describe a box.
#[inline(always)]
pub fn meet(rows: Lines, columns: Lines) -> bool {
    let carries = |by| (rows & turn(columns, by)) + ALL;
    (carries(0) & carries(1) & carries(2)) >> 9 & ONES == ONES
}

#[inline(always)]
fn pick(lines: Lines, index: u32) -> Lines {
    let [lowest, middle, highest] = PICKS[index as usize];
    let upper = without_lowest(lines);
    let top = without_lowest(upper);
    (lines ^ upper) & lowest | (upper ^ top) & middle | top & highest
}

/// Two picks from `lines` and the digits that they leave, as three lines.
#[inline(always)]
fn gather(lines: Lines, first: Lines, second: Lines) -> Lines {
    let merged = |pick: Lines| line(pick.wrapping_mul(ONES), 2);
    merged(first) | merged(second) << 10 | merged(lines ^ first ^ second) << 20
}

/// Each line gets the digits of the line `by` places on, wrapping round.
#[inline(always)]
fn turn(lines: Lines, by: u32) -> Lines {
    (lines >> (10 * by) | lines << (30 - 10 * by)) & ALL
}

#[inline(always)]
fn without_lowest(lines: Lines) -> Lines {
    lines & (lines + ALL)
}

/// Every digit in the lines that are empty, and none in the others.
#[inline(always)]
fn where_empty(lines: Lines) -> Lines {
    ((lines + ALL) >> 9 & ONES) + ALL
}

/// Each line of `preferred`, or of `other` where that is empty.
#[inline(always)]
fn or_else(preferred: Lines, other: Lines) -> Lines {
    preferred | other & where_empty(preferred)
}
