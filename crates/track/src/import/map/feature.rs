//! One line of a map, and what its tags and its name say of its part in a circuit.

use glam::DVec3;

/// Words that start the name of a pit lane, in the languages of most circuits.
const PIT_WORDS: [&str; 8] = [
    "pit",
    "box",
    "boks",
    "stand",
    "paddock",
    "depå",
    "varikko",
    "ピット",
];
/// Words in the names of links that the main lap does not take.
const VARIANT_WORDS: [&str; 18] = [
    "access",
    "alternate",
    "alternative",
    "bike",
    "bypass",
    "club",
    "connector",
    "drag",
    "escape",
    "joker",
    "link",
    "moto",
    "motorcycle",
    "old",
    "penalty",
    "rallycross",
    "short",
    "shortcut",
];

/// What a line is for, from the likeliest to be the main lap to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::import) enum Role {
    #[default]
    Road,
    /// A link of another layout, or a road for another sport.
    Variant,
    PitLane,
}

/// A line, or the outline of an area.
#[derive(Clone, Default)]
pub(in crate::import) struct Feature {
    pub name: String,
    /// East, north and up, in the units of the map. A height that is not known is NaN.
    pub points: Vec<DVec3>,
    /// The largest hole of an area, if it has one.
    pub(super) hole: Vec<DVec3>,
    pub(super) is_area: bool,
    pub(super) role: Role,
    /// Whether OpenStreetMap calls it a raceway.
    pub(super) is_raceway: bool,
    /// Whether it is driven only from its first point to its last.
    pub(super) is_one_way: bool,
    is_tagged_backwards: bool,
    /// The names of the OpenStreetMap circuits that it is part of.
    pub(super) circuits: Vec<String>,
}

impl Feature {
    pub fn line(points: Vec<DVec3>) -> Self {
        Self {
            points,
            ..Self::default()
        }
    }

    pub fn area(mut outline: Vec<DVec3>) -> Self {
        close(&mut outline);
        Self {
            is_area: true,
            ..Self::line(outline)
        }
    }

    pub fn add_hole(&mut self, mut hole: Vec<DVec3>) {
        if extent(&hole) > extent(&self.hole) {
            close(&mut hole);
            close(&mut self.points);
            self.hole = hole;
        }
    }

    /// Takes the name and the role from properties, which are read as OpenStreetMap's tags.
    pub fn describe(&mut self, tag: impl Fn(&str) -> Option<String>) {
        let lower = |key: &str| tag(key).unwrap_or_default().to_lowercase();
        let id = tag("id").filter(|id| !id.starts_with("way/") && id.parse::<f64>().is_err());
        self.name = tag("name").or(tag("title")).or(id).unwrap_or_default();
        self.is_raceway = lower("highway") == "raceway";
        self.is_area |= lower("area") == "yes";
        self.is_tagged_backwards = lower("oneway") == "-1";
        self.is_one_way = ["yes", "true", "1", "-1"].contains(&&*lower("oneway"));
        if self.is_tagged_backwards {
            self.points.reverse();
        }

        let sport = lower("sport");
        let is_for_cars = sport.is_empty() || sport.split(';').any(|own| own.trim() == "motor");
        let is_pit = ["raceway", "service", "role", "type"]
            .map(lower)
            .iter()
            .any(|own| own.starts_with("pit"));
        self.role = match () {
            () if is_pit => Role::PitLane,
            () if !is_for_cars || !lower("service").is_empty() || lower("disused") == "yes" => {
                Role::Variant
            }
            () => Role::Road,
        };
    }

    /// Takes all but the geometry from a feature of which this is one part.
    pub fn take_description(&mut self, whole: &Self) {
        let (mut points, hole) = (
            std::mem::take(&mut self.points),
            std::mem::take(&mut self.hole),
        );
        if whole.is_tagged_backwards {
            points.reverse();
        }
        *self = Self {
            points,
            hole,
            is_area: self.is_area || whole.is_area,
            ..whole.clone()
        };
    }

    /// Makes it a member of an OpenStreetMap circuit, which may also take in public roads.
    pub fn join_circuit(&mut self, name: &str, role: &str) {
        self.is_raceway = true;
        match role {
            _ if role.starts_with("pit") => self.role = Role::PitLane,
            "" | "forward" | "backward" | "main" => {
                self.is_one_way &= role != "backward";
                self.circuits.push(name.to_owned());
            }
            _ => self.role = self.role.max(Role::Variant),
        }
    }

    /// Lowers the role if the name is that of a pit lane, a kart track or another layout.
    pub(super) fn heed_name(&mut self) {
        let name: String = self
            .name
            .chars()
            .take(200)
            .flat_map(char::to_lowercase)
            .collect();
        let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).collect();
        let is_beside_pits = [
            "straight",
            "gerade",
            "droite",
            "recta",
            "rettilineo",
            "corner",
            "bend",
            "turn",
        ]
        .iter()
        .any(|word| name.contains(word));
        let starts = |prefix: &str| words.iter().any(|word| word.starts_with(prefix));
        if PIT_WORDS.into_iter().any(starts) && !is_beside_pits && !self.is_closed() {
            self.role = Role::PitLane;
        } else if starts("kart")
            || (!is_beside_pits && words.iter().any(|word| VARIANT_WORDS.contains(word)))
        {
            self.role = self.role.max(Role::Variant);
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        is_closed(&self.points)
    }
}

fn is_closed(points: &[DVec3]) -> bool {
    matches!(points, [first, _, .., last] if first.truncate() == last.truncate())
}

fn close(ring: &mut Vec<DVec3>) {
    if !is_closed(ring) {
        ring.extend(ring.first().copied());
    }
}

/// The diagonal of the box round some points, in plan.
fn extent(points: &[DVec3]) -> f64 {
    crate::import::diagonal(points.iter().map(|point| point.with_z(0.0)))
}
