//! Numbers as people, spreadsheets and loggers write them.

/// What spreadsheets, R, pandas and loggers write for a value that is not known.
const BLANKS: [&str; 9] = ["", "-", "--", "---", "?", "na", "n/a", "null", "none"];

/// A number with a decimal point or a decimal comma, and perhaps marks between the thousands.
///
/// A lone comma or point is the decimal mark; of two different marks, the last is.
pub(in crate::import) fn parse(cell: &str) -> Option<f64> {
    if let Ok(plain) = cell.parse() {
        return Some(plain);
    } else if !cell.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let cell = cell.replace('\u{2212}', "-");
    let cell = cell.trim_start_matches('\'');
    let cell = cell.strip_suffix('m').unwrap_or(cell).trim_end();
    let mark = cell.rfind(['.', ',']);
    let mark = mark.filter(|&at| cell.matches(&cell[at..=at]).count() == 1);
    let (whole, fraction) = mark.map_or((cell, ""), |at| (&cell[..at], &cell[at + 1..]));

    let separators = ['.', ',', ' ', '\'', '\u{2019}', '\u{a0}', '\u{202f}'];
    let groups: Vec<&str> = whole.split(separators).collect();
    let in_threes = groups[1..].iter().all(|group| group.len() == 3);
    let plain = format!("{}.{fraction}", groups.concat());
    plain.parse().ok().filter(|_| in_threes)
}

/// A number, or NaN for a cell that is blank or says that it has no value.
pub(in crate::import) fn or_blank(cell: &str) -> Option<f64> {
    parse(cell).or_else(|| {
        let word = cell.trim_start_matches('#');
        let is_blank = BLANKS.iter().any(|blank| word.eq_ignore_ascii_case(blank));
        // A cell of `#####` had a value, which was too wide for its column.
        (is_blank && cell.len() - word.len() < 2).then_some(f64::NAN)
    })
}

/// An angle in degrees, or in degrees, minutes and seconds, with a sign or a compass letter.
pub(super) fn angle(cell: &str) -> Option<f64> {
    if let Some(plain) = or_blank(cell) {
        return Some(plain);
    }
    let bare = cell.trim_matches(|c: char| "NSEWnsew ".contains(c));
    let is_negative = bare.starts_with(['-', '\u{2212}']) || cell.contains(['S', 'W', 's', 'w']);
    let parts = bare.split(['°', 'º', '\'', '′', '"', '″', ':', ' ']);
    let mut parts = parts
        .filter(|part| !part.is_empty())
        .zip([1.0, 60.0, 3600.0])
        .peekable();
    parts.peek()?;
    let degrees: Option<f64> = parts
        .map(|(part, unit)| Some(parse(part)?.abs() / unit))
        .sum();
    degrees.map(|degrees| if is_negative { -degrees } else { degrees })
}

/// Whether a column is of whole numbers with marks between the thousands, which is known by a step
/// from 9xx to 1.0xx.
pub(super) fn is_grouped(cells: impl Iterator<Item = String>) -> bool {
    let groups = |cell: &str| -> Option<Vec<u32>> {
        let parts = cell.trim_start_matches('-').split(['.', ',']).enumerate();
        let group = |(index, part): (usize, &str)| {
            let is_group = part.len() == 3 || (index == 0 && part.len() < 3);
            part.parse().ok().filter(|_| is_group)
        };
        parts.map(group).collect()
    };
    let (mut last, mut has_step) = (Vec::new(), false);
    for cell in cells {
        let Some(own) = groups(&cell) else {
            return false;
        };
        has_step |= matches!(
            (&last[..], &own[..]),
            ([800..1000], [1, 0..200]) | ([1, 0..200], [800..1000])
        );
        last = own;
    }
    has_step
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_each_country_writes_them() {
        for cell in [
            "-1234.5",
            "-1234,5",
            "-1,234.5",
            "-1.234,5",
            "\u{2212}1 234,5",
            "-1234.5 m",
        ] {
            assert_eq!(parse(cell), Some(-1234.5), "{cell}");
        }
        for cell in ["", "m", "x", "1,2,3", "1.5,2.5", "12 5"] {
            assert_eq!(parse(cell), None, "{cell}");
        }
    }

    #[test]
    fn angles_are_read_with_minutes_and_compass_letters() {
        for cell in ["-33.5", "33.5°S", "W 33,5", "33°30'00.0\"S", "-33 30"] {
            assert_eq!(angle(cell), Some(-33.5), "{cell}");
        }
        assert_eq!((angle("33.5N"), angle("no fix")), (Some(33.5), None));
    }
}
