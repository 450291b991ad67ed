//! Walks through an XML file element by element, so that a long log is never held as a tree.

use crate::FileError;
use crate::import::table::number;
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;

/// The deepest that elements may nest.
const DEEPEST: usize = 1000;

/// An element, and the elements that it is in.
pub(super) struct Element<'a> {
    /// The start tags, from the root's to this element's own.
    path: &'a [BytesStart<'a>],
    /// The element's own text, once it has ended.
    text: Option<&'a str>,
}

impl<'a> Element<'a> {
    /// The name of the element some levels up, without its namespace's prefix.
    fn ancestor(&self, levels: usize) -> &'a str {
        let tag = self.path.iter().rev().nth(levels);
        tag.map_or("", |tag| tag.local_name().into_inner())
    }

    pub fn name(&self) -> &'a str {
        self.ancestor(0)
    }

    pub fn parent(&self) -> &'a str {
        self.ancestor(1)
    }

    /// The element's trimmed text at its end, and `None` at its start.
    pub fn text(&self) -> Option<&'a str> {
        self.text
    }

    pub fn attribute(&self, key: &str) -> Option<Cow<'a, str>> {
        let mut attributes = self.path.last()?.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let value = attributes.find(|own| own.key.as_ref() == key)?.value;
        Some(match unescape(&value) {
            Ok(Cow::Owned(plain)) => plain.into(),
            _ => value,
        })
    }

    /// An attribute that is a number. One that is missing or blank is NaN.
    pub fn number(&self, key: &str) -> Result<f64, String> {
        value(key, &self.attribute(key).unwrap_or_default())
    }
}

/// The number in a text that is known as `name`. A blank one is NaN.
pub(super) fn value(name: &str, text: &str) -> Result<f64, String> {
    number::or_blank(text.trim())
        .ok_or_else(|| format!("`{name}` is `{text}`, which is not a number"))
}

/// The name of a file's first element.
pub(super) fn root(text: &str) -> Result<String, FileError> {
    let mut reader = quick_xml::Reader::from_str(text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => return Ok(tag.local_name().to_string()),
            Ok(Event::Eof) | Err(_) => {
                return Err(FileError::new(
                    "this is not XML, as GPX, KML, TCX and SVG are; check the file's extension",
                ));
            }
            Ok(_) => {}
        }
    }
}

/// Calls `visit` at the start and at the end of each element. Its error is placed on that line.
pub(super) fn walk(
    text: &str,
    format: &str,
    mut visit: impl FnMut(&Element) -> Result<(), String>,
) -> Result<(), FileError> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut path, mut words) = (Vec::new(), String::new());
    loop {
        let offset = reader.buffer_position() as usize;
        let placed = |cause: String| FileError::new(cause).at(text, offset);
        let unsound = |cause: &str| placed(format!("this is not sound {format}: {cause}"));
        match reader.read_event() {
            Ok(Event::Start(_)) if path.len() == DEEPEST => {
                return Err(unsound(&format!("its elements nest over {DEEPEST} deep")));
            }
            Ok(Event::Start(tag)) => {
                path.push(tag);
                words.clear();
                let (path, text) = (&path[..], None);
                visit(&Element { path, text }).map_err(placed)?;
            }
            Ok(Event::End(_)) => {
                let text = Some(words.trim());
                visit(&Element { path: &path, text }).map_err(placed)?;
                path.pop();
                words.clear();
            }
            Ok(Event::Text(part)) => words += &part,
            Ok(Event::CData(part)) => words += &part,
            Ok(Event::GeneralRef(name)) => match name.resolve_char_ref() {
                Ok(Some(character)) => words.push(character),
                _ => words += resolve_predefined_entity(&name).unwrap_or(" "),
            },
            Ok(Event::Eof) if path.is_empty() => return Ok(()),
            Ok(Event::Eof) => return Err(unsound("it is cut short")),
            Ok(_) => {}
            Err(error) => return Err(unsound(&error.to_string())),
        }
    }
}
