//! The key by which medals and ghosts know a road. `docs/formats.md` defines it.
//!
//! Stored files hold these keys, so the encoding never changes. It is a text of `name=value` lines,
//! in a fixed order, and a value at its default has no line. A new property of a road gets a new name
//! after the others, and leaves the key of every road without that property as it was.

use std::fmt::{self, Display};
use switchback_track::{Edge, Layout, Point, SeedCode, Surface, Track};

/// A hash of everything that shapes a road, and of nothing that only names or colours it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RoadKey(u64);

impl RoadKey {
    /// How every key's text starts, which tells it from a key of the first release.
    pub const PREFIX: &str = "road-";

    pub fn of_track(track: &Track) -> Self {
        Self::of_layout(track.layout())
    }

    /// The key of a layout that needs no rounding, as a built-in one does not.
    pub fn of_layout(layout: &Layout) -> Self {
        Self::of_text(&describe_track(layout))
    }

    /// The number by which a share code names a built-in road.
    pub fn number(self) -> u64 {
        self.0
    }

    /// The key of the road that is laid from a seed.
    pub fn of_seed(code: &SeedCode) -> Self {
        Self::of_text(&describe_seed(code))
    }

    /// The low half of it, by which a track's proof names its road.
    pub fn checksum(self) -> u32 {
        self.0 as u32
    }

    fn of_text(text: &str) -> Self {
        Self(xxhash_rust::xxh64::xxh64(text.as_bytes(), 0))
    }
}

impl Display for RoadKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{:016x}", Self::PREFIX, self.0)
    }
}

pub(crate) fn millimetres(metres: f64) -> i64 {
    (metres * 1000.0).round() as i64
}

/// Adds a line, unless the value is the default. The defaults here are the key's own, and stay as
/// they are if those of a track file change.
fn add<T: Display + PartialEq>(text: &mut String, name: &str, value: T, default: T) {
    if value != default {
        *text += &format!("{name}={value}\n");
    }
}

fn describe_track(layout: &Layout) -> String {
    let mut text = String::from("track\n");
    add(&mut text, "closed", layout.closed, true);
    add(&mut text, "verge", millimetres(layout.verge), 3000);
    describe_points(&mut text, &layout.points);
    for side in &layout.side_roads {
        text += "side road\n";
        describe_points(&mut text, &side.points);
    }
    for hazard in &layout.hazards {
        let [x, y, z] = hazard.position.to_array().map(millimetres);
        let [period, phase] = [hazard.period, hazard.phase].map(millimetres);
        text += &format!("{}={x},{y},{z},{period},{phase}\n", hazard.kind.name());
    }
    add(&mut text, "weather", layout.weather.name(), "clear");
    for hill in &layout.hills {
        let [x, z, radius, height] =
            [hill.centre.x, hill.centre.y, hill.radius, hill.height].map(millimetres);
        text += &format!("hill={x},{z},{radius},{height}\n");
    }
    text
}

fn describe_points(text: &mut String, points: &[Point]) {
    for point in points {
        let [x, y, z] = point.position.to_array().map(millimetres);
        *text += &format!("at={x},{y},{z}\n");
        add(text, "left", millimetres(point.left), 6000);
        add(text, "right", millimetres(point.right), 6000);
        add(text, "bank", (point.bank * 1000.0).round() as i64, 0);
        add(
            text,
            "surface",
            point.surface.name(),
            Surface::Tarmac.name(),
        );
        add(text, "gap", point.gap, false);
        let has_barriers = point.edges != [Edge::Verge; 2];
        add(text, "barriers", has_barriers, true);
        let usual = Edge::rail_if(has_barriers).name();
        add(text, "left edge", point.edges[0].name(), usual);
        add(text, "right edge", point.edges[1].name(), usual);
        add(text, "tunnel", point.tunnel, false);
        add(text, "roll", point.roll, false);
    }
}

fn describe_seed(code: &SeedCode) -> String {
    let mut text = format!("seed={}\n", code.seed);
    add(&mut text, "generator", code.revision, 1);
    add(&mut text, "length", code.length.map_or(0, millimetres), 0);
    add(&mut text, "set", code.set, 0);
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use switchback_track::Theme;

    /// The hashes are from the reference xxHash library. If one changes, stored medals are orphaned.
    #[test]
    fn keys_are_those_that_stored_files_hold() {
        let corners = [(0.0, 0.0), (120.0, 0.0), (120.0, -90.0)];
        let mut plain = Layout::closed(corners.map(|(x, z)| Point::new(x, 0.0, z)));
        (plain.name, plain.theme) = ("Any".into(), Theme::Neon);
        let key = RoadKey::of_track(&Track::new(plain).unwrap());
        assert_eq!(key.to_string(), "road-6ca1ce578da49424");

        let mut point = Point::new(0.0, 0.0, 0.0);
        (point.left, point.right, point.bank) = (5.0, 7.25, -8.5);
        (point.surface, point.gap, point.edges) = (Surface::Dirt, true, [Edge::Verge; 2]);
        let mut unusual = Layout::open([point, Point::new(120.001, 4.0, -0.001)]);
        unusual.verge = 2.5;
        let key = RoadKey::of_text(&describe_track(&unusual));
        assert_eq!(key.to_string(), "road-d24ee7f44c1c9042");

        let mut first = SeedCode::new(5, None);
        first.revision = 1;
        let survival = RoadKey::of_seed(&first);
        assert_eq!(survival.to_string(), "road-dbaf43fcebd5927b");
        let mut sprint = SeedCode::new(5, Some(2500.0));
        (sprint.set, sprint.revision) = (77, 2);
        assert_eq!(
            RoadKey::of_seed(&sprint).to_string(),
            "road-2da03d5747258f80"
        );
    }

    /// If this fails, a field is new. One that shapes the road needs a line in the key, and a road that
    /// uses it must have no legacy key.
    #[test]
    fn every_field_of_a_road_has_been_considered() {
        let road = (
            Layout::open([Point::new(0.0, 0.0, 0.0)]),
            SeedCode::new(0, None),
        );
        let text = format!("{road:?}");
        let fields: Vec<&str> = text
            .split(' ')
            .filter_map(|word| word.strip_suffix(':'))
            .collect();
        assert_eq!(
            fields.join(" "),
            "name closed verge theme points position left right bank surface gap edges tunnel roll crowd models outfits triangles side_roads hazards weather time seed hills props author proof seed length set revision"
        );
    }
}
