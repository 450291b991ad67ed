//! The land as it is seen: ridges, gorges, shores and dunes.
//!
//! A race is run on the track's plain [`Terrain`], so that its look never changes a result. This
//! reshapes that land only where no car goes: behind barriers, and well beyond any open verge.

use super::field::{Field, smoothstep};
use super::{Placed, Setting, circuit, hazard_clearings, landmarks, siting};
use switchback_model::glam::{FloatExt, Vec2, Vec3, Vec3Swizzles, vec2};
use switchback_track::{Edge, Prop, PropKind, Road, Side, Station, Terrain};

/// The steepest grade at which the land leaves what must not change.
const CLIFF: f32 = 3.4;
/// Metres beyond an open verge within which the land stays as a car feels it.
const RUN_OFF: f32 = 36.0;
/// The most stations from which the road's level and its inside are found.
const OUTLINE: usize = 110;

/// The shape of a theme's land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Landform {
    /// Hills of some metres near the road, and of some more far from it.
    Rolling(f32, f32),
    /// Crags inside the lap and a deep valley outside it, as far as the road itself climbs.
    Ridge,
    /// Sheer walls, and chasms between them.
    Canyon,
    /// A thin island between the sea and a lagoon.
    Shore,
    Dunes,
}

/// A road's land, and what stands on it.
#[non_exhaustive]
pub struct Land {
    /// The heights that are seen.
    pub terrain: Terrain,
    /// The maker's props, and any landmarks that the theme has added.
    pub(super) props: Vec<Prop>,
    /// Whether water runs out to the horizon, rather than a plain.
    pub(super) has_sea: bool,
}

impl Land {
    /// A terrain as it is, in the sea, with no props.
    pub fn plain(terrain: &Terrain) -> Self {
        Self {
            terrain: terrain.clone(),
            props: Vec::new(),
            has_sea: true,
        }
    }

    /// The land round a road in a setting, from the terrain that its races are run on.
    pub fn new(road: &Road, terrain: &Terrain, setting: &Setting) -> Self {
        let (theme, mut props) = (setting.colors(), setting.props.clone());
        if !props.iter().any(|prop| prop.kind.is_landmark()) {
            props.extend(siting::sited(road, &theme, &props));
        }
        let placed = Vec::from_iter(props.iter().map(|prop| Placed::new(prop, road, terrain)));
        let (fine, relief) = (
            terrain.refined(),
            Relief::new(road, terrain, theme.landform),
        );
        let limits = Limits::new(road, &fine, &placed);
        let landmarks = placed.iter().filter(|own| own.prop.kind.is_landmark());
        let pads = Vec::from_iter(landmarks.map(|own| relief.pad(own)));
        let gorges = gorges(road);
        let reshape = |point: Vec3| {
            let (plan, mut height) = (point.xz(), relief.height(point));
            for &(centre, radius) in &pads {
                height = centre.y.lerp(
                    height,
                    smoothstep(radius, 1.5 * radius + 22.0, plan.distance(centre.xz())),
                );
            }
            let mut fall = limits.footing.at(plan).max(0.0) * CLIFF;
            for gorge in &gorges {
                height = height.min(gorge.bed(plan, relief.water));
                fall = fall.max(gorge.free_fall(plan));
            }
            let buttress = 13.0 * terrain.noise(plan, 31.0) - 3.0;
            let climb = (limits.headroom.at(plan) - buttress.max(0.0)).max(0.0) * CLIFF;
            height.max(point.y - fall).min(point.y + climb)
        };
        Self {
            terrain: fine.reshaped(relief.water, reshape),
            has_sea: theme.landform == Landform::Shore,
            props,
        }
    }
}

/// The land that a theme would have, if nothing had to be kept as it is.
struct Relief<'a> {
    road: &'a Road,
    terrain: &'a Terrain,
    form: Landform,
    /// The height of nearby road.
    level: Field,
    /// 1 within the lap, and 0 outside it.
    inside: Field,
    /// From 0 for a level road or a racing circuit, to 1 for a road that climbs like a pass.
    steepness: f32,
    /// The height of the water.
    water: f32,
}

