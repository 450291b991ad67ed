//! What a maker does to the land round a road: hills, and the things that stand on it.

use super::named::named;
use super::track::{MAX_COORDINATE, is_one_line, round, within};
use super::{TrackError, TrackErrorKind};
use crate::smoothstep;
use glam::{DVec2, DVec3, Vec2, Vec3Swizzles};
use std::ops::RangeInclusive;

/// A round rise or hollow in the land. Where several overlap, their heights add up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hill {
    /// The (x, z) of its middle, in metres.
    pub centre: DVec2,
    /// Metres from its middle to its foot.
    pub radius: f64,
    /// Metres by which its middle is raised, or lowered if negative.
    pub height: f64,
}

impl Hill {
    /// The radii that a hill can have.
    pub const RADII: RangeInclusive<f64> = 10.0..=1000.0;
    /// The heights that a hill can have, and that all the hills at one place can add up to.
    pub const HEIGHTS: RangeInclusive<f64> = -120.0..=120.0;

    /// A hill of some radius and height, in metres.
    pub fn new(centre: DVec2, radius: f64, height: f64) -> Self {
        Self {
            centre,
            radius,
            height,
        }
    }

    pub(super) fn checked(self) -> Result<Self, TrackError> {
        for value in self.centre.to_array() {
            within("at", value, -MAX_COORDINATE..=MAX_COORDINATE)?;
        }
        within("radius", self.radius, Self::RADII)?;
        within("height", self.height, Self::HEIGHTS)?;
        Ok(Self {
            centre: self.centre.map(|metres| round(metres, 10.0)),
            radius: round(self.radius, 10.0),
            height: round(self.height, 10.0),
        })
    }
}

named! {
    /// What a [`Prop`] is. Most take their look from the track's theme.
    pub enum PropKind {
        /// A tall plant, such as a pine, a palm or a cactus.
        Tree = "tree",
        /// A broad one.
        Bush = "bush",
        /// A boulder.
        Rock = "rock",
        /// A house, or in a city a tower.
        Building = "building",
        /// A grandstand, with its crowd.
        Stand = "stand",
        /// An arch, which may stand over the road.
        Arch = "arch",
        /// A board that shows the prop's text.
        Sign = "sign",
        /// A pond.
        Water = "water",
        /// The maker's own model, whose path is the prop's text. A share code leaves it out.
        Model = "model",
        /// A windmill whose sails turn.
        Windmill = "windmill",
        /// A red barn with a silo.
        Barn = "barn",
        /// A hot-air balloon.
        Balloon = "balloon",
        /// A pyramid.
        Pyramid = "pyramid",
        /// An obelisk.
        Obelisk = "obelisk",
        /// The bones of a giant beast.
        Skeleton = "skeleton",
        /// A tree that towers over all others.
        GreatTree = "great-tree",
        /// A fire lookout's tower.
        Lookout = "lookout",
        /// A mill with a water wheel.
        Sawmill = "sawmill",
        /// A Ferris wheel.
        FerrisWheel = "ferris-wheel",
        /// A pier, which stands in water.
        Pier = "pier",
        /// An ocean liner, afloat.
        Liner = "liner",
        /// A smoking volcano.
        Volcano = "volcano",
        /// A sailing ship, afloat.
        Galleon = "galleon",
        /// A golden sun that turns on a column.
        Sun = "sun",
        /// An airship that circles.
        Blimp = "blimp",
        /// A mast of floodlights.
        Floodlight = "floodlight",
        /// A stone eagle on a crag.
        Eagle = "eagle",
        /// Two pylons and a cabin that runs between them.
        CableCar = "cable-car",
        /// A chapel with a steeple.
        Chapel = "chapel",
        /// A clock tower.
        ClockTower = "clock-tower",
        /// A tower crane.
        Crane = "crane",
        /// Pillars of rock with boulders balanced on them.
        Hoodoo = "hoodoo",
        /// A cliff with a waterfall.
        Waterfall = "waterfall",
        /// A lighthouse whose beam turns.
        Lighthouse = "lighthouse",
        /// A whale that surfaces and dives.
        Whale = "whale",
        /// A trefoil knot of light.
        Knot = "knot",
        /// A television tower.
        Spire = "spire",
        /// A circus tent.
        BigTop = "big-top",
        /// A swing ride.
        Carousel = "carousel",
        /// A castle.
        Keep = "keep",
        /// One round tower of a castle.
        Turret = "turret",
        /// A circle of standing stones.
        Stones = "stones",
        /// A railway station.
        Station = "station",
        /// A viaduct over water, with a train.
        Viaduct = "viaduct",
        /// A giant snowman.
        Snowman = "snowman",
        /// Spires of blue ice.
        Icefall = "icefall",
        /// A tornado.
        Tornado = "tornado",
        /// A wind turbine.
        Turbine = "turbine",
        /// A grain elevator.
        Silos = "silos",
    }
}

