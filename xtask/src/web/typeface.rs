//! The part of the typeface that the site fetches. A browser's own fonts draw any other letter.

use anyhow::{Result, anyhow};
use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
use skrifa::raw::collections::IntSet;
use skrifa::{FontRef, Tag};

/// What names are mostly typed in: ASCII, Latin-1 and Latin Extended-A.
const LATIN: [std::ops::RangeInclusive<char>; 2] = [' '..='~', '\u{a0}'..='\u{17f}'];
/// What the game's code puts among its words.
const SIGNS: &str = "−–—‘’“”…·•×°²←→↑↓★✓";
/// The OpenType features that ordinary text uses. Each other one would bring its own glyphs.
const FEATURES: [&[u8; 4]; 4] = [b"ccmp", b"kern", b"locl", b"mark"];

/// Inter Italic, with Latin letters and whichever others it has of some catalogues.
pub fn subset<'a>(catalogues: impl Iterator<Item = &'a str>) -> Result<Vec<u8>> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE_ITALIC)?;
    let used = catalogues.chain([SIGNS]).flat_map(str::chars);
    // Labels are drawn in capitals.
    let cased = used.flat_map(|letter| letter.to_uppercase().chain([letter]));
    let letters = cased
        .chain(LATIN.into_iter().flatten())
        .map(u32::from)
        .collect();
    let plan = Plan::new(
        &IntSet::empty(),
        &letters,
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &FEATURES.map(Tag::new).into_iter().collect(),
        // The names hold its copyright and its licence.
        &(0..15).map(Into::into).collect(),
        &[0x409].into_iter().collect(),
    );
    subset_font(&font, &plan).map_err(|error| anyhow!("the typeface cannot be cut: {error}"))
}