impl<'a> Relief<'a> {
    fn new(road: &'a Road, terrain: &'a Terrain, form: Landform) -> Self {
        let outline = Vec::from_iter(
            road.distances(road.length() / OUTLINE as f64)
                .map(|distance| road.at(distance)),
        );
        let grounded = Vec::from_iter(
            outline
                .iter()
                .filter(|station| !station.raised)
                .map(|station| station.position),
        );
        let lowest = terrain.sea_level() + 3.0;
        let level = |plan: Vec2| {
            let weighted = grounded.iter().map(|point| {
                let near = 1e3 / (plan.distance_squared(point.xz()) + 900.0);
                vec2(point.y, 1.0) * near * near
            });
            let sum = weighted.sum::<Vec2>() + vec2(lowest, 1.0) * 1e-20;
            sum.x / sum.y
        };
        let inside = |plan: Vec2| {
            let corners = || outline.iter().map(|station| station.position.xz() - plan);
            let crosses = |(a, b): &(Vec2, Vec2)| {
                (a.y > 0.0) != (b.y > 0.0) && a.perp_dot(*b) * (b.y - a.y) > 0.0
            };
            (corners()
                .zip(corners().cycle().skip(1))
                .filter(crosses)
                .count()
                % 2) as f32
        };
        let climb = grounded
            .iter()
            .map(|point| point.y - lowest)
            .fold(0.0, f32::max);
        let steepness = smoothstep(7.0, 20.0, climb) * f32::from(!circuit::is_circuit(road));
        let depth = match form {
            Landform::Ridge => 55.0 * steepness,
            Landform::Canyon => 34.0,
            _ => 0.0,
        };
        Self {
            road,
            terrain,
            form,
            level: Field::new(terrain, level),
            inside: Field::new(terrain, inside),
            steepness,
            water: terrain.sea_level() - depth,
        }
    }

    /// The height for a point of the plain terrain.
    fn height(&self, point: Vec3) -> f32 {
        let (plan, water) = (point.xz(), self.water);
        let (away, rise, inside) = (
            self.terrain.clearance(plan),
            self.road.rise(plan),
            self.inside.at(plan),
        );
        let noise = |scale: f32| self.terrain.noise(plan, scale);
        let ridged = |scale: f32| 1.0 - (2.0 * noise(scale) - 1.0).abs();
        let from = |near: f32, far: f32| smoothstep(near, far, away);
        let base = (point.y - rise).lerp(self.level.at(plan) - 0.5, from(8.0, 60.0));
        let rolling = |near: f32, far: f32| {
            let hills =
                near * (noise(150.0) * noise(150.0) + 0.2 * noise(47.0) - 0.12) * from(6.0, 110.0);
            (base + hills + far * (0.3 + ridged(240.0)) * from(140.0, 300.0)).max(water + 1.5)
        };
        let height = match self.form {
            Landform::Rolling(near, far) => rolling(near, far),
            Landform::Ridge => {
                let valley = base.lerp(water - 7.0 + 22.0 * noise(120.0), from(-14.0, 75.0));
                let peaks = from(140.0, 290.0)
                    * (60.0 + 170.0 * ridged(230.0) * ridged(230.0) + 34.0 * ridged(67.0));
                let crags =
                    base + from(6.0, 70.0) * (4.0 + 34.0 * ridged(83.0)) + 0.12 * away.min(200.0);
                // Where the inside falls away too, the road runs along a crest.
                let inside = inside * smoothstep(0.3, 0.42, noise(160.0));
                rolling(26.0, 40.0).lerp((valley + peaks).lerp(crags, inside), self.steepness)
            }
            Landform::Canyon => {
                let mesa = self.level.at(plan)
                    + 32.0
                    + 20.0 * smoothstep(0.5, 0.58, noise(90.0))
                    + 3.0 * noise(40.0);
                (water - 3.0 + 10.0 * noise(70.0)).lerp(mesa, smoothstep(0.3, 0.37, noise(125.0)))
            }
            Landform::Shore => {
                let beach = (4.0 + 30.0 * noise(80.0) * noise(80.0))
                    .lerp(22.0 + 50.0 * noise(95.0), inside);
                let islets = 40.0 * smoothstep(0.74, 0.95, noise(90.0)) * from(90.0, 150.0);
                base.lerp(water - 7.0, from(beach - 10.0, beach + 36.0)) + islets
            }
            Landform::Dunes => {
                let across = (plan.dot(vec2(0.8, 0.6)) / 78.0 + 1.7 * noise(130.0)).rem_euclid(1.0);
                let crest = (across / 0.68).min((1.0 - across) / 0.32);
                base.max(water + 1.5)
                    + (0.1 + crest * crest) * (9.0 + 26.0 * from(20.0, 220.0)) * from(0.0, 34.0)
            }
        };
        let border = water
            + if self.form == Landform::Shore {
                -7.0
            } else {
                1.5
            };
        border.lerp(
            height + rise,
            smoothstep(0.0, 80.0, self.level.margin(plan)),
        )
    }

    /// The middle of the level ground that a landmark needs, and its radius.
    fn pad(&self, landmark: &Placed) -> (Vec3, f32) {
        let plan = landmark.plan();
        let (own, level) = (
            self.height(Vec3::new(plan.x, self.terrain.height(plan), plan.y)),
            self.level.at(plan),
        );
        let height = match landmarks::is_afloat(landmark.prop.kind) {
            true => self.water - 7.0,
            // In a chasm or behind the edge of a cliff, it would not be seen from the road.
            false => own
                .max(level - 2.0)
                .min(level + 6.0 + self.road.rise(plan).max(0.0)),
        };
        (Vec3::new(plan.x, height, plan.y), landmark.radius)
    }
}

