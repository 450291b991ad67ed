//! Rapier, behind the few calls that the rest of the crate needs.

mod hull;

pub(crate) use hull::CollisionFilter;

use crate::{Body, CarSpec, Forces, Hit, TICK};
use glam::{Quat, Vec3};
use hull::CarCollider;
use rapier3d::parry::utils::Array2;
use rapier3d::prelude::*;
use switchback_model::Mesh;
use switchback_track::{GRAVITY, Surface, Terrain};

const CARS: Group = Group::GROUP_1;
const SCENERY: Group = Group::GROUP_2;

/// The shape of a road, which any number of colliders can share.
pub(crate) struct Deck(SharedShape);

impl Deck {
    pub fn new(mesh: &Mesh) -> Self {
        let points = mesh.vertices.iter().map(|vertex| vertex.position).collect();
        let flags = TriMeshFlags::FIX_INTERNAL_EDGES | TriMeshFlags::DELETE_DEGENERATE_TRIANGLES;
        let shape =
            SharedShape::trimesh_with_flags(points, mesh.indices.as_chunks().0.to_vec(), flags);
        Self(shape.expect("a road has solid ends, so it has triangles"))
    }
}

/// The handle of a static collider.
#[derive(Clone, Copy)]
pub(crate) struct StaticCollider(ColliderHandle);

pub(crate) struct Physics {
    world: PhysicsWorld,
    cars: Vec<CarCollider>,
    /// Whether a collider has come or gone, which Rapier learns of only in a step.
    is_changed: bool,
}

impl Clone for Physics {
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
            is_changed: self.is_changed,
        }
    }
}

impl Physics {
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
            is_changed: false,
        }
    }

    /// Adds a road's surface, turned and then moved.
    pub fn add_deck(&mut self, deck: &Deck, rotation: Quat, position: Vec3) -> StaticCollider {
        self.add_scenery(
            ColliderBuilder::new(deck.0.clone()).position(Pose::from_parts(position, rotation)),
            false,
        )
    }

    pub fn remove(&mut self, collider: StaticCollider) {
        self.is_changed = true;
        self.world.remove_collider(collider.0);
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
        StaticCollider(self.world.colliders.insert(collider))
    }

    /// Adds the next car.
    pub fn add_car(&mut self, spec: &CarSpec, body: &Body) {
        self.is_changed = true;
        self.cars
            .push(CarCollider::new(&mut self.world, spec, *body));
    }

    /// Gives a car another shape and mass.
    pub fn refit_car(&mut self, car: usize, spec: &CarSpec) {
        self.is_changed = true;
        self.cars[car].refit(&mut self.world, spec);
    }

    pub fn body(&self, car: usize) -> Body {
        self.cars[car].body
    }

    /// Sets a car up for the next step.
    pub fn prepare(&mut self, car: usize, body: &Body, forces: &Forces, filter: CollisionFilter) {
        let hull = &mut self.cars[car];
        (hull.body, hull.forces, hull.filter) = (*body, *forces, filter);
    }

    /// Advances every body by one tick. In most ticks nothing can touch anything, and those skip
    /// Rapier's step and its allocations.
    pub fn step(&mut self) {
        let exposed = self.cars.iter().any(|car| car.filter.scenery);
        if !(std::mem::take(&mut self.is_changed) || exposed || self.is_crowded()) {
            for car in &mut self.cars {
                car.coast(&self.world);
            }
            return;
        }
        // Sweeping fast bodies is needed only while some car can hit scenery.
        self.world.integration_parameters.max_ccd_substeps = usize::from(exposed);
        for car in &self.cars {
            car.write(&mut self.world);
        }
        self.world.step();
        for car in &mut self.cars {
            car.read(&self.world);
        }
    }

    fn is_crowded(&self) -> bool {
        let mut cars = self.cars.iter().enumerate();
        cars.any(|(id, car)| self.cars[..id].iter().any(|other| car.may_touch(other)))
    }

    /// Casts a ray against the scenery, but not the cars.
    pub fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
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
            let mut physics = Physics::new();
            for side in [-20.0, 20.0] {
                physics.add_car(&CarSpec::default(), &Body::new(Vec3::X * side, Quat::IDENTITY, 0.0));
            }
            physics.step();
            let [spared, whole] = [false, true].map(|is_changed| {
                let mut physics = Physics { is_changed, ..physics.clone() };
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
