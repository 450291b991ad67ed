//! The scene of the editor: the finished road on a chequered plain that holds still as it changes.

use super::{Dice, Theme, flora, land, props};
use crate::orbit::Orbit;
use glam::{DVec2, DVec3, Mat4, Quat, Vec3, Vec3Swizzles, vec3};
use std::collections::BTreeSet;
use std::sync::Arc;
use switchback_model::Mesh;
use switchback_render::{Draw, Finish, Renderer, Shape, Sky};
use switchback_track::edit::Review;
use switchback_track::{Road, Side, Terrain};

/// Tiles from the middle of the plain to its edge, and the least metres of one.
const TILES: i16 = 40;
const TILE: f64 = 12.5;
/// Metres by which the plain lies under the lowest road.
const BED: f64 = 0.45;
/// Metres along each side of the plot that may hold one tree, and plots from the focus to the last.
const PLOT: f64 = 26.0;
const PLOTS: i64 = 34;
/// Metres of rise above which a road gets its own land, since embankments would bury it.
const HILLY: f32 = 24.0;

pub struct Workbench {
    pub theme: Theme,
    plain: Shape,
    trees: Vec<Shape>,
    review: Option<Arc<Review>>,
    /// The height of the plain.
    floor: f64,
    /// Each with the origin of its space.
    road: Option<(Shape, DVec3)>,
    land: Option<(Shape, DVec3)>,
    /// The land is that of an earlier road.
    is_stale: bool,
    /// The plots that the road leaves no room in.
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
            let corners = [(0, 0), (0, 1), (1, 1), (1, 0)]
                .map(|(a, b)| vec3((x + a).into(), 0.0, (z + b).into()));
            plain.add_face(
                &corners,
                theme.grass[0].mix(theme.grass[1], if (x + z) % 2 == 0 { 0.25 } else { 0.36 }),
            );
        }
        let trees = flora::tall(&theme).into_iter().chain(flora::broad(&theme));
        Self {
            plain: upload(renderer, &[&plain]),
            trees: trees.map(|tree| upload(renderer, &[&tree])).collect(),
            theme,
            review: None,
            floor: 0.0,
            road: None,
            land: None,
            is_stale: false,
            cleared: BTreeSet::new(),
        }
    }

    /// Shows a road. While it `is_moving`, the land of a hilly one is left as it was.
    pub fn load(&mut self, renderer: &Renderer, review: &Arc<Review>, is_moving: bool) {
        let is_known = self
            .review
            .as_ref()
            .is_some_and(|known| Arc::ptr_eq(known, review));
        if is_known && (is_moving || !self.is_stale) {
            return;
        }
        (self.review, self.road, self.is_stale) = (Some(review.clone()), None, false);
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
            let land = land::mesh(&terrain, &self.theme, &mut Dice::new(0));
            self.land = Some((upload(renderer, &[&land]), road.origin()));
            terrain
        };
        let model = road.preview(&terrain, &self.theme.road);
        let gantries: Vec<Mesh> = props::gantries(&self.theme, road).collect();
        let meshes: Vec<&Mesh> = model
            .parts()
            .map(|(part, _)| &part.mesh)
            .chain(&gantries)
            .collect();
        self.road = Some((upload(renderer, &meshes), road.origin()));
        self.clear_along(road);
    }

    /// Leaves the bare plain, just under a height.
    pub fn clear(&mut self, height: f64) {
        (self.review, self.road, self.land, self.floor) = (None, None, None, height - BED);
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
        self.theme
            .sky
            .with_fog_distance(400.0 + 7.0 * orbit.distance as f32)
    }

    pub fn draws(&self, orbit: &Orbit) -> Vec<Draw<'_>> {
        let floor = self.floor - 2.6 * f64::from(self.land.is_some());
        let doublings = libm::log2(orbit.distance / 60.0).ceil().max(1.0);
        let tile = TILE * libm::exp2(doublings);
        let middle = ((orbit.focus / (2.0 * tile)).round() * 2.0 * tile).with_y(floor);
        let place = |scale: f32, turn: f32, at: DVec3| {
            Mat4::from_scale_rotation_translation(
                Vec3::splat(scale),
                Quat::from_rotation_y(turn),
                orbit.local(at),
            )
        };
        let mut plain = Draw::new(&self.plain, place(tile as f32, 0.0, middle));
        plain.shadow = false;
        let mut draws = vec![plain];
        draws.extend(
            self.road
                .iter()
                .chain(&self.land)
                .map(|(shape, origin)| Draw::new(shape, place(1.0, 0.0, *origin))),
        );

        let (x, z) = plot(orbit.focus.xz());
        let plots =
            (x - PLOTS..x + PLOTS).flat_map(|x| (z - PLOTS..z + PLOTS).map(move |z| (x, z)));
        let has_trees = self.review.is_some() && self.land.is_none() && orbit.distance < 1000.0;
        for (x, z) in plots.filter(|plot| has_trees && !self.cleared.contains(plot)) {
            let dice = |x: i64, z: i64| Dice::new((x << 32 ^ z) as u64);
            let (mut own, wooded) = (dice(x, z), dice(x >> 2, z >> 2).between(0.0, 1.0));
            if own.chance(0.6 * wooded * wooded) {
                let [x, z] =
                    [x, z].map(|plot| PLOT * (plot as f64 + f64::from(own.between(0.2, 0.8))));
                let place = place(
                    own.between(1.0, 1.6),
                    own.between(0.0, 6.0),
                    DVec3::new(x, floor, z),
                );
                draws.push(Draw::new(own.pick(&self.trees), place));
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
