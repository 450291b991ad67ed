//! Houses, woods, hedges, rocks and grass. They are thickest near the road, where passing them shows speed.
//!
//! The same random numbers are drawn at every quality, so that what low quality keeps stands where it
//! does at high.

use super::builder::{Builder, standing};
use super::figure::turned;
use super::land::PATCH;
use super::{Figure, Layer, Random, buildings, circuit, flora, props};
use std::f32::consts::TAU;
use switchback_model::glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec3};
use switchback_track::{Side, Theme as Kind};

/// The most places that are tried for trees, and for grass, however long the road.
const MOST_TRIES: f64 = 24_000.;
/// Metres from the road beyond which a tree is the simple kind.
const FAR_TREE: f32 = 42.0;
/// The fraction of the trees that low quality keeps near the road, and far from it.
const KEPT_AT_LOW: [f32; 2] = [0.5, 0.14];

impl Builder<'_> {
    pub(super) fn scatter(&mut self) {
        let random = |stream: u64| Random::new(self.terrain.seed() + (stream << 32));
        let [mut houses, mut trees, mut grass] = [1, 2, 3].map(random);
        self.add_houses(&mut houses);
        if self.theme.kind == Kind::Farm {
            self.add_hedges();
        }
        self.add_trees(&mut trees);
        self.add_grass(&mut grass);
    }

    /// Picks a dry and fairly level position between `near` and `far` metres beyond a barrier, and mostly near.
    fn site(&self, random: &mut Random, distance: f64, [near, far]: [f32; 2]) -> Option<Vec3> {
        let (station, side, fraction) = (
            self.road.at(distance),
            *random.pick(&Side::BOTH),
            random.between(0.0, 1.0),
        );
        let out = station.reach(side) + near + (far - near) * fraction * fraction;
        let plan =
            station.position.xz() + station.left().xz().normalize_or(Vec2::X) * side.sign() * out;
        let height = self.terrain.height(plan);
        let is_level = [Vec2::X, Vec2::Y, -Vec2::ONE]
            .iter()
            .all(|&way| (self.terrain.height(plan + 2.0 * way) - height).abs() < 1.9);
        (self.terrain.clearance(plan) > near && height > self.terrain.sea_level() + 0.7 && is_level)
            .then_some(vec3(plan.x, height, plan.y))
    }

    fn add_houses(&mut self, random: &mut Random) {
        let (spacing, reach): (f64, _) = match self.theme.kind {
            Kind::Neon => (13.0, [20.0, 150.0]),
            Kind::City => (16.0, [34.0, 170.0]),
            _ => (130.0, [18.0, 70.0]),
        };
        for distance in self.road.distances(spacing.max(self.road.length() / 500.0)) {
            let (house, site) = (
                buildings::house(self.theme, random),
                self.site(random, distance, reach),
            );
            if let Some(position) = site.filter(|&at| self.is_free(at, 9.0)) {
                self.put_up(
                    &house,
                    standing(position, self.road.at(distance).position - position),
                    9.0,
                );
            }
        }
    }

    fn add_trees(&mut self, random: &mut Random) {
        let (theme, terrain, length) = (self.theme, self.terrain, self.road.length());
        let (full, simple) = (
            flora::trees(theme, self.options.is_sparse),
            flora::trees(theme, true),
        );
        let rocks = [vec3(1.5, 1.3, 1.1), vec3(2.6, 1.9, 2.0)]
            .map(|size| Figure::from(props::lump(theme.rock, size)).occluded(theme.shade, 2.0));
        let growth = if circuit::is_circuit(self.road) {
            1.6 * theme.growth
        } else {
            theme.growth
        };
        for distance in self
            .road
            .distances((length / 3600.0).clamp(0.33, 0.8).max(length / MOST_TRIES))
        {
            let site = self.site(random, distance, [4.0, 190.0]);
            let [roll, mix, size, turn, keep] = [(); 5].map(|()| random.between(0.0, 1.0));
            let Some(position) = site else { continue };
            let (plan, scale) = (position.xz(), 0.8 + 0.6 * size);
            let (clearance, wooded) = (terrain.clearance(plan), terrain.noise(plan, 75.0));
            let (is_far, is_tall) = (
                clearance > FAR_TREE,
                terrain.noise(plan, 130.0) + 0.5 * mix > 0.66,
            );
            let plant = match roll {
                ..0.025
                    if theme.crops.is_empty()
                        && theme.landform != super::landform::Landform::Rolling(0.0, 0.0) =>
                {
                    &rocks[usize::from(is_tall)]
                }
                // Squaring the noise gathers trees into clumps.
                _ if roll > 1.6 * growth * wooded * wooded + 0.03 * growth => continue,
                _ => &[&full, &simple][usize::from(is_far)][usize::from(!is_tall)]
                    [(turn * 97.0) as usize % 3],
            };
            let radius = scale
                * plant.lit.bounds().map_or(0.0, |(least, most)| {
                    (-least.xz()).max(most.xz()).max_element()
                });
            if clearance > radius + 1.5 && self.is_free(position, radius.min(3.0)) {
                self.shade.occlude(plan, radius);
                if !self.options.is_sparse
                    || keep < KEPT_AT_LOW[usize::from(is_far)] / growth.max(1.0).sqrt()
                {
                    self.chunks.stand(
                        plant,
                        turned(position.into(), TAU * turn) * Mat4::from_scale(Vec3::splat(scale)),
                    );
                }
            }
        }
    }

    fn add_grass(&mut self, random: &mut Random) {
        if self.options.is_sparse
            || matches!(self.theme.kind, Kind::City | Kind::Neon | Kind::Glacier)
        {
            return;
        }
        let tufts = flora::tufts(self.theme);
        let spacing = f64::from(0.35 / self.theme.growth.clamp(0.1, 0.25) / 4.0);
        for distance in self
            .road
            .distances(spacing.max(self.road.length() / (MOST_TRIES / 2.0)))
        {
            let (site, tuft) = (
                self.site(random, distance, [1.2, 24.0]),
                random.pick(&tufts),
            );
            let size = Mat4::from_scale(Vec3::splat(random.between(0.9, 1.7)));
            if let Some(position) =
                site.filter(|&at| self.is_free(at, 0.5) && self.terrain.noise(at.xz(), 11.0) > 0.4)
            {
                self.details.place(
                    Layer::Lit,
                    &tuft.lit,
                    turned(position.into(), position.x) * size,
                );
            }
        }
    }

    /// Plants hedges between the fields of a farm.
    fn add_hedges(&mut self) {
        let ((columns, rows), terrain) = (self.terrain.size(), self.terrain);
        let step = if self.options.is_sparse { 4 } else { 2 };
        let across = (0..rows).step_by(PATCH).map(|row| {
            Vec::from_iter(
                (0..columns)
                    .step_by(step)
                    .map(|column| terrain.point(column, row)),
            )
        });
        let down = (0..columns).step_by(2 * PATCH).map(|column| {
            Vec::from_iter(
                (0..rows)
                    .step_by(step)
                    .map(|row| terrain.point(column, row)),
            )
        });
        for line in across.chain(down) {
            let can_grow = |at: &Vec3| {
                (20.0..170.).contains(&terrain.clearance(at.xz()))
                    && at.y > terrain.sea_level() + 1.0
                    && self.is_free(*at, 6.0)
            };
            let mut hedges = Figure::default();
            for run in line.split(|at| !can_grow(at)).filter(|run| run.len() > 2) {
                let girth = |index: usize| {
                    if index == 0 || index + 1 == run.len() {
                        0.0
                    } else {
                        1.3 + 1.2 * terrain.noise(run[index].xz(), 5.0)
                    }
                };
                let path = Vec::from_iter(
                    run.iter()
                        .enumerate()
                        .map(|(index, at)| ((*at + Vec3::Y * 0.5).into(), girth(index))),
                );
                hedges.color(self.theme.needles.shade(0.75)).tube(4, &path);
            }
            self.chunks.spread(Layer::Lit, &hedges.lit);
        }
    }
}
