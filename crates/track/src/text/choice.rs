//! The options of an import, and the choices that an ambiguous circuit file leaves.
//!
//! They are here rather than in `import` because a [`FileError`](super::FileError) carries them.

use std::fmt;

/// What a circuit file does not say, or says wrongly. Messages name each as a flag of its name.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ImportOptions {
    /// Metres from edge to edge, in place of the file's own widths.
    pub width: Option<f64>,
    /// What the columns are, in place of the header, as in `lat,lon,skip,height`.
    pub columns: Option<String>,
    /// Which of several lines to use: its number from 1, its name, a comma list of those, or `not`
    /// and a list.
    pub feature: Option<String>,
    /// Which of the laps that a map's lines make to use, from 1, which is the main one.
    pub lap: Option<usize>,
    /// What the file's positions, heights and widths are multiplied by.
    pub scale: Option<f64>,
    /// Whether it is a lap. `None` closes it if its ends nearly meet.
    pub closed: Option<bool>,
}

impl ImportOptions {
    /// The values that [`ImportOptions::scale`] can have.
    pub const SCALES: std::ops::RangeInclusive<f64> = 1e-4..=1e4;
}

/// One way to read an ambiguous circuit file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ImportChoice {
    /// What the file is then taken to mean.
    pub reading: Reading,
    /// The options with which to import it again.
    pub options: ImportOptions,
}

/// What an ambiguous circuit file might mean.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reading {
    /// The third column holds heights.
    Heights,
    /// The third column holds widths.
    Widths,
    /// The coordinates are longitude, then latitude.
    LongitudeFirst,
    /// The coordinates are latitude, then longitude.
    LatitudeFirst,
    /// The coordinates are metres, though the format calls for degrees.
    Metres,
    /// The y column is the height.
    YUp,
    /// The z column is the height.
    ZUp,
    /// The circuit is one of the file's lines.
    Line {
        /// The line's number in the file, from 1.
        number: usize,
        /// The line's name, which may be empty.
        name: String,
        /// The line's length.
        metres: f64,
    },
    /// The circuit is one of the laps that the lines of a map make.
    Lap {
        /// The lap's number, from 1, which is the main one.
        number: usize,
        /// The names of the lines that set it apart, which may be empty.
        name: String,
        /// The lap's length.
        metres: f64,
    },
    /// The file is a model of a circuit, or is not in metres, and is multiplied by this.
    Scaled(f64),
    /// The line is a lap, though its ends do not meet.
    Closed,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fn shown(name: &str) -> &str {
            if name.is_empty() {
                "one with no name"
            } else {
                name
            }
        }
        match self {
            Self::Heights => f.write_str("heights"),
            Self::Widths => f.write_str("widths"),
            Self::LongitudeFirst => f.write_str("longitude, then latitude"),
            Self::LatitudeFirst => f.write_str("latitude, then longitude"),
            Self::Metres => f.write_str("metres"),
            Self::YUp => f.write_str("y up"),
            Self::ZUp => f.write_str("z up"),
            Self::Line {
                number,
                name,
                metres,
            } => {
                write!(f, "--feature {number}: {}, {metres:.0} m", shown(name))
            }
            Self::Lap {
                number,
                name,
                metres,
            } => write!(f, "--lap {number}: {}, {metres:.0} m", shown(name)),
            Self::Scaled(scale) => write!(f, "--scale {scale}"),
            Self::Closed => f.write_str("--closed"),
        }
    }
}
