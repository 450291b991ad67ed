//! Why a layout does not make a track.

use super::track::{MAX_LENGTH, MAX_POINTS, MIN_LENGTH};

/// Why some points do not make a track.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{kind}")]
pub struct TrackError {
    kind: TrackErrorKind,
    part: Option<Part>,
}

/// One of the things in a layout, by its index among its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Part {
    /// A point of the main road.
    Point(usize),
    /// A whole side road.
    SideRoad(usize),
    /// A side road, and one of its points.
    SidePoint(usize, usize),
    /// A hazard.
    Hazard(usize),
    /// A prop.
    Prop(usize),
    /// A hill.
    Hill(usize),
}

impl Part {
    /// Its dotted path in a track file.
    pub(crate) fn path(self) -> String {
        match self {
            Self::Point(index) => format!("points.{index}"),
            Self::SideRoad(index) => format!("side_roads.{index}"),
            Self::SidePoint(road, index) => format!("side_roads.{road}.points.{index}"),
            Self::Hazard(index) => format!("hazards.{index}"),
            Self::Prop(index) => format!("props.{index}"),
            Self::Hill(index) => format!("hills.{index}"),
        }
    }
}

impl std::fmt::Display for Part {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::Point(index) => write!(f, "point {}", index + 1),
            Self::SideRoad(index) => write!(f, "side road {}", index + 1),
            Self::SidePoint(road, index) => {
                write!(f, "side road {}, point {}", road + 1, index + 1)
            }
            Self::Hazard(index) => write!(f, "hazard {}", index + 1),
            Self::Prop(index) => write!(f, "prop {}", index + 1),
            Self::Hill(index) => write!(f, "hill {}", index + 1),
        }
    }
}

/// The cause of a [`TrackError`], with the values that its message needs.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TrackErrorKind {
    /// The layout has more points than a track can hold.
    #[error("a track has at most {MAX_POINTS} points; thin them out")]
    TooManyPoints,
    /// The layout has too few different points for a spline.
    #[error(
        "too few points: {} track needs {least} different points, and this has {count}",
        if *closed { "a closed" } else { "an open" }
    )]
    TooFewPoints {
        /// Whether the layout is a circuit.
        closed: bool,
        /// How many points it needs.
        least: usize,
        /// How many points it has.
        count: usize,
    },
    /// The track is this many metres long, which is too short or too long.
    #[error(
        "the track is {_0:.1} m long, and must be from {MIN_LENGTH} m to {} km; \
         check that its coordinates are metres",
        MAX_LENGTH / 1000.0
    )]
    Length(f64),
    /// A name or a sign's text is too long, or is not a single line.
    #[error("the {key} must be one line of {most} characters or fewer")]
    Text {
        /// Its key in a track file.
        key: &'static str,
        /// The most characters that it may have.
        most: usize,
    },
    /// The layout has more side roads, hazards, props or hills than a track can hold.
    #[error("a track has at most {most} {}", key.replace('_', " "))]
    TooMany {
        /// The key of their list in a track file.
        key: &'static str,
        /// The most that it may hold.
        most: usize,
    },
    /// A side road has too few points.
    #[error(
        "a side road needs three points or more: where it leaves, where it goes, and where it joins"
    )]
    TooFewSidePoints,
    /// A number is outside its range.
    #[error("{}", out_of_range(key, *value, *least, *most))]
    OutOfRange {
        /// The number's key in a track file, such as `at`, `width` or `bank`.
        key: &'static str,
        /// The number, in that key's unit.
        value: f64,
        /// The least that it may be.
        least: f64,
        /// The most that it may be.
        most: f64,
    },
    /// The points give a road that cannot be raced.
    #[error("{_0}")]
    Road(RoadFault),
}

