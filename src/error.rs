use std::fmt;

/// The kind of an [`Error`], for programs to act on. Later releases may add kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// An argument or a text is malformed.
    InvalidInput,
    /// A digit stands twice in a unit.
    DuplicateValue,
    /// No cell is empty.
    AlreadySolved,
    /// The puzzle has no solution.
    NoSolution,
    /// The puzzle has more than one solution.
    MultipleSolutions,
    /// None of the allowed strategies makes progress.
    NoStrategyApplies,
    /// A search was asked for the impossible, or used up its work.
    TargetNotReached,
    /// An input is over a stated limit.
    InputTooLarge,
}

impl ErrorCode {
    /// Every kind, in the order of their discriminants.
    pub const ALL: &[Self] = &[
        Self::InvalidInput,
        Self::DuplicateValue,
        Self::AlreadySolved,
        Self::NoSolution,
        Self::MultipleSolutions,
        Self::NoStrategyApplies,
        Self::TargetNotReached,
        Self::InputTooLarge,
    ];
}

/// Why a call failed: a code, and a message that names the cell, line or argument at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: ErrorCode,
    message: String,
    unit: Option<[u8; 2]>,
}

impl Error {
    /// An error whose `message` is a sentence for people.
    #[cold]
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), unit: None }
    }

    pub(crate) fn in_unit(self, unit: [u8; 2]) -> Self {
        Self { unit: Some(unit), ..self }
    }

    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The sentence for people.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The kind and the number of the unit that holds the duplicate, for [`ErrorCode::DuplicateValue`].
    pub fn unit(&self) -> Option<[u8; 2]> {
        self.unit
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
