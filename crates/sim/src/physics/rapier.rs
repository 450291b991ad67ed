//! Rapier, behind the few calls that the rest of the crate needs.

use super::collider::{CARS, CarCollider, SCENERY};
use super::{CarMotion, Solver, StaticCollider};
use crate::{CarSpec, Hit, TICK};
use glam::{Quat, Vec3};
use rapier3d::parry::utils::Array2;
use rapier3d::prelude::*;
use std::sync::Arc;
use switchback_model::Mesh;
use switchback_track::{GRAVITY, Surface, Terrain};

pub(crate) struct Rapier {
    world: PhysicsWorld,
    cars: Vec<CarCollider>,
    /// The shape of each kind of piece.
    pieces: Arc<[SharedShape]>,
    /// Whether a collider has come or gone, which Rapier learns of only in a step.
    is_changed: bool,
}

impl Clone for Rapier {
    fn clone(&self) -> Self {
        // The pipelines hold only scratch space, and there are no joints or soft bodies.
        let world = PhysicsWorld {
            gravity: self.world.gravity,
            integration_parameters: self.world.integration_parameters,
            islands: self.world.islands.clone(),
            broad_phase: self.world.broad_phase.clone(),
            narrow_phase: self.world.narrow_phase.clone(),
            bodies: self.world.bodies.clone(),
            colliders: self.world.colliders.clone(),
            ..PhysicsWorld::default()
        };
        Self {
            world,
            cars: self.cars.clone(),
            pieces: self.pieces.clone(),
            is_changed: self.is_changed,
        }
    }
}

impl Rapier {
    pub fn new() -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * GRAVITY;
        // The broad phase holds a few dozen colliders, so optimising its tree on every tick gains
        // nothing.
        world.broad_phase =
            BroadPhaseBvh::with_optimization_strategy(BvhOptimizationStrategy::None);
        let solver = &mut world.integration_parameters;
        solver.dt = TICK;
        // One substep makes the step plain semi-implicit Euler, which the bump stops count on.
        solver.num_solver_iterations = 1;
        solver.num_internal_pgs_iterations = 2;
        Self {
            world,
            cars: Vec::new(),
            pieces: Arc::default(),
            is_changed: false,
        }
    }

    pub fn add_terrain(&mut self, terrain: &Terrain) {
        let (columns, rows) = terrain.size();
        let (first, last) = (terrain.point(0, 0), terrain.point(columns - 1, rows - 1));
        let heights =
            (0..columns).flat_map(|x| (0..rows).map(move |z| terrain.floors()[z * columns + x]));
        let shape = ColliderBuilder::heightfield_with_flags(
            Array2::new(rows, columns, heights.collect()),
            (last - first).with_y(1.0),
            HeightFieldFlags::FIX_INTERNAL_EDGES,
        );
        self.add_scenery(shape.translation(first.midpoint(last).with_y(0.0)), true);
    }

    /// Adds an endless plane through the origin.
    pub fn add_plane(&mut self, normal: Vec3) {
        self.add_scenery(ColliderBuilder::new(SharedShape::halfspace(normal)), false);
    }

    fn add_scenery(&mut self, shape: ColliderBuilder, grass: bool) -> StaticCollider {
        let groups = InteractionGroups::new(SCENERY, CARS, InteractionTestMode::And);
        let collider = shape
            .friction(0.8)
            .collision_groups(groups)
            .user_data(grass.into());
        self.is_changed = true;
        let (index, generation) = self.world.colliders.insert(collider).into_raw_parts();
        StaticCollider(index, generation)
    }
}

fn is_crowded(motions: &[CarMotion]) -> bool {
    let mut cars = motions.iter().enumerate();
    cars.any(|(id, car)| motions[..id].iter().any(|other| car.may_touch(other)))
}

fn deck_shape(mesh: &Mesh) -> SharedShape {
    let points = mesh.vertices.iter().map(|vertex| vertex.position).collect();
    let flags = TriMeshFlags::FIX_INTERNAL_EDGES | TriMeshFlags::DELETE_DEGENERATE_TRIANGLES;
    SharedShape::trimesh_with_flags(points, mesh.indices.as_chunks().0.to_vec(), flags)
        .expect("a road has solid ends, so it has triangles")
}

