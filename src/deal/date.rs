use std::fmt;

use crate::{Error, ErrorCode};

/// A day of the Gregorian calendar. It displays as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// Months and days count from 1. Fails unless the day exists, in a year up to 9999.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, Error> {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
            4 | 6 | 9 | 11 => 30,
            2 => 28 + u32::from(is_leap),
            _ => 0,
        };
        let date = Self { year, month, day };
        if year <= 9999 && (1..=days).contains(&day) {
            Ok(date)
        } else {
            Err(Error::new(ErrorCode::InvalidInput, format!("The date {date} is not in the calendar.")))
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
