//! The scene of the editor: the finished road on a chequered plain that holds still as it changes.

use crate::view::orbit::Orbit;
use glam::{DVec2, DVec3, Mat4, Quat, Vec3, Vec3Swizzles, vec3};
use std::collections::BTreeSet;
use std::sync::Arc;
use switchback_content::scenery::{Random, Theme, gantries, land, trees};
use switchback_model::Mesh;
use switchback_render::{Draw, Finish, Renderer, Shape, Sky};
use switchback_track::edit::Review;
use switchback_track::{MeshOptions, Road, Side, Terrain};

/// How many tiles lie between the middle of the plain and its edge.
const TILES: i16 = 40;
/// Metres along the side of a tile, before it is doubled to suit the camera's distance.
const TILE: f64 = 12.5;
/// Metres by which the plain lies under the lowest road.
const BED: f64 = 0.45;
/// Metres along each side of a plot, which is a square of the plain that may hold one tree.
const PLOT: f64 = 26.0;
/// How many plots on each side of the camera's focus may have trees.
const PLOTS: i64 = 34;
/// Metres of rise above which a road gets its own land, since embankments would bury it.
const HILLY: f32 = 24.0;

struct PlacedShape {
    shape: Shape,
    /// The origin of the shape's space, in the track's coordinates.
    origin: DVec3,
}

pub struct Workbench {
    pub theme: Theme,
    plain: Shape,
    trees: Vec<Shape>,
    review: Option<Arc<Review>>,
    /// The height of the plain.
    floor: f64,
    road: Option<PlacedShape>,
    /// Only a hilly road has land of its own.
    land: Option<PlacedShape>,
    /// Whether `land` was built for an earlier shape of the road, and must be built again.
    is_stale: bool,
    /// Whether `road` has its gantries and barriers.
    is_dressed: bool,
    /// The plots that are too near the road for a tree.
    cleared: BTreeSet<(i64, i64)>,
}

fn upload(renderer: &Renderer, meshes: &[&Mesh]) -> Shape {
    renderer.upload(
        &meshes
            .iter()
            .map(|&mesh| (mesh, Finish::default()))
            .collect::<Vec<_>>(),
    )
}

/// The plot that an (x, z) in the track's coordinates lies in.
fn plot(plan: DVec2) -> (i64, i64) {
    (plan / PLOT)
        .floor()
        .to_array()
        .map(|plots| plots as i64)
        .into()
}

impl Workbench {
    pub fn new(renderer: &Renderer, theme: Theme) -> Self {
        let mut plain = Mesh::default();
        for (x, z) in (-TILES..TILES).flat_map(|x| (-TILES..TILES).map(move |z| (x, z))) {
            let vertices = [(0, 0), (0, 1), (1, 1), (1, 0)]
                .map(|(a, b)| vec3((x + a).into(), 0.0, (z + b).into()));
            plain.add_face(
                &vertices,
                theme.grass[0].mix(theme.grass[1], if (x + z) % 2 == 0 { 0.25 } else { 0.36 }),
            );
        }
        let trees = trees(&theme);
        Self {
            plain: upload(renderer, &[&plain]),
            trees: trees
                .map(|tree| super::upload_figure(renderer, &tree))
                .collect(),
            theme,
            review: None,
            floor: 0.0,
            road: None,
            land: None,
            is_stale: false,
            is_dressed: true,
            cleared: BTreeSet::new(),
        }
    }

    /// Builds the shapes of a road, unless they are already built. While it `is_moving`, the land
    /// of a hilly road is left as it was, since land is slow to build.
    pub fn load(
        &mut self,
        renderer: &Renderer,
        review: &Arc<Review>,
        is_moving: bool,
        is_dressed: bool,
    ) {
        let is_known = self
            .review
            .as_ref()
            .is_some_and(|known| Arc::ptr_eq(known, review));
        let was_dressed = std::mem::replace(&mut self.is_dressed, is_dressed);
        if is_known && was_dressed == is_dressed && (is_moving || !self.is_stale) {
            return;
        }
        self.review = Some(review.clone());
        self.road = None;
        self.is_stale = false;
        self.floor = floor(review);
        self.cleared = review
            .layout()
            .points
            .iter()
            .map(|point| plot(point.position.xz()))
            .collect();
        let Some(road) = review.road() else {
            self.land = None;
            return;
        };
        let terrain = if road.bounds().1.y < HILLY + 30.0 * f32::from(!road.stunts().is_empty()) {
            self.land = None;
            Terrain::level((self.floor - road.origin().y) as f32)
        } else if is_moving {
            self.is_stale = true;
            Terrain::level(1e6)
        } else {
            let terrain = Terrain::new(road);
            let land = land(&terrain, &self.theme);
            self.land = Some(PlacedShape {
                shape: upload(renderer, &[&land]),
                origin: road.origin(),
            });
            terrain
        };
        let mut options = MeshOptions::default();
        (options.palette, options.is_for_racing) = (self.theme.road.clone(), is_dressed);
        let model = road.preview(&terrain, &options);
        let gantries: Vec<Mesh> = gantries(&self.theme, road).filter(|_| is_dressed).collect();
        let meshes: Vec<&Mesh> = model
            .parts()
            .map(|(part, _)| &part.mesh)
            .chain(&gantries)
            .collect();
        self.road = Some(PlacedShape {
            shape: upload(renderer, &meshes),
            origin: road.origin(),
        });
        self.clear_along(road);
    }

