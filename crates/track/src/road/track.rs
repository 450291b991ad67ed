//! What a person writes or imports: points, a layout of them, and a checked track.

use super::{
    Edge, HazardSpec, Hill, Part, Prop, Road, SideRoad, Surface, Theme, TimeOfDay, TrackError,
    TrackErrorKind, Weather, survey,
};
use glam::DVec3;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(crate) const MAX_POINTS: usize = 100_000;
const MAX_NAME: usize = 200;
/// The limits of a track's length, in metres along the straight lines between its points.
pub(crate) const MIN_LENGTH: f64 = 40.0;
pub(crate) const MAX_LENGTH: f64 = 100_000.0;
/// The greatest size of a coordinate, in metres.
pub(super) const MAX_COORDINATE: f64 = 1e8;
/// Points nearer than this, in metres, are one point given twice.
const SAME_POINT: f64 = 0.02;

/// A point that the road passes through.
///
/// Position, widths and bank blend from each point to the next. The rest hold for the stretch that
/// starts here.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Point {
    /// The position in metres, with Y up.
    pub position: DVec3,
    /// Metres from the centre line to the left edge.
    pub left: f64,
    /// Metres from the centre line to the right edge.
    pub right: f64,
    /// The bank in degrees. Positive raises the right edge, as a left turn wants.
    pub bank: f64,
    /// What the road is made of.
    pub surface: Surface,
    /// Whether there is no road until the next point.
    pub gap: bool,
    /// What lines the road: on the left, and on the right.
    pub edges: [Edge; 2],
    /// Whether the road runs in a tunnel.
    pub tunnel: bool,
    /// Whether the bank rolls on through the next point without a pause, as in a corkscrew or a wall ride.
    pub roll: bool,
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
            edges: [Edge::Rail; 2],
            tunnel: false,
            roll: false,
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

    pub(crate) fn checked(self) -> Result<Self, TrackError> {
        for value in self.position.to_array() {
            within("at", value, -MAX_COORDINATE..=MAX_COORDINATE)?;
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
            within("left", left, sides.clone())?;
            within("right", right, sides)?;
        }
        within("width", round(left + right, 1000.0), Self::WIDTHS)?;
        within("bank", self.bank, -180.0..=180.0)?;
        Ok(rounded)
    }
}

/// Everything that describes a track, not yet checked.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// The name that is shown to players.
    pub name: String,
    /// Whether the road runs on from the last point to the first.
    pub closed: bool,
    /// Metres from each edge to its barrier, where there is room.
    pub verge: f64,
    /// The look of the land round it.
    pub theme: Theme,
    /// The points, in the order of travel. A closed track starts and finishes at the first.
    pub points: Vec<Point>,
    /// Who fills its grandstands. A share code does not carry this.
    pub crowd: StandCrowd,
    /// The roads that leave it and join it again.
    pub side_roads: Vec<SideRoad>,
    /// What cars must miss, on any of its roads.
    pub hazards: Vec<HazardSpec>,
    /// What falls on it.
    pub weather: Weather,
    /// The light that it is raced in.
    pub time: TimeOfDay,
    /// What picks the lie of the land. With none the road's length does, so every change to the road
    /// gives other land.
    pub seed: Option<u32>,
    /// Where the land is raised or lowered.
    pub hills: Vec<Hill>,
    /// What stands on the land, besides what the theme scatters.
    pub props: Vec<Prop>,
    /// Who made it. May be empty.
    pub author: String,
    /// The lap with which its maker proved it.
    pub proof: Option<super::Proof>,
}

/// The characters in a track's grandstands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct StandCrowd {
    /// The paths of their models, from the track's file. With none, they are the built-in ones.
    #[cfg_attr(feature = "files", serde(default))]
    pub models: Vec<String>,
    /// How many outfits are made from those. With none, each model is one.
    pub outfits: Option<u32>,
    /// The most triangles in one of them.
    pub triangles: Option<u32>,
}

impl StandCrowd {
    /// The most outfits, and the most models that they are made from.
    pub const MAX_OUTFITS: u32 = 200;
    /// The budgets of triangles that an outfit can be held to.
    pub const TRIANGLES: std::ops::RangeInclusive<u32> = 50..=10_000_000;
}

