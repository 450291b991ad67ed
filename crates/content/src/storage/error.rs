use std::path::{Path, PathBuf};
use switchback_track::text::closest;

/// Why something could not be loaded or saved. The message names the file, the place and the cure.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ContentError {
    /// A file could not be read or written, or holds something wrong.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A track file or a circuit file holds something wrong, or ambiguous.
    #[error("{}: {error}", path.display())]
    Track {
        /// The file.
        path: PathBuf,
        /// What is wrong with it, and any choices that would settle it.
        error: switchback_track::FileError,
    },
    /// The storage refused a change, through no fault of the file.
    #[error("{}: {cause}", path.display())]
    Storage {
        /// The file.
        path: PathBuf,
        /// The kind of refusal.
        fault: StorageFault,
        /// The refusal, and its cure.
        cause: String,
    },
    /// A share code cannot be used.
    #[error("{0}")]
    Code(String),
    /// A share code is for a road of pieces that the user lacks.
    #[error(
        "this code is for a road of someone's own pieces; get their set, and put it in the `pieces` folder or give it with --pieces"
    )]
    MissingSet,
    /// A name is not that of anything built in.
    #[error("there is no {kind} `{name}`; {hint}")]
    Unknown {
        /// What was asked for: a track, a car or a driver.
        kind: &'static str,
        /// The name.
        name: String,
        /// What to use instead.
        hint: String,
    },
}

/// Why storage refuses changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    /// It has no room left.
    Full,
    /// It is read-only, or turned off.
    Blocked,
    /// Another program has the file open.
    InUse,
}

impl ContentError {
    pub(crate) fn file(path: &Path, cause: impl ToString) -> Self {
        Self::File {
            path: path.to_owned(),
            cause: cause.to_string(),
        }
    }

    /// `otherwise` ends the list of what would do, as in ", or a car file".
    pub(crate) fn unknown(kind: &'static str, name: &str, known: &[&str], otherwise: &str) -> Self {
        let guess = closest(name, known.iter().copied());
        let guess = guess
            .map(|guess| format!("did you mean `{guess}`? If not, "))
            .unwrap_or_default();
        let hint = format!("{guess}use one of {}{otherwise}", known.join(", "));
        Self::Unknown {
            kind,
            name: name.escape_debug().take(100).collect(),
            hint,
        }
    }
}
