//! The props that a maker has placed.

use super::builder::{Builder, standing};
use super::landmarks::{self, Landmark};
use super::props::{self, block, lump, post};
use super::{
    Chunks, Layer, Mover, Random, Setting, Theme, buildings, flora, hazard_clearings, lettering,
};
use switchback_model::glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use switchback_model::{Color, Mesh};
use switchback_track::{Prop, PropKind, Road, Side, Station, Terrain};

/// The width and the height of a sign's board, and the height of its middle, in metres.
const BOARD: Vec3 = vec3(9.0, 3.6, 4.6);
/// Metres from the middle of an arch of the usual size to each foot.
const ARCH: f32 = 13.0;

/// A prop where it stands, in the road's space.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Placed<'a> {
    /// The prop.
    pub prop: &'a Prop,
    /// The transform from its own space. It turns and scales evenly.
    pub transform: Mat4,
    /// About how many metres of ground it takes up, from its middle.
    pub radius: f32,
}

/// Metres from the middle of a prop of the usual size to its edge.
fn radius(kind: PropKind) -> f32 {
    match kind {
        PropKind::Tree | PropKind::Bush | PropKind::Rock => 3.0,
        PropKind::Building => 8.0,
        PropKind::Stand => 6.0,
        PropKind::Arch => ARCH,
        PropKind::Sign => BOARD.x / 2.0,
        PropKind::Water => Prop::POND as f32,
        kind => landmarks::radius(kind),
    }
}

/// The open road that a circle of ground would stand on, and how far to its left the circle is.
fn road_under<'a>(
    road: &'a Road,
    terrain: &Terrain,
    plan: Vec2,
    radius: f32,
) -> Option<(&'a Station, f32)> {
    if terrain.clearance(plan) > radius + 20.0 {
        return None;
    }
    let stations = road
        .with_side_roads()
        .flat_map(|road| road.walk(2))
        .map(|(_, station)| station);
    let low = stations
        .filter(|station| !station.tunnel && station.position.y < terrain.height(plan) + 14.0);
    let away = |station: &&Station| station.position.xz().distance_squared(plan);
    let station = low.min_by(|a, b| away(a).total_cmp(&away(b)))?;
    let offset = station.left().xz().dot(plan - station.position.xz());
    (away(&station).sqrt() < station.reach(Side::of(offset)) + radius).then_some((station, offset))
}

/// Whether a circle of ground is clear of all road that is not in a tunnel. It goes by the road itself,
/// since a long road's terrain is too coarse to tell.
pub(super) fn is_off_road(road: &Road, plan: Vec2, radius: f32) -> bool {
    let mut stations = road.with_side_roads().flat_map(|road| road.walk(4));
    stations.all(|(_, station)| {
        station.tunnel
            || station.position.xz().distance(plan)
                > station.reach(Side::Left).max(station.reach(Side::Right)) + radius
    })
}

/// The nearest place to an (x, z) that has room for a landmark, on a spiral out from it.
fn room_near(road: &Road, plan: Vec2, radius: f32) -> Vec2 {
    let place = |step: u16| {
        plan + Vec2::from_angle(2.4 * f32::from(step)) * f32::from(step) * (1.5 + radius / 60.0)
    };
    place(
        (0..400)
            .find(|&step| is_off_road(road, place(step), radius))
            .unwrap_or(400),
    )
}

impl<'a> Placed<'a> {
    /// Stands a prop on the land. One that would be on a road steps aside, unless it is an arch, which
    /// spans it, or the maker's own model, which may be meant to.
    pub fn new(prop: &'a Prop, road: &Road, terrain: &Terrain) -> Self {
        let (mut plan, mut scale) = (
            (prop.position - road.origin()).xz().as_vec2(),
            prop.scale as f32,
        );
        let radius = radius(prop.kind) * scale;
        let on_land = |plan: Vec2| {
            vec3(
                plan.x,
                terrain.height(plan).max(terrain.sea_level()) + prop.position.y as f32,
                plan.y,
            )
        };
        let mut upright = None;
        match prop.kind {
            PropKind::Water | PropKind::Model => {}
            kind if kind.is_landmark() => plan = room_near(road, plan, radius),
            PropKind::Arch => {
                if let Some((station, _)) = road_under(road, terrain, plan, radius) {
                    scale = scale.max(
                        (station.reach(Side::Left).max(station.reach(Side::Right)) + 3.0) / ARCH,
                    );
                    upright = Some(standing(station.position, station.forward));
                }
            }
            _ => {
                // A step off one road can be onto another.
                for _ in 0..3 {
                    let Some((station, offset)) = road_under(road, terrain, plan, radius) else {
                        break;
                    };
                    let side = Side::of(offset);
                    plan = station
                        .point(side.sign() * (station.reach(side) + radius + 0.6), 0.0)
                        .xz();
                }
            }
        }
        let turned = || {
            Mat4::from_rotation_translation(
                Quat::from_rotation_y(prop.turn.to_radians() as f32),
                on_land(plan),
            )
        };
        Self {
            prop,
            transform: upright.unwrap_or_else(turned) * Mat4::from_scale(Vec3::splat(scale)),
            radius,
        }
    }

    /// The (x, z) of its middle.
    pub(super) fn plan(&self) -> Vec2 {
        self.transform.w_axis.truncate().xz()
    }

