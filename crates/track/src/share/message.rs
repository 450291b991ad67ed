//! Finds a share code in a message, among whatever a chat or an email has put round it and in it.

use super::code::PREFIX;

/// How many gaps, from each end of the text after a code's start, are tried as the code's end.
const MOST_GAPS: usize = 32;
/// How many things that start like a code are tried.
const MOST_STARTS: usize = 8;

/// The start of a code, and the text that may belong to it.
pub(super) struct Found {
    /// The digit after the prefix.
    pub version: char,
    /// The letters of base64url that follow, up to the first of any other kind.
    letters: String,
    /// Where in `letters` a space or a line break was left out, and then their length.
    gaps: Vec<usize>,
}

impl Found {
    /// What the code's body may be. A gap is either where a long line was wrapped or where other
    /// words begin, and only the checksum can tell which.
    pub fn bodies(&self) -> impl Iterator<Item = &str> {
        let (early, late) = self.gaps.split_at(MOST_GAPS.min(self.gaps.len()));
        let ends = late.iter().rev().take(MOST_GAPS).chain(early);
        ends.map(|&end| &self.letters[..end])
    }
}

/// Whether a character can have been put inside a code by wrapping or quoting it.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || "\u{ad}\u{200b}\u{2060}\u{feff}>".contains(c)
}

/// What may be codes: first those that follow a `#`, and then those that start a word.
pub(super) fn find(text: &str) -> Vec<Found> {
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    let after = |is_mark: fn(char) -> bool| {
        let marks = text.match_indices(is_mark);
        marks.map(|(index, mark)| &text[index + mark.len()..])
    };
    let starts_word = |c: char| is_gap(c) || "\"'`“”‘’<([*:".contains(c);
    after(|c| c == '#')
        .filter_map(|rest| read(rest.trim_start_matches(is_gap)))
        .chain(read(&text))
        .chain(after(starts_word).filter_map(read))
        .take(MOST_STARTS)
        .collect()
}

/// The code that a text starts with.
fn read(text: &str) -> Option<Found> {
    // A phone's keyboard capitalises the start of a message.
    let mut rest = text.chars();
    for (index, wanted) in PREFIX.chars().enumerate() {
        rest.find(|&c| index == 0 || !is_gap(c))
            .filter(|c| c.eq_ignore_ascii_case(&wanted))?;
    }
    let version = rest.find(|&c| !is_gap(c)).filter(char::is_ascii_digit)?;
    let (mut letters, mut gaps) = (String::new(), Vec::new());
    for c in rest {
        match c {
            _ if is_gap(c) => gaps.push(letters.len()),
            'a'..='z' | 'A'..='Z' | '0'..='9' | '-' | '_' => letters.push(c),
            _ => break,
        }
    }
    gaps.push(letters.len());
    gaps.dedup();
    Some(Found {
        version,
        letters,
        gaps,
    })
}