impl Solver for Rapier {
    fn add_deck(&mut self, mesh: &Mesh) {
        self.add_scenery(ColliderBuilder::new(deck_shape(mesh)), false);
    }

    fn set_pieces(&mut self, meshes: &[Mesh]) {
        self.pieces = meshes.iter().map(deck_shape).collect();
    }

    fn add_piece(&mut self, kind: usize, rotation: Quat, position: Vec3) -> StaticCollider {
        let shape = ColliderBuilder::new(self.pieces[kind].clone());
        self.add_scenery(shape.position(Pose::from_parts(position, rotation)), false)
    }

    fn remove(&mut self, StaticCollider(index, generation): StaticCollider) {
        self.is_changed = true;
        self.world
            .remove_collider(ColliderHandle::from_raw_parts(index, generation));
    }

    fn fit_car(&mut self, car: usize, spec: &CarSpec) {
        self.is_changed = true;
        match self.cars.get_mut(car) {
            Some(collider) => collider.refit(&mut self.world, spec),
            None => self.cars.push(CarCollider::new(&mut self.world, spec)),
        }
    }

    /// In most ticks nothing can touch anything, and those skip Rapier's step and its allocations.
    fn step(&mut self, motions: &mut [CarMotion]) {
        let exposed = motions.iter().any(|motion| motion.filter.scenery);
        if !(std::mem::take(&mut self.is_changed) || exposed || is_crowded(motions)) {
            for (car, motion) in self.cars.iter().zip(motions) {
                motion.body = car.coast(motion, &self.world);
            }
            return;
        }
        // Sweeping fast bodies is needed only while some car can hit scenery.
        self.world.integration_parameters.max_ccd_substeps = usize::from(exposed);
        for (car, motion) in self.cars.iter().zip(&*motions) {
            car.write(motion, &mut self.world);
        }
        self.world.step();
        for (car, motion) in self.cars.iter().zip(motions) {
            motion.body = car.read(&self.world);
        }
    }

    fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let ray = Ray::new(origin, direction);
        let (collider, hit) =
            self.world
                .cast_ray_and_get_normal(&ray, reach, true, QueryFilter::only_fixed())?;
        let grass = self.world.colliders[collider].user_data != 0;
        Some(Hit {
            distance: hit.time_of_impact,
            normal: hit.normal,
            surface: if grass {
                Surface::Grass
            } else {
                Surface::Tarmac
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::{CollisionFilter, Physics};
    use crate::{Body, Forces};
    use proptest::prelude::*;

    fn vector(most: f32) -> impl Strategy<Value = Vec3> {
        prop::array::uniform3(-most..most).prop_map(Vec3::from_array)
    }

    fn car() -> impl Strategy<Value = (Body, Forces)> {
        let parts = [3.0, 3.0, 60.0, 8.0, 5e4, 5e4].map(vector);
        parts.prop_map(|[position, turn, velocity, spin, force, torque]| {
            let rotation = Quat::from_scaled_axis(turn);
            (
                Body {
                    position,
                    rotation,
                    velocity,
                    spin,
                },
                Forces { force, torque },
            )
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            failure_persistence: None,
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        /// The two cars are so near that some pairs touch, and some only just miss.
        #[test]
        fn sparing_rapier_a_step_changes_no_bit(cars in [car(), car()]) {
            let mut physics = Physics::new(Some(Box::new(Rapier::new())));
            for side in [-20.0, 20.0] {
                physics.add_car(&CarSpec::default(), &Body::new(Vec3::X * side, Quat::IDENTITY, 0.0));
            }
            physics.step();
            let [spared, whole] = [false, true].map(|is_changed| {
                let mut physics = physics.clone();
                if is_changed {
                    // Any new collider calls for a whole step, and this one is out of reach.
                    let far = Mesh::cuboid(Vec3::splat(500.0), Vec3::ONE, switchback_model::Color::WHITE);
                    physics.solver.as_mut().unwrap().add_deck(&far);
                }
                for (id, (body, forces)) in cars.iter().enumerate() {
                    physics.prepare(id, body, forces, CollisionFilter { cars: true, scenery: false });
                }
                physics.step();
                [physics.body(0), physics.body(1)]
            });
            prop_assert_eq!(spared, whole);
        }
    }
}
