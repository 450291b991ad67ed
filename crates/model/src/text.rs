//! Turns the bytes of a text file into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;

/// The bytes from which the encoding is judged. The detector is slow, and a log can be 200 MB.
const SAMPLE: usize = 256 << 10;
/// A West European domain, which makes the detector take a short text for Windows-1252.
const REGION: &[u8] = b"fr";

/// The text of a file, decoded as a browser decodes one that does not name its encoding.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE)], false);
    let encoding = detector.guess(Some(REGION), Utf8Detection::Allow);
    encoding.decode(bytes).0
}