    /// Adds its meshes, with any that move at rest, unless it is a pond or the maker's own model.
    pub fn build(&self, chunks: &mut Chunks, theme: &Theme, setting: &Setting) {
        // Its shade or its style follows from where it is, so that it keeps that while others change.
        let [x, z] = self
            .prop
            .position
            .xz()
            .to_array()
            .map(|metres| metres as i64 as u64);
        let mut random = Random::new(x << 32 ^ z);
        let figure = match self.prop.kind {
            PropKind::Tree => random.pick(&flora::trees(theme, false)[0]).clone(),
            PropKind::Bush => random.pick(&flora::trees(theme, false)[1]).clone(),
            PropKind::Rock => lump(
                theme.rock.shade(random.between(0.8, 1.1)),
                vec3(3.0, 3.2, 2.4),
            )
            .into(),
            PropKind::Building => buildings::house(theme, &mut random),
            PropKind::Stand => props::stand(theme).into(),
            PropKind::Arch => arch(theme).into(),
            PropKind::Sign => {
                let words = setting.lettering.get(&self.prop.text).cloned();
                let words = words.unwrap_or_else(|| lettering::paint(&self.prop.text));
                chunks.place(Layer::Emissive, &fitted(&words), self.transform);
                board(theme).into()
            }
            kind => Landmark::new(kind, theme).at_rest(),
        };
        chunks.stand(&figure, self.transform);
    }
}

fn arch(theme: &Theme) -> Mesh {
    use switchback_track::Theme::{Autumn, Canyon, Desert, Dunes};
    match theme.kind {
        Desert | Canyon | Dunes | Autumn => props::hoop(ARCH + 1.0, 2.0, theme.rock),
        _ => {
            let mut mesh = props::hoop(ARCH, 0.9, theme.accents[0]);
            mesh.add(&props::hoop(ARCH + 1.5, 0.6, theme.accents[1]));
            mesh
        }
    }
}

fn board(theme: &Theme) -> Mesh {
    let mut mesh = block(
        [0.0, BOARD.z, 0.0],
        [BOARD.x, BOARD.y, 0.3],
        Color::hex(0x183a78),
    );
    mesh.add(&block(
        [0.0, BOARD.z, 0.0],
        [BOARD.x + 0.4, BOARD.y + 0.4, 0.2],
        theme.road.paint,
    ));
    for x in [-0.38, 0.38] {
        mesh.append(
            &post(BOARD.z - BOARD.y / 2.0, 0.22, theme.wood),
            Mat4::from_translation(Vec3::X * x * BOARD.x),
        );
    }
    mesh
}

/// Some lettering on both faces of a sign's board, as large as fits.
fn fitted(words: &Mesh) -> Mesh {
    let mut mesh = Mesh::default();
    let Some((least, most)) = words.bounds() else {
        return mesh;
    };
    let scale = (vec2(0.9 * BOARD.x, 0.74 * BOARD.y) / (most - least).xy().max(Vec2::splat(1e-3)))
        .min_element();
    let face = Mat4::from_translation(vec3(0.0, BOARD.z, 0.2))
        * Mat4::from_scale(Vec3::splat(scale))
        * Mat4::from_translation(-least.midpoint(most));
    for turn in [0.0, std::f32::consts::PI] {
        mesh.append(words, Mat4::from_rotation_y(turn) * face);
    }
    mesh
}

/// The surface of every pond.
pub(super) fn ponds(chunks: &mut Chunks, terrain: &Terrain, theme: &Theme) {
    for &(centre, radius) in terrain.ponds() {
        let water = Mesh::lathe(
            &[(radius + 2.0, -3.0), (radius + 2.0, 0.0)],
            20,
            theme.water,
        );
        chunks.place(Layer::Water, &water, Mat4::from_translation(centre));
    }
}

impl Builder<'_> {
    /// Puts up the props, keeps the ground of those and of hazards clear, and returns the parts that move.
    pub(super) fn add_props(&mut self, placed: &[Placed], setting: &Setting) -> Vec<Mover> {
        for clearing in hazard_clearings(self.road) {
            self.take_strip(clearing.ends, clearing.radius);
        }
        for own in placed {
            self.take(own.plan(), own.radius.max(2.0));
            if !own.prop.kind.is_landmark() {
                own.build(&mut self.chunks, self.theme, setting);
            }
            self.stands
                .extend((own.prop.kind == PropKind::Stand).then_some(own.transform));
        }
        let mut movers = Vec::new();
        for &kind in PropKind::LANDMARKS {
            let copies = Vec::from_iter(placed.iter().filter(|own| own.prop.kind == kind));
            if copies.is_empty() {
                continue;
            }
            let landmark = Landmark::new(kind, self.theme);
            for own in &copies {
                self.put_up(&landmark.fixed, own.transform, own.radius);
                // No tree hides it from the road that it faces.
                let ahead = own.plan()
                    + own.transform.z_axis.truncate().xz().normalize_or_zero()
                        * (own.radius + 70.0);
                self.take_strip([own.plan(), ahead], 13.0);
            }
            movers.extend(
                landmark
                    .movers
                    .into_iter()
                    .map(|mover| mover.copied(copies.iter().map(|own| own.transform))),
            );
        }
        movers
    }
}