/// A shape of road that no car can race on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
pub enum RoadFault {
    /// A turn is so tight that the road folds back on itself.
    #[error(
        "the road doubles back here, on a radius under 2.5 m; \
         spread the points out, or check their order"
    )]
    DoublesBack,
    /// A crossing is too near other road for the ramps of a bridge.
    #[error(
        "the road crosses itself here, with no room for a bridge's ramps; \
         give the two passes heights 6 m apart, or spread the track out"
    )]
    NoRoomForBridge,
    /// The road crosses itself too often to be bridged.
    #[error("the road passes over itself too many times; if the file holds several laps, keep one")]
    TooManyCrossings,
    /// Two stretches overlap at the same height.
    #[error("the road runs into itself here; move the two stretches apart, or raise one by 6 m")]
    RunsIntoItself,
    /// The start line or an end of the road is in a gap or upside down.
    #[error("the start and the ends of a track must be solid, upright road")]
    UnsafeStart,
    /// A jump needs more speed than any car is sure to reach.
    #[error(
        "no car can clear this jump; make the gap shorter, the ramp steeper or the landing lower"
    )]
    JumpTooWide,
    /// A jump's flight lasts so long that the car would be rescued.
    #[error("this jump is too long a fall; raise the landing")]
    JumpTooDeep,
    /// A jump's landing is not in line with its ramp.
    #[error(
        "the road bends in this gap, and a flying car cannot; put the landing in line with the ramp"
    )]
    JumpNotStraight,
    /// An end of a side road is not on the main road.
    #[error("a side road must start and end on the main road; move this end onto it")]
    SideRoadAdrift,
    /// A side road joins the main road before it leaves it.
    #[error(
        "this side road joins the main road before it leaves; list its points in the order of travel, and keep it off the start line"
    )]
    SideRoadBackwards,
    /// A side road is too short or too long.
    #[error("a side road must be from 24 m to 10 km long")]
    SideRoadLength,
    /// A side road never gets clear of the main road.
    #[error("this side road never gets clear of the main road; move its middle further out")]
    SideRoadNeverParts,
    /// A side road's sign or its join is too near the start, the grid or the finish.
    #[error(
        "this side road is too near the start or the finish; it needs about 110 m of road before it for its sign, and 50 m after it"
    )]
    SideRoadAtStart,
    /// A side road's sign or one of its junctions is on a stunt, or a junction is in a tunnel.
    #[error(
        "a side road must leave and join on plain road, with no stunt, tunnel or high hill there or just before"
    )]
    SideRoadOnStunt,
    /// A side road's sign comes before another side road has joined.
    #[error("this side road leaves before the last one has joined; keep about 110 m between them")]
    SideRoadsOverlap,
    /// A side road overlaps another road at much the same height.
    #[error(
        "this side road runs into another road; move it aside, or give it a height 6 m apart there"
    )]
    SideRoadInTheWay,
    /// A hazard is not on any road.
    #[error("this hazard is not on a road; move it onto one")]
    HazardAdrift,
    /// A hazard is in a gap, on a stunt or in a junction.
    #[error("a hazard needs plain road; move it out of the stunt or the junction")]
    HazardMisplaced,
}

/// A [`RoadFault`], and the index of the station at which it was found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub station: usize,
    pub cause: RoadFault,
}

impl From<TrackErrorKind> for TrackError {
    fn from(kind: TrackErrorKind) -> Self {
        Self { kind, part: None }
    }
}

impl TrackError {
    /// The cause, for a program that words its own messages.
    pub fn kind(&self) -> &TrackErrorKind {
        &self.kind
    }

    /// The index of the point at or nearest the fault, if it has a place.
    pub fn point(&self) -> Option<usize> {
        match self.part? {
            Part::Point(index) => Some(index),
            _ => None,
        }
    }

    /// The thing that is at fault, if it is one thing.
    pub fn part(&self) -> Option<Part> {
        self.part
    }

    pub(crate) fn at(self, part: Part) -> Self {
        let part = Some(part);
        Self { part, ..self }
    }

    /// The key of a track file that holds the faulty value.
    pub(crate) fn key(&self) -> Option<&'static str> {
        match self.kind {
            TrackErrorKind::TooFewPoints { .. } => Some("points"),
            TrackErrorKind::Text { key, .. }
            | TrackErrorKind::TooMany { key, .. }
            | TrackErrorKind::OutOfRange { key, .. } => Some(key),
            TrackErrorKind::TooManyPoints
            | TrackErrorKind::TooFewSidePoints
            | TrackErrorKind::Length(_)
            | TrackErrorKind::Road(_) => None,
        }
    }
}

fn out_of_range(key: &str, value: f64, least: f64, most: f64) -> String {
    let what = match key {
        "at" => "a coordinate".to_owned(),
        "left" | "right" => format!("the width to the {key}"),
        flag if flag.starts_with('-') => flag.to_owned(),
        key => format!("the {key}"),
    };
    let unit = match key {
        "bank" | "turn" => " degrees",
        "period" | "phase" | "time" => " s",
        "scale" => "",
        _ => " m",
    };
    let found = match value {
        _ if value.is_nan() => "not a number (NaN)".to_owned(),
        _ if value < 0.0 && least >= 0.0 => format!("negative ({value:?})"),
        _ => format!("{value:?}"),
    };
    format!("{what} is {found}; it must be from {least} to {most}{unit}")
}