/// The metres from each point to the nearest place where the land must not rise, and must not fall.
struct Limits {
    headroom: Field,
    footing: Field,
}

impl Limits {
    fn new(road: &Road, fine: &Terrain, placed: &[Placed]) -> Self {
        let far = Field::new(fine, |_| 1e4);
        let mut limits = Self {
            headroom: far.clone(),
            footing: far,
        };
        for (_, station) in road.with_side_roads().flat_map(|road| road.walk(4)) {
            limits.keep_beside(station);
        }
        for distance in (-4..=5).map(|step| road.start_line() + 12.0 * f64::from(step)) {
            // The grandstands stand here.
            limits.keep(
                road.at(distance).position.xz(),
                road.at(distance).reach(Side::Right) + 13.0,
            );
        }
        for clearing in hazard_clearings(road) {
            for step in 0..=20_u8 {
                limits.keep(
                    clearing.ends[0].lerp(clearing.ends[1], f32::from(step) / 20.0),
                    clearing.radius,
                );
            }
        }
        for &(centre, radius) in fine.ponds() {
            limits.keep(centre.xz(), radius + 8.0);
        }
        for own in placed.iter().filter(|own| !own.prop.kind.is_landmark()) {
            let centre = own.plan();
            match own.prop.kind {
                PropKind::Tree | PropKind::Bush | PropKind::Rock => {
                    limits.footing.add_disc(centre, 4.0)
                }
                // A maker's own model may be of any size, and was placed to suit the plain land.
                PropKind::Model => limits.keep(centre, 30.0),
                _ => limits.keep(centre, own.radius + 3.0),
            }
        }
        limits.headroom.spread();
        limits.footing.spread();
        limits
    }

    fn keep(&mut self, centre: Vec2, radius: f32) {
        self.headroom.add_disc(centre, radius);
        self.footing.add_disc(centre, radius);
    }

    fn keep_beside(&mut self, station: &Station) {
        // Every corner of every cell that the road touches lies within the apron.
        let apron = station.reach(Side::Left).max(station.reach(Side::Right))
            + 1.0
            + 1.42 * self.headroom.cell;
        let centre = station.position.xz();
        if station.tunnel {
            return self.footing.add_disc(centre, apron + 14.0);
        }
        self.headroom.add_disc(centre, apron);
        if !station.raised && !station.gap {
            self.footing.add_disc(centre, apron - 2.0);
        }
        for side in Side::BOTH {
            let beyond = station
                .point(side.sign() * (station.reach(side) + RUN_OFF / 2.0), 0.0)
                .xz();
            match station.edge(side) {
                Edge::Verge => self.keep(beyond, RUN_OFF / 2.0 + self.headroom.cell),
                Edge::Drop => self.headroom.add_disc(beyond, RUN_OFF),
                _ => {}
            }
        }
    }
}

/// The river's cutting that runs across under a jump.
struct Gorge {
    middle: Vec2,
    heading: Vec2,
    /// Half the metres from one lip of the jump to the other.
    half: f32,
}

impl Gorge {
    /// The metres along the road and across it, from the middle.
    fn offset(&self, plan: Vec2) -> Vec2 {
        let away = plan - self.middle;
        vec2(away.dot(self.heading), away.perp_dot(self.heading)).abs()
    }

    fn bed(&self, plan: Vec2, water: f32) -> f32 {
        let Vec2 {
            x: along,
            y: across,
        } = self.offset(plan);
        water - 3.0
            + 4.5 * (along - self.half - 0.1 * across).max(0.0)
            + 1.2 * (across - 100.0).max(0.0)
    }

    /// The metres by which the land may fall, however near the road's lips are.
    fn free_fall(&self, plan: Vec2) -> f32 {
        let offset = self.offset(plan);
        if offset.y < 30.0 {
            9.0 * (self.half - offset.x)
        } else {
            0.0
        }
    }
}

fn gorges(road: &Road) -> Vec<Gorge> {
    let stations = Vec::from_iter(
        road.with_side_roads()
            .flat_map(|road| road.walk(1))
            .map(|(_, station)| station),
    );
    let gaps = stations
        .chunk_by(|a, b| a.gap == b.gap)
        .filter(|run| run[0].gap && !run[0].raised);
    let gorge = |run: &[&Station]| {
        let [from, to] = [run[0], run[run.len() - 1]].map(|station| station.position.xz());
        Gorge {
            middle: from.midpoint(to),
            heading: run[0].forward.xz().normalize_or(Vec2::X),
            half: from.distance(to) / 2.0,
        }
    };
    gaps.map(gorge).collect()
}