    /// Removes the road and its land, and puts the bare plain just under `height`.
    pub fn clear(&mut self, height: f64) {
        self.review = None;
        self.road = None;
        self.land = None;
        self.floor = height - BED;
    }

    fn clear_along(&mut self, road: &Road) {
        for (_, station) in road.ahead(0.0, 10) {
            let reach = station.reach(Side::Left).max(station.reach(Side::Right))
                + 8.0
                + 1.2 * station.position.y.min(HILLY);
            let across = (-2..=2_i8).map(|step| station.point(reach * f32::from(step) / 2.0, 0.0));
            self.cleared
                .extend(across.map(|point| plot((road.origin() + point.as_dvec3()).xz())));
        }
    }

    pub fn sky(&self, orbit: &Orbit) -> Sky {
        super::sky(&self.theme).with_fog_distance(400.0 + 7.0 * orbit.distance as f32)
    }

    pub fn draws(&self, orbit: &Orbit) -> Vec<Draw<'_>> {
        let floor = self.floor - 2.6 * f64::from(self.land.is_some());
        let doublings = libm::log2(orbit.distance / 60.0).ceil().max(1.0);
        let tile = TILE * libm::exp2(doublings);
        let middle = ((orbit.focus / (2.0 * tile)).round() * 2.0 * tile).with_y(floor);
        let transform = |scale: f32, yaw: f32, at: DVec3| {
            Mat4::from_scale_rotation_translation(
                Vec3::splat(scale),
                Quat::from_rotation_y(yaw),
                orbit.local(at),
            )
        };
        let mut plain = Draw::new(&self.plain, transform(tile as f32, 0.0, middle));
        plain.shadow = false;
        let mut draws = vec![plain];
        for placed in self.road.iter().chain(&self.land) {
            draws.push(Draw::new(&placed.shape, transform(1.0, 0.0, placed.origin)));
        }

        let (x, z) = plot(orbit.focus.xz());
        let plots =
            (x - PLOTS..x + PLOTS).flat_map(|x| (z - PLOTS..z + PLOTS).map(move |z| (x, z)));
        let has_trees = self.review.is_some() && self.land.is_none() && orbit.distance < 1000.0;
        for (x, z) in plots.filter(|plot| has_trees && !self.cleared.contains(plot)) {
            let random = |x: i64, z: i64| Random::new((x << 32 ^ z) as u64);
            let (mut plot_random, wooded) =
                (random(x, z), random(x >> 2, z >> 2).between(0.0, 1.0));
            if plot_random.chance(0.6 * wooded * wooded) {
                let [x, z] = [x, z]
                    .map(|plot| PLOT * (plot as f64 + f64::from(plot_random.between(0.2, 0.8))));
                let transform = transform(
                    plot_random.between(1.0, 1.6),
                    plot_random.between(0.0, 6.0),
                    DVec3::new(x, floor, z),
                );
                draws.push(Draw::new(plot_random.pick(&self.trees), transform));
            }
        }
        draws
    }
}

/// The height of the plain under a layout.
fn floor(review: &Review) -> f64 {
    let Some(road) = review.road() else {
        return review
            .layout()
            .points
            .first()
            .map_or(0.0, |point| point.position.y)
            - BED;
    };
    let edges = road.ahead(0.0, 2).flat_map(|(_, station)| {
        Side::BOTH.map(|side| station.point(side.sign() * station.reach(side), 0.0).y)
    });
    road.origin().y + f64::from(edges.fold(f32::MAX, f32::min)) - BED
}
