use crate::{Road, Surface, Theme, TrackError, survey};
use glam::DVec3;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(crate) const MAX_POINTS: usize = 100_000;
const MAX_NAME: usize = 200;
/// Metres along the straight lines between the points.
pub(crate) const MAX_LENGTH: f64 = 100_000.0;
/// Metres, along each axis.
const MAX_COORDINATE: f64 = 1e8;
/// Points nearer than this, in metres, are one point given twice.
const SAME_POINT: f64 = 0.02;

/// A point that the road passes through.
///
/// Position, widths and bank blend from each point to the next. `surface`, `gap` and `barriers`
/// hold for the stretch that starts here.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Point {
    /// Metres, Y up.
    pub position: DVec3,
    /// Metres from the centre line to the left edge.
    pub left: f64,
    /// Metres from the centre line to the right edge.
    pub right: f64,
    /// Degrees. Positive raises the right edge, as a left turn wants.
    pub bank: f64,
    /// What the road is made of.
    pub surface: Surface,
    /// There is no road until the next point.
    pub gap: bool,
    /// Barriers line the road.
    pub barriers: bool,
}

impl Point {
    /// The width, in metres, of a road that is given none.
    pub const DEFAULT_WIDTH: f64 = 12.0;
    /// The widths, in metres from edge to edge, that a road can have.
    pub const WIDTHS: RangeInclusive<f64> = 4.0..=200.0;

    /// Level tarmac of the default width, with barriers.
    pub fn new(x: f64, y: f64, z: f64) -> Self {
        Self {
            position: DVec3::new(x, y, z),
            left: Self::DEFAULT_WIDTH / 2.0,
            right: Self::DEFAULT_WIDTH / 2.0,
            bank: 0.0,
            surface: Surface::Tarmac,
            gap: false,
            barriers: true,
        }
    }

    /// The same point on a road that is `width` metres from edge to edge.
    pub fn with_width(self, width: f64) -> Self {
        let (left, right) = (width / 2.0, width / 2.0);
        Self {
            left,
            right,
            ..self
        }
    }

    fn checked(self) -> Result<Self, TrackError> {
        for value in self.position.to_array() {
            within(
                "a coordinate",
                value,
                -MAX_COORDINATE..=MAX_COORDINATE,
                "m",
                "at",
            )?;
        }
        let rounded = Self {
            position: self.position.map(|value| round(value, 1000.0)),
            left: round(self.left, 1000.0),
            right: round(self.right, 1000.0),
            bank: round(self.bank, 10.0),
            ..self
        };
        let (left, right) = (rounded.left, rounded.right);
        if left != right {
            let sides = 0.0..=*Self::WIDTHS.end();
            within("the width to the left", left, sides.clone(), "m", "left")?;
            within("the width to the right", right, sides, "m", "right")?;
        }
        within(
            "the width",
            round(left + right, 1000.0),
            Self::WIDTHS,
            "m",
            "width",
        )?;
        within("the bank", self.bank, -180.0..=180.0, "degrees", "bank")?;
        Ok(rounded)
    }
}

/// Everything that describes a track, not yet checked.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// Shown to players.
    pub name: String,
    /// The road runs on from the last point to the first.
    pub closed: bool,
    /// Metres from each edge to its barrier, where there is room.
    pub verge: f64,
    /// The look of the land round it.
    pub theme: Theme,
    /// In the order of travel. A closed track starts and finishes at the first.
    pub points: Vec<Point>,
}

impl Layout {
    pub(crate) const DEFAULT_VERGE: f64 = 3.0;

    /// A nameless circuit.
    pub fn closed(points: impl IntoIterator<Item = Point>) -> Self {
        Self {
            name: String::new(),
            closed: true,
            verge: Self::DEFAULT_VERGE,
            theme: Theme::default(),
            points: points.into_iter().collect(),
        }
    }

    /// A nameless road with two ends.
    pub fn open(points: impl IntoIterator<Item = Point>) -> Self {
        let closed = false;
        Self {
            closed,
            ..Self::closed(points)
        }
    }

    /// Gives it a name, made fit to be one: a single line that is not too long.
    pub fn set_name(&mut self, name: &str) {
        let plain = name.chars().filter(|c| !c.is_control());
        self.name = plain.take(MAX_NAME).collect();
    }

    /// Checks each value and rounds it, whether or not the points make a road.
    pub(crate) fn rounded(mut self) -> Result<Self, TrackError> {
        if self.points.len() > MAX_POINTS {
            return Err(too_many_points());
        }
        if self.name.chars().count() > MAX_NAME || self.name.contains(char::is_control) {
            let cause = format!("the name must be one line of {MAX_NAME} characters or fewer");
            return Err(TrackError::new(cause).key("name"));
        }
        within("the verge", self.verge, 0.5..=30.0, "m", "verge")?;
        self.verge = round(self.verge, 1000.0);
        for (index, point) in self.points.iter_mut().enumerate() {
            *point = point.checked().map_err(|error| error.at(index))?;
        }
        Ok(self)
    }

