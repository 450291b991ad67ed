//! The lines of an OBJ or MTL file, each a keyword and its arguments.

use std::borrow::Cow;

pub(super) struct Statement<'a> {
    /// The line that it starts on, counting from 1.
    pub line: usize,
    text: Cow<'a, str>,
}

/// The statements of a text. A backslash at the end of a line joins the next one to it.
pub(super) fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut lines = (1..).zip(
        text.lines()
            .flat_map(|line| line.split('\r'))
            .map(str::trim),
    );
    std::iter::from_fn(move || {
        let (line, first) = lines.find(|(_, text)| !text.is_empty() && !text.starts_with('#'))?;
        let mut text = Cow::Borrowed(first);
        while text.ends_with('\\') {
            let joined = text.to_mut();
            joined.pop();
            joined.push(' ');
            joined.push_str(lines.next().map_or("", |next| next.1));
        }
        Some(Statement { line, text })
    })
}

impl Statement<'_> {
    pub fn keyword(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    /// All that follows the keyword. A name may hold spaces, and a `#`, as in `Material #25`.
    pub fn rest(&self) -> &str {
        self.text.trim()[self.keyword().len()..].trim()
    }

    /// The arguments, up to any comment.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let words = self.rest().split_whitespace();
        words.take_while(|word| !word.starts_with('#'))
    }

    /// The arguments, up to the first that is not a finite number.
    pub fn numbers(&self) -> impl Iterator<Item = f32> {
        self.words().map_while(number)
    }
}

/// A finite number, which an exporter may have written with its language's decimal comma.
pub(super) fn number(word: &str) -> Option<f32> {
    let number = word.parse::<f32>();
    let number = number.or_else(|_| {
        word.split('#')
            .next()
            .unwrap_or(word)
            .replace(',', ".")
            .parse()
    });
    number.ok().filter(|number| number.is_finite())
}

/// A name without the comment that may follow it, or the quotation marks that may surround it.
pub(super) fn bare(name: &str) -> &str {
    let name = name.split_once(" #").map_or(name, |parts| parts.0);
    name.trim().trim_matches('"')
}
