//! The capitals that signs are painted in, as strokes.

use switchback_model::glam::{Vec2, vec2};
use switchback_model::{Color, Mesh};

/// Units from the start of one letter to that of the next, and from one line to the next. A letter is
/// 4 wide and 6 high.
const PITCH: Vec2 = vec2(5.6, 8.6);
/// The width of a stroke, in those units.
const STROKE: f32 = 0.95;

/// The characters that each glyph stands for, and its strokes. A stroke is a run of points, each an x
/// digit and then a y digit.
const GLYPHS: &[(&str, &str)] = &[
    (" ", ""),
    ("AÀÁÂÃÄÅĀĂĄАΑ", "002640 1232"),
    ("BВΒ", "00063645443303 3342413000"),
    ("CÇĆČС", "4536160501103041"),
    ("DĎĐÐ", "00062644422000"),
    ("EÈÉÊËĒĖĘĚЕЁΕ", "46060040 0333"),
    ("F", "460600 0333"),
    ("GĞ", "45361605011030414323"),
    ("HНΗ", "0006 4046 0343"),
    ("IÌÍÎÏĪİІΙ", "2026 1636 1030"),
    ("J", "4641301001"),
    ("KКΚ", "0006 460340"),
    ("LŁ", "060040"),
    ("MМΜ", "0006234640"),
    ("NÑŃŇΝ", "00064046"),
    ("OÒÓÔÕÖØŌŐОΟ", "100105163645413010"),
    ("PРΡ", "00063645443303"),
    ("Q", "100105163645413010 2240"),
    ("RŘ", "00063645443303 2340"),
    ("SŚŞŠȘ", "453616050413334241301001"),
    ("TŤȚТΤ", "0646 2620"),
    ("UÙÚÛÜŪŮŰ", "060110304146"),
    ("V", "062046"),
    ("W", "0610233046"),
    ("XХΧ", "0046 0640"),
    ("YÝŸΥ", "062346 2320"),
    ("ZŹŻŽΖ", "06460040"),
    ("0", "100105163645413010 2224"),
    ("1", "152620 1030"),
    ("2", "05163645440040"),
    ("3", "05163645443323 334241301001"),
    ("4", "30360242"),
    ("5", "460603334241301001"),
    ("6", "36160501103041423303"),
    ("7", "064610"),
    ("8", "130405163645443313020110304142 3342"),
    ("9", "10304145361605041343"),
    (".", "2020"),
    (",", "2110"),
    ("!", "2622 2020"),
    ("?", "05163645442322 2020"),
    (":;", "2424 2121"),
    ("'’‘`", "2624"),
    ("\"“”", "1614 3634"),
    ("-–—", "1333"),
    ("_", "0040"),
    ("+", "0343 2125"),
    ("=", "0444 0242"),
    ("/", "1036"),
    ("\\", "1630"),
    ("([{", "36151130"),
    (")]}", "16353110"),
    ("<←", "450341"),
    (">→", "054301"),
    ("^", "042644"),
    ("*", "2125 0442 0244"),
    ("#", "1016 3036 0242 0444"),
    ("%", "0046 0505 4141"),
    ("&", "40041626350201102042"),
];

fn strokes_of(letter: char) -> Option<&'static str> {
    GLYPHS
        .iter()
        .find(|glyph| glyph.0.contains(letter))
        .map(|glyph| glyph.1)
}

/// Whether `paint` has a capital for every character of a text. It leaves accents off.
pub fn can_paint(text: &str) -> bool {
    text.to_uppercase()
        .chars()
        .all(|letter| strokes_of(letter).is_some())
}

/// A text as one line, or if it is long as two, broken at the space nearest its middle.
pub fn lines(text: &str) -> Vec<&str> {
    let spaces = text.match_indices(' ').map(|(index, _)| index);
    match spaces
        .min_by_key(|index| index.abs_diff(text.len() / 2))
        .filter(|_| text.chars().count() > 10)
    {
        Some(index) => vec![&text[..index], &text[index + 1..]],
        None => vec![text],
    }
}

/// A text in the XY plane, facing +Z, at any size. A character that has no capital here is a box.
pub fn paint(text: &str) -> Mesh {
    let (mut mesh, capitals) = (Mesh::default(), text.trim().to_uppercase());
    for (row, line) in lines(&capitals).into_iter().enumerate() {
        let start = -(line.chars().count() as f32) / 2.0;
        for (column, letter) in line.chars().enumerate() {
            let corner = PITCH * vec2(start + column as f32, -(row as f32));
            for stroke in strokes_of(letter)
                .unwrap_or("0040460600")
                .split_whitespace()
            {
                let digits = stroke.as_bytes().as_chunks::<2>().0.iter();
                let points = Vec::from_iter(digits.map(|pair| {
                    corner + Vec2::from_array(pair.map(|digit| f32::from(digit - b'0')))
                }));
                for pair in points.windows(2) {
                    add_stroke(&mut mesh, pair[0], pair[1], STROKE, Color::WHITE);
                }
            }
        }
    }
    mesh
}

/// Adds a line with square ends in the XY plane, facing +Z.
pub(super) fn add_stroke(mesh: &mut Mesh, from: Vec2, to: Vec2, width: f32, color: Color) {
    let along = (to - from).normalize_or(Vec2::X) * width / 2.0;
    let corners = [
        from - along - along.perp(),
        to + along - along.perp(),
        to + along + along.perp(),
        from - along + along.perp(),
    ];
    mesh.add_face(&corners.map(|corner| corner.extend(0.0)), color);
}
