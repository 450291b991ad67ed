//! What the name at the top of a column means.
//!
//! A name is split into words. Words for its unit and its source, such as `deg` and `GPS`, are set
//! aside, and what is left must be exactly a name that we know. So `GPS Latitude (deg)` is a
//! latitude, and `GPS LatAcc` is not.

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Meaning {
    /// A coordinate of the centre line, the left edge or the right edge.
    Position(Line, Axis),
    LeftWidth,
    RightWidth,
    Width,
    /// Whether the receiver had a fix, where 0 means that it had none.
    Fix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Line {
    Centre,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Axis {
    X,
    Y,
    South,
    Longitude,
    Latitude,
    Height,
}

/// A column's name, understood.
#[derive(Clone, Copy, Debug)]
pub(super) struct Heading {
    pub meaning: Meaning,
    /// The metres or the degrees in one of the column's units, if its name gives the unit.
    pub unit: Option<f64>,
    /// Of two columns with one meaning, the one with the greater rank is used.
    pub rank: u8,
}

/// Words that say where a value comes from, and nothing of what it is.
const SOURCES: [&str; 27] = [
    "gps",
    "gnss",
    "pos",
    "position",
    "positions",
    "coord",
    "coords",
    "coordinate",
    "coordinates",
    "location",
    "world",
    "car",
    "centre",
    "center",
    "centerline",
    "centreline",
    "decimal",
    "dd",
    "wgs",
    "wgs84",
    "utm",
    "msl",
    "enhanced",
    "vbox",
    "edge",
    "bound",
    "boundary",
];
/// Words that are known, and that are also written with no break after a source or before a unit.
const AXES: [(Axis, &[&str]); 6] = [
    (Axis::X, &["x", "east", "easting", "xm"]),
    (Axis::Y, &["y", "north", "northing", "ym"]),
    (Axis::South, &["south"]),
    (
        Axis::Longitude,
        &[
            "lon",
            "lng",
            "long",
            "longitude",
            "longitud",
            "longitudine",
            "längengrad",
            "lengtegraad",
            "経度",
            "经度",
        ],
    ),
    (
        Axis::Latitude,
        &[
            "lat",
            "latitude",
            "latitud",
            "latitudine",
            "breitengrad",
            "breedtegraad",
            "緯度",
            "纬度",
        ],
    ),
    (
        Axis::Height,
        &[
            "z",
            "zm",
            "h",
            "height",
            "ele",
            "elev",
            "elevation",
            "alt",
            "altitude",
            "höhe",
            "hoehe",
            "hauteur",
            "altura",
            "altitud",
            "altezza",
            "altitudine",
            "hoogte",
        ],
    ),
];

/// The metres or the degrees in a unit, if the word is one.
pub(super) fn unit(word: &str) -> Option<f64> {
    Some(match word {
        "m" | "metre" | "metres" | "meter" | "meters" => 1.0,
        "°" | "deg" | "degree" | "degrees" | "min" | "minutes" => 1.0,
        "mm" => 0.001,
        "cm" => 0.01,
        "dm" => 0.1,
        "km" => 1000.0,
        "ft" | "feet" => 0.3048,
        "rad" | "radians" => 180.0 / std::f64::consts::PI,
        "semicircles" => SEMICIRCLE,
        "e7" | "dege7" => 1e-7,
        _ => return None,
    })
}

/// The degrees in the unit of a FIT file's positions.
pub(super) const SEMICIRCLE: f64 = 180.0 / (1_u64 << 31) as f64;

/// The words of a name in lower case, parted at marks and where a capital follows a small letter.
fn words(name: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for c in name.chars().take(200) {
        if c.is_alphanumeric() {
            match words.last_mut() {
                Some(word)
                    if last.is_alphanumeric() && !(last.is_lowercase() && c.is_uppercase()) =>
                {
                    word.extend(c.to_lowercase());
                }
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        last = c;
    }
    words
}

impl Heading {
    pub fn of(name: &str) -> Option<Self> {
        // RaceCapture writes `"Latitude"|"Degrees"|-180|180|25`.
        let name: Vec<&str> = name.split('|').take(2).collect();
        let all = words(&name.join(" "));
        let unit = all.iter().find_map(|word| self::unit(word));
        let mut rest: Vec<&str> = all.iter().map(String::as_str).collect();
        rest.retain(|word| self::unit(word).is_none() && !SOURCES.contains(word));

        let joined = rest.concat();
        let meaning = match &*joined {
            "wtrright" | "wtrrightm" | "right" | "wright" | "widthright" | "rightwidth" => {
                Meaning::RightWidth
            }
            "wtrleft" | "wtrleftm" | "left" | "wleft" | "widthleft" | "leftwidth" => {
                Meaning::LeftWidth
            }
            "width" | "wtr" | "trackwidth" | "roadwidth" => Meaning::Width,
            "fix" | "fixtype" | "fixquality" => Meaning::Fix,
            _ => {
                let line = |words: [&str; 3]| rest.iter().position(|own| words.contains(own));
                let side = [
                    (Line::Left, line(["left", "inner", "l"])),
                    (Line::Right, line(["right", "outer", "r"])),
                ];
                let side = side
                    .into_iter()
                    .find_map(|(line, index)| Some((line, index?)));
                if let Some((_, index)) = side {
                    rest.remove(index);
                }
                let bare = rest.concat();
                let bare = ["gps", "gnss", "pos"]
                    .iter()
                    .find_map(|source| bare.strip_prefix(source))
                    .unwrap_or(&bare);
                let axis = AXES.iter().find(|(_, names)| names.contains(&bare))?.0;
                Meaning::Position(side.map_or(Line::Centre, |side| side.0), axis)
            }
        };
        let has_source = all
            .iter()
            .any(|word| word.starts_with("gps") || word == "gnss");
        // Lateral and longitudinal acceleration are often just `Lat` and `Long`.
        let rank = 8 * u8::from(joined.len() > 1)
            + 4 * u8::from(joined.len() > 5)
            + 2 * u8::from(has_source)
            + u8::from(unit.is_none_or(|unit| unit == 1.0));
        Some(Self {
            meaning,
            unit,
            rank,
        })
    }
}

impl Meaning {
    /// The word for it in `--columns`.
    pub fn word(self) -> String {
        match self {
            Self::Position(line, axis) => {
                let line = match line {
                    Line::Centre => "",
                    Line::Left => "left_",
                    Line::Right => "right_",
                };
                let axis = match axis {
                    Axis::X => "x",
                    Axis::Y => "y",
                    Axis::South => "south",
                    Axis::Longitude => "lon",
                    Axis::Latitude => "lat",
                    Axis::Height => "height",
                };
                format!("{line}{axis}")
            }
            Self::LeftWidth => "left".into(),
            Self::RightWidth => "right".into(),
            Self::Width => "width".into(),
            Self::Fix => "fix".into(),
        }
    }
}