impl Layout {
    pub(crate) const DEFAULT_VERGE: f64 = 3.0;
    /// The most side roads in a track.
    pub const MAX_SIDE_ROADS: usize = 32;
    /// The most hazards in a track.
    pub const MAX_HAZARDS: usize = 256;
    /// The most hills in a track.
    pub const MAX_HILLS: usize = 500;
    /// The most props in a track.
    pub const MAX_PROPS: usize = 5000;
    /// The most of those props that are landmarks.
    pub const MAX_LANDMARKS: usize = 100;

    /// A nameless circuit.
    pub fn closed(points: impl IntoIterator<Item = Point>) -> Self {
        Self {
            name: String::new(),
            closed: true,
            verge: Self::DEFAULT_VERGE,
            theme: Theme::default(),
            points: points.into_iter().collect(),
            crowd: StandCrowd::default(),
            side_roads: Vec::new(),
            hazards: Vec::new(),
            weather: Weather::default(),
            time: TimeOfDay::default(),
            seed: None,
            hills: Vec::new(),
            props: Vec::new(),
            author: String::new(),
            proof: None,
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

    /// Sets the name, cut down to a single line that is not too long.
    pub fn set_name(&mut self, name: &str) {
        self.name = cut_to_line(name, MAX_NAME);
    }

    /// Sets the maker's name in the same way.
    pub fn set_author(&mut self, name: &str) {
        self.author = cut_to_line(name, MAX_NAME);
    }

    /// The layout with only what decides a race: no name, look, props or maker.
    pub fn bare(&self) -> Self {
        Self {
            closed: self.closed,
            verge: self.verge,
            side_roads: self.side_roads.clone(),
            hazards: self.hazards.clone(),
            weather: self.weather,
            hills: self.hills.clone(),
            ..Self::closed(self.points.iter().copied())
        }
    }

    /// Whether version 1 of the track file and of the share code can hold all of it.
    pub fn fits_version_1(&self) -> bool {
        let is_plain = |point: &Point| {
            point.edges == [Edge::rail_if(point.edges[0].is_barrier()); 2]
                && !(point.tunnel || point.roll)
                && !matches!(point.surface, Surface::Wet | Surface::Snow)
        };
        let lists = [
            self.side_roads.len(),
            self.hazards.len(),
            self.hills.len(),
            self.props.len(),
        ];
        lists == [0; 4]
            && self.theme as usize <= Theme::Neon as usize
            && (self.weather, self.time, self.seed) == Default::default()
            && self.author.is_empty()
            && self.proof.is_none()
            && self.points.iter().all(is_plain)
    }

    /// Checks each value and rounds it, whether or not the points make a road.
    pub(crate) fn rounded(mut self) -> Result<Self, TrackError> {
        let side_points = self.side_roads.iter().map(|side| side.points.len());
        if self.points.len() + side_points.sum::<usize>() > MAX_POINTS {
            return Err(TrackErrorKind::TooManyPoints.into());
        }
        for (key, count, most) in [
            ("side_roads", self.side_roads.len(), Self::MAX_SIDE_ROADS),
            ("hazards", self.hazards.len(), Self::MAX_HAZARDS),
            ("hills", self.hills.len(), Self::MAX_HILLS),
            ("props", self.props.len(), Self::MAX_PROPS),
            (
                "landmarks",
                self.props
                    .iter()
                    .filter(|prop| prop.kind.is_landmark())
                    .count(),
                Self::MAX_LANDMARKS,
            ),
        ] {
            if count > most {
                return Err(TrackErrorKind::TooMany { key, most }.into());
            }
        }
        for (key, text) in [("name", &self.name), ("author", &self.author)] {
            if !is_one_line(text, MAX_NAME) {
                return Err(TrackErrorKind::Text {
                    key,
                    most: MAX_NAME,
                }
                .into());
            }
        }
        within("verge", self.verge, 0.5..=30.0)?;
        self.verge = round(self.verge, 1000.0);
        for (index, point) in self.points.iter_mut().enumerate() {
            *point = point
                .checked()
                .map_err(|error| error.at(Part::Point(index)))?;
        }
        for (road, side) in self.side_roads.iter_mut().enumerate() {
            if side.points.len() < 3 {
                return Err(
                    TrackError::from(TrackErrorKind::TooFewSidePoints).at(Part::SideRoad(road))
                );
            }
            for (index, point) in side.points.iter_mut().enumerate() {
                *point = point
                    .checked()
                    .map_err(|error| error.at(Part::SidePoint(road, index)))?;
            }
        }
        for (index, hazard) in self.hazards.iter_mut().enumerate() {
            *hazard = hazard
                .checked()
                .map_err(|error| error.at(Part::Hazard(index)))?;
        }
        for (index, hill) in self.hills.iter_mut().enumerate() {
            *hill = hill
                .checked()
                .map_err(|error| error.at(Part::Hill(index)))?;
        }
        for (index, prop) in self.props.iter_mut().enumerate() {
            prop.check().map_err(|error| error.at(Part::Prop(index)))?;
        }
        if let Some(proof) = &mut self.proof {
            proof.check()?;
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
    pub(crate) layout: Arc<Layout>,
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
            part_faults,
        } = survey::survey(&layout);
        if let Some(fault) = faults.first() {
            let nearest = parameters[fault.station].round() as usize % sources.len();
            return Err(TrackError::from(TrackErrorKind::Road(fault.cause))
                .at(Part::Point(sources[nearest])));
        }
        if let Some(fault) = part_faults.first() {
            return Err(TrackError::from(TrackErrorKind::Road(fault.cause)).at(fault.part));
        }
        let (layout, road) = (Arc::new(layout), Arc::new(road));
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

    /// Names the track if it has no name, as [`Layout::set_name`] does.
    pub fn or_named(mut self, name: &str) -> Self {
        if self.layout.name.is_empty() {
            Arc::make_mut(&mut self.layout).set_name(name);
        }
        self
    }

    /// The track with other people in its grandstands.
    pub fn with_crowd(mut self, crowd: StandCrowd) -> Self {
        Arc::make_mut(&mut self.layout).crowd = crowd;
        self
    }

    /// The track with other props, which leaves its road as it is.
    pub fn with_props(mut self, props: Vec<Prop>) -> Self {
        Arc::make_mut(&mut self.layout).props = props;
        self
    }

    /// The track with just what decides a race: see [`Layout::bare`].
    pub fn without_name_and_theme(mut self) -> Self {
        self.layout = Arc::new(self.layout.bare());
        self
    }

    /// The road. Where the track crosses itself too low, the road has a bridge.
    pub fn road(&self) -> &Arc<Road> {
        &self.road
    }
}

pub(super) fn is_one_line(text: &str, most: usize) -> bool {
    text.chars().count() <= most && !text.contains(char::is_control)
}

/// A text as one line, of at most some characters.
pub(crate) fn cut_to_line(text: &str, most: usize) -> String {
    one_line(text).chars().take(most).collect()
}

/// A name with one space wherever it had tabs, line breaks or other control characters.
pub(crate) fn one_line(name: &str) -> String {
    if !name.contains(char::is_control) {
        return name.to_owned();
    }
    let parts = name.split(char::is_control).map(str::trim);
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

/// Checks that a layout has enough points for a spline, and a length within the limits.
pub(crate) fn check_size(layout: &Layout) -> Result<(), TrackError> {
    let (closed, count) = (layout.closed, layout.points.len());
    let least = if closed { 3 } else { 2 };
    if count < least {
        return Err(TrackErrorKind::TooFewPoints {
            closed,
            least,
            count,
        }
        .into());
    }
    let length = layout.chord_length();
    if !(MIN_LENGTH..=MAX_LENGTH).contains(&length) {
        return Err(TrackErrorKind::Length(length).into());
    }
    Ok(())
}

/// Checks that the number under `key` in a track file is within its range.
pub(crate) fn within(
    key: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
) -> Result<(), TrackError> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(TrackErrorKind::OutOfRange {
        key,
        value,
        least,
        most,
    }
    .into())
}

/// To the nearest `1 / steps`, and never to negative zero.
pub(crate) fn round(value: f64, steps: f64) -> f64 {
    (value * steps).round() / steps + 0.0
}