impl PropKind {
    /// The large things that drivers steer by.
    pub const LANDMARKS: &[Self] = Self::ALL.split_at(Self::Model as usize + 1).1;

    /// Whether it is one of the [`Self::LANDMARKS`].
    pub fn is_landmark(self) -> bool {
        self as usize > Self::Model as usize
    }
}

/// Something that stands on the land. Cars do not touch it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prop {
    /// What it is.
    pub kind: PropKind,
    /// Its x, its height over the land and its z, in metres.
    pub position: DVec3,
    /// Degrees by which it is turned anticlockwise, seen from above. At 0 it faces +z.
    pub turn: f64,
    /// How many times its usual size it is.
    pub scale: f64,
    /// The words of a sign, or the path of a model from the track's file.
    pub text: String,
}

impl Prop {
    /// The scales that a prop can have.
    pub const SCALES: RangeInclusive<f64> = 0.01..=100.0;
    /// The most characters on a sign.
    pub const MAX_TEXT: usize = 60;
    /// The radius of a pond of the usual size, in metres.
    pub const POND: f64 = 18.0;
    /// The most characters in the path of a model.
    const MAX_PATH: usize = 1000;

    /// A prop of the usual size, on the land at (x, z).
    pub fn new(kind: PropKind, plan: DVec2) -> Self {
        Self {
            kind,
            position: DVec3::new(plan.x, 0.0, plan.y),
            turn: 0.0,
            scale: 1.0,
            text: String::new(),
        }
    }

    pub(super) fn check(&mut self) -> Result<(), TrackError> {
        for value in self.position.to_array() {
            within("at", value, -MAX_COORDINATE..=MAX_COORDINATE)?;
        }
        within("turn", self.turn, -3600.0..=3600.0)?;
        within("scale", self.scale, Self::SCALES)?;
        if !matches!(self.kind, PropKind::Sign | PropKind::Model) {
            self.text.clear();
        }
        let most = if self.kind == PropKind::Model {
            Self::MAX_PATH
        } else {
            Self::MAX_TEXT
        };
        if !is_one_line(&self.text, most) {
            return Err(TrackErrorKind::Text { key: "text", most }.into());
        }
        self.position = self.position.map(|metres| round(metres, 10.0));
        self.turn = self.turn.round().rem_euclid(360.0) + 0.0;
        self.scale = round(self.scale, 100.0);
        Ok(())
    }
}

/// What a layout says of its land, in the road's space.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Relief {
    pub seed: Option<u32>,
    hills: Vec<Hill>,
    /// The middle and the radius of each pond.
    pub ponds: Vec<(Vec2, f32)>,
}

impl super::Road {
    /// Metres by which the maker's hills raise the land at (x, z), in the road's space.
    pub fn rise(&self, plan: Vec2) -> f32 {
        self.relief.rise(plan)
    }
}

impl Relief {
    pub fn of(layout: &super::Layout, origin: DVec3) -> Self {
        let moved = |hill: &Hill| Hill {
            centre: hill.centre - origin.xz(),
            ..*hill
        };
        let pond = |prop: &Prop| {
            (
                (prop.position - origin).xz().as_vec2(),
                (Prop::POND * prop.scale) as f32,
            )
        };
        let ponds = layout
            .props
            .iter()
            .filter(|prop| prop.kind == PropKind::Water);
        Self {
            seed: layout.seed,
            hills: layout.hills.iter().map(moved).collect(),
            ponds: ponds.map(pond).collect(),
        }
    }

    /// Metres by which the hills raise the land at (x, z).
    pub fn rise(&self, plan: Vec2) -> f32 {
        let rise = |hill: &Hill| match hill.centre.distance_squared(plan.as_dvec2()) {
            squared if squared >= hill.radius * hill.radius => 0.0,
            squared => hill.height * (1.0 - smoothstep(0.0, hill.radius, squared.sqrt())),
        };
        let (least, most) = Hill::HEIGHTS.into_inner();
        self.hills.iter().map(rise).sum::<f64>().clamp(least, most) as f32
    }
}
