//! Reading the text files that people write, with errors that name the line and the cure.
//!
//! Track, car, rival and scene files are all read through a [`Document`].

mod choice;
pub(crate) mod column;
mod error;
pub(crate) mod part_keys;
mod point_keys;
mod track_file;
mod values;
pub mod write;

pub use choice::{ImportChoice, ImportOptions, Reading};
pub use error::FileError;
#[cfg(feature = "import")]
pub(crate) use error::printable;
pub use track_file::TrackKeys;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};
use switchback_model::decode_text;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The largest TOML file that is read.
const MAX_BYTES: usize = 16 << 20;

/// The text of a TOML file, with every line ended by `\n`.
pub fn source(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::too_large(MAX_BYTES));
    }
    let text = decode_text(bytes);
    let text = contents(&text)?
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n");
    let lines = text.split(['\r', '\n']);
    let lines = lines.map(|line| if is_fence(line) { "" } else { line });
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

/// Whether a line is a Markdown code fence, which text copied from a chat often brings along.
pub(crate) fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}

/// A text without the marks that some editors leave at its ends, unless it is empty or binary.
pub(crate) fn contents(text: &str) -> Result<&str, FileError> {
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.trim().is_empty() {
        Err(FileError::new("the file is empty"))
    } else if text.contains('\0') {
        Err(FileError::new("this is not a text file; save it as UTF-8"))
    } else {
        Ok(text)
    }
}

/// A versioned TOML file, which can say on which line a key stands.
pub struct Document {
    text: String,
}

impl Document {
    /// Checks the syntax, and that `version` is between 1 and `newest`.
    pub fn new(bytes: &[u8], newest: u32) -> Result<Self, FileError> {
        #[derive(serde::Deserialize)]
        struct Header {
            version: Option<i64>,
        }
        let text = source(bytes)?;
        let document = Self { text };
        match document.read::<Header>()?.version {
            None => Err(FileError::new(format!(
                "the file has no version; put `version = {newest}` on its first line"
            ))),
            Some(version) if (1..=i64::from(newest)).contains(&version) => Ok(document),
            Some(version) => Err(document.fault(
                "version",
                format!(
                    "this is format version {version}, and this Switchback reads up to version \
                     {newest}; open it with a newer Switchback"
                ),
            )),
        }
    }

    /// The file's values.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let root = DeTable::parse(&self.text)
            .map_err(|error| self.placed(error.message(), error.span()))?;
        let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
        values::read(&root).map_err(|fault| self.placed(&fault.cause, fault.span))
    }

    fn placed(&self, cause: &str, span: Option<std::ops::Range<usize>>) -> FileError {
        let Some(span) = span.filter(|span| span.end > 0) else {
            return FileError::new(cause);
        };
        let rest = self.text.get(span.start..).unwrap_or_default();
        let line = rest.lines().next().unwrap_or_default();
        let hint = match line.contains(['\u{a0}', '“', '”', '‘', '’', '−']) {
            true => "; retype this line's spaces, quotes and minus signs as plain ones",
            false => "",
        };
        FileError::new(format!("{cause}{hint}")).at(&self.text, span.start)
    }

    /// An error placed at a dotted path such as `points.3.width`, or at as much of it as exists.
    pub fn fault(&self, path: &str, cause: impl Into<String>) -> FileError {
        let fault = FileError::new(cause);
        let Ok(root) = DeTable::parse(&self.text) else {
            return fault;
        };
        let root = DeValue::Table(root.into_inner());
        let (mut value, mut offset) = (&root, None);
        for key in path.split('.') {
            let inner = match key.parse::<usize>() {
                Ok(index) => value.get(index),
                Err(_) => value.get(key),
            };
            let Some(inner) = inner else { break };
            (value, offset) = (inner.get_ref(), Some(inner.span().start));
        }
        match offset {
            Some(offset) => fault.at(&self.text, offset),
            None => fault,
        }
    }
}

/// Reads a list of exactly `N` values. Serde's own arrays ignore any more.
pub fn exactly<'a, D: Deserializer<'a>, T: Deserialize<'a>, const N: usize>(
    reader: D,
) -> Result<[T; N], D::Error> {
    let wrong = |list: Vec<T>| {
        D::Error::custom(format!("this list has {} values; give it {N}", list.len()))
    };
    Vec::deserialize(reader)?.try_into().map_err(wrong)
}

/// The known name that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let scored = known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, name), name));
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|best| best.0 > 0.75).map(|best| best.1)
}
