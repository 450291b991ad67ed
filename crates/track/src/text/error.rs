//! The error of every text file.

use super::ImportChoice;
use std::fmt;

/// What is wrong in a text file, and where. The message includes the cure.
#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    cause: String,
    /// The line's number and its text.
    line: Option<(usize, String)>,
    choices: Vec<ImportChoice>,
}

impl FileError {
    /// A fault of the file as a whole.
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self {
            cause: printable(&cause.into(), 600),
            line: None,
            choices: Vec::new(),
        }
    }

    /// The refusal of a file that is over a limit in bytes.
    pub(crate) fn too_large(limit: usize) -> Self {
        Self::new(format!("the file is over the limit of {} MB", limit >> 20))
    }

    /// Places the fault on the line of `text` that holds the byte at `offset`.
    pub(crate) fn at(self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let mark = if text.contains('\n') { '\n' } else { '\r' };
        let start = before.rfind(mark).map_or(0, |end| end + 1);
        let excerpt = text[start..].split(mark).next().unwrap_or_default();
        let number = 1 + before.matches(mark).count();
        let line = Some((number, printable(excerpt.trim(), 120)));
        Self { line, ..self }
    }

    #[cfg(feature = "import")]
    pub(crate) fn adding(self, words: &str) -> Self {
        Self {
            cause: self.cause + words,
            ..self
        }
    }

    #[cfg(feature = "import")]
    pub(crate) fn offering(self, choices: Vec<ImportChoice>) -> Self {
        Self { choices, ..self }
    }

    /// The ways to read a circuit file that is ambiguous. For any other error this is empty.
    pub fn choices(&self) -> &[ImportChoice] {
        &self.choices
    }

    /// The line, counted from 1, if the fault has a place.
    pub fn line(&self) -> Option<usize> {
        self.line.as_ref().map(|line| line.0)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.line {
            Some((number, text)) => write!(f, "line {number}: {}\n    {text}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for FileError {}

/// The first `most` characters of a text, without control characters, so that a file's own text
/// cannot flood or steer the terminal that shows it.
pub(crate) fn printable(text: &str, most: usize) -> String {
    let plain = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let cut = text.chars().nth(most).map(|_| '…');
    plain.take(most).chain(cut).collect()
}
