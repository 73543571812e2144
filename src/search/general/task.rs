//! What a search is asked, and what it answers.

use crate::Random;
use crate::grid::Rules;

pub struct Task<'a> {
    pub rules: &'a Rules,
    pub values: &'a [u8],
    /// A cell, and a value that it may not take.
    pub forbidden: Option<(usize, u8)>,
    pub limit: u32,
    pub preference: Preference<'a>,
    pub max_work: u32,
}

/// Which digit a guess tries first.
pub enum Preference<'a> {
    Lowest,
    Like(&'a [u8]),
    Random(&'a mut Random),
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions {
    /// How many, up to the limit.
    pub count: u32,
    /// The first of them.
    pub first: Option<Vec<u8>>,
    /// Another.
    pub second: Option<Vec<u8>>,
}

impl Solutions {
    pub(super) const NONE: Self = Self { count: 0, first: None, second: None };
}
