//! What an import changed or passed over.

use crate::ImportChoice;
use std::fmt;

/// The most other readings that a note lists.
const LISTED: usize = 6;

/// Something that was changed or passed over to make a road of a circuit file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ImportNote {
    /// This many rows or points had no position, and were left out.
    NoFix(usize),
    /// This many heights or widths were blank, and were taken from the rows beside them.
    FilledCells(usize),
    /// This many points lay far off the line, and were left out.
    StrayPoints(usize),
    /// The recording stood still or stepped back in this many places, which were left out.
    Stops(usize),
    /// The file held a whole lap and more.
    KeptOneLap {
        /// How many laps were averaged.
        laps: usize,
        /// The length of line that was off the lap, such as a pit lane, and was left out.
        metres: f64,
    },
    /// The file held several runs along a road that is no lap, and the first was kept.
    KeptOneRun,
    /// The ends did not meet, and were joined.
    ClosedGap {
        /// The distance between the ends.
        metres: f64,
    },
    /// The ends were near enough for the line to be a lap, and were left apart.
    LeftOpen {
        /// The distance between the ends.
        metres: f64,
    },
    /// The file gave the two edges of a road, and the line between them was taken.
    BetweenEdges,
    /// The road was too narrow to race on, and was widened to this many metres.
    Widened(f64),
    /// The corners were too tight for the usual width, so the road is this many metres wide.
    Narrowed(f64),
    /// This many corners were too tight for the road's width, and were opened out.
    EasedCorners(usize),
    /// Stretches that ran side by side were moved apart.
    MovedApart {
        /// The length of road that was moved.
        metres: f64,
    },
    /// Smoothing and easing changed the length.
    LengthChanged {
        /// The change, which is negative if the road is now shorter.
        percent: f64,
    },
    /// No heights were found, and the columns of numbers with these names were passed over.
    UnusedColumns(Vec<String>),
    /// Real circuits are not of this size, so the file may not be in metres.
    OddSize {
        /// The length of the track.
        metres: f64,
    },
    /// The file is a drawing, and each of its units was taken for a metre.
    NoScale {
        /// The length of the track.
        metres: f64,
    },
    /// The file can also be read in these ways, such as its other laps.
    OtherReadings(Vec<ImportChoice>),
}

/// Adds to the other ways in which a file can be read.
pub(super) fn offer(notes: &mut Vec<ImportNote>, choices: impl IntoIterator<Item = ImportChoice>) {
    let earlier = notes
        .extract_if(.., |note| matches!(note, ImportNote::OtherReadings(_)))
        .next();
    let mut all = match earlier {
        Some(ImportNote::OtherReadings(all)) => all,
        _ => Vec::new(),
    };
    all.extend(choices);
    notes.extend((!all.is_empty()).then_some(ImportNote::OtherReadings(all)));
}

/// The first few choices, as their flags.
pub(super) fn list(choices: &[ImportChoice]) -> String {
    let listed = choices.iter().take(LISTED);
    let mut words: Vec<String> = listed.map(|choice| choice.reading.to_string()).collect();
    if choices.len() > LISTED {
        words.push(format!("and {} more", choices.len() - LISTED));
    }
    words.join("; ")
}

impl fmt::Display for ImportNote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counted = |count: &usize, thing: &str| match count {
            1 => format!("1 {thing}"),
            _ => format!("{count} {thing}s"),
        };
        f.write_str(&match self {
            Self::NoFix(count) => format!("left out {} with no fix", counted(count, "row")),
            Self::FilledCells(count) => format!(
                "filled {} from the rows above and below",
                counted(count, "blank cell")
            ),
            Self::StrayPoints(count) => format!("left out {}", counted(count, "stray point")),
            Self::Stops(count) => format!("left out {}", counted(count, "stop")),
            Self::KeptOneLap { laps, metres } => {
                let kept = match laps {
                    1 => "kept one lap".to_owned(),
                    _ => format!("averaged {laps} laps into one"),
                };
                match *metres > 0.0 {
                    true => format!(
                        "{kept}, and left out {metres:.0} m that is off it, such as an out-lap or a pit lane"
                    ),
                    false => kept,
                }
            }
            Self::KeptOneRun => "kept the first of several runs".to_owned(),
            Self::ClosedGap { metres } => {
                format!("closed a gap of {metres:.0} m between the ends; --open keeps it")
            }
            Self::LeftOpen { metres } => {
                format!("left the ends {metres:.0} m apart; --closed joins them into a lap")
            }
            Self::BetweenEdges => "took the line midway between the road's two edges".to_owned(),
            Self::Widened(metres) => format!(
                "widened the road to {metres} m, to have room to race; --width sets another width"
            ),
            Self::Narrowed(metres) => format!(
                "made the road {metres} m wide, to keep its tight corners; --width sets another width"
            ),
            Self::EasedCorners(count) => format!(
                "eased {} too tight for the road's width",
                counted(count, "corner")
            ),
            Self::MovedApart { metres } => {
                format!("moved stretches apart where they run side by side, over {metres:.0} m")
            }
            Self::LengthChanged { percent } => {
                format!("smoothing and easing changed the length by {percent:+.1}%")
            }
            Self::UnusedColumns(names) => format!(
                "found no heights, and passed over `{}`; --columns names the columns",
                names.join("`, `")
            ),
            Self::OddSize { metres } => format!(
                "{metres:.0} m is an odd size for such a circuit; if the file is a scale model or is not in metres, add --scale"
            ),
            Self::NoScale { metres } => format!(
                "a drawing has no scale, so each unit is a metre; for a lap of another length, add --scale with that length over {metres:.0}"
            ),
            Self::OtherReadings(choices) => format!("it can also be read with {}", list(choices)),
        })
    }
}