    /// Drops the points that are given twice, and returns the indices that the others had.
    pub(crate) fn drop_repeats(&mut self) -> Vec<usize> {
        let same = |&a: &usize, &b: &usize| {
            self.points[a].position.distance(self.points[b].position) < SAME_POINT
        };
        let mut kept: Vec<usize> = (0..self.points.len()).collect();
        kept.dedup_by(|a, b| same(a, b));
        while self.closed && matches!(&kept[..], [first, .., last] if same(first, last)) {
            kept.pop();
        }
        self.points = kept.iter().map(|&index| self.points[index]).collect();
        kept
    }

    /// Metres along the straight lines between the points.
    pub(crate) fn chord_length(&self) -> f64 {
        let ends = self.points.iter().cycle().skip(1);
        let count = self.points.len().saturating_sub(usize::from(!self.closed));
        let chords = self.points.iter().zip(ends).take(count);
        chords.map(|(a, b)| a.position.distance(b.position)).sum()
    }
}

/// A layout that is known to give a road.
///
/// Its values are rounded to 1 mm and 0.1°, so a track is the same after being saved and read.
#[derive(Clone, Debug)]
pub struct Track {
    pub(crate) layout: Layout,
    pub(crate) road: Arc<Road>,
}

impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

impl Track {
    /// Rounds and checks a layout, drops points that are given twice, and builds its road.
    pub fn new(layout: Layout) -> Result<Self, TrackError> {
        let mut layout = layout.rounded()?;
        let sources = layout.drop_repeats();
        check_size(&layout)?;
        let survey::Survey {
            road,
            parameters,
            faults,
        } = survey::survey(&layout);
        if let Some(fault) = faults.first() {
            let nearest = parameters[fault.station].round() as usize % sources.len();
            return Err(TrackError::new(fault.cause).at(sources[nearest]));
        }
        let road = Arc::new(road);
        Ok(Self { layout, road })
    }

    /// What the track was made from, after rounding.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The name shown to players. May be empty.
    pub fn name(&self) -> &str {
        &self.layout.name
    }

    /// Gives a nameless track a name, made fit to be one.
    pub fn or_named(mut self, name: &str) -> Self {
        if self.layout.name.is_empty() {
            self.layout.set_name(name);
        }
        self
    }

    /// With no name and the default theme, which leaves just what decides a race.
    #[doc(hidden)]
    pub fn unadorned(mut self) -> Self {
        (self.layout.name, self.layout.theme) = Default::default();
        self
    }

    /// The road. Where the track crosses itself too low, the road has a bridge.
    pub fn road(&self) -> &Arc<Road> {
        &self.road
    }
}

pub(crate) fn too_many_points() -> TrackError {
    TrackError::new(format!(
        "a track has at most {MAX_POINTS} points; thin them out"
    ))
}

pub(crate) fn check_size(layout: &Layout) -> Result<(), TrackError> {
    let points = &layout.points;
    let (kind, least) = if layout.closed {
        ("a closed", 3)
    } else {
        ("an open", 2)
    };
    if points.len() < least {
        let count = points.len();
        let cause = format!(
            "too few points: {kind} track needs {least} different points, and this has {count}"
        );
        return Err(TrackError::new(cause).key("points"));
    }
    let length = layout.chord_length();
    if !(40.0..=MAX_LENGTH).contains(&length) {
        return Err(TrackError::new(format!(
            "the track is {length:.1} m long, and must be from 40 m to {} km; \
             check that its coordinates are metres",
            MAX_LENGTH / 1000.0
        )));
    }
    Ok(())
}

pub(crate) fn within(
    what: &str,
    value: f64,
    range: RangeInclusive<f64>,
    unit: &str,
    key: &'static str,
) -> Result<(), TrackError> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    let found = match value {
        _ if value.is_nan() => "not a number (NaN)".to_owned(),
        _ if value < 0.0 && least >= 0.0 => format!("negative ({value:?})"),
        _ => format!("{value:?}"),
    };
    let cause = format!("{what} is {found}; it must be from {least} to {most} {unit}");
    Err(TrackError::new(cause).key(key))
}

/// To the nearest `1 / steps`, and never to negative zero.
pub(crate) fn round(value: f64, steps: f64) -> f64 {
    (value * steps).round() / steps + 0.0
}
